import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { strFromU8, inflateSync, strToU8, zipSync } from "fflate";
import { built, downloaded, inspect, openZip, playaids, PYTHON, ROOT, test } from "./support";

const json = (command: string) => JSON.parse(playaids(command.split(" ")));

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function roll(page: Page, card: number): Promise<void> {
  await press(page, "Roll the next peasant");
  await expect(page.getByText(`is card ${card}.`)).toBeVisible();
}

async function follow(page: Page, link: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(link);
}

/** Returns what Python writes, for a font or a picture that no file of ours has. */
const made = (code: string) =>
  execFileSync(PYTHON, ["-c", `import sys; out = sys.stdout.buffer; ${code}`]);

async function linkFor(page: Page, button: string): Promise<string> {
  await page.getByRole("button", { name: button }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("the next peasant follows the kit's, and a player sees only their own", async ({
  page,
  host,
}) => {
  const night = "game=peasants&seed=7&skip=18&title=Whodunnit&adventure=scarecrow-gives-notice";
  await page.goto(`${host.url}#${night}`);
  await page.getByRole("button", { name: "At the table" }).click();
  await expect(page.getByText("Your printed cards end at card 16.")).toBeVisible();
  await roll(page, 17);
  await roll(page, 19);
  const [next] = json("roll --cards 19 --seed 7 --format json");
  await expect(page.getByText(`${next.name} is card 19.`)).toBeVisible();
  await inspect(page, "table-peasants");

  const link = await linkFor(page, "Give them to a player");
  const packed = Buffer.from(link.split(".").at(-1) ?? "", "base64url");
  const held = link + strFromU8(inflateSync(packed));
  expect(held).toContain(next.name);
  expect(held).not.toMatch(/scarecrow|Whodunnit/i);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("heading", { name: `You are ${next.name}` })).toBeVisible();
  const cards = page.locator(".page-picture");
  await expect(cards.first()).toContainText(next.occupation);
  await expect(cards.first()).toContainText("Card 19");
  await expect(cards.nth(2)).toContainText("Luck");
  await expect(page.getByRole("button", { name: "Download PDF" })).toBeHidden();
  await inspect(page, "player-peasant");

  await page.goto("about:blank");
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  await inspect(page, "player-failing");
});

test("a player's link holds nothing that was hidden", async ({ page, host }) => {
  const ways = [
    "%% zugzwang %%",
    "<!-- zugzwang -->",
    "||zugzwang||",
    "<i hidden>zugzwang</i>",
    "<details>zugzwang</details>",
    "\n> [!secret] zugzwang",
  ].join(" ");
  const bird = { name: `Ozzy ${ways}`, grit: 1, hustle: 2, street_smarts: 3, one_liner: ways };
  const pigeons = { characters: [bird], stunts: { Q: `Pretzel ${ways}` }, words: "words.txt" };
  const files = {
    "playaids.yaml": strToU8(JSON.stringify({ pigeons })),
    "words.txt": strToU8("cat\n%% zugzwang %%\nrat\n"),
  };
  await page.goto(host.url);
  await page.getByRole("button", { name: "Your own files" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a zip" }).click();
  const buffer = Buffer.from(zipSync(files));
  await (await chooser).setFiles({ name: "night.zip", mimeType: "application/zip", buffer });
  await expect(page.getByRole("list", { name: "Files" })).toContainText("words.txt");
  await page.getByLabel("Preview", { exact: true }).selectOption("pigeons-sheet");
  await page.getByRole("button", { name: "At the table" }).click();

  const link = await linkFor(page, "Ozzy");
  const held = strFromU8(inflateSync(Buffer.from(link.split(".").at(-1) ?? "", "base64url")));
  for (const kept of ["Ozzy", "Pretzel", "rat"]) expect(held).toContain(kept);
  expect(link + held).not.toContain("zugzwang");
});

test("an attack is scored as the command scores it", async ({ page, host }) => {
  await page.goto(`${host.url}#game=pigeons&seed=7&players=8`);
  await page.getByRole("button", { name: "At the table" }).click();
  const tiles = page.getByLabel("Tiles, outward");
  await tiles.fill("cat");
  await expect(page.getByText("CAT is a word.")).toBeVisible();
  await expect(page.getByText("0 damage", { exact: true })).toBeVisible();
  await tiles.fill("qtc");
  await page.getByRole("button", { name: "GRIT: one more" }).dblclick();
  await page.getByRole("button", { name: "Tools covered: one more" }).click();
  await page.getByLabel("The line is diagonal").check();
  const { damage } = json("attack qtc --grit 3 --tools 1 --diagonal --json");
  await expect(page.getByText(`${damage} damage`, { exact: true })).toBeVisible();
  await expect(page.getByRole("table")).toContainText("× 1/2: a diagonal line");
  await inspect(page, "table-pigeons");
  await tiles.fill("");
  await tiles.fill("qzx");
  const untooled = json("attack qzx --grit 3 --diagonal --json");
  await expect(page.getByText(`${untooled.damage} damage`, { exact: true })).toBeVisible();
  await press(page, "Tonight");
  await press(page, "At the table");
  await expect(page.getByRole("status", { name: "GRIT" })).toHaveText("3");
  await tiles.fill("q7");
  await expect(page.getByText('"7" is not a tile')).toBeVisible();
  await inspect(page, "table-failing");

  await expect(page.locator(".player-links button")).toHaveCount(8);
  const last = await linkFor(page, "Player 8");
  const link = await linkFor(page, "Big Sal");
  await follow(page, last);
  await expect(page.locator(".page-picture").first()).toContainText("To make a pigeon");
  await expect(tiles).toBeVisible();
  await inspect(page, "player-blank");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "You are Big Sal" })).toBeVisible();
  await expect(page.locator(".page-picture").last()).toHaveAttribute("data-drawn", "true");
  await inspect(page, "player-pigeon");
});

