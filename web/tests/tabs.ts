// A fresh tab for each test, in a browser profile that its worker keeps. Starting a profile, with a
// new process that has compiled none of the client, costs more than most tests do.

export class Tabs {
  /** By kind of device, an idle tab that keeps the profile's process alive. */
  #keepers = new Map();

  constructor(readonly browser) {}

  /** Opens a tab for this server, in which the client remembers nothing but `settings`. */
  async open(server, { viewport, ...device }, settings) {
    const kind = JSON.stringify(device);
    if (!this.#keepers.has(kind)) {
      const context = await this.browser.newContext(device);
      const keeper = await context.newPage();
      await keeper.goto(`${server.url}emblems/help`);
      this.#keepers.set(kind, keeper);
    }
    const keeper = this.#keepers.get(kind);
    await keeper.evaluate((settings) => {
      localStorage.clear();
      localStorage["undercroft.settings"] = JSON.stringify(settings);
    }, settings);
    const page = await keeper.context().newPage();
    await page.setViewportSize(viewport);
    return page;
  }

  /** Closes every tab that a test has opened. */
  async closeAll() {
    for (const keeper of this.#keepers.values()) {
      for (const page of keeper.context().pages()) if (page !== keeper) await page.close();
    }
  }
}
