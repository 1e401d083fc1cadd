//! A model's components as a spreadsheet: a row for each, and a column for each key.

mod cells;
mod columns;
mod files;
mod import;
mod phrases;
mod wording;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use undercroft_game::{Entry, ModelEdit};

use crate::Workpiece;
pub use files::MOST_SHEET_BYTES;
pub use import::{import_cells, import_file};

const SECTIONS: [&str; 3] = ["cards", "figures", "statuses"];
/// Its text as it is printed. It is there to read, and an import passes over it.
const READS: &str = "reads";

#[derive(Debug, Serialize, TS)]
#[ts(rename = "Spreadsheet")]
pub struct Sheet {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// The zone whose `holds` counts the copies of a card, if just one does.
fn counting_zone(edit: &ModelEdit, card: &Entry) -> Option<Entry> {
    let zones = edit
        .entries("zones", |zone| card.section == "cards" && zone["holds"].get(&card.id).is_some());
    <[Entry; 1]>::try_from(zones).ok().map(|[zone]| zone)
}

/// What a column has for a component. However the model counts its copies, they are under `count`.
fn value_at(edit: &ModelEdit, entry: &Entry, column: &str) -> Value {
    let own = edit.get(entry);
    match column {
        "section" => entry.section.clone().into(),
        "id" => entry.id.clone().into(),
        "name" if own["name"].is_null() => edit.name_of(entry).into(),
        "count" if let Some(zone) = counting_zone(edit, entry) => {
            edit.get(&zone)["holds"][&entry.id].clone()
        }
        "count" => own.get("count").unwrap_or(&own["copies"]).clone(),
        _ => own[column].clone(),
    }
}

impl Sheet {
    pub fn of(piece: &Workpiece) -> Sheet {
        let (edit, known) = (piece.edit(), columns::Columns::of(piece));
        let entries: Vec<Entry> =
            SECTIONS.iter().flat_map(|section| edit.entries(section, |_| true)).collect();
        let values =
            || entries.iter().flat_map(|it| edit.get(it).as_object().into_iter().flatten());
        let is_late = |key: &str| cells::TEXTS.contains(&key) || key == "ours";
        let is_long = |key: &str| {
            values().any(|(own, value)| own == key && (value.is_array() || value.is_object()))
        };
        let mut keys: Vec<&str> = Vec::new();
        for (key, _) in values() {
            keys.extend(
                Some(key.as_str())
                    .filter(|it| !["name", "count", "copies"].contains(it) && !keys.contains(it)),
            );
        }
        keys.extend(["flavour"].into_iter().filter(|it| values().all(|(key, _)| key != it)));
        keys.sort_by_cached_key(|key| (is_late(key), is_long(key)));
        let columns = [&["section", "id", "name", "count"], &keys[..], &[READS]].concat();

        let boxed = || piece.game.rulebook().groups.iter().flat_map(|group| &group.items);
        let cell = |entry: &Entry, column: &str| match column {
            READS => {
                let own = boxed()
                    .find(|it| it.section == Some(&entry.section) && it.id.as_str() == entry.id);
                own.map(|it| it.lines.join(" ")).unwrap_or_default()
            }
            _ => known.holds(&entry.section, column).write(&value_at(&edit, entry, column)),
        };
        Sheet {
            rows: entries
                .iter()
                .map(|entry| columns.iter().map(|it| cell(entry, it)).collect())
                .collect(),
            columns: columns.into_iter().map(str::to_owned).collect(),
        }
    }
}
