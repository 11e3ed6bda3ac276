/** What a GM does on the screens for writing an adventure and making cards. */
import { expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { built, downloaded } from "./support";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const press = (page: Page, name: string | RegExp) => button(page, name).click();

export async function isSound(page: Page) {
  await built(page);
  await expect(page.locator(".problem")).toHaveCount(0, { timeout: 1000 });
}

export async function saved(page: Page): Promise<Record<string, Buffer>> {
  const files = Object.entries(unzipSync(await downloaded(page, "Save as a zip")));
  return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
}
