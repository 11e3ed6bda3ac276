import type { Problem } from "../../engine/messages";

/** Puts problems in the words for someone who knows the adventure's Markdown, and nothing else. */
export const forWriters = (problems: readonly Problem[]): Problem[] =>
  problems.map((each) => ({ ...each, ...each.written, plain: each.written ?? each.plain }));
