import { defineConfig } from "vite";

// Names carry no hash: the server has every file revalidated, and the history stays readable.
export default defineConfig({
  build: {
    outDir: "../src/voevoda/web/static",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      output: {
        entryFileNames: "table.js",
        chunkFileNames: "[name].js",
        assetFileNames: "table.[ext]",
      },
    },
  },
});
