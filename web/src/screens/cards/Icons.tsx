import { useEffect, useMemo, useState } from "preact/hooks";
import type { Bytes } from "../../engine/messages";
import { IconPicker } from "../../icons/IconPicker";
import { type Icon, iconFiles } from "../../icons/set";
import { Refusal } from "../../work/folder";
import { amend } from "../../work/nights";
import { work } from "../../work/work";
import { attempt, onThisNight } from "../files/opened";
import { withFiles } from "./adding";
import { type Deck, folderOf, textOfKey, withKey } from "./decks";
import { usePart } from "./Pager";

/** Returns the work with those of these icons that the deck's folder lacks. */
function withIcons(deck: string, files: Record<string, string>) {
  const folder = folderOf(work.value, deck);
  const added = Object.entries(files)
    .filter(([path, svg]) => svg && !(folder + path in work.value.files))
    .map(([path, svg]) => [path, new TextEncoder().encode(svg)] as const);
  return added.length ? withFiles(work.value, folder, Object.fromEntries(added)) : work.value;
}

/** Saves the icons that a sheet names and the set has. Returns whether it is looking for any. */
export function useFoundIcons(deck: Deck | undefined): boolean {
  const missing = deck?.missing_icons ?? [];
  const [sought, setSought] = useState<Deck>();
  useEffect(() => {
    if (!deck || !missing.length) return;
    const seek = async () => {
      const files = await onThisNight(iconFiles(missing).catch(() => undefined));
      if (!files) throw new Refusal("The icons did not download. Check your connection.");
      // It is no step to undo, since the GM did not take it.
      if (folderOf(work.value, deck.name) === folder) amend(withIcons(deck.name, files));
    };
    const folder = folderOf(work.value, deck.name);
    void attempt(seek).then(() => setSought(deck));
  }, [deck]);
  return missing.length > 0 && sought !== deck;
}

function Drawing({ svg }: { svg?: string | Bytes }) {
  const address = useMemo(
    () => svg && URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    [svg],
  );
  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address]);
  return address ? <img src={address} alt="" /> : <i aria-hidden="true">+</i>;
}

/** A button for each card's icon, and one for the whole deck's. */
export function Icons({ deck }: { deck: Deck }) {
  const now = work.value;
  const [picking, pick] = useState<{ path: string[]; whose: string }>();
  const cards = [...new Map(deck.cards.map(({ title, icon }) => [title, icon]))];
  const { shown, pager } = usePart(
    cards.filter(([title]) => title),
    "cards",
  );
  const button = (path: string[], whose: string, icon: string, label = whose) => (
    <button
      key={String(path)}
      aria-label={`Icon for ${whose}`}
      onClick={() => pick({ path, whose })}
    >
      <Drawing
        svg={deck.drawings[icon] ?? now.files[`${folderOf(now, deck.name)}icons/${icon}.svg`]}
      />
      <span>{label}</span>
    </button>
  );
  const take = (path: string[], { name, svg }: Icon) =>
    void attempt(() => {
      const next = withIcons(deck.name, { [`icons/${name}.svg`]: svg });
      work.value = withKey(next, deck.name, path, name);
    });
  return (
    <section class="stack" aria-labelledby="cards-icons">
      <h3 id="cards-icons">Icons</h3>
      <div class="cards-icons">
        {shown.map(([title, icon]) => button(["icons", title], title, icon))}
        {button(
          ["icon"],
          "any card with none",
          textOfKey(now, deck.name, "icon"),
          "Any card with none",
        )}
      </div>
      {pager}
      {picking && (
        <IconPicker
          title={`An icon for ${picking.whose}`}
          current={textOfKey(now, deck.name, ...picking.path) || undefined}
          onPick={(icon) => take(picking.path, icon)}
          onClose={() => pick(undefined)}
        />
      )}
    </section>
  );
}
