// Turning presses into one of the server's choices: who is picked, what is planned, what is previewed.

import type { ChangeStats, Offer, Tag } from "../api/wire";
import { sum } from "../kit/format";
import { input } from "../kit/input.svelte";
import { Pressed } from "../kit/pressed.svelte";
import type { Court, Figure } from "./court.svelte";
import type { CourtAction, Danger, EnemyForecast, Preview, Tile } from "./wire";

export interface Option extends Offer {
  action: CourtAction;
}

interface Picks {
  member?: Tag;
  choice?: string;
}

/** The damage that a forecast expects in all. */
function expectedDamage(forecast: EnemyForecast[]): number {
  const hurts = (effect: ChangeStats): boolean => effect.kind === "damage";
  const effects = forecast.flatMap((intent) => intent.effects).filter(hurts);
  return sum(effects.map(({ chance, mean }) => chance * mean));
}

export class Plan {
  readonly #court: Court;
  readonly #pressed: Pressed<Picks>;
  /** Who acted at each moment, so that an undo puts that member back in hand. */
  readonly #actors: Record<number, Tag> = {};
  /** The tile or the button under the mouse or the keyboard's focus. */
  pointedTile = $state<Tile>();
  pointedChoice = $state<string>();

  constructor(court: Court) {
    this.#court = court;
    this.#pressed = new Pressed(court.session);
  }

