import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { built, commandsPdf, type Host, inspect, newFolder, playaids, ROOT, test } from "./support";

type Files = Record<string, Uint8Array | string>;
interface Heard {
  kind: string;
  failure?: string;
  reason?: string;
  pdf?: string;
  problems?: unknown[];
}

/** Starts the site's worker with no screen in the way. Returns the way to ask it. */
async function startWorker(page: Page, host: Host) {
  const script = readdirSync(join(host.folder, "assets")).find((name) => /^worker-/.test(name));
  await page.route(`${host.url}blank`, (route) => route.fulfill({ contentType: "text/html" }));
  await page.goto(`${host.url}blank`);
  const worker = await page.evaluateHandle(
    ([name, script]) => new Worker(`assets/${script}`, { type: "module", name }),
    [host.url, script],
  );
  return (details: object, flags: object = {}, files: Files = {}) => {
    const lists = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]]);
    return worker.evaluate(
      (worker, { lists, ...asked }) =>
        new Promise<Heard>((done) => {
          worker.onmessage = ({ data: { reply, ...heard } }) => {
            if (heard.kind === "failed") done(heard);
            if (reply) done({ ...heard, ...reply, value: null, pdf: reply.value?.pdf.toBase64() });
          };
          const files = Object.fromEntries(
            lists.map(([name, data]) => [name, new Uint8Array(data)]),
          );
          worker.postMessage({ question: "kit.build", files, ...asked });
        }),
      { details, flags, lists: lists as [string, number[]][] },
    );
  };
}

