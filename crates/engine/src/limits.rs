//! Every capacity in one place. A state is flat, so these also fix its size.

/// Bytes in one model file.
pub const FILE_BYTES: usize = 1 << 20;
/// Files joined by `extends`.
pub const FILES: usize = 16;
/// Levels of YAML nesting.
pub const YAML_DEPTH: usize = 32;
/// YAML nodes in one file, with aliases expanded.
pub const YAML_NODES: usize = 100_000;
/// Keys in one map. They are searched one by one.
pub const YAML_KEYS: usize = 4000;
/// Bytes in an id.
pub const ID_BYTES: usize = 36;
/// Characters that are shown of a name, and of any other text.
pub const NAME_LENGTH: usize = 120;
pub const TEXT_LENGTH: usize = 4000;
/// Characters in an expression.
pub const FORMULA_LENGTH: usize = 500;
/// Levels of brackets and prefixes in an expression.
pub const FORMULA_DEPTH: usize = 24;
/// Separate rolls in one expression.
pub const ROLLS: usize = 8;
/// Dice in one roll.
pub const DICE: usize = 20;
/// Sides on a die.
pub const SIDES: u16 = 1000;

/// Parts of an expression, once the model's own facts are written out in it.
pub const FORMULA_PARTS: usize = 4000;
/// Collections inside one another in an expression.
pub const NESTED_COLLECTIONS: usize = 4;
/// Things in one collection.
pub const ITEMS: usize = 1024;
/// Things looked at, in collections and in trying out choices, between one decision and the next.
pub const LOOKS_PER_DECISION: u32 = 5_000_000;
/// Attributes; and the words of one.
pub const ATTRIBUTES: usize = 32;
pub const WORDS: usize = 64;
pub const PLACES: usize = 100;
/// All of one model's pictures.
pub const PICTURES_BYTES: usize = 40 << 20;
/// Procedures, and facts of the model's own; how deep they may call one another; the arguments of one.
pub const DEFINITIONS: usize = 250;
pub const CALL_DEPTH: usize = 12;
pub const ARGUMENTS: usize = 12;
/// Options of one `choose_one`.
pub const OPTIONS: usize = 24;
/// Choices ahead that are tried, to see whether one can be finished.
pub const CHOICES_AHEAD: u8 = 6;
/// Values that steps have named or have yet to go through, at one time.
pub const LOCALS: usize = 4096;
/// Players at one table.
pub const SEATS: usize = 6;
/// Steps in a model, those of cards and triggers included.
pub const STEPS: usize = 20_000;
/// Scopes that have an id.
pub const SCOPES: usize = 64;
/// Triggers in a model.
pub const TRIGGERS: usize = 2000;
/// Parameters.
pub const PARAMS: usize = 1000;
/// Game-wide counters.
pub const COUNTERS: usize = 32;
/// Kinds of figure, and kinds of status.
pub const KINDS: usize = 250;
/// Kinds of card.
pub const CARD_KINDS: usize = 1000;
/// Cards in all zones together.
pub const CARDS: usize = 1024;
/// Zones, counting a per-player zone once for each seat.
pub const PILES: usize = 128;
/// Figures in play at once.
pub const FIGURES: usize = 64;
/// Statuses held at once, by all figures together.
pub const HELD_STATUSES: usize = 128;

/// Scopes, effects and triggers under way or waiting at once.
pub const FRAMES: usize = 96;
/// Figures waiting for their pass, over all `each` steps under way.
pub const WAITING: usize = 2 * FIGURES;
/// Nested scopes inside `together`.
pub const PRIVATE_FRAMES: usize = 4;
/// Cards that one seat moves inside `together`.
pub const PRIVATE_MOVES: usize = 12;
/// A trigger this deep in a chain of triggers sets off no more.
pub const TRIGGER_DEPTH: u8 = 8;
/// Steps in one trial run for a preview, of which a table needs thousands.
pub const STEPS_PER_TRIAL: u32 = 1000;
/// Events that are told of one choice.
pub const EVENTS_PER_CHOICE: usize = 1000;
/// Steps between one decision and the next.
pub const STEPS_PER_DECISION: u32 = 100_000;
