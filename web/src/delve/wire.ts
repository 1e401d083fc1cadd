// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test`. Do not edit.

import type { ChangeStats, FigureView, Id, Seat, Tag } from "../api/wire";

export type AbilityCard = { initiative: number, halves: [HalfText, HalfText], };

export type AlteredHalf = { 
/**
 * Missing for a basic action.
 */
card: Id | null, side: HalfSide, lines: Array<HalfLine>, };

/**
 * Its numbers are the type's own with the card's changes.
 */
export type BehaviourCard = { monster: Id, initiative: number, steps: number, attack: number, range: number, 
/**
 * All that it does besides.
 */
effects: Array<string>, };

/**
 * The board and its figures, for an event that changes much of them at once. All of it is public.
 */
export type BoardWithFigures = { board: DelveBoard, figures: Array<FigureView>, };

export type DelveAction = { source: Tag | null, } & ({ "kind": "lead", card: Id, } | { "kind": "rest" } | { "kind": "second", card: Id, } | { "kind": "lose", card: Id, } | { "kind": "top_card", card: Id, } | { "kind": "half", side: HalfSide, basic: boolean, } | { "kind": "move", target: Hex, } | { "kind": "attack", target: Tag, } | { "kind": "triangle", hexes: [Hex, Hex, Hex], targets: Array<Tag>, } | { "kind": "heal", target: Tag, } | { "kind": "buy", item: Id | null, });

export type DelveBoard = { scenario: Id, in_town: boolean, pieces: Array<DelvePiece>, 
/**
 * This round's, or the last one's while cards are being chosen.
 */
order: Array<Tag>, traps: Array<Hex>, 
/**
 * The doors that are shut, and the floor behind them.
 */
shut?: Array<Hex>, dark?: Array<Hex>, coins: { [key in Hex]: number }, key: Hex | null, key_found: boolean, 
/**
 * For the heroes' modifier deck, then the monsters'.
 */
reshuffle_due: [boolean, boolean], sheets: Array<HeroSheetView>, turn: TurnView | null, };

export type DelveCatalog = { abilities: { [key in Id]: AbilityCard }, 
/**
 * The basic top action, and the basic bottom one.
 */
basics: [HalfText, HalfText], behaviours: { [key in Id]: BehaviourCard }, 
/**
 * What each status does by itself.
 */
statuses: { [key in Id]: Array<string> }, 
/**
 * Each item with its price.
 */
items: Array<[Id, number]>, scenarios: Array<ScenarioInfo>, coin: number, 
/**
 * The kinds of figure that are on the heroes' side, and those that are elites.
 */
allies?: Array<Id>, elites?: Array<Id>, };

export type DelveEvent = { scene: BoardWithFigures, } & ({ "kind": "set_up", scenario: Id, } | { "kind": "town" } | { "kind": "ordered" } | { "kind": "summoned", figure: Tag, } | { "kind": "opened", hero: Tag, hex: Hex, } | { "kind": "picked", seat: Seat, hero: Id, }) | PlainEvent;

export type DelveOutlook = { 
/**
 * The hexes in range and sight of the attack or heal that is being aimed.
 */
reach: Array<Hex>, 
/**
 * The steps of the move or the range of the aim that is being chosen, with items counted.
 */
limit: number | null, 
/**
 * While a turn's halves are chosen: for each card, what its top and bottom would do alone.
 */
halves: { [key in Id]: [HalfPreview, HalfPreview] }, 
/**
 * And what they would do in each of the ways to play them.
 */
turns: Array<TurnPreview>, 
/**
 * What each monster that is still to act would do as things stand.
 */
forecast: Array<EnemyForecast>, 
/**
 * By choice id, for moves, attacks and heals.
 */
previews: { [key in string]: DelvePreview }, 
/**
 * The campaign is lost if this try is.
 */
is_last_try: boolean, 
/**
 * In town, the scenario that follows.
 */
next_scenario: Id | null, };

export type DelvePiece = { id: Tag, hex: Hex, hp: number, full_hp: number, summoned: boolean, 
/**
 * A monster's behaviour card, or the card that a resting hero will lose.
 */
card: Id | null, 
/**
 * Missing for a hero whose cards are still secret.
 */
initiative: number | null, 
/**
 * A monster's move, attack and range under that card, with its conditions counted.
 */
numbers?: [number, number, number], };

export type DelvePreview = { 
/**
 * As far as it is sure. A figure that an attack may fell is not sure to be pushed.
 */
path: Array<Hex>, 
/**
 * What is sure to be taken, and the most that may be.
 */
gold: number, most_gold: number, key: boolean, effects: Array<ChangeStats>, exact: boolean, 
/**
 * It would draw or reveal something, so it could not be undone.
 */
sealed: boolean, 
/**
 * What each monster would do afterwards.
 */
forecast: Array<EnemyForecast> | null, 
/**
 * The probability that the try is lost before a hero's next choice.
 */
loses: number, };

