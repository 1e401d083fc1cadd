//! What a heading means.

use serde_json::Value;
use undercroft_game::ModelEdit;

use super::cells::{Holds, TEXTS, as_id};
use super::{READS, SECTIONS};
use crate::Workpiece;

const USUAL_NAMES: [(&str, &[&str]); 11] = [
    ("name", &["title", "card", "card_name"]),
    (
        "count",
        &["qty", "quantity", "copies", "number_of_copies", "no_of_copies", "amount", "how_many"],
    ),
    ("flavour", &["flavor", "flavour_text", "flavor_text"]),
    ("picture", &["image", "art"]),
    ("emblem", &["icon"]),
    ("about", &["description"]),
    ("says", &["own_wording"]),
    ("hp", &["hit_points", "health"]),
    ("xp", &["experience"]),
    ("buy", &["price_to_buy"]),
    ("use", &["cost_to_use"]),
];

/// The keys that a game's components may have.
pub struct Columns {
    schema: Value,
    model: ModelEdit,
}

impl Columns {
    pub fn of(piece: &Workpiece) -> Columns {
        Columns { schema: piece.game.schema().unwrap_or_default(), model: piece.edit() }
    }

    fn declared(&self, section: &str, key: &str) -> &Value {
        &self.schema["properties"][section]["additionalProperties"]["properties"][key]
    }

    pub fn allows(&self, section: &str, key: &str) -> bool {
        !self.declared(section, key).is_null()
            || !self.model.entries(section, |it| it.get(key).is_some()).is_empty()
    }

    /// The key that a heading stands for, if it stands for any.
    pub fn key_for(&self, heading: &str) -> Option<String> {
        let id = if heading.trim() == "#" { "count".to_owned() } else { as_id(heading) };
        let attributes = self.model.entries("attributes", |_| true);
        if let Some(own) = attributes
            .into_iter()
            .find(|it| as_id(&it.id) == id || as_id(&self.model.name_of(it)) == id)
        {
            return Some(own.id);
        }
        let is_met = |key: &str| {
            TEXTS.contains(&key) || key == "count" || SECTIONS.iter().any(|it| self.allows(it, key))
        };
        let usual = USUAL_NAMES
            .iter()
            .find(|(key, others)| (*key == id || others.contains(&id.as_str())) && is_met(key));
        let is_key = ["section", "id", READS].contains(&id.as_str())
            || (!["remove", "list_before"].contains(&id.as_str())
                && SECTIONS.iter().any(|it| self.allows(it, &id)));
        usual.map(|it| it.0.to_owned()).or(is_key.then_some(id))
    }

    pub fn holds(&self, section: &str, key: &str, now: &Value) -> Holds {
        let declared = self.declared(section, key);
        let examples =
            declared["examples"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let named = self.model.entries(declared["x-names"].as_str().unwrap_or_default(), |_| true);
        let named = named.iter().map(|it| (it.id.clone(), self.model.name_of(it)));
        Holds {
            is_flag: declared["examples"][0].is_boolean() || key == "ours" || now.is_boolean(),
            is_steps: declared.to_string().contains("#/definitions/steps")
                && declared["additionalProperties"].is_null(),
            is_text: TEXTS.contains(&key) && !now.is_object(),
            words: examples.map(|it| (it.to_owned(), it.to_owned())).chain(named).collect(),
        }
    }
}
