// The server's routes.

import { keys } from "./keys";
import { call, download } from "./requests";
import type * as wire from "./wire";

export { explain, failedAs, RequestFailed } from "./requests";

const table = (id: string): string => `tables/${encodeURIComponent(id)}`;
const game = (key: string): string => `games/${encodeURIComponent(key)}`;
const copy = (id: string): string => `copies/${encodeURIComponent(id)}`;

export const api = {
  games: (copies: number) => call<wire.GameEntry[]>("GET", `games?copies=${copies}`),
  gameEntry: (key: string) => call<wire.GameEntry>("GET", `${game(key)}/entry`),
  rules: (key: string) => call<wire.Book>("GET", game(key)),
  download: (key: string) => download(`${game(key)}/download`),
  schema: (ruleset: string) => call<unknown>("GET", `schemas/${encodeURIComponent(ruleset)}`),
  emblems: () => call<string[]>("GET", "emblems"),

  gameSchema: (key: string) => call<unknown>("GET", `${game(key)}/schema`),
  dials: (key: string) => call<wire.Dial[]>("GET", `${game(key)}/dials`),
  plan: (key: string, request: wire.EditRequest) =>
    call<wire.EditPlan>("POST", `${game(key)}/plan`, request),
  sheet: (key: string) => call<wire.Spreadsheet>("GET", `${game(key)}/sheet`),
  saveSheet: (key: string, format: string) => download(`${game(key)}/sheet/${format}`),
  readSheet: (key: string, file: Blob) => call<wire.EditPlan>("POST", `${game(key)}/sheet`, file),
  keepPicture: (name: string, file: Blob) =>
    call<string>("POST", `pictures?name=${encodeURIComponent(name)}`, file),

  copies: () => call<wire.CopyEntry[]>("GET", "copies"),
  copy: (request: wire.NewCopy) => call<wire.Draft>("POST", "copies", request),
  upload: (file: Blob) => call<wire.Draft>("POST", "uploads", file),
  draft: (id: string) => call<wire.Draft>("GET", copy(id)),
  revise: (id: string, request: wire.Revise) => call<wire.Draft>("PUT", copy(id), request),
  removeCopy: (id: string) => call<null>("DELETE", copy(id)),

  reports: (key: string) => call<wire.ReportList>("GET", `${game(key)}/reports`),
  startReport: (request: wire.NewReport) => call<wire.ReportView>("POST", "reports", request),
  report: (id: number) => call<wire.ReportView>("GET", `reports/${id}`),
  cancelReport: (id: number) => call<wire.ReportView>("POST", `reports/${id}/cancel`),
  removeReport: (id: number) => call<null>("DELETE", `reports/${id}`),
  saveReport: (id: number, format: string) => download(`reports/${id}/as/${format}`),
  watch: (id: number, example: wire.ExampleGame) =>
    call<wire.Table>("POST", `reports/${id}/watch`, example),
  pair: (id: number, game: number) => call<wire.GamePair>("POST", `reports/${id}/pairs/${game}`),
  tableRules: (id: string) => call<wire.Book>("GET", `${table(id)}/rules`),
  tables: () => call<wire.TableEntry[]>("GET", "tables"),
  create: (request: wire.NewTable) => call<wire.Table>("POST", "tables", request),
  open: (id: string) => call<wire.Table>("GET", table(id)),
  again: (id: string) => call<wire.Table>("POST", `${table(id)}/again`),
  entry: (id: string) => call<wire.TableEntry>("GET", `${table(id)}/entry`),
  logBefore: (id: string, moment: number) =>
    call<wire.LogPage>("GET", `${table(id)}/log/${moment}`),
  follow: (id: string, later: string) =>
    call<wire.JoinReply>("POST", `${table(id)}/follow/${encodeURIComponent(later)}`),
  lendSeat: (id: string, seat: number, request: wire.LendSeat) =>
    call<null>("PUT", `${table(id)}/seats/${seat}`, request),
  pause: (id: string, request: wire.SetPause) => call<null>("PUT", `${table(id)}/pause`, request),
  remove: (id: string) => call<null>("DELETE", table(id)),
  choose: (id: string, request: wire.Choose) =>
    call<wire.Advance>("POST", `${table(id)}/choose`, request),
  moveBot: (id: string, request: wire.BotTurn) =>
    call<wire.Advance>("POST", `${table(id)}/bots`, request),
  seat: (id: string, request: wire.SeatBots) =>
    call<wire.Table>("PUT", `${table(id)}/bots`, request),
  outlook: (id: string, version: number) => call<unknown>("GET", `${table(id)}/outlook/${version}`),
  hint: (id: string, seat?: number) =>
    call<wire.Hint>("GET", `${table(id)}/hint${seat ? `/${seat}` : ""}`),
  review: (id: string) => call<wire.Review>("GET", `${table(id)}/review`),
  undo: (id: string, request: wire.Undo) => call<wire.Table>("POST", `${table(id)}/undo`, request),
  moment: (id: string, number: number) =>
    call<wire.Moment>("GET", `${table(id)}/moments/${number}`),
  since: (id: string, { version, moment }: wire.Position) =>
    call<wire.Update>("GET", `${table(id)}/since/${version}/${moment}`),
  rename: (id: string, text: string) => call<null>("PUT", `${table(id)}/title`, { text }),
  fork: (id: string, request: wire.Fork) => call<wire.Table>("POST", `${table(id)}/fork`, request),
  export: (id: string) => download(`${table(id)}/export`),
  import: (file: Blob) => call<wire.Table>("POST", "replays", file),
  tryKey: (key: string, id?: string) =>
    call<unknown>("GET", id ? `${table(id)}/moments/0` : "door", undefined, key),
  isHost: () =>
    call("GET", "door", undefined, keys.host()).then(
      () => true,
      () => false,
    ),
  door: () => call<wire.Door>("GET", "door"),
  setDoor: (isOpen: boolean) => call<wire.Door>("PUT", "door", { is_open: isOpen }),
  relinkHost: () => call<wire.Link>("POST", "host-link"),
  invite: (id: string, text: string) =>
    call<wire.Link>("POST", `${table(id)}/invitations`, { text }),
  replaceInvitations: (id: string, text: string) =>
    call<wire.Link>("POST", `${table(id)}/invitation`, { text }),
  invitation: (key: string) => call<wire.Invitation>("GET", "invitation", undefined, key),
  join: (key: string, request: wire.Join) =>
    call<wire.JoinReply>("POST", "invitation", request, key),
  relink: (id: string, guest: number) =>
    call<wire.Link>("POST", `${table(id)}/guests/${guest}/link`),
  sendAway: (id: string, guest: number) => call<null>("DELETE", `${table(id)}/guests/${guest}`),
  say: (id: string, text: string) => call<null>("POST", `${table(id)}/chat`, { text }),
};
