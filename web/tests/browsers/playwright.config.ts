// The tour of every page in Firefox and WebKit, and in Chromium to compare the screenshots with.

import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config";

export default defineConfig({
  outputDir: "../../test-results",
  timeout: usual.timeout,
  expect: { timeout: 60_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  projects: [{ name: "firefox" }, { name: "webkit" }, { name: "chromium" }],
});
