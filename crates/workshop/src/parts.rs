//! Adding, duplicating and deleting one component.

use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;
use undercroft_game::{Entry, LOOKS, ModelEdit, capitalised};

use crate::{Plan, Workpiece};

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewPart {
    pub section: String,
    pub name: String,
    /// Others of its sort. It starts as the plainest of them, or with none, blank.
    pub among: Vec<String>,
}

/// What a copy keeps of its original, but a new component does not.
const PERSONAL: [&str; 11] = [
    "about", "says", "flavour", "picture", "ours", "when", "before", "if", "do", "triggers",
    "count",
];

fn known(edit: &ModelEdit, entry: &Entry) -> Result<(), String> {
    edit.model[&entry.section]
        .get(&entry.id)
        .map(drop)
        .ok_or(format!("this model has no `{}`", entry.id))
}

pub fn duplicate(piece: &Workpiece, old: &Entry) -> Result<Plan, String> {
    let mut edit = piece.edit();
    known(&edit, old)?;
    let new = edit.duplicate(old, None);
    Ok(finish(piece, edit, new, Some(old)))
}

pub fn add(piece: &Workpiece, NewPart { section, name, among }: &NewPart) -> Result<Plan, String> {
    let (mut edit, name) = (piece.edit(), name.trim());
    if name.is_empty() || edit.model.get(section).is_some_and(|it| !it.is_object() && !it.is_null())
    {
        return Err("give it a name, and a section that has components".to_owned());
    }
    let mut others: Vec<Entry> = among.iter().map(|id| Entry::new(section, id)).collect();
    others.retain(|it| known(&edit, it).is_ok());
    let is_rare = |key: &&String| {
        2 * others.iter().filter(|it| edit.get(it).get(key).is_some()).count() < others.len()
    };
    let oddities = |it: &Entry| {
        edit.get(it).as_object().map_or(0, |own| {
            own.keys().filter(is_rare).filter(|key| !LOOKS.contains(&key.as_str())).count()
        })
    };
    let like =
        others.iter().min_by_key(|it| (oddities(it), edit.get(it).to_string().len())).cloned();
    let new = match &like {
        Some(like) => edit.duplicate(like, Some(name)),
        None => edit.free_id(section, name),
    };
    edit.set(&new, "name", Some(name.into()));
    PERSONAL.into_iter().for_each(|key| edit.set(&new, key, None));
    single_out(&mut edit, &new);
    if section == "statuses" && like.is_none() {
        edit.set(&new, "stacks", Some(true.into()));
    }
    Ok(finish(piece, edit, new, like.as_ref()))
}

/// Makes one card of a set: the first.
fn single_out(edit: &mut ModelEdit, card: &Entry) {
    let every = edit.get(card)["every"].as_object().cloned().unwrap_or_default();
    edit.set(card, "every", None);
    for (attribute, values) in every {
        let declared = &edit.model["attributes"][&attribute];
        let words = declared.get("holds").unwrap_or(declared);
        let value = match values.as_str() {
            Some("all") if attribute == "place" => {
                edit.entries("places", |_| true).first().map_or(json!("a1"), |it| json!(it.id))
            }
            Some("all") => words.get(0).cloned().unwrap_or(Value::Null),
            Some(range) => range
                .split("..")
                .next()
                .map(|it| it.trim().parse::<i64>().map_or(json!(it), Value::from))
                .unwrap_or_default(),
            None => values.get(0).cloned().unwrap_or(values),
        };
        edit.set(card, &attribute, Some(value).filter(|it| !it.is_null()));
    }
}