  #set(member?: Tag, choice?: string): void {
    this.#pressed.picks = { member, choice };
  }

  canAct(id: Tag): boolean {
    return this.#court.offers.some(({ action }) => action.source === id);
  }

  /** The member in hand: the one picked, or else the first that can act. */
  get member(): Figure | undefined {
    const able = this.#court.offers.map(({ action }) => action.source);
    const wanted = this.#pressed.picks.member ?? this.#actors[this.#court.session.position.moment];
    return this.#court.piece(able.find((id) => id === wanted) ?? able[0]);
  }

  get options(): Option[] {
    const member = this.member?.id;
    return this.#court.offers.filter(({ action }) => action.source === member);
  }

  /** The option that waits to be confirmed. */
  get planned(): Option | undefined {
    return this.#court.offers.find(({ id }) => id === this.#pressed.picks.choice);
  }

  /** The option whose preview is on show. */
  get shown(): Option | undefined {
    if (input.by === "touch") return this.planned;
    const pointed = this.options.find(({ id }) => id === this.pointedChoice);
    // A plan stays on show while the mouse crosses the board to the Confirm button.
    if (this.planned) return (this.pointedTile && this.stepTo(this.pointedTile)) || this.planned;
    return pointed ?? (this.pointedTile ? this.optionAt(this.pointedTile) : undefined);
  }

  previewOf(option: Option | undefined): Preview | undefined {
    return option && this.#court.outlook?.previews[option.id];
  }

  /** What the enemies would do, after the option on show if there is one. */
  get forecast(): EnemyForecast[] {
    return (this.previewOf(this.shown) ?? this.#court.outlook)?.forecast ?? [];
  }

  /** What the whole enemy phase would cost, likewise. */
  get danger(): Danger[] {
    if (this.#court.asksMore(this.shown?.id ?? "")) return [];
    return (this.previewOf(this.shown) ?? this.#court.outlook)?.danger ?? [];
  }

  /** The option on show would lose the game. */
  get isDire(): boolean {
    return this.previewOf(this.shown)?.loses === 1;
  }

  /** The likeliest of several ways to one end: the safest, and then one with no step. */
  #likeliest(options: Option[]): Option | undefined {
    const cost = (option: Option): number => {
      const preview = this.previewOf(option);
      const damage = Math.round(expectedDamage(preview?.forecast ?? []));
      return 1000 * (preview?.loses ?? 0) + damage + (preview?.path.length ?? 0) / 1000;
    };
    return options.toSorted((one, other) => cost(one) - cost(other))[0];
  }

  /** The member's abilities that can be used on a piece, each in its likeliest way. */
  abilitiesOn(target: Tag): Option[] {
    const on = (ability: string): Option[] =>
      this.options.filter(
        ({ action }) =>
          action.kind === "ability" && action.ability === ability && action.target === target,
      );
    return (this.member?.info.abilities ?? []).flatMap(({ id }) => this.#likeliest(on(id)) ?? []);
  }

  /** The planned ability, used from this tile instead. */
  stepTo(tile: Tile): Option | undefined {
    const planned = this.planned?.action;
    if (planned?.kind !== "ability") return undefined;
    return this.options.find(
      ({ action }) =>
        action.kind === "ability" &&
        action.ability === planned.ability &&
        action.target === planned.target &&
        (action.step ?? this.member?.tile) === tile,
    );
  }

  /** The member's abilities that can follow a step to this tile. */
  after(tile: Tile): Option[] {
    return this.options.filter(({ action }) => action.kind === "ability" && action.step === tile);
  }

  /** The member that a press on this tile would take in hand. Several on one tile take turns. */
  memberAt(tile: Tile): Figure | undefined {
    if (this.optionAt(tile)) return undefined;
    const able = this.#court.piecesOn(tile).filter(({ id }) => this.canAct(id));
    return able[(able.findIndex(({ id }) => id === this.member?.id) + 1) % able.length];
  }

  /** The option that a press on this tile would plan. */
  optionAt(tile: Tile): Option | undefined {
    if (tile === this.member?.tile) return this.stepTo(tile);
    const pieces = this.#court.piecesOn(tile).map(({ id }) => id);
    const aimsHere = ({ action }: Option): boolean =>
      action.kind === "ability" && pieces.includes(action.target);
    const planned = this.planned;
    if (planned && aimsHere(planned)) return planned;
    const stepped = planned?.action.kind === "move" ? this.after(planned.action.target) : [];
    return (
      stepped.find(aimsHere) ??
      this.stepTo(tile) ??
      this.options.find(({ action }) => action.kind === "move" && action.target === tile) ??
      pieces.flatMap((id) => this.abilitiesOn(id))[0]
    );
  }

  get hold(): Option | undefined {
    return this.options.find(({ action }) => action.kind === "hold");
  }

  pick(member: Tag): void {
    if (!this.#court.acceptsPress()) return;
    if (this.canAct(member)) this.#set(member);
    else this.#refuse(this.#court.outlook?.refusals[member]?.all);
  }

  press(tile: Tile): void {
    if (!this.#court.acceptsPress()) return;
    const [member, option] = [this.memberAt(tile), this.optionAt(tile)];
    if (member) this.#set(member.id);
    // Pressing a tile to attack from only ever picks the tile.
    else if (option && option === this.stepTo(tile)) this.#set(option.action.source, option.id);
    // A step that an attack could follow waits, in case the enemy is pressed next.
    else if (option?.action.kind === "move")
      this.take(option, input.by !== "touch" && this.after(tile).length === 0);
    else if (option) this.take(option, false);
    else this.#refuse(this.#court.outlook?.refusals[this.member?.id ?? ""]?.tiles[tile]);
  }

  /** Plans an option, or confirms it if it was planned. One that has been `seen` and can be undone needs no confirming. */
  take(option: Option, seen: boolean): void {
    if (!this.#court.acceptsPress()) return;
    const preview = this.previewOf(option);
    if (
      option.id === this.planned?.id ||
      (seen && preview?.sealed === false && preview.loses < 1)
    ) {
      this.pointedTile = this.pointedChoice = undefined;
      this.#actors[this.#court.session.position.moment] = option.action.source;
      void this.#court.session.choose(option.id);
    } else {
      this.#set(option.action.source, option.id);
    }
  }

  cancel(): void {
    if (this.#court.acceptsPress()) this.#set(this.member?.id);
  }

  #refuse(reason: string | null | undefined): void {
    this.#set(this.member?.id);
    this.#court.session.notice = reason ?? "That cannot be done now.";
  }

  /** The only choice there is, if it is a plain move or hold and so can make itself. */
  get forced(): Option | undefined {
    const only = this.#court.onlyOffer;
    return this.previewOf(only)?.sealed === false ? only : undefined;
  }
}
