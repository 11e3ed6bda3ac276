export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Turns a key such as "half-letter" or "last_chance" into a label. */
export const labelOf = (key: string) => capitalized(key.replaceAll(/[-_]/g, " "));
