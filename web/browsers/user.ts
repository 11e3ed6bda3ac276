/** Uses the page as a person does, by the words on its controls, in any browser. */
import { expect } from "@playwright/test";
import type { Driver } from "./drivers";

/** Runs in the page. Returns the control that has, or else starts with, this name. */
function find(name: string): HTMLInputElement {
  const within = document.querySelector("dialog[open]") ?? document;
  const controls = [
    ...within.querySelectorAll<HTMLInputElement>("button, summary, input, textarea"),
  ].filter((each) => each.checkVisibility() && !each.disabled);
  const nameOf = (each: HTMLInputElement) =>
    (each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent ?? "").trim();
  const found =
    controls.find((each) => nameOf(each) === name) ??
    controls.find((each) => nameOf(each).startsWith(name));
  if (!found) throw new Error(`No “${name}” in: ${controls.map(nameOf).join(" | ")}`);
  return found;
}

const PATIENCE = { timeout: 180_000, intervals: [500] };

export class User {
  constructor(private readonly driver: Driver) {}

  /** Runs a function in the page. It may call `find`. */
  async run<T>(job: (text: string) => T, text = ""): Promise<Awaited<T>> {
    const call = `[await (${job})(${JSON.stringify(text)})]`;
    const expression = `(async () => { ${find}; return JSON.stringify(${call}); })()`;
    return JSON.parse(await this.driver.evaluate(expression))[0];
  }

  /** Runs it until it does not throw. */
  private async soon<T>(job: (text: string) => T, text = ""): Promise<Awaited<T>> {
    let result!: Awaited<T>;
    await expect(async () => void (result = await this.run(job, text))).toPass(PATIENCE);
    return result;
  }

  async open(url: string): Promise<void> {
    await this.driver.goTo("about:blank");
    await this.driver.goTo(url);
  }

  async reload(): Promise<void> {
    await this.driver.reload();
  }

  /** Waits for a text, which may be one for screen readers alone. */
  async reads(text: string, selector = "body"): Promise<void> {
    const read = () => this.run((where) => document.querySelector(where)?.textContent, selector);
    await expect.poll(read, PATIENCE).toContain(text);
  }

  async press(name: string): Promise<void> {
    const [x, y] = await this.soon(async (name) => {
      const found = find(name);
      const control = (found.type === "radio" && found.labels?.[0]) || found;
      control.scrollIntoView({ block: "center", behavior: "instant" });
      await new Promise((done) => setTimeout(done, 200));
      const { left, top, width, height } = control.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
      if (!control.contains(document.elementFromPoint(x, y))) throw new Error(`${name} is covered`);
      return [x, y];
    }, name);
    await this.driver.click(x, y);
  }

  valueOf(name: string): Promise<string> {
    return this.soon((name) => find(name).value, name);
  }

  /** Presses Ctrl and a letter in a spare box that holds `text`, and returns what it then holds. */
  private async inSpareBox(text: string, letter: string): Promise<string> {
    await this.run((value) => {
      const box = Object.assign(document.createElement("textarea"), { id: "spare", value });
      (document.querySelector("dialog[open]") ?? document.body).append(box);
      box.focus();
      box.select();
    }, text);
    await this.driver.control(letter);
    return this.run(async () => {
      await new Promise((done) => setTimeout(done, 500));
      const box = document.getElementById("spare") as HTMLTextAreaElement;
      box.remove();
      return box.value;
    });
  }

  clipboard(): Promise<string> {
    return this.inSpareBox("", "v");
  }

  async paste(name: string, text: string): Promise<void> {
    await this.inSpareBox(text, "c");
    await this.press(name);
    await this.driver.control("v");
  }

  /** Returns the PDF as the page hands it over, since WebKit's driver cannot save a file. */
  async download(): Promise<Buffer> {
    await this.run(() => {
      const { dataset } = document.documentElement;
      const addressOf = URL.createObjectURL;
      delete dataset.download;
      URL.createObjectURL = (file: Blob) => {
        const address = addressOf(file);
        HTMLAnchorElement.prototype.click = function () {
          const reader = new FileReader();
          reader.onload = () => (dataset.download = String(reader.result));
          if (this.download && this.href === address) reader.readAsDataURL(file);
        };
        return address;
      };
    });
    await this.press("Download PDF");
    const file = await this.soon(() => {
      const { download } = document.documentElement.dataset;
      if (!download) throw new Error(`Nothing was downloaded from: ${document.body.innerText}`);
      return download;
    });
    return Buffer.from(file.split(",")[1], "base64");
  }

  /** Gives Your own files a zip, as its chooser would. */
  async openZip(zip: Uint8Array): Promise<void> {
    await this.press("Your own files");
    await this.soon((base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const chosen = new DataTransfer();
      chosen.items.add(new File([bytes], "night.zip"));
      const input = find("Open a zip").nextElementSibling as HTMLInputElement;
      input.files = chosen.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }, Buffer.from(zip).toString("base64"));
  }
}
