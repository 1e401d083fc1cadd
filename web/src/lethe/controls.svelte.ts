// What a press means just now, what it would lead to, and which highlights may show.

import type { Offer, Tag } from "../api/wire";
import { sum } from "../kit/format";
import { input, pointing } from "../kit/input.svelte";
import { Pressed } from "../kit/pressed.svelte";
import type { Figure, Lethe } from "./lethe.svelte";
import type { LetheAction, LethePreview } from "./wire";

export type Option = Offer & { action: LetheAction };
type ActionKind = LetheAction["kind"];

/** Each kind of question, known by a kind of answer that it always has. */
const STEPS = [
  ...["hero", "keep", "reroll", "intention", "aim", "fight"],
  ...["attack", "pick", "block", "take", "let_go"],
] as const satisfies ActionKind[];

/** Where more than two would apply, the first two show. */
const HIGHLIGHTS = ["pad", "blocker", "lunge", "ring", "lift", "arrows"] as const;
export type Highlight = (typeof HIGHLIGHTS)[number];

export class Controls {
  readonly #lethe: Lethe;
  readonly #pressed: Pressed<{ picked: string[]; place: number }>;
  /** The choice that the mouse or the focus is on. */
  pointed = $state<string>();

  constructor(lethe: Lethe) {
    this.#lethe = lethe;
    this.#pressed = new Pressed(lethe.session);
  }

  get options(): Option[] {
    return this.#lethe.offers;
  }

  readonly step = $derived(STEPS.find((kind) => this.offers(kind).length > 0));

  offers(kind: ActionKind): Option[] {
    return this.options.filter(({ action }) => action.kind === kind);
  }

  option(id: string | undefined): Option | undefined {
    return this.options.find((option) => option.id === id);
  }

  /** Choice ids, or while letting go, dice. */
  get picked(): string[] {
    return (this.#lethe.isLive && this.#pressed.picks.picked) || [];
  }

  #pick(picked: string[], place?: number): void {
    this.#pressed.picks = { picked, place };
  }

  forget(): void {
    this.#pick([]);
  }

  /** The choice that has been pressed once, and waits to be pressed again. */
  get doubted(): Option | undefined {
    return this.option(this.picked[0]);
  }

  /** The position of the draft's card that is lifted. Two on offer may be alike. */
  get lifted(): number | undefined {
    return this.step === "take" && this.doubted ? this.#pressed.picks.place : undefined;
  }

