// Which page is open: `#/table/ID`, `#/rules/GAME`, `#/table-rules/ID`, `#/edit/COPY` or
// `#/lab/GAME`. A third part may say which of a page's views is on show. A link's key comes as
// `#/host/KEY`, `#/seat/TABLE/KEY` or `#/join/KEY`; what follows a `#` is never sent to a server.

import { keys } from "../api/keys";
import type { Table } from "../api/wire";

function partsOfAddress(): string[] {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** Keeps the key of a host or seat link, and takes it out of the address and the history. */
function arrive(): string[] {
  const [page, first = "", second = ""] = partsOfAddress();
  if (page === "host") {
    keys.keepHost(first);
    history.replaceState(null, "", "#/");
  } else if (page === "seat") {
    keys.keepSeat(first, second);
    history.replaceState(null, "", `#/table/${encodeURIComponent(first)}`);
  }
  return partsOfAddress();
}

class Route {
  parts = $state.raw(arrive());
  /** The table that was started just now, whose set-up has yet to be shown. */
  #fresh: string | undefined;

  follow(): void {
    // A page that is already open was drawn without the key that has now come.
    const hasKey = ["host", "seat"].includes(partsOfAddress()[0] ?? "");
    this.parts = arrive();
    if (hasKey) location.reload();
    scrollTo(0, 0);
  }

  linkTo(...parts: string[]): string {
    return ["#", ...parts.map(encodeURIComponent)].join("/");
  }

  go(...parts: string[]): void {
    location.hash = this.linkTo(...parts);
  }

  replace(...parts: string[]): void {
    location.replace(this.linkTo(...parts));
  }

  /** Notes a page's view in the address, so that Back and a reload return to it. */
  note(...parts: string[]): void {
    history.replaceState(null, "", this.linkTo(...parts));
  }

  sitDown({ id }: Table): void {
    this.#fresh = id;
    this.go("table", id);
  }

  /** True once for a table that was started just now. */
  takeFresh(id: string): boolean {
    const fresh = this.#fresh === id;
    this.#fresh = undefined;
    return fresh;
  }
}

export const route = new Route();
