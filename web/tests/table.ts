// A real server for each test, and the presses that a player makes.

import { cpSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect, type Page } from "@playwright/test";
import { SavedGame } from "./positions";
import { Server } from "./program";
import { Tabs } from "./tabs";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const WAYS = {
  mouse: { by: "mouse" },
  keyboard: { by: "keyboard" },
  touch: { by: "touch", viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** Tab as far as the target or its board, and on a board, the arrow that leads to it. */
function keyTowards(target) {
  const focused = document.activeElement;
  if (!target.isConnected) return undefined;
  if (focused === target) return "Enter";
  if (
    target.tabIndex >= 0 ||
    !target.closest("[role=grid], [aria-label='The map']")?.contains(focused)
  )
    return "Tab";
  const [from, to] = [focused, target].map((it) => it.getBoundingClientRect());
  if (Math.abs(to.x - from.x) > 5) return to.x > from.x ? "ArrowRight" : "ArrowLeft";
  return to.y > from.y ? "ArrowDown" : "ArrowUp";
}

/** axe finds nothing, however slight. */
export async function expectAccessible(page) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const found = await page.evaluate(async () => {
    // Every rule is run. Describing each element that passes would take as long again.
    const { violations } = await window["axe"].run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  });
  expect(found).toEqual([]);
}

export class Table {
  #tappedAt = 0;

  constructor(
    readonly page: Page,
    readonly server: Server,
    readonly by = "mouse",
  ) {}

  /** Presses something in this player's way. */
  async press(locator) {
    if (this.by === "mouse") return locator.click();
    if (this.by === "touch") return this.tap(locator);
    // Finding the target costs more than a key, so it is found again only if it has been replaced.
    let target = await locator.elementHandle();
    for (let keys = 0; keys < 400; keys++) {
      const key = await target.evaluate(keyTowards);
      if (key) await this.page.keyboard.press(key);
      else target = await locator.elementHandle();
      if (key === "Enter") return;
    }
    throw new Error(`the keyboard does not reach ${locator}`);
  }

  /** A tap of its own, and not the second half of a double tap. */
  async tap(locator) {
    await this.page.waitForTimeout(Math.max(0, this.#tappedAt + 320 - Date.now()));
    await locator.tap();
    this.#tappedAt = Date.now();
  }

  /** Holds a button down until its reading opens, and lets go. */
  async hold(locator) {
    const { page } = this;
    await locator.click({ trial: true });
    const { x, y, width, height } = await locator.boundingBox();
    const middle = { x: x + width / 2, y: y + height / 2 };
    const finger = this.by === "touch" && (await page.context().newCDPSession(page));
    const touch = (type, touchPoints) =>
      finger.send("Input.dispatchTouchEvent", { type, touchPoints });
    await (finger ? touch("touchStart", [middle]) : page.mouse.down());
    await page.getByRole("tooltip").waitFor();
    await (finger ? touch("touchEnd", []) : page.mouse.up());
    this.#tappedAt = Date.now();
  }

  /** Copies the saves, and gives a function that puts the copy back. */
  async backUp() {
    const { server } = this;
    const copy = async (from, to) => {
      await server.stop();
      rmSync(to, { recursive: true, force: true });
      cpSync(from, to, { recursive: true });
      await server.start();
    };
    await copy(server.data, `${server.data}-copy`);
    return () => copy(`${server.data}-copy`, server.data);
  }

  /** The table on show, as the server has it. */
  saved() {
    return this.server.call("GET", `tables/${this.page.url().split("/").at(-1)}`);
  }

  /** It is wanted after every press, where a search of the page by role would be most of the cost. */
  get prompt() {
    return this.page.locator("section[aria-label=Prompt]");
  }

  get log() {
    return this.page.getByRole("log");
  }

  get ending() {
    return this.page.getByRole("dialog", { name: /Victory|Defeat/ });
  }

  tile(name) {
    return this.page.getByRole("grid").getByRole("button", { name: new RegExp(`^${name}`) });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** One of the prompt's own buttons. */
  answer(name) {
    return this.prompt.getByRole("button", { name, exact: typeof name === "string" });
  }

  member(name) {
    const party = this.page.getByRole("list", { name: "The party" });
    return party.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  async idle() {
    await expect(this.prompt).toHaveAttribute("aria-busy", "false");
  }

  isOver() {
    return this.page.locator("dialog h2", { hasText: /Victory|Defeat/ }).isVisible();
  }

  async openFrontPage() {
    await this.page.goto(this.server.url);
  }

  /** Goes straight to a new game's table, after `prepare` has played it on to some position. */
  async open(setUp, prepare?) {
    const game = await SavedGame.start(this.server, setUp);
    await prepare?.(game);
    // With a query of its own the address loads afresh, so no earlier table lingers on show.
    await this.page.goto(`${this.server.url}?${game.id}#/table/${game.id}`);
    if (game.position.bot_to_move === null) await this.idle();
  }

  /** Starts a game from the front page. */
  async start(game) {
    await this.press(this.button(new RegExp(`^Play ${game}`)));
    await this.idle();
  }

  /** Presses something, and again if that only planned it. */
  async act(locator) {
    await this.press(locator);
    await this.idle();
    const confirm = this.answer(/^Confirm/);
    if (!(await confirm.isVisible())) return;
    await this.press(confirm);
    await this.idle();
  }

  /** Holds where it may, and otherwise takes any move. */
  async dawdle() {
    const hold = this.answer("Hold");
    await this.act((await hold.isVisible()) ? hold : this.tile(".*: move to").first());
  }

  /** Waits until nothing is moving. */
  async still() {
    await this.page.waitForFunction(() => document.getAnimations().length === 0);
  }

  async expectAccessible() {
    await expectAccessible(this.page);
  }
}

export const test = base.extend({
  speed: ["Instant", { option: true }],
  by: ["mouse", { option: true }],
  isNewcomer: [false, { option: true }],

  tabs: [({ browser }, use) => use(new Tabs(browser)), { scope: "worker" }],
  // A worker's servers follow one another at one address, so that the browser's caches serve all.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
  address: [({}, use) => use({ url: undefined }), { scope: "worker" }],

  server: async ({ address }, use, testInfo) => {
    const server = new Server(testInfo.outputPath("saves"), address.url);
    await server.start();
    address.url = server.url;
    await use(server);
    await server.stop();
  },

  page: async ({ tabs, server, viewport, hasTouch, isMobile, speed, isNewcomer }, use) => {
    const guided = isNewcomer ? [] : ["court", "delve", "lethe", "tabletop"];
    await use(await tabs.open(server, { viewport, hasTouch, isMobile }, { speed, guided }));
    await tabs.closeAll();
  },

  table: async ({ page, server, by }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("dialog", (dialog) => problems.push(dialog.message()));
    page.on("response", (response) => {
      const foreign = !response.url().startsWith(server.url);
      if (foreign || response.status() === 404) problems.push(response.url());
    });
    await use(new Table(page, server, by));
    expect(problems).toEqual([]);
  },
});

export { expect };
