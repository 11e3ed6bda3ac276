/** Where each kind of mistake stands. tests/web/test_form_messages.py reads the words of them all. */
import { expect, type Locator } from "@playwright/test";
import { built, inspect, test } from "./support";

const JARGON = /--\w|`|yaml|\bkeys?\b|<\w+>|[a-z]_[a-z]|[a-z]\/[a-z]|[a-z]{2}\.[a-z]{2}|peasants-/;

test("a mistake is in view beside its control, and its button mends it", async ({ page, host }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(
    `${host.url}#game=peasants&aid=peasants-deck&count=1&seed=7&paper=a4&card-size=mini`,
  );
  const mistake = page.locator(".problem.is-error");
  const mend = async (control: Locator, button: string | RegExp, picture?: string) => {
    await built(page);
    await expect(mistake).toHaveCount(1);
    await expect(mistake).toBeInViewport({ ratio: 0.99 });
    await expect(control).toBeInViewport();
    expect(await mistake.innerText()).not.toMatch(JARGON);
    if (picture) await inspect(page, picture);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.getByRole("button", { name: button }).click();
    await built(page);
    await expect(mistake).toHaveCount(0);
  };
  const typed = async (control: Locator, text: string) => {
    await control.fill(text);
    return control;
  };
  const unfold = (name: string) => page.locator("summary", { hasText: name }).first().click();

  await mend(page.getByLabel("Card size"), "Print bridge cards", "mistake-card-size");
  await mend(await typed(page.getByLabel("Seed"), "long ".repeat(20)), /^Deal from the seed/);

  await page.getByRole("button", { name: "Make it yours" }).click();
  await mend(await typed(page.getByLabel("Title"), "%%Harvest"), "Print without a title");
  const logo = { name: "logo.png", mimeType: "image/png", buffer: Buffer.from("no picture") };
  await unfold("Luck");
  const cap = page.getByLabel("Cap", { exact: true });
  await mend(await typed(cap, "lots"), "Go back to the usual rule", "mistake-rule");

  const names = page.getByRole("group", { name: "Names", exact: true });
  await names.locator("summary").click();
  await names.getByRole("radio", { name: "Deal only mine" }).check();
  await names.getByLabel("Your names").fill("Ann\nBob");
  await expect(names.getByRole("status")).toContainText(/Only these are dealt.*Ann/);
  await mend(await typed(names.getByLabel("Your names"), "字"), /^Deal from the/, "mistake-list");

  await page.getByRole("button", { name: "Add a survivor by hand" }).click();
  await mend(page.getByRole("button", { name: "Remove Survivor 1" }), "Remove Survivor 1");

  await page.getByRole("button", { name: "Tonight" }).click();
  await unfold("Printing choices");
  await page.getByLabel("What to print").selectOption({ label: "Character sheets" });
  await page.getByRole("button", { name: "Make it yours" }).click();
  await page.locator("#logo").setInputFiles(logo);
  await mend(page.getByRole("button", { name: "Change the logo" }), "Print without the logo");
});
