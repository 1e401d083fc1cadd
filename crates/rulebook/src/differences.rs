//! How one game's rules differ from another's, in words.

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffOp, capture_diff_slices};
use ts_rs::TS;
use undercroft_engine::{Component, ComponentForm, EndingText, Outline, PrintedMap};

use crate::Rulebook;

/// Something that was added, taken out or changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Difference {
    pub subject: String,
    /// Missing for what is new.
    pub before: Option<String>,
    /// Missing for what has gone.
    pub after: Option<String>,
}

/// A rule under a key that is the same in both games: what it is about, and what it says.
type Statement = (String, String, Vec<String>);

impl Rulebook {
    pub fn differences_from(&self, original: &Rulebook) -> Vec<Difference> {
        let (before, after) = (original.statements(), self.statements());
        let mut differences = Vec::new();
        for (key, subject, lines) in &after {
            let old = before.iter().find(|it| it.0 == *key).map(|it| &it.2);
            if old != Some(lines) {
                let only = |these: &[String], others: &[String]| {
                    let own: Vec<&str> = these
                        .iter()
                        .filter(|it| !others.contains(it))
                        .map(String::as_str)
                        .collect();
                    match own.is_empty() {
                        true if others.len() > these.len() => "(nothing in its place)".to_owned(),
                        true => these.join(" "),
                        false => own.join(" "),
                    }
                };
                // The subject already gives the name of something new.
                let name = [format!("{subject}.")];
                let after = Some(only(lines, old.map_or(&name, Vec::as_slice)));
                differences.push(Difference {
                    subject: subject.clone(),
                    before: old.map(|old| only(old, lines)),
                    after,
                });
            }
        }
        for (_, subject, lines) in before.iter().filter(|old| after.iter().all(|it| it.0 != old.0))
        {
            differences.push(Difference {
                subject: subject.clone(),
                before: Some(lines.join(" ")),
                after: None,
            });
        }
        differences.extend(self.map_differences(original));
        differences.extend(step_differences(&original.track, &self.track));
        differences
    }

    fn components(&self) -> impl Iterator<Item = (String, &Component, ComponentForm)> {
        self.groups.iter().flat_map(|group| {
            group.items.iter().map(|item| (key_of(item, group.make), item, group.make))
        })
    }

    /// Leaves in only the components that `original` lacks, or has otherwise or fewer of.
    pub fn keep_changed(&mut self, original: &Rulebook) {
        for group in &mut self.groups {
            let make = group.make;
            group.items.retain_mut(|item| {
                let old = original
                    .components()
                    .find(|(key, ..)| *key == key_of(item, make))
                    .map(|it| it.1);
                let Some(old) = old else { return true };
                if old.faces == item.faces && old.name == item.name {
                    item.dice = item.dice.saturating_sub(old.dice);
                }
                let as_before = Component { count: old.count, dice: old.dice, ..item.clone() };
                if as_before.prints_as(old) {
                    item.count = item.count.saturating_sub(old.count);
                }
                item.count + item.dice > 0
            });
        }
        self.groups.retain(|group| !group.items.is_empty());
    }

