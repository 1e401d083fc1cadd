//! What a spreadsheet would change in a model.

use serde_json::Value;
use undercroft_game::{Diagnostic, Entry, ModelEdit, is_picture_name};

use super::cells::{self, as_id};
use super::columns::Columns;
use super::files::{self, Rows};
use super::{READS, SECTIONS, counting_zone, value_at};
use crate::expansion::lines_between;
use crate::parts::complete;
use crate::{Plan, Workpiece};

/// The headings are looked for among so many rows, since a title and notes may come first.
const HEADING_ROWS: usize = 30;
const LAYER: &str = "the sheet";

pub fn import_file(piece: &Workpiece, bytes: &[u8]) -> Result<Plan, String> {
    let mut import = Import::new(piece, true);
    let tables = files::read(bytes, |rows| {
        import.headings(rows).map_or(0, |(_, keys)| keys.iter().flatten().count())
    })?;
    if tables.iter().all(|it| import.headings(it).is_none()) {
        return Err(
            "no row near the top has the heading `name` or `id`; a sheet needs one row of headings"
                .to_owned(),
        );
    }
    tables.iter().for_each(|table| import.table(table));
    Ok(import.finish())
}

/// Rows that were typed or pasted, of which the first has the headings.
pub fn import_cells(piece: &Workpiece, rows: &[Vec<String>]) -> Plan {
    let mut import = Import::new(piece, false);
    let rows = (1..)
        .zip(rows.iter().map(|row| row.iter().map(|it| cells::tidied(it)).collect()))
        .collect();
    import.table(&Rows { tab: None, rows });
    import.finish()
}

struct Import<'p> {
    piece: &'p Workpiece,
    columns: Columns,
    before: ModelEdit,
    edit: ModelEdit,
    /// Whether rows and columns have numbers and letters that the designer can see.
    is_of_a_file: bool,
    /// Where each row and each cell is, by the keys that lead to its value.
    places: Vec<(Vec<String>, String)>,
    problems: Vec<String>,
}

fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

