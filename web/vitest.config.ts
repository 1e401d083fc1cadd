// The tests of plain TypeScript, which need no browser.

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { dir: "tests/unit", testTimeout: 120_000 },
});
