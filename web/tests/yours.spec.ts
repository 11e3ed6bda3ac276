import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import {
  built,
  commandsPdf,
  downloaded,
  folderOf,
  inspect,
  newFolder,
  openZip,
  playaids,
  ROOT,
  test,
} from "./support";

const NAMES = "Zebedee\nYolanda\n# from the parish roll\nXerxes\n";
const TRADES = "Trade,Weight\neel wife,3\nmole catcher,1\nghost,0\n";

const PEASANTS = `
title: "Sunday: <b>at</b> the mill"
seed: 1387
paper: a4
house_rules:
  peasants:
    luck: {cap: 12, rewards_stack: true}
    rolls: {elder_dice: [4, 6, 8, 12]}
peasants:
  adventure: scarecrow-gives-notice
  tables:
    names: {add: names.txt}
    occupations: trades.csv
`;
const WAT = `{name: Wat, handy: 4, tricky: 2, lucky: 8, gear: {name: flail, kind: big},
      armor: {body: light, helmet: true}, carrying: [a goose], leader: true, notes: Owes the miller}`;
const PIGEONS = `
title: "Sunday: <b>at</b> the mill"
seed: 1387
paper: a4
house_rules: {pigeons: {tiles: {letters: {Q: {count: 3}}}, multipliers: {diagonal: 0.75}}}
pigeons:
  adventure: the-big-schmear
  characters: [{name: Gregory Peck, grit: 3, hustle: 4, street_smarts: 5}]
`;

const BARROW = {
  "game.yaml": `
name: barrow
rules: {saves: {bonus: 1, by_night: no}}
character: {name: {table: names}, wits: 3d6 + saves.bonus, pet: {table: pets}, hat: {table: hats}}
tables: {names: tables/names.txt, pets: [newt, crow], hats: [cap, hood]}
`,
  "tables/names.txt": "Ash\nBirch\n",
  "old.csv": "Indoors,Outdoors\ncat,goat\nmouse,hare\n",
  "party.csv": "name,wits\nElm,12\n",
};
const PETS = "Indoors,Outdoors\nmoth,badger\nflea,stoat\n";
const barrow = (tables: string) => `
games: [.]
seed: 7
paper: a4
barrow:
  count: 2
  characters: party.csv
  tables: {hats: [helm, wimple], ${tables}}
`;

/** Opens the part with this title, and returns it. */
async function unfolded(page: Page, title: string) {
  const summary = page.locator("summary", { hasText: new RegExp(`^${title}`) });
  await summary.click();
  return page.locator("details", { has: summary });
}

async function fill(part: ReturnType<Page["locator"]>, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await part.getByLabel(label, { exact: true }).fill(value);
}

