import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: "generated",
  worker: { format: "es" },
  build: { outDir: "../site", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 600 },
});
