//! Writing what differs between two models as an expansion.

use serde_json::{Map, Value, json};

/// An expansion of `base`, whose resolved model is `before`, that comes to `after`.
pub fn expansion(base: &str, before: &Value, after: &Value) -> String {
    let lines = lines_between(before, after).into_iter().map(|(_, line)| line + "\n");
    format!("extends: {}\n{}", inline(&base.into()), lines.collect::<String>())
}

/// Each line of that but `extends`, with the keys that lead to it. A component has a line for each key.
pub(crate) fn lines_between(before: &Value, after: &Value) -> Vec<(Vec<String>, String)> {
    let mut lines = Vec::new();
    write(&patch(before, after), &[], &mut lines);
    lines
}

fn write(map: &Value, path: &[String], lines: &mut Vec<(Vec<String>, String)>) {
    for (key, value) in map.as_object().into_iter().flatten() {
        let lead = format!("{}{}:", "  ".repeat(path.len()), inline(&key.as_str().into()));
        let path = [path, std::slice::from_ref(key)].concat();
        if path.len() < 3 && value.as_object().is_some_and(|it| !it.is_empty()) {
            lines.push((path.clone(), lead));
            write(value, &path, lines);
        } else {
            lines.push((path, format!("{lead} {}", inline(value))));
        }
    }
}

/// Maps merge, and all else replaces.
fn patch(before: &Value, after: &Value) -> Value {
    let (Value::Object(old), Value::Object(new)) = (before, after) else { return after.clone() };
    let gone = old
        .keys()
        .filter(|key| !new.contains_key(*key))
        .map(|key| (key.clone(), json!({ "remove": true })));
    let changed = new.iter().filter(|(key, value)| old.get(*key) != Some(value));
    changed
        .map(|(key, value)| (key.clone(), patch(&before[key], value)))
        .chain(gone)
        .collect::<Map<_, _>>()
        .into()
}

/// A value as YAML on one line.
pub(crate) fn inline(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Object(entries) if !entries.is_empty() => {
            let entries = entries
                .iter()
                .map(|(key, it)| format!("{}: {}", inline(&key.as_str().into()), inline(it)));
            format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
        }
        Value::String(text) if is_plain(text) => text.clone(),
        other => other.to_string(),
    }
}

fn is_plain(text: &str) -> bool {
    let is_safe = text.chars().all(|it| it.is_alphanumeric() || " _-+*/.()<>=!'".contains(it));
    let is_read_back = || {
        undercroft_game::Model::value_of(&format!("[{text}]")).is_ok_and(|it| it == json!([text]))
    };
    is_safe && text.starts_with(char::is_alphanumeric) && text.trim_end() == text && is_read_back()
}
