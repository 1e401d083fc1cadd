//! Checking attributes, the values that components give them, and sets of cards.

use super::formulas::Wanted;
use super::header::components;
use super::{Checker, Fields, Item, ModelSections, Shape, StepContext};
use crate::formula::{Expr, Source};
use crate::model::{NodeValue, Problem};
use crate::program::{Attribute, AttributeId, Bearer};
use crate::{Id, LOOKS, Namespace, Ruleset, Type, Value, capitalised, limits};

/// The engine's own keys of a card or a figure, besides its looks.
const KEYS: [&str; 11] = [
    "sides",
    "count",
    "do",
    "effect",
    "every",
    "if",
    "seat",
    "starts_in",
    "triggers",
    "when",
    "before",
];

/// One card of a set: its id, its name, and the values that set it apart.
pub(super) struct Member {
    pub id: Id,
    pub name: String,
    pub values: Vec<(AttributeId, i32)>,
}

impl<'m> Checker<'m> {
    pub(super) fn read_attributes(&mut self, root: &mut Fields<'m>) {
        for (id, item) in components(root, "attributes", limits::ATTRIBUTES) {
            if LOOKS.contains(&id.as_str()) || KEYS.contains(&id.as_str()) {
                let problem =
                    Problem::new(item.heading, format!("`{id}` is a key of every card or figure"));
                self.report(problem.hint("choose another id"));
            } else if self.is_free(id, item.heading) {
                self.attribute(id, &item);
            }
        }
    }

    /// `rank: number`, `suit: [ash, salt]`, or a map with one of those under `holds`.
    fn attribute(&mut self, id: Id, item: &Item<'m>) {
        let mut fields = if item.is_map() { item.fields() } else { item.no_fields() };
        let holds = if item.is_map() { fields.require("holds") } else { Some(item.clone()) };
        let own = AttributeId(self.program.attributes.len() as u8);
        let (holds, words) = match holds {
            Some(list) if matches!(list.node.value, NodeValue::List(_)) => {
                (Type::Words(own), words(&list))
            }
            Some(name) => (self.type_named(&name, false).unwrap_or(Type::Number), Vec::new()),
            None => (Type::Number, Vec::new()),
        };
        let bearers = [
            ("cards", Bearer::Cards),
            ("figures", Bearer::Figures),
            ("players", Bearer::Players),
            ("game", Bearer::Game),
        ];
        let places = self.has_places().then_some(("places", Bearer::Places));
        let bearers: Vec<_> = bearers.into_iter().chain(places).collect();
        let of = fields
            .get("of")
            .map(|of| of.list().iter().filter_map(|it| it.one_of("holder", &bearers)).collect());
        let mut of: Vec<Bearer> = of.unwrap_or(vec![Bearer::Cards]);
        of.sort_unstable();
        of.dedup();
        if holds == Type::Player
            && of.iter().any(|it| matches!(it, Bearer::Cards | Bearer::Figures | Bearer::Places))
        {
            item.refuse(
                "only the game and its players can have a player for an attribute",
                "add `of: game`",
            );
        }
        let noun = self.prose(fields.get("name")).unwrap_or_else(|| id.as_str().replace('_', " "));
        let label = self.label(id, &mut fields);
        self.program.attributes.push(Attribute { label, noun, of, holds, words, start: 0 });
        let start = fields.get("start").and_then(|start| self.constant(&start, holds));
        self.program.attributes[own.index()].start = start.unwrap_or(0);
    }

    /// An argument may be of more types than an attribute.
    pub(super) fn type_named(&self, item: &Item<'m>, is_argument: bool) -> Option<Type> {
        let mut types =
            vec![("number", Type::Number), ("truth", Type::Truth), ("player", Type::Player)];
        if is_argument {
            types.extend([
                ("figure", Type::Figure),
                ("card", Type::Card),
                ("cards", Type::Cards),
                ("zone", Type::ZONE),
            ]);
            types.extend(self.program.glossary.listings.iter().map(|it| (it.term.name, it.holds)));
            types.extend([
                ("status", Type::Name(Namespace::Status)),
                ("kind", Type::Name(Namespace::Figure)),
            ]);
        }
        let listing = self.program.attributes.iter().filter(|it| !it.words.is_empty());
        types.extend(listing.map(|it| (it.label.id.as_str(), it.holds)));
        item.one_of("type", &types)
    }