    fn statements(&self) -> Vec<Statement> {
        let ending = |it: &EndingText| {
            let lines =
                vec![format!("{:?} when {}.", it.result, it.says), format!("When {}.", it.when)];
            (format!("ending {}", it.id), format!("The ending “{}”", it.says), lines)
        };
        let mut all: Vec<Statement> =
            vec![("players".into(), "Players".into(), vec![self.players.clone()])];
        all.extend(self.endings.iter().map(ending));
        all.extend(self.numbers.iter().map(|it| {
            let subject = if it.label.about.is_empty() { &it.label.name } else { &it.label.about };
            (format!("number {}", it.label.id), subject.clone(), vec![it.value.clone()])
        }));
        all.extend(self.zones.iter().map(|it| {
            (format!("zone {}", it.label.id), it.label.name.clone(), vec![it.traits.join(", ")])
        }));
        all.extend(self.lessons.iter().map(|it| {
            let sentences =
                it.text.split_inclusive(". ").map(|sentence| sentence.trim().to_owned());
            (format!("lesson {}", it.title), it.title.clone(), sentences.collect())
        }));
        for (key, item, make) in self.components() {
            let mut lines = vec![format!("{}.", item.name), format!("{}.", item.subtitle)];
            lines.retain(|line| line != ".");
            lines.extend(item.lines.iter().cloned());
            lines.extend(item.by_party_in_words());
            if !item.faces.is_empty() {
                let alike = item.faces.chunk_by(|one, other| one.text == other.text);
                let faces =
                    alike.map(|faces| match (faces.len(), faces[0].text.trim_end_matches('.')) {
                        (1, text) => text.to_owned(),
                        (count, text) => format!("{text} (×{count})"),
                    });
                let dice = if item.dice == 1 { "die" } else { "dice" };
                lines.push(format!(
                    "{} {dice}: {}.",
                    item.dice,
                    faces.collect::<Vec<_>>().join(" / ")
                ));
            }
            lines.push(format!("{} in the box.", counted(item.count, make)));
            all.push((key, item.name.clone(), lines));
        }
        all
    }

    fn map_differences(&self, original: &Rulebook) -> Vec<Difference> {
        let mut differences = Vec::new();
        for (key, item, _) in self.components() {
            let old = original.components().find(|it| it.0 == key).and_then(|it| it.1.map.as_ref());
            let Some((old, new)) = old.zip(item.map.as_ref()) else { continue };
            let on = |map: &PrintedMap, name: &str| {
                map.cells.iter().find(|it| it.name == name).map(|it| it.text.clone())
            };
            let gone = old.cells.iter().filter(|cell| on(new, &cell.name).is_none());
            for cell in
                new.cells.iter().chain(gone).filter(|it| on(old, &it.name) != on(new, &it.name))
            {
                let subject = format!("{}, {}", item.name, cell.name);
                differences.push(Difference {
                    subject,
                    before: on(old, &cell.name),
                    after: on(new, &cell.name),
                });
            }
        }
        differences
    }
}

/// A figure may have both a card and tokens, under one name.
fn counted(count: usize, make: ComponentForm) -> String {
    let unit = match make {
        ComponentForm::Cards => "card",
        ComponentForm::Tokens => "token",
        ComponentForm::Dice | ComponentForm::Maps => return count.to_string(),
    };
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}

fn key_of(item: &Component, make: ComponentForm) -> String {
    format!("{make:?} {:?} {} {:?}", item.section, item.id, item.deck)
}

/// Each step in order: the title of the scope round it, and its words with its exact form.
fn step_lines(steps: &[Outline], within: &str, lines: &mut Vec<(String, String)>) {
    for step in steps {
        let exact =
            if step.exact.is_empty() { String::new() } else { format!(" ({})", step.exact) };
        lines.push((within.to_owned(), format!("{}{exact}", step.title)));
        for inner in [&step.steps, &step.otherwise, &step.closing] {
            step_lines(inner, if step.major { &step.title } else { within }, lines);
        }
    }
}

fn step_differences(before: &[Outline], after: &[Outline]) -> Vec<Difference> {
    let [before, after] = [before, after].map(|track| {
        let mut lines = Vec::new();
        step_lines(track, "the game", &mut lines);
        lines
    });
    let [old, new] =
        [&before, &after].map(|lines| lines.iter().map(|it| &it.1).collect::<Vec<_>>());
    let joined = |lines: &[(String, String)]| {
        (!lines.is_empty())
            .then(|| lines.iter().map(|it| it.1.as_str()).collect::<Vec<_>>().join("; "))
    };
    let changes = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter();
    let changes = changes.filter(|change| !matches!(change, DiffOp::Equal { .. })).map(|change| {
        let (old, new) = (&before[change.old_range()], &after[change.new_range()]);
        let within = new.first().or(old.first()).map_or("", |line| &line.0);
        Difference {
            subject: format!("Steps of {within}"),
            before: joined(old),
            after: joined(new),
        }
    });
    changes.collect()
}
