// Calling the server, and saying why a call failed.

import { keys } from "./keys";
import type { Failure, FailureKind } from "./wire";

export class RequestFailed extends Error {
  constructor(
    readonly kind: FailureKind | "unreachable",
    message: string,
  ) {
    super(message);
  }
}

/** After a phone has slept, a connection may neither answer nor fail. */
const PATIENCE_MS = 90_000;

function keyFor(path: string): string {
  const table = /^tables\/([^/]+)/.exec(path)?.[1];
  return table ? keys.at(decodeURIComponent(table)) : keys.host();
}

async function request<T>(
  method: string,
  path: string,
  key: string,
  body: object | undefined,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  let failure: Failure;
  try {
    const response = await fetch(`/api/${path}`, {
      method,
      headers: {
        "content-type": "application/json",
        prefer: "outlook=apart, log=kept",
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return await read(response);
    failure = (await response.json()) as Failure;
  } catch {
    throw new RequestFailed(
      "unreachable",
      "Undercroft is not answering, so try that again when it is back. Your games are saved.",
    );
  }
  throw new RequestFailed(failure.kind, failure.message);
}

export function call<T>(
  method: string,
  path: string,
  body?: object,
  key = keyFor(path),
): Promise<T> {
  return request(method, path, key, body, (response) => response.json() as Promise<T>);
}

export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A plain link could not carry a key. */
export function download(path: string): Promise<void> {
  return request("GET", path, keyFor(path), undefined, async (response) => {
    const disposition = response.headers.get("content-disposition") ?? "";
    const [, plain = "", full] = /filename="(.*)"(?:.*UTF-8''(.*))?/.exec(disposition) ?? [];
    saveFile(full ? decodeURIComponent(full) : plain, await response.blob());
  });
}

/** What went wrong, as a sentence. */
export function explain(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}

export function failedAs(error: unknown, kind: RequestFailed["kind"]): boolean {
  return error instanceof RequestFailed && error.kind === kind;
}
