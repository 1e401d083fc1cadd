//! What a ruleset tells the lab: which components to report on, and how a game stood at its end.

use arrayvec::ArrayVec;

use crate::program::Holder;
use crate::{Block, CardId, Choices, Game, KindId, Label, Ruleset, Scene, State, StatusId, limits};

/// How play refers to a component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Card(CardId),
    Kind(KindId),
    Status(StatusId),
    /// Something known only by its effects, such as a figure's ability.
    Steps(Block),
}

/// What a choice does with a component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    /// Buys it, drafts it or lays it down.
    Take,
    Use,
}

/// The choices that bots may be forbidden, to find what a component is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ban {
    pub piece: Piece,
    /// Otherwise they may take it, and only not use it.
    pub bars_taking: bool,
}

/// One row of a report.
pub struct Counted<'a> {
    /// The heading of its table.
    pub group: &'static str,
    pub name: &'a str,
    /// Where it is in the model, as `--set` would name it.
    pub path: String,
    /// All that counts as it, such as a summon's card and its ally.
    pub pieces: Vec<Piece>,
    pub ban: Option<Ban>,
}

impl<'a> Counted<'a> {
    /// `section` is the path of the map that declares it.
    pub fn new(group: &'static str, section: &str, label: &'a Label, piece: Piece) -> Counted<'a> {
        let path = format!("{section}.{}", label.id);
        Counted { group, name: &label.name, path, pieces: vec![piece], ban: None }
    }

    pub fn with_ban(self, bars_taking: bool) -> Counted<'a> {
        Counted { ban: Some(Ban { piece: self.pieces[0], bars_taking }), ..self }
    }
}

/// How a game stood when it ended.
#[derive(Default)]
pub struct Standing<'a> {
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

impl<R: Ruleset> Scene<'_, R> {
    /// For a policy that plans further ahead than the choices that it is offered.
    pub fn is_banned(&self, piece: Piece) -> bool {
        self.state.ban.is_some_and(|ban| ban.piece == piece)
    }
}

impl<R: Ruleset> Game<R> {
    /// The ruleset's own components, and then every other status that has a trigger.
    pub fn counted(&self) -> Vec<Counted<'_>> {
        let mut counted = self.rules.counted(&self.program);
        for status in self.program.status_ids() {
            let (piece, label) = (Piece::Status(status), &self.program[status].label);
            let acts = self.program.triggers.iter().any(|it| it.holder == Holder::Status(status));
            if acts && counted.iter().all(|it| !it.pieces.contains(&piece)) {
                counted.push(Counted::new("Statuses", "statuses", label, piece));
            }
        }
        counted
    }

    pub fn standing<'a>(&'a self, state: &'a State<R>) -> Standing<'a> {
        R::standing(&Scene::new(self, state))
    }

    #[cold]
    pub(crate) fn drop_banned(&self, state: &State<R>, ban: Ban, choices: &mut Choices<R>) {
        let scene = Scene::new(self, state);
        let is_allowed = |action: Option<R::Action>| {
            action.and_then(|it| R::handles(&scene, it)).is_none_or(|(handling, piece)| {
                piece != ban.piece || (handling == Handling::Take && !ban.bars_taking)
            })
        };
        if choices.iter().any(|choice| is_allowed(choice.action)) {
            choices.retain(|choice| is_allowed(choice.action));
        }
    }
}
