/** The main flows, in each browser's engine. `make test-browsers` runs them. */
import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { commandsPdf, PYTHON, test } from "../tests/support";
import { chromium, type Driver, firefox, webkit } from "./drivers";
import { User } from "./user";

const NAMES = "Zebedee\nYolanda\nXerxes\n";
const NIGHT = "--seed 1387 --adventure scarecrow-gives-notice";
const SAVE_BLUE = `
import sys
from PIL import Image
Image.new("RGB", (600, 600), "blue").save(sys.stdout.buffer, sys.argv[1])
`;
const READ_COLOURS = `
import json, sys, pypdfium2
image = pypdfium2.PdfDocument(sys.stdin.buffer.read())[0].render(scale=25.4 / 72).to_pil()
print(json.dumps([image.convert("RGB").getpixel((x, 40)) for x in (40, 80)]))
`;

const withPictures = () =>
  zipSync({
    "playaids.yaml": strToU8("seed: 1\npaper: a4\naids:\n  show: {template: show.xml}\n"),
    "show.xml": strToU8(`<document title="Pictures"><page pad="20"><row gap="0">
      <image src="blue.png" width="40" alt="Blue"/><image src="blue.jpg" width="40" alt="Blue"/>
      </row></page></document>`),
    "blue.png": execFileSync(PYTHON, ["-c", SAVE_BLUE, "png"]),
    "blue.jpg": execFileSync(PYTHON, ["-c", SAVE_BLUE, "jpeg"]),
  });

async function preparing(user: User, url: string): Promise<void> {
  await test.step("the first kit", async () => {
    await user.open(url);
    await user.reads("sheets of paper");
    const isBritish = await user.run(() => navigator.language === "en-GB");
    const flags = `${NIGHT} --paper ${isBritish ? "a4" : "letter"}`;
    expect((await user.download()).equals(commandsPdf("peasants-kit", flags))).toBe(true);
    await user.press("Players: one more");
    const five = commandsPdf("peasants-kit", `${flags} --players 5`);
    expect((await user.download()).equals(five), "a changed setting").toBe(true);
  });
  await test.step("a page's words", async () => {
    await user.press("Zoom in on page 2");
    await user.reads("Elder", "dialog[open] .page-picture");
    await user.press("Close");
  });
  await test.step("a pasted list, which outlasts a reload", async () => {
    await user.press("Make it yours");
    await user.press("Names");
    await user.press("Mix mine in");
    await user.paste("Your names", NAMES);
    await user.reads("Read 3 entries");
    await user.reload();
    await user.press("Make it yours");
    await user.press("Names");
    await expect.poll(() => user.valueOf("Your names")).toBe(NAMES);
  });
  await test.step("a night's link", async () => {
    await user.press("Your nights");
    await user.press("Copy link");
    await user.reads("Copied.");
    expect(await user.clipboard()).toMatch(/#.*players=5.*files=/);
  });
}

async function playing(user: User, url: string): Promise<void> {
  await user.open(`${url}#game=pigeons&seed=7`);
  await user.press("At the table");
  await user.press("Big Sal");
  await user.press("Copy");
  await user.reads("Copied.", "dialog[open]");
  await user.open(await user.clipboard());
  await user.reads("You are Big Sal");
  await user.reads("Big Sal", ".page-picture");
}

async function printingPictures(user: User, url: string): Promise<void> {
  await user.open(url);
  await user.openZip(withPictures());
  await user.reads("blue.png");
  const input = await user.download();
  const colours = execFileSync(PYTHON, ["-c", READ_COLOURS], { input, encoding: "utf8" });
  const levels = (JSON.parse(colours) as number[][]).flat().map((level) => Math.round(level / 17));
  expect(levels).toEqual([0, 0, 15, 0, 0, 15]);
}

let driver: Driver | undefined;
test.afterEach(async () => {
  await driver?.stop();
  driver = undefined;
});

for (const [title, flow] of Object.entries({
  "a GM prepares a night": preparing,
  "a player opens their link": playing,
  "a GM's pictures print": printingPictures,
})) {
  test(`Chromium: ${title}`, async ({ page, host }) =>
    flow(new User((driver = chromium(page))), host.url));
  for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
    test(`${name}: ${title}`, async ({ host }) =>
      flow(new User((driver = await start())), host.url));
  }
}

test("Firefox: with resistFingerprinting, a picture is refused", async ({ host }) => {
  const user = new User((driver = await firefox({ "privacy.resistFingerprinting": true })));
  await user.open(host.url);
  await user.openZip(withPictures());
  await user.reads("privacy settings scramble pictures");
});
