// WebKitGTK on a display of its own, over classic WebDriver, which Playwright does not speak.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { sparePort } from "../program";

export class WebKit {
  #version;
  #url;
  #children = [];

  static async launch(driver, xvfb) {
    const webkit = new WebKit();
    try {
      await webkit.#start(driver, xvfb);
    } catch (error) {
      webkit.#stop();
      throw error;
    }
    return webkit;
  }

  async #start(driver, xvfb) {
    const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1600x1200x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#children.push(screen);
    const [display] = await once(screen.stdout, "data");
    // With its usual toolbar, the window cannot be as narrow as a phone.
    const settings = test.info().outputPath("settings");
    mkdirSync(join(settings, "gtk-3.0"), { recursive: true });
    writeFileSync(join(settings, "gtk-3.0/gtk.css"), "button, entry { min-width: 0; padding: 0 }");
    const env = {
      ...process.env,
      DISPLAY: `:${Number(display)}`,
      GDK_BACKEND: "x11",
      XDG_CONFIG_HOME: settings,
    };
    const port = await sparePort();
    this.#children.push(spawn(driver, [`--port=${port}`], { env, stdio: "ignore" }));
    this.#url = `http://127.0.0.1:${port}`;
    await expect(() => this.#call("GET", "/status")).toPass({ timeout: 60_000 });
    const { sessionId, capabilities } = await this.#call("POST", "/session", { capabilities: {} });
    this.#url += `/session/${sessionId}`;
    this.#version = capabilities.browserVersion;
  }

  #stop() {
    for (const child of this.#children) child.kill();
  }

  async #call(method, path, body?) {
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  version() {
    return this.#version;
  }

  async open(url, { width, height }) {
    const inside = () => this.run(() => ({ width: innerWidth, height: innerHeight }));
    const toolbar = (await this.#call("GET", "/window/rect")).height - (await inside()).height;
    await this.#call("POST", "/window/rect", { width, height: height + toolbar });
    await expect.poll(inside).toEqual({ width, height });
    await this.#call("POST", "/url", { url });
  }

  run(script, argument?) {
    const body = { script: `return (${script})(...arguments)`, args: [argument ?? null] };
    return this.#call("POST", "/execute/sync", body);
  }

  click({ x, y }) {
    const actions = [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.#call("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async screenshot() {
    return Buffer.from(await this.#call("GET", "/screenshot"), "base64");
  }

  async close() {
    await this.#call("DELETE", "").finally(() => this.#stop());
  }
}
