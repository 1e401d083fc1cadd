import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type UserConfig } from "vite";
import { emblems } from "./emblems.ts";

// `npm run dev` serves the client with hot reloading, in front of a running `undercroft serve`.
const server = { target: "http://127.0.0.1:7467", changeOrigin: false, ws: true };

const client: UserConfig = {
  plugins: [svelte({ configFile: false }), emblems()],
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licences.md" },
  },
  server: { proxy: { "/api": server, "/emblems/": server, "/pictures/": server } },
};

// One script and one style sheet with the fonts inside, for the HTML files that the command writes.
const standalone = (page: string): UserConfig => ({
  plugins: [svelte({ configFile: false })],
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    outDir: `dist/${page}`,
    reportCompressedSize: false,
    license: { fileName: "licences.md" },
    lib: {
      entry: `src/${page}.ts`,
      name: "undercroft",
      formats: ["iife"],
      fileName: () => "page.js",
      cssFileName: "page",
    },
  },
});

export default defineConfig(({ mode }) =>
  ["book", "findings"].includes(mode) ? standalone(mode) : client,
);
