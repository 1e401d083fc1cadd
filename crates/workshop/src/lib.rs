//! What a designer brings to a model besides its text: pictures, spreadsheets, and the wish for one more of
//! something, or one fewer. It reads and writes no file. Internal to the `undercroft` crate.

mod archive;
mod expansion;
mod parts;
mod picture;
mod plan;
mod sheet;

pub use archive::{Archive, MOST_ARCHIVE_BYTES};
pub use expansion::expansion;
pub use parts::{NewPart, add, delete, duplicate};
pub use picture::{MOST_PICTURE_BYTES, Picture};
pub use plan::{Plan, Workpiece};
pub use sheet::{MOST_SHEET_BYTES, Sheet, import_cells, import_file};
