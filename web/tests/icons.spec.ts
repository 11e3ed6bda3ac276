import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { matches, spellings } from "../src/icons/names";
import { built, downloaded, inspect, PYTHON, ROOT, test } from "./support";

const SET = join(ROOT, "web/node_modules/@iconify-json/game-icons/icons.json");
const FIRST_PAGE = `import sys, pypdfium2
print(ascii(pypdfium2.PdfDocument(sys.stdin.buffer.read())[0].get_textpage().get_text_bounded()))`;
const NAMES = Object.keys(JSON.parse(readFileSync(SET, "utf8")).icons);

test("a search puts whole words first, and rpg-cards' own names are found", () => {
  expect(matches(NAMES, "Owls")[0]).toBe("owl");
  expect(matches(NAMES, "swords crossed")).toEqual(["crossed-swords"]);
  const found = (typed: string) => spellings(typed).find((name) => NAMES.includes(name));
  const typed = ["white-book-3", "mixed-swords", "class-bard", "Imp_Laugh", "rank-3", "no-such"];
  const wanted = ["white-book", "crossed-swords", "lyre", "imp-laugh", "rank-3", undefined];
  expect(typed.map(found)).toEqual(wanted);
});

test("the icons load when opened, work by keyboard, and are then kept", async ({ page, host }) => {
  const fetched = () => host.served.filter((path) => /icons-/i.test(path));
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(host.url);
  await expect(page.getByText("Ready to work offline.")).toBeVisible();
  await press("Make cards");
  await page.getByLabel("Paste your cells", { exact: true }).click();
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("Name\tText\nHoot\tWho?\nMew\tNo."));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByRole("button", { name: "Icon for Hoot" })).toBeVisible();
  expect(fetched()).toEqual([]);

  host.refuses = /icons-.*json/;
  await press("Icon for Hoot");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("status")).toContainText("could not be fetched");
  host.refuses = undefined;
  await press("Try again");
  await expect(dialog.getByRole("status")).toHaveText(/^4,\d{3} icons$/);
  const icons = dialog.getByRole("group", { name: "Icons" }).getByRole("button");
  const drawn = await icons.count();
  expect(drawn).toBeLessThan(300);
  await icons.last().scrollIntoViewIfNeeded();
  await expect.poll(() => icons.count()).toBeGreaterThan(drawn);

  await dialog.getByRole("searchbox").fill("cat");
  await inspect(page, "icon-picker");
  await dialog.getByRole("searchbox").press("ArrowDown");
  await expect(dialog.getByRole("button", { name: "cat", exact: true })).toBeFocused();
  await dialog.getByRole("searchbox").fill("owl");
  for (const key of ["Enter", "ArrowRight", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(dialog).toBeHidden();
  await expect(page.getByRole("button", { name: "Icon for Hoot" }).locator("img")).toBeVisible();
  await built(page);
  const input = await downloaded(page);
  const text = execFileSync(PYTHON, ["-c", FIRST_PAGE], { input, encoding: "utf8" });
  expect(text).toContain("creativecommons.org/licenses/by/3.0");

  host.refuses = /icons-/i;
  await page.reload();
  await press("Icon for Mew");
  await expect(dialog.getByRole("status")).toHaveText(/^4,\d{3} icons$/);
  expect(readFileSync(join(host.folder, "licences.txt"), "utf8")).toContain("Lorc, Delapouite");
});
