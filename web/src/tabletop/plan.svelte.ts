// What a press on a card, a die or a place means. It may answer the open question, or the one that an option
// leads to, in which case the option is taken first.

import { Choosing, exactSpot, type Pick } from "../kit/choosing.svelte";
import { listed } from "../kit/format";
import type { Session } from "../kit/session.svelte";
import { type Answer, standsFor, type Thing } from "./spots";
import type { TabletopCatalog } from "./wire";

export type Standing = "idle" | "open" | "picked";

export class Plan {
  readonly choosing: Choosing;
  readonly #session: Session;
  readonly #catalog: TabletopCatalog;
  /** A thing that was pressed, while it is open what is to be done with it. */
  #held = $state.raw<{ thing: Thing; question: number }>();
  /** A thing that was pressed, while its option is on its way to the server. */
  #meant = $state.raw<Thing>();
  /** Of several cards alike, the one that was pressed. */
  #lastSpot = $state("");
  /** The thing that was last chosen by a press, and how long the log was then. */
  #inHand = $state("");
  #lastLogged = $state(0);

  constructor(session: Session, catalog: TabletopCatalog) {
    this.#session = session;
    this.#catalog = catalog;
    this.choosing = new Choosing(this.#session);
  }

  get #picks(): Pick[] {
    const { playback, replaying } = this.#session;
    return playback.running || replaying !== undefined ? [] : this.choosing.picks;
  }

  get held(): Thing | undefined {
    return this.#held?.question === this.#session.position.question ? this.#held.thing : undefined;
  }

  /** Whether an answer has something on the table to press, and so needs no button. */
  isOnTable(answer: Answer): boolean {
    const { place, player, figure, value, option } = answer.action;
    const isShown = (zone: string): boolean =>
      (this.#catalog.zones[zone]?.shape ?? "hidden") !== "hidden";
    if (place) return true;
    if (option || typeof value !== "string") return player !== null || figure !== null;
    return isShown(value) || this.#catalog.places.some(({ label }) => label.id === value);
  }

  pickFor(thing: Thing): Pick | undefined {
    return this.#picks.find((pick) => standsFor(pick, thing));
  }

  /** The options that would go on to ask for it. */
  optionsFor(thing: Thing): Pick[] {
    const leadsThere = (pick: Pick): boolean =>
      !!this.choosing.previewOf(pick)?.next?.some((next) => standsFor(next, thing));
    return this.#picks.filter((pick) => pick.action.option && leadsThere(pick));
  }

  /** That of the card that was last pressed. */
  get lastZone(): string | undefined {
    return this.#lastSpot.split(":")[0];
  }

  /** Whether the open question is about cards in this zone. */
  asksOf(zone: string): boolean {
    return this.#picks.some((pick) => exactSpot(pick).startsWith(`${zone}:`));
  }

  /** It has been chosen, and all that has happened since is more choosing. */
  #isInHand({ spot }: Thing): boolean {
    if (spot !== this.#inHand || !spot.includes(":")) return false;
    const since = this.#session.log.slice(this.#lastLogged);
    return since.length > 0 && since.every(({ kind }) => kind === "chose");
  }

  standing(thing: Thing): Standing {
    const pick = this.pickFor(thing);
    const isPlanned = !!pick && pick.id === this.choosing.planned?.id;
    if (this.held?.spot === thing.spot) return "picked";
    if (isPlanned && thing.spot === (this.#lastSpot || exactSpot(pick))) return "picked";
    if (!pick && this.#isInHand(thing)) return "picked";
    return pick || this.optionsFor(thing).length > 0 ? "open" : "idle";
  }

  point(thing: Thing, isOn: boolean): void {
    this.choosing.pointed = isOn ? this.pickFor(thing)?.id : undefined;
  }

  /** False if there is nothing to do with it. */
  press(thing: Thing): boolean {
    const { playback, position } = this.#session;
    if (playback.running) playback.skip();
    if (!this.#session.asking || playback.wasJustSkipped) return this.#session.busy;
    const [pick, [first, second]] = [this.pickFor(thing), this.optionsFor(thing)];
    if (pick) {
      [this.#lastSpot, this.#lastLogged] = [thing.spot, this.#session.log.length];
      this.#inHand = thing.spot;
      this.choosing.take(pick);
    } else if (first && (!second || this.held?.spot === thing.spot)) {
      this.#goThrough(first, thing);
    } else if (first) {
      this.choosing.cancel();
      this.#held = { thing, question: position.question };
    }
    return !!(pick ?? first);
  }

  /** A press on one of the prompt's buttons. */
  take(pick: Pick): void {
    const { held } = this;
    if (held && this.optionsFor(held).includes(pick)) return this.#goThrough(pick, held);
    [this.#held, this.#lastSpot] = [undefined, ""];
    this.choosing.take(pick);
  }

  #goThrough(option: Pick, thing: Thing): void {
    this.#held = undefined;
    void this.#session.choose(option.id);
    this.#meant = thing;
  }

  /** Carries on with what was meant, once the next question and its previews have come. */
  goOn(): void {
    const thing = this.#meant;
    if (!thing || this.#session.busy || this.#session.awaitsOutlook) return;
    this.#meant = undefined;
    if (this.pickFor(thing)) this.press(thing);
  }

  get isWaitingToGoOn(): boolean {
    return !!this.#meant && !this.#session.busy && !this.#session.awaitsOutlook;
  }

  /** The only thing that there is to choose, unless it is final or has just been undone. */
  get forced(): Pick | undefined {
    const [[only, other], { asking, undone, notice }] = [this.#picks, this.#session];
    const preview = this.choosing.previewOf(only);
    const isSafe = preview?.sealed === false && preview.loses === 0 && !only?.action.option;
    return asking && !undone && !notice && !other && !this.#meant && isSafe ? only : undefined;
  }

  cancel(): void {
    [this.#held, this.#lastSpot] = [undefined, ""];
    this.choosing.cancel();
  }

  get detail(): string {
    const { held, choosing } = this;
    const [shown, picked] = [choosing.shown, this.#session.position.ask?.picked];
    const options = held && this.optionsFor(held).map(({ action }) => action.name);
    if (held && options) return `${held.name}: ${listed(options, "disjunction")}?`;
    if (!shown) return picked ? `So far: ${picked.join(", ")}.` : "";
    const { name, card } = shown.action;
    const text = this.#catalog.cards[card ?? ""]?.lines ?? shown.action.text;
    return choosing.detailAfter(text.length > 0 ? `${name}: ${text.join(" ")}` : `${shown.label}.`);
  }
}
