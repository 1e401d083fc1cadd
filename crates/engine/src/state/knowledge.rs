//! What is known of each card, in a game whose steps handle single cards: who has seen it, which
//! others it cannot be told from, which layer it lies in, and what clues have said of it.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::piles::slide;
use super::{CardMove, HeldValue, PileStore};
use crate::formula::{Collection, Fold, Items, Source};
use crate::program::{AttributeId, CardId, Pile, SeenBy};
use crate::{Program, Ruleset, Scene, Seat, SeatSet, State, Value, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mark {
    /// [`SeatSet::ALL`] once watchers have seen it too.
    pub seen: SeatSet,
    /// Everyone knows which cards a pool has, but not which is which.
    pub pool: u8,
    /// In a shuffled pile, neighbours with the same number have no order among them.
    pub layer: u16,
}

/// Everyone has been told whether a card's attribute has some value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clue {
    pub position: u16,
    pub attribute: AttributeId,
    pub value: i32,
    pub holds: bool,
}

/// A card as an expression's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CardRef {
    None,
    /// By its position among all cards.
    At(usize),
    /// Whichever chance puts at this end of a layer.
    TopOf(usize),
    BottomOf(usize),
    Kind(CardId),
}

impl CardRef {
    pub fn of(value: i32) -> CardRef {
        let position = (value & 0xffff) as usize;
        match value >> 16 {
            1 => CardRef::At(position),
            2 => CardRef::TopOf(position),
            3 => CardRef::BottomOf(position),
            4 => CardRef::Kind(CardId(position as u16)),
            _ => CardRef::None,
        }
    }

    pub fn value(self) -> i32 {
        let (sort, position) = match self {
            CardRef::None => (0, 0),
            CardRef::At(position) => (1, position),
            CardRef::TopOf(position) => (2, position),
            CardRef::BottomOf(position) => (3, position),
            CardRef::Kind(kind) => (4, kind.index()),
        };
        sort << 16 | position as i32
    }

    pub fn position(self) -> Option<usize> {
        match self {
            CardRef::At(position) | CardRef::TopOf(position) | CardRef::BottomOf(position) => {
                Some(position)
            }
            CardRef::None | CardRef::Kind(_) => None,
        }
    }
}

impl Program {
    /// The seats that see a pile's cards: [`SeatSet::ALL`] if watchers do too.
    pub(crate) fn seers(&self, pile: Pile, players: u8) -> SeatSet {
        let owner = || self.owner(pile).map_or(SeatSet::NONE, SeatSet::only);
        match self.zone_of(pile).seen_by {
            SeenBy::Everyone => SeatSet::ALL,
            SeenBy::Owner => owner(),
            SeenBy::Others => Seat::all(players)
                .map(SeatSet::only)
                .fold(SeatSet::NONE, SeatSet::and)
                .without(owner()),
            SeenBy::Nobody => SeatSet::NONE,
        }
    }
}

impl PileStore {
    pub(super) fn mark_as_boxed(&mut self, program: &Program, players: u8) {
        let mark = |position| {
            let pile = self.pile_at(position);
            Mark { seen: program.seers(pile, players), pool: pile.0, layer: 0 }
        };
        self.marks = (0..self.cards.len()).map(mark).collect();
    }

    /// The positions of the layer that this one is in, if its pile is shuffled.
    pub fn layer_at(&self, position: usize) -> Range<usize> {
        let pile = self.range(self.pile_at(position));
        if self.marks.is_empty() {
            return pile;
        }
        let is_other = |other: &usize| self.marks[*other].layer != self.marks[position].layer;
        let start = (pile.start..position).rfind(is_other).map_or(pile.start, |it| it + 1);
        start..(position..pile.end).find(is_other).unwrap_or(pile.end)
    }

    /// To `eyes`, neighbouring layers of unseen cards from one pool are one layer, whatever others have seen. Only
    /// a card that a step or a clue refers to keeps its place.
    pub fn join_unseen_layers(&mut self, pile: Pile, eyes: SeatSet, named: &[HeldValue]) {
        let is_loose = |piles: &PileStore, position: usize, pool| {
            let Mark { seen, pool: own, .. } = piles.marks[position];
            let is_it =
                |it: &HeldValue| it.is_card && CardRef::of(it.value) == CardRef::At(position);
            own == pool
                && seen != SeatSet::ALL
                && !seen.meets(eyes)
                && !named.iter().any(is_it)
                && piles.clues.iter().all(|clue| usize::from(clue.position) != position)
        };
        let (all, mut start) = (self.range(pile), self.range(pile).start);
        while start < all.end && self.layer_at(start).end < all.end {
            let (Mark { pool, layer, .. }, next) = (self.marks[start], self.layer_at(start).end);
            let both = start..self.layer_at(next).end;
            if both.clone().all(|position| is_loose(self, position, pool)) {
                self.marks[both].fill(Mark { seen: SeatSet::NONE, pool, layer });
            } else {
                start = next;
            }
        }
    }

