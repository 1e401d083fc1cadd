//! A `choose` as a table is shown it.

use serde::Serialize;
use ts_rs::TS;

use crate::events::PileName;
use crate::formula::THE_TARGET;
use crate::program::{Among, ChooseOption, ChooseStep};
use crate::state::CardRef;
use crate::{
    ActionDescription, Id, Label, Namespace, Pick, PlainValue, Program, Ruleset, Scene, Seat,
    SeatSet, Tag, Type, Value, capitalised,
};

/// One answer, with the thing on the table that it is about, if there is one.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct PickView {
    pub name: String,
    /// What it does, or what is printed on it.
    pub text: Vec<String>,
    pub emblem: Option<String>,
    /// It declines, or ends a choice of several.
    pub is_done: bool,
    pub option: Option<Id>,
    /// Missing for a card that the chooser cannot see.
    pub card: Option<Id>,
    /// Where a card lies, with its position from the bottom, which is 1.
    pub place: Option<(PileName, usize)>,
    pub figure: Option<Tag>,
    pub player: Option<Seat>,
    /// A number, a word or an id.
    pub value: Option<PlainValue>,
}

/// An option that cannot be chosen now.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BarredOption {
    pub option: PickView,
    pub why: String,
    /// Its position among all the options, from 0.
    pub nth: usize,
}

impl PickView {
    fn of_option<R: Ruleset>(scene: &Scene<R>, option: &ChooseOption) -> PickView {
        let program = scene.program();
        let aims =
            option.steps.ids().any(|step| program.reaches(&program[step].op, &Program::aims));
        let target =
            scene.target().filter(|_| !aims).map_or(THE_TARGET.to_owned(), |it| scene.name(it));
        let does = Some(program.text_of(option.steps).replace(THE_TARGET, &target))
            .filter(|_| !option.steps.is_empty());
        PickView {
            name: option.label.name.clone(),
            text: program
                .text_of_gate(&option.gate)
                .into_iter()
                .chain(does)
                .chain(Some(option.label.about.clone()).filter(|it| !it.is_empty()))
                .collect(),
            emblem: option.label.emblem.clone(),
            option: Some(option.label.id),
            ..PickView::default()
        }
    }
}

