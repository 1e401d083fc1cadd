//! The numbers of a model, by the names that a designer knows them by.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use undercroft_game::{LOOKS, capitalised};

use crate::Axis;

/// Keys whose numbers are not for balancing.
const FIXED: [&str; 15] = [
    "format", "players", "examples", "start", "grid", "seat", "at", "every", "sides", "faces",
    "measured", "held_by", "hints", "includes", "clock",
];
/// Keys that only hold others, and say nothing in a name.
const SILENT: [&str; 9] =
    ["do", "then", "else", "steps", "abilities", "triggers", "choose_one", "set", "effect"];
const PLAINER: [(&str, &str); 6] = [
    ("hp", "hit points"),
    ("hp_per_level", "hit points per level"),
    ("xp", "experience"),
    ("buy", "price to buy"),
    ("use", "cost to use"),
    ("holds", "copies of"),
];
const MOST_SUGGESTED: usize = 8;
/// A bare name has up to so many values on each side of its own.
const EACH_SIDE: i32 = 20;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Dial {
    /// Such as "Ember Lance: top attack".
    pub name: String,
    /// As `--set` takes it.
    pub setting: String,
    pub value: i32,
    /// What follows it, if it begins a sum.
    #[serde(skip)]
    pub rest: String,
    /// A likely range to try.
    pub from: i32,
    pub to: i32,
    pub step: i32,
}

impl Dial {
    pub(crate) fn new(name: String, setting: String, value: i32, declared: &Value) -> Dial {
        let bound = |key| declared[key].as_i64().map(|it| it as i32);
        let reach = value.saturating_abs().max(4);
        let least = bound("min").unwrap_or(if value < 0 { i32::MIN } else { value.min(1) });
        let (step, from) = ((reach / EACH_SIDE).max(1), value.saturating_sub(reach).max(least));
        let to = value.saturating_add(reach).min(bound("max").unwrap_or(i32::MAX));
        Dial {
            name,
            setting,
            value,
            rest: String::new(),
            from: from + (value - from) % step,
            to,
            step,
        }
    }
}

fn whole(value: &Value) -> Option<i32> {
    value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

/// A whole number, or the one that a sum begins with, and all after it.
fn leading_number(value: &Value) -> Option<(i32, &str)> {
    if let Some(number) = whole(value) {
        return Some((number, ""));
    }
    let text = value.as_str()?;
    let (number, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit())?);
    rest.trim_start().starts_with(['+', '-']).then_some((number.parse().ok()?, rest))
}

fn name_of(id: &str, entry: &Value) -> String {
    let own = ["name", "title"]
        .into_iter()
        .find_map(|key| entry[key].as_str())
        .filter(|it| !it.contains('{'));
    capitalised(&own.map_or_else(|| id.replace('_', " "), str::to_owned))
}

struct Walk<'m> {
    model: &'m Value,
    found: Vec<Dial>,
}

fn ordinal(nth: usize) -> String {
    let ending = ["th", "st", "nd", "rd"].get(nth % 10).filter(|_| nth % 100 / 10 != 1);
    format!("{nth}{}", ending.unwrap_or(&"th"))
}

impl Walk<'_> {
    /// What a key of a map is called. Some would not say of what without the keys beside them.
    fn word_for(&self, key: &str, map: &Value, setting: &str) -> String {
        let named = |id: &str| {
            let sections = ["statuses", "counters", "attributes", "params", "cards"];
            let entry = sections.iter().find_map(|it| self.model[it].get(id));
            entry.map_or_else(|| id.replace(['_', '.'], " "), |it| name_of(id, it))
        };
        let first = map.as_object().and_then(|it| it.values().next()?.as_str());
        match (key, first, map["to"].as_str()) {
            _ if setting.ends_with(".holds") || setting.ends_with(".set") => named(key),
            ("amount", Some(status), _) => named(status),
            ("to", Some(store), _) if map.get("set").is_some() => {
                format!("sets {} to", named(store))
            }
            ("add", _, Some(store)) => format!("adds to {}", named(store)),
            _ => PLAINER
                .iter()
                .find(|it| it.0 == key)
                .map_or(key.replace('_', " "), |it| it.1.into()),
        }
    }

    fn visit(&mut self, value: &Value, setting: String, owner: &str, words: &[String]) {
        let with = |word: &str| {
            let is_said = words.last().is_some_and(|it| it == word);
            words.iter().cloned().chain((!is_said).then(|| word.to_owned())).collect::<Vec<_>>()
        };
        match value {
            Value::Object(entries) => {
                for (key, inner) in entries.iter().filter(|it| {
                    !FIXED[5..].contains(&it.0.as_str()) && !LOOKS.contains(&it.0.as_str())
                }) {
                    let at = format!("{setting}.{key}");
                    if setting.ends_with(".choose_one") && setting.starts_with("flow") {
                        self.visit(inner, at, &name_of(key, inner), &[])
                    } else if SILENT.contains(&key.as_str()) && whole(inner).is_none() {
                        self.visit(inner, at, owner, words)
                    } else {
                        self.visit(inner, at, owner, &with(&self.word_for(key, value, &setting)))
                    }
                }
            }
            Value::Array(items) => {
                let is_by_party = items.iter().all(|it| leading_number(it).is_some())
                    && self.model["players"]["max"] == items.len();
                for (nth, item) in items.iter().enumerate() {
                    let at = format!("{setting}.{nth}");
                    match item["id"].as_str().or(item["title"].as_str()) {
                        Some(id) => self.visit(item, at, &name_of(id, item), &[]),
                        None if is_by_party => {
                            self.visit(item, at, owner, &with(&format!("for {}", nth + 1)))
                        }
                        None if whole(item).is_some() => {
                            self.visit(item, at, owner, &with(&format!("({})", ordinal(nth + 1))))
                        }
                        None => self.visit(item, at, owner, words),
                    }
                }
            }
            _ => {
                let name = format!("{owner}: {}", words.join(" "));
                self.found.extend(leading_number(value).map(|(number, rest)| Dial {
                    rest: rest.to_owned(),
                    ..Dial::new(name, setting, number, &Value::Null)
                }));
            }
        }
    }
}

