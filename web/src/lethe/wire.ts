// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test`. Do not edit.

import type { ChangeStats, FigureView, Id, Seat, Tag } from "../api/wire";

/**
 * The board and its figures, for an event that changes much of them at once.
 */
export type BoardWithFigures = { board: LetheBoard, figures: Array<FigureView>, };

/**
 * Where a card comes from, which gives its dice their colour.
 */
export type CardFamily = "basic" | "kit_ally" | "kit_ability" | "common" | "rare";

export type CardInfo = { sort: CardSort, family: CardFamily, 
/**
 * A common treasure's A or B.
 */
letter: string | null, faces: Array<Face>, buy: number | null, supply: number, 
/**
 * To use or to summon.
 */
cost: number, 
/**
 * The plain line and the boosted one, or what a piece of equipment adds.
 */
lines: Array<string>, 
/**
 * Its own triggers and those of the ally that it summons.
 */
traits: Array<string>, summons: Id | null, 
/**
 * Those that its lines speak of.
 */
statuses: Array<Id>, };

export type CardSort = "energy" | "ability" | "summon" | "trick" | "potion" | "equipment" | "enemy" | "other";

export type DamageKind = "attack" | "trample" | "splash" | "ability";

export type DieState = "ready" | "used" | "gone";

export type EncounterInfo = { deck: Id, packet: Id | null, id: Id, name: string, 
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

export type EntryPreview = { source: EntrySource, cost: number, fizzle: Fizzle | null, };

/**
 * What an entry of the plan uses. In JSON it is a die's number from 1, or `potion`.
 */
export type EntrySource = string;

export type Face = { "kind": "energy", "energy": number } | { "kind": "plain" } | { "kind": "boosted" };

export type FigureInfo = { side: LetheSide, role: MinionRole | null, 
/**
 * Its printed numbers in words; an ally has a line for each level.
 */
levels: Array<string>, 
/**
 * The same for each size of party, from 1.
 */
levels_by_party: Array<Array<string>>, kit: Array<Id>, 
/**
 * An enemy's die.
 */
faces: Array<IntentionInfo>, };

/**
 * Why an entry found no valid effect.
 */
export type Fizzle = "no_target" | "no_slot" | "no_effect" | "no_energy" | "barred";

export type IntentionInfo = { name: string, emblem: string | null, text: string, statuses: Array<Id>, };

export type LetheAction = { "kind": "hero", hero: Id, } | { "kind": "trick", source: EntrySource, } | { "kind": "reroll", source: EntrySource, } | { "kind": "no_reroll" } | { "kind": "intention", target: Tag, } | { "kind": "keep" } | { "kind": "buy", card: Id, } | { "kind": "use", source: EntrySource, } | { "kind": "aim", source: EntrySource | null, target: Tag, } | { "kind": "cancel" } | { "kind": "remove", source: EntrySource, } | { "kind": "empower", source: EntrySource, } | { "kind": "unempower", source: EntrySource, } | { "kind": "fight" } | { "kind": "attack" } | { "kind": "pick", source: Tag | null, target: Tag, } | { "kind": "block", source: Tag | null, target: Tag, } | { "kind": "take", card: Id | null, } | { "kind": "let_go", cards: Array<Id>, };

export type LetheBoard = { encounter: Id, lead: Seat, 
/**
 * The figure whose steps these are: a hero in its turn, or the enemy that is about to act.
 */
actor: Tag | null, 
/**
 * The enemies in order, then each hero with its allies.
 */
pieces: Array<LethePiece>, last_blocker: Tag | null, turn: LetheTurn, };

export type LetheCatalog = { cards: { [key in Id]: CardInfo }, figures: { [key in Id]: FigureInfo }, 
/**
 * What each status does by itself.
 */
statuses: { [key in Id]: Array<string> }, encounters: Array<EncounterInfo>, empower: number, ally_slots: number, frontline_slots: number, row_slots: number, };

export type LetheEvent = { scene: BoardWithFigures, } & ({ "kind": "seated", hero: Tag, seat: Seat, } | { "kind": "entered", enemy: Tag, summoned: boolean, } | { "kind": "summoned", ally: Tag, }) | { turn: LetheTurn, } & ({ "kind": "dice", dice: Array<EntrySource>, again: boolean, } | { "kind": "trick", die: EntrySource, boosted: boolean, } | { "kind": "kept", showing: number, debt: number, } | { "kind": "energy", seat: Seat, change: number, 
/**
 * It is for that hero's next turn.
 */
ahead: boolean, } | { "kind": "bought", card: Id, cost: number, } | { "kind": "resolved", source: EntrySource, card: Id, target: Tag | null, boosted: boolean, empowered: boolean, cost: number, fizzle: Fizzle | null, }) | PlainEvent;

export type LetheOutlook = { 
/**
 * By choice id. For one that changes the plan, it is of the Fight with that change made.
 * While a plan is open, `fight` is always there, and `attack` is what would follow it.
 */
previews: { [key in string]: LethePreview }, 
/**
 * What each enemy that is still to attack would do so with, after the plan, the heroes' attacks
 * and the enemies' abilities.
 */
threats: Array<LetheThreat>, 
/**
 * All those attacks together, at the least and at the most.
 */
attacks: [number, number], 
/**
 * The wounds that the enemies' abilities would give the party before them.
 */
wounds: Array<ChangeStats>, 
/**
 * While tricks may be used, the least and the most energy that keeping would leave to spend.
 */
banks: [number, number] | null, };

export type LethePiece = { id: Tag, place: Place, wounds: number, limit: number, level: number, attack: number, power: number, armor: number, 
/**
 * The lowest roll that dodges.
 */
dodge: number | null, splash: number, trample: boolean, 
/**
 * The face that an enemy's die shows, from 1.
 */
intention: number | null, 
/**
 * What that face would do now.
 */
intends: string | null, 
/**
 * An ally's die, or an enemy's card.
 */
card: Id | null, };

export type LethePreview = { 
/**
 * The board that will result, given only when no roll or further choice can change it.
 */
after: BoardWithFigures | null, entries: Array<EntryPreview>, 
/**
 * The packets that land if every Dodge fails and every other die shows 1.
 */
packets: Array<PacketPreview>, effects: Array<ChangeStats>, 
/**
 * The odds in `effects` are estimated, since there were too many ways to count.
 */
sampled: boolean, 
/**
 * The probability that the game is lost by it.
 */
loses: number, 
/**
 * The equipment that it would put out of the game.
 */
replaces: Id | null, };

export type LetheSide = "hero" | "ally" | "minion" | "boss";

export type LetheThreat = { enemy: Tag, 
/**
 * The most that it may have, if it attacks.
 */
attack: number, 
/**
 * The least, where a roll or a choice on the way could change it.
 */
least: number, trample: boolean, 
/**
 * How often it attacks, at the most.
 */
times: number, 
/**
 * The probability that it attacks at all, and is not defeated first.
 */
chance: number, };

export type LetheTurn = { 
/**
 * Missing between turns.
 */
seat: Seat | null, stage: TurnStage, dice: Array<TrayDie>, 
/**
 * Banked. Before the roll is kept, it is only what tricks have given.
 */
energy: number, 
/**
 * What keeping would bank, or once kept, what the plan leaves unclaimed.
 */
spare: number, debt: number, may_buy: boolean, edits_left: number, armed: EntrySource | null, plan: Array<PlanEntry>, };

export type MinionRole = "fighter" | "caster";

export type PacketPreview = { by: Tag | null, target: Tag, blow: DamageKind, wounds: number, falls: boolean, 
/**
 * The probability that it is dodged.
 */
dodge: number, };

/**
 * One of the table's fixed places. Slots count from 0 here, and from 1 in JSON.
 */
export type Place = string;

export type PlainEvent = { "kind": "set_aside", card: Id, encounter: Id, } | { "kind": "lead", seat: Seat, } | { "kind": "encounter", encounter: Id, } | { "kind": "no_minion", minion: Id | null, by: Tag | null, is_full: boolean, } | { "kind": "intentions", dice: Array<RolledIntention>, again: boolean, } | { "kind": "exchange" } | { "kind": "attacks", by: Tag, target: Tag, attack: number, } | { "kind": "dodge", by: Tag | null, figure: Tag, roll: number, needed: number, dodged: boolean, } | { "kind": "struck", nth: number, by: Tag | null, from: Place | null, target: Tag, place: Place, blow: DamageKind, damage: number, armor: number, prevented: number, wounds: number, total: number, } | { "kind": "healed", target: Tag, healed: number, total: number, } | { "kind": "fell", figure: Tag, place: Place, } | { "kind": "intends", enemy: Tag, 
/**
 * Of its intention.
 */
name: string, } | { "kind": "picked", figure: Tag, } | { "kind": "turn_ended", seat: Seat, unused: number, } | { "kind": "took", seat: Seat, card: Id | null, replaced: Id | null, } | { "kind": "let_go", seat: Seat, card: Id, returns: boolean, };

export type PlanEntry = { source: EntrySource, target: Tag | null, empowered: boolean, cost: number, };

export type RolledIntention = { enemy: Tag, 
/**
 * From 1.
 */
face: number, name: string, };

export type TrayDie = { source: EntrySource, card: Id, 
/**
 * From 1. A die drawn at a break is not rolled.
 */
face: number | null, state: DieState, };

export type TurnStage = "rolling" | "keeping" | "kept" | "planning" | "fought";
