// The program under test, and a server run from it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";

const here = import.meta.dirname;
const target = process.env.CARGO_TARGET_DIR ?? join(here, "../../target");
export const program = process.env.UNDERCROFT ?? join(target, "debug/undercroft");

/** For a program that must be told its port beforehand. */
export async function sparePort() {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  return port;
}

export class Server {
  options = ["--network-address", "127.0.0.2"];
  models = readdirSync(join(here, "models")).map((name) => join(here, "models", name));
  child;

  constructor(
    readonly data,
    public url = "http://127.0.0.1:0/",
  ) {}

  async start() {
    const args = ["serve", "--listen", new URL(this.url).host, "--data", this.data];
    this.child = spawn(program, [...args, ...this.models, ...this.options], {
      env: { ...process.env, UNDERCROFT_PRACTICE: "8" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(this.child, "spawn");
    for await (const line of createInterface(this.child.stdout)) {
      this.url = line.split(" ").at(-1);
      return;
    }
    throw new Error("the server did not start");
  }

  /** Calls a route under `/api`, as the host. */
  async call(method, path, body?) {
    const response = await fetch(`${this.url}api/${path}`, {
      method,
      // A kept connection would outlive the server, and previews are left for a page to ask for.
      headers: { "content-type": "application/json", connection: "close", prefer: "outlook=apart" },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  async stop() {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }
}
