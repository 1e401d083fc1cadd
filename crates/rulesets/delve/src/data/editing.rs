//! What goes with a hero or a monster when an editor adds or removes one.

use serde_json::{Value, json};
use undercroft_engine::{Entry, ModelEdit};

pub fn bring_into_play(edit: &mut ModelEdit, new: &Entry, like: Option<&Entry>) {
    let Some(old) = like else { return };
    match (new.section.as_str(), edit.word(new, "side").as_deref()) {
        ("figures", Some("hero")) => enlist(edit, new, old),
        ("figures", Some("monster")) => unleash(edit, new, old),
        ("statuses", _) => edit.set(new, "held_by", None),
        _ => {}
    }
}

pub fn clear_away(edit: &mut ModelEdit, gone: &Entry) {
    if gone.section != "figures" {
        return;
    }
    let own = edit.entries("cards", |card| card["hero"] == gone.id || card["monster"] == gone.id);
    own.iter().for_each(|card| edit.remove(card));
    edit.notes.extend((!own.is_empty()).then(|| format!("Its {} cards go with it.", own.len())));
    let Some(symbol) = edit.word(gone, "symbol") else { return };
    for scenario in
        edit.entries("scenarios", |it| it["map"].as_str().is_some_and(|map| map.contains(&symbol)))
    {
        let map = edit.word(&scenario, "map").map(|map| map.replace(&symbol, ".").into());
        edit.set(&scenario, "map", map);
        edit.notes.push(format!("It leaves the map of {}.", edit.name_of(&scenario)));
    }
}

/// Numbered copies of some cards, each with a key that says whose it is.
fn copy_cards(edit: &mut ModelEdit, cards: Vec<Entry>, key: &str, owner: &Entry) -> Vec<Entry> {
    let copy = |card: Entry| {
        let copy = edit.duplicate(&card, None);
        edit.set(&copy, key, Some(owner.id.clone().into()));
        copy
    };
    cards.into_iter().map(copy).collect()
}

/// There are now more heroes than seats, so the players pick theirs from a roster.
fn enlist(edit: &mut ModelEdit, new: &Entry, old: &Entry) {
    let mut heroes = edit.entries("figures", |it| it["side"] == "hero");
    heroes.retain(|it| it != new);
    let seat = heroes.iter().position(|it| it == old).map_or(0, |it| it + 1);
    // Seats go by the heroes' order, so the newcomer must come last.
    if let Some(figures) = edit.model["figures"].as_object_mut()
        && let Some(hero) = figures.shift_remove(&new.id)
    {
        figures.insert(new.id.clone(), hero);
    }
    let cards = edit.entries("cards", |it| {
        it["hero"] == old.id || (it["starts_in"] == "hand" && it["seat"] == seat)
    });
    for card in copy_cards(edit, cards, "hero", new) {
        ["starts_in", "seat"].into_iter().for_each(|key| edit.set(&card, key, None));
    }
    edit.notes.push(format!("It has its own copies of the cards of {}.", edit.name_of(old)));
    if !edit.model["rules"]["roster"].is_null() {
        return;
    }
    let roster = edit.free_id("zones", "roster");
    edit.set(&roster, "name", Some("Roster".into()));
    edit.model["rules"]["roster"] = roster.id.into();
    let pick = json!([{ "choose": "hero", "from": "free_heroes", "rotates": true }, { "take_hero": "hero" }]);
    edit.begin_with(
        json!({ "each": "player", "title": "Each player picks a hero", "steps": pick }),
    );
    edit.notes.push("Players now pick their heroes at the start.".to_owned());
    for example in edit.entries("examples", |it| it["play"].is_array()) {
        let mut picks: Vec<Value> =
            heroes.iter().map(|it| format!("choose:{}", it.id).into()).collect();
        if let (Some(last), rolls @ (Value::String(_) | Value::Array(_))) =
            (picks.last_mut(), &edit.get(&example)["rolls"])
        {
            *last = json!({ "choose": last, "rolls": rolls });
        }
        picks.extend(edit.get(&example)["play"].as_array().into_iter().flatten().cloned());
        edit.set(&example, "rolls", None);
        edit.set(&example, "play", Some(picks.into()));
    }
}

fn unleash(edit: &mut ModelEdit, new: &Entry, old: &Entry) {
    let cards = edit.entries("cards", |it| it["monster"] == old.id);
    if !copy_cards(edit, cards, "monster", new).is_empty() {
        edit.notes.push(format!("It has its own copies of the cards of {}.", edit.name_of(old)));
    }
    let letters = new
        .id
        .chars()
        .chain('a'..='z')
        .chain('A'..='Z')
        .filter(|it| it.is_alphabetic() && *it != 'o');
    let is_free =
        |it: &String| edit.entries("figures", |figure| figure["symbol"] == *it).is_empty();
    let Some(symbol) = letters.map(String::from).find(is_free) else { return };
    edit.set(new, "symbol", Some(symbol.clone().into()));

    let beside = edit.word(old, "symbol").unwrap_or_default();
    let maps = edit.entries("scenarios", |it| it["map"].is_string());
    let has_it = |it: &&Entry| edit.word(it, "map").is_some_and(|map| map.contains(&beside));
    let Some(scenario) = maps.iter().find(has_it).or(maps.first()) else { return };
    let mut map = edit.word(scenario, "map").unwrap_or_default();
    let near = map.rfind(&beside).unwrap_or(map.len());
    if let Some((floor, _)) = map.match_indices('.').min_by_key(|(at, _)| at.abs_diff(near)) {
        map.replace_range(floor..=floor, &symbol);
        edit.set(scenario, "map", Some(map.into()));
        edit.notes.push(format!("One stands on the map of {}.", edit.name_of(scenario)));
    }
}
