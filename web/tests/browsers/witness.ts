// A proxy that notes a page's errors and failed requests, in the same way in every browser.
// Classic WebDriver reports neither, and cannot run a script before the page's own.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

/** Runs in the page, before anything else. */
function listen() {
  const note = (problem) => window["problems"].push(String(problem));
  window["problems"] = [];
  // A file that does not load tells only its own element, so the event is caught on its way down.
  addEventListener("error", (it) => note(it.message ?? `${it.target.outerHTML} failed`), true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (it) => note(`${it.blockedURI} is blocked`));
  // The client catches a request that gets no answer, and tells the player.
  const { fetch } = window;
  window.fetch = (url, options) =>
    fetch(url, options).catch((error) => {
      note(`${url}: ${error}`);
      throw error;
    });
}

export class Witness {
  url;
  /** The requests that the server refused. A page keeps its own errors in `window.problems`. */
  refused = [];
  /** A script to run at the start of the page, to show that its errors are noticed. */
  planted = "";
  #upstream;
  #sockets = new Set();
  #proxy = createServer((asked, answer) => this.#pass(asked, answer))
    .on("upgrade", (asked, socket) => this.#tunnel(asked, socket))
    .on("connection", (socket) => this.#sockets.add(socket));

  async start(upstream) {
    this.#upstream = new URL(upstream);
    await once(this.#proxy.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#proxy.address().port}/`;
  }

  stop() {
    this.#proxy.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #pass(asked, answer) {
    const script = { "/listen.js": `(${listen})()`, "/planted.js": this.planted }[asked.url];
    if (script !== undefined) {
      return answer.writeHead(200, { "content-type": "text/javascript" }).end(script);
    }
    const isPage = asked.url.split("?")[0] === "/";
    const headers = { ...asked.headers, ...(isPage && { "accept-encoding": "identity" }) };
    const onward = request(this.#upstream, { path: asked.url, method: asked.method, headers });
    onward.on("error", () => answer.destroy());
    onward.on("response", async (given) => {
      if (given.statusCode >= 400) this.refused.push(`${given.statusCode} ${asked.url}`);
      if (!isPage) return given.pipe(answer.writeHead(given.statusCode, given.headers));
      // They are files, since the page's security policy forbids inline scripts.
      const scripts = '<script src="/listen.js"></script><script src="/planted.js"></script>';
      const page = (await text(given)).replace("<head>", `<head>${scripts}`);
      delete given.headers["content-length"];
      answer.writeHead(given.statusCode, given.headers).end(page);
    });
    asked.pipe(onward);
  }

  #tunnel(asked, socket) {
    const onward = connect(this.#upstream.port, this.#upstream.hostname);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    onward.on("error", () => socket.destroy());
    socket.on("error", () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  }
}
