// The court's table as its components read it: the session, with the court's types and look-ups.

import { createContext } from "svelte";
import type { FigureView, Label, Table, Tag } from "../api/wire";
import { labelOf } from "../kit/format";
import { Tabletop } from "../kit/tabletop";
import { Plan } from "./plan.svelte";
import { CourtStage } from "./stage.svelte";
import type {
  BoardView,
  CardSheet,
  CourtAction,
  CourtCatalog,
  CourtEvent,
  Outlook,
  PieceSheet,
  PieceView,
  Tile,
} from "./wire";

/** All that is known of one piece. */
export interface Piece extends PieceView, FigureView {
  label: Label;
  sheet: PieceSheet;
}

export class Court extends Tabletop<BoardView, CourtEvent, CourtAction, Outlook> {
  readonly stage: CourtStage;
  readonly catalog: CourtCatalog;
  readonly plan: Plan;
  /** The party, then the enemies in the order in which they would act. */
  readonly pieces: Piece[];

  constructor(table: Table) {
    const stage = new CourtStage();
    super(table, stage);
    this.stage = stage;
    this.catalog = table.game.catalog as CourtCatalog;
    this.pieces = $derived(this.board.pieces.flatMap((piece) => this.#whole(piece)));
    this.plan = new Plan(this);
  }

  #whole(piece: PieceView): Piece[] {
    const figure = this.session.view.figures.find(({ id }) => id === piece.id);
    const sheet = this.catalog.pieces.find(({ kind }) => kind === figure?.kind);
    if (!figure || !sheet) return [];
    return [{ ...piece, ...figure, sheet, label: labelOf(this.session.game.figures, figure.kind) }];
  }

  get party(): Piece[] {
    return this.pieces.filter(({ side }) => side === "party");
  }

  get enemies(): Piece[] {
    return this.pieces.filter(({ side }) => side === "enemy");
  }

  piece(id: Tag | undefined): Piece | undefined {
    return this.pieces.find((piece) => piece.id === id);
  }

  name(id: Tag): string {
    return this.piece(id)?.name ?? id;
  }

  piecesOn(tile: Tile): Piece[] {
    return this.pieces.filter((piece) => piece.tile === tile);
  }

  card(id: string): CardSheet {
    return this.catalog.cards.find((card) => card.id === id) ?? { id, value: 0, rank: "?" };
  }

  /** The enemies that would attack a lone member on a tile. */
  threatsTo(tile: Tile): Tag[] {
    return this.outlook?.threats.find((threat) => threat.tile === tile)?.by ?? [];
  }
}

export const [useCourt, provideCourt] = createContext<Court>();