  #previewOf({ id }: Option): LethePreview | undefined {
    return this.#lethe.outlook?.previews[id];
  }

  /** Whoever blocked last, or else the hero whose turn it was, unless another is less likely to lose. */
  #likelyBlocker(): Option | undefined {
    const lethe = this.#lethe;
    const risk = (option: Option): number => this.#previewOf(option)?.loses ?? 0;
    const life = ({ action }: Option): number => {
      // `lethe.figure` would look for one that has just fallen in the preview, which depends on this.
      const figure = lethe.figures.find(
        ({ id }) => action.kind === "block" && id === action.target,
      );
      return figure ? figure.limit - figure.wounds : 0;
    };
    const usual = [lethe.board.last_blocker, lethe.hero(lethe.seat)?.id];
    const others = this.options.toSorted((one, other) => life(other) - life(one));
    const ranked = [...usual.flatMap((id) => this.option(`block:${id}`) ?? []), ...others];
    return ranked.toSorted((one, other) => risk(one) - risk(other))[0];
  }

  /** The choice that the dock's first button takes. */
  get main(): Option | undefined {
    switch (this.step) {
      case "block":
        return this.doubted ?? this.#likelyBlocker();
      case "let_go":
        return this.#lettingGo(this.picked);
      case "keep":
      case "fight":
      case "attack":
        return this.doubted ?? this.option(this.step);
      default:
        return this.doubted;
    }
  }

  #lettingGo(dice: string[]): Option | undefined {
    const cards = dice.map((die) => this.#lethe.cardOf(die)).sort();
    return this.options.find(
      ({ action }) => action.kind === "let_go" && action.cards.toSorted().join() === cards.join(),
    );
  }

  /** A choice with one answer makes itself, unless it leads to a Dodge roll or commits a plan. */
  get forced(): Option | undefined {
    const { onlyOffer: only, turn } = this.#lethe;
    if (!only) return;
    const isFormality =
      this.step === "hero" ||
      this.step === "pick" ||
      (this.step === "fight" && turn.plan.length === 0) ||
      (this.step === "block" && !this.#rolls(only));
    return isFormality ? only : undefined;
  }

  #rolls(option: Option): boolean {
    const preview = this.#previewOf(option);
    return (
      !preview ||
      preview.packets.some(({ dodge }) => dodge > 0) ||
      (!preview.after && preview.loses < 1)
    );
  }

  /** A block that rolls nothing and fells nobody. */
  #isHarmless(option: Option | undefined): boolean {
    const preview = option && this.#previewOf(option);
    return !!preview?.after && preview.packets.every(({ falls }) => !falls);
  }

  /** Whether the dock's blocker could take this attack safely, with more to follow. */
  get mayBlockRest(): boolean {
    const left = sum(this.#lethe.outlook?.threats.map(({ times }) => times) ?? []);
    return this.step === "block" && left > 1 && this.#isHarmless(this.main);
  }

  /** The dock's blocker takes attack after attack. It stops before a fall or a Dodge roll. */
  blockRest(): void {
    const id = this.main?.id;
    if (!this.#lethe.acceptsPress()) return;
    this.pointed = undefined;
    void this.#lethe.session.chooseWhile(() =>
      this.#isHarmless(this.option(id)) ? id : undefined,
    );
  }

  /** Whether the Attack that follows the Fight is known, and neither could lose the game. */
  get mayFightAndAttack(): boolean {
    const { fight, attack } = this.#lethe.outlook?.previews ?? {};
    return this.main?.id === "fight" && fight?.loses === 0 && attack?.loses === 0;
  }

  fightAndAttack(): void {
    if (!this.mayFightAndAttack || !this.#lethe.acceptsPress()) return;
    this.pointed = undefined;
    void this.#lethe.session.chooseInTurn([
      ({ id }) => id === "fight",
      ({ id }) => id === "attack",
    ]);
  }

  /** It would lose the game while another choice would not, or pick up a die that cannot be put back. */
  #needsThought(option: Option): boolean {
    const loses = (it: Option): boolean => this.#previewOf(it)?.loses === 1;
    if (option.action.kind === "use") return this.#lethe.turn.edits_left === 0;
    const isFinal = ["block", "fight", "trick", "buy"].includes(option.action.kind);
    return isFinal && loses(option) && !this.options.every(loses);
  }

  /** What the choice in hand would do. */
  get preview(): LethePreview | undefined {
    const previews = this.#lethe.outlook?.previews;
    // A player who is not asked sees what the plan that is being made would do.
    const showsPlan = this.step === "aim" || this.options.length === 0;
    const ids = [this.pointed, this.main?.id, showsPlan ? "fight" : undefined];
    return ids.map((id) => previews?.[id ?? ""]).find((preview) => preview);
  }

  /** The allies that the plan will summon. */
  readonly promised: Figure[] = $derived.by(() => {
    const lethe = this.#lethe;
    const afters = [this.preview?.after, lethe.outlook?.previews.fight?.after];
    const all = afters.flatMap((after) => (after ? lethe.figuresOf(after) : []));
    return all.filter(({ id }) => !lethe.figures.some((figure) => figure.id === id));
  });

  readonly highlights: Highlight[] = $derived.by(() => {
    const { animator, strikes, turn, figures } = this.#lethe;
    const applies = {
      pad: ["aim", "intention", "pick"].includes(this.step ?? ""),
      blocker: this.step === "block",
      lunge: figures.some(({ id }) => id === this.attacker),
      ring: [...turn.dice.map((die) => die.source), "potion"].some((it) => this.canPress(it)),
      lift: this.offers("buy").length > 0,
      arrows: strikes.length > 0 && !animator.isBetweenEncounters(this.#lethe.board),
    };
    return HIGHLIGHTS.filter((kind) => applies[kind]).slice(0, 2);
  });

  /** The highlight itself if it applies here and there is room for it. */
  shows(kind: Highlight, applies = true): Highlight | undefined {
    return applies && this.highlights.includes(kind) ? kind : undefined;
  }

  /** The enemy that is about to attack. */
  get attacker(): Tag | null | undefined {
    return this.step === "block" ? this.#lethe.board.actor : this.#lethe.animator.lunging;
  }

  /** The choice that a press on a die or on the potion asks for. The server says why not. */
  idForSource(source: string): string {
    const { turn } = this.#lethe;
    if (this.step === "keep") return `trick:${source}`;
    if (this.step === "reroll") return `reroll:${source}`;
    if (turn.armed === source) return "cancel";
    return `${turn.plan.some((entry) => entry.source === source) ? "remove" : "use"}:${source}`;
  }

  canPress(source: string): boolean {
    if (this.step === "let_go") return source !== "potion";
    return this.option(this.idForSource(source))?.edit === false;
  }

  pressSource(source: string): void {
    if (this.step !== "let_go" || source === "potion") return this.take(this.idForSource(source));
    const others = this.picked.filter((die) => die !== source);
    const dice = others.length < this.picked.length ? others : [...others, source];
    if (this.#lettingGo(dice)) this.#pick(dice);
    else this.#lethe.session.notice = "You can let go of no more. Press a chosen die to keep it.";
  }

  idForFigure(id: Tag): string {
    const aims = this.step === "intention" || this.step === "pick" || this.step === "block";
    return `${aims ? this.step : "aim"}:${id}`;
  }

  /** A finger's first tap only previews, and so does the first press of a blocker that would roll. */
  pressFigure(id: Tag): void {
    const option = this.option(this.idForFigure(id));
    if (!option) return this.#refuseFigure(id);
    const previews = this.step === "aim" || this.step === "block";
    const waits =
      (previews && input.by === "touch") || (this.step === "block" && this.#rolls(option));
    if (waits && this.main !== option) this.#pick([option.id]);
    else this.take(option.id);
  }

  #refuseFigure(id: Tag): void {
    const { session } = this.#lethe;
    if (["aim", "fight", "block"].includes(this.step ?? "")) this.take(this.idForFigure(id));
    else if (this.shows("pad")) session.notice = "Choose one that stands on a dashed pad.";
    else if (this.step) session.notice = "Nothing is being aimed. Hover or hold to read it.";
  }

  /** A card of the draft is lifted by the first press, and taken by the second. */
  pressOffered(card: string, place: number): void {
    const id = `take:${card}`;
    if (this.option(id) && this.lifted !== place) this.#pick([id], place);
    else this.take(id);
  }

  take(id: string): void {
    if (!this.#lethe.acceptsPress()) return;
    this.pointed = undefined;
    const option = this.option(id);
    if (option && option !== this.doubted && this.#needsThought(option)) this.#pick([id]);
    else void this.#lethe.session.choose(id);
  }

  /** Handlers that preview a choice while the mouse or the keyboard is on its button. */
  pointing(id: () => string): Record<string, () => void> {
    return pointing((isOn) => (this.pointed = isOn && input.by !== "touch" ? id() : undefined));
  }
}