    /// Whether `eyes` can work out which cards these are, as they can if no pool lies partly among them.
    pub fn is_known_as_a_whole(&self, cards: Range<usize>, eyes: SeatSet) -> bool {
        let is_unseen = |mark: &&Mark| mark.seen != SeatSet::ALL && !mark.seen.meets(eyes);
        let Some(own) = self.marks.get(cards.clone()) else { return true };
        let others =
            self.marks[..cards.start].iter().chain(&self.marks[cards.end..]).filter(is_unseen);
        own.iter().filter(is_unseen).all(|mark| others.clone().all(|other| other.pool != mark.pool))
    }

    /// Makes one pool of all those that these cards are in. Any that everyone had seen join it.
    pub fn merge_pools(&mut self, cards: impl Iterator<Item = usize> + Clone) {
        let mut is_merged = [false; 256];
        for mark in cards.clone().map(|it| self.marks[it]).filter(|it| it.seen != SeatSet::ALL) {
            is_merged[usize::from(mark.pool)] = true;
        }
        let pool =
            is_merged.iter().position(|it| *it).map_or_else(|| self.free_pool(), |it| it as u8);
        for mark in self.marks.iter_mut().filter(|it| is_merged[usize::from(it.pool)]) {
            mark.pool = pool;
        }
        cards.for_each(|it| self.marks[it].pool = pool);
    }

    /// With none left it gives the last, whose cards are then only less well known than they might be.
    fn free_pool(&self) -> u8 {
        let mut is_used = [false; 256];
        for mark in self.marks.iter().filter(|it| it.seen != SeatSet::ALL) {
            is_used[usize::from(mark.pool)] = true;
        }
        is_used.iter().position(|it| !it).map_or(u8::MAX, |it| it as u8)
    }

    /// Nobody but `seers` can now tell these cards from one another.
    pub fn blur(&mut self, cards: Range<usize>, seers: SeatSet) {
        self.merge_pools(cards.clone());
        self.forget(cards, seers);
    }

    fn forget(&mut self, cards: Range<usize>, seers: SeatSet) {
        self.clues.retain(|clue| !cards.contains(&clue.position.into()));
        self.marks[cards].iter_mut().for_each(|mark| mark.seen = seers);
    }

    /// Shows a card to some more seats, and says whether any of them had not seen it.
    pub fn show(&mut self, position: usize, seats: SeatSet) -> bool {
        let before = self.marks[position].seen;
        self.marks[position].seen = before.and(seats);
        if seats == SeatSet::ALL {
            self.clues.retain(|clue| usize::from(clue.position) != position);
        }
        before.and(seats) != before
    }

    pub fn sort_by<K: Ord>(&mut self, cards: Range<usize>, key: impl Fn(CardId, Mark) -> K) {
        let mut all: ArrayVec<(CardId, Mark), { limits::CARDS }> = ArrayVec::new();
        all.extend(cards.clone().map(|it| (self.cards[it], self.marks[it])));
        all.sort_unstable_by_key(|(card, mark)| key(*card, *mark));
        cards.zip(all).for_each(|(position, it)| (self.cards[position], self.marks[position]) = it);
    }

    /// Nothing refers to the cards inside a layer, so nothing has to follow.
    pub fn slide_within_layer(&mut self, from: usize, to: usize) {
        slide(&mut self.cards, from, to);
        slide(&mut self.marks, from, to);
    }

    pub fn all_mut(&mut self) -> &mut [CardId] {
        &mut self.cards
    }
}

impl<R: Ruleset> State<R> {
    /// Moves a card, with all that refers to it. It gives the card's new position among all of them.
    #[inline]
    pub(crate) fn shift(&mut self, shift: CardMove) -> usize {
        let [from, to] = self.piles.shift(shift);
        if !self.piles.marks.is_empty() {
            self.follow_card(from, to);
        }
        to
    }

    #[inline(never)]
    fn follow_card(&mut self, from: usize, to: usize) {
        slide(&mut self.piles.marks, from, to);
        let after = |position: usize| match position {
            _ if position == from => to,
            _ if (from..=to).contains(&position) => position - 1,
            _ if (to..from).contains(&position) => position + 1,
            _ => position,
        };
        for clue in &mut self.piles.clues {
            clue.position = after(clue.position.into()) as u16;
        }
        self.change_cards(|card, _| match card {
            CardRef::TopOf(position) if position != from => CardRef::TopOf(after(position)),
            CardRef::BottomOf(position) if position != from => CardRef::BottomOf(after(position)),
            _ => card.position().map_or(card, |position| CardRef::At(after(position))),
        });
    }

