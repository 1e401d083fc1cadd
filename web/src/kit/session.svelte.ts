// One open table: what the server last said, what is on show, and the requests that move it on.

import { createContext } from "svelte";
import { api, explain, failedAs } from "../api/client";
import { keys } from "../api/keys";
import type {
  Advance,
  GameInfo,
  Offer,
  Outcome,
  Position,
  Review,
  SeatBots,
  Table,
  Update,
  View,
} from "../api/wire";
import { Room } from "./room.svelte";
import { follow, type NarratedEvent } from "./events";
import { Playback } from "./playback.svelte";
import { route } from "./route.svelte";
import { play } from "./sound";
import type { Animator } from "./animator";

const RETRY_MS = 400;

function pause(): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), RETRY_MS));
}

async function unlessStale(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!failedAs(error, "stale")) throw error;
    await pause();
  }
}

export class Session<Board = unknown, Event extends { kind: string } = { kind: string }> {
  readonly id: string;
  readonly game: GameInfo;
  /** It was opened to be watched from its start, and not to be shown as it ended. */
  readonly opensAsReplay = route.parts[2] === "replay";
  readonly room: Room;
  readonly playback = new Playback();
  readonly #animator: Animator<Board, Event>;

  /** The truth. */
  position: Position;
  /** What is on show, which trails the truth while events are played out. */
  view: View<Board>;
  log: NarratedEvent<Event>[];
  /** Why the last press did nothing. */
  notice = $state("");
  /** The moment on show while a finished game is watched again. */
  replaying = $state<number>();
  /** Whether the latest change was an undo, after which nothing should happen by itself. */
  undone = $state(false);
  /** The moment on show in a replay has other secrets than the real game had. */
  isDealtAfresh = $state(false);
  /** The first moment whose events this page has. */
  firstMoment = $state(0);
  /** Whether the dialog that says how the game ended is wanted, once it has. */
  showsEnding = $state(!this.opensAsReplay);
  showsReview = $state(false);
  /** Once it has been asked for. */
  review = $state.raw<Review>();
  /** Whether a replay moves on by itself. */
  isRolling = $state(false);
  /** The question that a hint is on show for. */
  hintedAt = $state<number>();
  /** The latest outlook that came apart from its position. */
  #apart = $state.raw<{ version: number; outlook: unknown }>();
  /** During a replay, the log up to the table's latest moment. */
  #whole = $state.raw<NarratedEvent<Event>[]>([]);
  #isHeld = $state(false);
  #waiting = $state(false);
  #fetching = $state(false);
  /** The bots have been told to go on since they last moved. */
  #mayGoOn = false;

  constructor(table: Table, animator: Animator<Board, Event>) {
    this.id = table.id;
    this.game = table.game;
    this.#animator = animator;
    this.room = new Room(table.id, (notice) => (this.notice = notice));
    this.position = $state.raw(table.position);
    this.view = $state(table.position.view as View<Board>);
    this.log = $state.raw(table.log as NarratedEvent<Event>[]);
    this.firstMoment = table.first_moment;
    if (route.takeFresh(table.id) && animator.empty) {
      this.view = { ...this.view, round: 0, phase: null, figures: [], board: animator.empty };
      this.log = [];
      void this.#request(() => this.#playOut(table.log, table.position.view));
    } else if (this.opensAsReplay) {
      void (route.parts[3] ? this.visit(Number(route.parts[3]) || 0) : this.replay());
    }
  }

  /** A request is under way, or its events are being played out. */
  get busy(): boolean {
    return this.#waiting;
  }

  /** The log for a player to read. In a replay it goes on past the moment on show. */
  get story(): NarratedEvent<Event>[] {
    return this.replaying === undefined ? this.log : this.#whole;
  }

  /** Whether the bots have been told to wait, here or on anybody's page. */
  get paused(): boolean {
    return this.#isHeld || typeof this.room.now?.paused_by === "number";
  }

  /** The position's previews, unless they are still on their way or were refused. */
  get outlook(): unknown {
    const { outlook, version } = this.position;
    return this.#apart?.version === version ? this.#apart.outlook : outlook;
  }

  /** Play need not wait for them. */
  get awaitsOutlook(): boolean {
    return (
      this.position.outlook_is_apart === true && this.#apart?.version !== this.position.version
    );
  }

  get showsHint(): boolean {
    const isLive = !this.playback.running && this.replaying === undefined;
    return isLive && this.isOwnTurn && this.hintedAt === this.position.question;
  }