impl<R: Ruleset> Scene<'_, R> {
    /// Ids read `choose:strike`, `choose:ace`, `choose:imp-2`, `choose:player-2`, `choose:card-3` for the
    /// third of some cards that go by their places, and `done`.
    pub(crate) fn describe_pick(
        &self,
        choose: &ChooseStep,
        pick: Pick,
        seat: Seat,
    ) -> ActionDescription<PickView> {
        let (id, action) = match (&choose.among, pick.position()) {
            (_, None) => {
                let name = if self.is_half_picked(choose) { "Done" } else { "None" }.to_owned();
                let label =
                    if self.is_half_picked(choose) { "Choose no more" } else { "Choose nothing" };
                let action = PickView { name, is_done: true, ..PickView::default() };
                return ActionDescription {
                    id: "done".to_owned(),
                    label: label.to_owned(),
                    action,
                };
            }
            (Among::Options(options), Some(nth)) => {
                (options[nth].label.id.to_string(), PickView::of_option(self, &options[nth]))
            }
            (Among::Items { local, .. }, Some(nth)) => {
                let all = self.choosable(choose).unwrap_or_default();
                self.describe_item(self.program()[*local].holds, &all, nth, seat)
            }
        };
        ActionDescription {
            id: format!("choose:{id}"),
            label: format!("Choose {}", action.name),
            action,
        }
    }

    fn describe_item(
        &self,
        holds: Type,
        all: &[i32],
        nth: usize,
        seat: Seat,
    ) -> (String, PickView) {
        let (program, value) = (self.program(), Value(all.get(nth).copied().unwrap_or(0)));
        let mut view = PickView {
            name: self.value_name(holds, value, SeatSet::only(seat)),
            ..PickView::default()
        };
        let mut label = program.label_for(holds, value);
        let id = match (holds, value.figure(), program.plain(holds, value)) {
            (Type::Figure, Some(figure), _) => {
                (view.figure, label) =
                    (Some(self.tag(figure)), Some(&program[figure.kind()].label));
                self.tag(figure).to_string()
            }
            (Type::Player, ..) => {
                view.player = value.seat();
                format!("player-{}", value.0)
            }
            (Type::Card, ..) => {
                let (card, piles) = (CardRef::of(value.0), &self.state.piles);
                label = self.face(card, SeatSet::only(seat));
                view.card = label.map(|label| label.id);
                view.place = card.position().map(|it| {
                    (
                        program.name_of(piles.pile_at(it)),
                        it + 1 - piles.range(piles.pile_at(it)).start,
                    )
                });
                let like = |item: &i32| self.likeness(holds, *item, seat);
                let is_by_kind = matches!(CardRef::of(like(&value.0).0), CardRef::Kind(_));
                let is_plain = all
                    .iter()
                    .all(|it| like(it).0 != like(&value.0).0 || like(it) == like(&value.0));
                match view.card.filter(|_| is_by_kind && is_plain) {
                    Some(kind) => kind.to_string(),
                    None => {
                        let place = format!("card {}", nth + 1);
                        view.name = label.map_or(format!("Card {}", nth + 1), |it| {
                            format!("{} ({place})", it.name)
                        });
                        place.replace(' ', "-")
                    }
                }
            }
            (.., plain) => {
                view.value = Some(plain.clone());
                match plain {
                    PlainValue::Id(id) if holds == Type::ZONE && value.zone_owner().is_some() => {
                        format!("{id}-{}", value.0 >> 8)
                    }
                    PlainValue::Id(id) => id,
                    PlainValue::Truth(truth) => truth.to_string(),
                    PlainValue::None | PlainValue::Number(_) => value.0.to_string(),
                }
            }
        };
        if let Some(label) = label {
            let is_card = matches!(holds, Type::Card | Type::Name(Namespace::Card));
            view.text = self
                .printed_on(label, if is_card { "cards" } else { "figures" })
                .filter(|_| {
                    holds != Type::Figure
                        && holds != Type::Name(Namespace::Status)
                        && holds != Type::ZONE
                })
                .unwrap_or_else(|| label.rules.clone());
            view.emblem.clone_from(&label.emblem);
        }
        view.text.extend(self.clues_on(holds, value));
        (id, view)
    }

    fn printed_on(&self, label: &Label, section: &str) -> Option<Vec<String>> {
        let all = || {
            self.rules()
                .components(self.program())
                .into_iter()
                .flat_map(|group| group.items)
                .collect()
        };
        let mut printed = self.game.printed.get_or_init(all).iter();
        let own = printed.find(|it| it.id == label.id && it.section == Some(section))?;
        let heading =
            Some(format!("{}.", own.subtitle)).filter(|it| own.deck.is_none() && it.len() > 1);
        Some(heading.into_iter().chain(own.lines.iter().cloned()).collect())
    }

    fn clues_on(&self, holds: Type, card: Value) -> impl Iterator<Item = String> {
        let position = CardRef::of(card.0).position().filter(|_| holds == Type::Card);
        let clues =
            self.state.piles.clues.iter().filter(move |it| Some(it.position.into()) == position);
        clues.map(|clue| {
            let attribute = &self.program()[clue.attribute];
            let value = self.program().plain_words(attribute.holds, Value(clue.value));
            capitalised(&format!(
                "{}: {}{value}.",
                attribute.noun,
                if clue.holds { "" } else { "not " }
            ))
        })
    }

    pub(crate) fn barred_options(&self, choose: &ChooseStep) -> Vec<BarredOption> {
        let barred = choose.options().iter().enumerate().filter_map(|(nth, option)| {
            let why = self.objection_words(&self.objection(choose, Pick::at(nth)).ok()??);
            Some(BarredOption { option: PickView::of_option(self, option), why, nth })
        });
        barred.collect()
    }

    /// The names of those that a choice of several has so far.
    pub(crate) fn picked_so_far(&self, choose: &ChooseStep, seats: SeatSet) -> Vec<String> {
        let Among::Items { local, .. } = choose.among else { return Vec::new() };
        let picked = self.held(local).filter(|held| held.is_open);
        picked
            .map(|it| self.value_name(self.program()[local].holds, Value(it.value), seats))
            .collect()
    }

    /// Why the answer with this id is not offered to `seat`, if it is one at all.
    pub(crate) fn why_not_pick(&self, choose: &ChooseStep, seat: Seat, id: &str) -> Option<String> {
        let count = self.choosable(choose).ok()?.len() + choose.options().len();
        let mut picks = (0..count).map(Pick::at).chain([Pick::DONE]);
        let pick = picks.rfind(|pick| self.describe_pick(choose, *pick, seat).id == id)?;
        Some(self.objection_words(&self.objection(choose, pick).ok()??))
    }
}