/// Gives a component that was written from nothing the keys that all those most like it have, unless it was
/// meant to lack them, and puts it where they are met.
pub(crate) fn complete(
    piece: &Workpiece,
    before: &ModelEdit,
    edit: &mut ModelEdit,
    new: &Entry,
    meant: &[&str],
) {
    let own = edit.get(new).as_object().cloned().unwrap_or_default();
    let is_a_rule = |key: &str| !LOOKS.contains(&key) && !PERSONAL.contains(&key) && key != "every";
    let shared = |it: &Entry| {
        own.keys().filter(|key| is_a_rule(key) && before.get(it).get(key).is_some()).count()
    };
    let mut kin = before.entries(&new.section, |_| true);
    let most = kin.iter().map(shared).max().unwrap_or(0);
    kin.retain(|it| most > 0 && shared(it) == most);
    let unlike = |it: &Entry| {
        own.iter()
            .filter(|(key, value)| value.is_string() && before.get(it)[key] != **value)
            .count()
    };
    // Several sorts may have those keys, and the model's first is its main one.
    let sort = |it: &Entry| piece.game.open_keys().get(&format!("{}.{}", it.section, it.id));
    let main = kin.iter().min_by_key(|it| unlike(it)).map(sort);
    kin.retain(|it| Some(sort(it)) == main);
    let like = kin.iter().min_by_key(|it| (unlike(it), before.get(it).to_string().len()));
    let mut notes = Vec::new();
    for (key, value) in like.and_then(|it| before.get(it).as_object()).into_iter().flatten() {
        if !is_a_rule(key)
            || meant.contains(&key.as_str())
            || kin.iter().any(|it| before.get(it).get(key).is_none())
        {
            continue;
        }
        let is_steps = value[0].is_object() || (value["do"].is_array() && value["name"].is_null());
        edit.set(new, key, Some(if is_steps { json!([]) } else { value.clone() }));
        let taken = match like.filter(|_| !is_steps) {
            Some(like) => format!("it takes that of {}", before.name_of(like)),
            None => "that does nothing yet".to_owned(),
        };
        notes.push((key, format!("{} has no `{key}`, so {taken}.", edit.name_of(new))));
    }
    bring_into_play(piece, edit, new, like);
    notes.retain(|(key, _)| edit.get(new).get(key).is_some());
    edit.notes.extend(notes.into_iter().map(|(_, note)| note));
}

fn finish(piece: &Workpiece, mut edit: ModelEdit, new: Entry, like: Option<&Entry>) -> Plan {
    bring_into_play(piece, &mut edit, &new, like);
    Plan { added: Some(new), ..piece.plan(edit, None, |it| it.message.clone()) }
}

fn bring_into_play(piece: &Workpiece, edit: &mut ModelEdit, new: &Entry, like: Option<&Entry>) {
    if let Some(old) = like.filter(|_| new.section == "cards") {
        for zone in edit.entries("zones", |_| true) {
            let mut holds = edit.get(&zone)["holds"].clone();
            match &mut holds {
                Value::Array(cards) if cards.iter().any(|it| *it == old.id) => {
                    cards.push(json!(new.id))
                }
                Value::Object(cards) if cards.contains_key(&old.id) => {
                    _ = cards.insert(new.id.clone(), json!(1))
                }
                _ => continue,
            }
            edit.set(&zone, "holds", Some(holds));
            edit.notes.push(format!("One starts in {}.", edit.name_of(&zone)));
        }
    }
    piece.game.bring_into_play(edit, new, like);
}

pub fn delete(piece: &Workpiece, gone: &Entry) -> Result<Plan, String> {
    let mut edit = piece.edit();
    known(&edit, gone)?;
    let before = naming(&edit, gone);
    piece.game.clear_away(&mut edit, gone);
    edit.remove(gone);
    let after = naming(&edit, gone);
    let mended = before.iter().filter(|it| !after.contains(it) && known(&edit, it).is_ok());
    let mended: Vec<String> =
        mended.map(|it| format!("It is taken out of {}.", edit.name_of(it))).collect();
    edit.notes.extend(mended);
    let mut left: Vec<String> = after.iter().map(|it| edit.name_of(it)).collect();
    left.extend(mentions(&edit.model["flow"], &gone.id).then(|| "the game's own steps".to_owned()));
    let mut plan = piece.plan(edit, None, |it| it.message.clone());
    plan.notes.retain(|_| plan.problems.is_empty());
    // Something else may go by the same word, so it is only blamed if the model would then fail.
    if !plan.problems.is_empty() && !left.is_empty() {
        plan.problems.insert(0, capitalised(&format!("it is still used by {}", left.join(", "))));
    }
    Ok(plan)
}

/// The other components whose rules have an entry's id in them.
fn naming(edit: &ModelEdit, named: &Entry) -> Vec<Entry> {
    let sections =
        edit.model.as_object().into_iter().flat_map(|it| it.keys()).filter(|it| *it != "examples");
    let all = sections.flat_map(|section| edit.entries(section, |it| mentions(it, &named.id)));
    all.filter(|it| it != named).collect()
}

fn mentions(value: &Value, id: &str) -> bool {
    match value {
        Value::String(text) => {
            text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == id)
        }
        Value::Array(items) => items.iter().any(|it| mentions(it, id)),
        Value::Object(entries) => entries
            .iter()
            .any(|(key, it)| key == id || (!LOOKS.contains(&key.as_str()) && mentions(it, id))),
        _ => false,
    }
}
