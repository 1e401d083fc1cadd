// Which page is open: `#/table/ID`, `#/rules/GAME`, `#/table-rules/ID`, `#/edit/COPY`,
// `#/lab/GAME` or `#/pair/REPORT/NUMBER`. Later parts may say which of a page's views is on show, as
// in `#/table/ID/replay/MOMENT`. A link's key comes as
// `#/host/KEY`, `#/seat/TABLE/KEY` or `#/join/KEY`; what follows a `#` is never sent to a server.

import type { Table } from "../api/wire";

function partsOfAddress(): string[] {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

class Route {
  parts = $state.raw(partsOfAddress());
  /** The table that was started just now, whose set-up has yet to be shown. */
  #fresh: string | undefined;

  follow(): void {
    this.parts = partsOfAddress();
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