  /** The outcome, while its dialog should be open. */
  get ending(): Outcome | null {
    return this.showsEnding ? this.position.outcome : null;
  }

  /** The table shows the truth, and waits for a choice. */
  get asking(): boolean {
    return !this.busy && this.replaying === undefined && !!this.position.ask && !this.isBotsTurn;
  }

  /** Where a person and a bot could both act, the person goes first. */
  get isBotsTurn(): boolean {
    const { waits_for, bots, bot_to_move } = this.position;
    return bot_to_move !== null && waits_for.every((seat) => bots[seat - 1]);
  }

  /** There is something for this player to decide. */
  get isOwnTurn(): boolean {
    return !!this.position.ask?.choices.some(({ edit }) => !edit);
  }

  /** The other people whom the table waits for, in words. */
  get awaited(): string[] {
    const { waits_for, bots, seats } = this.position;
    const others = waits_for.filter((seat) => !bots[seat - 1] && !seats.includes(seat));
    const people = others.map((seat) => this.room.holderOf(seat));
    const names = people.map(({ name, connected }) => (connected ? name : `${name} (away)`));
    return names.filter((name, nth) => names.indexOf(name) === nth);
  }

  /** Somebody else has moved the table on, and it is free to show that. */
  get isBehind(): boolean {
    return !this.busy && !this.#fetching && this.room.version > this.position.version;
  }

  /** The player can go on pressing until the news has come. */
  async catchUp(): Promise<void> {
    const from = this.position;
    this.#fetching = true;
    const update = await api.since(this.id, from).catch(() => pause());
    if (update && this.position === from && this.replaying !== undefined) {
      [this.#whole, this.position] = [this.#joined(this.#whole, update), update.position];
    } else if (update && this.position === from) {
      const notice = update.position.question === from.question ? this.notice : "";
      await this.#request(() => this.#update(update), notice);
    }
    this.#fetching = false;
  }

  /** For every page at the table. */
  async pauseBots(isPaused: boolean): Promise<void> {
    [this.#isHeld, this.notice, this.#mayGoOn] = [isPaused, "", !isPaused];
    try {
      await api.pause(this.id, { is_paused: isPaused });
      this.room.notePause(isPaused);
      this.#isHeld = false;
    } catch (error) {
      this.notice = explain(error);
    }
  }

  async showEarlier(): Promise<void> {
    await this.#request(async () => {
      const page = await api.logBefore(this.id, this.firstMoment);
      const earlier = page.log as NarratedEvent<Event>[];
      if (this.replaying === undefined) this.log = earlier.concat(this.log);
      else this.#whole = earlier.concat(this.#whole);
      this.firstMoment = page.first_moment;
    });
  }

  /** Every player's page asks for the move, so it is no news that another was first. */
  async moveBot(): Promise<void> {
    const turn = { version: this.position.version, go_on: this.#mayGoOn };
    this.#mayGoOn = false;
    await this.#request(() =>
      unlessStale(async () => this.#advance(await api.moveBot(this.id, turn))),
    );
  }

  async seat(request: SeatBots): Promise<void> {
    this.room.version = (await api.seat(this.id, request)).position.version;
  }

  async choose(choice: string): Promise<void> {
    await this.#request(() => this.#send(choice));
  }

  /** For a choice that makes itself, as it also does in any other tab of this player's. */
  async chooseUnasked(choice: string): Promise<void> {
    await this.#request(() => unlessStale(() => this.#send(choice, true)));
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

  /** Takes choices for as long as `next` gives one. */
  async chooseWhile(next: () => string | undefined): Promise<void> {
    await this.#request(async () => {
      for (let choice = next(); choice; choice = next()) await this.#send(choice);
    });
  }

