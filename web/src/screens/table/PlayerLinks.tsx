import { useState } from "preact/hooks";
import { copyText } from "../../parts/clipboard";
import { Dialog } from "../../parts/Dialog";
import { isOurs } from "../../work/names";
import { work, type Work } from "../../work/work";
import { type Character, nameOf, playerLink, type PlayerLink, type Shows } from "./playerLink";

const HOLDS = { card: "their card", sheet: "their sheet", blank: "a blank sheet" };

interface ShareProps {
  who: Character;
  shows: Shows;
  label: string;
}

/** Opens a player's link, to copy or send. */
export function ShareButton({ who, shows, label }: ShareProps) {
  const [made, setMade] = useState<Partial<PlayerLink> & { from: Work }>();
  const [said, say] = useState("");
  const { link = "", note } = made ?? {};
  const open = async () => {
    const asked = { from: work.value };
    say("");
    setMade(asked);
    const result = await playerLink(asked.from, who, shows).catch((fault: Error) => ({
      note: `No link was made. ${fault.message}`,
    }));
    setMade((now) => (now === asked ? { ...asked, ...result } : now));
  };
  const copy = async () =>
    say((await copyText(link)) ? "Copied." : "Select the link above, and copy it.");
  const send = () => navigator.share({ title: who.name, url: link }).catch(() => undefined);
  return (
    <>
      <button onClick={() => void open()}>{label}</button>
      {made?.from === work.value && (
        <Dialog title={`The link for ${nameOf(who)}`} onClose={() => setMade(undefined)}>
          {note ? (
            <p class="problem" role="alert">
              {note}
            </p>
          ) : (
            !link && <p role="status">Trying the link…</p>
          )}
          {link && (
            <div class="stack">
              <p>
                It holds {HOLDS[shows]} and{" "}
                {isOurs(made.from.game) ? "your house rules" : "the rules cards"}, and nothing else
                of yours.
              </p>
              <input
                readOnly
                aria-label="Link"
                value={link}
                onFocus={(event) => event.currentTarget.select()}
              />
              <div class="buttons">
                {"share" in navigator && (
                  <button class="primary" onClick={() => void send()}>
                    Send
                  </button>
                )}
                <button onClick={() => void copy()}>Copy</button>
                <a href={link} target="_blank">
                  See what they see
                </a>
              </div>
              <p role="status">{said}</p>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

interface Props {
  sheets: Character[];
  cards: Character[];
  /** How many players have neither. */
  blanks: number;
}

/** A link for each character who is on paper, and for each player who must make their own. */
export function PlayerLinks({ sheets, cards, blanks }: Props) {
  const makers = Array.from({ length: blanks }, (_, at) => ({
    name: `Player ${sheets.length + at + 1}`,
  }));
  const button = (shows: Shows) => (who: Character, index: number) => (
    <li key={`${shows} ${index}`}>
      <ShareButton who={who} shows={shows} label={nameOf(who)} />
    </li>
  );
  return (
    <section class="stack">
      <h2>Links for your players</h2>
      <p>
        Choose who they play. Their phone shows that character and the rules cards, and none of your
        secrets.
      </p>
      <ul class="player-links">
        {sheets.map(button("sheet"))}
        {cards.map(button("card"))}
        {makers.map(button("blank"))}
      </ul>
      {blanks > 0 && (
        <small>
          There are no more ready-made characters, so a numbered player’s link says how to make one.
          For a filled sheet, add theirs to Survivors in Make it yours.
        </small>
      )}
    </section>
  );
}
