//! The ids by which a model names its parts.

use std::fmt;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{capitalised, limits};

/// A letter, then letters, digits and underscores. Stored inline, so that events are cheap to make.
#[derive(
    Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
pub struct Id(#[ts(type = "string")] ArrayString<{ limits::ID_BYTES }>);

impl Id {
    /// `None` if the text is too long or could not be written in an expression.
    pub fn new(text: &str) -> Option<Id> {
        let well_formed = text.starts_with(char::is_alphabetic) && text.chars().all(Id::allows);
        let inline = ArrayString::from(text).ok()?;
        well_formed.then_some(Id(inline))
    }

    pub(crate) fn allows(letter: char) -> bool {
        letter.is_alphanumeric() || letter == '_'
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A name for something that the model gave none: `black_rook` becomes "Black rook".
    pub fn as_name(&self) -> String {
        capitalised(&self.0.replace('_', " "))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
