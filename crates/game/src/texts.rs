//! Telling which components an edit has touched, so that practice can try those most. It compares
//! how they are written, and makes nothing of what that means.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use undercroft_bots::fingerprint;
use undercroft_engine::{Game, HALVES, LOOKS, Ruleset};

/// The sections whose entries a component may name.
const SECTIONS: [&str; 8] =
    ["attributes", "cards", "counters", "facts", "figures", "params", "procedures", "statuses"];

/// By path, a fingerprint of the text of each status and of each component that a bot may choose, or
/// of each of its halves, with all that it names.
pub fn of<R: Ruleset>(game: &Game<R>) -> BTreeMap<String, String> {
    let model = game.model().to_json();
    let statuses = game.program().statuses.iter().map(|it| format!("statuses.{}", it.label.id));
    let chosen = game.reported().into_iter().filter(|it| it.ban.is_some());
    let chosen = chosen.flat_map(|it| match it.has_halves {
        true => HALVES.map(|half| format!("{}.{half}", it.path)).to_vec(),
        false => vec![it.path],
    });
    let text = |path: String| {
        let (mut text, mut named) = (String::new(), BTreeSet::new());
        let mut left = vec![path.split('.').fold(&model, |node, key| &node[key])];
        while let Some(node) = left.pop() {
            let start = text.len();
            write(node, &mut text);
            let words = text[start..].split(|it: char| !it.is_alphanumeric() && it != '_');
            for word in words.filter(|word| named.insert(word.to_string())) {
                left.extend(SECTIONS.iter().filter_map(|section| model[section].get(word)));
            }
        }
        (path, fingerprint(text))
    };
    statuses.chain(chosen).map(text).collect()
}

fn write(node: &Value, text: &mut String) {
    match node {
        Value::Object(entries) => {
            for (key, value) in entries.iter().filter(|(key, _)| !LOOKS.contains(&key.as_str())) {
                // Joined on, so that a key is not taken for the name of a component.
                *text += &format!(" key_{key} ");
                write(value, text);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| write(item, text)),
        _ => *text += &format!("{node} "),
    }
}
