import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { opening } from "../../opening";
import { copyText } from "../../parts/clipboard";
import { counted } from "../../parts/words";
import { choice } from "../../work/choices";
import { linkTo } from "../../work/link";
import { namesOf } from "../../work/names";
import { bringBack, deleteNight, isOpen, isUnsaved, reopen, wholeNight } from "../../work/nights";
import { discard } from "../../work/saving";
import type { Night } from "../../work/store";
import { saveZip } from "../../work/zip";

const SHOWN_OF_A_SEED = 40;
const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

/** Returns a night's name, and what tells it from others of that name. */
function described({ work, used }: Night): [name: string, details: string] {
  const game = opening.games.find(({ name }) => name === work.game);
  const players = Number(choice(work, "players") || game?.usual.players);
  const seed = choice(work, "seed");
  const [name = "", ...details] = [
    ...namesOf(work),
    players ? counted(players, "player") : "",
    seed && `seed\u00a0${seed.slice(0, SHOWN_OF_A_SEED)}`,
    used ? new Date(used).toLocaleString(undefined, WHEN) : "",
  ].filter(Boolean);
  return [name, details.join(" · ")];
}

interface Props {
  night: Night;
  onOpened: () => void;
}

/** One night, and what can be done with it. */
export function NightRow({ night, onOpened }: Props) {
  const [name, details] = described(night);
  const [said, say] = useState<{ text: string; link?: string; isWrong?: boolean }>();
  const [isAsking, setAsking] = useState(false);
  const safeButton = useRef<HTMLButtonElement>(null);
  const wasPressed = useRef(false);
  // The button that was pressed has gone.
  useLayoutEffect(() => {
    if (wasPressed.current) safeButton.current?.focus();
  }, [isAsking, night.deleted]);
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
    <li
      aria-current={isOpen(night)}
      class={night.deleted ? "is-deleted" : ""}
      onClick={() => (wasPressed.current = true)}
    >
      <h3>{name}</h3>
      <small>
        {isOpen(night) && <b>Open now · </b>}
        {!!night.deleted && <b>Deleted · </b>}
        {isUnsaved(night) && <b class="is-wrong">Not kept: save a zip · </b>}
        {details}
      </small>
      {night.deleted && isAsking ? (
        <div key="asking" class="buttons" role="group" aria-label={`Delete ${name} for good?`}>
          <b>Delete it for good?</b>
          <button class="primary" onClick={attempt(() => discard(night.id))}>
            Delete it
          </button>
          <button ref={safeButton} onClick={() => setAsking(false)}>
            Keep it
          </button>
        </div>
      ) : night.deleted ? (
        <div key="deleted" class="buttons" role="group" aria-label={name}>
          <button ref={safeButton} class="primary" onClick={attempt(() => bringBack(night))}>
            Bring it back
          </button>
          <button onClick={() => setAsking(true)}>Delete for good</button>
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
          <button ref={safeButton} onClick={attempt(() => deleteNight(night))}>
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
