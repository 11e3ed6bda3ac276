import { expect } from "@playwright/test";
import { test } from "./support";

test.use({ isMobile: true, hasTouch: true, viewport: { width: 390, height: 844 } });

test("a phone with no language starts, and is offered a zip but no folder", async ({
  page,
  host,
}) => {
  host.refuses = /engine\//;
  await page.addInitScript(() => Object.defineProperty(navigator, "language", { value: "C" }));
  await page.goto(host.url);
  await expect(page.getByRole("combobox", { name: "Paper" })).toHaveValue("letter");
  await page.getByRole("button", { name: "Your own files" }).click();
  await expect(page.getByRole("button", { name: "Open a zip" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Open a folder" })).toBeHidden();
});
