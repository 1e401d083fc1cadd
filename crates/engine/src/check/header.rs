//! Checking what a game says of itself, its parameters and its presets.

use super::formulas::is_reserved;
use super::{Checker, Fields, Item, picks};
use crate::model::Problem;
use crate::program::{Header, MeasuredWins, Param, Preset};
use crate::{Id, limits};

const ANY: std::ops::RangeInclusive<i32> = i32::MIN..=i32::MAX;

impl<'m> Checker<'m> {
    pub(super) fn read_header(&mut self, root: &mut Fields<'m>) {
        // These were dealt with when the files were read.
        for key in ["ruleset", "extends", "includes", "steps"] {
            root.get(key);
        }
        root.require("format");
        let id = root.require("id").and_then(|item| game_id(&item)).unwrap_or_default();
        let (min_players, max_players) = root.get("players").map_or((1, 1), |it| players(&it));
        self.program.header = Header {
            name: self.prose(root.get("name")).unwrap_or_else(|| id.clone()),
            id,
            summary: self.prose(root.get("summary")).unwrap_or_default(),
            about: self.prose(root.get("about")).unwrap_or_default(),
            flavour: self.prose(root.get("flavour")),
            emblem: self.emblem(root),
            min_players,
            max_players,
        };
        for (name, tip) in root.get("tips").map(|tips| tips.entries()).unwrap_or_default() {
            let known = self.program.glossary.questions.iter().map(|question| question.name);
            match known.clone().position(|known| known == name) {
                Some(question) => {
                    self.tips.extend(self.prose(Some(tip)).map(|tip| (question, tip)))
                }
                None => self.report(Problem::unknown(tip.heading, "question", name, known)),
            }
        }
        for (id, item) in components(root, "presets", limits::PARAMS) {
            let preset = self.preset(id, &item);
            self.program.presets.push(preset);
        }
    }

    pub(super) fn read_params(&mut self, root: &mut Fields<'m>) {
        for (id, item) in components(root, "params", limits::PARAMS) {
            self.check_free(id, &item);
            let mut fields = item.fields();
            let min = fields.get("min").and_then(|min| min.literal(ANY)).unwrap_or(i32::MIN);
            let max = fields.get("max").and_then(|max| max.literal(min..=i32::MAX));
            let value = fields.require("value");
            // One with bounds is a number, even if `--set` has just made it `true`.
            let bounded = min > i32::MIN || max.is_some();
            let is_switch =
                !bounded && value.as_ref().is_some_and(|it| it.node.as_bool().is_some());
            let label = self.label(id, &mut fields);
            let options = fields.get("options").map(|it| it.list()).unwrap_or_default();
            let options = options.iter().filter_map(Item::text).collect();
            let mut param = Param {
                label,
                at_start: fields.flag("at_start"),
                options,
                picks: None,
                seat: fields.get("seat").and_then(|seat| seat.seat(limits::SEATS as u8)),
                value: 1,
                is_switch,
                min,
                max: max.unwrap_or(i32::MAX),
            };
            self.list_picks(&mut param, &mut fields, root.item.node);
            let otherwise = if param.picks.is_some() { 0 } else { min.max(1) };
            param.value = value.and_then(|value| value_for(&param, &value)).unwrap_or(otherwise);
            self.program.params.push(param);
        }
    }

    pub fn param(&self, name: &str) -> Option<&Param> {
        self.program.params.iter().find(|param| param.label.id.as_str() == name)
    }

    /// Parameters and counters stand bare in expressions, so each needs a name of its own. They may
    /// hide a fact, so that a fact added in a later release breaks no model.
    pub(super) fn check_free(&self, id: Id, item: &Item<'m>) {
        if is_reserved(id.as_str()) || self.param(id.as_str()).is_some() {
            let message = format!("`{id}` already means something in expressions");
            self.report(Problem::new(item.heading, message).hint("choose another id"));
        }
    }

    fn preset(&self, id: Id, item: &Item<'m>) -> Preset {
        let mut fields = item.fields();
        let set = fields.get("set").map(|set| set.entries()).unwrap_or_default();
        let is_usual = set.is_empty();
        for (name, value) in set {
            match self.param(name) {
                Some(param) => _ = value_for(param, &value),
                None => {
                    let known = self.program.params.iter().map(|param| param.label.id.as_str());
                    self.report(Problem::unknown(value.heading, "parameter", name, known));
                }
            }
        }
        let measured = fields.get("measured").map(|measured| {
            let mut fields = measured.fields();
            let wins = fields.require("wins").map(|wins| wins.list()).unwrap_or_default();
            MeasuredWins {
                bot: fields.require("bot").and_then(|bot| bot.text()).unwrap_or_default(),
                wins: wins.iter().filter_map(|wins| wins.literal(0..=100)).collect(),
            }
        });
        Preset { label: self.label(id, &mut fields), is_usual, measured }
    }
}

/// The entries of an optional section.
pub(super) fn components<'m>(
    parent: &mut Fields<'m>,
    key: &'static str,
    most: usize,
) -> Vec<(Id, Item<'m>)> {
    parent.get(key).map(|section| section.components(most)).unwrap_or_default()
}

fn value_for(param: &Param, value: &Item) -> Option<i32> {
    match &param.picks {
        Some(ids) => picks::position(ids, value),
        None if param.is_switch => value.flag().map(i32::from),
        None => value.literal(param.min..=param.max),
    }
}

fn game_id(item: &Item) -> Option<String> {
    let id = item.text()?;
    let allowed = |letter: char| Id::allows(letter) || letter == '-';
    if id.is_empty() || id.len() > 64 || !id.chars().all(allowed) {
        let hint = "use up to 64 letters, digits, `-` and `_`; the title goes under `name`";
        item.refuse(format!("`{id}` cannot be a game's id"), hint);
    }
    Some(id)
}

/// `players: 2`, or `players: { min: 1, max: 4 }`.
fn players(item: &Item) -> (u8, u8) {
    let count = |item: Option<Item>, least: u8| {
        let count = item.and_then(|item| item.literal(least.into()..=limits::SEATS as i32));
        count.map_or(least, |count| count as u8)
    };
    if item.node.scalar().is_some() {
        let exactly = count(Some(item.clone()), 1);
        return (exactly, exactly);
    }
    let mut fields = item.fields();
    let min = count(fields.get("min"), 1);
    (min, count(fields.require("max"), min))
}