  async #send(choice: string, isAutomatic = false): Promise<void> {
    const { version } = this.position;
    const advance = await api.choose(this.id, { choice, version, is_automatic: isAutomatic });
    if (advance.position.version === version + 1) await this.#advance(advance);
    else await this.#update(await api.since(this.id, this.position));
  }

  async #update(update: Update): Promise<void> {
    if (!update.is_whole && update.first_moment > this.position.moment)
      return this.#advance(update);
    void this.#fetchOutlook(update.position);
    this.#show(update.position, this.#joined(this.log, update));
  }

  /** A log with an update's events in place of any that have been undone. */
  #joined(
    log: NarratedEvent<Event>[],
    { is_whole, first_moment, events }: Pick<Update, "is_whole" | "first_moment" | "events">,
  ): NarratedEvent<Event>[] {
    if (is_whole) this.firstMoment = first_moment;
    const kept = is_whole ? [] : log.filter(({ moment = 0 }) => moment < first_moment);
    return kept.concat(events as NarratedEvent<Event>[]);
  }

  /** A busy server may refuse a slow outlook, and play then goes on without previews. */
  async #fetchOutlook({ outlook_is_apart, version }: Position): Promise<void> {
    if (!outlook_is_apart) return;
    const outlook = await api.outlook(this.id, version).catch(() => null);
    if (version >= (this.#apart?.version ?? 0)) this.#apart = { version, outlook };
  }

  async #advance({ position, events }: Advance): Promise<void> {
    const round = this.view.round;
    void this.#fetchOutlook(position);
    await this.#playOut(events, position.view);
    this.position = position;
    this.undone = false;
    if (position.outcome) play(position.outcome.result);
    else if (this.view.round !== round) this.playback.sound("turn");
  }

  async undo(): Promise<void> {
    await this.#request(async () => {
      const { position, first_moment, log } = await api.undo(this.id, {
        version: this.position.version,
      });
      this.#show(
        position,
        this.#joined(this.story, { is_whole: false, first_moment, events: log }),
      );
      this.undone = true;
    });
  }

  async playAgain(): Promise<void> {
    await this.#request(async () => route.sitDown(await api.again(this.id)));
  }

  /** Goes to a next game or a fork, where the host has kept a place for this player. */
  async followTo(sequel: string): Promise<void> {
    await this.#request(async () => {
      if (!this.room.isHost && !keys.seat(sequel)) {
        keys.keepSeat(sequel, (await api.follow(this.id, sequel)).key);
      }
      route.go("table", sequel);
    });
  }

  /** Plays the game again from its start. */
  async replay(): Promise<void> {
    await this.visit(0);
    this.isRolling = true;
  }

  /** Goes to a past moment and stays, as soon as what is being played out has been skipped. */
  async visit(moment: number): Promise<void> {
    [this.#isHeld, this.isRolling] = [true, false];
    for (; this.busy; await pause()) this.playback.skip();
    await this.seek(moment);
    this.#isHeld = false;
  }

  /** Shows a past moment. The one after the moment on show is played out. */
  async seek(moment: number): Promise<void> {
    await this.#request(async () => {
      const { view, events, is_dealt_afresh } = await api.moment(this.id, moment);
      const follows = this.replaying === moment - 1;
      [this.#whole, this.replaying, this.isDealtAfresh] = [this.story, moment, is_dealt_afresh];
      if (follows) return this.#playOut(events, view);
      this.view = view as View<Board>;
      this.log = this.#joined(this.#whole, { is_whole: false, first_moment: moment, events });
    });
  }

  /** Catches up with the server, which also leaves a replay. */
  async refresh(): Promise<void> {
    await this.#request(() => this.#reopen());
  }

  async #reopen(): Promise<void> {
    const { position, log, first_moment } = await api.open(this.id);
    this.#show(position, log as NarratedEvent<Event>[]);
    this.firstMoment = first_moment;
  }

  #show(position: Position, log: NarratedEvent<Event>[]): void {
    this.position = position;
    this.view = position.view as View<Board>;
    this.log = log;
    this.replaying = undefined;
  }

  async #playOut(events: unknown[], after: unknown): Promise<void> {
    const narrated = events as NarratedEvent<Event>[];
    const before = this.log;
    let shown = 0;
    await this.playback.run(narrated, (event) => {
      follow(this.view, event);
      shown += 1;
      if (!this.playback.hurried) this.log = before.concat(narrated.slice(0, shown));
      return this.#animator.perform(event, this.view, this.playback);
    });
    this.#animator.settle();
    this.log = before.concat(narrated);
    this.view = after as View<Board>;
  }

  async #request(work: () => Promise<void>, notice = ""): Promise<void> {
    if (this.#waiting) return;
    this.#waiting = true;
    this.notice = notice;
    try {
      await work();
    } catch (error) {
      this.notice = explain(error);
      // Somebody else has played on, so show where the game now stands.
      if (failedAs(error, "stale")) {
        await this.#reopen().catch((failure: unknown) => (this.notice = explain(failure)));
      }
    } finally {
      this.#waiting = false;
    }
  }
}

export const [useSession, provideSession] = createContext<Session>();