test("nobody who was printed or rolled is dealt again", async ({ page, host }) => {
  await page.goto(`${host.url}#game=peasants&seed=7&players=4`);
  await built(page);
  await downloaded(page);
  await press(page, "Players: one fewer");
  await press(page, "At the table");
  await roll(page, 17);
  await press(page, "Tonight");
  await press(page, "Players: one more");
  await press(page, "Players: one more");
  await press(page, "Leave out the peasants already rolled at the table: 17");
  await built(page);

  await press(page, "Leave one out");
  const second = page.getByRole("dialog").getByRole("listitem").nth(1);
  await expect(second.getByRole("button")).toBeEnabled();
  // It presses again the moment that the button changes, before any picture can be drawn.
  await second.getByRole("button").evaluate((button: HTMLElement) => {
    const watch = new MutationObserver(() => (watch.disconnect(), button.click()));
    watch.observe(button, { childList: true, characterData: true, subtree: true });
    button.click();
  });
  await expect(second.locator(".page-picture")).toContainText("Card 3");
  await expect(page.getByText("Left out: 17, 2.")).toBeVisible();
  await page.keyboard.press("Escape");

  await page.getByText("Printing choices").click();
  await page.getByLabel("Seed").fill("8");
  await page.getByLabel("Seed").blur();
  await built(page);
  await press(page, "Leave one out");
  await expect(second).toContainText("Leave out card 2");
  await page.keyboard.press("Escape");

  await page.goto(`${host.url}#game=peasants&seed=7&aid=peasants-deck`);
  await built(page);
  await downloaded(page);
  await press(page, "At the table");
  await expect(page.getByText("Your printed cards end at card 27.")).toBeVisible();
  await roll(page, 28);
  await roll(page, 29);
  await page.reload();
  await press(page, "At the table");
  await roll(page, 30);
  const [earlier] = json("roll --cards 28 --seed 7 --format json");
  await press(page, earlier.name);
  await expect(page.locator(".next-card .page-picture")).toContainText("Card 28");
  const link = await linkFor(page, "Give them to a player");
  expect(strFromU8(inflateSync(Buffer.from(link.split(".").at(-1) ?? "", "base64url")))).toContain(
    earlier.name,
  );
  await inspect(page, "table-rolled");

  await page.goto(`${host.url}#game=peasants&seed=7&players=99`);
  await press(page, "At the table");
  await expect(page.locator(".table .problem")).toBeVisible();
  await expect(page.locator(".player-links, .next-card")).toHaveCount(0);
});

