import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { opening } from "../../opening";
import { copyText } from "../../parts/clipboard";
import { counted, labelOf } from "../../parts/words";
import { choice } from "../../work/choices";
import { linkTo } from "../../work/link";
import { deleteNight, isOpen, isUnsaved, reopen, wholeNight } from "../../work/nights";
import type { Night } from "../../work/store";
import { saveZip } from "../../work/zip";

const SHOWN_OF_A_SEED = 40;
const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

/** Returns a night's name, and what tells it from others of that name. */
function described({ work, used }: Night): [name: string, details: string] {
  const game = opening.games.find(({ name }) => name === work.game);
  const folder = choice(work, "adventure");
  const adventure = game?.adventures.find(({ name }) => name === folder)?.title ?? labelOf(folder);
  const players = Number(choice(work, "players") || game?.usual.players);
  const seed = choice(work, "seed");
  const [name = "", ...details] = [
    choice(work, "title"),
    adventure,
    game?.title ?? labelOf(work.game),
    players ? counted(players, "player") : "",
    seed && `seed\u00a0${seed.slice(0, SHOWN_OF_A_SEED)}`,
    used ? new Date(used).toLocaleString(undefined, WHEN) : "",
  ].filter(Boolean);
  return [name, details.join(" · ")];
}

interface Props {
  night: Night;
  onOpened: () => void;
  onDeleted: () => void;
}

/** One night, and what can be done with it. */
export function NightRow({ night, onOpened, onDeleted }: Props) {
  const [name, details] = described(night);
  const [said, say] = useState<{ text: string; link?: string; isWrong?: boolean }>();
  const [isAsking, setAsking] = useState<boolean>();
  const safeButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isAsking !== undefined) safeButton.current?.focus();
  }, [isAsking]);
  const attempt = (steps: () => Promise<void>) => () => {
    say(undefined);
    steps().catch((error: Error) => {
      const refused = "This browser’s storage refused that. Try reloading.";
      say({ text: error instanceof DOMException ? refused : error.message, isWrong: true });
    });
  };
  const copy = async () => {
    const made = wholeNight(night.id).then(({ work }) => linkTo(work));
    const [link, isCopied] = await Promise.all([made, copyText(made)]);
    const start = isCopied ? "Copied." : "Copy this link.";
    say({ text: `${start} Whoever opens it sees the whole night, secrets too.`, link });
  };
  const zip = async () => saveZip((await wholeNight(night.id)).work);
  return (
    <li aria-current={isOpen(night)}>
      <h3>{name}</h3>
      <small>
        {isOpen(night) && <b>Open now · </b>}
        {isUnsaved(night) && <b class="is-wrong">Not kept: save a zip · </b>}
        {details}
      </small>
      {isAsking ? (
        <div key="asking" class="buttons" role="group" aria-label={`Delete ${name} for good?`}>
          <b>Delete it for good?</b>
          <button class="primary" onClick={attempt(() => deleteNight(night).then(onDeleted))}>
            Delete it
          </button>
          <button ref={safeButton} onClick={() => setAsking(false)}>
            Keep it
          </button>
        </div>
      ) : (
        <div key="usual" class="buttons" role="group" aria-label={name}>
          {!isOpen(night) && (
            <button class="primary" onClick={attempt(() => reopen(night.id).then(onOpened))}>
              Open
            </button>
          )}
          <button onClick={attempt(copy)}>Copy link</button>
          <button onClick={attempt(zip)}>Save zip</button>
          <button ref={safeButton} onClick={() => setAsking(true)}>
            Delete
          </button>
        </div>
      )}
      <p role="status" class={said?.isWrong ? "is-wrong" : ""}>
        {said?.text}
      </p>
      {said?.link && (
        <input
          readOnly
          aria-label="Link"
          value={said.link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </li>
  );
}
