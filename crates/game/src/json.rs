//! JSON that is passed on as text. Most of it is only stored or sent, so no tree is built for it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Json(Box<RawValue>);

impl Json {
    pub(crate) fn of(value: &impl Serialize) -> Json {
        Json(to_raw_value(value).expect("views, events and states have only text for keys"))
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.0.get())
    }

    pub fn bytes(&self) -> usize {
        self.0.get().len()
    }

    /// An object with one more number in it. Anything else stays as it is.
    pub fn with_number(self, key: &str, number: u32) -> Json {
        let Some(rest) = self.0.get().strip_prefix("{\"") else { return self };
        RawValue::from_string(format!("{{\"{key}\":{number},\"{rest}")).map_or(self, Json)
    }

    /// Null if it is nested too deeply, as it can be only in a file that we did not write.
    pub fn to_value(&self) -> Value {
        self.read().unwrap_or_default()
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Json) -> bool {
        self.0.get() == other.0.get()
    }
}
