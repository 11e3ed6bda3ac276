import { expect } from "@playwright/test";
import { inflateSync, strFromU8 } from "fflate";
import { built, inspect, playaids, ROOT, test } from "./support";

test("a game in a folder has a night, the next character and players' links", async ({
  page,
  host,
}) => {
  test.slow(); // Python starts again for the player.
  const press = (name: string | RegExp) => page.getByRole("button", { name }).click();
  await page.goto(host.url);
  await press("Your own files");
  await press(/^Slow post/);
  await expect(page.getByRole("button", { name: "game.yaml" }).first()).toBeVisible();
  await press("Tonight");
  await expect(page.getByRole("radio", { name: "The Slow Post" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Lean" })).toBeAttached();
  await page.getByText("Printing choices").click();
  await expect(page.getByLabel("What to print")).toHaveValue("slow-post-kit");
  await page.getByLabel("Seed").fill("7");
  await press("Players: one more");
  await built(page);
  await inspect(page, "tonight-own-game");

  await press("At the table");
  await expect(page.getByText("Your printed cards end at card 10.")).toBeVisible();
  await press("Roll the next character");
  const roll = "roll --cards 10,11 --seed 7 --format json --game examples/slow-post";
  const [other, next] = JSON.parse(playaids(roll.split(" "), ROOT));
  await expect(page.getByText(`${next.name} is card 11.`)).toBeVisible();
  await expect(page.locator(".next-card .page-picture")).toContainText(next.satchel);
  await inspect(page, "table-own-game");

  await press("Give them to a player");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const held = strFromU8(inflateSync(Buffer.from(link.split(".").at(-1) ?? "", "base64url")));
  expect(held).toContain(next.name);
  expect(held).not.toContain(other.name);
  expect(held).not.toContain("troubles");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("heading", { name: `You are ${next.name}` })).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Slow Post");
  await expect(page.locator(".page-picture").first()).toContainText("Card 11");
  await expect(page.locator(".rules-cards .page-picture").first()).toContainText("Face a trouble");
  await inspect(page, "player-own-game");
});
