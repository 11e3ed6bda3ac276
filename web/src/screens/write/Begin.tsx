import { useId, useState } from "preact/hooks";
import { opening } from "../../opening";
import { kit } from "../../pages/kit";
import { withAdventure } from "../../work/adventures";
import { chosenAdventure, gameTitle, ownAdventures, writtenAdventure } from "../../work/names";
import { change, work } from "../../work/work";
import { Choose } from "../files/Choose";
import { attempt, jobs } from "../files/opened";
import { wantedLine } from "../screen";
import { addBlank, addChosen, addCopy, addText } from "./adding";

const open = (job: () => Promise<void> | void) => void (jobs.value || attempt(job));

function Tile({
  title,
  hint,
  job,
}: {
  title: string;
  hint: string;
  job: () => Promise<void> | void;
}) {
  return (
    <button onClick={() => open(job)}>
      {title} <small>{hint}</small>
    </button>
  );
}

/** The ways to begin an adventure. Each joins the open night, and replaces nothing. */
export function Begin() {
  const now = work.value;
  const id = useId();
  const [pasted, setPasted] = useState("");
  const inFiles = kit.value.good?.built.aids.map(({ game }) => game) ?? [];
  const games = new Set([...opening.games.map(({ name }) => name), now.game, ...inFiles]);
  const own = [...ownAdventures(now, (path) => !path.endsWith(".yaml"))];
  const resume = (named: string) => {
    if (named !== chosenAdventure(now)) change((from) => withAdventure(from, named));
    wantedLine.value = { file: writtenAdventure(now, named) ?? "", line: null };
  };
  return (
    <div class="stack">
      {own.length > 0 && (
        <div class="tiles" role="group" aria-labelledby="write-own">
          <h3 id="write-own">Go on with one of yours</h3>
          {own.map(([named, title]) => (
            <Tile key={named} title={title} hint="in this night" job={() => resume(named)} />
          ))}
        </div>
      )}
      <div class="tiles" role="group" aria-labelledby="write-new">
        <h3 id="write-new">Start a new one</h3>
        {[...games].map(
          (game) =>
            game && (
              <Tile
                key={game}
                title={gameTitle(now, game)}
                hint="It joins the game’s kit."
                job={() => addBlank(game)}
              />
            ),
        )}
        <Tile
          title="Any other game, or none"
          hint="Stats print as you type them."
          job={() => addBlank("")}
        />
      </div>
      <div class="tiles" role="group" aria-labelledby="write-copy">
        <h3 id="write-copy">Change a copy of ours</h3>
        {opening.games.flatMap((game) =>
          game.adventures.map(({ name, title }) => (
            <Tile key={name} title={title} hint={`for ${game.title}`} job={() => addCopy(name)} />
          )),
        )}
      </div>
      <div class="tiles">
        <h3>Bring your notes</h3>
        <Choose
          label="Open a file"
          kind="notes"
          onChoose={(files) =>
            open(() => addChosen(files.map((file) => ({ path: file.name, file }))))
          }
        />
        <Choose
          label="Open a folder"
          kind="folder"
          onChoose={(files) =>
            open(() => addChosen(files.map((file) => ({ path: file.webkitRelativePath, file }))))
          }
        />
        <small>
          Or drop it here: a Markdown file, an Obsidian folder, or a game of your own to write for.
          Nothing leaves your device.
        </small>
      </div>
      <div class="field">
        <label for={id}>Or paste them</label>
        <textarea
          id={id}
          rows={3}
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          onPaste={(event) => {
            const text = event.clipboardData?.getData("text/plain");
            if (!pasted && text?.trim()) open(() => addText(text));
          }}
        />
      </div>
      {pasted.trim() && (
        <button class="primary" onClick={() => open(() => addText(pasted))}>
          Open these notes as an adventure
        </button>
      )}
    </div>
  );
}
