//! Where every card lies. All piles share one array, so a card can move but never be made or lost.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{Clue, Mark, copy_list};
use crate::program::{CardId, Pile};
use crate::{Program, limits};

/// One card's move, by its position before and after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CardMove {
    pub from: (Pile, u16),
    pub to: (Pile, u16),
}

impl CardMove {
    pub fn reversed(self) -> CardMove {
        CardMove { from: self.to, to: self.from }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PileStore {
    /// Pile after pile, each from the bottom up. Each layer of a shuffled pile is kept sorted: it is
    /// only a count of each kind, with no order to leak.
    pub(super) cards: ArrayVec<CardId, { limits::CARDS }>,
    ends: ArrayVec<u16, { limits::PILES }>,
    /// Hidden piles between which cards have moved share a pool. A player who sees none of them
    /// knows what the pool holds, but not which pile holds what.
    pub pools: ArrayVec<u8, { limits::PILES }>,
    /// A bit for each pile whose cards have been erased, in a state made for a viewer.
    pub veiled: u128,
    /// One for each card if the game tracks cards, and then the pools above are not used.
    pub marks: Vec<Mark>,
    pub clues: Vec<Clue>,
}

impl PileStore {
    pub fn new(program: &Program, players: u8) -> PileStore {
        let mut piles = PileStore::default();
        for (zone, owner) in &program.piles {
            let in_use = owner.is_none_or(|seat| seat.number() <= players);
            let zone = &program[*zone];
            let held =
                zone.holds.iter().filter(|(_, seat)| in_use && (seat.is_none() || seat == owner));
            piles.push(held.map(|(card, _)| *card), zone.shuffled);
        }
        if program.tracks_cards {
            piles.mark_as_boxed(program, players);
        }
        piles
    }

    pub fn copy(&mut self, PileStore { cards, ends, pools, veiled, marks, clues }: &PileStore) {
        self.cards.clone_from(cards);
        self.ends.clone_from(ends);
        self.pools.clone_from(pools);
        self.veiled = *veiled;
        copy_list(&mut self.marks, marks);
        copy_list(&mut self.clues, clues);
    }

    /// Adds the next pile. The checker has made sure that there is room.
    pub fn push(&mut self, cards: impl IntoIterator<Item = CardId>, shuffled: bool) {
        let start = self.cards.len();
        self.cards.extend(cards);
        if shuffled {
            self.cards[start..].sort_unstable();
        }
        self.pools.push(self.ends.len() as u8);
        self.ends.push(self.cards.len() as u16);
    }

    #[inline]
    pub fn range(&self, pile: Pile) -> Range<usize> {
        let start = pile.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        usize::from(start)..usize::from(self.ends[pile.index()])
    }

    /// The pile of the card at this position among all of them.
    pub fn pile_at(&self, position: usize) -> Pile {
        Pile(self.ends.partition_point(|end| usize::from(*end) <= position) as u8)
    }

    pub fn all(&self) -> &[CardId] {
        &self.cards
    }

    #[inline]
    pub fn cards(&self, pile: Pile) -> &[CardId] {
        &self.cards[self.range(pile)]
    }

    pub fn cards_mut(&mut self, pile: Pile) -> &mut [CardId] {
        let range = self.range(pile);
        &mut self.cards[range]
    }

    /// Whether the move names a card, and a position for it in another pile.
    pub fn allows(&self, CardMove { from, to }: CardMove) -> bool {
        let len = |pile| self.cards(pile).len();
        from.0 != to.0 && usize::from(from.1) < len(from.0) && usize::from(to.1) <= len(to.0)
    }

    /// It gives the card's position among all of them, before and after.
    pub fn shift(&mut self, CardMove { from, to }: CardMove) -> [usize; 2] {
        let source = self.range(from.0).start + usize::from(from.1);
        let goal = self.range(to.0).start + usize::from(to.1);
        let card = self.cards[source];
        if from.0 == to.0 {
            slide(&mut self.cards, source, goal);
            [source, goal]
        } else if from.0.index() < to.0.index() {
            self.cards.copy_within(source + 1..goal, source);
            self.cards[goal - 1] = card;
            self.ends[from.0.index()..to.0.index()].iter_mut().for_each(|end| *end -= 1);
            [source, goal - 1]
        } else {
            self.cards.copy_within(goal..source, goal + 1);
            self.cards[goal] = card;
            self.ends[to.0.index()..from.0.index()].iter_mut().for_each(|end| *end += 1);
            [source, goal]
        }
    }

    pub fn join_pools(&mut self, one: Pile, other: Pile) {
        let (kept, dropped) = (self.pools[one.index()], self.pools[other.index()]);
        self.pools.iter_mut().filter(|pool| **pool == dropped).for_each(|pool| *pool = kept);
    }

    pub fn is_veiled(&self, pile: Pile) -> bool {
        self.veiled >> pile.index() & 1 == 1
    }
}

/// Moves one item, and closes the others up.
pub(super) fn slide<T>(items: &mut [T], from: usize, to: usize) {
    if from < to { items[from..=to].rotate_left(1) } else { items[to..=from].rotate_right(1) }
}
