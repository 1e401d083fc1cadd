// One open table: what the server last said, what is on show, and the requests that move it on.

import { api, explain, RequestFailed } from "../api/client";
import type { Advance, GameInfo, Offer, Position, Table, View } from "../api/wire";
import { follow, type Told } from "./events";
import { Playback } from "./playback.svelte";
import { route } from "./route.svelte";
import { play } from "./sound";

/** How a family's table acts its events out. */
export interface Stage<Board, Event extends { kind: string }> {
  /** The board before set-up. */
  readonly empty: Board;
  /** Shows one event and changes `view` to match. Gives the milliseconds to wait before the next. */
  perform(event: Told<Event>, view: View<Board>, playback: Playback): Promise<number>;
  /** Clears what the last events left on show. */
  settle(): void;
}

export class Session<Board = unknown, Event extends { kind: string } = { kind: string }> {
  readonly id: string;
  readonly game: GameInfo;
  /** It was opened to be watched from its start, and not to be shown as it ended. */
  readonly opensAsReplay = route.parts[2] === "replay";
  readonly playback = new Playback();
  readonly #stage: Stage<Board, Event>;

  /** The truth. */
  position: Position;
  /** What is on show, which trails the truth while events are played out. */
  view: View<Board>;
  log: Told<Event>[];
  /** Why the last press did nothing. */
  notice = $state("");
  /** The moment on show while a finished game is watched again. */
  replaying = $state<number>();
  /** Whether the latest change was an undo, after which nothing should happen by itself. */
  undone = $state(false);
  /** Whether the bots have been told to wait. */
  paused = $state(false);
  #waiting = $state(false);

  constructor(table: Table, stage: Stage<Board, Event>) {
    this.id = table.id;
    this.game = table.game;
    this.#stage = stage;
    this.position = $state.raw(table.position);
    this.view = $state(table.position.view as View<Board>);
    this.log = $state.raw(table.log as Told<Event>[]);
    if (route.takeFresh(table.id)) {
      this.view = { ...this.view, round: 0, phase: null, figures: [], board: stage.empty };
      this.log = [];
      void this.#request(() => this.#playOut(table.log, table.position.view));
    } else if (this.opensAsReplay) {
      void this.seek(0);
    }
  }

  /** A request is under way, or its events are being played out. */
  get busy(): boolean {
    return this.#waiting;
  }

  /** The table shows the truth, and waits for a choice. */
  get asking(): boolean {
    return !this.busy && this.replaying === undefined && !!this.position.ask && !this.isBotsTurn;
  }

  /** Where a person and a bot could both act, the person goes first. */
  get isBotsTurn(): boolean {
    const { ask, bot_to_move } = this.position;
    return bot_to_move !== null && !ask?.choices.some(({ edit }) => !edit);
  }

  async moveBot(): Promise<void> {
    const { version } = this.position;
    await this.#request(async () => this.#advance(await api.moveBot(this.id, { version })));
  }

  async seatBots(bots: (string | null)[]): Promise<void> {
    await this.#request(async () => this.#show(await api.seatBots(this.id, { bots })));
  }

  async choose(choice: string): Promise<void> {
    await this.#request(() => this.#send(choice));
  }

  /** Answers several questions in a row: for each test, the choice that passes it, if one does. */
  async chooseInTurn(tests: ((offer: Offer) => boolean)[]): Promise<void> {
    await this.#request(async () => {
      for (const test of tests) {
        const offer = this.position.ask?.choices.find(test);
        if (offer) await this.#send(offer.id);
      }
    });
  }

  async #send(choice: string): Promise<void> {
    const { version } = this.position;
    await this.#advance(await api.choose(this.id, { choice, version }));
  }

  async #advance({ position, events }: Advance): Promise<void> {
    const round = this.view.round;
    await this.#playOut(events, position.view);
    this.position = position;
    this.undone = false;
    if (position.outcome) play(position.outcome.result);
    else if (this.view.round !== round) this.playback.sound("turn");
  }

  async undo(): Promise<void> {
    await this.#request(async () => {
      this.#show(await api.undo(this.id, { version: this.position.version }));
      this.undone = true;
    });
  }

  async playAgain(): Promise<void> {
    await this.#request(async () => route.sitDown(await api.again(this.id)));
  }

  /** Shows a past moment. The one after the moment on show is played out. */
  async seek(moment: number): Promise<void> {
    await this.#request(async () => {
      const { view, events } = await api.moment(this.id, moment);
      const follows = this.replaying === moment - 1;
      this.replaying = moment;
      if (follows) return this.#playOut(events, view);
      this.view = view as View<Board>;
      this.log = events as Told<Event>[];
    });
  }

  /** Catches up with the server, which also leaves a replay. */
  async refresh(): Promise<void> {
    await this.#request(async () => this.#show(await api.open(this.id)));
  }

  #show({ position, log }: Table): void {
    this.position = position;
    this.view = position.view as View<Board>;
    this.log = log as Told<Event>[];
    this.replaying = undefined;
  }

  async #playOut(events: unknown[], after: unknown): Promise<void> {
    const told = events as Told<Event>[];
    const before = this.log;
    let shown = 0;
    await this.playback.run(told, (event) => {
      follow(this.view, event);
      shown += 1;
      if (!this.playback.hurried) this.log = before.concat(told.slice(0, shown));
      return this.#stage.perform(event, this.view, this.playback);
    });
    this.#stage.settle();
    this.log = before.concat(told);
    this.view = after as View<Board>;
  }

  async #request(work: () => Promise<void>): Promise<void> {
    if (this.#waiting) return;
    this.#waiting = true;
    this.notice = "";
    try {
      await work();
    } catch (error) {
      this.notice = explain(error);
      // Another tab has played on, so show where the game now stands.
      if (error instanceof RequestFailed && error.kind === "stale") {
        await api.open(this.id).then(
          (table) => this.#show(table),
          (failure: unknown) => (this.notice = explain(failure)),
        );
      }
    } finally {
      this.#waiting = false;
    }
  }
}
