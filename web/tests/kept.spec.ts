import { deflateRawSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { downloaded, inspect, test } from "./support";

/** Links as releases have written them. They must always open as they do here. */
const PLAIN = "#game=peasants&players=5&seed=1387&paper=a4&adventure=scarecrow-gives-notice";
const WITH_FILES =
  "#game=peasants&players=3&seed=7&paper=a4&title=Fen+%26+Fog&files=1.8v8qbq.Fc1BCgIxDADAe14RKngqq6BQyAP2Bd5KD9EGXenW0mTBHn2c_xLnAxOja4UHL1mnwWtxPhyTj874WkQPlVfRyd7mfEgJdnh5bF0zDwVbrAjhLBX3OL_uoCKZMEDjJp2Qz9CElaspAeJ_ka6EJ_h-ttuT4Qc";
const SETTINGS = "# Thursdays\ntitle: Fen & Fog\nseed: 7\npaper: a4\npeasants:\n  players: 3\n";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const players = (page: Page) => page.getByRole("status", { name: "Players" });
const rows = (page: Page) => page.getByRole("dialog").getByRole("listitem");

/** Checks the players of each night in the list, which also waits for them to be saved. */
async function expectNights(page: Page, counts: number[]): Promise<void> {
  await press(page, "Your nights");
  await expect(rows(page)).toContainText(counts.map((count) => `${count} players`));
  await expect(rows(page)).toHaveCount(counts.length);
  await press(page, "Close");
}

async function zipped(page: Page, button: string, first = ""): Promise<Record<string, string>> {
  if (first) await press(page, first);
  const files = Object.entries(unzipSync(await downloaded(page, button)));
  return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

/** Returns a link's `files`, packed by other code than the page's. */
function packed(files: Record<string, Buffer>): string {
  const sizes = JSON.stringify(Object.entries(files).map(([path, { length }]) => [path, length]));
  const whole = Buffer.concat([Buffer.from(`${sizes}\n`), ...Object.values(files)]);
  const data = deflateRawSync(whole).toString("base64url");
  const mix = (sum: number, byte: number) => Math.imul(sum ^ byte, 0x01000193) >>> 0;
  return `1.${Buffer.from(data).reduce(mix, 0x811c9dc5).toString(36)}.${data}`;
}

test("work survives a reload, a closed tab, a second tab and a link", async ({ context, host }) => {
  host.refuses = /engine\//;
  const page = await context.newPage();
  await page.goto(host.url);
  await press(page, "Players: one fewer");
  await expectNights(page, [3]);
  await page.reload();
  await expect(players(page)).toHaveText("3");

  const second = await context.newPage();
  await second.goto(host.url);
  await press(second, "Players: one fewer");
  await expectNights(second, [2]);
  await second.close();
  await expect(players(page)).toHaveText("2");
  expect((await zipped(page, "Save zip", "Your nights"))["playaids.yaml"]).toContain("players: 2");
  await press(page, "Start a new night");
  await expectNights(page, [4, 2]);

  await page.goto(host.url + PLAIN);
  await expect(page).toHaveURL(host.url);
  await page.reload();
  await expect(players(page)).toHaveText("5");
  await page.goto(host.url + PLAIN);
  await expectNights(page, [5, 4, 2]);
  await press(page, "Players: one more");
  await page.goto(host.url + PLAIN);
  await expect(players(page)).toHaveText("5");
  await expectNights(page, [5, 6, 4, 2]);

  await press(page, "Your nights");
  await rows(page).first().getByRole("button", { name: "Copy link" }).click();
  await rows(page).nth(1).getByRole("button", { name: "Delete" }).click();
  const copied = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
  expect(copied.hash.split("&").sort()).toEqual(PLAIN.split("&").sort());
  await expect(page.getByRole("button", { name: "Bring it back" })).toBeFocused();
  await inspect(page, "nights");
  await press(page, "Delete for good");
  await press(page, "Delete it");
  await expect(rows(page)).toHaveCount(3);
  await rows(page).last().getByRole("button", { name: "Open" }).click();
  await expectNights(page, [2, 5, 4]);
  await page.close();

  const later = await context.newPage();
  await later.goto(host.url);
  await expect(players(later)).toHaveText("2");
  await press(later, "Your nights");
  await rows(later).first().getByRole("button", { name: "Delete" }).click();
  await press(later, "Delete for good");
  await press(later, "Delete it");
  await expect(rows(later)).toHaveCount(2);
  await press(later, "Start a new night");
  await expectNights(later, [4, 5, 4]);
});

test("old links open whole, and a broken one changes nothing", async ({ page, host }) => {
  host.refuses = /engine\//;
  await page.goto(`${host.url}#adventure=the-big-schmear&colour&large-print`);
  await expect(page.getByRole("radio", { name: "Pigeons of New York" })).toBeChecked();
  await page.getByText("Printing choices").click();
  await expect(page.getByLabel("Colour")).toBeChecked();
  await expect(page.getByLabel("Large print")).toBeChecked();

  await page.goto(host.url + WITH_FILES);
  await expect(players(page)).toHaveText("3");
  await press(page, "Your nights");
  await rows(page).first().getByRole("button", { name: "Copy link" }).click();
  const copied = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  await page.goto(`${copied}&from=`);
  await expect(page).toHaveURL(host.url);

  const text = Buffer.from("text");
  for (const [hash, message] of [
    ["#game=peasants&plyers=5", "“plyers”, which this page does not know"],
    [WITH_FILES.slice(0, -9), "damaged"],
    ["#game=chess", "for “chess”"],
    [`#files=${packed({ "../out.txt": text })}`, "damaged"],
    ["#seed=1&seed=2", "“seed” twice"],
    [`#files=${packed({ "big.txt": Buffer.alloc(5_000_000) })}`, "damaged"],
    ["#files=2.a.b", "a later release"],
    [`#files=${packed({ a: text, "a/b": text })}`, "damaged"],
  ]) {
    await page.goto(host.url + hash);
    await expect(page.getByRole("alert").getByText(message)).toBeVisible();
    await expect(page).toHaveURL(host.url);
  }
  await inspect(page, "broken-link");
  await expectNights(page, [3, 3, 4]);

  await page.reload();
  await press(page, "Your nights");
  for (const left of [2, 1]) {
    await rows(page).last().getByRole("button", { name: "Delete" }).click();
    await press(page, "Delete for good");
    await press(page, "Delete it");
    await expect(rows(page)).toHaveCount(left);
  }
  const files = await zipped(page, "Save zip");
  expect(files["playaids.yaml"]).toContain(SETTINGS);
  expect(files["tables/names.txt"]).toBe("Łucja\n");

  await press(page, "Close");
  await page.getByText("Printing choices").click();
  await page.getByLabel("Seed").fill("7".repeat(30_000));
  await press(page, "Your nights");
  await press(page, "Copy link");
  await expect(page.getByText("too much for a link. Save it as a zip")).toBeVisible();
});

test("with storage full or off, the page goes on and offers the zip", async ({ context, host }) => {
  host.refuses = /engine\//;
  const full = await context.newPage();
  const browser = await context.newCDPSession(full);
  const { origin } = new URL(host.url);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const off = await context.newPage();
  await off.addInitScript(() => {
    for (const name of ["indexedDB", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  for (const page of [full, off]) {
    await page.goto(host.url);
    await press(page, "Players: one fewer");
    await expect(page.getByText("This browser is not keeping your work")).toBeVisible();
    expect((await zipped(page, "Save as a zip"))["playaids.yaml"]).toContain("players: 3");
    await page.goto(host.url + PLAIN);
    await expect(players(page)).toHaveText("5");
    await expectNights(page, [5, 3]);
  }
  await inspect(off, "storage-off");
});

test("a page that cannot start says why", async ({ context, host }) => {
  const page = await context.newPage();
  await page.addInitScript("addEventListener('error', (expected) => expected.preventDefault())");
  for (host.refuses of [/assets\/index.*\.js/, /opening\.json/]) {
    await page.goto(host.url);
    await expect(page.getByText("This page did not download.")).toBeVisible();
  }
  await inspect(page, "no-download");
  host.refuses = undefined;
  for (const missing of ["WebAssembly", "HTMLDialogElement.prototype.showModal"]) {
    const old = await context.newPage();
    await old.addInitScript(`delete window.${missing}`);
    await old.goto(host.url, { waitUntil: "networkidle" });
    await expect(old.getByText("This browser is too old")).toBeVisible();
    await expect(old.getByRole("button")).toHaveCount(0);
  }
});
