// The delve's table as its components read it: the session, with the delve's types and look-ups.

import { createContext } from "svelte";
import type { FigureView, Label, Table, Tag, View } from "../api/wire";
import { labelOf } from "../kit/format";
import { Tabletop } from "../kit/tabletop";
import { Plan, type Action } from "./plan.svelte";
import { DelveAnimator } from "./animator.svelte";
import type {
  DelveBoard,
  DelveCatalog,
  DelveEvent,
  DelveOutlook,
  DelvePiece,
  Hex,
  ScenarioInfo,
} from "./wire";

/** All that is known of one figure. A hero has a seat. */
export interface Figure extends DelvePiece, FigureView {
  label: Label;
}

export class Delve extends Tabletop<DelveBoard, DelveEvent, Action, DelveOutlook> {
  readonly animator: DelveAnimator;
  readonly catalog: DelveCatalog;
  readonly plan: Plan;
  readonly figures: Figure[];

  constructor(table: Table) {
    const animator = new DelveAnimator((table.position.view as View<DelveBoard>).board);
    super(table, animator);
    this.animator = animator;
    this.catalog = table.game.catalog as DelveCatalog;
    this.figures = $derived(
      this.board.pieces.flatMap((piece) => {
        const figure = this.session.view.figures.find(({ id }) => id === piece.id);
        return figure
          ? [{ ...piece, ...figure, label: labelOf(table.game.figures, figure.kind) }]
          : [];
      }),
    );
    this.plan = new Plan(this);
  }

  get scenario(): ScenarioInfo | undefined {
    return this.catalog.scenarios.find(({ id }) => id === this.board.scenario);
  }

  figure(id: Tag | null | undefined): Figure | undefined {
    return this.figures.find((figure) => figure.id === id);
  }

  figureOn(hex: Hex): Figure | undefined {
    return this.figures.find((figure) => figure.hex === hex);
  }

  /** The label of a seat's hero, on the map or not. */
  hero(seat: number): Label {
    return labelOf(this.session.game.figures, this.board.sheets[seat - 1]?.kind ?? "");
  }

  card(id: string): Label {
    return labelOf(this.session.game.cards, id);
  }

  /** It is known even where the cards are not. */
  countIn(zone: string, seat: number | null = null): number {
    return this.pile(zone, seat)?.count ?? 0;
  }

  /** A figure's statuses, less its items. */
  conditions({ statuses }: Figure): FigureView["statuses"] {
    return statuses.filter(({ id }) => !this.catalog.items.some(([item]) => item === id));
  }
}

export const [useDelve, provideDelve] = createContext<Delve>();
