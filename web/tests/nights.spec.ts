/** Takes seeded random steps in two tabs, and holds the page to a model of the nights. */
import { expect, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { downloaded, test } from "./support";

const SEED = Number(process.env.NIGHTS_SEED ?? 1);
const SETTINGS = "playaids.yaml";

type Texts = Record<string, string>;

/** A night as the docs describe it. Its seed tells it from the others. */
interface Night {
  seed: string;
  history: Texts[];
  at: number;
  saved: Texts[];
}

interface Tab {
  page: Page;
  night: Night;
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const press = (page: Page, name: string) => button(page, name).click();
const stateOf = ({ history, at }: Night) => history[at] as Texts;

function seededRandom(seed: number): (below: number) => number {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

/** Returns each step as often as it is wanted, in a random order. */
function shuffled<T extends string>(times: Record<T, number>, random: (below: number) => number) {
  const order: T[] = [];
  for (const name of Object.keys(times) as T[]) {
    for (let left = times[name]; left; left--) order.splice(random(order.length + 1), 0, name);
  }
  return order;
}

function changed(night: Night, texts: Texts): void {
  const now = stateOf(night);
  if (night.at < night.history.length - 1) night.history.push(now);
  night.at = night.history.push({ ...now, ...texts }) - 1;
  night.saved.push(stateOf(night));
}

/** Returns the names of the files, and the one in the editor with its text. */
const onScreen = (page: Page) =>
  page.evaluate(() => {
    const texts = (within: ParentNode | null | undefined, what: string) =>
      [...(within?.querySelectorAll(what) ?? [])].map((each) => each.textContent);
    return {
      paths: texts(document, ".file-list li button > span").sort(),
      path: texts(document, ".open-file h3").join(),
      text: texts(document.querySelector(".editor")?.shadowRoot, ".cm-line").join("\n"),
    };
  });

async function showFiles(page: Page): Promise<void> {
  if (!(await page.locator(".files").count())) await press(page, "Your own files");
  if (await button(page, "Edit tonight’s files").count()) {
    await button(page, "Edit tonight’s files").click({ timeout: 5000 });
  }
}

const expectItsNight = ({ page, night }: Tab) =>
  expect(async () => {
    await showFiles(page);
    const { paths, path, text } = await onScreen(page);
    expect(paths).toEqual(Object.keys(stateOf(night)).sort());
    expect(text).toBe(stateOf(night)[path]);
  }).toPass({ timeout: 30_000, intervals: [50, 100, 250] });

/** Returns once all is saved, which the list of nights waits for. */
async function stored(page: Page): Promise<void> {
  await press(page, "Your nights");
  await press(page, "Close");
}

async function open(tab: Tab, night: Night): Promise<void> {
  await press(tab.page, "Your nights");
  const row = tab.page.getByRole("listitem").filter({ hasText: `seed ${night.seed} ·` });
  await row.getByRole("button", { name: "Open" }).click();
  await expect(tab.page.getByRole("dialog")).toHaveCount(0);
  tab.night = night;
}

test("no night gets another's files, and every saved state can be reached", async ({
  context,
  host,
}) => {
  test.slow();
  host.refuses = /engine\//;
  const random = seededRandom(SEED);
  const nights: Night[] = [];
  let count = 0;

  /** Adds the night that has just opened to the model. */
  const adopted = async (page: Page): Promise<Night> => {
    let [seed, text] = ["", ""];
    await expect(async () => {
      await showFiles(page);
      ({ text } = await onScreen(page));
      seed = /^seed: (\d+)$/m.exec(text)?.[1] ?? "";
      expect(["", ...nights.map((night) => night.seed)]).not.toContain(seed);
    }).toPass({ timeout: 30_000 });
    const first = { [SETTINGS]: text };
    const night = { seed, history: [first], at: 0, saved: [first] };
    nights.push(night);
    return night;
  };
  const follow = async (page: Page) => {
    await page.goto(`${host.url}#game=peasants&seed=${++count}&paper=a4`);
    await expect(page).toHaveURL(host.url);
  };
  const type = async ({ page, night }: Tab, line: string) => {
    const { path } = await onScreen(page);
    await page.getByRole("textbox", { name: `Text of ${path}` }).press("Control+End");
    await page.keyboard.insertText(line);
    changed(night, { [path]: `${stateOf(night)[path]}${line}` });
  };
  const step = async ({ page, night }: Tab, by: number) => {
    if (random(2)) await page.keyboard.press(by < 0 ? "Control+z" : "Control+Shift+z");
    else await button(page, by < 0 ? "Undo" : "Redo").click({ force: true });
    if (night.history[night.at + by]) night.at += by;
  };
  const steps = {
    edit: (tab: Tab) => type(tab, `# note ${++count} of ${tab.night.seed}\n`),
    mistake: (tab: Tab) => type(tab, `mistake${++count}: 4\n`),
    undo: (tab: Tab) => step(tab, -1),
    redo: (tab: Tab) => step(tab, 1),
    async upload({ page, night }: Tab) {
      const [name, text] = [`of-${night.seed}-${++count}.txt`, `upload ${count}\n`];
      const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
      await page.locator(".file-list input[type=file]").setInputFiles(file);
      changed(night, { [name]: text });
    },
    async reload({ page }: Tab) {
      await stored(page);
      await page.reload();
    },
    async link(tab: Tab) {
      await follow(tab.page);
      await expect(tab.page.getByText("The one that you had open is kept")).toBeVisible();
      tab.night = await adopted(tab.page);
    },
    async linkAndBack({ page }: Tab) {
      await follow(page);
      await page.goBack();
    },
    async brokenLink({ page }: Tab) {
      await page.goto(`${host.url}#files=1.cut.short`);
      await expect(page).toHaveURL(host.url);
    },
    async start(tab: Tab) {
      await press(tab.page, "Your nights");
      await press(tab.page, "Start a new night");
      tab.night = await adopted(tab.page);
      await steps.reload(tab);
    },
    async join(tab: Tab) {
      const others = nights.filter((night) => night !== tab.night);
      const night = tabs.find((each) => each.night !== tab.night)?.night;
      const next = night ?? others[random(others.length)];
      if (next) await open(tab, next);
    },
  };

  const [one, two] = [await context.newPage(), await context.newPage()];
  await follow(one);
  const first = await adopted(one);
  await two.goto(host.url);
  const tabs: Tab[] = [one, two].map((page) => ({ page, night: first }));
  const times = { edit: 8, mistake: 3, upload: 4, undo: 8, redo: 3, reload: 2, join: 5 };
  for (const name of shuffled(
    { ...times, link: 1, linkAndBack: 1, brokenLink: 1, start: 1 },
    random,
  )) {
    const tab = tabs[random(2)] as Tab;
    await test.step(`${name} in tab ${tabs.indexOf(tab) + 1}`, async () => {
      await expectItsNight(tab);
      await steps[name](tab);
      for (const each of tabs) await expectItsNight(each);
    });
  }

  await stored(two);
  await two.close();
  const tab = tabs[0] as Tab;
  await steps.reload(tab);
  for (const night of nights) {
    if (night !== tab.night) await open(tab, night);
    for (; night.history[night.at + 1]; night.at++) await press(one, "Redo");
    const reached: Texts[] = [];
    for (; night.at >= 0; night.at--) {
      await expectItsNight(tab);
      const files = Object.entries(unzipSync(await downloaded(one, "Save as a zip")));
      const texts = files.map(([path, bytes]) => [
        path,
        strFromU8(bytes).replace(/^# To print.*\n/m, ""),
      ]);
      reached.push(Object.fromEntries(texts) as Texts);
      if (night.at) await press(one, "Undo");
    }
    await expect(button(one, "Undo")).toBeDisabled();
    expect(reached).toEqual(expect.arrayContaining(night.saved));
  }
});

test("no peasant is dealt twice, whatever two tabs do", async ({ context, host }) => {
  test.slow();
  const random = seededRandom(SEED);
  const pages = [await context.newPage(), await context.newPage()] as const;
  await pages[0].goto(`${host.url}#game=peasants&players=2&seed=7&paper=a4&kit=lean`);
  await expect(pages[0]).toHaveURL(host.url);
  await pages[1].goto(host.url);
  const said = (page: Page) => page.locator(".next-card").getByRole("status").first();
  const lastCard = async (page: Page) =>
    Number(/card (\d+)/.exec(await said(page).innerText())?.[1]);
  const players = async (page: Page, how: string) => {
    await press(page, "Tonight");
    await button(page, `Players: one ${how}`).click({ force: true });
  };

  await downloaded(pages[0]);
  await press(pages[0], "At the table");
  const printed = await lastCard(pages[0]);
  const rolled: number[] = [];
  const steps = {
    async roll(page: Page) {
      await press(page, "At the table");
      if (rolled.length) await expect(said(page)).toContainText(`is card ${rolled.at(-1)}.`);
      const before = await said(page).innerText();
      await press(page, "Roll the next peasant");
      await expect(said(page)).not.toHaveText(before);
      await expect(said(page)).toContainText("is card");
      const card = await lastCard(page);
      expect(card).toBeGreaterThan(printed);
      expect(rolled).not.toContain(card);
      rolled.push(card);
    },
    fewer: (page: Page) => players(page, "fewer"),
    more: (page: Page) => players(page, "more"),
    undo: (page: Page) => button(page, "Undo").click({ force: true }),
    reload: (page: Page) => page.reload(),
  };
  await steps.fewer(pages[0]);
  for (const name of shuffled({ roll: 5, fewer: 1, more: 1, undo: 2, reload: 1 }, random)) {
    for (const page of pages) await stored(page);
    await test.step(name, () => steps[name](pages[random(2)] as Page) as Promise<void>);
  }
});