export type EnemyForecast = { monster: Tag, 
/**
 * Its likeliest focus and path, if it does anything.
 */
focus: Tag | null, path: Array<Hex>, 
/**
 * The probability of those. It is under 1 where a draw could fell it or its focus first.
 */
chance: number, 
/**
 * Over all that it might do.
 */
effects: Array<ChangeStats>, exact: boolean, 
/**
 * The last hero that still has a choice to make before its turn, and so could change all this.
 */
unless: Tag | null, };

export type Goal = "slay" | "escape" | "boss";

export type HalfLine = { text: string, 
/**
 * The verb or the question that it is, if it is just one.
 */
word: string | null, 
/**
 * The status that it gives.
 */
status: Id | null, };

export type HalfPreview = { 
/**
 * What it does before it asks anything. Empty if that depends on where a move ends.
 */
effects: Array<ChangeStats>, 
/**
 * The figures that it could be aimed at, or hit after a move.
 */
targets: Array<Tag>, 
/**
 * It would change nothing and ask nothing, wherever a move before it ends.
 */
is_idle: boolean, 
/**
 * A move comes before it, or is the start of it.
 */
follows_move: boolean, };

export type HalfSide = "top" | "bottom";

export type HalfText = { text: string, lines: Array<HalfLine>, lost: boolean, xp: number, };

export type HeroSheetView = { seat: Seat, kind: Id, gold: number, xp: number, 
/**
 * The experience at which its hit points next go up.
 */
next_level: number | null, items: Array<Id>, 
/**
 * Not counting one for which it has chosen, if it loses no card but by resting.
 */
rounds_left: number, 
/**
 * The halves whose numbers its items or conditions change, as they are for it.
 */
altered?: Array<AlteredHalf>, };

/**
 * Ordered by column and then by row, which is the fixed order that settles a last tie.
 */
export type Hex = string;

export type PlainEvent = { "kind": "bought", hero: Tag, item: Id, price: number, } | { "kind": "gained", hero: Tag, gold: number, xp: number, } | { "kind": "forced", by: Tag, figure: Tag, is_push: boolean, } | { "kind": "behaviour", card: Id, } | { "kind": "revealed", hero: Tag, cards: [Id, Id], } | { "kind": "planned", hero: Tag, top: Id | null, bottom: Id | null, xp: number, } | { "kind": "rested", hero: Tag, lost: Id | null, } | { "kind": "focused", monster: Tag, focus: Tag | null, } | { "kind": "moved", figure: Tag, path: Array<Hex>, } | { "kind": "trap", hero: Tag, hex: Hex, } | { "kind": "took", hero: Tag, hex: Hex, gold: number, key: boolean, } | { "kind": "attacked", by: Tag, target: Tag, missed: boolean, damage: number, hp: number, } | { "kind": "hurt", target: Tag, damage: number, hp: number, } | { "kind": "healed", target: Tag, amount: number, hp: number, 
/**
 * It removes a status instead.
 */
cures: boolean, } | { "kind": "full_hp", figure: Tag, hp: number, full_hp: number, } | { "kind": "fell", figure: Tag, coin: Hex | null, out_of_cards: boolean, } | { "kind": "not_summoned", monster: Id, has_spare: boolean, };

export type ScenarioInfo = { goal: Goal, scenery: Scenery, last_round: number, trap_damage: number, floor: Array<Hex>, walls: Array<Hex>, obstacles: Array<Hex>, exits: Array<Hex>, doors?: Array<Hex>, id: Id, name: string, 
/**
 * The name of an icon in the game-icons set or, if it starts with `pictures/`, the address of a picture.
 */
emblem: string | null, about: string, 
/**
 * A line that sets the mood, and is no rule.
 */
flavour?: string, 
/**
 * Whether it is our ruling or content, and not in the game's original rules.
 */
ours: boolean, 
/**
 * What its triggers do, written from their steps.
 */
rules: Array<string>, };

/**
 * What the table draws a scenario's map as.
 */
export type Scenery = "hall" | "library" | "throne_room";

/**
 * One way to play a turn.
 */
export type TurnPreview = { top_card: Id, 
/**
 * For the top and the bottom: whether the basic action takes its place.
 */
basic: [boolean, boolean], 
/**
 * The top's, then the bottom's.
 */
halves: [HalfPreview, HalfPreview], is_bottom_first: boolean, };

/**
 * The cards of the hero that is acting, the leading one first.
 */
export type TurnView = { hero: Tag, cards: [Id, Id], 
/**
 * The one that gives the top half, once that has been chosen.
 */
top_card: Id, 
/**
 * For the top and the bottom: whether the card's own half was chosen.
 */
chosen: [boolean, boolean], };
