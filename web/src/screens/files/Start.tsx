import { useEffect, useState } from "preact/hooks";
import { opening } from "../../opening";
import { labelOf } from "../../parts/words";
import { LIMITS } from "../../work/folder";
import { Choose } from "./Choose";
import { attempt, jobs, openExample, openFolder, openStarter, openZip } from "./opened";

interface Example {
  name: string;
  summary: string;
}

/** The ways to begin. Each opens a new night, and the one on screen is kept. */
export function Start() {
  const [examples, setExamples] = useState<Example[] | null>([]);
  useEffect(() => {
    fetch("examples.json")
      .then((response) => response.json() as Promise<Example[]>)
      .then(setExamples, () => setExamples(null));
  }, []);
  const open = (job: () => Promise<void>) => void (jobs.value || attempt(job));
  const tile = (title: string, hint: string, job: () => Promise<void>) => (
    <button key={title + hint} onClick={() => open(job)}>
      {title} <small>{hint}</small>
    </button>
  );
  return (
    <div class="stack">
      <div class="tiles" role="group" aria-labelledby="start-new">
        <h3 id="start-new">Start something new</h3>
        {opening.games.map(({ name, title }) =>
          tile("An adventure", `for ${title}`, () => openStarter("adventure", name)),
        )}
        {tile("A game", "with its own rules and characters", () => openStarter("game"))}
        {tile("An aid", "such as cards or a handout", () => openStarter("aid"))}
      </div>
      <div class="tiles" role="group" aria-labelledby="start-example">
        <h3 id="start-example">Change an example</h3>
        {examples?.map(({ name, summary }) =>
          tile(labelOf(name), summary, () => openExample(name)),
        )}
        {!examples && <p>The examples did not download.</p>}
      </div>
      <div class="tiles">
        <h3>Open your own</h3>
        <Choose
          label="Open a zip"
          kind="zip"
          onChoose={([zip]) => zip && open(() => openZip(zip))}
        />
        <Choose
          label="Open a folder"
          kind="folder"
          onChoose={(files) =>
            open(() => openFolder(files.map((file) => ({ path: file.webkitRelativePath, file }))))
          }
        />
        <small>
          Or drop one here, with up to {LIMITS}. Nothing leaves your device, and the night that you
          have open is kept.
        </small>
      </div>
    </div>
  );
}
