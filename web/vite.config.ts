import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: "generated",
  define: { ENGINE: readFileSync(new URL("generated/engine.json", import.meta.url), "utf8") },
  worker: { format: "es" },
  build: { outDir: "../site", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 600 },
});
