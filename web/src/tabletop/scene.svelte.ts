// A table of the tabletop ruleset: what lies where, and how each thing looks.

import { createContext } from "svelte";
import type { AttributeView, ClueView, Label, PileName, Table, ZoneView } from "../api/wire";
import { zoneSpot } from "../kit/choosing.svelte";
import { labelOf } from "../kit/format";
import type { Session } from "../kit/session.svelte";
import { settings } from "../kit/settings.svelte";
import { Tabletop } from "../kit/tabletop";
import { TabletopAnimator } from "./animator.svelte";
import { Plan } from "./plan.svelte";
import type { TabletopCatalog, TabletopEvent, TabletopView, ZoneLook } from "./wire";

/** One card of a zone. It has no `card` while it is face down. */
export interface Lying {
  card: string | null;
  clues: ClueView[];
  /** From the bottom, which is 1. */
  position: number;
}

const SEAT_COLOURS = ["#f0c45c", "#7fc4f5", "#f58f7f", "#9ad98f", "#cfa5f5", "#e8e4da"];

export function seatColour(seat: number): string {
  return SEAT_COLOURS[(seat - 1) % SEAT_COLOURS.length] ?? "";
}

export class Scene extends Tabletop<TabletopView, TabletopEvent, never, unknown> {
  readonly catalog: TabletopCatalog;
  readonly plan: Plan;
  /** The seat that has asked to see its cards, while several share the screen. */
  uncovered = $state<number>();

  constructor(table: Table) {
    super(table, new TabletopAnimator());
    this.catalog = table.game.catalog as TabletopCatalog;
    this.plan = new Plan(this.session as Session, this.catalog);
  }

  get seats(): number[] {
    return Array.from({ length: this.session.view.players }, (_, nth) => nth + 1);
  }

  /** The seat whose hand lies at the foot of the table. */
  get ownSeat(): number | undefined {
    const { seats, waits_for } = this.session.position;
    return waits_for.find((seat) => seats.includes(seat)) ?? seats[0];
  }

  /** Where players may not see their own cards, a shared screen always covers them between turns. */
  get isBlind(): boolean {
    return Object.values(this.catalog.zones).some((it) => it?.faces === "to_others");
  }

  /** Several people may be sharing the screen, and have hands. */
  get mayCover(): boolean {
    const isHeld = (it?: ZoneLook): boolean => !!it?.faces.startsWith("to_");
    return this.session.position.seats.length > 1 && Object.values(this.catalog.zones).some(isHeld);
  }

  get covers(): boolean {
    const isLive = this.session.replaying === undefined && !this.session.position.outcome;
    return isLive && this.mayCover && (this.isBlind || settings.current.covered);
  }

  get isCovered(): boolean {
    return this.covers && this.uncovered !== this.ownSeat;
  }

  lookOf({ zone }: PileName): ZoneLook {
    return this.catalog.zones[zone] ?? { shape: "row", faces: "up", place: null };
  }

  /** The shared zones, or one seat's. */
  zonesOf(seat: number | null): ZoneView[] {
    const own = this.session.view.zones.filter((pile) => pile.seat === seat);
    return own.filter(
      (pile) => this.lookOf(pile).shape !== "hidden" || this.plan.asksOf(zoneSpot(pile)),
    );
  }

  /** The zones that lie at a place and have any cards. */
  zonesAt(place: string): ZoneView[] {
    return this.session.view.zones.filter((it) => it.count > 0 && this.lookOf(it).place === place);
  }

  isInHand(pile: ZoneView): boolean {
    return pile.seat === this.ownSeat && this.lookOf(pile).shape === "fan";
  }

  #isVeiled(pile: ZoneView): boolean {
    const { faces } = this.lookOf(pile);
    if (!this.covers || faces === "up") return false;
    const isOwn = pile.seat === this.uncovered;
    return this.isCovered || (faces === "to_owner" && !isOwn) || (faces === "to_others" && isOwn);
  }

  lyingIn(pile: ZoneView): Lying[] {
    const [isVeiled, isUp] = [this.#isVeiled(pile), this.lookOf(pile).faces !== "down"];
    return Array.from({ length: Math.max(0, pile.count) }, (_, nth) => {
      const known = pile.known?.[nth];
      const card = known ? known.card : isUp ? (pile.cards?.[nth] ?? null) : null;
      return { card: isVeiled ? null : card, clues: known?.clues ?? [], position: nth + 1 };
    });
  }

  /** Those that have a value, or a track to show it on. A `place` is shown by the map. */
  attributesWhere(isHolder: (it: AttributeView) => boolean): AttributeView[] {
    const { tracks, places } = this.catalog;
    const isShown = ({ id, value }: AttributeView): boolean =>
      tracks[id] !== 0 && value !== null && value !== false && (id !== "place" || !places.length);
    return (this.session.view.attributes ?? []).filter((it) => isHolder(it) && isShown(it));
  }

  placeOf(isHolder: (it: AttributeView) => boolean): string | undefined {
    const held = this.session.view.attributes?.find((it) => it.id === "place" && isHolder(it));
    return typeof held?.value === "string" ? held.value : undefined;
  }

  attribute(id: string): Label {
    return labelOf(this.session.game.attributes ?? [], id);
  }

  /** Of a counter or an attribute. */
  emblemOf({ id, emblem }: Label): string {
    return this.catalog.looks[id]?.emblem ?? emblem ?? "token";
  }
}

export const [useScene, provideScene] = createContext<Scene>();
