/// <reference types="vitest/config" />
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the app live under any path prefix.
  base: "./",
  build: {
    outDir: "../src/kartentisch/server/static",
    emptyOutDir: true,
    // Phones are kept for many years; 15.4 is the first Safari with <dialog>.
    target: ["chrome100", "firefox100", "safari15.4"],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  test: { environment: "happy-dom" },
  server: {
    fs: { allow: [".."] },
    proxy: { "/api": { target: "http://127.0.0.1:3131", ws: true } },
  },
});
