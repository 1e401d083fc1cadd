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
tip: string | null, choices: Array<Offer>, 
/**
 * The options of a `choose_one` that cannot be chosen now.
 */
barred?: Array<BarredOption>, 
/**
 * What a `choose` of several has so far.
 */
picked?: Array<string>, };

/**
 * One that is not a figure's, a seat's or a place's is the game's.
 */
export type AttributeView = { id: Id, figure: Tag | null, seat: Seat | null, place?: Id, value: PlainValue, };

/**
 * An option that cannot be chosen now.
 */
export type BarredOption = { option: PickView, why: string, 
/**
 * Its position among all the options, from 0.
 */
nth: number, };

export type Book = { game: GameInfo, rules: Rulebook, 
/**
 * The model's own text, then those that it extends. A saved table has none.
 */
sources: Array<SourceText>, original: DiffFromOriginal | null, };

export type BotTurn = { version: number, 
/**
 * A person has told the bots to go on, after they had paused.
 */
go_on?: boolean, };

export type Change = { "kind": "set", path: Array<PathStep>, value: unknown, after: string | null, } | { "kind": "insert", path: Array<PathStep>, value: unknown, } | { "kind": "remove", path: Array<PathStep>, };

/**
 * One kind of change to one figure, over all outcomes.
 */
export type ChangeStats = { figure: Tag, 
/**
 * The probability that it happens at all. The amounts are for when it does.
 */
chance: number, least: number, most: number, mean: number, 
/**
 * The probability that the figure falls.
 */
falls: number, } & ({ "kind": "damage" } | { "kind": "healing" } | { "kind": "revival" } | { "kind": "status", status: Id, });

export type ChartForm = "bars" | "columns" | "intervals" | "curve" | "trace" | "heat_map";

export type ChartPoint = { label: string, series: string, value: number, interval: [number, number] | null, 
/**
 * To a sweep's target.
 */
is_nearest: boolean, };

export type ChatLine = { id: number, name: string, text: string, 
/**
 * The server wrote it, and it has no name.
 */
is_news: boolean, };

export type Choose = { choice: string, 
/**
 * The `version` of the position in which it was offered. It is stale only if its own seat's
 * question has changed since.
 */
version: number, 
/**
 * It was the only answer, and was made with no press. Undo then goes back past it.
 */
is_automatic?: boolean, };

/**
 * To the server.
 */
export type ClientMessage = { "kind": "hello", key: string, } | { "kind": "point", spot: string, } | { "kind": "refuse_undo" };

export type ClueView = { attribute: Id, value: PlainValue, 
/**
 * Whether the card has that value, or any other.
 */
holds: boolean, };

export type Company = { you: number, title: string | null, 
/**
 * The table's.
 */
version: number, 
/**
 * The host comes first.
 */
people: Array<PersonEntry>, 
/**
 * By seat.
 */
chairs: Array<SeatHolder>, chat: Array<ChatLine>, 
/**
 * The table at which the host has begun to play again, with a place kept for each guest.
 */
sequel: string | null, 
/**
 * Its latest fork, likewise.
 */
fork: string | null, 
/**
 * Who has told the bots to wait.
 */
paused_by: number | null, undo_request: UndoRequest | null, };

export type Component = { 
/**
 * The section of the model that declares it under its id, if any does.
 */
section: string | null, id: Id, name: string, emblem: string | null, about: string, flavour?: string, ours: boolean, 
/**
 * How many there are in the box.
 */
count: number, 
/**
 * What sort of thing it is, in a few words.
 */
subtitle: string, 
/**
 * All that is printed on it.
 */
lines: Array<string>, 
/**
 * The numbers that differ with the size of the party: each name, with a value for 1 player and up.
 */
by_party: Array<[string, Array<number>]>, 
/**
 * The deck that it belongs to, where a card's look depends on that.
 */
deck: Id | null, 
/**
 * How many dice go with it, and their faces.
 */
dice: number, faces: Array<DieFace>, 
/**
 * Its figures are told apart by number.
 */
numbered: boolean, map: PrintedMap | null, };

/**
 * What a group of components is made as.
 */
export type ComponentForm = "cards" | "tokens" | "dice" | "maps";

export type ComponentGroup = { name: string, make: ComponentForm, 
/**
 * The emblem on the back of its cards.
 */
back: string | null, items: Array<Component>, };

