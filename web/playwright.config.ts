import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, defineConfig } from "@playwright/test";

/** `CHROMIUM`, or else a browser on the PATH, or else the one that Playwright installs. */
function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
  if (found) return found;
  console.error(
    "No Chromium found: run `npx playwright install chromium` in web/, or set CHROMIUM.",
  );
  process.exit(1);
}

export default defineConfig({
  testDir: "tests",
  timeout: 400_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  grepInvert: process.env.UNDERCROFT_LONG ? undefined : /@long/,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 60_000,
    launchOptions: { executablePath: findChromium() },
  },
});
