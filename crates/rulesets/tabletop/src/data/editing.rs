//! How a card, a figure or a place that an editor adds comes onto the table.

use serde_json::{Value, json};
use undercroft_engine::{Entry, ModelEdit};

pub fn bring_into_play(edit: &mut ModelEdit, new: &Entry, like: Option<&Entry>) {
    let first = |section| edit.entries(section, |_| true).into_iter().find(|it| it != new);
    match new.section.as_str() {
        "cards" if like.is_none() && edit.get(new).get("starts_in").is_none() => {
            let dealt = edit.entries("cards", |it| it["starts_in"].is_string());
            let zone = dealt
                .first()
                .and_then(|it| edit.word(it, "starts_in"))
                .or(first("zones").map(|it| it.id));
            edit.set(new, "starts_in", zone.map(Value::from));
        }
        "figures" => {
            let mut step = json!({ "bring": new.id });
            first("places").into_iter().for_each(|place| step["at"] = place.id.into());
            edit.begin_with(step);
            edit.notes.push("It is brought into play at the start.".to_owned());
        }
        "statuses" if first("figures").is_none() => edit.notes.push(
            "Only a figure can hold a status, and this game has none yet. Add one, or keep the number in a counter.".to_owned(),
        ),
        "places" => {
            let beside = like.cloned().or(first("places"));
            edit.set(new, "at", None);
            edit.set(new, "links", beside.map(|it| json!([it.id])));
        }
        _ => {}
    }
}

pub fn clear_away(edit: &mut ModelEdit, gone: &Entry) {
    if let Some(flow) = edit.model["flow"].as_array_mut().filter(|_| gone.section == "figures") {
        flow.retain(|step| step["bring"] != gone.id);
    }
}
