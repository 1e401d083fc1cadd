// Starting each browser. All three are then driven by the few calls that `Puppet` has.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { WebKit } from "./webkit";

/** The first of these programs that is on the PATH. */
function find(names, debianPackage) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`${names[0]} is not on the PATH. On Debian: apt-get install ${debianPackage}`);
}

class Puppet {
  page;

  constructor(readonly browser) {}

  version() {
    return this.browser.version();
  }

  async open(url, viewport) {
    this.page ??= await this.browser.newPage();
    await this.page.setViewport(viewport);
    await this.page.goto(url);
  }

  /** Runs a function in the page, and gives its result. */
  run(script, argument?) {
    return this.page.evaluate(script, argument);
  }

  click({ x, y }) {
    return this.page.mouse.click(x, y);
  }

  screenshot() {
    return this.page.screenshot();
  }

  close() {
    return this.browser.close();
  }
}

export const launch = {
  async chromium() {
    // Chromium's sandbox does not start for root.
    const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    return new Puppet(
      await puppeteer.launch({ executablePath: process.env.CHROMIUM, headless: "shell", args }),
    );
  },

  // An ordinary Firefox, over WebDriver BiDi. Playwright drives only its own patched one.
  async firefox() {
    const executablePath = process.env.FIREFOX ?? find(["firefox-esr", "firefox"], "firefox-esr");
    return new Puppet(await puppeteer.launch({ browser: "firefox", executablePath }));
  },

  webkit() {
    return WebKit.launch(find(["WebKitWebDriver"], "webkit2gtk-driver"), find(["Xvfb"], "xvfb"));
  },
};