impl<'p> Import<'p> {
    fn new(piece: &'p Workpiece, is_of_a_file: bool) -> Import<'p> {
        let (before, edit, columns) = (piece.edit(), piece.edit(), Columns::of(piece));
        Import {
            piece,
            columns,
            before,
            edit,
            is_of_a_file,
            places: Vec::new(),
            problems: Vec::new(),
        }
    }

    /// Which row has the headings, and the key of each.
    fn headings(&self, table: &Rows) -> Option<(usize, Vec<Option<String>>)> {
        let keys = table
            .rows
            .iter()
            .take(HEADING_ROWS)
            .map(|(_, row)| row.iter().map(|it| self.columns.key_for(it)).collect::<Vec<_>>());
        let named = keys
            .enumerate()
            .filter(|(_, keys)| keys.iter().flatten().any(|it| it == "id" || it == "name"));
        named.max_by_key(|(nth, keys)| (keys.iter().flatten().count(), std::cmp::Reverse(*nth)))
    }

    fn table(&mut self, table: &Rows) {
        let tab = table.tab.as_ref().map(|name| format!("{name}, ")).unwrap_or_default();
        let Some((first, keys)) = self.headings(table) else {
            let note = format!("{tab}which has no heading `name` or `id`, is left out.");
            return self.edit.notes.extend((!table.rows.is_empty()).then_some(note));
        };
        let headings = &table.rows[first].1;
        for (nth, (heading, key)) in headings.iter().zip(&keys).enumerate() {
            let column = format!("{tab}column {}, “{heading}”", letters(nth));
            match key {
                None if heading.is_empty() => {}
                None => self.edit.notes.push(undercroft_game::capitalised(&format!(
                    "{column}, is no key of this game, and is left out."
                ))),
                Some(key) if keys[..nth].contains(&Some(key.clone())) => {
                    self.problems.push(format!("{column}: an earlier column is `{key}` too"))
                }
                Some(_) => {}
            }
        }
        for (number, row) in table.rows[first + 1..].iter().filter(|it| it.1 != *headings) {
            let cells: Vec<_> = keys
                .iter()
                .enumerate()
                .filter_map(|(nth, key)| {
                    Some((nth, key.as_deref()?, row.get(nth).map_or("", |it| it)))
                })
                .collect();
            if row.len() > headings.len() {
                let column = letters(row.len() - 1);
                self.problems.push(format!("{tab}row {number}, column {column}: this cell has no heading; a comma may lack its quotes"));
            } else if let Err(problem) = self.row(&format!("{tab}row {number}"), &cells) {
                self.problems.push(format!("{tab}row {number}: {problem}"));
            }
        }
    }

    /// Each cell has its column, its key and its text.
    fn row(&mut self, place: &str, cells: &[(usize, &str, &str)]) -> Result<(), String> {
        let cell = |wanted| cells.iter().find(|it| it.1 == wanted).map_or("", |it| it.2);
        let is_a_sum =
            cell("id").is_empty() && ["total", "totals", "sum"].contains(&&*as_id(cell("name")));
        if is_a_sum || cells.iter().all(|it| it.2.is_empty()) {
            return Ok(());
        }
        let filled: Vec<&str> = cells.iter().filter(|it| !it.2.is_empty()).map(|it| it.1).collect();
        let entry = self.entry(cell("section"), cell("id"), cell("name"), &filled)?;
        let path = vec![entry.section.clone(), entry.id.clone()];
        if let Some((_, earlier)) = self.places.iter().find(|it| it.0 == path) {
            return Err(format!("this is the same component as in {earlier}"));
        }
        let is_new = self.before.model[&entry.section].get(&entry.id).is_none();
        let name = if cell("name").is_empty() {
            self.edit.name_of(&entry)
        } else {
            cell("name").to_owned()
        };
        let place = if self.is_of_a_file { format!("{place} ({name})") } else { name.clone() };
        self.places.push((path.clone(), place.clone()));
        if is_new {
            self.edit.set(&entry, "name", Some(name.into()));
        }
        let is_read = |(_, key, text): &&(usize, &str, &str)| {
            !["section", "id", READS].contains(key) && (*key != "name" || !text.is_empty())
        };
        for &(column, key, text) in cells.iter().filter(is_read) {
            let place = if self.is_of_a_file {
                format!("{place}, column {} ({key})", letters(column))
            } else {
                format!("{place}, {key}")
            };
            match self.cell(&entry, key, text) {
                Ok(path) => self.places.push((path, place)),
                Err(problem) => {
                    self.problems.push(format!("{place}: {problem}"));
                    self.places.push(([&path[..], &[key.to_owned()]].concat(), place));
                }
            }
        }
        if is_new {
            let columns: Vec<&str> = cells.iter().map(|it| it.1).collect();
            complete(self.piece, &self.before, &mut self.edit, &entry, &columns);
        }
        Ok(())
    }

    /// A new one goes in the section that has most of the keys that are `filled` in.
    fn entry(&self, section: &str, id: &str, name: &str, filled: &[&str]) -> Result<Entry, String> {
        let is_meant = |it: &&str| section.is_empty() || it.starts_with(&as_id(section));
        let sections: Vec<&str> = SECTIONS.into_iter().filter(is_meant).collect();
        let strange = |section: &&&str| {
            let unused = filled.iter().filter(|key| !self.columns.is_used(section, key)).count();
            (filled.iter().filter(|key| !self.columns.allows(section, key)).count(), unused)
        };
        let home = sections
            .iter()
            .min_by_key(strange)
            .ok_or(format!("`{section}` is none of {}", SECTIONS.join(", ")))?;
        let is_it = |it: &Entry| match id {
            "" => self.edit.name_of(it).to_lowercase() == name.to_lowercase(),
            _ => it.id.eq_ignore_ascii_case(id),
        };
        let found = sections.iter().map(|it| {
            self.edit.entries(it, |_| true).into_iter().filter(is_it).collect::<Vec<_>>()
        });
        match found.into_iter().find(|it| !it.is_empty()).unwrap_or_default().as_slice() {
            _ if id.is_empty() && name.is_empty() => Err("it has no name and no id".to_owned()),
            [] if id.is_empty() => Ok(self.edit.free_id(home, name)),
            [] if id.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
                && id.starts_with(char::is_alphabetic) =>
            {
                Ok(Entry::new(home, id))
            }
            [] => Ok(Entry::new(home, &ModelEdit::of(Value::Null).free_id(home, id).id)),
            [only] => Ok(only.clone()),
            several => several
                .iter()
                .find(|it| it.id == id)
                .cloned()
                .ok_or(format!("several are called {name}, so this needs an `id`")),
        }
    }

    /// It gives the keys that lead to the value.
    fn cell(&mut self, entry: &Entry, key: &str, text: &str) -> Result<Vec<String>, String> {
        let now = value_at(&self.before, entry, key);
        let own = self.edit.get(entry);
        let is_copies = own.get("copies").is_some()
            || (own.get("count").is_none()
                && entry.section == "cards"
                && own.get("starts_in").is_none()
                && self.columns.allows("cards", "copies"));
        let key = if key == "count" && is_copies { "copies" } else { key };
        let path = vec![entry.section.clone(), entry.id.clone(), key.to_owned()];
        let mut holds = self.columns.holds(&entry.section, key);
        holds.is_text &= !now.is_object();
        if text == cells::tidied(&holds.write(&now)) {
            return Ok(path);
        } else if text.starts_with('#') && text.ends_with(['!', '?']) || text == "#N/A" {
            return Err(format!(
                "the spreadsheet has made this {}",
                if text == "#DATE!" { "a date" } else { text }
            ));
        } else if key == "picture"
            && !text.is_empty()
            && !is_picture_name(text)
            && !self.is_of_a_file
        {
            return Err("drop a picture on the component in the gallery".to_owned());
        }
        let value = holds.read(text)?;
        if key == "seat" && value.is_string() {
            let names: Vec<&str> = holds.words.iter().map(|it| it.1.as_str()).collect();
            return Err(format!("“{text}” is none of {}", names.join(", ")));
        }
        let is_implied =
            now.is_null() && (value == false || (value == 1 && ["count", "copies"].contains(&key)));
        if value == now || cells::written(&value) == cells::written(&now) || is_implied {
            return Ok(path);
        }
        let Some(zone) =
            counting_zone(&self.edit, entry).filter(|_| ["count", "copies"].contains(&key))
        else {
            self.edit.set(entry, key, Some(value).filter(|it| !it.is_null()));
            return Ok(path);
        };
        self.edit.model["zones"][&zone.id]["holds"][&entry.id] =
            if value.is_null() { 1.into() } else { value };
        Ok(vec![zone.section, zone.id, "holds".to_owned()])
    }

    fn finish(self) -> Plan {
        let Import { piece, before, edit, places, mut problems, .. } = self;
        let lines = lines_between(&before.model, &edit.model);
        let text: String = lines.iter().map(|(_, line)| format!("{line}\n")).collect();
        let told = |error: &Diagnostic| {
            let path = error
                .excerpt
                .as_ref()
                .filter(|it| it.file == LAYER)
                .and_then(|it| lines.get(it.line - 1));
            let at = |path: &[String]| {
                places.iter().rfind(|it| it.0 == path).map(|it| format!("{}: ", it.1))
            };
            let place = path.and_then(|(path, _)| at(path).or(at(&path[..path.len().min(2)])));
            // A key that is missing is blamed on its component, wherever that was first written.
            let is_named = |path: &[String]| {
                let names = [path[..2].join("."), path.get(2).cloned().unwrap_or_default()];
                error.message.starts_with(&format!("`{}` has no `{}", names[0], names[1]))
            };
            let named = places.iter().rfind(|it| is_named(&it.0));
            if let Some((_, cell)) = named.filter(|it| it.0.len() == 3) {
                return format!("{cell}: this cannot be empty");
            }
            let place = named.map(|it| format!("{}: ", it.1)).or(place);
            let hint = error.hint.as_ref().map(|it| format!("; {it}")).unwrap_or_default();
            format!("{}{}{hint}", place.unwrap_or_default(), error.message)
        };
        let changed = if lines.is_empty() {
            piece.model.clone()
        } else {
            piece.model.clone().overlaid(LAYER, &text)
        };
        let mut plan = piece.plan(edit, Some(changed), told);
        // A cell that could not be read would be found missing as well.
        let place_of = |problem: &str| problem.split_once(": ").map(|it| it.0.to_owned());
        plan.problems.retain(|new| problems.iter().all(|old| place_of(old) != place_of(new)));
        problems.append(&mut plan.problems);
        if !problems.is_empty() {
            plan = Plan { notes: plan.notes, problems, ..Plan::default() };
        }
        plan
    }
}
