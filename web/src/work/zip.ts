/** A GM's work as a zip of the folder that `playaids build` reads. */
import { zipSync } from "fflate";
import type { Files } from "../engine/messages";
import { download } from "../parts/download";
import { withSeedWritten } from "./choices";
import { exactText } from "./folder";
import { fileNameOf } from "./names";
import { SETTINGS } from "./settings";
import { aidOf, unusedPath, withFile, type Work } from "./work";

const COMMAND = /^# To print what the web page showed: playaids build (.*)\r?\n?/m;

const quoted = (word: string) =>
  /^[\w.,/=-]+$/.test(word) ? word : `'${word.replaceAll(/['\p{C}\p{Zl}\p{Zp}]/gu, "?")}'`;

const settingsText = (files: Files) => exactText(files[SETTINGS] ?? new Uint8Array());

/** Returns the files, with a comment that gives the choices which the settings cannot hold. */
function withCommand(from: Work): Files {
  const flags = Object.entries(from.flags).flatMap(([name, value]) =>
    name === "fillable"
      ? /^(yes|true|on)$/i.test(value)
        ? ["--fillable"]
        : []
      : `--${name}=${value}`,
  );
  const words = [aidOf(from), ...flags].map(quoted).join(" ");
  const line = `# To print what the web page showed: playaids build ${words}\n`;
  const text = settingsText(from.files);
  if (text === undefined) return withFile(from, unusedPath(from, "command", ".txt"), line).files;
  return withFile(from, SETTINGS, text.replace(COMMAND, "").replace(/(?<=[^\n])$/, "\n") + line)
    .files;
}

/** Returns the aid and flags that a saved zip's comment names, and the files without it. */
export function withoutCommand(files: Files): Omit<Work, "game"> {
  const text = settingsText(files) ?? "";
  const words = COMMAND.exec(text)?.[1]?.match(/'[^']*'|\S+/g);
  if (!words) return { aid: "", flags: {}, files };
  const [aid = "", ...rest] = words.map((word) => word.replaceAll("'", ""));
  const flags = rest.flatMap((word) => {
    const [, name, value = "yes"] = /^--(from|groups|fillable)(?:=(.*))?$/.exec(word) ?? [];
    return name ? [[name, value] as const] : [];
  });
  const settings = new TextEncoder().encode(text.replace(COMMAND, ""));
  return { aid, flags: Object.fromEntries(flags), files: { ...files, [SETTINGS]: settings } };
}

/** Downloads the work. */
export function saveZip(from: Work): void {
  download(
    `${fileNameOf(from)}.zip`,
    zipSync(withCommand(withSeedWritten(from))),
    "application/zip",
  );
}
