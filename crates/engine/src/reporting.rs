//! What a ruleset tells the lab: which components to report on, and how a game stood at its end.

use arrayvec::ArrayVec;

use crate::program::TriggerHolder;
use crate::{
    Block, CardId, ChoiceList, Game, KindId, Label, Ruleset, Scene, State, StatusId, limits,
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
    /// The scenario or the encounter, with its position among them.
    pub stage: Option<(u8, &'a Label)>,
    pub boss: Option<KindId>,
    /// Those that were chosen for this game.
    pub heroes: ArrayVec<KindId, { limits::SEATS }>,
    /// The hit points that the party has left, and those that it would have unhurt.
    pub party: [i32; 2],
    /// The same for the enemies that it had to beat there.
    pub enemies: [i32; 2],
}

impl<R: Ruleset> State<R> {
    /// From here on bots are not offered what `ban` bars, even in games that they imagine, unless
    /// they have no other choice. A save does not keep it.
    pub fn forbid(&mut self, ban: Option<Ban>) {
        self.ban = ban;
    }
}

impl<R: Ruleset> Game<R> {
    /// The ruleset's own components, and then every other status that has a trigger.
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
        reported
    }

    pub fn standing<'a>(&'a self, state: &'a State<R>) -> FinalStanding<'a> {
        R::standing(&Scene::new(self, state))
    }

    #[cold]
    pub(crate) fn drop_banned(&self, state: &State<R>, ban: Ban, choices: &mut ChoiceList<R>) {
        let scene = Scene::new(self, state);
        let is_allowed = |action: Option<R::Action>| {
            action.and_then(|it| R::interaction(&scene, it)).is_none_or(
                |(interaction, component)| {
                    component != ban.component
                        || (interaction == Interaction::Take && !ban.bars_taking)
                },
            )
        };
        if choices.iter().any(|choice| is_allowed(choice.action)) {
            choices.retain(|choice| is_allowed(choice.action));
        }
    }
}
