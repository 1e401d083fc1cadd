// The keys that this browser has been given. The server keeps a spare copy of them in cookies, which
// outlast what a page stores.

import { recall, remember } from "../kit/storage";

/** By what each opens: `host`, `seat/TABLE` or `invitation/TABLE`. One that was given up is empty. */
type Held = Partial<Record<string, string>>;

let held: Held = recall("keys");

function all(): Held {
  // Another tab may have been given one since.
  return (held = { ...held, ...recall<Held>("keys") });
}

/** Adds a key to the spare ones, or gives one up, and gives all of those. */
async function spare(key = "", method = key ? "POST" : "GET"): Promise<Held> {
  const headers: HeadersInit = key ? { authorization: `Bearer ${key}` } : {};
  const response = await fetch("/api/keys", { method, headers }).catch(() => undefined);
  return response?.ok ? ((await response.json()) as Held) : {};
}

function keep(name: string, key: string): void {
  const old = all()[name];
  remember("keys", (held = { ...held, [name]: key }));
  if (key) void spare(key);
  else if (old) void spare(old, "DELETE");
}

export const keys = {
  host: (): string => all().host ?? "",
  seat: (table: string): string | undefined => all()[`seat/${table}`] || undefined,
  invitation: (table: string): string | undefined => all()[`invitation/${table}`] || undefined,
  /** What this browser shows at a table. */
  at: (table: string): string => keys.seat(table) ?? keys.host(),
  seatedAt: (): string[] =>
    Object.keys(all())
      .flatMap((it) => /^seat\/(.*)/.exec(it)?.[1] ?? [])
      .filter((table) => keys.seat(table)),
  keepHost: (key: string): void => keep("host", key),
  keepSeat: (table: string, key: string): void => keep(`seat/${table}`, key),
  dropSeat: (table: string): void => keep(`seat/${table}`, ""),
  keepInvitation: (table: string, key: string): void => keep(`invitation/${table}`, key),

  /** Brings back any that the browser has deleted. */
  async recover(): Promise<void> {
    const spares = await spare();
    if (Object.keys(spares).length > 0) remember("keys", (held = { ...spares, ...all() }));
    const lacking = Object.entries(all()).filter(([name, key]) => key && !spares[name]);
    lacking.slice(-20).forEach(([, key]) => void spare(key));
  },
};