/// Parameters first, and then the numbers of components and steps. No two have one name.
pub fn dials(model: &Value) -> Vec<Dial> {
    let mut walk = Walk { model, found: Vec::new() };
    for (id, param) in model["params"]
        .as_object()
        .into_iter()
        .flatten()
        .filter(|it| it.1["at_start"] != true || it.1["options"].is_null())
    {
        walk.found.extend(
            whole(&param["value"]).map(|it| Dial::new(name_of(id, param), id.clone(), it, param)),
        );
    }
    let is_tuned = |key: &str| key != "params" && !FIXED.contains(&key) && !LOOKS.contains(&key);
    for (section, all) in model.as_object().into_iter().flatten().filter(|it| is_tuned(it.0)) {
        match all.as_object().filter(|all| all.values().all(Value::is_object)) {
            Some(all) => all.iter().for_each(|(id, it)| {
                walk.visit(it, format!("{section}.{id}"), &name_of(id, it), &[])
            }),
            None => walk.visit(all, section.clone(), &name_of(section, &Value::Null), &[]),
        }
    }
    let names: Vec<String> = walk.found.iter().map(|it| it.name.clone()).collect();
    for (nth, dial) in walk.found.iter_mut().enumerate() {
        let earlier = names[..nth].iter().filter(|it| **it == dial.name).count();
        dial.name +=
            &if earlier > 0 { format!(" ({})", ordinal(earlier + 1)) } else { String::new() };
        if let Some((_, param)) =
            dial.setting.split_once(".set.").filter(|_| dial.setting.starts_with("presets."))
        {
            *dial = Dial::new(
                dial.name.clone(),
                dial.setting.clone(),
                dial.value,
                &model["params"][param],
            );
        }
    }
    walk.found
}

fn words_of(text: &str) -> Vec<String> {
    text.split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
        .collect()
}

impl Axis {
    /// Puts the setting in place of a name in words. A path stands as it is, and so does a parameter, which
    /// also keeps its id for a title unless it `is_tuned`.
    pub(crate) fn find_in(&mut self, dials: &[Dial], is_tuned: bool) -> Result<(), String> {
        if !self.name.contains([' ', ':']) && !self.name.starts_with(char::is_uppercase) {
            let own = dials
                .iter()
                .find(|it| it.setting == self.name && (is_tuned || self.name.contains('.')));
            self.called = own.map(|it| it.name.clone());
            self.rest = own.filter(|_| is_tuned).map(|it| it.rest.clone()).unwrap_or_default();
            return Ok(());
        }
        let wanted = words_of(&self.name);
        let shared = |dial: &Dial| {
            let key = dial.setting.rsplit('.').next().unwrap_or_default();
            let own = [words_of(&dial.name), words_of(key)].concat();
            wanted.iter().filter(|word| own.contains(word)).count()
        };
        let most = dials.iter().map(shared).max().unwrap_or(0).max(1);
        let mut likely: Vec<&Dial> = dials.iter().filter(|it| shared(it) == most).collect();
        let is_exact = |it: &&Dial| words_of(&it.name) == wanted || words_of(&it.setting) == wanted;
        if let Some(exact) = dials.iter().find(is_exact) {
            likely = vec![exact];
        }
        match likely.as_slice() {
            [only] if most == wanted.len() || is_exact(only) => {
                (self.name, self.called) = (only.setting.clone(), Some(only.name.clone()));
                self.rest.clone_from(&only.rest);
            }
            [] => {
                return Err(format!(
                    "no number is called `{}`; name a component and one of its keys, or a parameter",
                    self.name
                ));
            }
            _ => {
                let names: Vec<String> = likely
                    .iter()
                    .take(MOST_SUGGESTED)
                    .map(|it| format!("\"{}\"", it.name))
                    .collect();
                return Err(format!(
                    "no one number is called `{}`; did you mean {}?",
                    self.name,
                    names.join(" or ")
                ));
            }
        }
        Ok(())
    }
}
