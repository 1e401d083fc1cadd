// Acting the court's events out on the board, one after another.

import type { Tag, View } from "../api/wire";
import type { NarratedEvent } from "../kit/events";
import { FloatList, type Tone } from "../kit/floats.svelte";
import type { Playback } from "../kit/playback.svelte";
import type { Animator } from "../kit/animator";
import type { BoardView, CourtEvent, PieceView, Tile } from "./wire";

/** Dice or a card, held up beside the piece that they are for. */
export type Reveal = { at?: Tile } & (
  { faces: number[]; sides: number } | { card: string; deck: string }
);

export interface Impact {
  by: Tag;
  target: Tag;
  from: Tile;
  to: Tile;
}

export class CourtAnimator implements Animator<BoardView, CourtEvent> {
  readonly empty: BoardView = { walls: [], pieces: [] };

  /** The piece whose turn is being shown, and whom it has gone for. */
  actor = $state<Tag>();
  target = $state<Tag>();
  reveal = $state.raw<Reveal>();
  blow = $state.raw<Impact>();
  readonly floats = new FloatList<Tile>();

  settle(): void {
    this.actor = this.target = this.reveal = undefined;
  }

  async perform(
    event: NarratedEvent<CourtEvent>,
    view: View<BoardView>,
    clock: Playback,
  ): Promise<number> {
    const piece = (id?: Tag | null): PieceView | undefined =>
      view.board.pieces.find((piece) => piece.id === id);
    const float = (id: Tag, text: string, tone: Tone): void =>
      this.floats.add(clock, piece(id)?.tile, text, tone);

    if (event.kind === "held" || event.kind === "moved" || event.kind === "used") {
      const acting = piece(event.kind === "used" ? event.by : event.figure);
      if (acting) acting.to_act = false;
    }

    switch (event.kind) {
      case "phase":
        // Lets the last action of the phase before be seen.
        this.settle();
        return 250;
      case "rolled":
        this.reveal = { at: piece(event.by)?.tile, faces: event.faces, sides: event.sides };
        if (event.by) clock.sound("dice");
        return event.by ? 330 : 60;
      case "card_moved":
        if (!event.drawn || !event.card) return 0;
        this.reveal = { at: piece(this.actor)?.tile, card: event.card, deck: event.from.zone };
        clock.sound("card");
        return 560;
      case "reshuffled":
        clock.sound("card");
        return 400;
      case "status":
        if (event.change <= 0) return 0;
        float(event.figure, `+${event.change}`, "ward");
        return 350;
      case "triggered":
        this.#turnTo(event.holder);
        return 350;
      case "ended":
        await clock.pause(500);
        return 0;
      case "wall":
        view.board.walls.push(event.tile);
        clock.sound("step");
        return 40;
      case "placed":
        view.figures.push(event.figure);
        view.board.pieces.push(event.piece);
        clock.sound("step");
        return view.round === 0 ? 60 : 400;
      case "held":
        this.#turnTo(event.figure);
        return 0;
      case "used":
        this.#turnTo(event.by, event.target);
        return 0;
      case "targeted":
        this.#turnTo(event.by, event.target);
        return event.target ? 130 : 0;
      case "moved":
        if (this.actor !== event.figure) this.#turnTo(event.figure);
        await walk(piece(event.figure), event.path, clock);
        return 260;
      case "stuck":
        return 300;
      case "attacked": {
        const [by, target] = [piece(event.by), piece(event.target)];
        if (by && target && by !== target && !clock.hurried) {
          this.blow = { by: by.id, target: target.id, from: by.tile, to: target.tile };
          await clock.pause(170);
        }
        if (target) target.hp = event.hp;
        const through = event.damage - event.absorbed;
        if (through > 0) float(event.target, `−${through}`, "harm");
        else float(event.target, event.absorbed > 0 ? "Absorbed" : "0", "ward");
        clock.sound("hit");
        return 320;
      }
      case "healed": {
        const target = piece(event.target);
        if (target) target.hp = event.hp;
        float(event.target, `+${event.amount}`, "help");
        clock.sound("heal");
        return 450;
      }
      case "became":
        view.board.pieces = view.board.pieces.filter(({ id }) => id !== event.figure);
        view.figures = view.figures.filter(({ id }) => id !== event.figure);
        return 0;
      case "fell":
        if (event.leaves) {
          view.board.pieces = view.board.pieces.filter(({ id }) => id !== event.figure);
          view.figures = view.figures.filter(({ id }) => id !== event.figure);
        }
        clock.sound("fall");
        return 500;
      default:
        return 0;
    }
  }

  #turnTo(actor: Tag | null, target?: Tag | null): void {
    this.actor = actor ?? undefined;
    this.target = target ?? undefined;
    this.reveal = undefined;
  }
}

async function walk(piece: PieceView | undefined, path: Tile[], clock: Playback): Promise<void> {
  for (const [index, tile] of path.slice(1).entries()) {
    if (index > 0) await clock.pause(230);
    if (piece) piece.tile = tile;
    clock.sound("step");
  }
}
