// The court's table as its components read it: the session, with the court's types and look-ups.

import { createContext } from "svelte";
import type { FigureView, Label, Table, Tag } from "../api/wire";
import { labelOf } from "../kit/format";
import { Tabletop } from "../kit/tabletop";
import { Plan } from "./plan.svelte";
import { CourtAnimator } from "./animator.svelte";
import type {
  BoardView,
  CardInfo,
  CourtAction,
  CourtCatalog,
  CourtEvent,
  Outlook,
  FigureInfo,
  PieceView,
  Tile,
} from "./wire";

/** All that is known of one piece. */
export interface Figure extends PieceView, FigureView {
  label: Label;
  info: FigureInfo;
}

export class Court extends Tabletop<BoardView, CourtEvent, CourtAction, Outlook> {
  readonly animator: CourtAnimator;
  readonly catalog: CourtCatalog;
  readonly plan: Plan;
  /** The party, then the enemies in the order in which they would act. */
  readonly pieces: Figure[];

  constructor(table: Table) {
    const animator = new CourtAnimator();
    super(table, animator);
    this.animator = animator;
    this.catalog = table.game.catalog as CourtCatalog;
    this.pieces = $derived(this.board.pieces.flatMap((piece) => this.#whole(piece)));
    this.plan = new Plan(this);
  }

  #whole(piece: PieceView): Figure[] {
    const figure = this.session.view.figures.find(({ id }) => id === piece.id);
    const info = this.catalog.pieces.find(({ kind }) => kind === figure?.kind);
    if (!figure || !info) return [];
    return [{ ...piece, ...figure, info, label: labelOf(this.session.game.figures, figure.kind) }];
  }

  get party(): Figure[] {
    return this.pieces.filter(({ side }) => side === "party");
  }

  get enemies(): Figure[] {
    return this.pieces.filter(({ side }) => side === "enemy");
  }

  piece(id: Tag | undefined): Figure | undefined {
    return this.pieces.find((piece) => piece.id === id);
  }

  name(id: Tag): string {
    return this.piece(id)?.name ?? id;
  }

  piecesOn(tile: Tile): Figure[] {
    return this.pieces.filter((piece) => piece.tile === tile);
  }

  card(id: string): CardInfo {
    return this.catalog.cards.find((card) => card.id === id) ?? { id, value: 0, rank: "?" };
  }

  /** The enemies that would attack a lone member on a tile. */
  threatsTo(tile: Tile): Tag[] {
    return this.outlook?.threats.find((threat) => threat.tile === tile)?.by ?? [];
  }
}

export const [useCourt, provideCourt] = createContext<Court>();
