//! What a heading means.

use serde_json::Value;
use undercroft_game::ModelEdit;

use super::cells::{Holds, TEXTS, as_id, written};
use super::phrases::Phrasebook;
use super::{READS, SECTIONS};
use crate::Workpiece;

const USUAL_NAMES: [(&str, &[&str]); 14] = [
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
    ("buy", &["price_to_buy", "price", "cost"]),
    ("plain", &["effect"]),
    ("price", &["cost"]),
    ("seat", &["belongs_to", "player", "owner", "hero"]),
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

    pub fn is_used(&self, section: &str, key: &str) -> bool {
        !self.model.entries(section, |it| it.get(key).is_some()).is_empty()
    }

    pub fn allows(&self, section: &str, key: &str) -> bool {
        !self.declared(section, key).is_null() || self.is_used(section, key)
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
        let is_in_use = |key: &str| SECTIONS.iter().any(|it| self.is_used(it, key));
        let is_met = |key: &str| TEXTS.contains(&key) || key == "count" || is_in_use(key);
        let is_meant = |key: &str, others: &[&str]| {
            key == id || (others.contains(&id.as_str()) && (key == "count" || !is_in_use(&id)))
        };
        let usual = USUAL_NAMES.iter().find(|(key, others)| is_meant(key, others) && is_met(key));
        let is_key = ["section", "id", READS].contains(&id.as_str())
            || (!["remove", "list_before"].contains(&id.as_str())
                && SECTIONS.iter().any(|it| self.allows(it, &id)));
        usual.map(|it| it.0.to_owned()).or(is_key.then_some(id))
    }

    pub fn holds(&self, section: &str, key: &str) -> Holds<'_> {
        let declared = self.declared(section, key);
        let some_is =
            |test: fn(&Value) -> bool| !self.model.entries(section, |it| test(&it[key])).is_empty();
        let one = declared.get("items").unwrap_or(declared);
        let examples =
            one["examples"].as_array().into_iter().flatten().filter(|it| !it.is_boolean());
        let examples = examples
            .map(|it| (it.clone(), written(one["x-titles"].get(written(it)).unwrap_or(it))));
        let named = self.model.entries(one["x-names"].as_str().unwrap_or_default(), |_| true);
        let named = named.iter().map(|it| (it.id.as_str().into(), self.model.name_of(it)));
        let ways = || declared["anyOf"].as_array().into_iter().flatten().chain([declared]);
        let keys = ways().filter_map(|it| it["properties"].as_object()).flatten();
        let keys = keys.filter(|(key, it)| *key != "do" && it["doNotSuggest"] != true);
        Holds {
            is_flag: declared["examples"][0].is_boolean() || some_is(Value::is_boolean),
            is_text: TEXTS.contains(&key),
            is_list: declared.get("items").is_some() || some_is(Value::is_array),
            steps: ways()
                .any(|it| it["$ref"] == "#/definitions/steps")
                .then_some(Phrasebook { words: &self.schema["x-words"], model: &self.model }),
            keys: keys.map(|(key, _)| key.clone()).collect(),
            words: examples.chain(named).collect(),
        }
    }
}
