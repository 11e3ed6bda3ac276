/** What the screen's three forms share. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { isQuestion, type Problem } from "../../engine/messages";
import { Problems } from "../../parts/Problems";
import { SETTINGS } from "../../work/settings";
import { goTo, wantedLine } from "../screen";
import type { Field } from "./form";
import { hasMistake } from "./placing";

interface FoldProps {
  title: string;
  /** A few words on what is inside. */
  state?: string;
  problems: Problem[];
  isAsking?: boolean;
  children: ComponentChildren;
}

/** A part that folds away. It opens to ask something, and a mistake inside opens it too. */
export function Fold({ title, state, problems, isAsking, children }: FoldProps) {
  const details = useRef<HTMLDetailsElement>(null);
  const isWrong = hasMistake(problems);
  useEffect(() => {
    if (isAsking && details.current) details.current.open = true;
  }, [isAsking]);
  const trouble = problems.some(isQuestion) ? "a question" : "mistake";
  const mark = isWrong ? trouble : problems.length ? "have a look" : state;
  return (
    <details ref={details} class="fold">
      <summary>
        {title} {mark && <span class={isWrong ? "mark is-wrong" : "mark"}>{mark}</span>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

interface EntryProps {
  label: string;
  kind: Field["kind"];
  value: string;
  hint?: string;
  class?: string;
  problems: Problem[];
  /** Its problems are shown elsewhere, and its label is only for a screen reader. */
  isBare?: boolean;
  onChange: (text: string) => void;
  /** A button to stand beside it. */
  children?: ComponentChildren;
}

/** A box to type in, with its problems. It keeps what is typed, even nothing, until it is left. */
export function Entry({ label, kind, hint, problems, isBare, children, ...rest }: EntryProps) {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const box = {
    id,
    value: draft ?? rest.value,
    "aria-invalid": hasMistake(problems),
    "aria-describedby": isBare ? undefined : `${id}-about`,
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) => {
      setDraft(value);
      rest.onChange(value);
    },
    onBlur: () => setDraft(undefined),
  };
  return (
    <div class={`field entry is-${kind} ${rest.class ?? ""}`}>
      <label for={id} class={isBare ? "unseen" : ""}>
        {label}
      </label>
      {kind === "lines" ? (
        <textarea rows={3} {...box} />
      ) : (
        <input type="text" autocomplete="off" {...box} />
      )}
      {children}
      {!isBare && (
        <div id={`${id}-about`} class="about">
          {hint && <small>{hint}</small>}
          <Problems problems={problems} />
        </div>
      )}
    </div>
  );
}

/** Says that something cannot be changed here, and leads to where it can. */
export function InTheFiles({ children }: { children: string }) {
  const show = () => {
    wantedLine.value = { file: SETTINGS, line: null };
    goTo("files");
  };
  return (
    <div class="in-the-files">
      <p>{children}</p>
      <button onClick={show}>Open your files</button>
    </div>
  );
}
