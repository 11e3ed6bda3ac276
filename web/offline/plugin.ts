/** Adds what no bundle may hold to the built site: the browser check, and the service worker. */
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const hashOf = (content: string | Buffer) => createHash("sha256").update(content).digest("base64");

/** Names the release after the files in a site, and writes the service worker that keeps them. */
export async function writeRelease(site: string): Promise<void> {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => statSync(join(site, path)).isFile())
    // Many hosts refuse a name that starts with a dot.
    .filter((path) => !/^(index\.html|sw\.js)$|(^|\/)\./.test(path));
  const files = Object.fromEntries(
    paths.sort().map((path) => [path, `sha256-${hashOf(readFileSync(join(site, path)))}`]),
  );
  const source = join(import.meta.dirname, "sw.ts");
  const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
  const page = (id: string) =>
    readFileSync(join(site, "index.html"), "utf8").replace(/(?<=data-release=")[^"]*/, id);
  const id = hashOf(JSON.stringify([files, code, page("")])).slice(0, 16);
  writeFileSync(join(site, "index.html"), page(id));
  writeFileSync(join(site, "sw.js"), `const RELEASE = ${JSON.stringify({ id, files })};\n${code}`);
}

export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace("<script", '<script defer src="./check.js"></script>\n    <script'),
    async writeBundle({ dir = "" }) {
      copyFileSync(join(import.meta.dirname, "check.js"), join(dir, "check.js"));
      await writeRelease(dir);
    },
  };
}
