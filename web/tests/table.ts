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
  ) {}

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
    await this.button(new RegExp(`^Play ${game}`)).click();
    await this.idle();
  }

  /** Presses something, and again if that only planned it. */
  async act(locator, press = (it) => it.click()) {
    await press(locator);
    await this.idle();
    const confirm = this.button(/^Confirm/);
    if (await confirm.isVisible()) await press(confirm);
    await this.idle();
  }

  /** Holds where it may, and otherwise takes any move. */
  async dawdle(press?) {
    const hold = this.button("Hold");
    await this.act((await hold.isVisible()) ? hold : this.button(/: move to/).first(), press);
  }

  /** Waits until nothing is moving. */
  async still() {
    await this.page.waitForFunction(() => document.getAnimations().length === 0);
  }

  async expectAccessible() {
    await this.still();
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  }
}

export const test = base.extend<{ speed: string; server: Server; table: Table }>({
  speed: ["Instant", { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
  server: async ({}, use, testInfo) => {
    const server = new Server(testInfo.outputPath("saves"));
    await server.start();
    await use(server);
    await server.stop();
  },

  table: async ({ page, server, speed }, use) => {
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
    await use(new Table(page, server));
    expect(problems).toEqual([]);
  },
});

export { expect };
