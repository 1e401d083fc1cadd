// The delve's table as its components read it: the session, with the delve's types and look-ups.

import { createContext } from "svelte";
import type { FigureView, Label, Table, Tag, View } from "../api/wire";
import { labelOf } from "../kit/format";
import { settings } from "../kit/settings.svelte";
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
  isFoe: boolean;
  isElite: boolean;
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
        if (!figure) return [];
        const isFoe = !figure.seat && !this.catalog.allies?.includes(figure.kind);
        const isElite = !!this.catalog.elites?.includes(figure.kind);
        return [
          { ...piece, ...figure, isFoe, isElite, label: labelOf(table.game.figures, figure.kind) },
        ];
      }),
    );
    this.plan = new Plan(this);
  }

  get scenario(): ScenarioInfo | undefined {
    return this.scenarioCalled(this.board.scenario);
  }

  /** In town the next scenario, and otherwise the one in hand. */
  get upcoming(): ScenarioInfo | undefined {
    const outlook = this.session.outlook as DelveOutlook | null;
    return this.board.in_town ? this.scenarioCalled(outlook?.next_scenario) : this.scenario;
  }

  scenarioCalled(id: string | null | undefined): ScenarioInfo | undefined {
    return this.catalog.scenarios.find((scenario) => scenario.id === id);
  }

  /** While cards are being chosen, the last round's order and cards no longer count. */
  get hasOrder(): boolean {
    return this.plan.step !== "cards" && this.board.order.length > 0;
  }

  /** All figures in this round's order, or before there is one, the monsters. */
  get inOrder(): Figure[] {
    if (!this.hasOrder) return this.figures.filter(({ seat }) => !seat);
    const place = ({ id }: Figure): number => this.board.order.indexOf(id) + 1 || Infinity;
    return this.figures.toSorted((one, other) => place(one) - place(other));
  }

  initiativeOf({ initiative, seat, isFoe }: Figure): number | string {
    if (!seat && !isFoe) return initiative ?? "–";
    const lead = seat && !settings.current.covered ? this.cardsIn("played", seat)[0] : undefined;
    return initiative ?? this.catalog.abilities[lead ?? ""]?.initiative ?? "?";
  }

  figure(id: Tag | null | undefined): Figure | undefined {
    return this.figures.find((figure) => figure.id === id);
  }

  figureOn(hex: Hex): Figure | undefined {
    return this.figures.find((figure) => figure.hex === hex);
  }

  /** The label of a seat's hero, on the map or not. */
  hero(seat: number): Label {
    return labelOf(
      this.session.game.figures,
      this.board.sheets.find((it) => it.seat === seat)?.kind ?? "",
    );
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
