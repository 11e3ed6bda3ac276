import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { strFromU8 } from "fflate";
import { button, isSound, press, saved } from "./actions";
import { built, commandsPdf, downloaded, drop, folderOf, inspect, ROOT, test } from "./support";

test.slow(); // Each builds its pages many times.
// The service worker would fetch everything, and hide what the page asks for.
test.use({ actionTimeout: 60_000, serviceWorkers: "block" });

const CELLS = [
  "Spell\tLevel\tSchool\tRange\tEffect\tCount",
  'Borrowed Sneeze\t0\tMischief\t30 ft\t"One creature sneezes **loudly**.\nA hidden one is found."\t2',
  "Mend Crockery\t1\tHearth\tTouch\tA broken pot is whole again, with whatever was in it.\t1",
  `Antidisestablishmentarianistically\t3\tMischief\tEarshot\t${"You explain, and they wait. ".repeat(60)}\t1`,
].join("\r\n");
const RPG_CARDS = JSON.stringify([
  { count: 2, title: "Pocket Thunder", icon: "lightning-storm", contents: ["text | Shake it."] },
]);

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const found = (page: Page) => page.getByRole("region", { name: "Cells" }).getByRole("status");

async function paste(page: Page, text: string) {
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

test("pasted cells become cards, and the night's zip builds the same ones", async ({
  page,
  host,
}) => {
  const fetched = (kind: RegExp) => host.served.filter((path) => kind.test(path));
  await page.goto(host.url);
  await built(page);
  expect(fetched(/on-demand|designs\/|assets\/Cards/)).toEqual([]);
  await press(page, "Make cards");
  await field(page, "Paste your cells").click();
  await inspect(page, "cards-begin");
  await paste(page, CELLS);
  await expect(found(page)).toHaveText("4 cards from 3 rows, and more for long text");
  await isSound(page);
  expect(fetched(/on-demand\.zip|icons.*\.json/)).toEqual([]);
  expect(fetched(/hyph_/)).toHaveLength(1);

  await expect(field(page, "Part of Spell")).toHaveValue("title");
  await field(page, "Part of School").selectOption("Colour");
  await field(page, "Part of Range").selectOption("Leave out");
  await page.getByRole("radio", { name: "Almanac" }).check();
  await field(page, "Colour").check();
  await field(page, "Backs").selectOption("long-edge");
  await field(page, "Long text").selectOption("back");
  await press(page, "Icon for Mend Crockery");
  await page.getByRole("dialog").getByRole("searchbox").fill("broken pottery");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /broken.pottery/i })
    .click();
  await expect(button(page, "Icon for Mend Crockery").locator("img")).toBeVisible();
  // The icon follows its card's title, and a part follows its column's heading.
  await field(page, "Spell, row 2").fill('Mend "Any" Pot');
  await field(page, "Heading of column 3").fill("Art of magic");
  await expect(button(page, 'Icon for Mend "Any" Pot').locator("img")).toBeVisible();
  await isSound(page);
  await expect(field(page, "Part of Art of magic")).toHaveValue("color");
  await inspect(page, "cards-desk");

  const [pdf, files] = [await downloaded(page), await saved(page)];
  expect(Object.keys(files).sort()).toEqual([
    "decks/my-cards/icons/broken-pottery.svg",
    "decks/my-cards/my-cards.tsv",
    "playaids.yaml",
  ]);
  expect(strFromU8(files["playaids.yaml"])).toMatch(/hide: Range[^]*playaids build my-cards/);
  expect(pdf.equals(commandsPdf("my-cards", "", folderOf(files)))).toBe(true);

  // A second paste is a second deck, and undo takes back only that.
  await page.getByRole("heading", { name: "Make cards" }).click();
  await paste(page, "Rope\nLantern\n");
  await expect(found(page)).toHaveText("2 cards from 2 rows");
  await press(page, "Add a row");
  await page.keyboard.insertText("Pole, 10 ft");
  await expect(found(page)).toHaveText("3 cards from 3 rows");
  await press(page, "Delete this deck");
  await expect(found(page)).toHaveText("4 cards from 3 rows, and more for long text");
  expect(await saved(page)).toEqual(files);
  await press(page, /^Undo/);
  await expect(field(page, "column 1, row 3")).toHaveValue("Pole, 10 ft");
});

test("dropped files find their icons and pictures, and speak the page's words", async ({
  page,
  host,
}) => {
  const loot = "Our loot\n\nName,Picture,Text\nAxe,axe.svg,Chops.\nSack,,Holds.\n";
  const axe = readFileSync(join(ROOT, "templates/icons/axe.svg"));
  const folder = folderOf({ "Items.json": RPG_CARDS, "loot.csv": loot, "axe.svg": axe });
  await page.goto(host.url);
  await press(page, "Make cards");
  await expect(field(page, "Paste your cells")).toBeVisible();
  await drop(page, join(folder, "Items.json"));
  await expect(button(page, "Icon for Pocket Thunder").locator("img")).toBeVisible();
  await isSound(page);
  await expect(field(page, "The cells as text")).toContainText("lightning-storm");

  await drop(page, join(folder, "loot.csv"));
  await expect(page.locator(".problem p")).toHaveText([
    '"axe.svg" is missing.',
    "Add it, or check its name.",
  ]);
  await expect(page.locator(".pages li")).toHaveCount(0);
  await inspect(page, "cards-problem");
  await drop(page, join(folder, "axe.svg"));
  await expect(page.locator(".problem")).toHaveCount(0);

  // The cells are not all that this file holds, so a correction goes in a copy.
  await field(page, "Text, row 2").fill("Holds a pig,\nor two.");
  await isSound(page);
  await expect(field(page, "Name of the deck")).toHaveValue("Our loot");
  const files = await saved(page);
  expect(Object.keys(files)).toContain("decks/items/icons/lightning-storm.svg");
  expect(strFromU8(files["decks/loot/loot.csv"])).toBe(loot);
  expect(strFromU8(files["decks/loot/loot-corrected.csv"])).toBe(
    'Name,Picture,Text\nAxe,axe.svg,Chops.\nSack,,"Holds a pig,\nor two."\n',
  );
  await page.getByRole("radio", { name: "As text" }).check();
  await field(page, "The cells as text").press("ControlOrMeta+End");
  await page.keyboard.insertText("Rope,,Ties.");
  await expect(found(page)).toHaveText("3 cards from 3 rows");
});
