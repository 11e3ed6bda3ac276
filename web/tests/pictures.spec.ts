import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { built, commandsPdf, downloaded, newFolder, PYTHON, test } from "./support";

const SAVE_PICTURES = `
from PIL import Image, ImageCms
photo = Image.merge("RGB", [Image.effect_noise((300, 150), 9) for _ in "RGB"]).resize((3000, 1500))
photo.paste("red", (0, 0, 1500, 750))
exif = Image.Exif()
exif[274] = 6
photo.save("turned.jpg", quality=80, exif=exif)
clear = Image.new("RGBA", (400, 400))
clear.paste((0, 0, 255, 255), (0, 0, 200, 200))
clear.paste((0, 0, 255, 128), (0, 200, 200, 400))
clear.save("clear.png")
clear.save("other.gif")
srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
red_is_green = srgb.replace(b"rXYZ", b"????").replace(b"gXYZ", b"rXYZ").replace(b"????", b"gXYZ")
Image.new("RGB", (40, 40), "red").save("profiled.png", icc_profile=red_is_green)
`;
const READ_COLOURS = `
import json, sys, pypdfium2
page = pypdfium2.PdfDocument(sys.stdin.buffer.read())[0]
image = page.render(scale=4 * 25.4 / 72).to_pil().convert("RGB")
print(json.dumps([image.getpixel((4 * (20 + x), 4 * (20 + y))) for x, y in json.loads(sys.argv[1])]))
`;
const OPEN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">';
const SIGN = `${OPEN}<style>rect { fill: lime }</style><rect width="40" height="10"/>
  <text x="20" y="60" font-size="60" font-family="sans-serif" font-weight="bold"
    text-anchor="middle" style="fill: red">I</text></svg>`;

/** A yellow page with these pictures in a row, each 40 mm wide and on a line of its own. */
const template = (...pictures: string[]) =>
  [
    '<document title="Pictures"><page pad="20"><row fill="yellow" gap="0">',
    ...pictures.map((name) => `<image src="${name}" width="40" alt="A test"/>`),
    "</row></page></document>",
  ].join("\n");

async function show(page: Page, ...pictures: string[]): Promise<void> {
  await page.getByRole("textbox", { name: "Text of show.xml" }).fill(template(...pictures));
  await built(page);
}

test("a GM's pictures print, and bad ones are named at their lines", async ({ page, host }) => {
  const folder = newFolder();
  execFileSync(PYTHON, ["-c", SAVE_PICTURES], { cwd: folder });
  const read = (name: string) => readFileSync(join(folder, name));
  const png = read("clear.png");
  for (const [name, content] of Object.entries({
    "playaids.yaml": "seed: 1\npaper: a4\naids:\n  show: {template: show.xml}\n",
    "show.xml": template("plain.svg"),
    "plain.svg": `${OPEN}<path d="M 0 0 L 40 0 L 40 40 Z"/></svg>`,
    "sign.svg": SIGN,
    "short.jpg": read("turned.jpg").subarray(0, 9000),
    "garbled.png": Buffer.from(png).fill("x", 60, 200),
  })) {
    writeFileSync(join(folder, name), content);
  }
  await page.goto(host.url);
  await page.getByRole("button", { name: "Your own files" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a folder" }).click();
  await (await chooser).setFiles(folder);
  await expect(page.getByLabel("Preview")).toHaveValue("show");
  await built(page);
  expect((await downloaded(page)).equals(commandsPdf("show", "", folder))).toBe(true);

  await page.getByRole("button", { name: "show.xml", exact: true }).click();
  await show(page, "turned.jpg", "clear.png", "sign.svg", "profiled.png");
  await expect(page.getByText('"profiled.png" prints at 25 dpi').first()).toBeVisible();
  const pdf = await downloaded(page);
  expect(pdf.length).toBeLessThan(1.25 * read("turned.jpg").length + 50_000);
  const expected: [string, [number, number], number[]][] = [
    ["the photo's red corner, turned", [30, 20], [255, 0, 0]],
    ["where that corner was", [10, 10], [128, 128, 128]],
    ["the photo's foot, as it is now tall", [30, 75], [128, 128, 128]],
    ["solid", [50, 10], [0, 0, 255]],
    ["half clear", [50, 30], [127, 127, 128]],
    ["clear", [70, 20], [255, 255, 0]],
    ["the sign's band", [100, 5], [0, 255, 0]],
    ["its letter", [100, 30], [255, 0, 0]],
    ["beside its letter", [84, 30], [255, 255, 0]],
    ["red in a profile that makes it green", [140, 20], [0, 255, 0]],
  ];
  const spots = JSON.stringify(expected.map(([, spot]) => spot));
  const found = execFileSync(PYTHON, ["-c", READ_COLOURS, spots], { input: pdf, encoding: "utf8" });
  const colours = JSON.parse(found) as number[][];
  expected.forEach(([what, , colour], at) => {
    const errors = colour.map((level, channel) => Math.abs(level - colours[at][channel]));
    expect(Math.max(...errors), `${what} is ${colours[at].join()}`).toBeLessThan(40);
  });

  await show(page, "short.jpg", "clear.png", "garbled.png", "other.gif");
  await expect(page.locator(".cm-line.is-error")).toHaveText([/short/, /garbled/, /other/]);
  for (const message of [
    '"short.jpg" is damaged or cut short',
    '"garbled.png" is damaged or cut short',
    '"other.gif" is GIF, not PNG, JPEG, WebP or SVG',
  ]) {
    await expect(page.getByText(message).first()).toBeVisible();
  }
  await expect(page.getByRole("button", { name: "Zoom in on page 1" })).toBeVisible();
});