export type CopyEntry = { id: string, name: string, 
/**
 * Some version of it has no errors.
 */
playable: boolean, 
/**
 * That version's.
 */
ruleset: string | null, };

export type Dial = { 
/**
 * Such as "Ember Lance: top attack".
 */
name: string, 
/**
 * As `--set` takes it.
 */
setting: string, value: number, 
/**
 * A likely range to try.
 */
from: number, to: number, step: number, };

export type DieFace = { emblem: string | null, 
/**
 * A number or a sign that stands on the face.
 */
mark: string, text: string, };

/**
 * How a game differs from the one that it was made from.
 */
export type DiffFromOriginal = { name: string, differences: Array<Difference>, 
/**
 * What an owner of the original has yet to print.
 */
groups: Array<ComponentGroup>, };

/**
 * Something that was added, taken out or changed.
 */
export type Difference = { subject: string, 
/**
 * Missing for what is new.
 */
before: string | null, 
/**
 * Missing for what has gone.
 */
after: string | null, };

/**
 * Where others reach this server.
 */
export type Door = { 
/**
 * Until it is open, where they would. Missing if this machine is on no local network.
 */
url: string | null, is_open: boolean, 
/**
 * The server's options opened it, so it cannot be closed from a page.
 */
is_fixed: boolean, };

/**
 * A copy as it was last saved, with all that an editor shows of it.
 */
export type Draft = { id: string, 
/**
 * Goes up with every save.
 */
revision: number, text: string, problems: Array<EditorProblem>, 
/**
 * It with all that it extends applied, if it can be read that far.
 */
model: unknown, 
/**
 * All that it extends, in the same way.
 */
base: unknown, 
/**
 * Of the latest version that has no errors.
 */
book: Book | null, 
/**
 * In that version, the keys that would suit each component, by a path such as `cards.cleave`.
 */
open_keys: { [key in string]: Array<string> }, 
/**
 * The latest first.
 */
versions: Array<VersionEntry>, 
/**
 * Given if what it extends has changed since it was kept.
 */
upgrade: Upgrade | null, };

export type DraftChange = { "text": string } | { "keep_text": string } | { "restore": number } | "upgrade";

export type EditPlan = { changes: Array<Change>, 
/**
 * The component that it adds, if it adds just one.
 */
added: Entry | null, 
/**
 * What else it does, or leaves out.
 */
notes: Array<string>, 
/**
 * The errors that the model would have besides any that it has now.
 */
problems: Array<string>, 
/**
 * How the rules would then read otherwise.
 */
differences: Array<Difference>, };

/**
 * A change for the server to work out. It makes none.
 */
export type EditRequest = { "add": NewPart } | { "duplicate": Entry } | { "delete": Entry } | { "cells": Array<Array<string>> };

export type EditorProblem = { message: string, hint: string | null, 
/**
 * Line and column from 1, and a length, all in characters. Missing if it is in another file.
 */
at: [number, number, number] | null, 
/**
 * It does not stop play: a worked example that fails, or a wording that is out of date.
 */
warning: boolean, };

export type EndingInfo = { result: Verdict, says: string, };

export type EndingText = { id: Id, result: Verdict, says: string, about: string, ours: boolean, 
/**
 * The scope that it ends, unless it ends the game.
 */
within: string | null, 
/**
 * Its condition, in words written from the expression.
 */
when: string, exact: string, };

/**
 * What the engine itself tells of.
 */
export type EngineEvent = { "kind": "round", round: number, } | { "kind": "phase", name: string, } | { "kind": "rolled", by: Tag | null, sides: number, faces: Array<number>, } | { "kind": "card_moved", card: Id | null, from: PileName, to: PileName, drawn: boolean, } | { "kind": "reshuffled", from: PileName, to: PileName, } | { "kind": "omitted" } | { "kind": "status", figure: Tag, status: Id, amount: number, change: number, } | { "kind": "counter", counter: Id, value: number, } | { "kind": "triggered", holder: Tag | null, } | { "kind": "attribute" } & AttributeView | { "kind": "chose", seat: Seat, } | { "kind": "card_seen", card: Id | null, zone: PileName, } | { "kind": "clue", zone: PileName, } | { "kind": "shuffled", zone: PileName, } | { "kind": "forestalled", amount: number | null, } | { "kind": "no_effect" } | { "kind": "chain_cut" } | { "kind": "ready", seat: Seat, ready: boolean, } | { "kind": "ended", ending: Id, result: Verdict, game_over: boolean, };

