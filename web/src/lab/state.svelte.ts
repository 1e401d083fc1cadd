// One game's place in the lab: the question being put, its reports, and the one on show.

import { api, explain } from "../api/client";
import type { ExampleGame, NewReport, ReportView, ReportKind, ReportList } from "../api/wire";
import { route } from "../kit/route.svelte";

const POLL_MS = 400;

export interface SweepRange {
  /** In words or as it was typed, and as a path. */
  name: string;
  setting: string;
  from: number;
  to: number;
  step: number;
}

/** What the form holds. An empty string is a choice that has been left as usual. */
export interface LabForm {
  kind: ReportKind;
  games: number;
  seed: number;
  players: number | "";
  bot: string;
  preset: string;
  /** A `NAME=VALUE` on each line. */
  changes: string;
  /** A game's key, or `ORIGINAL`. */
  against: string;
  otherBot: string;
  ranges: SweepRange[];
  target: number | null;
  /** What a tuning may change, and what it aims at. */
  dials: SweepRange[];
  targets: { rate: number | null; players: number | ""; preset: string }[];
  rounds: number | null;
}

/** No game's key is like this. */
export const ORIGINAL = "/original";

function requestOf(game: string, form: LabForm): NewReport {
  const { kind, games, seed, players, bot, preset, changes, against, otherBot, target } = form;
  const set = changes.split("\n").flatMap((line) => line.trim() || []);
  const request = { game, kind, games, seed, bot, set, preset: preset || undefined };
  const ranges = kind === "tune" ? form.dials : form.ranges;
  const vary = ranges.map(
    ({ name, setting, from, to, step }) =>
      `${name.includes("=") ? setting : name}=${from}..${to}:${step}`,
  );
  const targets = form.targets.flatMap((it) =>
    it.rate === null ? [] : `${it.preset}:${it.players}=${it.rate}%`,
  );
  return {
    ...request,
    players: players || undefined,
    ...(kind === "sweep" && { vary, target: target === null ? undefined : `${target}%` }),
    ...(kind === "tune" && { vary, targets, rounds: form.rounds ?? undefined, preset: undefined }),
    ...(kind === "compare" && {
      other_bot: otherBot || undefined,
      ...(against === ORIGINAL ? { against_original: true } : { against: against || undefined }),
    }),
  };
}

function blankForm(): LabForm {
  return {
    kind: "sim",
    games: 2000,
    seed: 1,
    players: "",
    bot: "greedy",
    preset: "",
    changes: "",
    against: "",
    otherBot: "",
    ranges: [],
    target: null,
    dials: [],
    targets: [{ rate: 60, players: "", preset: "" }],
    rounds: null,
  };
}

export class LabState {
  form = $state<LabForm>(blankForm());
  list = $state.raw<ReportList>();
  shown = $state.raw<ReportView>();
  /** Why the last press did nothing. */
  notice = $state("");
  /** A press is being answered. */
  busy = $state(false);
  /** A run has just been started, and has yet to be brought into view. */
  isNew = $state(false);
  #polling = false;

  constructor(readonly key: string) {}

  /** Catches up, and goes on doing so while anything runs. Call what it gives to stop. */
  follow(): () => void {
    void this.#poll();
    const timer = setInterval(() => {
      const isRunning = !!this.shown?.progress || !!this.list?.running.length;
      if (isRunning && !this.busy && !this.#polling) void this.#poll();
    }, POLL_MS);
    return () => clearInterval(timer);
  }

  async #poll(): Promise<void> {
    this.#polling = true;
    await this.#refresh().catch((error: unknown) => (this.notice = explain(error)));
    this.#polling = false;
  }

  async #refresh(): Promise<void> {
    const before = this.shown;
    const id = before?.entry.id ?? (await api.reports(this.key)).reports[0]?.id;
    const shown = id === undefined || (before && !before.progress) ? before : await api.report(id);
    // The list is read second, so it is never behind the report. A press in between goes first.
    this.list = await api.reports(this.key);
    if (this.shown === before) this.shown = shown;
  }

  /** A report on the game as it stands, whatever the form was last asked. */
  async simulate(players: number): Promise<void> {
    const { dials, targets, ranges } = this.form;
    this.form = { ...blankForm(), dials, targets, ranges, players };
    await this.run();
  }

  async run(): Promise<void> {
    await this.#press(() => api.startReport(requestOf(this.key, this.form)));
    this.isNew = !this.notice;
  }

  async show(id: number): Promise<void> {
    await this.#press(() => api.report(id));
  }

  async cancel(id: number): Promise<void> {
    await this.#press(() => api.cancelReport(id));
  }

  async remove(id: number): Promise<void> {
    await this.#press(() => api.removeReport(id).then(() => undefined));
  }

  async save(id: number, format: string): Promise<void> {
    await this.#try(() => api.saveReport(id, format));
  }

  async watch(id: number, example: ExampleGame): Promise<void> {
    await this.#try(async () => route.go("table", (await api.watch(id, example)).id, "replay"));
  }

  async #press(request: () => Promise<ReportView | undefined>): Promise<void> {
    await this.#try(async () => {
      this.shown = await request();
      await this.#refresh();
    });
  }

  async #try(work: () => Promise<void>): Promise<void> {
    this.busy = true;
    this.notice = "";
    await work().catch((error: unknown) => (this.notice = explain(error)));
    this.busy = false;
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from the map itself.
const states = new Map<string, LabState>();

/** It outlasts its page, so that it is as it was left after a game has been watched. */
export function labStateFor(key: string): LabState {
  const lab = states.get(key) ?? new LabState(key);
  states.set(key, lab);
  return lab;
}
