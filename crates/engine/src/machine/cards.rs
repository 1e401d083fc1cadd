//! Moving and drawing cards, and telling each player as much of it as they may know.

use arrayvec::ArrayVec;

use super::Play;
use crate::events::{Audience, EngineEvent, PileName};
use crate::program::{CardId, Pile, SeenBy};
use crate::state::{CardMove, PileStore};
use crate::{Cause, Formula, Narration, Program, Ruleset, Scene, SeatSet, StepResult, limits};

/// An end of a pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    Top,
    Bottom,
}

impl End {
    fn words(self) -> &'static str {
        if self == End::Top { "the top of " } else { "the bottom of " }
    }
}

/// How a card is moved.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    /// With none it goes on top, or is shuffled in.
    pub end: Option<End>,
    /// It is shuffled with the layer at that end.
    pub joins: bool,
    pub is_drawn: bool,
    /// Whoever holds it has chosen it, so that others cannot tell which of their cards it was.
    pub is_picked: bool,
}

impl Placing {
    pub const PLAIN: Placing =
        Placing { end: None, joins: false, is_drawn: false, is_picked: false };
    pub const PICKED: Placing = Placing { is_picked: true, ..Placing::PLAIN };
}

impl Program {
    pub(crate) fn name_of(&self, pile: Pile) -> PileName {
        PileName { zone: self.zone_of(pile).label.id, seat: self.owner(pile) }
    }
}