/**
 * A component, by its section and its id.
 */
export type Entry = { section: string, id: string, };

export type ExampleGame = { arm: number, 
/**
 * From 1.
 */
game: number, };

export type ExampleMove = { choice: string, 
/**
 * Each with the sums behind it.
 */
events: Array<string>, };

export type Failure = { kind: FailureKind, message: string, };

export type FailureKind = "bad_request" | "forbidden" | "not_found" | "stale" | "refused" | "fault" | "limit" | "damaged" | "storage";

export type FigureView = { id: Tag, kind: Id, name: string, 
/**
 * Its number among its kind, where there may be several.
 */
number: number | null, seat: Seat | null, statuses: Array<Amount>, };

export type Fork = { moment: number, };

/**
 * A game that can be started.
 */
export type GameEntry = { 
/**
 * What to start it by: its id, with a number if another game has the same.
 */
key: string, 
/**
 * The file that it was read from, if it was given to `serve`.
 */
path: string | null, 
/**
 * It is a copy, which can be edited under its key.
 */
is_copy: boolean, 
/**
 * Why what was last saved cannot be played. `game` is then the last version that can.
 */
problem: string | null, game: GameInfo, };

/**
 * All that is printed in the box.
 */
export type GameInfo = { id: string, name: string, summary: string, flavour?: string, emblem: string | null, ruleset: string, min_players: number, max_players: number, 
/**
 * Those that a table offers when it is started.
 */
params: Array<Param>, presets: Array<Preset>, 
/**
 * Those that end the whole game.
 */
endings: Array<EndingInfo>, cards: Array<Label>, counters: Array<Label>, figures: Array<Label>, statuses: Array<Label>, zones: Array<Label>, attributes?: Array<Label>, 
/**
 * The zones that the family's table has no place of its own for.
 */
extra_zones?: Array<Id>, 
/**
 * The ruleset's own part.
 */
catalog: unknown, };

/**
 * One seed of a comparison, as each version played it.
 */
export type GamePair = { sides: [string, string], 
/**
 * The ids of the tables that hold the two games.
 */
tables: [string, string], 
/**
 * The one to open at is first. There is none if the games never part.
 */
landmarks: Array<Landmark>, };

export type Hint = { 
/**
 * To be taken one after another.
 */
choices: Array<Offer>, 
/**
 * Of so many `games` that the greedy bot then plays to the end.
 */
wins: number, games: number, };

/**
 * A letter, then letters, digits and underscores. Stored inline, so that events are cheap to make.
 */
export type Id = string;

export type Invitation = { table: string, game: string, title: string | null, host: string, 
/**
 * Those that may be taken, each with the names of its figures.
 */
seats: Array<[number, Array<string>]>, };

export type Join = { name: string, 
/**
 * From 1. With none, the guest watches.
 */
seats: Array<number>, };

export type JoinReply = { table: string, key: string, };

export type KnownCard = { 
/**
 * Missing if the viewer has not seen it.
 */
card: Id | null, clues: Array<ClueView>, };

export type LabCell = { text: string, 
/**
 * Unrounded, with a share or a difference of shares as a fraction. Missing for words.
 */
number: number | null, };

export type LabChart = { form: ChartForm, 
/**
 * What the points' labels are, what their series are, and what their values are.
 */
titles: [string, string, string], marks: Array<ChartPoint>, 
/**
 * A value to draw a line at.
 */
rule: number | null, };

export type LabPage = { title: string, 
/**
 * What was run: the games, the bot, the players, the seed and the model.
 */
run: string, 
/**
 * Given unless these are all the games that were planned.
 */
partial: string | null, 
/**
 * The answer, in a sentence or two.
 */
answer: Array<string>, sections: Array<LabSection>, 
/**
 * What would put its findings into the model.
 */
changes?: Array<Change>, };

export type LabRow = { cells: Array<LabCell>, 
/**
 * Games to watch, in groups that each have a name.
 */
examples: Array<[string, Array<ExampleGame>]>, 
/**
 * The numbers of games to see side by side, as both versions played them.
 */
pairs: Array<number>, };

