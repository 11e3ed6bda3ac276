/** The icons that a GM can choose from. Nothing is fetched until one is wanted. */
import address from "@iconify-json/game-icons/icons.json?url";
import { spellings } from "./names";

export interface Icon {
  /** What the settings and a sheet call it. */
  readonly name: string;
  /** The text of icons/NAME.svg. Empty for one of ours, which needs no file. */
  readonly svg: string;
}

export interface IconSet {
  /** Ours come first. */
  readonly names: readonly string[];
  /** Returns the SVG to show for a name. */
  drawing(name: string): string;
  icon(name: string): Icon;
  /** Returns the file for a name as rpg-cards or a GM spells it, if the set has one. */
  fileFor(typed: string): string | undefined;
}

interface Iconify {
  icons: Record<string, { body: string; hidden?: boolean }>;
  aliases: Record<string, { parent: string }>;
  width: number;
  height: number;
}

/** The press prints this with the icon. */
const CREDIT = "Icons: Lorc, Delapouite et al., game-icons.net creativecommons.org/licenses/by/3.0";

async function fetchSet(): Promise<IconSet> {
  const [response, { OUR_ICONS }] = await Promise.all([fetch(address), import("./ourIcons")]);
  if (!response.ok) throw new Error(`The icons could not be fetched: ${response.status}.`);
  const { icons, aliases, width, height } = (await response.json()) as Iconify;
  // The press finds ours first, so one of the set with the same name needs another.
  const ownName = (name: string) => (OUR_ICONS.has(name) ? `${name}-solid` : name);
  const bodies = new Map(Object.entries(icons).map(([name, { body }]) => [ownName(name), body]));
  const parents = new Map(Object.entries(aliases).map(([name, { parent }]) => [name, parent]));
  const file = (name: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ` +
    `data-credit="${CREDIT}">${bodies.get(name)?.replaceAll("currentColor", "black")}</svg>\n`;
  return {
    names: [...OUR_ICONS.keys(), ...[...bodies.keys()].filter((name) => !icons[name]?.hidden)],
    drawing: (name) => OUR_ICONS.get(name) ?? file(name),
    icon: (name) => ({ name, svg: OUR_ICONS.has(name) ? "" : file(name) }),
    fileFor(typed) {
      const names = spellings(typed).map((name) => ownName(parents.get(name) ?? name));
      const found = names.find((name) => bodies.has(name));
      return found && file(found);
    },
  };
}

let loading: Promise<IconSet> | undefined;

/** Fetches the set once. After a failure, the next call tries again. */
export function iconSet(): Promise<IconSet> {
  return (loading ??= fetchSet().catch((fault: unknown) => {
    loading = undefined;
    throw fault;
  }));
}

/** Returns the text of icons/NAME.svg, by that path, for each of these names that the set has. */
export async function iconFiles(names: readonly string[]): Promise<Record<string, string>> {
  const usable = names.filter((name) => /^[a-z\d][\w-]*$/.test(name));
  if (!usable.length) return {};
  const set = await iconSet();
  const files = usable.map((name) => [`icons/${name}.svg`, set.fileFor(name) ?? ""] as const);
  return Object.fromEntries(files.filter(([, svg]) => svg));
}