    fn change_cards(&mut self, change: impl Fn(CardRef, &PileStore) -> CardRef) {
        for held in self.flow.locals.iter_mut().filter(|held| held.is_card) {
            held.value = change(CardRef::of(held.value), &self.piles).value();
        }
    }

    /// For an end of a layer that chance has just settled.
    pub(crate) fn name_exactly(&mut self, end: CardRef) {
        self.change_cards(|card, _| {
            card.position().filter(|_| card == end).map_or(card, CardRef::At)
        });
    }

    /// These cards are about to lose their order. A name for one that all have seen goes on meaning
    /// its kind, and a name for any other means nothing.
    pub(crate) fn let_go_of(&mut self, cards: Range<usize>) {
        self.change_cards(|card, piles| match card {
            CardRef::At(it) if cards.contains(&it) && piles.marks[it].seen == SeatSet::ALL => {
                CardRef::Kind(piles.cards[it])
            }
            _ if card.position().is_some_and(|it| cards.contains(&it)) => CardRef::None,
            _ => card,
        });
    }

    /// Makes one layer of some cards of a shuffled pile, which `seers` see.
    pub(crate) fn mix(&mut self, cards: Range<usize>, seers: SeatSet) {
        let Some(layer) = self.piles.marks[cards.clone()].first().map(|it| it.layer) else {
            return;
        };
        if seers != SeatSet::ALL || !self.piles.cards[cards.clone()].is_sorted() {
            self.let_go_of(cards.clone());
        }
        let pool = if seers == SeatSet::ALL { 0 } else { self.piles.free_pool() };
        for mark in &mut self.piles.marks[cards.clone()] {
            *mark = Mark {
                pool: if mark.seen == SeatSet::ALL { pool } else { mark.pool },
                layer,
                ..*mark
            };
        }
        self.piles.forget(cards.clone(), seers);
        self.piles.sort_by(cards, |card, mark| (card, mark.pool));
    }
}

impl<R: Ruleset> Scene<'_, R> {
    pub(crate) fn kind_of(&self, card: CardRef) -> Option<CardId> {
        match card {
            CardRef::At(position) => Some(self.state.piles.cards[position]),
            CardRef::Kind(kind) => Some(kind),
            CardRef::None | CardRef::TopOf(_) | CardRef::BottomOf(_) => None,
        }
    }

    pub(crate) fn is_same_card(&self, one: CardRef, other: CardRef) -> bool {
        let like = |card| self.kind_of(card).map(|kind| self.program()[kind].like.unwrap_or(kind));
        match (one, other) {
            (CardRef::Kind(_), _) | (_, CardRef::Kind(_)) => like(one) == like(other),
            _ => one == other,
        }
    }

    /// Whether any of `seats` knows which card is at a position.
    pub(crate) fn is_seen(&self, position: usize, seats: SeatSet) -> bool {
        let piles = &self.state.piles;
        let marked = piles.marks.get(position).map_or(SeatSet::NONE, |mark| mark.seen);
        let seers = self.program().seers(piles.pile_at(position), self.players()).and(marked);
        seers == SeatSet::ALL || seers.meets(seats)
    }

    /// The values of a zone's cards, unless the ruleset keeps those.
    #[inline]
    pub(crate) fn span_of_cards(&self, zone: Value) -> Option<Range<i32>> {
        let pile = self.pile_of(zone).filter(|it| !self.program().zone_of(*it).is_kept)?;
        let Range { start, end } = self.state.piles.range(pile);
        Some(CardRef::At(start).value()..CardRef::At(end).value())
    }

    pub(crate) fn list_cards(&self, zone: Value, items: &mut Items) {
        let Some(pile) = self.pile_of(zone) else { return };
        let zone = self.program().zone_of(pile);
        match zone.is_kept.then(|| R::kept_zone(self, zone.label.id)).flatten() {
            None => items.extend(self.state.piles.range(pile).map(|it| CardRef::At(it).value())),
            Some(kept) => {
                let kinds = kept
                    .iter()
                    .take(limits::ITEMS)
                    .map(|id| self.program().card_named(id.as_str()));
                items.extend(kinds.map(|kind| kind.map_or(CardRef::None, CardRef::Kind).value()));
            }
        }
    }

    /// The top or the bottom `card` of a collection, which in a shuffled pile is for chance to settle.
    pub(crate) fn end_of_pile(&self, of: &Collection, card: i32, end: Fold) -> i32 {
        let CardRef::At(position) = CardRef::of(card) else { return card };
        let is_shuffled = self.program().zone_of(self.state.piles.pile_at(position)).shuffled;
        match end {
            _ if !is_shuffled || !matches!(of.source, Source::Zone(_)) => card,
            Fold::Top => CardRef::TopOf(position).value(),
            _ => CardRef::BottomOf(position).value(),
        }
    }
}
