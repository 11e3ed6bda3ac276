/** Labelled controls. */
import { useId, useState } from "preact/hooks";
import { Beside } from "./Beside";

type Options = readonly (readonly [value: string, label: string])[];

interface Props<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface Own {
  /** The setting that it changes, such as "printer.card_size". It shows that one's problems. */
  setting?: string;
}

export function Select({
  label,
  value,
  options,
  setting,
  onChange,
}: Props<string> & Own & { options: Options }) {
  const id = useId();
  const isListed = options.some(([each]) => each === value);
  return (
    <>
      <div class="field">
        <label for={id}>{label}</label>
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {[...options, ...(isListed ? [] : [[value, value]])].map(([each, text]) => (
            <option key={each} value={each}>
              {text}
            </option>
          ))}
        </select>
      </div>
      {setting && <Beside setting={setting} />}
    </>
  );
}

/** A row of radio buttons, for a few short options. */
export function Segments({
  label,
  value,
  options,
  onChange,
}: Props<string> & { options: Options }) {
  const name = useId();
  return (
    <fieldset class="field segments">
      <legend>{label}</legend>
      <div>
        {options.map(([each, text]) => (
          <label key={each} data-value={each}>
            <input
              type="radio"
              name={name}
              checked={each === value}
              onChange={() => onChange(each)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Tick({ label, value, setting, onChange }: Props<boolean> & Own) {
  return (
    <>
      <label class="tick">
        <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
        {label}
      </label>
      {setting && <Beside setting={setting} />}
    </>
  );
}

export function TextField({
  label,
  value,
  hint,
  setting,
  onChange,
}: Props<string> & Own & { hint?: string }) {
  const id = useId();
  // A value that cannot be empty, such as the seed, comes back only when the field is left.
  const [isEmptied, setEmptied] = useState(false);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        value={isEmptied ? "" : value}
        aria-describedby={hint && `${id}-hint`}
        onInput={({ currentTarget: { value: typed } }) => (
          setEmptied(!typed.trim()),
          onChange(typed)
        )}
        onBlur={() => setEmptied(false)}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      {setting && <Beside setting={setting} />}
    </div>
  );
}

export function Stepper({
  label,
  value,
  min,
  max,
  onChange,
}: Props<number> & { min: number; max: number }) {
  const id = useId();
  const step = (by: number) => onChange(Math.max(min, Math.min(max, (value || min) + by)));
  return (
    <div class="field stepper" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div>
        <button
          aria-label={`${label}: one fewer`}
          aria-disabled={value <= min}
          onClick={() => step(-1)}
        >
          −
        </button>
        <output aria-labelledby={id}>{Number.isNaN(value) ? "?" : value}</output>
        <button
          aria-label={`${label}: one more`}
          aria-disabled={value >= max}
          onClick={() => step(1)}
        >
          +
        </button>
      </div>
    </div>
  );
}
