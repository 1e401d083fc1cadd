//! Checking cards, figures, statuses and counters.

use std::collections::HashSet;

use super::attributes::Member;
use super::header::components;
use super::{Checker, Fields, Item, ModelSections};
use crate::model::Problem;
use crate::program::{
    Bearer, Card, CardId, Counter, FigureKind, Label, ScopeId, Status, StatusDuration,
};
use crate::{Id, Namespace, limits};

impl<'m> Checker<'m> {
    pub(super) fn read_components(
        &mut self,
        mut root: Fields<'m>,
        places: Option<super::PlaceList<'m>>,
    ) -> ModelSections<'m> {
        for (id, item) in components(&mut root, "counters", limits::COUNTERS) {
            self.check_free(id, &item);
            let mut fields = item.fields();
            let counter = Counter {
                label: self.label(id, &mut fields),
                start: self.number_or(fields.get("start"), i32::MIN..=i32::MAX, 0),
                until: self.scope_at(&mut fields, "until_end_of"),
            };
            self.program.counters.push(counter);
        }
        places.iter().for_each(|places| self.declare_places(places));
        self.read_attributes(&mut root);
        let places = self.read_places(places.unwrap_or_default(), &root);
        let cards = self.read_cards(&mut root);
        let figures =
            self.section(&mut root, "figures", limits::KINDS, |checker, label, fields| {
                let count =
                    checker.number_or(fields.get("count"), 0..=limits::FIGURES as i32, 1) as u8;
                let (index, printed) = (checker.program.kinds.len(), checker.starting_values());
                checker.program.kinds.push(FigureKind { label, count, printed });
                checker.read_printed(fields, Bearer::Figures, |checker, attribute, value| {
                    checker.program.kinds[index].printed[attribute.index()] = value;
                });
            });
        let statuses = self.section(&mut root, "statuses", limits::KINDS, |checker, label, it| {
            let status =
                Status { label, stacks: it.flag("stacks"), duration: checker.duration(it) };
            checker.program.statuses.push(status);
        });
        ModelSections { root, cards, figures, statuses, places }
    }

    pub(super) fn starting_values(&self) -> Vec<i32> {
        self.program.attributes.iter().map(|attribute| attribute.start).collect()
    }

    /// A set is read once for each of its cards.
    fn read_cards(&mut self, root: &mut Fields<'m>) -> Vec<Fields<'m>> {
        let (entries, mut open) = (components(root, "cards", limits::CARD_KINDS), Vec::new());
        let mut ids: HashSet<Id> = entries.iter().map(|(id, _)| *id).collect();
        for (nth, (id, item)) in entries.iter().enumerate() {
            let sides = item.under("sides");
            let Some(every) = sides.clone().or(item.under("every")) else {
                open.push(
                    self.card(Member { id: *id, name: id.as_name(), values: Vec::new() }, item),
                );
                continue;
            };
            let room = limits::CARD_KINDS.saturating_sub(open.len() + entries.len() - nth - 1);
            let (first, mut faces) = (open.len(), Vec::new());
            for member in self.members(*id, &every, room).unwrap_or_default() {
                let alike =
                    self.program.cards[first..].iter().position(|it| it.label.id == member.id);
                faces.push(CardId((first + alike.unwrap_or(open.len() - first)) as u16));
                if alike.is_some() && sides.is_some() {
                    continue;
                }
                if !ids.insert(member.id) {
                    every.refuse(
                        format!("another card has the id `{}`", member.id),
                        "give one of the two another id",
                    );
                }
                let own = Item { path: format!("cards.{}", member.id), ..item.clone() };
                open.push(self.card(member, &own));
            }
            if let Some(sides) = sides {
                if faces.len() > limits::WORDS || item.under("every").is_some() {
                    sides.refuse(
                        format!("a die has up to {} `sides`, and no `every`", limits::WORDS),
                        "write each sort of die apart",
                    );
                    faces.truncate(limits::WORDS);
                }
                self.program.cards[first..]
                    .iter_mut()
                    .for_each(|card| card.sides.clone_from(&faces));
                self.program.tracks_cards = true;
            }
        }
        open
    }

    fn card(&mut self, Member { id, name, values }: Member, item: &Item<'m>) -> Fields<'m> {
        let index = self.program.cards.len();
        let mut fields = Item { card: Some(CardId(index as u16)), ..item.clone() }.fields();
        let (mut printed, label) = (self.starting_values(), Label { id, ..Label::default() });
        values.iter().for_each(|(attribute, value)| printed[attribute.index()] = *value);
        self.program.cards.push(Card { label, printed, ..Card::default() });
        let has_values =
            self.read_printed(&mut fields, Bearer::Cards, |checker, attribute, value| {
                checker.program.cards[index].printed[attribute.index()] = value;
            });
        let label = self.label(id, &mut fields);
        let card = &mut self.program.cards[index];
        card.label = if fields.get("name").is_some() { label } else { Label { name, ..label } };
        card.is_of_set = fields.get("every").is_some() | fields.get("sides").is_some();
        card.stands_alone = has_values | card.is_of_set | fields.get("effect").is_some();
        fields.withhold(&["every", "sides"]);
        if !card.stands_alone && !self.is_open_ended {
            fields.withhold(&["effect"]);
        }
        self.read_says(&mut fields);
        fields
    }

    /// Reads the engine's keys of each component in a section, and leaves their maps open.
    fn section(
        &mut self,
        root: &mut Fields<'m>,
        key: &'static str,
        most: usize,
        read: impl Fn(&mut Self, Label, &mut Fields<'m>),
    ) -> Vec<Fields<'m>> {
        let mut open = Vec::new();
        for (id, item) in components(root, key, most) {
            let mut fields = item.fields();
            let label = self.label(id, &mut fields);
            read(self, label, &mut fields);
            self.read_says(&mut fields);
            open.push(fields);
        }
        open
    }

    pub(super) fn check_own_durations(&self) {
        for (_, place) in self.own_durations.iter().filter(|(it, _)| !self.program[*it].has_actor) {
            let problem =
                Problem::new(*place, "this scope is no figure's own, so this would never end");
            self.report(problem.hint("name an `each`, or use `until_end_of`"));
        }
    }

    fn scope_at(&mut self, fields: &mut Fields<'m>, key: &'static str) -> Option<ScopeId> {
        Some(self.name_at(fields, key, Namespace::Scope)?.scope())
    }

    fn duration(&mut self, fields: &mut Fields<'m>) -> Option<StatusDuration> {
        let any = self.scope_at(fields, "until_end_of");
        let own = self.scope_at(fields, "until_end_of_own");
        self.own_durations.extend(own.zip(fields.get("until_end_of_own").map(|it| it.place())));
        let times = fields.get("times");
        fields.withhold(match any.or(own) {
            Some(_) => &["until_end_of", "until_end_of_own"],
            None => &["times"],
        });
        if any.is_some() && own.is_some() {
            fields.refuse("a status has one duration", "keep `until_end_of` or `until_end_of_own`");
        }
        if let (Some(times), None) = (&times, any.or(own)) {
            times.refuse("`times` has nothing to count", "add `until_end_of`, with a scope's id");
        }
        let passes = self.number_or(times, 1..=100, 1) as u8;
        Some(StatusDuration { scope: any.or(own)?, own: own.is_some(), passes })
    }
}