    /// A value that is known on load. A player is a seat's number.
    fn constant(&mut self, item: &Item<'m>, holds: Type) -> Option<i32> {
        if holds == Type::Player {
            return self.number(item, 0..=self.program.header.min_players.into());
        }
        let value = match self.formula(item, holds, StepContext::EFFECT, false)?.root {
            Expr::Attribute(attribute, Bearer::Places, place) => {
                let place =
                    place.constant().and_then(|it| self.program.places.get(Value(it).place()?));
                place.and_then(|it| it.printed.get(attribute.index()).copied())
            }
            other => other.constant(),
        };
        if value.is_none() {
            item.refuse(
                "this must be known before the game starts",
                "use only numbers, words and parameters",
            );
        }
        value
    }

    /// By attribute, what a card or a figure has. `store` is given each value before the next is read.
    pub(super) fn read_printed(
        &mut self,
        fields: &mut Fields<'m>,
        bearer: Bearer,
        store: impl Fn(&mut Self, AttributeId, i32),
    ) -> bool {
        let mut has_any = false;
        for id in self.program.attribute_ids() {
            let (attribute, holds) = (&self.program[id], self.program[id].holds);
            let item = attribute
                .of
                .contains(&bearer)
                .then(|| fields.get_own(attribute.label.id))
                .flatten();
            if let Some(value) = item.and_then(|item| self.constant(&item, holds)) {
                store(self, id, value);
                has_any = true;
            }
        }
        has_any
    }

    /// The cards that `every` stands for, if there is `room` for them.
    pub(super) fn members(
        &mut self,
        set: Id,
        every: &Item<'m>,
        room: usize,
    ) -> Option<Vec<Member>> {
        let mut members = vec![(set.to_string(), Vec::new(), Vec::new())];
        for (key, item) in every.entries() {
            let printed = || {
                self.program
                    .attribute_ids()
                    .filter(|it| self.program[*it].of.contains(&Bearer::Cards))
            };
            let Some(attribute) = printed().find(|it| self.program[*it].label.id.as_str() == key)
            else {
                let known = printed().map(|it| self.program[it].label.id.as_str());
                self.report(Problem::unknown(item.heading, "attribute of cards", key, known));
                return None;
            };
            let (holds, values) =
                (self.program[attribute].holds, self.values_of(attribute, &item)?);
            if members.len() * values.len() > room {
                let message = format!(
                    "this set has too many cards: a game may have {} kinds",
                    limits::CARD_KINDS
                );
                item.refuse(message, "for several copies of each card, give the set a `count`");
                return None;
            }
            let words = |value| self.program.plain_words(holds, Value(value));
            let part = |value| match self.program.plain(holds, Value(value)) {
                crate::PlainValue::Id(id) => id,
                _ => words(value).replace('-', "minus_"),
            };
            let pairs = members
                .iter()
                .flat_map(|member| values.iter().map(move |value| (member.clone(), *value)));
            let with = |((id, mut name, mut all), value): ((String, Vec<String>, Vec<_>), i32)| {
                name.push(words(value));
                all.push((attribute, value));
                (format!("{id}_{}", part(value)), name, all)
            };
            members = pairs.map(with).collect();
        }
        let member = |(id, name, values): (String, Vec<String>, Vec<_>)| {
            let is_number = name.first().is_none_or(|it| !it.starts_with(char::is_alphabetic));
            let name = is_number.then(|| set.as_name()).into_iter().chain(name).collect::<Vec<_>>();
            Some(Member {
                id: every.id_at(&id, every.place())?,
                name: capitalised(&name.join(" ")),
                values,
            })
        };
        members.into_iter().map(member).collect()
    }

