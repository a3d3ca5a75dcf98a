import { defineConfig } from "vite";

const server = "http://127.0.0.1:8000";

export default defineConfig({
  build: {
    outDir: "../server/static",
    emptyOutDir: true,
    // The content security policy admits fonts only from the server itself, so none may be inlined.
    assetsInlineLimit: 0,
    // Only the API reference is this large, and no other page loads it.
    chunkSizeWarningLimit: 1800,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { input: ["index.html", "docs.html"], checks: { bundlerTimings: false } },
  },
  server: { proxy: { "/api": { target: server }, "/openapi.json": { target: server } } },
});
