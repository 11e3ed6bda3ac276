/** Writes the answer to a question into the GM's files, at the setting that it is about. */
import {
  type Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  parseDocument,
  visit,
  YAMLMap,
} from "yaml";
import type { Choice, Keys, Problem } from "../engine/messages";
import { exactText } from "./folder";
import { withFile, type Work } from "./work";

/** The text of each YAML file, by its path. */
type Texts = ReadonlyMap<string, string>;

/** A table's setting that a question may be about. */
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
const pairIn = (map: unknown, key: unknown) =>
  isMap(map) ? map.items.find((pair) => keyOf(pair) === folded(key)) : undefined;
const parsed = (text: string): Document => parseDocument(text, { schema: "failsafe" });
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

/** Puts the line in place of the field that it names, in a game's `character`. */
function withField(from: Work, path: string, text: string, line: string): Work | undefined {
  const [document, pasted] = [parsed(text), parsed(line).contents];
  const field = isMap(pasted) ? pasted.items[0] : undefined;
  const old = pairIn(pairIn(document.contents, "character")?.value, field?.key);
  if (!field || !old || document.errors.length) return undefined;
  if (isNode(field.value) && isNode(old.value)) field.value.comment = old.value.comment;
  old.value = field.value;
  return withFile(from, path, document.toString({ lineWidth: 0 }));
}

/** Returns the work with the choice made, if it finds the setting that the question is about. */
export function withAnswer(
  from: Work,
  texts: Texts,
  problem: Problem,
  choice: Choice,
): Work | undefined {
  if (problem.table) return withTableKeys(from, texts, problem, choice.keys);
  const path = problem.file ?? "";
  return withField(from, path, texts.get(path) ?? "", choice.paste);
}

/** Puts the keys in place of any that the table has of the same names. */
function withTableKeys(from: Work, texts: Texts, problem: Problem, answer: Keys): Work | undefined {
  const targets = [...texts].flatMap(([path, text]) => {
    const document = parsed(text);
    return document.errors.length ? [] : tablesIn(path, document, problem);
  });
  const wanted = Object.entries(answer).map(([key, value]) => [key, typed(value)] as const);
  // Of two settings that name one file, one that has these keys already is not the one that asks.
  const open = targets.filter((target) =>
    wanted.some(([key, value]) => String(pairIn(target.keys, key)?.value) !== value),
  );
  const named = open.filter(({ isNamed }) => isNamed);
  const [target] = (named.length ? named : open).sort(
    (one, other) => one.keys.items.length - other.keys.items.length,
  );
  if (!target) return undefined;
  target.adopt?.();
  for (const [key, value] of wanted) target.keys.set(pairIn(target.keys, key)?.key ?? key, value);
  return withFile(from, target.path, target.document.toString({ lineWidth: 0 }));
}
