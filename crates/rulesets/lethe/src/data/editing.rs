//! What goes with a hero, a summon or an ally when an editor adds or removes one.

use serde_json::Value;
use undercroft_engine::{Entry, ModelEdit};

fn kit_of(edit: &ModelEdit, hero: &Entry) -> Vec<Entry> {
    let ids = edit.get(hero)["kit"].as_array().into_iter().flatten().filter_map(Value::as_str);
    ids.map(|id| Entry::new("cards", id)).collect()
}

fn heroes_with(edit: &ModelEdit, card: &Entry) -> Vec<Entry> {
    edit.entries("figures", |it| {
        it["kit"].as_array().is_some_and(|kit| kit.iter().any(|it| *it == card.id))
    })
}

fn summoners_of(edit: &ModelEdit, ally: &Entry) -> Vec<Entry> {
    edit.entries("cards", |card| card["summons"] == ally.id)
}

fn set_kit(edit: &mut ModelEdit, hero: &Entry, kit: Vec<Entry>) {
    edit.set(hero, "kit", Some(kit.into_iter().map(|it| it.id).collect()));
}

pub fn bring_into_play(edit: &mut ModelEdit, new: &Entry, like: Option<&Entry>) {
    let Some(old) = like else { return };
    match (new.section.as_str(), edit.word(new, "side").as_deref()) {
        ("cards", _) => {
            give_own_ally(edit, new);
            deal(edit, new, old);
        }
        ("figures", Some("hero")) => {
            let cards = kit_of(edit, old);
            let copy = |card: Entry| {
                let copy = edit.duplicate(&card, None);
                give_own_ally(edit, &copy);
                copy
            };
            let kit = cards.into_iter().map(copy).collect();
            set_kit(edit, new, kit);
            edit.notes
                .push(format!("It has its own copies of the cards of {}.", edit.name_of(old)));
        }
        ("figures", Some("ally")) => {
            let Some(card) = summoners_of(edit, old).into_iter().next() else { return };
            let copy = edit.duplicate(&card, Some(&edit.name_of(new)));
            edit.set(&copy, "summons", Some(new.id.clone().into()));
            edit.notes.push("A card of the same name summons it.".to_owned());
            deal(edit, &copy, &card);
        }
        ("encounters", _) => ["fighter", "caster"].into_iter().for_each(|it| reinforce(edit, it)),
        _ => {}
    }
}

/// One more encounter draws up to three more minions of each role.
fn reinforce(edit: &mut ModelEdit, role: &str) {
    let minions = edit.entries("figures", |it| it["side"] == "minion" && it["role"] == role);
    for minion in minions.iter().cycle().take(3) {
        let count = edit.get(minion)["count"].as_u64().unwrap_or(1);
        edit.set(minion, "count", Some((count + 1).into()));
    }
    edit.notes.push(format!("Three more {role}s join the minions."));
}

fn give_own_ally(edit: &mut ModelEdit, card: &Entry) {
    let Some(shared) = edit.word(card, "summons") else { return };
    let own = edit.duplicate(&Entry::new("figures", &shared), Some(&edit.name_of(card)));
    edit.set(card, "summons", Some(own.id.into()));
    edit.notes.push(format!("{} has an ally of its own.", edit.name_of(card)));
}

/// It joins the kits that have the old one. If they are full, it is a treasure.
fn deal(edit: &mut ModelEdit, new: &Entry, old: &Entry) {
    let room = edit.model["zones"]["row"]["limit"].as_u64().map_or(usize::MAX, |it| it as usize);
    for hero in heroes_with(edit, old) {
        let kit = [kit_of(edit, &hero), vec![new.clone()]].concat();
        if kit.len() <= room {
            set_kit(edit, &hero, kit);
            edit.notes.push(format!("It is in the kit of {}.", edit.name_of(&hero)));
        } else {
            edit.set(new, "treasure", Some("rare".into()));
            edit.notes.push(format!(
                "The kit of {} is full, so it is a rare treasure.",
                edit.name_of(&hero)
            ));
        }
    }
}

pub fn clear_away(edit: &mut ModelEdit, gone: &Entry) {
    let cards = match gone.section.as_str() {
        "cards" => vec![gone.clone()],
        "figures" => {
            let own =
                kit_of(edit, gone).into_iter().filter(|card| heroes_with(edit, card).len() == 1);
            own.chain(summoners_of(edit, gone)).collect()
        }
        _ => Vec::new(),
    };
    let ally_of = |card: &Entry| Some(Entry::new("figures", &edit.word(card, "summons")?));
    let allies = cards.iter().filter_map(ally_of).filter(|it| summoners_of(edit, it).len() == 1);
    let parts: Vec<Entry> = allies.chain(cards.clone()).filter(|it| it != gone).collect();
    for part in parts {
        let sort = if part.section == "cards" { "card" } else { "ally" };
        edit.notes.push(format!("The {sort} {} goes with it.", edit.name_of(&part)));
        edit.remove(&part);
    }
}
