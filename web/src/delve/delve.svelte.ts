// The delve's table as its components read it: the session, with the delve's types and look-ups.

import { createContext } from "svelte";
import type { FigureView, Label, Table, Tag, View } from "../api/wire";
import { zoneIn } from "../kit/events";
import { labelOf } from "../kit/format";
import { Session } from "../kit/session.svelte";
import { Plan } from "./plan.svelte";
import { DelveStage } from "./stage.svelte";
import type {
  DelveBoard,
  DelveCatalog,
  DelveEvent,
  DelveOutlook,
  DelvePiece,
  Hex,
  ScenarioSheet,
} from "./wire";

/** All that is known of one figure. A hero has a seat. */
export interface Figure extends DelvePiece, FigureView {
  label: Label;
}

export class Delve {
  readonly stage: DelveStage;
  readonly session: Session<DelveBoard, DelveEvent>;
  readonly catalog: DelveCatalog;
  readonly plan: Plan;
  readonly figures: Figure[];

  constructor(table: Table) {
    this.stage = new DelveStage((table.position.view as View<DelveBoard>).board);
    this.session = new Session(table, this.stage);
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

  get board(): DelveBoard {
    return this.session.view.board;
  }

  get scenario(): ScenarioSheet | undefined {
    return this.catalog.scenarios.find(({ id }) => id === this.board.scenario);
  }

  /** Whether the table shows the position that the choices and the outlook are for. */
  get isLive(): boolean {
    return !this.session.playback.running && this.session.replaying === undefined;
  }

  get outlook(): DelveOutlook | undefined {
    return (this.isLive && (this.session.position.outlook as DelveOutlook | null)) || undefined;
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

  cardsIn(zone: string, seat: number | null = null): string[] {
    return zoneIn(this.session.view, { zone, seat })?.cards ?? [];
  }

  /** It is known even where the cards are not. */
  countIn(zone: string, seat: number | null = null): number {
    return zoneIn(this.session.view, { zone, seat })?.count ?? 0;
  }

  /** A figure's statuses, less its items. */
  conditions({ statuses }: Figure): FigureView["statuses"] {
    return statuses.filter(({ id }) => !this.catalog.items.some(([item]) => item === id));
  }
}

export const [useDelve, provideDelve] = createContext<Delve>();
