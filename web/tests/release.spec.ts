import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { writeRelease } from "../offline/plugin";
import { built, commandsPdf, downloaded, newFolder, test } from "./support";

const LINK = "#game=peasants&players=5&seed=1387&paper=a4&adventure=scarecrow-gives-notice";
const FLAGS = "--players 5 --seed 1387 --paper a4 --adventure scarecrow-gives-notice";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const players = (page: Page) => page.getByRole("status", { name: "Players" });
const news = (tab: Page) => tab.evaluate("fetch('opening.json').then((file) => file.text())");

function copyOf(site: string): string {
  const copy = newFolder();
  cpSync(site, copy, { recursive: true });
  return copy;
}

/** Looks for a release, and returns how far it got: "installed", or "redundant" if refused. */
const tryRelease = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting;
    while (next?.state === "installing")
      await new Promise((done) => next.addEventListener("statechange", done, { once: true }));
    return next?.state ?? "redundant";
  });

test("it works offline, and takes up a new release whole", async ({ playwright, host }, info) => {
  test.slow(); // Python starts at each of its loads.
  // A profile on disk, since a private window's cache is too small for Python.
  const { launchOptions, locale } = info.project.use;
  const context = await playwright.chromium.launchPersistentContext(newFolder(), {
    ...launchOptions,
    locale,
  });
  const page = await context.newPage();
  await page.goto(host.url + LINK);
  await expect(page.getByText("Not ready to work offline yet.")).toBeVisible();
  await expect(page.getByText("Ready to work offline.")).toBeVisible();
  expect(host.served.filter((path, at) => host.served.indexOf(path) !== at)).toEqual([]);
  const first = (await page.locator("html").getAttribute("data-release")) ?? "";

  host.refuses = /./;
  await page.reload();
  expect((await downloaded(page)).equals(commandsPdf("peasants-kit", FLAGS))).toBe(true);
  await expect(page.locator('.pages [data-drawn="true"]').first()).toBeVisible();
  await expect(page.getByText("Ready to work offline.")).toBeVisible();
  for (const screen of ["Make it yours", "Your own files", "At the table"]) {
    await press(page, screen);
    await expect(page.locator("main > :not(.notices)").first()).toBeVisible();
  }
  await page.locator(".player-links button").first().click();
  const player = await context.newPage();
  await player.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  const character = player.getByRole("heading", { name: /^You are/ });
  const who = await character.innerText();
  await press(page, "Close");
  await press(page, "Tonight");
  const notice = page.getByText("A new release is ready.");

  const next = copyOf(host.folder);
  const script = `assets/${readdirSync(join(next, "assets")).find((name) => /^Player.*js$/.test(name))}`;
  appendFileSync(join(next, "opening.json"), "\n\n");
  appendFileSync(join(next, script), "\n;document.title = 'The next release';");
  await writeRelease(next);

  const half = copyOf(host.folder);
  for (const name of ["index.html", "sw.js", script]) cpSync(join(next, name), join(half, name));
  Object.assign(host, { folder: half, refuses: undefined, served: [] });
  expect(await tryRelease(page)).toBe("redundant");
  await page.reload();
  await built(page);
  await expect(page.locator("html")).toHaveAttribute("data-release", first);
  await expect(notice).toBeHidden();

  host.folder = next;
  await page.evaluate("dispatchEvent(new Event('online'))");
  await expect(notice).toBeVisible();
  expect([...new Set(host.served)].sort()).toEqual([script, "index.html", "opening.json", "sw.js"]);
  await expect(player.locator("html")).toHaveAttribute("data-release", first);
  expect(await news(player)).not.toMatch(/\n\n$/);

  await press(page, "Players: one more");
  await press(page, "Reload");
  for (const tab of [page, player]) {
    await expect(tab.locator("html")).not.toHaveAttribute("data-release", first);
  }
  await expect(players(page)).toHaveText("6");
  await expect(player).toHaveTitle("The next release");
  await expect(character).toHaveText(who);
  await expect(notice).toBeHidden();
  expect(await news(page)).toMatch(/\n\n$/);
  expect(await page.evaluate("caches.keys()")).toHaveLength(1);
  await context.close();
});