test("the forms print what a hand-written folder does", async ({ page, host }) => {
  test.slow();
  await page.goto(host.url);
  await page.getByRole("button", { name: "Make it yours" }).click();
  await page.getByLabel("Title").fill("Sunday: <b>at</b> the mill");

  const luck = await unfolded(page, "Luck");
  const cap = luck.getByLabel("Cap", { exact: true });
  await expect(luck).toContainText("It never rises above 10.");
  await expect(cap).toHaveAccessibleDescription("Published: 10. Allowed: from 1 to 30.");
  await expect(luck.getByLabel("Floor")).toHaveAccessibleDescription(/^Our ruling: 0/);
  await cap.fill("");
  await cap.pressSequentially("99");
  await expect(cap).toHaveAccessibleDescription(/Luck: cap cannot be "99"/);
  await expect(cap).toBeFocused();
  await inspect(page, "yours-failing");
  await fill(luck, { Cap: "12", Reward: "2" });
  await luck.getByRole("radio", { name: "earns both rewards" }).check();
  await expect(luck.locator("summary")).toContainText("3 changed");
  await luck.getByRole("button", { name: "Reset Reward", exact: true }).click();
  await expect(luck.getByLabel("Reward", { exact: true })).toHaveValue("1");
  await fill(await unfolded(page, "Rolls"), { "Elder dice": "4, 6, 8, 12" });
  const stats = await unfolded(page, "Stats");
  await fill(stats, { Lowest: "7" });
  await expect(stats).toContainText("Stats: lowest (7) is above Stats: highest (6)");
  await stats.getByRole("button", { name: "Reset Lowest" }).click();

  const names = await unfolded(page, "Names");
  await expect(names.getByLabel("Your names")).toBeHidden();
  await names.getByRole("radio", { name: "Mix mine in" }).check();
  await names.getByLabel("Your names").fill(NAMES);
  await expect(names.getByRole("status")).toContainText(/Read 3 entries.*Zebedee/);
  const trades = await unfolded(page, "Occupations");
  const broken = { name: "jobs.xlsx", mimeType: "text/plain", buffer: Buffer.from("no sheet") };
  await trades.locator("input[type=file]").setInputFiles(broken);
  await trades.getByRole("radio", { name: "Mix mine in" }).check();
  await expect(trades.locator(".problem.is-error")).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "My trades.CSV"));
    return dropped;
  }, TRADES);
  await trades.dispatchEvent("drop", { dataTransfer });
  await trades.getByRole("radio", { name: "Deal only mine" }).check();
  await expect(trades.getByRole("status")).toContainText(
    /Read 2 entries from column “Trade”\. Weights.*Skipped line 4 \(weight 0\)/,
  );
  const gear = await unfolded(page, "Gear");
  await gear.getByRole("radio", { name: "Mix mine in" }).check();
  await gear.getByLabel("Your gear").fill("ladle\nturnip");
  await expect(gear.locator(".problem.is-warning")).toContainText("gives no kind");
  await trades.getByRole("radio", { name: "Deal only mine" }).focus();
  await inspect(page, "yours-tables");
  await gear.getByRole("button", { name: "Remove yours" }).click();

  const files = { "playaids.yaml": PEASANTS, "names.txt": NAMES, "trades.csv": TRADES };
  const rolled = playaids(["roll", "--cards", "3", "--format", "json"], folderOf(files));
  const [third] = JSON.parse(rolled) as [{ name: string }];
  await page.getByLabel("From a card").fill("3");
  await page.getByRole("button", { name: "Add from this card" }).click();
  await fill(page.getByRole("group", { name: third.name }), { Luck: "9" });
  await page.getByRole("button", { name: "Add a survivor by hand" }).click();
  await page.getByRole("button", { name: "Remove Survivor 2" }).click();
  await page.getByRole("button", { name: "Add a survivor by hand" }).click();
  await page.keyboard.type("Wat");
  const wat = page.getByRole("group", { name: "Wat", exact: true });
  await fill(wat, { Handy: "40", Tricky: "2", Luck: "8", "Gear: name": "flail" });
  await expect(wat.getByLabel("Handy")).toHaveAccessibleDescription(/Handy cannot be "40"/);
  await expect(page.locator(".controls")).not.toContainText(/characters\.|house_rules/);
  await fill(wat, { Handy: "4", Carrying: "a goose\n", Notes: "Owes the miller" });
  await wat.getByLabel("Gear: kind").selectOption("Big");
  await wat.getByLabel("Armor: body").selectOption("Light");
  await wat.getByLabel("Armor: helmet").check();
  await wat.getByLabel("Leader").check();
  await built(page);
  await wat.getByLabel("Handy").focus();
  await inspect(page, "yours-survivor");
  const party = `  characters:\n    - ${JSON.stringify({ ...third, lucky: 9 })}\n    - ${WAT}\n`;
  const folder = folderOf({ ...files, "playaids.yaml": PEASANTS + party });
  expect((await downloaded(page)).equals(commandsPdf("peasants-kit", "", folder))).toBe(true);

  await page.getByRole("button", { name: "Tonight" }).click();
  await page.getByRole("radio", { name: "Pigeons" }).check();
  await page.getByRole("button", { name: "Make it yours" }).click();
  await fill(await unfolded(page, "Multipliers"), { Diagonal: "3/4" });
  await page.getByRole("button", { name: "Add a survivor by hand" }).click();
  await page.keyboard.type("Gregory Peck");
  const pigeon = page.getByRole("group", { name: "Gregory Peck" });
  await fill(pigeon, { Grit: "3", Hustle: "4", "Street smarts": "5" });
  const tiles = await unfolded(page, "Tiles");
  await fill(tiles, { "Q: count": "3", "E: value": "lots" });
  await expect(tiles.locator(".problem")).toContainText('cannot be "lots"');
  await inspect(page, "yours-tiles");
  await tiles.getByRole("button", { name: "Reset E’s value to 1" }).click();
  const loft = folderOf({ "playaids.yaml": PIGEONS });
  expect((await downloaded(page)).equals(commandsPdf("pigeons-kit", "", loft))).toBe(true);
});

