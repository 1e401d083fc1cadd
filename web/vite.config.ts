import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { emblems } from "./emblems.ts";

// `npm run dev` serves the client with hot reloading, in front of a running `undercroft serve`.
const server = { target: "http://127.0.0.1:7467", changeOrigin: false };

export default defineConfig({
  plugins: [svelte({ configFile: false }), emblems()],
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  server: { proxy: { "/api": server, "/emblems/": server } },
});
