import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { offline } from "./offline/plugin.ts";

export default defineConfig({
  base: "./",
  plugins: [offline()],
  publicDir: "generated",
  define: { ENGINE: readFileSync(new URL("generated/engine.json", import.meta.url), "utf8") },
  worker: { format: "es" },
  build: { outDir: "../site", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 600 },
});
