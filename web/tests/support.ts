/** Serves the built site from a subfolder, and holds every test to the page's promises. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, extname, join, resolve } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { zipSync } from "fflate";

export const ROOT = resolve(import.meta.dirname, "../..");
export const PYTHON = process.env.PLAYAIDS_PYTHON ?? join(ROOT, ".venv/bin/python");
const SUBFOLDER = "/some/folder/";
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A static host. A test may make it serve another folder, or refuse some files. */
export class Host {
  folder = join(ROOT, "site");
  refuses?: RegExp;
  /** Each file that it has sent. */
  served: string[] = [];
  private readonly server: Server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const file = join(this.folder, pathname.slice(SUBFOLDER.length) || "index.html");
    const isServed = pathname.startsWith(SUBFOLDER) && existsSync(file) && statSync(file).isFile();
    if (!isServed || this.refuses?.test(pathname)) return response.writeHead(404).end();
    const { size, mtimeMs } = statSync(file);
    const etag = `"${size}-${mtimeMs}"`;
    response.setHeader("etag", etag);
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    this.served.push(file.slice(this.folder.length + 1));
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(readFileSync(file));
  });

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUBFOLDER}`;
  }

  start(): Promise<void> {
    return new Promise((done) => this.server.listen(0, "127.0.0.1", done));
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}

export const test = base.extend<{ host: Host }>({
  host: async ({ context }, use) => {
    const host = new Host();
    await host.start();
    const { origin } = new URL(host.url);
    const faults: string[] = [];
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== origin) faults.push(`asked for ${request.url()}`);
    });
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    context.on("console", (line) => {
      if (line.text().includes("Content Security Policy")) faults.push(line.text());
    });
    await use(host);
    host.stop();
    expect(faults).toEqual([]);
  },
});

export const newFolder = () => mkdtempSync(join(tmpdir(), "playaids-"));

type Texts = Record<string, string | Buffer>;

export function folderOf(files: Texts): string {
  const folder = newFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Opens these files as a night, from the start of Your own files. */
export async function openZip(page: Page, files: Texts): Promise<void> {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)] as const);
  const buffer = Buffer.from(zipSync(Object.fromEntries(entries)));
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a zip" }).click();
  await (await chooser).setFiles({ name: "work.zip", mimeType: "application/zip", buffer });
}

/** Drops a file or folder on the page. */
export async function drop(page: Page, path: string) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 400, y: 400, data });
  }
}

/** Runs the command line, and returns what it prints. */
export function playaids(words: string[], cwd = newFolder()): string {
  return execFileSync(PYTHON, ["-m", "playaids", ...words], { cwd, encoding: "utf8" });
}

/** Returns the PDF that the command line builds. */
export function commandsPdf(aid: string, flags = "", folder = newFolder()): Buffer {
  playaids(["build", aid, ...flags.split(" ").filter(Boolean)], folder);
  return readFileSync(join(folder, "output", `${aid}.pdf`));
}

/** Presses a button, and returns the file that it gives. */
export async function downloaded(page: Page, button = "Download PDF"): Promise<Buffer> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path());
}

/** Waits until the latest work has been tried. */
export async function built(page: Page): Promise<void> {
  await expect(page.getByRole("region", { name: "The pages" })).toHaveAttribute(
    "aria-busy",
    "false",
  );
}

/**
 * Runs axe at phone and desktop width, and checks that nothing scrolls sideways.
 * With SCREENSHOTS set to a folder, it also saves pictures there under this name.
 */
export async function inspect(page: Page, name: string): Promise<void> {
  await page.evaluate(AXE);
  for (const [width, height] of [
    [360, 740],
    [390, 844],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate(`axe.run().then(({ violations }) =>
      violations.map((each) => each.id + ": " + each.nodes.map((node) => node.html).join(" ")))`);
    expect(faults, `${name} at ${width} px`).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
    if (process.env.SCREENSHOTS && width > 360) {
      await page.waitForTimeout(1500);
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}.png`) });
    }
  }
}
