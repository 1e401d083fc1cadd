// Acting a campaign's events out on the map, one after another.

import type { Tag, View } from "../api/wire";
import type { NarratedEvent } from "../kit/events";
import { FloatList, type Tone } from "../kit/floats.svelte";
import type { Playback } from "../kit/playback.svelte";
import type { Animator } from "../kit/animator";
import type { DelveBoard, DelveEvent, DelvePiece, Hex, BoardWithFigures } from "./wire";

export class DelveAnimator implements Animator<DelveBoard, DelveEvent> {
  readonly empty: DelveBoard;

  /** The figure whose turn is being shown. */
  actor = $state<Tag>();
  /** The attack that is being made. */
  blow = $state.raw<{ by: Tag; target: Tag }>();
  /** The modifier that has just been drawn. */
  modifier = $state.raw<{ card: string }>();
  readonly floats = new FloatList<Hex>();

  constructor(first: DelveBoard) {
    this.empty = { ...first, pieces: [] };
  }

  settle(): void {
    this.actor = this.blow = this.modifier = undefined;
  }

  async perform(
    event: NarratedEvent<DelveEvent>,
    view: View<DelveBoard>,
    clock: Playback,
  ): Promise<number> {
    const { board } = view;
    const piece = (id: Tag): DelvePiece | undefined => board.pieces.find((it) => it.id === id);
    const float = (id: Tag, text: string, tone: Tone, hp?: number): void => {
      const figure = piece(id);
      if (!figure) return;
      figure.hp = hp ?? figure.hp;
      this.floats.add(clock, figure.hex, text, tone);
    };
    const show = (scene: BoardWithFigures): void =>
      void Object.assign(view, structuredClone(scene));

    switch (event.kind) {
      case "set_up":
      case "town":
        this.settle();
        show(event.scene);
        return 0;
      case "ordered":
      case "summoned":
      case "opened":
        show(event.scene);
        clock.sound("card");
        return 600;
      case "card_moved":
        if (!event.drawn || !event.card) return 0;
        this.actor ??= board.turn?.hero;
        this.modifier = { card: event.card };
        clock.sound("card");
        return 380;
      case "revealed":
      case "rested":
        this.settle();
        this.actor = event.hero;
        return event.kind === "rested" ? 400 : 0;
      case "focused":
        this.settle();
        this.actor = event.monster;
        return 300;
      case "moved":
        for (const hex of event.path.slice(1)) {
          Object.assign(piece(event.figure) ?? {}, { hex });
          clock.sound("step");
          await clock.pause(170);
        }
        return 80;
      case "gained":
        float(event.hero, `${event.gold + event.xp} ${event.gold ? "gold" : "XP"}`, "ward");
        return 350;
      case "trap":
        board.traps = board.traps.filter((hex) => hex !== event.hex);
        return 0;
      case "took":
        board.coins[event.hex] = 0;
        if (event.key) board.key = null;
        float(event.hero, event.key ? "The key" : `+${event.gold} gold`, "ward");
        clock.sound("heal");
        return 350;
      case "attacked":
      case "hurt": {
        const missed = event.kind === "attacked" && event.missed;
        if (event.kind === "attacked" && !clock.hurried) {
          this.blow = { by: event.by, target: event.target };
          await clock.pause(190);
        }
        float(
          event.target,
          missed ? "Miss" : `−${event.damage}`,
          missed ? "ward" : "harm",
          event.hp,
        );
        clock.sound("hit");
        return 420;
      }
      case "healed":
        float(event.target, event.cures ? "Cured" : `+${event.amount}`, "help", event.hp);
        clock.sound("heal");
        return 400;
      case "fell":
        board.pieces = board.pieces.filter(({ id }) => id !== event.figure);
        if (event.coin) board.coins[event.coin] = (board.coins[event.coin] ?? 0) + 1;
        clock.sound("fall");
        return 450;
      case "ended":
        await clock.pause(900);
        return 0;
      default:
        return 0;
    }
  }
}