impl<R: Ruleset> Scene<'_, R> {
    pub(crate) fn words_for(&self, pile: Pile) -> String {
        let name = &self.program().zone_of(pile).label.name;
        let Some(seat) = self.program().owner(pile) else { return name.clone() };
        match self.state.roster.figure_of(seat) {
            Some(figure) => format!("{}'s {name}", self.name(figure)),
            None => format!("player {}'s {name}", seat.number()),
        }
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// A zone argument: the zone itself, or the acting seat's copy of it.
    pub fn pile(&mut self, zone: &Formula) -> Result<Pile, Cause> {
        let zone = self.value(zone)?;
        self.scene().pile_of(zone).ok_or(Cause::NoSeat)
    }

    /// Some zone arguments, if a model's own steps may move their cards.
    pub(crate) fn free_piles<const N: usize>(
        &mut self,
        zones: [&Formula; N],
    ) -> Result<Option<[Pile; N]>, Cause> {
        let mut piles = [Pile::default(); N];
        for (pile, zone) in piles.iter_mut().zip(zones) {
            let zone = self.value(zone)?;
            match self.scene().pile_of(zone) {
                Some(found) => *pile = found,
                None if zone.zone_owner().is_none() => return Err(Cause::NoSeat),
                None => {
                    return self
                        .idle(|_| "there is no player or place whose zone that is".into())
                        .map(|()| None);
                }
            }
        }
        self.if_free(piles)
    }

    pub(super) fn if_free<const N: usize>(
        &mut self,
        piles: [Pile; N],
    ) -> Result<Option<[Pile; N]>, Cause> {
        let kept = piles.map(|it| self.program().zone_of(it)).into_iter().find(|it| it.is_kept);
        if let Some(zone) = kept {
            self.idle(|_| format!("{} follows what is on the table", zone.label.name))?;
        }
        Ok(kept.is_none().then_some(piles))
    }

    /// Makes a deck what it and its `discard` were at the start, wherever those cards have gone.
    pub fn make_whole(&mut self, deck: Pile, discard: Pile) -> StepResult {
        self.refill(deck)?;
        let (program, players) = (self.program(), self.state.players);
        let start = PileStore::new(program, players);
        let copies = |piles: &PileStore, pile, card| {
            piles.cards(pile).iter().filter(|it| **it == card).count()
        };
        let due = |pile, card| match pile {
            _ if pile == deck => copies(&start, deck, card) + copies(&start, discard, card),
            _ if pile == discard => 0,
            _ => copies(&start, pile, card),
        };
        let mut kinds = ArrayVec::<CardId, { limits::CARD_KINDS }>::new();
        for cards in [start.cards(deck), start.cards(discard), self.state.piles.cards(deck)] {
            for card in cards {
                if !kinds.contains(card) {
                    kinds.push(*card);
                }
            }
        }
        for card in kinds {
            loop {
                let balance = |pile| copies(&self.state.piles, pile, card).cmp(&due(pile, card));
                let off = balance(deck);
                let other = || program.piles(players).find(|pile| balance(*pile) == off.reverse());
                let Some(other) = off.is_ne().then(other).flatten() else { break };
                let (from, to) = if off.is_gt() { (deck, other) } else { (other, deck) };
                self.move_card(card, from, to)?;
            }
        }
        Ok(())
    }

    /// Moves one copy of a card, if `from` holds one.
    pub fn move_card(&mut self, card: CardId, from: Pile, to: Pile) -> StepResult {
        match self.state.piles.cards(from).iter().position(|held| *held == card) {
            Some(index) => self.move_and_tell(from, index, to, Placing::PICKED),
            None => Ok(()),
        }
    }

    pub fn move_all(&mut self, from: Pile, to: Pile) -> StepResult {
        self.move_all_to(from, to, None)
    }

    /// At an end of a shuffled pile, they make one layer. Anywhere else they keep their order.
    pub(crate) fn move_all_to(&mut self, from: Pile, to: Pile, end: Option<End>) -> StepResult {
        let count = self.state.piles.cards(from).len();
        for nth in 0..count {
            let index = if end == Some(End::Bottom) && from != to { count - 1 - nth } else { 0 };
            self.move_and_tell(from, index, to, Placing { end, joins: nth > 0, ..Placing::PLAIN })?;
        }
        Ok(())
    }

    /// Draws by chance from a shuffled pile, or else from the top. An empty pile is refilled first.
    #[inline]
    pub fn draw(&mut self, from: Pile, to: Pile) -> Result<Option<CardId>, Cause> {
        self.draw_to(from, to, None)
    }

    pub(crate) fn draw_to(
        &mut self,
        from: Pile,
        to: Pile,
        end: Option<End>,
    ) -> Result<Option<CardId>, Cause> {
        if self.state.piles.cards(from).is_empty() {
            self.refill(from)?;
        }
        let Some(mut index) = self.state.piles.cards(from).len().checked_sub(1) else {
            return Ok(None);
        };
        self.seal()?;
        let (piles, program) = (&self.state.piles, self.program());
        let cards = piles.cards(from);
        if program.zone_of(from).shuffled {
            let layer = if program.tracks_cards {
                piles.layer_at(piles.range(from).end - 1).len()
            } else {
                cards.len()
            };
            let beneath = cards.len() - layer;
            index = beneath + self.chance.draw(program.pile_stream(from), &cards[beneath..]);
        }
        let card = cards[index];
        self.move_and_tell(from, index, to, Placing { end, is_drawn: true, ..Placing::PLAIN })?;
        Ok(Some(card))
    }

    /// Draws by chance from among the cards that are `wanted`, if `from` has any.
    pub fn draw_among(
        &mut self,
        from: Pile,
        to: Pile,
        wanted: impl Fn(CardId) -> bool,
    ) -> Result<Option<CardId>, Cause> {
        let cards = self.state.piles.cards(from).iter().copied().filter(|card| wanted(*card));
        let cards: ArrayVec<CardId, { limits::CARDS }> = cards.collect();
        if cards.is_empty() {
            return Ok(None);
        }
        self.seal()?;
        let card = cards[self.chance.draw(self.game.program.pile_stream(from), &cards)];
        self.move_card(card, from, to)?;
        Ok(Some(card))
    }

    /// Shuffles the pile that this one is refilled from back into it.
    pub fn refill(&mut self, to: Pile) -> StepResult {
        let program = self.program();
        let source = program.refill_of(to).filter(|it| !self.state.piles.cards(*it).is_empty());
        let Some(from) = source else { return Ok(()) };
        for _ in 0..self.state.piles.cards(from).len() {
            self.shift(from, 0, to, Placing::PLAIN)?;
        }
        self.announce(
            |_| EngineEvent::Reshuffled { from: program.name_of(from), to: program.name_of(to) },
            |scene| {
                let (from, to) = (scene.words_for(from), scene.words_for(to));
                Narration::new(format!("Reshuffled: {from} into {to}."))
            },
        );
        Ok(())
    }

    /// It gives the seats that have seen the card before, if the game tracks that.
    fn shift(
        &mut self,
        from: Pile,
        index: usize,
        to: Pile,
        placing: Placing,
    ) -> Result<SeatSet, Cause> {
        if from == to && placing.end.is_none() {
            return Ok(SeatSet::NONE);
        }
        let (program, piles) = (self.program(), &self.state.piles);
        let (card, there) = (piles.cards(from)[index], piles.cards(to));
        let others = there.len() - usize::from(from == to);
        if others >= program.zone_of(to).limit {
            return Err(Cause::Full(&"cards in this zone"));
        }
        let position = match placing.end {
            None if program.zone_of(to).shuffled => there.partition_point(|it| *it < card),
            None | Some(End::Top) => others,
            Some(End::Bottom) => 0,
        };
        let shift = CardMove { from: (from, index as u16), to: (to, position as u16) };
        match self.private {
            None if program.tracks_cards => return Ok(self.shift_tracked(shift, placing)),
            None => self.note_secrets(shift),
            Some(seat)
                if from != to && [from, to].iter().all(|it| program.owner(*it) == Some(seat)) =>
            {
                let moves = &mut self.state.flow.strands[seat.index()].moves;
                moves.try_push(shift).map_err(|_| Cause::Full(&"secret moves"))?;
            }
            Some(_) => return Err(Cause::NotPrivate),
        }
        self.state.shift(shift);
        Ok(SeatSet::NONE)
    }

    /// A card that leaves a hidden pile is either shown to someone, or makes two piles uncertain.
    pub(super) fn note_secrets(&mut self, shift: CardMove) {
        let (from, to) = (shift.from.0, shift.to.0);
        let Some(before) = self.scene().witnesses(from) else { return };
        match self.scene().witnesses(to) {
            None => self.sealed = true,
            Some(after) => {
                self.sealed |= after.without(before) != SeatSet::NONE;
                self.state.piles.join_pools(from, to);
            }
        }
    }

    pub(super) fn move_and_tell(
        &mut self,
        from: Pile,
        index: usize,
        to: Pile,
        placing: Placing,
    ) -> StepResult {
        let card = self.state.piles.cards(from)[index];
        let seen = self.shift(from, index, to, placing)?;
        if self.log.is_some() {
            for (audience, is_shown) in self.audiences(&[from, to], seen) {
                self.tell_move(audience, Some(card).filter(|_| is_shown), from, to, placing);
            }
        }
        Ok(())
    }

    /// Who is told of a card in these piles that some seats have `seen`, and whether with its face.
    pub(super) fn audiences(&self, piles: &[Pile], seen: SeatSet) -> ArrayVec<(Audience, bool), 2> {
        let (program, players) = (self.program(), self.state.players);
        let seers = piles.iter().fold(seen, |seers, pile| seers.and(program.seers(*pile, players)));
        let held_out =
            piles.iter().filter(|pile| program.zone_of(**pile).seen_by == SeenBy::Others);
        let owners = held_out.filter_map(|pile| program.owner(*pile)).map(SeatSet::only);
        match owners.fold(SeatSet::NONE, SeatSet::and).without(seers) {
            _ if seers == SeatSet::ALL => [(Audience::All, true)].into_iter().collect(),
            SeatSet::NONE => {
                [(Audience::Only(seers), true), (Audience::AllBut(seers), false)].into()
            }
            blind => [
                (Audience::Others { seers, blind }, true),
                (Audience::NotOthers { seers, blind }, false),
            ]
            .into(),
        }
    }

    fn tell_move(
        &mut self,
        audience: Audience,
        card: Option<CardId>,
        from: Pile,
        to: Pile,
        Placing { end, is_drawn: drawn, .. }: Placing,
    ) {
        let program = self.program();
        let label = card.map(|card| &program[card].label);

        self.announce_to(
            audience,
            |_| {
                let (from, to) = (program.name_of(from), program.name_of(to));
                EngineEvent::CardMoved { card: label.map(|label| label.id), from, to, drawn }
            },
            |scene| {
                let card = label.map_or("A card", |label| &label.name);
                let is_own_zone = program.zone_of(to).is_models_own;
                let (from, to) = (scene.words_for(from), scene.words_for(to));
                match drawn {
                    true if is_own_zone && label.is_none() => {
                        Narration::new(format!("A card is drawn from {from} into {to}."))
                    }
                    true if is_own_zone => {
                        Narration::new(format!("Drawn from {from} into {to}: {card}."))
                    }
                    true => Narration::new(format!("Drawn from {from}: {card}.")).minor(),
                    false => Narration::new(format!(
                        "{card} goes from {from} to {}{to}.",
                        end.map_or("", End::words)
                    )),
                }
            },
        );
    }
}
