/** Reads and changes keys of playaids.yaml, and keeps the rest of it as the GM typed it. */
import { type Document, isCollection, isMap, isNode, isScalar, parseDocument } from "yaml";
import { exactText } from "./folder";
import { textOf, withFile, type Work } from "./work";

export const SETTINGS = "playaids.yaml";
export type Path = readonly string[];

/** Every value is text, as it is for Python, which alone judges what it means. */
const parsed = (from: Work): Document =>
  parseDocument(textOf(from, SETTINGS), { schema: "failsafe" });

/** Tells whether the settings are whole enough for a form to change them. */
export function canChange(from: Work): boolean {
  const bytes = from.files[SETTINGS];
  if (bytes && exactText(bytes) === undefined) return false;
  const { errors, contents } = parsed(from);
  return (
    !errors.length && (isMap(contents) || !contents || (isScalar(contents) && !contents.value))
  );
}

/** Spells a path as the file does, since the letter case of keys makes no difference. */
function asTyped(settings: Document, path: Path): string[] {
  const folded = (key: unknown) => String(key).toLowerCase().replaceAll(/[ -]/g, "_");
  return path.reduce<string[]>((above, key) => {
    const parent = settings.getIn(above);
    const pair = isMap(parent) && parent.items.find((each) => folded(each.key) === folded(key));
    return [...above, pair ? String(pair.key) : key];
  }, []);
}

/** Returns text, or a list or mapping of it, or undefined for a key that is not set. */
export function setting(from: Work, path: Path): unknown {
  if (!canChange(from)) return undefined;
  const settings = parsed(from);
  const node = settings.getIn(asTyped(settings, path), true);
  const value: unknown = isNode(node) ? node.toJS(settings) : undefined;
  return value === "" || value === null ? undefined : value;
}

/** Returns the work with a key set, or with undefined, removed. Broken settings stay as they are. */
export function withSetting(from: Work, path: Path, value: unknown): Work {
  if (!canChange(from)) return from;
  const settings = parsed(from);
  if (!isMap(settings.contents)) settings.contents = settings.createNode({});
  const typed = asTyped(settings, path);
  const parents = typed.map((_, depth) => typed.slice(0, depth)).slice(1);
  if (value === undefined) {
    if (settings.hasIn(typed)) settings.deleteIn(typed);
    for (const parent of parents.reverse()) {
      const node = settings.getIn(parent);
      if (isMap(node) && !node.items.length) settings.deleteIn(parent);
    }
  } else {
    for (const parent of parents) {
      if (!isCollection(settings.getIn(parent))) settings.setIn(parent, settings.createNode({}));
    }
    settings.setIn(typed, settings.createNode(textual(value)));
  }
  const isEmpty = isMap(settings.contents) && !settings.contents.items.length;
  if (isMap(settings.contents)) settings.contents.flow = false;
  return withFile(from, SETTINGS, isEmpty ? "" : settings.toString({ lineWidth: 0 }));
}

function textual(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_, each: unknown) =>
    typeof each === "number" || typeof each === "boolean" ? String(each) : each,
  );
}
