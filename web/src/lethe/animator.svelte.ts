// Acting a climb's events out on the table, one after another.

import type { Tag, View } from "../api/wire";
import { zoneIn, type NarratedEvent } from "../kit/events";
import { FloatList, type Tone } from "../kit/floats.svelte";
import type { Playback } from "../kit/playback.svelte";
import type { Animator } from "../kit/animator";
import { isHostile } from "./places";
import type { LetheBoard, LetheEvent, LethePiece, LetheTurn, Place } from "./wire";

const NO_TURN: LetheTurn = {
  seat: null,
  stage: "rolling",
  dice: [],
  energy: 0,
  spare: 0,
  debt: 0,
  may_buy: false,
  edits_left: 0,
  armed: null,
  plan: [],
};

type Event = NarratedEvent<LetheEvent>;

export class LetheAnimator implements Animator<LetheBoard, LetheEvent> {
  readonly empty: LetheBoard;

  lunging = $state<Tag>();
  /** The tray's dice, by source, and the enemies' dice, by tag, that are tumbling. */
  tumbling = $state.raw<string[]>([]);
  /** The Dodge roll that has just been made. */
  dodge = $state.raw<{ at: Place; roll: number }>();
  /** Dice on their way into the bag: the whole spent heap, or one that was bought. */
  bagging = $state.raw<{ from: "heap" | "shelf"; cards: string[] }>();
  /** The encounter has just been cleared. */
  isCleared = $state(false);
  readonly floats = new FloatList<Place>();

  constructor(first: LetheBoard) {
    this.empty = { ...first, pieces: [], turn: NO_TURN };
  }

  settle(): void {
    this.lunging = this.dodge = this.bagging = undefined;
    this.tumbling = [];
    this.isCleared = false;
  }

  isBetweenEncounters({ pieces }: LetheBoard): boolean {
    return !pieces.some(({ place }) => isHostile(place));
  }

  async perform(event: Event, view: View<LetheBoard>, clock: Playback): Promise<number> {
    if ("turn" in event) view.board.turn = event.turn;
    if ("scene" in event) Object.assign(view, structuredClone(event.scene));
    return (await this.#ofDice(event, view, clock)) ?? (await this.#ofFigures(event, view, clock));
  }

  async #tumble(dice: string[], clock: Playback, milliseconds: number): Promise<void> {
    if (clock.hurried) return;
    this.tumbling = dice;
    clock.sound(dice.length > 1 ? "handful" : "dice");
    await clock.pause(milliseconds);
    this.tumbling = [];
  }

  async #bag(bagging: LetheAnimator["bagging"], clock: Playback): Promise<void> {
    if (clock.hurried) return;
    this.bagging = bagging;
    clock.sound("dice");
    await clock.pause(bagging?.from === "heap" ? 320 : 230);
    this.bagging = undefined;
  }

  async #ofDice(
    event: Event,
    view: View<LetheBoard>,
    clock: Playback,
  ): Promise<number | undefined> {
    switch (event.kind) {
      case "dice":
        await this.#tumble(event.dice, clock, 370 + 25 * event.dice.length);
        return 0;
      case "intentions":
        for (const { enemy, face } of event.dice) {
          Object.assign(view.board.pieces.find(({ id }) => id === enemy) ?? {}, {
            intention: face,
            intends: null,
          });
        }
        await this.#tumble(
          event.dice.map(({ enemy }) => enemy),
          clock,
          380,
        );
        return 0;
      case "reshuffled": {
        const bag = zoneIn(view, event.to);
        await this.#bag({ from: "heap", cards: bag?.cards?.slice(0, 12) ?? [] }, clock);
        return 0;
      }
      case "bought":
        await this.#bag({ from: "shelf", cards: [event.card] }, clock);
        return 0;
      case "turn_ended":
        view.board.turn = NO_TURN;
        view.board.actor = null;
        return 0;
      case "phase":
        this.lunging = undefined;
        return 0;
      case "resolved":
      case "trick":
        clock.sound("card");
        return 140;
      case "took":
      case "seated":
      case "let_go":
        clock.sound("card");
        return 300;
      case "lead":
        view.board.lead = event.seat;
        return 0;
      case "encounter":
        view.board.encounter = event.encounter;
        return 300;
      case "ended":
        this.lunging = undefined;
        this.isCleared = event.result === "win" && !event.game_over;
        if (this.isCleared) clock.sound("win");
        await clock.pause(this.isCleared ? 1700 : 900);
        this.isCleared = false;
        return 0;
      default:
        return undefined;
    }
  }

  async #ofFigures(event: Event, { board }: View<LetheBoard>, clock: Playback): Promise<number> {
    const piece = (id: Tag | null): LethePiece | undefined =>
      board.pieces.find((it) => it.id === id);
    const float = (id: Tag | null, text: string, tone: Tone): void =>
      this.floats.add(clock, piece(id)?.place, text, tone);
    switch (event.kind) {
      case "entered":
      case "summoned":
        clock.sound("card");
        return 160;
      case "no_minion":
        float(event.by, "No one comes", "ward");
        return 200;
      case "intends":
        // Each rises from its own plate and stays a while, so the next need hardly wait.
        float(event.enemy, event.name, "ward");
        return 95;
      case "attacks": {
        const attacker = piece(event.by);
        this.lunging = attacker?.intention ? event.by : undefined;
        Object.assign(attacker ?? {}, { attack: event.attack });
        return 40;
      }
      case "dodge":
        this.dodge = { at: piece(event.figure)?.place ?? "", roll: event.roll };
        clock.sound("dice");
        await clock.pause(340);
        if (event.dodged) float(event.figure, "Dodged", "ward");
        this.dodge = undefined;
        return 0;
      case "struck":
        Object.assign(piece(event.target) ?? {}, { wounds: event.total });
        float(
          event.target,
          event.wounds ? `−${event.wounds}` : "0",
          event.wounds ? "harm" : "ward",
        );
        clock.sound(event.wounds ? "hit" : "step");
        // The next block's highlights take the arrow's place, so even the last one is waited for.
        await clock.pause(190);
        return 0;
      case "healed":
        Object.assign(piece(event.target) ?? {}, { wounds: event.total });
        float(event.target, `+${event.healed}`, "help");
        clock.sound("heal");
        return 80;
      case "fell":
        if (!event.place.startsWith("hero")) {
          board.pieces = board.pieces.filter(({ id }) => id !== event.figure);
        }
        clock.sound("fall");
        return 220;
      default:
        return 0;
    }
  }
}
