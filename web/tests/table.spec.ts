import { expect, type Page } from "@playwright/test";
import { strFromU8, inflateSync, strToU8, zipSync } from "fflate";
import { inspect, playaids, test } from "./support";

const json = (command: string) => JSON.parse(playaids(command.split(" ")));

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
  await page.getByRole("button", { name: "Roll the next peasant" }).dblclick();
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
  await page.goto(`${host.url}#game=pigeons&seed=7`);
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
  await tiles.fill("q7");
  await expect(page.getByText('"7" is not a tile')).toBeVisible();
  await inspect(page, "table-failing");

  const link = await linkFor(page, "Big Sal");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "You are Big Sal" })).toBeVisible();
  await expect(page.locator(".page-picture").last()).toHaveAttribute("data-drawn", "true");
  await inspect(page, "player-pigeon");
});
