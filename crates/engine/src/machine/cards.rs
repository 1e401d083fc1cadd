//! Moving and drawing cards, and telling each player as much of it as they may know.

use arrayvec::ArrayVec;

use super::Play;
use crate::events::{Audience, EngineEvent, PileName};
use crate::program::{CardId, Pile};
use crate::state::{CardMove, PileStore};
use crate::{Cause, Formula, Narration, Program, Ruleset, Scene, SeatSet, StepResult, limits};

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
        let zone = self.value(zone)?.zone();
        self.scene().pile(zone).ok_or(Cause::NoSeat)
    }

    /// Two zone arguments, if a model's own steps may move cards between them.
    pub(crate) fn free_piles(&mut self, zones: [&Formula; 2]) -> Result<Option<[Pile; 2]>, Cause> {
        let piles = [self.pile(zones[0])?, self.pile(zones[1])?];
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
            Some(index) => self.move_and_tell(from, index, to, false),
            None => Ok(()),
        }
    }

    pub fn move_all(&mut self, from: Pile, to: Pile) -> StepResult {
        for _ in 0..self.state.piles.cards(from).len() {
            self.move_and_tell(from, 0, to, false)?;
        }
        Ok(())
    }

    /// Draws by chance from a shuffled pile, or else from the top. An empty pile is refilled first.
    pub fn draw(&mut self, from: Pile, to: Pile) -> Result<Option<CardId>, Cause> {
        if self.state.piles.cards(from).is_empty() {
            self.refill(from)?;
        }
        let Some(mut index) = self.state.piles.cards(from).len().checked_sub(1) else {
            return Ok(None);
        };
        self.seal()?;
        let cards = self.state.piles.cards(from);
        if self.program().zone_of(from).shuffled {
            index = self.chance.draw(self.game.program.pile_stream(from), cards);
        }
        let card = cards[index];
        self.move_and_tell(from, index, to, true)?;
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
            self.shift(from, 0, to)?;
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

    fn shift(&mut self, from: Pile, index: usize, to: Pile) -> StepResult {
        if from == to {
            return Ok(());
        }
        let (program, piles) = (self.program(), &self.state.piles);
        let (card, there) = (piles.cards(from)[index], piles.cards(to));
        if there.len() >= program.zone_of(to).limit {
            return Err(Cause::Full(&"cards in this zone"));
        }
        let shuffled = program.zone_of(to).shuffled;
        let position = if shuffled { there.partition_point(|it| *it < card) } else { there.len() };
        let shift = CardMove { from: (from, index as u16), to: (to, position as u16) };
        match self.private {
            None => self.note_secrets(shift),
            Some(seat) if [from, to].iter().all(|it| program.owner(*it) == Some(seat)) => {
                let moves = &mut self.state.flow.strands[seat.index()].moves;
                moves.try_push(shift).map_err(|_| Cause::Full(&"secret moves"))?;
            }
            Some(_) => return Err(Cause::NotPrivate),
        }
        self.state.piles.shift(shift);
        Ok(())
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

    fn move_and_tell(&mut self, from: Pile, index: usize, to: Pile, drawn: bool) -> StepResult {
        let card = self.state.piles.cards(from)[index];
        self.shift(from, index, to)?;
        if self.log.is_none() {
            return Ok(());
        }
        match self.scene().witnesses(from).zip(self.scene().witnesses(to)) {
            None => self.tell_move(Audience::All, Some(card), from, to, drawn),
            Some((before, after)) => {
                let witnesses = before.and(after);
                self.tell_move(Audience::Only(witnesses), Some(card), from, to, drawn);
                self.tell_move(Audience::AllBut(witnesses), None, from, to, drawn);
            }
        }
        Ok(())
    }

    fn tell_move(
        &mut self,
        audience: Audience,
        card: Option<CardId>,
        from: Pile,
        to: Pile,
        drawn: bool,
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
                let (from, to) = (scene.words_for(from), scene.words_for(to));
                match drawn {
                    true => Narration::new(format!("Drawn from {from}: {card}.")).minor(),
                    false => Narration::new(format!("{card} goes from {from} to {to}.")),
                }
            },
        );
    }
}
