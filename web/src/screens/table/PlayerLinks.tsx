import { useState } from "preact/hooks";
import { copyText } from "../../parts/clipboard";
import { Dialog } from "../../parts/Dialog";
import { notify } from "../../parts/notices";
import { work } from "../../work/work";
import { type Character, playerLink, type Shows } from "./playerLink";

export type { Character };

interface ShareProps {
  who: Character;
  shows: Shows;
  label: string;
}

/** Opens a player's link, to copy or send. */
export function ShareButton({ who, shows, label }: ShareProps) {
  const [link, setLink] = useState("");
  const [said, say] = useState("");
  const open = async () => {
    say("");
    try {
      const made = await playerLink(work.value, who, shows);
      if (made) setLink(made);
      else notify("No link was made. Close any note or secret in your settings, and try again.");
    } catch {
      notify("Your own word list is too long to go in a link. Hand out the printed cards instead.");
    }
  };
  const copy = async () =>
    say((await copyText(link)) ? "Copied." : "Select the link above, and copy it.");
  const send = () => navigator.share({ title: who.name, url: link }).catch(() => undefined);
  return (
    <>
      <button onClick={() => void open()}>{label}</button>
      {link && (
        <Dialog title={`The link for ${who.name}`} onClose={() => setLink("")}>
          <div class="stack">
            <p>It holds their {shows} and your house rules, and nothing else of yours.</p>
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
        </Dialog>
      )}
    </>
  );
}

/** A link for each character in tonight's kit. */
export function PlayerLinks({ sheets, cards }: { sheets: Character[]; cards: Character[] }) {
  const button = (shows: Shows) => (who: Character, index: number) => (
    <li key={`${shows} ${index}`}>
      <ShareButton who={who} shows={shows} label={`${who.name}`} />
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
      </ul>
    </section>
  );
}
