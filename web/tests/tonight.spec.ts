import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { built, commandsPdf, downloaded, inspect, newFolder, playaids, test } from "./support";

const NIGHT = "--seed 1387 --adventure scarecrow-gives-notice";

test("the opening kit shows before Python has loaded", async ({ page, host }) => {
  host.refuses = /engine\//;
  await page.goto(host.url);
  await expect(page.locator(".pages img").first()).toHaveJSProperty("complete", true);
  await expect(page.getByText(/^\d+ sheets of paper$/)).toBeVisible();
  await expect(page.getByText(/Expect about \d+ deaths/)).toBeVisible();
  await expect(page.getByText("Your work is kept.")).toBeVisible();
  await inspect(page, "tonight-failing");
  const commands = commandsPdf("peasants-kit", `${NIGHT} --paper a4`);
  expect((await downloaded(page)).equals(commands)).toBe(true);
  host.refuses = /opening\//;
  await page.getByRole("button", { name: "Try again" }).click();
  expect((await downloaded(page)).equals(commandsPdf("peasants-kit", `${NIGHT} --paper a4`))).toBe(
    true,
  );
});

test("each choice reaches the download, which is the command's", async ({ page, host }) => {
  const expectTheCommands = async (aid: string, flags: string) =>
    expect((await downloaded(page)).equals(commandsPdf(aid, flags)), flags).toBe(true);
  await page.goto(host.url);
  await built(page);
  await inspect(page, "tonight");

  await page.getByRole("button", { name: "Players: one more" }).click();
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByLabel("Paper").selectOption("Letter");
  await page.getByRole("button", { name: "Leave one out" }).click();
  await page.getByRole("button", { name: "Leave out card 2", exact: true }).click();
  await expect(page.getByRole("button", { name: "Leave out card 2", exact: true })).toBeHidden();
  await inspect(page, "leave-out");
  await page.keyboard.press("Escape");
  const party = `${NIGHT} --players 5 --difficulty hard`;
  await expectTheCommands("peasants-kit", `${party} --paper letter --skip 2`);
  const { holds } = JSON.parse(playaids(`forecast --json ${party}`.split(" ")));
  await expect(page.getByText(`with a mob of ${holds.hard.mob}.`)).toBeVisible();

  await page.getByRole("button", { name: "Zoom in on page 1", exact: true }).press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("dialog", { name: /^Page 2 of/ })).toContainText("Elder");
  await inspect(page, "zoom");
  await page.keyboard.press("Escape");

  await page.getByRole("radio", { name: "Lean" }).check();
  await expectTheCommands("peasants-kit", `${party} --paper letter --skip 2 --kit lean`);
  await page.getByRole("radio", { name: "Full" }).check();
  await page.getByText("Printing choices").click();
  await page.getByLabel("What to print").selectOption("The adventure");
  await page.getByLabel("As a booklet").check();
  const folder = newFolder();
  playaids(`build peasants-adventure ${party} --paper letter --booklet`.split(" "), folder);
  const booklet = readFileSync(join(folder, "output/peasants-adventure-booklet.pdf"));
  expect((await downloaded(page)).equals(booklet)).toBe(true);
  await expect(page.getByText(/staple the fold/)).toBeVisible();
  await page.getByLabel("As a booklet").uncheck();
  await page.getByLabel("What to print").selectOption("The whole kit");

  await page.getByRole("button", { name: "Deal new peasants" }).click();
  const seed = await page.getByLabel("Seed").inputValue();
  expect(seed).toMatch(/^\d{6}$/);
  await page.getByLabel("What to print").selectOption("Peasant cards");
  await page.getByLabel("Sides").selectOption("long-edge");
  await page.getByLabel("Card size").selectOption("tarot");
  await page.getByLabel("Colour").check();
  const printing = `--seed ${seed} --paper letter --duplex long-edge --card-size tarot --color`;
  await expectTheCommands("peasants-deck", `${printing} --players 5 --difficulty hard`);

  await page.getByLabel("Seed").fill("7".repeat(500));
  await expect(page.locator(".is-error").first()).toBeVisible();
  await expect(page.getByRole("button", { name: "Download PDF" })).toBeDisabled();
  await expect(page.locator(".pages canvas").first()).toBeVisible();
  await inspect(page, "tonight-mistake");
  await page.getByRole("button", { name: "Undo the last change" }).click();

  await page.getByRole("radio", { name: "Pigeons of New York" }).check();
  await expectTheCommands("pigeons-kit", `${printing} --players 5 --adventure the-big-schmear`);
  await expect(page.getByText("The hardest scene is")).toBeVisible();
  await inspect(page, "tonight-pigeons");
  await page.getByLabel("Adventure", { exact: true }).selectOption("");
  await built(page);
  await expect(page.getByText("Choose an adventure to see")).toBeVisible();
});

test("the next night has new cards, and the table rolls on from them", async ({ page, host }) => {
  await page.goto(`${host.url}#game=peasants&seed=1387&paper=a4&kit=returning&night=3`);
  await built(page);
  await expect(page.getByRole("group", { name: "Night", exact: true })).toContainText("3");
  await page.getByRole("button", { name: "Night: one more" }).click();
  const commands = commandsPdf("peasants-kit", "--seed 1387 --paper a4 --kit returning --night 4");
  expect((await downloaded(page)).equals(commands)).toBe(true);
  await inspect(page, "next-night");
  await page.getByRole("button", { name: "At the table" }).click();
  await page.getByRole("button", { name: "Roll the next peasant" }).click();
  await expect(page.getByText("is card 5417.")).toBeVisible();
});
