import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { strFromU8 } from "fflate";
import { button, isSound, press, saved } from "./actions";
import { commandsPdf, downloaded, drop, folderOf, inspect, ROOT, test } from "./support";

test.slow(); // Each builds its pages many times.
test.use({ actionTimeout: 90_000 });

const MAP = join(ROOT, "content/peasants/adventures/scarecrow-gives-notice/pictures/map.svg");

const editor = (page: Page) => page.getByRole("textbox", { name: "The adventure" });
const found = (page: Page) => page.locator(".found");

async function begin(page: Page, url: string, tile?: RegExp) {
  await page.goto(url);
  await press(page, "Write an adventure");
  if (tile) await press(page, tile);
}

/** Presses a button, and types over the name that it leaves selected. */
async function add(page: Page, kind: string, name: string) {
  await press(page, kind);
  await expect(editor(page)).toContainText(`New ${kind.toLowerCase()}`);
  await page.keyboard.insertText(name);
}

async function choose(page: Page, name: string, file: string) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, name);
  await (await chooser).setFiles(file);
}

test("the buttons write an adventure, a mistyped foe leads to its line, and the kit has it", async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await inspect(page, "write-from-tonight");
  await press(page, "Write an adventure");
  await inspect(page, "write-begin");
  await press(page, /^Peasants/);
  await expect(editor(page)).toBeFocused();
  await page.keyboard.insertText("The Mill Race");
  await add(page, "Monster", "Mill pike");
  await add(page, "Scene", "The weir");
  await choose(page, "Picture", MAP);
  await expect(editor(page)).toContainText("![](map.svg)");
  await add(page, "Item", "Sluice hook");
  await add(page, "Table", "In the water");
  await add(page, "Handout", "A damp letter");
  await expect(found(page)).toContainText("1 scene, 1 monster, 1 item, 1 table, 1 handout");
  await isSound(page);
  await expect(page.locator(".forecast")).toContainText(/\d%/);
  await inspect(page, "write");

  await page.locator(".cm-line", { hasText: /^Foes: .*Mill pike$/ }).click();
  await page.keyboard.press("End");
  for (let letter = 0; letter < 4; letter++) await page.keyboard.press("Backspace");
  await page.keyboard.insertText("pkie");
  await page.keyboard.press("Control+End");
  await expect(page.locator(".problem.is-error")).toContainText(/Mill pkie.*Mill pike/s);
  await expect(page.locator(".problem.is-error")).not.toContainText(/\.md|yaml|--|playaids/i);
  await expect(page.locator(".forecast")).not.toContainText("%");
  await press(page, /^Go to line \d+$/);
  await inspect(page, "write-mistake");
  await press(page, "Tonight");
  await press(page, "Show me where");
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText("Foes: 2 Mill pikes");
  await isSound(page);

  // Undo outlasts the rebuild, and a look at another file.
  await press(page, "Files");
  await press(page, "playaids.yaml");
  await inspect(page, "write-files");
  await press(page, "Undo");
  await expect(editor(page)).toContainText("Mill pkie");
  await press(page, "Redo");
  await expect(editor(page)).toContainText("2 Mill pikes");

  const folder = folderOf(await saved(page));
  await press(page, "Tonight");
  await expect(page.getByLabel("Adventure").locator(":checked")).toHaveText("The Mill Race");
  const kit = await downloaded(page);
  expect(kit.equals(commandsPdf("peasants-kit", "", folder))).toBe(true);
  await page.getByLabel("Adventure").selectOption("scarecrow-gives-notice");
  expect((await downloaded(page)).equals(kit)).toBe(false);
});

test("dropped and pasted notes open as adventures, and each is kept", async ({ page, host }) => {
  const notes = "The ferry is late.\r\n\r\n## The landing\r\nA lamp burns.\r\n";
  const vault = folderOf({
    "Nights/The Well.md": "# The Well\n\n## The rim\n![[map.svg]]\n\n## The bottom\nWet.\n",
    "Shopping.md": "Milk\n",
    "attachments/map.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>',
    ".obsidian/app.json": "{}",
  });
  await begin(page, host.url);
  await expect(button(page, "Open a file")).toBeVisible();
  await drop(page, join(folderOf({ "ferry.md": notes }), "ferry.md"));
  await expect(found(page)).toContainText("1 scene");
  await isSound(page);
  await expect(page.locator(".forecast")).toHaveCount(0);
  const pdf = await downloaded(page);
  expect(pdf.equals(commandsPdf("adventure", "", folderOf(await saved(page))))).toBe(true);

  await drop(page, vault);
  await press(page, "Nights/The Well");
  await expect(found(page)).toContainText("2 scenes");
  await isSound(page);
  await page.getByLabel("Game").selectOption("peasants");
  await expect(editor(page)).toContainText("game: peasants");
  await expect(page.locator(".forecast")).toBeVisible();
  await isSound(page);

  await press(page, "Start or open…");
  await page.getByLabel("Or paste them").fill("# Pasted\n\n## Handout: A note\nRun.\n");
  await press(page, "Open these notes as an adventure");
  await expect(found(page)).toContainText("1 handout");
  const files = await saved(page);
  expect(strFromU8(files["adventures/ferry/ferry.md"] ?? Buffer.of())).toBe(notes);
  expect(Object.keys(files)).toContain("adventures/The Well/Shopping.md");

  await press(page, "Tonight");
  await page.getByLabel("Adventure").selectOption({ label: "Ferry" });
  await inspect(page, "write-no-game-tonight");
  await press(page, "Copy tonight’s link");
  await page.goto(await page.getByLabel("Tonight’s link").inputValue());
  await expect(page.getByText("This night came from a link.")).toBeVisible();
  expect((await downloaded(page)).equals(pdf)).toBe(true);
});

test("a click or a key on the map pins a scene", async ({ page, host }) => {
  await begin(page, host.url, /^Peasants/);
  await add(page, "Scene", "The weir");
  await press(page, "Pin scenes on a map");
  await choose(page, "Choose a picture", MAP);
  const map = button(page, "Pin The weir on the map");
  await expect(map.locator("img")).toHaveJSProperty("complete", true);
  const { width = 0, height = 0 } = (await map.boundingBox()) ?? {};
  await map.click({ position: { x: width / 4, y: height / 2 } });
  await expect(editor(page)).toContainText("At: 25, 50");
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("ArrowUp");
  await expect(editor(page)).toContainText("At: 35, 48");
  await isSound(page);
  await inspect(page, "write-pins");
  await press(page, "Take this pin off");
  await expect(editor(page)).not.toContainText("At:");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a pigeons' map is painted, and a copy of ours opens", async ({ page, host }) => {
    await begin(page, host.url, /^Pigeons/);
    await add(page, "Monster", "Wet dog");
    await add(page, "Scene", "The alley");
    await press(page, "Paint a map");
    const square = (x: number, y: number) => button(page, new RegExp(`^Column ${x}, row ${y}:`));
    await square(3, 1).tap();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await press(page, "Wet dog");
    await square(5, 1).tap();
    await expect(editor(page)).toContainText("PP##w");
    await expect(editor(page)).toContainText("w = Wet dog");
    await isSound(page);
    await inspect(page, "write-paint");
    await press(page, "Close");

    await press(page, "Start or open…");
    await press(page, /^The Big Schmear/);
    await expect(editor(page)).toContainText("# The Big Schmear");
    await isSound(page);
    await press(page, "Paint a map");
    await inspect(page, "write-paint-ours");
  });
});
