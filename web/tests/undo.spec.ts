import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { type History, MOST_STEPS, withStep } from "../src/work/history";
import { migrated, SHAPE } from "../src/work/migrations";
import { downloaded, inspect, test } from "./support";

/** What release 1.2.0's page stored of two nights, and the link and zip that it gave for one. */
const OLD = JSON.parse(readFileSync(join(import.meta.dirname, "nights-1.2.0.json"), "utf8"));

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const rows = (page: Page) => page.getByRole("dialog").getByRole("listitem");

/** Returns the open night's zip: its name, and its files as base64. */
async function zipped(page: Page) {
  await press(page, "Your nights");
  const download = page.waitForEvent("download");
  await rows(page).first().getByRole("button", { name: "Save zip" }).click();
  const unzipped = unzipSync(readFileSync(await (await download).path()));
  await press(page, "Close");
  const files = Object.entries(unzipped).map(([path, bytes]) => [
    path,
    Buffer.from(bytes).toString("base64"),
  ]);
  const settings = strFromU8(unzipped["playaids.yaml"]);
  return { name: (await download).suggestedFilename(), files: Object.fromEntries(files), settings };
}

test("a history keeps its latest steps, and counts a shared file once", () => {
  const state = (aid: string, bytes: Uint8Array<ArrayBuffer>) => ({
    game: "",
    aid,
    flags: {},
    files: { bytes },
  });
  const big = new Uint8Array(40e6);
  let history: History = { past: [], work: state("0", big), future: [] };
  for (let at = 1; at <= MOST_STEPS + 5; at++) history = withStep(history, state(`${at}`, big));
  expect([history.past.length, history.past[0].aid]).toEqual([MOST_STEPS, "5"]);
  for (const aid of "abcd") history = withStep(history, state(aid, new Uint8Array(40e6)));
  expect(history.past.map(({ aid }) => aid)).toEqual(["b", "c"]);
});

test("a later release's night is left alone", () => {
  expect(migrated({ shape: SHAPE + 1 }, [])).toBeUndefined();
});

test("1.2.0's nights and link open whole, and take part in undo", async ({
  page,
  context,
  host,
}) => {
  host.refuses = /engine\//;
  const origins = [{ ...OLD.storage, origin: new URL(host.url).origin }];
  await context.setStorageState({ cookies: [], origins });
  await page.goto(host.url);
  // Its seed had been emptied.
  const seedless = await zipped(page);
  expect(seedless.settings).toMatch(/^seed: \d+$/m);
  await page.reload();
  expect(await zipped(page)).toEqual(seedless);

  await press(page, "Your nights");
  await rows(page)
    .filter({ hasText: "Łucja’s Crumbs" })
    .getByRole("button", { name: "Open" })
    .click();
  const adventure = page.getByLabel("Adventure", { exact: true });
  await adventure.selectOption("the-big-schmear");
  await expect(adventure).toContainText("Łucja’s Crumbs");
  await press(page, "Your nights");
  await page.reload();
  await press(page, "Undo");
  await expect(adventure).toHaveValue(".");
  await inspect(page, "undo");
  const night = await zipped(page);
  expect([night.name, night.files]).toEqual(["łucjas-crumbs.zip", OLD.files]);

  await page.goto(host.url + OLD.link);
  await expect(page.getByText("This night came from a link")).toBeVisible();
  expect((await zipped(page)).files).toEqual(OLD.files);
});

test("typing, an emptied seed and a deleted night can be undone", async ({ page, host }) => {
  host.refuses = /engine\//;
  await page.clock.setFixedTime(Date.now());
  await page.goto(`${host.url}#game=peasants&seed=7&paper=a4`);
  await press(page, "Your own files");
  await press(page, "Edit tonight’s files");
  const editor = page.getByRole("textbox", { name: "Text of playaids.yaml" });
  await editor.press("Control+a");
  await page.keyboard.insertText("paper: a4\n");
  await editor.pressSequentially("title: Fen");
  await expect(editor).not.toContainText("seed");
  expect((await zipped(page)).settings).toMatch(/title: Fen\nseed: 7\n/);
  await editor.press("Control+End"); // Focusing from a script may leave the caret at the start.
  await editor.pressSequentially(" and Fog");
  await press(page, "Tonight");
  await press(page, "Your own files");
  await press(page, "Edit tonight’s files");
  await editor.press("Control+z");
  await expect(editor).not.toContainText("Fog");
  await editor.press("Control+y");
  await expect(editor).toContainText("Fen and Fog");

  await press(page, "Your nights");
  await press(page, "Delete");
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Bring it back" })).toBeVisible();
  await page.reload();
  await press(page, "Your nights");
  await press(page, "Bring it back");
  await press(page, "Open");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press(page, "Undo");
  expect((await zipped(page)).name).not.toContain("fog");
  await press(page, "Redo");
  expect((await zipped(page)).name).toBe("fen-and-fog.zip");
});

test("a logo leaves the last one whole, and its night opens from a zip", async ({ page, host }) => {
  await page.goto(host.url + OLD.link);
  await press(page, "Make it yours");
  const buffer = Buffer.from("another");
  await page.locator("#logo").setInputFiles({ name: "new.PNG", mimeType: "image/png", buffer });
  await expect(page.getByRole("button", { name: "Change the logo" })).toBeVisible();
  const { files, settings } = await zipped(page);
  expect([files["logo.png"], files["logo-2.png"]]).toEqual([
    OLD.files["logo.png"],
    buffer.toString("base64"),
  ]);
  expect(settings).toContain("logo: logo-2.png");

  await press(page, "Your nights");
  const zip = {
    name: "a.zip",
    mimeType: "application/zip",
    buffer: await downloaded(page, "Save zip"),
  };
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(zip);
  await expect(page.getByRole("button", { name: "Undo", exact: true })).toBeDisabled();
  await expect(page.getByRole("button", { name: "logo-2.png" })).toBeVisible();
});
