/// <reference types="vitest/config" />
import { defineConfig } from "vite";
import { deviceApp } from "./bundling/plugin.ts";
import manifest from "./package.json" with { type: "json" };

// Vite does not know Samsung Internet, which is a Chrome.
const target = manifest.browserslist
  .filter((query) => !query.startsWith("samsung"))
  .map((query) => query.replace("ios_saf", "ios").replace(" >= ", ""));

export default defineConfig({
  // Relative addresses let the app live under any path prefix.
  base: "./",
  plugins: [deviceApp()],
  worker: { format: "es" },
  build: {
    outDir: "../src/kartentisch/server/static",
    emptyOutDir: true,
    target,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Packing the engine does take long, the first time.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  test: { environment: "happy-dom" },
  server: {
    fs: { allow: [".."] },
    proxy: { "/api": { target: "http://127.0.0.1:3131", ws: true } },
  },
});
