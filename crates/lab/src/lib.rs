//! Many games, to numbers with intervals. Internal to the `undercroft` crate.
//!
//! A [`Study`] has its bots practise if they must, plays a few versions of a game on the same seeds, and leaves a [`Record`] of integer
//! sums. Game `i` depends only on the seed and `i`, so the record is the same however the work is
//! split. All findings are worked out from a record, as JSON or as a [`Page`] of tables.

mod axis;
mod bot_options;
mod brief;
mod dials;
mod findings;
mod interval;
mod merge;
mod noise;
mod page;
mod pair;
mod plan;
mod practice;
mod presets;
mod record;
mod run;
mod study;
mod tuning;

pub use axis::{Axis, TargetRate};
pub use bot_options::BotOptions;
pub use brief::{ModelVersion, StudyQuestion};
pub use dials::{Dial, dials};
pub use findings::{review_page, training};
pub use merge::merge;
pub use page::{ExampleGame, Page};
pub use pair::{Landmark, landmarks};
pub use plan::{MOST_GAMES, PartySizes, RunPlan, Shard};
pub use practice::{Cache, MOST_PRACTICE, Practice};
pub use presets::check_preset;
pub use record::Record;
pub use run::Workers;
pub use study::{NotedGame, Study, StudyError, StudyRequest};
pub use tuning::Goal;
