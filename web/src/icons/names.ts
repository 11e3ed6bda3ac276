/** Finds icons by their names. */

/** rpg-cards has drawings of its own by these names. Each gets the nearest in the set. */
const RPG_CARDS = new Map(
  Object.entries({
    "mixed-swords": "crossed-swords",
    "class-barbarian": "barbarian",
    "class-bard": "lyre",
    "class-cleric": "holy-symbol",
    "class-druid": "oak-leaf",
    "class-fighter": "sword-brandish",
    "class-monk": "meditation",
    "class-paladin": "templar-shield",
    "class-ranger": "bow-arrow",
    "class-rogue": "hood",
    "class-sorcerer": "fire-spell-cast",
    "class-warlock": "warlock-eye",
    "class-wizard": "wizard-face",
  }),
);

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** Returns the names that a typed one may have in the set, the likeliest first. */
export function spellings(typed: string): string[] {
  const name = wordsOf(typed).join("-");
  // rpg-cards numbers its spell books, and icons by two authors that share a name.
  return [name, RPG_CARDS.get(name) ?? name, name.replace(/-\d+$/, "")];
}

/** Returns the names that hold every word typed: whole words first, and then the shortest. */
export function matches(names: readonly string[], typed: string): readonly string[] {
  const words = wordsOf(typed).map((word) => word.replace(/(?<=\w\w[^s])s$/, ""));
  if (!words.length) return names;
  const fit = (name: string, word: string) =>
    [`-${word}-`, `-${word}s-`, `-${word}`, word].findIndex((part) => `-${name}-`.includes(part));
  return names
    .filter((name) => words.every((word) => name.includes(word)))
    .map((name) => ({ name, rank: words.reduce((sum, word) => sum + fit(name, word), 0) }))
    .sort((a, b) => a.rank - b.rank || a.name.length - b.name.length)
    .map(({ name }) => name);
}
