/** Writes the answer to a question into the GM's files, at the setting that it is about. */
import { type Document, isMap, isPair, isScalar, parseDocument, visit, YAMLMap } from "yaml";
import type { Keys, Problem } from "../engine/messages";
import { exactText } from "./folder";
import { withFile, type Work } from "./work";

/** A setting that a question may be about. */
interface Target {
  path: string;
  document: Document;
  /** Its keys. For a bare file name, they are those of the `{file: …}` that `adopt` puts there. */
  keys: YAMLMap;
  adopt?: () => void;
  /** It is under the name that the question gives. */
  isNamed: boolean;
}

const folded = (key: unknown) => String(key).toLowerCase().replaceAll(/[ _-]/g, "");
const keyOf = (pair: unknown) => (isPair(pair) ? folded(pair.key) : undefined);
const typed = (value: Keys[string]) =>
  value === true ? "yes" : value === false ? "no" : `${value}`;

/** Returns the path in the folder of a file that another names. */
function resolved(named: string, by: string): string {
  const parts = by.split("/").slice(0, -1);
  for (const part of named.replaceAll(/^[\s“”‘’]+|[\s“”‘’]+$/g, "").split(/[\\/]/)) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** Returns each YAML file, with its text if that is UTF-8. */
export const yamlTexts = ({ files }: Work) =>
  Object.entries(files)
    .filter(([path]) => /\.ya?ml$/i.test(path))
    .map(([path, bytes]) => [path, exactText(bytes)] as const);

/** Finds each place where a file names the problem's table. */
function tablesIn(path: string, document: Document, { file, table }: Problem): Target[] {
  const found: Target[] = [];
  visit(document, {
    Pair(_, pair, above) {
      const name = pair.value;
      if (!isScalar(name) || resolved(String(name.value), path) !== file) return;
      const isNamed = [pair, ...above].map(keyOf).includes(folded(table));
      const parent = above.at(-1);
      if (keyOf(pair) === "file" && isMap(parent)) {
        found.push({ path, document, isNamed, keys: parent });
      } else {
        const keys = document.createNode({ file: String(name.value) }, { flow: true }) as YAMLMap;
        keys.comment = name.comment;
        found.push({ path, document, isNamed, keys, adopt: () => (pair.value = keys) });
      }
    },
  });
  return found;
}

/** Finds the field of a game that the problem is about. */
function fieldsIn(path: string, document: Document, { file, table }: Problem): Target[] {
  const { contents } = document;
  const inside = (map: unknown, key: unknown) =>
    isMap(map) ? map.items.find((pair) => keyOf(pair) === folded(key))?.value : undefined;
  const keys = inside(inside(contents, "character"), table);
  return isMap(keys) ? [{ path, document, keys, isNamed: path === file }] : [];
}

/** Returns the work with the keys in place of any of the same names, if it finds where they go. */
export function withAnswer(
  from: Work,
  texts: ReadonlyMap<string, string>,
  problem: Problem,
  answer: Keys,
): Work | undefined {
  const find = "fill" in answer ? fieldsIn : tablesIn;
  const targets = [...texts].flatMap(([path, text]) => {
    const document = parseDocument(text, { schema: "failsafe" });
    return document.errors.length ? [] : find(path, document, problem);
  });
  const wanted = Object.entries(answer).map(([key, value]) => [key, typed(value)] as const);
  const pairOf = ({ keys }: Target, key: string) =>
    keys.items.find((x) => keyOf(x) === folded(key));
  // Of two settings that name one file, one that has these keys already is not the one that asks.
  const open = targets.filter((target) =>
    wanted.some(([key, value]) => String(pairOf(target, key)?.value) !== value),
  );
  const named = open.filter(({ isNamed }) => isNamed);
  const [target] = (named.length ? named : open).sort(
    (one, other) => one.keys.items.length - other.keys.items.length,
  );
  if (!target) return undefined;
  target.adopt?.();
  for (const [key, value] of wanted) target.keys.set(pairOf(target, key)?.key ?? key, value);
  return withFile(from, target.path, target.document.toString({ lineWidth: 0 }));
}
