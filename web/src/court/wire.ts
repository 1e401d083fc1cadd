// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test`. Do not edit.

import type { ChangeStats, FigureView, Id, Tag } from "../api/wire";

export type AbilityInfo = { aim: Aim, id: Id, name: string, 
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
 * Whom an ability can be used on.
 */
export type Aim = "itself" | "enemy" | "ally" | "wounded_ally" | "fallen_ally";

export type BoardView = { walls: Array<Tile>, 
/**
 * The party, then the enemies in the order in which they would act.
 */
pieces: Array<PieceView>, };

export type CardInfo = { id: Id, value: number, rank: string, };

export type CourtAction = { "kind": "hold", source: Tag, } | { "kind": "move", source: Tag, target: Tile, } | { "kind": "ability", source: Tag, ability: Id, target: Tag, step: Tile | null, };

export type CourtCatalog = { pieces: Array<FigureInfo>, cards: Array<CardInfo>, 
/**
 * The statuses that damage uses up before it reaches hit points.
 */
absorbers: Array<Id>, picture?: string, };

export type CourtEvent = { "kind": "placed", figure: FigureView, piece: PieceView, } | PlainEvent;

/**
 * What all the enemies' turns would cost a member.
 */
export type Danger = { member: Tag, 
/**
 * The hit points that it would lose, on average.
 */
damage: number, 
/**
 * The damage that its statuses would take besides, on average.
 */
absorbed: number, 
/**
 * The probability that it goes down.
 */
falls: number, };

/**
 * One enemy's next turn, once those before it have had theirs.
 */
export type EnemyForecast = { enemy: Tag, 
/**
 * Whom it would go for, each with its probability.
 */
targets: Array<[Tag, number]>, 
/**
 * The ways it might go, each with its probability.
 */
paths: Array<[Array<Tile>, number]>, 
/**
 * Its damage is before any is absorbed.
 */
effects: Array<ChangeStats>, 
/**
 * The most of that which would be.
 */
absorbed: number, exact: boolean, };

export type FigureInfo = { kind: Id, side: Side, hp: number, speed: number, ranged: boolean, falloff: number, taunts: boolean, deck: Id | null, 
/**
 * The zone that its flipped cards lie in.
 */
flipped: Id | null, abilities: Array<AbilityInfo>, };

export type Outlook = { 
/**
 * The tiles on which a lone member would be attacked.
 */
threats: Array<ThreatenedTile>, 
/**
 * What each enemy would do as things stand.
 */
forecast: Array<EnemyForecast>, danger: Array<Danger>, 
/**
 * By choice id.
 */
previews: { [key in string]: Preview }, 
/**
 * By member.
 */
refusals: { [key in string]: RefusalReasons }, };

export type PieceView = { id: Tag, side: Side, tile: Tile, hp: number, full_hp: number, to_act: boolean, 
/**
 * It shares its tile with a member that has acted, so its action must take it away.
 */
must_leave: boolean, };

export type PlainEvent = { "kind": "wall", tile: Tile, } | { "kind": "no_room", piece: Id, } | { "kind": "held", figure: Tag, } | { "kind": "used", by: Tag, ability: Id, target: Tag, } | { "kind": "targeted", by: Tag, target: Tag | null, } | { "kind": "moved", figure: Tag, path: Array<Tile>, } | { "kind": "stuck", figure: Tag, } | { "kind": "attacked", by: Tag | null, target: Tag, damage: number, absorbed: number, hp: number, } | { "kind": "healed", by: Tag | null, target: Tag, power: number, amount: number, hp: number, revived: boolean, } | { "kind": "became", figure: Tag, piece: Id, } | { "kind": "fell", figure: Tag, leaves: boolean, };

export type Preview = { 
/**
 * The member's way, starting on its own tile. Empty if it stays.
 */
path: Array<Tile>, effects: Array<ChangeStats>, exact: boolean, 
/**
 * It would roll or flip something, so it could not be undone.
 */
sealed: boolean, 
/**
 * What each enemy would do afterwards.
 */
forecast: Array<EnemyForecast>, danger: Array<Danger>, 
/**
 * The probability that the game is lost before the party's next choice.
 */
loses: number, };

/**
 * Why a member cannot act at all, or else why it can do nothing with each tile.
 */
export type RefusalReasons = { all: string | null, tiles: { [key in Tile]: string }, };

export type Side = "party" | "enemy";

export type ThreatenedTile = { tile: Tile, by: Array<Tag>, };

/**
 * Numbered A1 … H1, A2 … H8, which is the order in which enemies act.
 */
export type Tile = string;