test("a survivor's link has their lettering, their picture and all their notes", async ({
  page,
  host,
}) => {
  const anton = JSON.stringify(join(ROOT, "fonts/Anton-Regular.ttf"));
  const font = made(
    `import io; from fontTools.ttLib import TTFont; font = TTFont(${anton}); ` +
      "[each.cmap.update({0x5c71: 'W'}) for each in font['cmap'].tables if each.isUnicode()]; " +
      "font.save(file := io.BytesIO()); out.write(file.getvalue())",
  );
  const picture = made(
    "from PIL import Image; Image.new('RGB', (900, 1080), 'red').save(out, 'PNG')",
  );
  const notes = `${"Owes the miller. ".repeat(60)}And the reeve.`;
  await page.goto(host.url);
  await press(page, "Your own files");
  await openZip(page, {
    "playaids.yaml": "fonts: [own.ttf]\npeasants: {characters: party/all.csv}",
    "party/all.csv": `name,handy,tricky,lucky,picture,notes\nWat 山,3,4,8,wat.png,${notes}\n`,
    "party/wat.png": picture,
    "own.ttf": font,
  });
  await expect(page.getByRole("list", { name: "Files" })).toContainText("own.ttf");
  await press(page, "At the table");
  await follow(page, await linkFor(page, "Wat 山"));
  const pieces = page.locator(".page-picture");
  await expect(pieces.first()).toContainText("山");
  await expect(pieces.filter({ hasText: "And the reeve." })).toHaveCount(1);
  const [red, green] = await pieces
    .first()
    .locator("canvas")
    .evaluate((canvas: HTMLCanvasElement) => [
      ...(canvas.getContext("2d")?.getImageData(canvas.width / 6, canvas.width / 6, 1, 1).data ??
        []),
    ]);
  expect(red - green).toBeGreaterThan(200);
  await inspect(page, "player-survivor");
});

test("a card becomes one survivor, whatever it has or lacks", async ({ page, host }) => {
  await page.goto(`${host.url}#game=peasants&seed=7`);
  await press(page, "Make it yours");
  await press(page, "Add from this card");
  const [first] = json("roll --cards 1 --seed 7 --format json");
  const survivor = page.getByRole("group", { name: first.name });
  await expect(survivor).toBeVisible();
  await press(page, "Add from this card");
  await expect(page.getByText("card 1 is already a survivor")).toBeVisible();
  await press(page, "Clear their gear");
  await expect(survivor.getByLabel("Gear: name")).toHaveValue("");
  await survivor.getByLabel("Gear: name").fill("flail");
  await survivor.getByLabel("Gear: kind").selectOption("Big");
  await survivor.getByLabel("Gear: name").fill("");
  await survivor.getByLabel("Gear: kind").selectOption("None");
  await built(page);
  await expect(survivor.locator(".problem.is-error")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Clear their gear" })).toBeHidden();

  await press(page, "Your own files");
  await openZip(page, {
    "game.yaml": `
name: barrow
character: {name: {table: names}, wits: 3d6, spell: {table: names, if: wits > 18}}
tables: {names: [Odo]}`,
  });
  await expect(page.getByLabel("Preview")).toHaveValue("barrow-kit");
  await press(page, "Make it yours");
  await press(page, "Add from this card");
  await expect(page.getByRole("group", { name: "Odo" })).toBeVisible();
  await press(page, "At the table");
  await press(page, "Roll the next character");
  await expect(page.locator(".next-card .page-picture")).toContainText("Odo");
});
