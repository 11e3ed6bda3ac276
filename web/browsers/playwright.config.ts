import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  timeout: 600_000,
  reporter: [["list", { printSteps: true }]],
});
