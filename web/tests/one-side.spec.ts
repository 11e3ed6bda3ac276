import { expect } from "@playwright/test";
import { built, commandsPdf, downloaded, inspect, test } from "./support";

test("a printer with one side gets the fronts first", async ({ page, host }) => {
  await page.goto(`${host.url}#aid=peasants-deck&count=12&seed=7&paper=a4&duplex=long-edge`);
  await built(page);
  await page.getByText("Printing choices").click();
  await page.getByLabel("Printing the backs").selectOption("reverse");
  await expect(page.getByText("Print pages 1–2, put the stack in again the same")).toBeVisible();
  const flags = "--count 12 --seed 7 --paper a4 --duplex long-edge --back-order reverse";
  expect((await downloaded(page)).equals(commandsPdf("peasants-deck", flags))).toBe(true);
  await page.getByLabel("Printing the backs").scrollIntoViewIfNeeded();
  await inspect(page, "one-side");
});
