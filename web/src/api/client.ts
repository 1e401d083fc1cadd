// The server's routes.

import type {
  Advance,
  Book,
  BotTurn,
  Choose,
  CopyEntry,
  Draft,
  Failure,
  FailureKind,
  GameEntry,
  Hint,
  LabExample,
  Moment,
  NewCopy,
  NewTable,
  NewReport,
  Report,
  ReportList,
  Revise,
  SeatBots,
  Table,
  TableEntry,
  Undo,
} from "./wire";

export class RequestFailed extends Error {
  constructor(
    readonly kind: FailureKind | "unreachable",
    message: string,
  ) {
    super(message);
  }
}

async function call<T>(method: string, path: string, body?: object): Promise<T> {
  let response: Response;
  let json: unknown;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
    });
    json = await response.json();
  } catch {
    const message = "Undercroft is not answering. Start it again; your games are saved.";
    throw new RequestFailed("unreachable", message);
  }
  if (!response.ok) {
    const { kind, message } = json as Failure;
    throw new RequestFailed(kind, message);
  }
  return json as T;
}

/** What went wrong, as a sentence. */
export function explain(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}

const table = (id: string): string => `tables/${encodeURIComponent(id)}`;
const game = (key: string): string => `games/${encodeURIComponent(key)}`;
const copy = (id: string): string => `copies/${encodeURIComponent(id)}`;

export const downloadLink = (key: string): string => `/api/${game(key)}/download`;
export const reportLink = (id: number, format: string): string => `/api/reports/${id}/as/${format}`;

export const api = {
  games: () => call<GameEntry[]>("GET", "games"),
  rules: (key: string) => call<Book>("GET", game(key)),
  schema: (ruleset: string) => call<unknown>("GET", `schemas/${encodeURIComponent(ruleset)}`),
  emblems: () => call<string[]>("GET", "emblems"),

  copies: () => call<CopyEntry[]>("GET", "copies"),
  copy: (request: NewCopy) => call<Draft>("POST", "copies", request),
  upload: (file: Blob) => call<Draft>("POST", "uploads", file),
  draft: (id: string) => call<Draft>("GET", copy(id)),
  revise: (id: string, request: Revise) => call<Draft>("PUT", copy(id), request),
  removeCopy: (id: string) => call<null>("DELETE", copy(id)),

  reports: (key: string) => call<ReportList>("GET", `${game(key)}/reports`),
  startReport: (request: NewReport) => call<Report>("POST", "reports", request),
  report: (id: number) => call<Report>("GET", `reports/${id}`),
  cancelReport: (id: number) => call<Report>("POST", `reports/${id}/cancel`),
  removeReport: (id: number) => call<null>("DELETE", `reports/${id}`),
  watch: (id: number, example: LabExample) => call<Table>("POST", `reports/${id}/watch`, example),
  tableRules: (id: string) => call<Book>("GET", `${table(id)}/rules`),
  tables: () => call<TableEntry[]>("GET", "tables"),
  create: (request: NewTable) => call<Table>("POST", "tables", request),
  open: (id: string) => call<Table>("GET", table(id)),
  again: (id: string) => call<Table>("POST", `${table(id)}/again`),
  remove: (id: string) => call<null>("DELETE", table(id)),
  choose: (id: string, request: Choose) => call<Advance>("POST", `${table(id)}/choose`, request),
  moveBot: (id: string, request: BotTurn) => call<Advance>("POST", `${table(id)}/bots`, request),
  seatBots: (id: string, request: SeatBots) => call<Table>("PUT", `${table(id)}/bots`, request),
  hint: (id: string) => call<Hint>("GET", `${table(id)}/hint`),
  undo: (id: string, request: Undo) => call<Table>("POST", `${table(id)}/undo`, request),
  moment: (id: string, number: number) => call<Moment>("GET", `${table(id)}/moments/${number}`),
};
