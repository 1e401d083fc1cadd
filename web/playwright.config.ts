// The tests that drive the client in Chromium.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";

// The workers read this file too, and inherit the answer.
process.env.CHROMIUM ||= execFileSync(join(import.meta.dirname, "../scripts/find-browser"), {
  encoding: "utf8",
  stdio: ["ignore", "pipe", "inherit"],
}).trim();

export default defineConfig({
  testDir: "tests",
  testIgnore: "**/tests/{unit,browsers}/**",
  timeout: 400_000,
  // Some wait for bots to play, on cores that the Rust tests are using too.
  expect: { timeout: 90_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  grepInvert: process.env.UNDERCROFT_LONG ? undefined : /@long/,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        // No test looks at pixels. With no memory for them, pages are laid out but not drawn.
        "--force-gpu-mem-available-mb=0",
        // A test's tab joins the process that `tabs.ts` keeps warm.
        "--process-per-site",
        // A name that is not localhost, for the test behind a proxy.
        "--host-resolver-rules=MAP games.test 127.0.0.1",
        "--no-proxy-server",
      ],
    },
  },
});
