import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const chromium = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 90_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: { executablePath: chromium }, locale: "en-GB" },
});
