//! What a ruleset tells the lab: which components to report on, and how a game stood at its end.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::program::{Among, Op, TriggerHolder};
use crate::state::CardRef;
use crate::{
    Block, CardId, Choice, ChoiceList, Game, KindId, Label, Pick, Ruleset, Scene, Seat, SeatSet,
    State, StatusId, Type, limits,
};

/// How play refers to a component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComponentRef {
    Card(CardId),
    Kind(KindId),
    Status(StatusId),
    /// Something known only by its effects, such as a figure's ability.
    Steps(Block),
}

/// What a choice does with a component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
    /// Buys it, drafts it or lays it down.
    Take,
    Use,
}

/// The choices that bots may be forbidden, to find what a component is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ban {
    pub component: ComponentRef,
    /// Otherwise they may take it, and only not use it.
    pub bars_taking: bool,
}

/// The keys of the halves of a card that has two.
pub const HALVES: [&str; 2] = ["top", "bottom"];

/// One row of a report.
pub struct ReportedComponent<'a> {
    /// The heading of its table.
    pub group: &'static str,
    pub name: &'a str,
    /// Where it is in the model, as `--set` would name it.
    pub path: String,
    /// All that counts as it, such as a summon's card and its ally.
    pub refs: Vec<ComponentRef>,
    pub ban: Option<Ban>,
    /// Each of its halves is counted too.
    pub has_halves: bool,
}

impl<'a> ReportedComponent<'a> {
    /// `section` is the path of the map that declares it.
    pub fn new(
        group: &'static str,
        section: &str,
        label: &'a Label,
        component: ComponentRef,
    ) -> ReportedComponent<'a> {
        let path = format!("{section}.{}", label.id);
        ReportedComponent {
            group,
            name: &label.name,
            path,
            refs: vec![component],
            ban: None,
            has_halves: false,
        }
    }

    pub fn with_ban(self, bars_taking: bool) -> ReportedComponent<'a> {
        ReportedComponent { ban: Some(Ban { component: self.refs[0], bars_taking }), ..self }
    }
}

/// How a game stood when it ended.
#[derive(Default)]
pub struct FinalStanding<'a> {
    /// The part of the game that it ended in, with its position among those.
    pub stage: Option<(u8, &'a Label)>,
    /// The figure that the players faced there, where that differs from game to game.
    pub opponent: Option<KindId>,
    /// The figures that were chosen for this game.
    pub cast: ArrayVec<KindId, { limits::SEATS }>,
    /// By how much a win was won, as what was left of what there had been.
    pub won_by: Option<[i32; 2]>,
    /// The same of what stood in the way, for a loss.
    pub lost_by: Option<[i32; 2]>,
}

/// What a report calls the things that a ruleset counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportWords<Text> {
    /// One of the cast.
    pub member: Text,
    /// What margins, and what is dealt and healed, are counted in.
    pub unit: Text,
}

impl ReportWords<&'static str> {
    pub const PLAIN: Self = ReportWords { member: "figure", unit: "points" };
}

impl<R: Ruleset> State<R> {
    /// From here on bots are not offered what `ban` bars, even in games that they imagine, unless
    /// they have no other choice. A save does not keep it.
    pub fn forbid(&mut self, ban: Option<Ban>) {
        self.ban = ban;
    }
}

impl<R: Ruleset> Game<R> {
    /// The ruleset's own components, and then every other status that has a trigger, every other card that has
    /// an `effect`, and the options of the flow.
    pub fn reported(&self) -> Vec<ReportedComponent<'_>> {
        let mut reported = self.rules.reported(&self.program);
        for status in self.program.status_ids() {
            let (component, label) = (ComponentRef::Status(status), &self.program[status].label);
            let acts =
                self.program.triggers.iter().any(|it| it.holder == TriggerHolder::Status(status));
            if acts && reported.iter().all(|it| !it.refs.contains(&component)) {
                reported.push(ReportedComponent::new("Statuses", "statuses", label, component));
            }
        }
        for card in self.program.card_ids().filter(|card| self.program[*card].effect.is_some()) {
            let (component, label) = (ComponentRef::Card(card), &self.program[card].label);
            if reported.iter().all(|it| !it.refs.contains(&component)) {
                reported.push(
                    ReportedComponent::new("Other cards", "cards", label, component).with_ban(true),
                );
            }
        }
        let options = self.program.steps.iter().flat_map(|step| match &step.op {
            Op::Choose(choose) => choose.options(),
            _ => &[],
        });
        reported.extend(options.filter(|option| option.is_reported()).map(|option| {
            let row = ReportedComponent::new(
                "Options",
                "",
                &option.label,
                ComponentRef::Steps(option.steps),
            );
            ReportedComponent { path: option.path.clone(), ..row.with_ban(true) }
        }));
        reported
    }

    /// The component that a choice takes or uses.
    #[inline]
    pub fn interaction(
        &self,
        state: &State<R>,
        choice: &Choice<R::Action>,
    ) -> Option<(Interaction, ComponentRef)> {
        match choice.action {
            Some(action) => R::interaction(&Scene::new(self, state), action),
            None => Some((Interaction::Use, self.picked(state, choice.seat, choice.pick?)?)),
        }
    }

    #[inline(never)]
    fn picked(&self, state: &State<R>, seat: Seat, pick: Pick) -> Option<ComponentRef> {
        let (scene, choose) =
            (Scene::of_seat(self, state, seat), self.program.choose_at(state.frame_of(seat)?)?.1);
        match &choose.among {
            Among::Options(options) => {
                let option = options.get(pick.position()?).filter(|option| option.is_reported())?;
                Some(ComponentRef::Steps(option.steps))
            }
            Among::Items { local, .. } if self.program[*local].holds == Type::Card => {
                let card = CardRef::of(*scene.choosable(choose).ok()?.get(pick.position()?)?);
                let is_seen = scene.face(card, SeatSet::only(seat)).is_some();
                let counts = |it: &CardId| {
                    self.program[*it].effect.is_some()
                        || (R::IS_OPEN_ENDED && !self.program[*it].is_of_set)
                };
                scene.kind_of(card).filter(|it| is_seen && counts(it)).map(ComponentRef::Card)
            }
            Among::Items { .. } => None,
        }
    }

    pub fn standing<'a>(&'a self, state: &'a State<R>) -> FinalStanding<'a> {
        let scene = Scene::new(self, state);
        let standing = R::standing(&scene);
        FinalStanding {
            lost_by: standing.lost_by.or(scene.progress().map(|it| [100 - it, 100])),
            ..standing
        }
    }

    /// The counters that a report follows, each with its value.
    pub fn reported_counts<'a>(&self, state: &'a State<R>) -> &'a [i32] {
        &state.counters[..if R::IS_OPEN_ENDED { self.program.counters.len() } else { 0 }]
    }

    /// The model's `score`, if it has one.
    pub fn score(&self, state: &State<R>) -> Option<i32> {
        Scene::new(self, state).score()
    }

    #[cold]
    pub(crate) fn drop_banned(&self, state: &State<R>, ban: Ban, choices: &mut ChoiceList<R>) {
        let is_allowed = |choice: &Choice<R::Action>| {
            self.interaction(state, choice).is_none_or(|(interaction, component)| {
                component != ban.component || (interaction == Interaction::Take && !ban.bars_taking)
            })
        };
        if choices.iter().any(is_allowed) {
            choices.retain(is_allowed);
        }
    }
}