test("a game in a folder has forms too, which leave the rest whole", async ({ page, host }) => {
  await page.goto(host.url);
  await page.getByRole("button", { name: "Your own files" }).click();
  const before = barrow("pets: {file: old.csv, column: Outdoors}");
  await openZip(page, { ...BARROW, "playaids.yaml": before });
  await expect(page.getByLabel("Preview")).toHaveValue("barrow-kit");
  await page.getByRole("button", { name: "Make it yours" }).click();

  const saves = await unfolded(page, "Saves");
  await fill(saves, { Bonus: "3" });
  await expect(saves.getByRole("radio", { name: "No Published" })).toBeChecked();
  const names = await unfolded(page, "Names");
  await names.getByRole("radio", { name: "Mix mine in" }).check();
  await names.getByLabel("Your names").fill(NAMES);
  const pets = await unfolded(page, "Pets");
  const file = { name: "pets.csv", mimeType: "text/csv", buffer: Buffer.from(PETS) };
  await pets.locator("input[type=file]").setInputFiles(file);
  await pets.getByRole("radio", { name: "Mix mine in" }).check();
  await pets
    .getByRole("button", { name: /badger/ })
    .filter({ hasNotText: /moth|Outdoors/ })
    .click();
  await expect(pets.getByRole("status")).toContainText(/column “Outdoors”, making 4.*badger/);
  await expect(await unfolded(page, "Hats")).toContainText(/only your files can change.*wimple/);
  await expect(page.getByText("Your survivors are in a file")).toBeVisible();
  await inspect(page, "yours-folder");
  const after = barrow("names: {add: more.txt}, pets: {add: {file: pets.csv, column: Outdoors}}");
  const settings = `${after}house_rules: {barrow: {saves: {bonus: 3}}}`;
  const folder = folderOf({
    ...BARROW,
    "playaids.yaml": settings,
    "more.txt": NAMES,
    "pets.csv": PETS,
  });
  expect((await downloaded(page)).equals(commandsPdf("barrow-kit", "", folder))).toBe(true);

  await page.getByRole("button", { name: "Open your files" }).last().click();
  await page.getByRole("textbox", { name: "Text of playaids.yaml" }).press("Control+Home");
  await page.keyboard.type("]");
  await page.getByRole("button", { name: "Make it yours" }).click();
  await expect(page.getByText("cannot change your settings file")).toBeVisible();
  await expect(page.getByLabel("Title")).toHaveCount(0);
  await built(page);
  await inspect(page, "yours-broken");
});

test("a logo prints as the settings' does", async ({ page, host }) => {
  const logo = join(ROOT, "templates/icons/clover.svg");
  const folder = newFolder();
  writeFileSync(join(folder, "logo.svg"), readFileSync(logo));
  writeFileSync(join(folder, "playaids.yaml"), "logo: logo.svg");
  await page.goto(`${host.url}#game=peasants&aid=peasants-elder&seed=7&paper=a4`);
  await page.getByRole("button", { name: "Make it yours" }).click();
  await page.locator("#logo").setInputFiles(logo);
  await expect(page.getByRole("button", { name: "Take it off" })).toBeVisible();
  const commands = commandsPdf("peasants-elder", "--seed 7 --paper a4", folder);
  expect((await downloaded(page)).equals(commands)).toBe(true);
});
