/** Finds the field that each of the kit's problems is about. */
import type { Problem } from "../../engine/messages";
import { type Path, setting } from "../../work/settings";
import type { Work } from "../../work/work";
import { folded, type Form, rulesOf } from "./form";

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

/** Returns the kit's problems, each with its home. `tried` is the work that they were found in. */
export function placed(problems: Problem[], tried: Work, form: Form): Placed[] {
  if (!problems.length) return [];
  const { game, character } = form;
  const survivors = setting(tried, [game, "characters"]);
  const homes: Path[] = [
    ...form.topics.flatMap(rulesOf).map(({ path }) => ["house_rules", game, ...path]),
    ...form.tables.map(({ name }) => [game, "tables", name]),
    ...(Array.isArray(survivors) ? survivors : []).flatMap((_, index) => {
      const own = [game, "characters", String(index)];
      return [...character.map(({ path }) => [...own, ...path]), own];
    }),
  ];
  return problems.map((problem) => {
    const atFault = problem.setting?.split(".") ?? [];
    return { ...problem, home: homes.find((home) => liesUnder(atFault, home)) ?? [] };
  });
}