export type LabSection = { title: string, 
/**
 * Whose games these numbers are from. Empty if it has none.
 */
bot: string, note: string, columns: Array<string>, rows: Array<LabRow>, chart: LabChart | null, };

/**
 * How a component is shown.
 */
export type Label = { id: Id, name: string, 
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
 * A moment worth seeing in both games.
 */
export type Landmark = { title: string, 
/**
 * For each game, how many choices had then been made.
 */
moments: [number, number], };

export type LendSeat = { 
/**
 * A bot's name, or null to play it oneself.
 */
bot: string | null, };

/**
 * A rule that belongs to no one step.
 */
export type Lesson = { title: string, text: string, 
/**
 * It rests on our rulings, where the game's original rules are silent.
 */
ours: boolean, };

/**
 * The secret part of a link. It is given only once.
 */
export type Link = { key: string, };

/**
 * The events of some moments in a row. Each has the number of its `moment`.
 */
export type LogPage = { 
/**
 * It is 0 if nothing comes before these.
 */
first_moment: number, log: unknown[], };

export type MapCell = { name: string, column: number, row: number, terrain: Terrain, emblem: string | null, 
/**
 * What it is, or what starts on it.
 */
text: string, };

export type MapSymbol = { symbol: string, text: string, emblem: string | null, 
/**
 * Missing where there is no cell.
 */
terrain: Terrain | null, 
/**
 * A map has one of it at most.
 */
single: boolean, };

/**
 * How often a bot was found to win.
 */
export type MeasuredWins = { bot: string, 
/**
 * In percent: one for each number of players from the fewest, or one for all.
 */
wins: Array<number>, };

/**
 * One past position, with the events that led to it from the one before.
 */
export type Moment = { view: unknown, events: unknown[], 
/**
 * It came from a fork or an export, so its secrets and its luck are not those of the real game.
 */
is_dealt_afresh: boolean, };

/**
 * An event as the log tells it.
 */
export type Narration = { text: string, 
/**
 * The answer to "Why?", a sentence for each reason.
 */
why: Array<string>, 
/**
 * It leads up to the next event, so a log may fold it into that one's reasons.
 */
minor: boolean, };

export type NewCopy = { game: string, 
/**
 * It begins as `extends` and nothing more, and not as the game's whole text.
 */
expansion?: boolean, };

export type NewPart = { section: string, name: string, 
/**
 * Others of its sort. It starts as the plainest of them, or with none, blank.
 */
among: Array<string>, };

export type NewReport = { game: string, kind: ReportKind, games: number, seed?: number, 
/**
 * The games that each bot practises first. If it is missing, as many as the game needs.
 */
practice?: number, 
/**
 * If it is missing, the games go round every number.
 */
players?: number, bot?: string, preset?: string, 
/**
 * Each is `NAME=VALUE`. A comparison changes only version B, which is `game`.
 */
set?: Array<string>, 
/**
 * The key of a comparison's version A. With neither this nor the next, it is `game` too.
 */
against?: string, against_original?: boolean, other_bot?: string, 
/**
 * Each as `--vary` takes it.
 */
vary?: Array<string>, 
/**
 * A sweep's win rate to look for, such as `40%`.
 */
target?: string, 
/**
 * What to tune for: each as `tune --target` takes it, and the mean number of rounds.
 */
targets?: Array<string>, rounds?: number, };

export type NewTable = { game: string, players?: number, preset?: string, 
/**
 * Values for the parameters that the game offers. A switch is 0 or 1.
 */
params?: { [key in string]: number }, 
/**
 * By seat: a bot's name, or null for a person.
 */
bots?: Array<string | null>, };

export type NextPick = { id: string, action: PickView, };

export type NumberChange = { name: string, least: number, most: number, };

export type NumberInfo = { value: string, 
/**
 * The least and the most of a parameter that is a number.
 */
bounds: [number, number] | null, id: Id, name: string, 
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

export type Offer = { id: string, seat: Seat, label: string, 
/**
 * It only takes something back.
 */
edit: boolean, action: unknown, };

/**
 * How a game ended.
 */
export type Outcome = { result: Verdict, ending: Id, says: string, rounds: number, 
/**
 * If the model has one.
 */
score?: number, };

/**
 * One step of the flow, with those inside it.
 */
export type Outline = { path: string, form: StepForm, title: string, 
/**
 * What it does, then the ruleset's explanation, then the model's own, as far as each adds
 * to the title.
 */
text: Array<string>, 
/**
 * What the model says of a step that holds others, for the summary of the rules.
 */
gist: string, 
/**
 * Its verb or its condition, as the model has it.
 */
exact: string, ours: boolean, 
/**
 * It is a stop on the track. The others are details of the step round them.
 */
major: boolean, 
/**
 * It is a branch that the parameters, as they are set, never take.
 */
unused: boolean, 
/**
 * What the cards that it runs may ask.
 */
decisions: Array<string>, endings: Array<Id>, steps: Array<Outline>, otherwise: Array<Outline>, closing: Array<Outline>, };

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

export type PathStep = number | string;

export type PersonEntry = { id: number, name: string, connected: boolean, };

/**
 * What comes of an answer by the next question, or by the end of its effect or its turn.
 */
export type PickPreview = { effects: Array<ChangeStats>, 
/**
 * The counters and the numbers of the game and its players that may change.
 */
numbers: Array<NumberChange>, exact: boolean, 
/**
 * It would roll, draw or show something, so it could not be undone.
 */
sealed: boolean, 
/**
 * The probability that the game, or a try at it, is lost by it.
 */
loses: number, 
/**
 * If it only leads to a further part of the same choice, the answers to that.
 */
next?: Array<NextPick>, };

/**
 * One answer, with the thing on the table that it is about, if there is one.
 */
export type PickView = { name: string, 
/**
 * What it does, or what is printed on it.
 */
text: Array<string>, emblem: string | null, 
/**
 * It declines, or ends a choice of several.
 */
is_done: boolean, option: Id | null, 
/**
 * Missing for a card that the chooser cannot see.
 */
card: Id | null, 
/**
 * Where a card lies, with its position from the bottom, which is 1.
 */
place: [PileName, number] | null, figure: Tag | null, player: Seat | null, 
/**
 * A number, a word or an id.
 */
value: PlainValue | null, };

/**
 * A zone, with its owner if it is a per-player one.
 */
export type PileName = { zone: Id, seat: Seat | null, };

/**
 * A value as JSON. A word or a thing goes by its id, and a player by its seat's number.
 */
export type PlainValue = null | number | boolean | string;

export type Position = { 
/**
 * How many choices led here.
 */
moment: number, 
/**
 * Goes up with every choice, undo and change of seats.
 */
version: number, 
/**
 * The version at which the caller's own question last changed.
 */
question: number, 
/**
 * Those that the caller plays.
 */
seats: Array<Seat>, view: unknown, 
/**
 * Missing at the end, or if the model fails when it is tried ahead.
 */
outlook: unknown, 
/**
 * The outlook is slow to work out, and the caller has offered to fetch such a one by itself.
 */
outlook_is_apart: boolean, 
/**
 * It has only the caller's choices.
 */
ask: Ask | null, 
/**
 * The seats whose players have something to decide.
 */
waits_for: Array<Seat>, 
/**
 * By seat: a bot's name, or null for a person.
 */
bots: Array<string | null>, 
/**
 * The first seat of a bot that has something to decide.
 */
bot_to_move: number | null, outcome: Outcome | null, can_undo: boolean, };

/**
 * A named set of parameter values.
 */
export type Preset = { 
/**
 * It changes nothing.
 */
is_usual: boolean, measured: MeasuredWins | null, id: Id, name: string, 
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

export type PrintedMap = { 
/**
 * Hexes have every second column half a step lower. Otherwise the cells are square.
 */
hexes: boolean, cells: Array<MapCell>, 
/**
 * If the model draws it as rows of symbols under the key `map`: what each one means. The
 * first stands for no cell at all, and the second for a bare one.
 */
legend: Array<MapSymbol>, 
/**
 * Lines between cells, by their positions in the list.
 */
links?: Array<[number, number]>, };

export type Progress = { 
/**
 * In games.
 */
done: number, all: number, seconds_left: number | null, 
/**
 * These are games of practice, and the run's own are still to come.
 */
practising: boolean, 
/**
 * Another run goes first.
 */
waiting: boolean, };

export type ReportEntry = { id: number, game: string, title: string, 
/**
 * The fingerprint that the game's model had.
 */
model: string, 
/**
 * In seconds since 1970.
 */
created: number, partial: boolean, 
/**
 * Why it failed, if it did.
 */
problem: string | null, };

export type ReportKind = "sim" | "compare" | "sweep" | "worth" | "tune";

export type ReportList = { 
/**
 * The fingerprint that the game's model has now.
 */
model: string, 
/**
 * The latest first.
 */
reports: Array<ReportEntry>, 
/**
 * The reports of any game that are being run, or wait to be.
 */
running: Array<number>, };

export type ReportView = { entry: ReportEntry, page: LabPage, 
/**
 * Missing once it has ended.
 */
progress: Progress | null, };

export type Review = { game: string, outcome: Outcome | null, 
/**
 * Otherwise the bots go by what they know of the game that this one was made from.
 */
is_practised: boolean, 
/**
 * The start, and then one after each choice.
 */
moments: Array<ReviewedMoment>, 
/**
 * The biggest, in the order in which they came.
 */
swings: Array<Swing>, };

export type ReviewedMoment = { 
/**
 * Those begun, over the whole game.
 */
round: number, 
/**
 * Of a win, if the greedy bot plays on from here.
 */
chance: number, 
/**
 * What was chosen here. A fork does not keep the choices before it.
 */
chosen: string | null, 
/**
 * What the bot would have done here, as choices to take one after another.
 */
bot_would: Array<string>, };

export type Revise = { 
/**
 * That of the draft which was changed. Any other is stale.
 */
revision: number, change: DraftChange, };

export type Rulebook = { name: string, summary: string, 
/**
 * A note on where its rules and content come from.
 */
about: string, 
/**
 * "2 players", or "1 to 4 players".
 */
players: string, endings: Array<EndingText>, 
/**
 * Every step of the flow.
 */
track: Array<Outline>, 
/**
 * Those that a player is told of, in the designer's words where there are any.
 */
told: Array<Outline>, presets: Array<Label>, lessons: Array<Lesson>, zones: Array<ZoneInfo>, groups: Array<ComponentGroup>, 
/**
 * The parameters and counters, less those that only choose where a table starts.
 */
numbers: Array<NumberInfo>, examples: Array<WorkedExample>, };

/**
 * One player's place. Counted from 1 in JSON and in words.
 */
export type Seat = number;

export type SeatBots = { 
/**
 * By seat: a bot's name, or null for a person.
 */
bots: Array<string | null>, 
/**
 * By seat. If they are left out, each seat keeps its holder.
 */
chairs?: Array<SeatHolder>, };

export type SeatHolder = { 
/**
 * A guest's id, or 0 for the host.
 */
holder: number, 
/**
 * Whoever has the invitation may take it.
 */
is_open: boolean, };

/**
 * From the server.
 */
export type ServerMessage = { "kind": "company" } & Company | { "kind": "moved", version: number, } | { "kind": "pointed", by: number, spot: string, } | { "kind": "undo_asked", by: number, version: number, } | { "kind": "undo_refused", by: number, } | { "kind": "beat" } | { "kind": "closed", failure: Failure, };

export type SetDoor = { is_open: boolean, };

export type SetPause = { is_paused: boolean, };

export type SourceText = { name: string, text: string, };

export type Spreadsheet = { columns: Array<string>, rows: Array<Array<string>>, };

export type StepForm = "action" | "decision" | "branch" | "scope" | "repeat" | "each" | "together" | "check";

export type Swing = { 
/**
 * The one at which the choice was made.
 */
moment: number, cause: SwingCause, 
/**
 * In the chance of a win.
 */
change: number, 
/**
 * The log, from that choice to the next.
 */
happened: Array<string>, };

export type SwingCause = "luck" | "choice";

/**
 * A whole table, as on opening it.
 */
export type Table = { id: string, game: GameInfo, position: Position, 
/**
 * It is 0 if nothing comes before these.
 */
first_moment: number, log: unknown[], };

export type TableEntry = { id: string, 
/**
 * The game's.
 */
name: string, 
/**
 * The table's own, if it has been given one.
 */
title: string | null, emblem: string | null, players: number, round: number, result: Verdict | null, 
/**
 * In seconds since 1970.
 */
updated: number, 
/**
 * The names of the other people who hold seats.
 */
company: Array<string>, 
/**
 * Those of them who have something to decide.
 */
waits_for: Array<string>, is_your_turn: boolean, 
/**
 * The next game and the latest fork, to which a guest may `follow`.
 */
later: Array<string>, };

/**
 * A figure as JSON names it: its kind, and its number if there may be several (`imp-2`).
 */
export type Tag = string;

export type Terrain = "floor" | "shaded" | "wall";

/**
 * A name, a title or a line of chat.
 */
export type TextBody = { text: string, };

export type Undo = { version: number, };

/**
 * One person would like another to take back a choice. It stands until the table moves.
 */
export type UndoRequest = { by: number, of: number, version: number, 
/**
 * In words, for its chooser alone.
 */
choice: string | null, };

/**
 * What has happened since an earlier position.
 */
export type Update = { 
/**
 * Its events take the place of the caller's whole log, as after a change of seats.
 */
is_whole: boolean, 
/**
 * The moment at which its events begin. Any that the caller has from there on have been undone.
 */
first_moment: number, position: Position, events: unknown[], };

export type Upgrade = { differences: Array<Difference>, 
/**
 * The errors that the copy would then have.
 */
errors: Array<string>, };

/**
 * How a scope, or the whole game, came out.
 */
export type Verdict = "win" | "loss";

export type VersionEntry = { number: number, 
/**
 * In seconds since 1970.
 */
saved: number, playable: boolean, };

export type View<Board> = { players: number, round: number, 
/**
 * The name of the innermost phase under way.
 */
phase: string | null, 
/**
 * The paths of the scopes under way, outermost first, and then of the question.
 */
steps: Array<string>, 
/**
 * The seats that have made their secret choices, and wait for the others.
 */
ready: Array<Seat>, counters: Array<Amount>, 
/**
 * Those of the game, its players and its figures.
 */
attributes?: Array<AttributeView>, figures: Array<FigureView>, zones: Array<ZoneView>, board: Board, };

export type Word = { name: string, about: string, 
/**
 * With `{argument}` for each, and optional parts in `[ ]`.
 */
reads: string, args: Array<WordArg>, 
/**
 * For a fact, its type.
 */
gives: string | null, 
/**
 * A hook that triggers may also come `before`.
 */
has_before: boolean, 
/**
 * It sets `target` for the steps after it.
 */
aims: boolean, 
/**
 * Whether a component may have it as a step: in most places, and in a trigger that comes `before`.
 */
suits_effects: boolean, suits_before: boolean, };

export type WordArg = { name: string, 
/**
 * A type, such as `number` or `figure`, or the section of the model whose ids it takes.
 */
holds: string, 
/**
 * For a `word`, those that it may be.
 */
words: Array<string>, 
/**
 * Missing if it must be given, and empty if it has no value otherwise.
 */
default: string | null, };

export type Words = { verbs: Array<Word>, questions: Array<Word>, facts: Array<Word>, hooks: Array<Word>, 
/**
 * Each group of figures, as `each` and as `from` name it.
 */
groups: Array<[string, string]>, 
/**
 * Whether a player's card is used by a figure, which is then its `self`.
 */
players_have_figures: boolean, 
/**
 * Those that follow the board, so that no step of a model may move their cards.
 */
kept_zones: Array<string>, };

export type WorkedExample = { 
/**
 * Each choice, and what came of it.
 */
moves: Array<ExampleMove>, 
/**
 * What must result, in words.
 */
results: Array<string>, 
/**
 * Why it does not hold, if it does not.
 */
failures: Array<string>, id: Id, name: string, 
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

export type ZoneInfo = { 
/**
 * Who sees it, and how it is kept.
 */
traits: Array<string>, per_player: boolean, id: Id, name: string, 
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

export type ZoneView = { count: number, 
/**
 * Missing if the viewer may not know them. A face-down pile's are sorted, never in order.
 */
cards: Array<Id> | null, 
/**
 * For a shuffled pile, the cards that the next draw picks from, a refill included.
 */
next_draw: Array<Id> | null, 
/**
 * From the bottom up, if the viewer knows something of single cards in a hidden pile, or if there are
 * clues on them.
 */
known?: Array<KnownCard>, zone: Id, seat: Seat | null, };
