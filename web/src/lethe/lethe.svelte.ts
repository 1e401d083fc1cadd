// The climb's table as its components read it: the session, with the climb's types and look-ups.

import { createContext } from "svelte";
import type { FigureView, Label, Table, Tag, View } from "../api/wire";
import type { NarratedEvent } from "../kit/events";
import { labelOf } from "../kit/format";
import { Tabletop } from "../kit/tabletop";
import { Box } from "./box";
import { Controls } from "./controls.svelte";
import { LetheAnimator } from "./animator.svelte";
import type {
  EncounterInfo,
  IntentionInfo,
  LetheAction,
  LetheBoard,
  LetheEvent,
  LetheOutlook,
  LethePiece,
  LetheSide,
  BoardWithFigures,
  LetheTurn,
  Place,
} from "./wire";

/** All that is known of one figure. */
export interface Figure extends Omit<LethePiece, "intends">, FigureView {
  label: Label;
  side: LetheSide;
  intends: IntentionInfo | undefined;
}

export type Strike = Extract<NarratedEvent<LetheEvent>, { kind: "struck" }>;

export class Lethe extends Tabletop<LetheBoard, LetheEvent, LetheAction, LetheOutlook> {
  readonly animator: LetheAnimator;
  readonly box: Box;
  readonly controls: Controls;
  readonly figures: Figure[];
  /** The packets that have landed in the latest exchange. */
  readonly strikes: Strike[];
  /** In the latest exchange. */
  readonly #fallen: { place: Place }[];

  constructor(table: Table) {
    const animator = new LetheAnimator((table.position.view as View<LetheBoard>).board);
    super(table, animator);
    this.animator = animator;
    this.box = new Box(table.game);
    this.figures = $derived(this.figuresOf(this.session.view));
    this.strikes = $derived(latestStrikes(this.session.log));
    this.#fallen = $derived(latestFalls(this.session.log));
    this.controls = new Controls(this);
  }

  get turn(): LetheTurn {
    return this.board.turn;
  }

  get encounter(): EncounterInfo | undefined {
    return this.box.catalog.encounters.find(({ id }) => id === this.board.encounter);
  }

  /** The seat whose shelf and tray are on show. */
  get seat(): number {
    const actor = this.figures.find(({ id }) => id === this.board.actor);
    return this.turn.seat ?? actor?.seat ?? this.#lastSeat;
  }

  get #lastSeat(): number {
    const ended = this.session.log.findLast((it) => it.kind === "turn_ended");
    return ended?.seat ?? this.board.lead;
  }

  figuresOf({ board, figures }: BoardWithFigures): Figure[] {
    return board.pieces.flatMap((piece) => {
      const figure = figures.find(({ id }) => id === piece.id);
      const info = figure && this.box.catalog.figures[figure.kind];
      if (!figure || !info) return [];
      const face = piece.intention === null ? undefined : info.faces[piece.intention - 1];
      const intends = face && { ...face, text: piece.intends ?? face.text };
      const label = labelOf(this.session.game.figures, figure.kind);
      return [{ ...piece, ...figure, label, side: info.side, intends }];
    });
  }

  /** One in play, or else one that the plan will summon. */
  figure(id: Tag | null | undefined): Figure | undefined {
    const isIt = (figure: Figure): boolean => figure.id === id;
    return this.figures.find(isIt) ?? this.controls.promised.find(isIt);
  }

  name(id: Tag | null | undefined): string {
    return this.figure(id)?.name ?? id ?? "";
  }

  figureAt(place: Place): Figure | undefined {
    return this.figures.find((figure) => figure.place === place);
  }

  /** Whether a place is held, or was in this exchange: the line does not shift under the arrows. */
  isUsed(place: Place): boolean {
    const isHere = (it: { place: Place }): boolean => it.place === place;
    return (
      this.figures.some(isHere) || this.#fallen.some(isHere) || this.controls.promised.some(isHere)
    );
  }

  hero(seat: number): Figure | undefined {
    return this.figureAt(`hero-${seat}`);
  }

  /** The card of a die in the tray, or of the potion. */
  cardOf(source: string): string | undefined {
    if (source === "potion") return this.cardsIn("potion", this.seat).at(-1);
    return this.turn.dice.find((die) => die.source === source)?.card;
  }
}

function latestFalls(log: NarratedEvent<LetheEvent>[]): { place: Place }[] {
  const start = log.findLastIndex(({ kind }) => kind === "exchange" || kind === "encounter");
  return log.slice(start + 1).filter((event) => event.kind === "fell");
}

/** A figure that strikes as it falls does so from where it stood. */
function latestStrikes(log: NarratedEvent<LetheEvent>[]): Strike[] {
  const start = log.findLastIndex(({ kind }) => kind === "exchange" || kind === "encounter");
  const exchange = log.slice(start + 1);
  const falls = exchange.filter((event) => event.kind === "fell");
  const stood = (id: Tag | null): Place | null =>
    falls.findLast(({ figure }) => figure === id)?.place ?? null;
  return exchange
    .filter((event) => event.kind === "struck")
    .map((strike) => ({ ...strike, from: strike.from ?? stood(strike.by) }));
}

export const [useLethe, provideLethe] = createContext<Lethe>();
