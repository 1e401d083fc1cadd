// Turning presses into the server's choices. Two cards, or a turn's two halves, are picked here and
// sent together.

import type { Offer, Tag } from "../api/wire";
import { sum } from "../kit/format";
import { input } from "../kit/input.svelte";
import { Pressed } from "../kit/pressed.svelte";
import { settings } from "../kit/settings.svelte";
import type { Delve } from "./delve.svelte";
import type {
  DelveAction,
  EnemyForecast,
  DelvePreview,
  HalfSide as Side,
  HalfText,
  Hex,
  TurnPreview,
} from "./wire";

export type Action = DelveAction | { kind: "take_back" };

export interface Option extends Offer {
  action: Action;
}

type ActionKind = Option["action"]["kind"];
export type Step = "cards" | "halves" | "move" | "aim" | "shop";

const STEPS: Record<ActionKind, Step> = {
  lead: "cards",
  rest: "cards",
  second: "cards",
  lose: "cards",
  take_back: "cards",
  top_card: "halves",
  half: "halves",
  move: "move",
  attack: "aim",
  triangle: "aim",
  heal: "aim",
  buy: "shop",
};

interface Picks {
  seat?: number;
  uncovered?: boolean;
  resting?: boolean;
  cards?: string[];
  topCard?: string;
  basic?: { top?: boolean; bottom?: boolean };
  choice?: string;
}

export function targetsOf({ action }: Option): Tag[] {
  if (action.kind === "triangle") return action.targets;
  return action.kind === "attack" || action.kind === "heal" ? [action.target] : [];
}

export class Plan {
  readonly #delve: Delve;
  readonly #pressed: Pressed<Picks>;
  /** The hex or the button under the mouse or the keyboard's focus. */
  pointedHex = $state<Hex>();
  pointedChoice = $state<string>();

  constructor(delve: Delve) {
    this.#delve = delve;
    this.#pressed = new Pressed(delve.session);
  }

  get picks(): Picks {
    const { picks } = this.#pressed;
    // The seat may have gone to a guest since.
    return !picks.seat || this.#delve.session.position.seats.includes(picks.seat) ? picks : {};
  }

