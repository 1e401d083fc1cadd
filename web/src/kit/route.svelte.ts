// Which page is open. A table's address is `#/table/ID`.

import type { Table } from "../api/wire";

function tableInAddress(): string | undefined {
  return /^#\/table\/([^/]+)$/.exec(location.hash)?.[1];
}

class Route {
  table = $state(tableInAddress());
  /** The table that was started just now, whose set-up has yet to be shown. */
  #fresh: string | undefined;

  follow(): void {
    this.table = tableInAddress();
  }

  linkTo(id: string): string {
    return `#/table/${id}`;
  }

  sitDown({ id }: Table): void {
    this.#fresh = id;
    location.hash = this.linkTo(id);
  }

  /** True once for a table that was started just now. */
  takeFresh(id: string): boolean {
    const fresh = this.#fresh === id;
    this.#fresh = undefined;
    return fresh;
  }
}

export const route = new Route();
