/** Finds the field that each of the kit's problems is about, and words it with the form's labels. */
import { isMap, isNode, isSeq, LineCounter, parseDocument } from "yaml";
import type { Problem } from "../../engine/messages";
import { labelOf } from "../../parts/words";
import { type Path, setting, SETTINGS } from "../../work/settings";
import { textOf, type Work } from "../../work/work";
import { folded, type Form, inside, rulesOf } from "./form";
import { sourceOf } from "./tableFiles";

export interface Placed extends Problem {
  /** The setting that it is shown beside. Empty for the top of the screen. */
  home: Path;
}

const liesUnder = (path: Path, above: Path) =>
  above.every((key, depth) => folded(key) === folded(path[depth] ?? ""));

export const under = (problems: Placed[], path: Path) =>
  problems.filter(({ home }) => liesUnder(home, path));

export const at = (problems: Placed[], path: Path) =>
  under(problems, path).filter(({ home }) => home.length === path.length);

export const hasMistake = (problems: Problem[]) =>
  problems.some(({ severity }) => severity === "error");

/** Returns the path of each value in the settings, with the line on which it starts. */
function valuesOf(from: Work): { path: Path; line: number }[] {
  const lineCounter = new LineCounter();
  const walk = (node: unknown, path: Path): ReturnType<typeof valuesOf> => {
    if (!isNode(node)) return [];
    const parts = isMap(node)
      ? node.items.flatMap(({ key, value }) => walk(value, [...path, String(key)]))
      : isSeq(node)
        ? node.items.flatMap((item, index) => walk(item, [...path, String(index)]))
        : [];
    return [{ path, line: lineCounter.linePos(node.range?.[0] ?? 0).line }, ...parts];
  };
  return walk(parseDocument(textOf(from, SETTINGS), { lineCounter }).contents, []);
}

/** Returns the kit's problems, each with its home. `tried` is the work that they were found in. */
export function placed(problems: Problem[], tried: Work, form: Form): Placed[] {
  if (!problems.length) return [];
  const { game, character } = form;
  const [values, section] = [valuesOf(tried), setting(tried, [game])];
  const survivors = inside(section, ["characters"]);
  const rules = form.topics.flatMap((topic) => rulesOf(topic).map((rule) => ({ topic, rule })));
  // A message names a field by its key. One that names none goes to the first home on its line.
  const homes: { path: Path; key?: string; file?: string }[] = [
    ...rules.map(({ rule }) => ({
      path: ["house_rules", game, ...rule.path],
      key: rule.path.join("."),
    })),
    ...form.tables.map(({ name }) => ({
      path: [game, "tables", name],
      file: sourceOf(inside(section, ["tables", name]))?.file,
    })),
    ...(Array.isArray(survivors) ? survivors : []).flatMap((_, index) => {
      const path = [game, "characters", String(index)];
      const fields = character.map((field) => ({
        path: [...path, ...field.path],
        key: `characters.${field.path.join(".")}`,
      }));
      return [{ path }, ...fields];
    }),
  ];
  const labels = new Map<string, string>();
  for (const { topic, rule } of rules) {
    const inGrid = labelOf(rule.path.slice(-2).join("’s "));
    const inTopic = `${topic.label}: ${rule.label.toLowerCase()}`;
    labels.set(rule.path.join("."), topic.isGrid ? inGrid : inTopic);
  }
  for (const { path, label } of character) labels.set(`characters.${path.join(".")}`, label);

  const homeOf = ({ file, line, message }: Problem): Path => {
    const here = values.filter((each) => file === SETTINGS && each.line === line);
    const near = homes.filter(
      (home) => home.file === file || here.some(({ path }) => liesUnder(path, home.path)),
    );
    return (near.find(({ key }) => key && message.includes(`${key} `)) ?? near[0])?.path ?? [];
  };
  const worded = (text: string) =>
    text
      .replace(/^characters has\b/, "this survivor has")
      .replaceAll(/"[^"]*"|[\p{L}\d_-]+(\.[\p{L}\d_]+)+/gu, (typed) => {
        const key = typed.replace(`house_rules.${game}.`, "");
        const isKey = key !== typed || key.startsWith("characters.");
        return labels.get(key) ?? (isKey ? labelOf(key.split(".").at(-1) ?? key) : typed);
      });
  return problems.map((problem) => ({
    ...problem,
    home: homeOf(problem),
    message: worded(problem.message),
    fix: worded(problem.fix),
  }));
}
