// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test`. Do not edit.

import type { Id, Label, PileName, Tag } from "../api/wire";

export type CardLook = { 
/**
 * Its big number.
 */
corner: number | null, 
/**
 * The word that gives it its colour.
 */
word: Id | null, 
/**
 * Its other numbers, by attribute.
 */
numbers: Array<[Id, number]>, 
/**
 * Its big number and its word, in words.
 */
marks: Array<string>, 
/**
 * Its other attributes, and all that it does.
 */
lines: Array<string>, 
/**
 * For a die, how many sides it has.
 */
sides: number, };

/**
 * Which way a zone's cards lie.
 */
export type Faces = "up" | "down" | "to_owner" | "to_others";

/**
 * For the parts of a ruleset that this one does without. As JSON it is an empty object.
 */
export type Nothing = Record<symbol, never>;

export type PlaceInfo = { label: Label, at: [number, number], };

export type ReadoutView = { id: Id, name: string, value: number, };

export type TabletopCatalog = { felt: string | null, picture: string | null, cards: { [key in Id]: CardLook }, zones: { [key in Id]: ZoneLook }, 
/**
 * By a word, an attribute or a counter.
 */
looks: { [key in Id]: WordLook }, tracks: { [key in Id]: number }, places: Array<PlaceInfo>, 
/**
 * By their positions among the places.
 */
links: Array<[number, number]>, is_grid: boolean, };

export type TabletopEvent = { "kind": "dice_rolled", dice: Array<[PileName, number, Id]>, by_hand: boolean, } | { "kind": "overflowed", place: Id, attribute: Id, } | { "kind": "entered", figure: Tag, } | { "kind": "left", figure: Tag, };

export type TabletopView = { readouts: Array<ReadoutView>, };

export type WordLook = { colour: string | null, emblem: string | null, };

export type ZoneLook = { shape: ZoneShape, faces: Faces, 
/**
 * Where it lies, if each place has one.
 */
place: Id | null, };

export type ZoneShape = "fan" | "stack" | "row" | "piles" | "tray" | "hidden";
