// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test`. Do not edit.

/**
 * What a choice led to.
 */
export type Advance = { position: Position, events: unknown[], };

/**
 * How much there is of a counter or a status.
 */
export type Amount = { id: Id, amount: number, };

export type Ask = { prompt: string, 
/**
 * Advice for someone who meets this question for the first time.
 */
tip: string | null, choices: Array<Offer>, };

export type Choose = { choice: string, 
/**
 * The `version` of the position in which it was offered. It is stale only if its own seat's
 * question has changed since.
 */
version: number, };

/**
 * One kind of change to one figure, over all outcomes.
 */
export type Effect = { figure: Tag, 
/**
 * The probability that it happens at all. The amounts are for when it does.
 */
chance: number, least: number, most: number, mean: number, 
/**
 * The probability that the figure falls.
 */
falls: number, } & ({ "kind": "damage" } | { "kind": "healing" } | { "kind": "revival" } | { "kind": "status", status: Id, });

export type EndingInfo = { result: Verdict, says: string, };

export type Failure = { kind: FailureKind, message: string, };

export type FailureKind = "bad_request" | "forbidden" | "not_found" | "stale" | "refused" | "fault" | "damaged" | "storage";

export type FigureView = { id: Tag, kind: Id, name: string, 
/**
 * Its number among its kind, where there may be several.
 */
number: number | null, seat: Seat | null, statuses: Array<Amount>, };

/**
 * A game that can be started.
 */
export type GameEntry = { 
/**
 * What to start it by: its id, with a number if another game has the same.
 */
key: string, 
/**
 * The file that it was read from, unless it is built in.
 */
path: string | null, game: GameInfo, };

/**
 * All that is printed in the box.
 */
export type GameInfo = { id: string, name: string, summary: string, emblem: string | null, ruleset: string, min_players: number, max_players: number, 
/**
 * Those that a table offers when it is started.
 */
params: Array<Param>, presets: Array<Label>, 
/**
 * Those that end the whole game.
 */
endings: Array<EndingInfo>, cards: Array<Label>, counters: Array<Label>, figures: Array<Label>, statuses: Array<Label>, zones: Array<Label>, 
/**
 * The ruleset's own part.
 */
catalog: unknown, };

/**
 * What the engine itself tells of.
 */
export type Happening = { "kind": "round", round: number, } | { "kind": "phase", name: string, } | { "kind": "rolled", by: Tag | null, sides: number, faces: Array<number>, } | { "kind": "card_moved", card: Id | null, from: PileName, to: PileName, drawn: boolean, } | { "kind": "reshuffled", from: PileName, to: PileName, } | { "kind": "status", figure: Tag, status: Id, amount: number, change: number, } | { "kind": "counter", counter: Id, value: number, } | { "kind": "triggered", holder: Tag | null, } | { "kind": "chain_cut" } | { "kind": "ready", seat: Seat, ready: boolean, } | { "kind": "ended", ending: Id, result: Verdict, game_over: boolean, };

/**
 * A letter, then letters, digits and underscores. Stored inline, so that events are cheap to make.
 */
export type Id = string;

/**
 * How a component is shown.
 */
export type Label = { id: Id, name: string, 
/**
 * The name of an icon in the game-icons set.
 */
emblem: string | null, about: string, 
/**
 * Whether it is our ruling or content, and not in the game's original rules.
 */
ours: boolean, 
/**
 * What its triggers do, written from their steps.
 */
rules: Array<string>, };

/**
 * One past position, with the events that led to it from the one before.
 */
export type Moment = { view: unknown, events: unknown[], };

export type NewTable = { game: string, players?: number, preset?: string, 
/**
 * Values for the parameters that the game offers. A switch is 0 or 1.
 */
params?: { [key in string]: number }, };

export type Offer = { id: string, seat: Seat, label: string, 
/**
 * It only takes something back.
 */
edit: boolean, action: unknown, };

/**
 * How a game ended.
 */
export type Outcome = { result: Verdict, ending: Id, says: string, rounds: number, };

/**
 * A number or a switch that presets and `--set` can change.
 */
export type Param = { 
/**
 * Whether a table offers it when it is started.
 */
at_start: boolean, 
/**
 * Names for its values, from `min` up.
 */
options: Array<string>, 
/**
 * The seat that it is about, so that a table with fewer seats need not offer it.
 */
seat: Seat | null, 
/**
 * For a switch, 1 is on and 0 is off.
 */
value: number, is_switch: boolean, min: number, max: number, id: Id, name: string, 
/**
 * The name of an icon in the game-icons set.
 */
emblem: string | null, about: string, 
/**
 * Whether it is our ruling or content, and not in the game's original rules.
 */
ours: boolean, 
/**
 * What its triggers do, written from their steps.
 */
rules: Array<string>, };

/**
 * A zone, with its owner if it is a per-player one.
 */
export type PileName = { zone: Id, seat: Seat | null, };

export type Position = { 
/**
 * How many choices led here.
 */
moment: number, 
/**
 * Goes up with every choice and every undo.
 */
version: number, view: unknown, 
/**
 * Missing at the end, or if the model fails when it is tried ahead.
 */
outlook: unknown, ask: Ask | null, outcome: Outcome | null, can_undo: boolean, };

/**
 * One player's place. Counted from 1 in JSON and in words.
 */
export type Seat = number;

/**
 * A whole table, as on opening it.
 */
export type Table = { id: string, game: GameInfo, position: Position, log: unknown[], };

export type TableEntry = { id: string, name: string, emblem: string | null, players: number, round: number, result: Verdict | null, 
/**
 * In seconds since 1970.
 */
updated: number, };

/**
 * A figure as JSON names it: its kind, and its number if there may be several (`imp-2`).
 */
export type Tag = string;

export type Undo = { version: number, };

/**
 * How a scope, or the whole game, came out.
 */
export type Verdict = "win" | "loss";

export type View<Board> = { players: number, round: number, 
/**
 * The name of the innermost phase under way.
 */
phase: string | null, 
/**
 * The seats that have made their secret choices, and wait for the others.
 */
ready: Array<Seat>, counters: Array<Amount>, figures: Array<FigureView>, zones: Array<ZoneView>, board: Board, };

/**
 * An event as the log tells it.
 */
export type Words = { text: string, 
/**
 * The answer to "Why?", a sentence for each reason.
 */
why: Array<string>, 
/**
 * It leads up to the next event, so a log may fold it into that one's reasons.
 */
minor: boolean, };

export type ZoneView = { count: number, 
/**
 * Missing if the viewer may not know them. A face-down pile's are sorted, never in order.
 */
cards: Array<Id> | null, 
/**
 * For a shuffled pile, the cards that the next draw picks from, a refill included.
 */
next_draw: Array<Id> | null, zone: Id, seat: Seat | null, };
