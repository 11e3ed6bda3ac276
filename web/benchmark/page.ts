/** Times the built site against the command, interleaved. docs/speed.md gives the method. */
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BrowserType, expect, type LaunchOptions, type Page } from "@playwright/test";
import { built, commandsPdf, downloaded, type Host, test } from "../tests/support";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const ADVENTURE = "scarecrow-gives-notice";
const flags = (seed: number) => `--adventure ${ADVENTURE} --paper a4 --seed ${seed}`;

interface Row {
  seconds: number;
  /** The files that had been asked for by then. */
  files?: string[];
}
type Rows = Record<string, Row>;
type Since = () => Required<Row>;

/** Opens the site in a new browser, which has nothing cached or compiled. */
async function visit(
  [chromium, options]: [BrowserType, LaunchOptions],
  address: string,
  measure: (page: Page, since: Since) => Promise<Rows>,
): Promise<Rows> {
  const browser = await chromium.launch(options);
  const context = await browser.newContext({ locale: "en-GB" });
  const [page, files, site] = [await context.newPage(), new Set<string>(), address.split("#")[0]];
  context.on("request", (request) => {
    if (request.url().startsWith(site) && !request.serviceWorker()) {
      files.add(request.url().slice(site.length).split(/[#?]/)[0] || "index.html");
    }
  });
  const start = performance.now();
  await page.goto(address, { waitUntil: "commit" });
  const since = () => ({ seconds: (performance.now() - start) / 1000, files: [...files] });
  return measure(page, since).finally(() => browser.close());
}

async function openingKit(page: Page, since: Since): Promise<Rows> {
  const picture = await page.waitForFunction(() => {
    const image = document.querySelector<HTMLImageElement>(".pages img");
    return image?.complete && image.naturalWidth && image.getAttribute("src");
  });
  const [seen, first] = [since(), await picture.jsonValue()];
  const pdf = await downloaded(page);
  const saved = since();
  expect(pdf.equals(commandsPdf("peasants-kit", flags(1387)))).toBe(true);
  const isThePage = (file: string) => !/^engine\/|^opening\/.*png$|^assets\/pdf/.test(file);
  const needed = (row: Required<Row>) => ({
    ...row,
    files: row.files.filter((file) => isThePage(file) || file === first),
  });
  return { "First picture": needed(seen), "Download of the opening kit": needed(saved) };
}

async function anotherKit(page: Page, since: Since, commands: Buffer): Promise<Rows> {
  const pdf = await downloaded(page);
  const saved = since();
  expect(pdf.equals(commands)).toBe(true);
  await expect(page.getByText(/Expect about/)).toBeVisible();
  await built(page);
  const more = page.getByRole("button", { name: "Players: one more" });
  const seconds = await more.evaluate(async (button: HTMLElement) => {
    const pages = document.querySelector(".pages") as Element;
    const changeOf = (attribute: string) =>
      new Promise((done) =>
        new MutationObserver(done).observe(pages, { subtree: true, attributeFilter: [attribute] }),
      );
    const start = performance.now();
    button.click();
    await changeOf("aria-busy");
    await changeOf("aria-busy");
    await changeOf("width"); // A canvas is sized as it gets its new picture.
    return (performance.now() - start) / 1000;
  });
  return { "Download of another kit": saved, "A changed setting to new pages": { seconds } };
}

function table(host: Host, rounds: Rows[]): string {
  const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];
  const seconds = (name: string) => median(rounds.map((rows) => rows[name].seconds));
  const gzipped = (file: string) => gzipSync(readFileSync(join(host.folder, file))).length;
  const lines = Object.keys(rounds[0]).map((name) => {
    const sizes = rounds.map((rows) => rows[name].files?.map(gzipped) ?? []);
    const bytes = median(sizes.map((each) => each.reduce((sum, size) => sum + size, 0)));
    const figures = [seconds(name), seconds(name) / seconds("The command"), bytes / 1e6];
    return `| ${name} | ${figures.map((figure) => (figure ? figure.toFixed(2) : "")).join(" | ")} |`;
  });
  const head = "| Work | Seconds | Ratio to the command | Gzipped, MB |";
  return [head, "| --- | --- | --- | --- |", ...lines].join("\n");
}

test("the page against the command", async ({ host, playwright, launchOptions, browser }) => {
  const chromium: [BrowserType, LaunchOptions] = [playwright.chromium, launchOptions];
  const link = `${host.url}#game=peasants&adventure=${ADVENTURE}&paper=a4&seed=7`;
  const rounds: Rows[] = [];
  commandsPdf("peasants-kit", flags(7)); // It leaves its code and templates compiled.
  while (rounds.length < ROUNDS) {
    const start = performance.now();
    const commands = commandsPdf("peasants-kit", flags(7));
    rounds.push({
      "The command": { seconds: (performance.now() - start) / 1000 },
      ...(await visit(chromium, host.url, openingKit)),
      ...(await visit(chromium, link, (page, since) => anotherKit(page, since, commands))),
    });
  }
  console.log(`${cpus().length} cores, Chromium ${browser.version()}; medians of ${ROUNDS} rounds`);
  console.log(`\n${table(host, rounds)}\n`);
});
