// A table's socket: who is there, and news of what they do. It comes back by itself when it drops.

import { explain } from "../api/client";
import { keys } from "../api/keys";
import type { Company, PersonEntry, ServerMessage, ClientMessage } from "../api/wire";

export const HOST = 0;

/** The server sends a beat every ten seconds. */
const SILENCE_MS = 25_000;
const RETRY_MS = [300, 1000, 2000, 4000];
const POINTING_MS = 4000;

export class Room {
  /** Missing until the socket has first spoken. */
  now = $state.raw<Company>();
  /** The table's latest version that it has told of. */
  version = $state(0);
  isCutOff = $state(false);
  /** Why this browser is no longer let in. It goes on trying, in case the host relents. */
  refusal = $state("");
  pointed = $state.raw<{ spot: string; by: number }>();

  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(
    readonly table: string,
    /** Puts a sentence in front of the player, or with an empty one, takes the last away. */
    readonly tell: (notice: string) => void,
  ) {}

  get isHost(): boolean {
    return this.now ? this.now.you === HOST : !keys.seat(this.table);
  }

  /** A guest with no seat, not even one that a bot is keeping. */
  get isWatching(): boolean {
    return !this.isHost && !this.now?.chairs.some(({ holder }) => holder === this.now?.you);
  }

  get isShared(): boolean {
    return (this.now?.people.length ?? 0) > 1;
  }

  person(id: number | undefined): PersonEntry {
    return (
      this.now?.people.find((it) => it.id === id) ?? { id: -1, name: "Somebody", connected: true }
    );
  }

  holderOf(seat: number): PersonEntry {
    return this.person(this.now?.chairs[seat - 1]?.holder);
  }

  /** What to call whoever plays a seat. */
  playerOf(seat: number): string {
    return this.isShared ? this.holderOf(seat).name : `Player ${seat}`;
  }

  /** The model's words call people by their seats. */
  withNames(text: string): string {
    if (!this.isShared) return text;
    return text.replace(/\bPlayer (\d)\b/gi, (words, seat: string) =>
      this.now?.chairs[Number(seat) - 1] ? this.playerOf(Number(seat)) : words,
    );
  }

  /** Until the socket says so too. */
  notePause(isPaused: boolean): void {
    this.now &&= { ...this.now, paused_by: isPaused ? (this.now.paused_by ?? this.now.you) : null };
  }

  say(remark: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(remark));
  }

  /** Stays connected until what it gives is called. */
  attend(): () => void {
    const leaving = new AbortController();
    // A phone that wakes may hold a socket that is dead, and does not know it yet.
    const wake = (): void => void (document.hidden || this.connect());
    document.addEventListener("visibilitychange", wake, leaving);
    addEventListener("online", wake, leaving);
    this.connect();
    return () => {
      leaving.abort();
      this.#hangUp();
    };
  }

  connect(): void {
    this.#hangUp();
    const address = `${location.origin}/api/tables/${encodeURIComponent(this.table)}/socket`;
    const socket = (this.#socket = new WebSocket(address.replace("http", "ws")));
    socket.onopen = () => this.say({ kind: "hello", key: keys.at(this.table) });
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#after(SILENCE_MS, () => this.#lose());
      this.#hear(JSON.parse(data) as ServerMessage);
    };
    this.#after(SILENCE_MS, () => this.#lose());
  }

  #after(milliseconds: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, milliseconds);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
  }

  #lose(): void {
    this.#hangUp();
    this.isCutOff = true;
    this.#after(RETRY_MS[this.#failures++] ?? 5000, () => this.connect());
  }

  #hear(notice: ServerMessage): void {
    switch (notice.kind) {
      case "company":
        if (this.isCutOff) this.tell("");
        this.refusal = "";
        [this.now, this.version, this.isCutOff, this.#failures] = [
          notice,
          notice.version,
          false,
          0,
        ];
        return;
      case "moved":
        this.version = Math.max(this.version, notice.version);
        return;
      case "pointed":
        this.pointed = notice;
        return void setTimeout(
          () => this.pointed === notice && (this.pointed = undefined),
          POINTING_MS,
        );
      case "undo_refused":
        if (notice.by !== this.now?.you)
          this.tell(`${this.person(notice.by).name} keeps that choice.`);
        return;
      case "closed":
        if (!["forbidden", "not_found"].includes(notice.failure.kind)) return;
        this.refusal = explain(notice.failure.message);
    }
  }
}