    /// `all`, a range, or a list. A range is cut off just past what any set could have.
    fn values_of(&mut self, attribute: AttributeId, item: &Item<'m>) -> Option<Vec<i32>> {
        let holds = self.program[attribute].holds;
        item.note(Shape::Word("all".to_owned()));
        match (holds, item.node.scalar()) {
            (Type::Words(of), Some(text)) if text == "all" => {
                Some((1..=self.program[of].words.len() as i32).collect())
            }
            (Type::Truth, Some(text)) if text == "all" => Some(vec![0, 1]),
            (Type::Number, Some(text)) if text.contains("..") || text == "all" => {
                let range = if text == "all" {
                    None
                } else {
                    Some(self.checked(item, Wanted::Collection, StepContext::EFFECT, false)?)
                };
                let ends = range.and_then(|range| {
                    match range.formula.collection().filter(|it| it.filter.is_none())?.source {
                        Source::Range([ref least, ref most]) => {
                            Some(least.constant()?..=most.constant()?)
                        }
                        _ => None,
                    }
                });
                if ends.is_none() {
                    item.refuse(
                        "this is no range of numbers that is known before the game starts",
                        "write something like `1..9`",
                    );
                }
                Some(ends?.take(limits::CARD_KINDS + 1).collect())
            }
            _ => item.list().iter().map(|value| self.constant(value, holds)).collect(),
        }
    }

    /// Adds a line to each card and figure for the attributes that it has and its ruleset does not print.
    pub(super) fn print_attributes<R: Ruleset>(&mut self, sections: &ModelSections<'m>) {
        let program = &self.program;
        let line = |bearer, printed: &[i32], fields: &Fields| {
            let is_told = |it: &AttributeId| {
                let attribute = &program[*it];
                attribute.of.contains(&bearer)
                    && !fields.is_known(attribute.label.id.as_str())
                    && printed[it.index()] != 0
                    && !(R::IS_OPEN_ENDED && bearer == Bearer::Cards)
            };
            let each = program.attribute_ids().filter(is_told).map(|it| match program[it].holds {
                Type::Truth => program[it].noun.clone(),
                holds => format!(
                    "{} {}",
                    program[it].noun,
                    program.plain_words(holds, Value(printed[it.index()]))
                ),
            });
            Some(each.collect::<Vec<_>>().join(", "))
                .filter(|it| !it.is_empty())
                .map(|it| capitalised(&format!("{it}.")))
        };
        let cards: Vec<_> = program
            .cards
            .iter()
            .enumerate()
            .map(|(nth, it)| {
                line(
                    Bearer::Cards,
                    &it.printed,
                    sections.cards.get(it.like.map_or(nth, |it| it.index()))?,
                )
            })
            .collect();
        let kinds: Vec<_> = program
            .kinds
            .iter()
            .zip(&sections.figures)
            .map(|(it, fields)| line(Bearer::Figures, &it.printed, fields))
            .collect();
        let labels = self.program.cards.iter_mut().map(|it| &mut it.label).zip(cards);
        for (label, line) in
            labels.chain(self.program.kinds.iter_mut().map(|it| &mut it.label).zip(kinds))
        {
            label.rules.extend(line);
        }
    }
}

fn words(list: &Item) -> Vec<Id> {
    let mut words = Vec::new();
    for item in list.list().iter().take(limits::WORDS + 1) {
        match item.text().and_then(|word| item.id_at(&word, item.place())) {
            Some(word) if words.contains(&word) || word.as_str() == "none" => {
                item.refuse(
                    format!("`{word}` is a value of this attribute already"),
                    "take it out",
                );
            }
            word => words.extend(word),
        }
    }
    if !(1..=limits::WORDS).contains(&list.node.items().len()) {
        list.refuse(
            format!("an attribute lists from 1 to {} words", limits::WORDS),
            "or write `number` or `truth`",
        );
    }
    words
}
