import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { built, commandsPdf, downloaded, inspect, PYTHON, test } from "./support";

const LABELS = {
  adventure: "Adventure",
  players: "Players",
  paper: "Paper",
  difficulty: "Difficulty",
  kit: "Kit",
  booklet: "As a booklet, to fold and staple",
  duplex: "Sides",
  groups: "Tables",
  card_size: "Card size",
  large_print: "Large print",
  color: "Colour",
  fillable: "Sheets to type into",
  seed: "Seed",
};

/** The package's answer, which tests/api/test_choices.py holds to the PDFs. */
function choicesOf(aid: string): Record<string, string[]> {
  const ask = `playaids.load(seed=7, paper="a4").choices("${aid}")`;
  const program = `import json, playaids; print(json.dumps(${ask}))`;
  return JSON.parse(execFileSync(PYTHON, ["-c", program], { encoding: "utf8" }));
}

async function expectJustItsControls(page: Page, aid: string): Promise<void> {
  await page.getByLabel("What to print").selectOption(aid);
  const choices = choicesOf(aid);
  await expect(page.locator('[data-waiting="false"]')).toBeVisible();
  for (const [name, label] of Object.entries(LABELS)) {
    const control = page.locator(".controls :is(label, legend, .stepper > span)");
    const count = await control.filter({ hasText: new RegExp(`^${label}$`) }).count();
    expect(count, `${name} of ${aid}`).toBe(Number(name in choices));
  }
  for (const name of ["paper", "duplex", "card_size"] as const) {
    const options = page.getByLabel(LABELS[name], { exact: true }).locator("option");
    const values = await options.evaluateAll((all) =>
      all.map((each) => each.getAttribute("value")),
    );
    expect(values.filter(Boolean).sort(), aid).toEqual((choices[name] ?? []).sort());
  }
}

test("Tonight shows just the controls that change the PDF", async ({ page, host }) => {
  await page.goto(`${host.url}#game=peasants&seed=7&paper=a4`);
  await built(page);
  await page.getByText("Printing choices").click();
  for (const aid of ["peasants-box", "peasants-sheet", "peasants-quickstart"]) {
    await expectJustItsControls(page, aid);
  }
  await page.getByLabel("As a booklet").check();
  await page.getByLabel("What to print").selectOption("peasants-kit");
  await expect(page.getByLabel("As a booklet")).toBeHidden();
  await page.getByLabel("Large print").check();
  const commands = commandsPdf("peasants-kit", "--seed 7 --paper a4 --large-print");
  expect((await downloaded(page)).equals(commands)).toBe(true);

  await page.getByRole("button", { name: "Copy tonight’s link" }).click();
  const link = page.getByRole("textbox", { name: "Tonight’s link" });
  await expect(link).toHaveValue(/#game=peasants&.*seed=7&.*large-print/);
  await inspect(page, "tonight-link");
  await page.getByLabel("Large print").uncheck();
  await expect(link).toBeHidden();
});

test("zooming keeps the place, and Back closes it", async ({ page, host }) => {
  host.refuses = /engine\//;
  await page.goto(host.url);
  const opener = page.getByRole("button", { name: /^Zoom in on page/ }).last();
  const zoom = page.getByRole("dialog");
  const entries = await page.evaluate(() => history.length);
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 700 });
    for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
      await opener.scrollIntoViewIfNeeded();
      await page.waitForFunction(() => [...document.images].slice(-1)[0]?.complete);
      const place = await opener.boundingBox();
      await opener.click();
      await page.getByRole("button", { name: "Previous page" }).click();
      await page.mouse.wheel(0, 300);
      await page.waitForTimeout(200);
      expect(await opener.boundingBox()).toEqual(place);
      await close();
      await expect(zoom).toBeHidden();
      await expect.poll(() => page.evaluate(() => history.state?.zoom)).toBeUndefined();
      await expect(opener).toBeFocused();
      expect(await opener.boundingBox()).toEqual(place);
    }
  }
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);

  await page.setViewportSize({ width: 1280, height: 700 });
  await opener.click();
  const view = zoom.locator(".dialog-body");
  const middle = () =>
    view.evaluate((it) => (it.scrollTop + it.clientHeight / 2) / it.scrollHeight);
  await view.evaluate((it) => it.scrollTo(0, 400));
  const before = await middle();
  await page.getByRole("button", { name: "Closer" }).click();
  await expect.poll(middle).toBeCloseTo(before, 2);
});
