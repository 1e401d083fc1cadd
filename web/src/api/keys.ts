// The keys that this browser has been given. A page without storage keeps them until it is closed.

import { recall, remember } from "../kit/storage";

/** By what each opens: `host`, `seat/TABLE` or `invitation/TABLE`. */
let held = recall<Record<string, string>>("keys");

function all(): Partial<Record<string, string>> {
  // Another tab may have been given one since.
  return (held = { ...held, ...recall<Record<string, string>>("keys") });
}

function keep(name: string, key: string): void {
  remember("keys", (held = { ...all(), [name]: key }));
}

export const keys = {
  host: (): string => all().host ?? "",
  seat: (table: string): string | undefined => all()[`seat/${table}`],
  invitation: (table: string): string | undefined => all()[`invitation/${table}`],
  /** What this browser shows at a table. */
  at: (table: string): string => keys.seat(table) ?? keys.host(),
  seatedAt: (): string[] => Object.keys(all()).flatMap((it) => /^seat\/(.*)/.exec(it)?.[1] ?? []),
  keepHost: (key: string): void => keep("host", key),
  keepSeat: (table: string, key: string): void => keep(`seat/${table}`, key),
  keepInvitation: (table: string, key: string): void => keep(`invitation/${table}`, key),
};