  change(changes: Picks, from: Picks = this.picks): void {
    if (this.#delve.acceptsPress()) this.#pressed.picks = { ...from, ...changes };
  }

  get step(): Step | undefined {
    const kind = this.#delve.offers[0]?.action.kind;
    return kind && STEPS[kind];
  }

  /** The seat whose choices are on show: the one picked, or the first that is waited for. */
  get seat(): number | undefined {
    return (
      this.picks.seat ??
      (this.#delve.offers.find(({ edit }) => !edit) ?? this.#delve.offers[0])?.seat
    );
  }

  get options(): Option[] {
    return this.#delve.offers.filter(({ seat }) => seat === this.seat);
  }

  offers(kind: ActionKind): Option | undefined {
    return this.options.find(({ action }) => action.kind === kind);
  }

  /** The game stands between questions that are answered together here. */
  get isMidway(): boolean {
    return this.#delve.offers.some(({ action }) =>
      ["half", "second", "lose"].includes(action.kind),
    );
  }

  pickSeat(seat: number): void {
    if (this.#delve.offers.some((offer) => offer.seat === seat)) this.change({ seat }, {});
  }

  /** Several people share the screen, and the hand on show has yet to be asked for. */
  get isCovered(): boolean {
    return this.step === "cards" && settings.current.covered && !this.picks.uncovered;
  }

  /** A rest is picked, or is all that the hero can do. */
  get resting(): boolean {
    const canPlay = this.offers("lead") ?? this.offers("second");
    return this.picks.resting ?? (!canPlay && !!(this.offers("rest") ?? this.offers("lose")));
  }

  get cardsWanted(): number {
    return this.resting ? 1 : 2;
  }

  /** Pressing a picked card puts it back; with enough picked, another takes the last one's place. */
  pickCard(card: string): void {
    const picked = this.picks.cards ?? [];
    const added = [...picked.slice(0, this.cardsWanted - 1), card];
    const cards = picked.includes(card) ? picked.filter((it) => it !== card) : added;
    this.change({ cards, seat: this.seat });
  }

  /** The card that gives the top half. It can be changed only until it has been sent. */
  get topCard(): string | undefined {
    const picked = this.offers("top_card") && (this.picks.topCard ?? this.#likeliest()?.top_card);
    return picked ?? this.#delve.board.turn?.top_card;
  }

  /** Of the ways to play the turn that lose no card, the one with the most halves that can do anything. */
  #likeliest(): TurnPreview | undefined {
    const { outlook, catalog, board } = this.#delve;
    const worth = ({ top_card, basic, halves }: TurnPreview): number => {
      const cards = [top_card, board.turn?.cards.find((it) => it !== top_card) ?? top_card];
      const each = halves.map(({ is_idle }, side) => {
        if (!basic[side] && catalog.abilities[cards[side] ?? ""]?.halves[side]?.lost) return -9;
        return is_idle ? 0 : basic[side] ? 2 : 3;
      });
      return sum(each) + (top_card === board.turn?.top_card ? 0.5 : 0);
    };
    return outlook?.turns.toSorted((one, other) => worth(other) - worth(one))[0];
  }

  /** The card that gives a half, and that half as printed. */
  half(side: Side): { card: string; text?: HalfText } {
    const top = this.topCard ?? "";
    const card =
      side === "top" ? top : (this.#delve.board.turn?.cards.find((it) => it !== top) ?? top);
    return { card, text: this.#delve.catalog.abilities[card]?.halves[side === "top" ? 0 : 1] };
  }

  /** Whether the basic action is picked. It is for a half that would lose its card, and a move is for one of no use. */
  isBasic(side: Side): boolean {
    const isWasted =
      side === "bottom" && this.#turnWith(this.isBasic("top"), false)?.halves[1].is_idle;
    return this.picks.basic?.[side] ?? (this.half(side).text?.lost === true || isWasted === true);
  }

  /** What the halves would do as they are picked. */
  get turn(): TurnPreview | undefined {
    return this.#turnWith(this.isBasic("top"), this.isBasic("bottom"));
  }

  #turnWith(...basic: [top: boolean, bottom: boolean]): TurnPreview | undefined {
    const isIt = (it: TurnPreview): boolean =>
      it.top_card === this.topCard && it.basic.join() === basic.join();
    return this.#delve.outlook?.turns.find(isIt);
  }

  pickHalf(card: string, side: Side): void {
    const other = this.#delve.board.turn?.cards.find((it) => it !== card) ?? card;
    const topCard = side === "top" ? card : other;
    // Swapping the cards brings other halves in, about which nothing has been said yet.
    const kept = topCard === this.topCard ? this.picks.basic : {};
    this.change({ topCard, basic: { ...kept, [side]: false } });
  }

  /** Sends the picked cards, or the picked halves. */
  confirmDraft(): void {
    if (!this.#delve.acceptsPress()) return;
    const { seat, topCard, resting } = this;
    const [first, second] = this.picks.cards ?? [];
    const is = (wanted: Record<string, unknown>) => (offer: Offer) =>
      offer.seat === seat &&
      Object.entries(wanted).every(
        ([key, value]) => (offer.action as typeof wanted)[key] === value,
      );
    const halves = (["top", "bottom"] as const).map((side) => ({
      kind: "half",
      side,
      basic: this.isBasic(side),
    }));
    const cards = resting
      ? [{ kind: "rest" }, { kind: "lose", card: first }]
      : [
          { kind: "lead", card: first },
          { kind: "second", card: second },
        ];
    const wanted =
      this.step === "halves"
        ? [{ kind: "top_card", card: topCard }, ...halves]
        : [{ kind: "take_back" }, ...cards];
    void this.#delve.session.chooseInTurn(wanted.map(is));
  }

  /** The option that waits to be confirmed. A lone target is preselected. */
  get planned(): Option | undefined {
    const options = this.options;
    const lone = this.step === "aim" && options.length === 1 ? options[0] : undefined;
    return options.find(({ id }) => id === this.picks.choice) ?? lone;
  }

  get shown(): Option | undefined {
    if (this.planned || input.by === "touch") return this.planned;
    const pointed = this.options.find(({ id }) => id === this.pointedChoice);
    return pointed ?? (this.pointedHex ? this.optionAt(this.pointedHex) : undefined);
  }

  get preview(): DelvePreview | undefined {
    return this.#delve.outlook?.previews[this.shown?.id ?? ""];
  }

  /** What the monsters still to act would do, after the move on show if there is one. */
  get forecast(): EnemyForecast[] {
    return this.preview?.forecast ?? this.#delve.outlook?.forecast ?? [];
  }

  /** The option that a press on this hex would plan. Of several triangles, the one that hits most. */
  optionAt(hex: Hex): Option | undefined {
    const figure = this.#delve.figureOn(hex)?.id ?? "";
    const here = this.options.filter(
      (option) =>
        (option.action.kind === "move" && option.action.target === hex) ||
        targetsOf(option).includes(figure),
    );
    const best = here.toSorted((one, other) => targetsOf(other).length - targetsOf(one).length)[0];
    return here.find(({ id }) => id === this.planned?.id) ?? best;
  }

  /** Plans an option, or confirms it if it was planned. One that has been `seen` and can be undone needs no confirming. */
  take(option: Option, seen: boolean): void {
    if (!this.#delve.acceptsPress()) return;
    const preview = this.#delve.outlook?.previews[option.id];
    const undoable = !preview?.sealed && preview?.loses !== 1;
    if (option.id !== this.planned?.id && !(seen && undoable))
      return this.change({ choice: option.id });
    this.pointedHex = this.pointedChoice = undefined;
    void this.#delve.session.choose(option.id);
  }

  /** The only move or heal there is, if it can be undone and so can make itself. */
  get forced(): Option | undefined {
    const only = this.#delve.onlyOffer;
    return this.#delve.outlook?.previews[only?.id ?? ""]?.sealed === false ? only : undefined;
  }

  press(hex: Hex): void {
    const option = this.optionAt(hex);
    if (option) return this.take(option, this.step === "move" && input.by !== "touch");
    if (!this.#delve.acceptsPress()) return;
    const figure = this.#delve.figureOn(hex);
    const reasons: Partial<Record<Step, string>> = {
      cards: "Choose the cards first.",
      halves: "Choose the two halves first.",
      move: figure ? `${figure.name} is on ${hex}.` : `This move cannot end on ${hex}.`,
      aim: this.#delve.outlook?.reach.includes(hex)
        ? `There is no target for this on ${hex}.`
        : `${hex} is out of range or out of sight.`,
    };
    this.change({ choice: undefined });
    this.#delve.session.notice = (this.step && reasons[this.step]) ?? "";
  }
}
