//! A state to read, with the rules that give it meaning.

use std::fmt;

use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::formula::{Code, Evaluation, Expr, Items, Wording};
use crate::program::{CardId, Pile, StatusId, ZoneId};
use crate::state::{Frame, Role, RoleMap};
use crate::{
    Cause, Figure, Formula, Game, Id, Program, Ruleset, Seat, SeatSet, State, Value, budget,
};

/// A figure as JSON names it: its kind, and its number if there may be several (`imp-2`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(type = "string")]
pub struct Tag {
    pub figure: Figure,
    kind: Id,
    numbered: bool,
}

impl Tag {
    pub(crate) fn number(&self) -> Option<u8> {
        self.numbered.then(|| self.figure.number())
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some(number) => write!(f, "{}-{number}", self.kind),
            None => self.kind.fmt(f),
        }
    }
}

impl Serialize for Tag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What facts, questions, views and narration read from.
pub struct Scene<'a, R: Ruleset> {
    pub(crate) game: &'a Game<R>,
    pub(crate) state: &'a State<R>,
    pub(crate) roles: &'a RoleMap,
}

impl<'a, R: Ruleset> Scene<'a, R> {
    pub(crate) fn new(game: &'a Game<R>, state: &'a State<R>) -> Scene<'a, R> {
        let roles = state.flow.frames.last().map_or(&RoleMap::NONE, |frame| &frame.roles);
        Scene { game, state, roles }
    }

    /// As the steps of one frame see it.
    pub(crate) fn at(game: &'a Game<R>, state: &'a State<R>, frame: &'a Frame) -> Scene<'a, R> {
        Scene { game, state, roles: &frame.roles }
    }

    /// As the question that a seat has to answer sees it.
    pub(crate) fn of_seat(game: &'a Game<R>, state: &'a State<R>, seat: Seat) -> Scene<'a, R> {
        state.frame_of(seat).map_or(Scene::new(game, state), |frame| Scene::at(game, state, frame))
    }

    pub fn program(&self) -> &'a Program {
        &self.game.program
    }

    pub fn rules(&self) -> &'a R {
        &self.game.rules
    }

    pub fn board(&self) -> &'a R::Board {
        &self.state.board
    }

    pub fn players(&self) -> u8 {
        self.state.players
    }

    pub fn round(&self) -> u32 {
        self.state.flow.round
    }

    /// The seat whose steps these are, if any.
    pub fn seat(&self) -> Option<Seat> {
        self.roles.seat
    }

    /// Whom a model calls `you`: that, or in a trigger that is no player's, the player who set it off.
    #[inline]
    pub(crate) fn you(&self) -> Option<Seat> {
        self.roles.seat.or_else(|| self.owner(self.roles.get(Role::Source)?))
    }

    /// Whom the effects of a figure's ability are about.
    #[inline]
    pub(crate) fn roles_for(&self, actor: Figure, target: Option<Figure>) -> RoleMap {
        let mut roles = self.roles.acted_by(Some(actor), self.owner(actor));
        roles.set(Role::Target, target);
        roles.set(Role::User, Some(actor));
        roles
    }

    /// `self`, if it is still in play.
    pub fn actor(&self) -> Option<Figure> {
        self.in_play(self.roles.get(Role::Actor))
    }

    /// `self`, even if it has left play, as in a trigger about its own fall.
    pub fn actor_or_fallen(&self) -> Option<Figure> {
        self.roles.get(Role::Actor)
    }

    /// Who is answerable for what a verb does to `victim`: whoever used the ability or owns the
    /// trigger. In the flow it is the acting figure, unless that is the one who suffers.
    pub fn source_for(&self, victim: Figure) -> Option<Figure> {
        self.roles.get(Role::User).or(self.actor_or_fallen().filter(|it| *it != victim))
    }

    /// `target`, even if it has left play.
    pub fn target_or_fallen(&self) -> Option<Figure> {
        self.roles.get(Role::Target)
    }

    /// `target`, if it is still in play.
    pub fn target(&self) -> Option<Figure> {
        self.in_play(self.roles.get(Role::Target))
    }

    pub fn in_play(&self, figure: Option<Figure>) -> Option<Figure> {
        figure.filter(|figure| self.state.roster.has(*figure))
    }

    /// The figures in play, by slot.
    pub fn figures(&self) -> impl Iterator<Item = Figure> + Clone + use<'a, R> {
        self.state.roster.iter()
    }

    pub fn figure_in(&self, slot: usize) -> Option<Figure> {
        self.state.roster.at(slot)
    }

    pub fn figure_tagged(&self, tag: &str) -> Option<Figure> {
        self.figures().find(|figure| self.tag(*figure).to_string() == tag)
    }

    /// Whether an `each` that is under way has yet to come to a figure.
    pub fn is_waiting(&self, figure: Figure) -> bool {
        self.state.flow.waiting.contains(&figure)
    }

    /// The name of the question that is being asked in the open, if any.
    pub fn question(&self) -> Option<&'static str> {
        let (_, ask) = self.program().ask_at(self.state.flow.frames.last()?)?;
        Some(self.program().glossary.questions[ask.call.term].name)
    }

    /// Whether the seats are choosing at the same time, in secret.
    pub fn is_together(&self) -> bool {
        self.state.is_together()
    }

    /// Each status that any figure in play holds, with its amount.
    pub fn all_statuses(&self) -> impl Iterator<Item = (Figure, StatusId, i32)> + use<'a, R> {
        let State { statuses, roster, .. } = self.state;
        statuses
            .0
            .iter()
            .filter(|it| roster.has(it.holder))
            .map(|it| (it.holder, it.status, it.amount))
    }

    /// The seat that holds a figure.
    pub fn owner(&self, figure: Figure) -> Option<Seat> {
        self.state.roster.owner(figure)
    }

    pub fn tag(&self, figure: Figure) -> Tag {
        let kind = &self.program()[figure.kind()];
        Tag { figure, kind: kind.label.id, numbered: kind.count != 1 || figure.number() > 1 }
    }

    pub fn name(&self, figure: Figure) -> String {
        let name = &self.program()[figure.kind()].label.name;
        self.tag(figure).number().map_or_else(|| name.clone(), |number| format!("{name} {number}"))
    }

    /// What to call a seat: by its figure if it has just one, and otherwise by its number.
    pub(crate) fn player(&self, seat: Seat) -> String {
        let mut own = self.figures().filter(|figure| self.owner(*figure) == Some(seat));
        match (own.next(), own.next()) {
            (Some(only), None) => self.name(only),
            _ => format!("Player {}", seat.number()),
        }
    }

    pub fn status(&self, figure: Figure, status: StatusId) -> i32 {
        self.state.statuses.amount(figure, status)
    }

    /// Each status that a figure holds, with its amount.
    pub fn statuses(&self, figure: Figure) -> impl Iterator<Item = (StatusId, i32)> + use<'a, R> {
        self.state.statuses.of(figure).map(|held| (held.status, held.amount))
    }

    /// The zone itself, or the acting seat's copy of a per-player one.
    pub fn pile(&self, zone: ZoneId) -> Option<Pile> {
        self.program().pile(zone, self.roles.seat)
    }

    /// As [`Scene::pile`], for an argument, which may say whose copy it means.
    pub fn pile_of(&self, zone: Value) -> Option<Pile> {
        let owner = match zone.zone_owner() {
            Some(owner) => Some(owner.seat()?),
            None => self.you(),
        };
        self.program().pile(zone.zone(), owner)
    }

    /// A seat's copy of a per-player zone, or the zone itself if all share it.
    #[inline]
    pub fn own(&self, zone: ZoneId, seat: Seat) -> Pile {
        self.program().pile(zone, Some(seat)).unwrap_or_default()
    }

    /// The pile of a zone that all share.
    #[inline]
    pub fn shared(&self, zone: ZoneId) -> Pile {
        self.own(zone, Seat::FIRST)
    }

    /// From the bottom up. In a state made for a viewer, hidden piles hold stand-ins.
    pub fn cards(&self, pile: Pile) -> &'a [CardId] {
        self.state.piles.cards(pile)
    }

    /// How many things the view shows in a pile.
    pub(crate) fn size_of(&self, pile: Pile) -> usize {
        let zone = self.program().zone_of(pile);
        let kept = zone.is_kept.then(|| R::kept_zone(self, zone.label.id)).flatten();
        kept.map_or(self.cards(pile).len(), |kept| kept.len())
    }

    /// Whether every status, counter, attribute and card is the same in both.
    pub fn has_same_holdings(&self, other: &Scene<R>) -> bool {
        self.state.statuses == other.state.statuses
            && self.state.counters == other.state.counters
            && self.state.piles == other.state.piles
            && self.state.attributes == other.state.attributes
    }

    /// The seats that see a pile's cards. `None` means all, watchers included.
    pub(crate) fn witnesses(&self, pile: Pile) -> Option<SeatSet> {
        Some(self.program().seers(pile, self.players())).filter(|seers| *seers != SeatSet::ALL)
    }

    /// The value of an expression that rolls nothing.
    #[inline(always)]
    pub(crate) fn value(&self, formula: &Formula) -> Result<Value, Cause> {
        Ok(Value(formula.code.run(self, &[])?))
    }

    #[inline(always)]
    pub(crate) fn holds(&self, condition: &Formula) -> Result<bool, Cause> {
        Ok(condition.code.at_once(self).map_or_else(|| condition.code.run(self, &[]), Ok)? != 0)
    }

    /// The things of an argument that takes a collection.
    pub(crate) fn items(&self, formula: &Formula) -> Result<Items, Cause> {
        let collection = formula.collection();
        Ok(collection
            .map(|it| Evaluation::new(self, &[]).items(it))
            .transpose()?
            .unwrap_or_default())
    }

    /// The model's `score`, if it has one.
    pub fn score(&self) -> Option<i32> {
        self.measure(self.program().score.as_ref()?)
    }

    /// The model's `progress` in percent, if it has one.
    pub fn progress(&self) -> Option<i32> {
        Some(self.measure(self.program().progress.as_ref()?)?.clamp(0, 100))
    }

    fn measure(&self, formula: &Formula) -> Option<i32> {
        budget::look_afresh();
        Some(self.value(formula).map_or(0, Value::number))
    }

    /// An expression with the value of each of its parts: "9 on 2d6 − 2 tiles between".
    pub(crate) fn working(&self, formula: &Formula, rolls: &[i32]) -> String {
        let value = |part: &Expr| Code::of(part).run(self, rolls).unwrap_or_default();
        Wording { program: self.program(), formula, values: Some(&value) }.text()
    }
}
