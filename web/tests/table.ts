// A real server for each test, and the presses that a player makes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

const here = import.meta.dirname;
const target = process.env.CARGO_TARGET_DIR ?? join(here, "../../target");
export const program = process.env.UNDERCROFT ?? join(target, "debug/undercroft");
const models = readdirSync(join(here, "models")).map((name) => join(here, "models", name));

export const WAYS = {
  mouse: { by: "mouse" },
  keyboard: { by: "keyboard" },
  touch: { by: "touch", viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** Tab as far as the target or its board, and on a board, the arrow that leads to it. */
function keyTowards(target) {
  const focused = document.activeElement;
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
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

class Server {
  url = "http://127.0.0.1:0/";
  options = ["--network-address", "127.0.0.2"];
  child;

  constructor(readonly data) {}

  async start() {
    const args = ["serve", "--listen", new URL(this.url).host, "--data", this.data, ...models];
    this.child = spawn(program, [...args, ...this.options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(this.child.stdout), "line");
    this.url = line.split(" ").at(-1);
  }

  async stop() {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }
}

export class Table {
  constructor(
    readonly page: Page,
    readonly server: Server,
    readonly by = "mouse",
  ) {}

  /** Presses something in this player's way. */
  async press(locator) {
    if (this.by === "mouse") return locator.click();
    if (this.by === "touch") return locator.tap();
    for (let keys = 0; keys < 400; keys++) {
      const key = await locator.evaluate(keyTowards);
      await this.page.keyboard.press(key);
      if (key === "Enter") return;
    }
    throw new Error(`the keyboard does not reach ${locator}`);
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

  get prompt() {
    return this.page.getByRole("region", { name: "Prompt" });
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

  member(name) {
    const party = this.page.getByRole("list", { name: "The party" });
    return party.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  async idle() {
    await expect(this.prompt).toHaveAttribute("aria-busy", "false");
  }

  async start(game) {
    await this.press(this.button(new RegExp(`^Play ${game}`)));
    await this.idle();
  }

  /** Presses something, and again if that only planned it. */
  async act(locator) {
    await this.press(locator);
    await this.idle();
    const confirm = this.button(/^Confirm/);
    if (await confirm.isVisible()) await this.press(confirm);
    await this.idle();
  }

  /** Holds where it may, and otherwise takes any move. */
  async dawdle() {
    const hold = this.button("Hold");
    await this.act((await hold.isVisible()) ? hold : this.button(/: move to/).first());
  }

  /** Waits until nothing is moving. */
  async still() {
    await this.page.waitForFunction(() => document.getAnimations().length === 0);
  }

  async expectAccessible() {
    await expectAccessible(this.page);
  }
}

export const test = base.extend<{ speed: string; by: string; server: Server; table: Table }>({
  speed: ["Instant", { option: true }],
  by: ["mouse", { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
  server: async ({}, use, testInfo) => {
    const server = new Server(testInfo.outputPath("saves"));
    await server.start();
    await use(server);
    await server.stop();
  },

  table: async ({ page, server, speed, by }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("dialog", (dialog) => problems.push(dialog.message()));
    page.on("response", (response) => {
      const foreign = !response.url().startsWith(server.url);
      if (foreign || response.status() === 404) problems.push(response.url());
    });
    await page.addInitScript((speed) => {
      localStorage["undercroft.settings"] ??= JSON.stringify({ speed });
    }, speed);
    await page.goto(server.url);
    await use(new Table(page, server, by));
    expect(problems).toEqual([]);
  },
});

export { expect };
