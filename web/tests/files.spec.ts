import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { built, commandsPdf, downloaded, drop, inspect, newFolder, ROOT, test } from "./support";

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();
const editor = (page: Page, path: string) => page.getByRole("textbox", { name: `Text of ${path}` });

async function choose(page: Page, button: string, file: string | Uint8Array, name = "work.zip") {
  const chooser = page.waitForEvent("filechooser");
  await press(page, button);
  const mimeType = "application/octet-stream";
  await (
    await chooser
  ).setFiles(typeof file === "string" ? file : { name, mimeType, buffer: Buffer.from(file) });
}

async function previews(page: Page, aid: string) {
  await expect(page.getByLabel("Preview")).toHaveValue(aid);
  await built(page);
  await expect(page.locator(".problem.is-error")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Download PDF" })).toBeEnabled();
}

function folderOf(files: Record<string, Uint8Array>): string {
  const folder = newFolder();
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

test("each example and starter previews, and a mistake shows at its line", async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await press(page, "Your own files");
  const examples = page.getByRole("group", { name: "Change an example" }).getByRole("button");
  await expect(examples).toHaveCount(readdirSync(join(ROOT, "examples")).length);
  await inspect(page, "files-start");
  await press(page, "Edit tonight’s files");
  for (const [button, aid] of [
    [/^Handout/, "gazette"],
    [/^Item cards/, "item-cards"],
    [/^Name tents/, "name-tents"],
    [/^Slow post/, "slow-post-kit"],
    [/^An aid/, "rumours"],
    [/^An adventure for Peasants/, "peasants-adventure"],
    [/^An adventure for Pigeons/, "pigeons-adventure"],
    [/^A game/, "barrow-kit"],
  ] as const) {
    await press(page, "Start or open…");
    await press(page, button);
    await previews(page, aid);
  }
  await inspect(page, "files");

  const text = editor(page, "game.yaml");
  await text.press("Control+Home");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("colour: red\n");
  await built(page);
  await expect(page.locator(".cm-line.is-error")).toHaveText("colour: red");
  await expect(page.locator(".note")).toContainText("colour");
  await expect(text).toBeFocused();
  await expect(page.getByRole("button", { name: "Zoom in on page 1", exact: true })).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(text).not.toBeFocused();
  await press(page, "names.txt");
  await press(page, "Go to game.yaml, line 2");
  await inspect(page, "files-failing");
  await page.keyboard.press("Control+Shift+K");
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("ArrowDown");
  for (let word = 0; word < 3; word++) await page.keyboard.press("Control+Shift+ArrowRight");
  await page.keyboard.type("name: tomb");
  await expect(text).toContainText(/format: 1name: tomb +#/, { timeout: 5000 });
  await previews(page, "tomb-kit");

  await press(page, "Copy a template");
  await press(page, "Copy it");
  await expect(page.getByRole("textbox", { name: /^Text of my-templates\// })).toBeVisible();
  await press(page, "Check everything");
  await expect(page.getByText("The check found nothing wrong.")).toBeVisible();
  const zip = await downloaded(page, "Save as a zip");
  const pdf = commandsPdf("tomb-kit", "", folderOf(unzipSync(zip)));
  expect((await downloaded(page)).equals(pdf)).toBe(true);

  await page.getByLabel("Preview").selectOption("tomb-sheet");
  await press(page, "Start or open…");
  await choose(page, "Open a zip", zip);
  await previews(page, "tomb-kit");
  expect(unzipSync(await downloaded(page, "Save as a zip"))).toEqual(unzipSync(zip));
});

test("a folder's files stay whole, and bad zips leave the work alone", async ({ page, host }) => {
  const old = Uint8Array.from(Buffer.from("Zoë\r\nRené\r\n", "latin1"));
  const folder = folderOf({
    "adventure.yaml": strToU8("game: pigeons\ntitle: Crumbs\n"),
    "old.txt": old,
    "notes.txt": strToU8("\uFEFFone\r\ntwo"),
    "output/old.pdf": old,
    ".git/config": old,
  });
  await page.goto(host.url);
  await press(page, "Your own files");
  await choose(page, "Open a folder", folder);
  await previews(page, "pigeons-adventure");
  const listed = page.getByRole("list", { name: "Files" }).getByRole("button");
  await expect(listed).toHaveText(["adventure.yaml", "notes.txt", "old.txt", "playaids.yaml"]);
  await press(page, "notes.txt");
  await editor(page, "notes.txt").press("Control+End");
  await page.keyboard.type("\nthree");
  await choose(page, "Upload", readFileSync(join(ROOT, "examples/handout/gazette.md")), "a.md");
  await press(page, "Rename");
  for (const [name, refusal] of [
    ["../b.md", "reaches outside"],
    ["Notes.txt", "Two things"],
  ]) {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toContainText(refusal);
  }
  await page.getByLabel("Name", { exact: true }).fill("texts/b.md");
  await page.keyboard.press("Enter");
  await expect(editor(page, "texts/b.md")).toBeFocused();
  await press(page, "Delete");
  await press(page, "old.txt");
  await expect(page.getByText("not saved as UTF-8")).toBeVisible();
  await inspect(page, "files-not-text");
  const saved = unzipSync(await downloaded(page, "Save as a zip"));
  expect(Object.keys(saved)).toHaveLength(4);
  expect(saved["old.txt"]).toEqual(old);
  expect(saved["notes.txt"]).toEqual(strToU8("\uFEFFone\r\ntwo\r\nthree"));

  const flipped = zipSync({ "a.txt": strToU8("one two three") }, { level: 0 });
  flipped[38] ^= 1;
  const big = zipSync({ "a.txt": new Uint8Array(51e6) }, { level: 1 });
  const understated = Buffer.from(big);
  understated.writeUInt32LE(10, understated.lastIndexOf("PK\x01\x02") + 24);
  const many = Object.fromEntries(Array.from({ length: 501 }, (_, n) => [`${n}.txt`, old]));
  await press(page, "Start or open…");
  for (const [zip, message] of [
    [old, "is not a zip"],
    [big, "too big"],
    [flipped, "damaged"],
    [understated, "bigger than it says"],
    [zipSync(many), "too many files"],
    [zipSync({ "a/../../b.txt": old }), "reaches outside"],
    [zipSync({ "__MACOSX/a": old }), "no files"],
  ] as const) {
    await choose(page, "Open a zip", zip);
    await expect(page.locator(".notice", { hasText: message })).toBeVisible();
  }
  expect(unzipSync(await downloaded(page, "Save as a zip"))).toEqual(saved);

  await press(page, "Edit tonight’s files");
  await press(page, "Convert it, to edit");
  await expect(editor(page, "old.txt")).toContainText("Zoë");

  await press(page, "Start or open…");
  const broken = { "mine/game.yaml": strToU8("name: [\n"), "__MACOSX/mine/._game.yaml": old };
  await choose(page, "Open a zip", zipSync(broken));
  await expect(page.locator(".note")).toBeVisible();
  const game = readFileSync(join(ROOT, "generator/playaids/api/starter/game/game.yaml"), "utf8");
  await editor(page, "game.yaml").press("Control+A");
  await page.keyboard.insertText(game.replace(/^(quickstart|adventure):.*\n/gm, ""));
  await expect(page.locator(".cm-line.is-error")).toContainText("names.txt");
  await choose(page, "Upload", strToU8("Ada\nBo\n"), "names.txt");
  await previews(page, "barrow-kit");

  await drop(page, folderOf(many));
  await expect(page.locator(".notice", { hasText: "too many files" })).toBeVisible();
  await drop(page, join(ROOT, "examples/item-cards"));
  await previews(page, "item-cards");
  await drop(page, join(folderOf({ "shot.png": await page.screenshot() }), "shot.png"));
  await expect(page.getByRole("img", { name: "shot.png" })).toHaveJSProperty("naturalWidth", 1280);
  await inspect(page, "files-picture");
});