function spreadsheets(name: string): Files {
  const zip = (files: Record<string, string>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  const open = "urn:oasis:names:tc:opendocument:xmlns";
  const office = "http://schemas.openxmlformats.org";
  const [main, links] = [
    `${office}/spreadsheetml/2006/main`,
    `${office}/officeDocument/2006/relationships`,
  ];
  return {
    "trades.csv": Buffer.from(`${name} à la mode\n`, "latin1"),
    "trades.md": `- *${name}* in a list\n`,
    "trades.ods": zip({
      mimetype: "application/vnd.oasis.opendocument.spreadsheet",
      "content.xml": `<o:document-content xmlns:o="${open}:office:1.0" xmlns:t="${open}:table:1.0"
        xmlns:x="${open}:text:1.0"><o:body><o:spreadsheet><t:table t:name="A"><t:table-row>
        <t:table-cell><x:p>open ${name}</x:p></t:table-cell></t:table-row></t:table>
        </o:spreadsheet></o:body></o:document-content>`,
    }),
    "trades.xlsx": zip({
      "[Content_Types].xml": `<Types xmlns="${office}/package/2006/content-types">
        <Override PartName="/xl/workbook.xml"
        ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>`,
      "xl/workbook.xml": `<workbook xmlns="${main}" xmlns:r="${links}"><sheets>
        <sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${office}/package/2006/relationships">
        <Relationship Id="a" Type="${links}/worksheet" Target="a.xml"/></Relationships>`,
      "xl/a.xml": `<worksheet xmlns="${main}"><sheetData><row r="1"><c r="A1" t="inlineStr">
        <is><t>office ${name}</t></is></c></row></sheetData></worksheet>`,
    }),
  };
}

function expectTheSame({ pdf, ...heard }: Heard, commands: Buffer, name: string) {
  const isSame = Buffer.from(pdf ?? "", "base64").equals(commands);
  expect.soft(isSame, `${name}: ${JSON.stringify(heard)}`).toBe(true);
}

test("every aid, kind of table and form has the command's bytes", async ({ page, host }) => {
  const ask = await startWorker(page, host);
  const [flags, words] = [{ seed: "7", paper: "a4" }, "--seed 7 --paper a4"];
  const aids: { name: string }[] = JSON.parse(playaids(["list", "--json"]));
  expect(aids.length).toBeGreaterThan(20);
  for (const { name } of aids) {
    expectTheSame(await ask({ aid: name }, flags), commandsPdf(name, words), name);
  }

  const form = await ask({ aid: "peasants-sheet" }, { ...flags, fillable: true });
  expectTheSame(form, commandsPdf("peasants-sheet", `${words} --fillable`), "a form");

  for (const [table, data] of Object.entries(spreadsheets("eel seller"))) {
    const files = {
      [table]: data,
      "playaids.yaml": `peasants:\n  tables:\n    occupations: ${table}\n`,
    };
    const folder = newFolder();
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    const heard = await ask({ aid: "peasants-deck" }, flags, files);
    expectTheSame(heard, commandsPdf("peasants-deck", words, folder), table);
  }
});

test("a crash of ours is told from a lost download, and Python goes on", async ({ page, host }) => {
  host.refuses = /on-demand/;
  const ask = await startWorker(page, host);
  expect(await ask({ misspelt: 1 })).toMatchObject({ failure: "crash", canGoOn: true });
  expect(await ask({ aid: "peasants-deck" })).toMatchObject({ ok: true });
  const files = {
    ...spreadsheets("x"),
    "playaids.yaml": "peasants: {tables: {occupations: trades.xlsx}}",
  };
  expect(await ask({ aid: "peasants-deck" }, {}, files)).toMatchObject({ failure: "download" });
});

test("a word to hyphenate fetches its language's patterns, and no large library", async ({
  page,
  host,
}) => {
  const ask = await startWorker(page, host);
  const fetched = () => host.served.flatMap((path) => /on-demand-(.*)/.exec(path)?.[1] ?? []);
  const files = {
    "playaids.yaml": "language: de\naids: {mine: {template: mine.xml}}",
    "mine.xml": `<document title="T"><cut stock="poker"><card pad="4">
      <text size="16">Donaudampfschifffahrtskapitänsmütze</text></card></cut></document>`,
  };
  const [flags, words] = [{ seed: "7", paper: "a4" }, "--seed 7 --paper a4"];
  expect(await ask({ aid: "peasants-deck" }, flags, files)).toMatchObject({ ok: true });
  expect(fetched()).toEqual([]);

  const folder = newFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const heard = await ask({ aid: "mine" }, flags, files);
  expectTheSame(heard, commandsPdf("mine", words, folder), "a long word");
  expect(fetched()).toEqual(["more.zip", "hyph_de_AT.dic.zip"]);
  expect(host.served.filter((path) => path.endsWith("on-demand.zip"))).toEqual([]);
});

test("other languages' patterns are kept for use offline once used", async ({ page, host }) => {
  await page.goto(host.url);
  await expect(page.getByText("Ready to work offline.")).toBeVisible();
  expect(host.served.filter((path) => path.includes("hyph_"))).toHaveLength(1);
  const { folder } = JSON.parse(readFileSync(join(host.folder, "engine.json"), "utf8"));
  const isThere = () =>
    page.evaluate(async (path) => (await fetch(path)).ok, `${folder}on-demand-hyph_fr.dic.zip`);
  expect(await isThere()).toBe(true);
  host.refuses = /hyph_/;
  expect(await isThere()).toBe(true);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("any engine file may be lost or cut short, and Try again works", async ({ page, host }) => {
    const { folder, sizes } = JSON.parse(readFileSync(join(host.folder, "engine.json"), "utf8"));
    const expectToFail = async (name: string, act: () => Promise<unknown>) => {
      const said = page.waitForEvent("console", (line) => line.text().includes(`${name}: `));
      await Promise.all([said, act()]);
      await expect(page.getByText("Check your connection")).toBeVisible();
    };
    const tryAgain = () => page.getByRole("button", { name: "Try again" }).click();
    host.refuses = /app\.zip/;
    await expectToFail("app.zip", () => page.goto(host.url));
    for (const name of Object.keys(sizes).filter((name) => !name.startsWith("on-demand"))) {
      host.refuses = new RegExp(name);
      await expectToFail(name, tryAgain);
    }
    host.refuses = undefined;
    const body = readFileSync(join(host.folder, folder, "pyodide.asm.wasm")).subarray(0, 100_000);
    await page.context().route("**/*.wasm", (route) => route.fulfill({ body }));
    await expectToFail("pyodide.asm.wasm", tryAgain);
    await page.context().unrouteAll();
    await tryAgain();
    await built(page);
    await expect(page.locator(".pages canvas").first()).toBeVisible();
  });

  test("a lost forecast says why, and a file that breaks off comes again", async ({
    page,
    host,
  }) => {
    let engines = 0; // The forecast's is the second.
    await page
      .context()
      .route("**/app.zip", (route) => (++engines > 1 ? route.abort() : route.continue()));
    await page.goto(`${host.url}#adventure=scarecrow-gives-notice&seed=7`);
    await expect(page.getByText("There is no forecast: the press did not finish")).toBeVisible();
    await inspect(page, "forecast-failing");
    await page.context().unrouteAll();
    const cut = page.waitForEvent("requestfailed", (request) => request.url().endsWith(".wasm"));
    await page.context().route("**/*.wasm", (route) => route.abort(), { times: 1 });
    await page.getByRole("button", { name: "Try the forecast again" }).click();
    await cut;
    await expect(page.getByText(/Expect about \d+ deaths/)).toBeVisible();
  });
});

test("the site carries the licence of each thing that it bundles", ({ host }) => {
  const text = readFileSync(join(host.folder, "licences.txt"), "utf8");
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "web/package.json"), "utf8"));
  const builtIn = ["CPython", "HarfBuzz", "libmpdec", "core-js", "hiwire"];
  for (const name of [...Object.keys(dependencies), "reportlab", "mdurl", ...builtIn]) {
    expect(text).toContain(`=\n${name}`);
  }
  for (const file of ["LICENSE", "fonts/OFL.txt", "content/pigeons/words/LICENSE.txt"]) {
    expect(text).toContain(readFileSync(join(ROOT, file), "utf8").trim().split(/\r?\n/)[0]);
  }
});
