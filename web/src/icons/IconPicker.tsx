import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import "./icons.css";
import { matches } from "./names";
import { type Icon, type IconSet, iconSet } from "./set";

/** How many more are drawn each time that the end of the list comes into view. */
const BATCH = 96;

interface Props {
  title: string;
  /** The icon that it has now. With one, "No icon" is offered. */
  current?: string;
  search?: string;
  onPick: (icon: Icon) => void;
  onClose: () => void;
}

/** A dialog for choosing an icon, of ours or of Game Icons. */
export function IconPicker({ title, current, search = "", onPick, onClose }: Props) {
  const [set, setSet] = useState<IconSet | "failed">();
  const [typed, setTyped] = useState(search);
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  useEffect(() => {
    if (!set) iconSet().then(setSet, () => setSet("failed"));
  }, [set]);
  const ready = set === "failed" ? undefined : set;
  const found = useMemo(() => matches(ready?.names ?? [], typed), [ready, typed]);

  const pick = (icon: Icon) => {
    onPick(icon);
    field.current?.closest("dialog")?.close();
  };
  const enterList = (event: KeyboardEvent) => {
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    list.current?.querySelector("button")?.focus();
  };
  const count = `${found.length.toLocaleString("en")} icon${found.length === 1 ? "" : "s"}`;
  const none = "No icon has that name. Try one English word, such as “sword”.";
  return (
    <Dialog
      title={title}
      class="icon-picker"
      onClose={onClose}
      tools={current && <button onClick={() => pick({ name: "", svg: "" })}>No icon</button>}
    >
      <input
        ref={field}
        type="search"
        aria-label="Search the icons"
        placeholder="Search: sword, fire, potion…"
        autocomplete="off"
        autocapitalize="none"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={enterList}
      />
      <p role="status">
        {!set && "Fetching the icons…"}
        {set === "failed" && "The icons could not be fetched. Are you online? "}
        {set === "failed" && <button onClick={() => setSet(undefined)}>Try again</button>}
        {ready && (found.length ? count : none)}
      </p>
      <div ref={list} class="icon-list" key={typed}>
        {ready && (
          <Grid set={ready} names={found} current={current} onPick={(x) => pick(ready.icon(x))} />
        )}
      </div>
      <p class="icon-credit">
        The solid icons are by Lorc, Delapouite and others at game-icons.net (CC BY 3.0). A card
        with one prints that credit in small type.
      </p>
    </Dialog>
  );
}

function Drawing({ svg }: { svg: string }) {
  const address = useMemo(
    () => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    [svg],
  );
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt="" />;
}

interface GridProps {
  set: IconSet;
  names: readonly string[];
  current?: string;
  onPick: (name: string) => void;
}

/** One stop for Tab. The arrow keys move within it. */
function Grid({ set, names, current, onPick }: GridProps) {
  const [shown, setShown] = useState(BATCH);
  const [focused, setFocused] = useState(0);
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const last = grid.current?.lastElementChild;
    if (!last || shown >= names.length) return;
    const watcher = new IntersectionObserver(
      (seen) => seen.some((each) => each.isIntersecting) && setShown(shown + BATCH),
      { root: grid.current?.parentElement, rootMargin: "300px" },
    );
    watcher.observe(last);
    return () => watcher.disconnect();
  }, [shown, names]);

  const move = (event: KeyboardEvent) => {
    const buttons = [...(grid.current?.querySelectorAll("button") ?? [])];
    const across = buttons.filter((each) => each.offsetTop === buttons[0]?.offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  };
  return (
    <div ref={grid} role="group" aria-label="Icons" onKeyDown={move}>
      {names.slice(0, shown).map((name, index) => (
        <button
          key={name}
          tabIndex={index === focused ? 0 : -1}
          aria-current={name === current}
          onFocus={() => setFocused(index)}
          onClick={() => onPick(name)}
        >
          <Drawing svg={set.drawing(name)} />
          {name.replaceAll("-", " ")}
        </button>
      ))}
    </div>
  );
}
