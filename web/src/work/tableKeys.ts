/** Adds the keys that settle how a table is read, wherever the GM's files name that table. */
import { isMap, isPair, isScalar, type Node, parseDocument, type Pair, visit } from "yaml";
import type { Problem, TableKeys } from "../engine/messages";
import { exactText } from "./folder";
import { withFile, type Work } from "./work";

const resolved = (named: string, by: string) =>
  decodeURI(new URL(encodeURI(named.replaceAll("\\", "/")), `file:///${encodeURI(by)}`).pathname);

const keyOf = (pair: unknown) => (isPair(pair) ? String(pair.key).toLowerCase() : undefined);

/** Returns the work with the keys added, or nothing if no file of it names the problem's table. */
export function withTableKeys(from: Work, problem: Problem, keys: TableKeys): Work | undefined {
  const typed = Object.entries(keys).map(
    ([key, value]) => [key, value === true ? "yes" : value === false ? "no" : `${value}`] as const,
  );
  for (const [path, bytes] of Object.entries(from.files)) {
    if (!/\.ya?ml$/i.test(path)) continue;
    const document = parseDocument(exactText(bytes) ?? "", { schema: "failsafe" });
    const found: { pair: Pair; above: readonly unknown[] }[] = [];
    visit(document, {
      Pair(_, pair, above) {
        const named = isScalar(pair.value) && /^[^\n:]+\.\w+$/.test(String(pair.value.value));
        if (named && resolved(String(pair.value), path) === `/${problem.file}`) {
          found.push({ pair, above });
        }
      },
    });
    const table = problem.table?.toLowerCase();
    const its = found.find(({ pair, above }) => [pair, ...above].map(keyOf).includes(table));
    const { pair, above } = its ?? found[0] ?? {};
    if (!pair || document.errors.length) continue;
    const isMapping = keyOf(pair) === "file";
    if (!isMapping) pair.value = document.createNode({ file: String(pair.value) }, { flow: true });
    const source = (isMapping ? above?.at(-1) : pair.value) as Node;
    for (const [key, value] of typed) if (isMap(source)) source.set(key, value);
    return withFile(from, path, document.toString({ lineWidth: 0 }));
  }
  return undefined;
}
