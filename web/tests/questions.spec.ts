import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, expect, type Locator, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { built, commandsPdf, downloaded, folderOf, inspect, openZip, test } from "./support";

const PETS = "Indoors,Outdoors\nmoth,badger\nflea,stoat\n";
const GEAR = "name,kind,weight\nanvil,big,50\nfeather,plain,1\nknife,small,2\n";
/** "młynarz, cieśla, żebrak" on lines of their own, as Polish Windows saves them. */
const POLISH = Buffer.from("m\xb3ynarz\ncie\x9cla\n\xbfebrak\n", "latin1");
const DECK = "#game=peasants&aid=peasants-deck&seed=7&paper=a4";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const questions = (part: Page | Locator) => part.locator(".problem.is-question");
const answers = (part: Page | Locator) => questions(part).locator(".answers").getByRole("button");
const answer = (part: Page | Locator, hasText: string, hasNotText: string) =>
  answers(part).filter({ hasText, hasNotText }).first();

async function saved(page: Page): Promise<Record<string, string>> {
  const files = Object.entries(unzipSync(await downloaded(page, "Save as a zip")));
  return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

async function expectDeck(page: Page, tables: string, files: Parameters<typeof folderOf>[0]) {
  await expect(questions(page)).toHaveCount(0);
  const folder = folderOf({ ...files, "playaids.yaml": `peasants: {tables: {${tables}}}` });
  const commands = commandsPdf("peasants-deck", "--seed 7 --paper a4", folder);
  expect((await downloaded(page)).equals(commands)).toBe(true);
}

async function list(page: Page, name: string): Promise<Locator> {
  await press(page, "Make it yours");
  const table = page.getByRole("group", { name, exact: true });
  await table.locator("summary").click();
  await table.getByRole("radio", { name: "Mix mine in" }).check();
  return table;
}

const upload = (table: Locator, name: string, content: string | Buffer) =>
  table
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

test("an answer says what it deals, and belongs to its list alone", async ({ page, host }) => {
  await page.goto(host.url + DECK);
  const gear = await list(page, "Gear");
  await upload(gear, "gear.csv", GEAR);
  await expect(answers(gear).filter({ hasText: "anvil ×50" })).toHaveCount(1);
  await answer(gear, "anvil", "×50").focus();
  await inspect(page, "question-yours");
  await answer(gear, "anvil", "×50").click();
  await expectDeck(page, "gear: {add: {file: gear.csv, weights: no}}", { "gear.csv": GEAR });

  await upload(gear, "gear.csv", GEAR.replace("anvil", "plough"));
  await expect(answers(gear).filter({ hasText: "plough ×50" })).toHaveCount(1);
  await gear.getByRole("button", { name: "Remove yours" }).click();
  await expect(questions(page)).toHaveCount(0);
});

test("a list's encoding is a question", async ({ page, host }) => {
  await page.goto(host.url + DECK);
  const trades = await list(page, "Occupations");
  await upload(trades, "trades.txt", POLISH);
  await expect(answers(trades).filter({ hasText: "m³ynarz" })).toHaveCount(1);
  await answer(trades, "młynarz", "m³ynarz").click();
  await expectDeck(page, "occupations: {add: [młynarz, cieśla, żebrak]}", {});
});

test("any other file in doubt is converted as the GM says", async ({ page, host }) => {
  await page.goto(host.url);
  await press(page, "Your own files");
  const adventure = "game: pigeons\ntitle: Crumbs\nintro: intro.md\n";
  await openZip(page, { "adventure.yaml": adventure, "intro.md": POLISH });
  await press(page, "Go to intro.md, line 1");
  await press(page, "Convert it, to edit");
  await expect(page.getByRole("button", { name: "m³ynarz", exact: true })).toBeVisible();
  await inspect(page, "question-convert");
  await press(page, "młynarz");
  await expect(page.getByLabel("Preview")).toHaveValue("pigeons-adventure");
  expect((await saved(page))["intro.md"]).toBe("młynarz\ncieśla\nżebrak\n");
});

test("a game's own tables are answered from Tonight, each at its key", async ({ page, host }) => {
  const game = `name: barrow
character: {pet: {table: pets}, foe: {table: foes, apart: yes}}
tables:
  pets: lists/beasts.csv # shared
  foes: { File: ./lists/beasts.csv, Column: Nowhere }
`;
  await page.goto(host.url);
  await press(page, "Your own files");
  await openZip(page, { "game.yaml": game, "lists/beasts.csv": PETS });
  await expect(questions(page)).toHaveCount(2);
  await press(page, "Tonight");
  await expect(page.getByText("Undo the last change")).toHaveCount(0);
  await inspect(page, "question-tonight");
  const about = (table: string) => questions(page).filter({ hasText: `about “${table}”` });
  await about("foes").getByRole("button", { name: "badger" }).first().click();
  await expect(questions(page)).toHaveCount(1);
  await about("pets").getByRole("button", { name: "moth" }).first().click();
  await expect(page.getByText("last pages that worked")).toHaveCount(0);
  await press(page, "Your own files");
  await expect(page.getByLabel("Preview")).toHaveValue("barrow-kit");
  const after = (await saved(page))["game.yaml"];
  expect(after).toContain("pets: { file: lists/beasts.csv, column: 1, header: yes } # shared");
  expect(after).toContain("foes: { File: ./lists/beasts.csv, Column: 2, header: yes }");
});

test("an adventure's table is answered in Files, even from UTF-16", async ({ page, host }) => {
  const adventure = "\ufeffgame: pigeons\ntitle: Crumbs\ntables: {In the bins: pets.csv}\n";
  await page.goto(host.url);
  await press(page, "Your own files");
  await openZip(page, { "adventure.yaml": Buffer.from(adventure, "utf16le"), "pets.csv": PETS });
  await expect(questions(page)).toHaveCount(1);
  await press(page, "Check everything");
  await expect(page.getByText("The check found")).toBeVisible();
  await answer(page, "badger", "moth").click();
  await expect(page.getByLabel("Preview")).toHaveValue("pigeons-adventure");
  await expect(questions(page)).toHaveCount(0);
  expect((await saved(page))["adventure.yaml"]).toContain("file: pets.csv, column: 2, header: yes");
});

test("questions about a game's fields have buttons too", async ({ page, host }) => {
  const game = `name: barrow
character:
  purse: { table: purses, label: Coin } # rolled
  pet: { table: pets }
  foe: { table: foes }
tables:
  purses: ["{d6} pennies", "{d4} groats"]
  pets: { file: beasts.csv, column: Indoors }
  foes: { file: beasts.csv, column: Outdoors }
`;
  await page.goto(host.url);
  await press(page, "Your own files");
  await openZip(page, { "game.yaml": game, "beasts.csv": PETS });
  await press(page, "Print what {d6} gives on each card");
  await press(page, "Give each pet the foe of its own row");
  await expect(page.getByLabel("Preview")).toHaveValue("barrow-kit");
  await expect(questions(page)).toHaveCount(0);
  const after = (await saved(page))["game.yaml"];
  expect(after).toContain("purse: { table: purses, fill: yes, label: Coin } # rolled");
  expect(after).toContain('foe: { text: "{pet.outdoors}" }');
});

/** Gives the browser the storage that release 1.2.0's page left after GEAR was uploaded to it. */
async function restoreNight(context: BrowserContext, url: string): Promise<void> {
  const stored = readFileSync(join(import.meta.dirname, "night-1.2.0.json"), "utf8");
  const origins = [{ ...JSON.parse(stored), origin: new URL(url).origin }];
  await context.setStorageState({ cookies: [], origins });
}

test("a guess that 1.2.0 stored opens as a question", async ({ page, context, host }) => {
  await restoreNight(context, host.url);
  await page.goto(host.url);
  await expect(questions(page)).toHaveCount(1);
  await press(page, "Your own files");
  const files = await saved(page);
  expect(files["tables/gear.csv"]).toBe(GEAR);
  expect(files["playaids.yaml"]).toMatch(/seed: 7.*add: tables\/gear.csv/s);
  await press(page, "Tonight");
  await answers(page).filter({ hasText: "anvil ×50" }).click();
  await built(page);
  await expectDeck(page, "gear: {add: {file: gear.csv, weights: weight}}", { "gear.csv": GEAR });
});
