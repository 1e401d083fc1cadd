// Somebody who presses, reads and takes screenshots, in any of the browsers.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { SavedGame } from "../positions";
import { Server } from "../program";
import { launch } from "./launch";
import { Witness } from "./witness";

const SCREENSHOTS = join(import.meta.dirname, "../../screenshots");

/** Runs in the page: the middle of the first match that is so named, or why it cannot be pressed. */
function aim({ selector, name }) {
  const nameOf = (it) => it.ariaLabel ?? it.textContent.trim();
  const matches = [...document.querySelectorAll(selector)];
  const target = matches.find((it) => new RegExp(name).test(nameOf(it)));
  if (!target) return "missing";
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return target.contains(document.elementFromPoint(x, y)) ? { x, y } : "covered";
}

/** Runs in the page. */
function isAtRest() {
  const isMoving = document.getAnimations().some((it) => it.playState === "running");
  const isLoading = document.fonts.status === "loading";
  return !isMoving && !isLoading && !document.querySelector("[aria-busy=true]");
}

/** Runs in the page. */
function textOf(selector) {
  return [...document.querySelectorAll(selector)].map((it) => it.textContent).join("\n");
}

class Visitor {
  #hasArrived = false;

  constructor(
    readonly browser,
    readonly server,
    readonly witness,
    readonly name,
    readonly viewport,
  ) {}

  /** Starts a game behind the page's back, to be played on and then arrived at. */
  prepare(setUp) {
    return SavedGame.start(this.server, setUp);
  }

  /** Opens the front page, or a game's table. Opening a page forgets the errors of the last. */
  async arrive(game?) {
    if (this.#hasArrived) expect(await this.takeProblems()).toEqual([]);
    this.#hasArrived = true;
    const place = game ? `?${game.id}#/table/${game.id}` : "";
    await this.browser.open(this.witness.url + place, this.viewport);
  }

  async #rest() {
    await expect.poll(() => this.browser.run(isAtRest), "the page comes to rest").toBe(true);
  }

  /** Presses with the mouse, once the target is uncovered and has stopped moving. */
  async press(name, selector = "button, a, summary") {
    await this.#rest();
    let spot;
    await expect(async () => {
      const before = spot;
      spot = await this.browser.run(aim, { selector, name: name.source });
      expect(spot, `${selector} named ${name}`).toHaveProperty("x");
      expect(spot).toEqual(before);
    }).toPass({ intervals: [100], timeout: 60_000 });
    await this.browser.click(spot);
  }

  async has(selector) {
    await this.#rest();
    return this.browser.run((selector) => !!document.querySelector(selector), selector);
  }

  async read(selector) {
    await this.#rest();
    return this.browser.run(textOf, selector);
  }

  async expectText(selector, words) {
    await expect.poll(() => this.browser.run(textOf, selector), selector).toMatch(words);
  }

  /** Named so that the browsers' pictures of one scene lie side by side. */
  async screenshot(scene) {
    await this.#rest();
    mkdirSync(SCREENSHOTS, { recursive: true });
    const file = join(SCREENSHOTS, `${scene}-${this.viewport.width}-${this.name}.png`);
    writeFileSync(file, await this.browser.screenshot());
  }

  /** Those since this was last asked. */
  async takeProblems() {
    const errors = await this.browser.run(() => window["problems"].splice(0));
    return [...errors, ...this.witness.refused.splice(0)];
  }
}

export const test = base.extend({
  visitor: async ({ viewport }, use, testInfo) => {
    const { name } = testInfo.project;
    const browser = await launch[name]();
    const [server, witness] = [new Server(testInfo.outputPath("saves")), new Witness()];
    try {
      await server.start();
      await witness.start(server.url);
      const visitor = new Visitor(browser, server, witness, name, viewport);
      await use(visitor);
      expect(await visitor.takeProblems()).toEqual([]);
    } finally {
      witness.stop();
      await Promise.all([server.stop(), browser.close()]);
    }
  },
});

export { expect };
