//! Making a state in which the cards that some seats cannot see are erased, or dealt afresh.

use arrayvec::ArrayVec;

use crate::events::PileName;
use crate::program::{CardId, Pile, SeenBy};
use crate::state::{Clue, PileStore};
use crate::{Observation, Program, Rng, Ruleset, Scene, Seat, SeatSet, State, limits};

/// How often hidden cards are dealt afresh in search of a deal that fits the public facts.
const DEALS: usize = 10_000;

type Positions = ArrayVec<usize, { limits::CARDS }>;
type Cards = ArrayVec<CardId, { limits::CARDS }>;

impl<R: Ruleset> Observation<'_, R> {
    /// The seats by whose knowledge it goes. Where players may not see their own cards, someone who holds
    /// several seats sees only as the one that is to decide.
    pub(crate) fn eyes(&self) -> SeatSet {
        let (program, state) = (&self.game.program, self.truth);
        let holds_several =
            || Seat::all(state.players).filter(|seat| self.seats.has(*seat)).count() > 1;
        let is_spoilt =
            program.tracks_cards && program.zones.iter().any(|it| it.seen_by == SeenBy::Others);
        let Some(top) = state.flow.frames.last().filter(|_| is_spoilt && holds_several()) else {
            return self.seats;
        };
        let scene = Scene::new(self.game, state);
        let decider = match program.choose_at(top) {
            Some((_, choose)) => scene.chooser(choose).ok(),
            None => Seat::all(state.players)
                .zip(&state.flow.strands)
                .find(|it| !it.1.ready && self.seats.has(it.0))
                .map(|it| it.0),
        };
        decider
            .or(scene.seat())
            .filter(|seat| self.seats.has(*seat))
            .map_or(SeatSet::NONE, SeatSet::only)
    }

    fn hidden_piles(&self) -> impl Iterator<Item = Pile> {
        let (scene, eyes) = (Scene::new(self.game, self.truth), self.eyes());
        let hides = move |pile: &Pile| scene.witnesses(*pile).is_some_and(|it| !it.meets(eyes));
        self.game.program.piles(self.truth.players).filter(hides)
    }

    /// Those of which these seats could not work out the odds of the next card.
    pub(crate) fn unknown_piles(&self) -> Vec<PileName> {
        let (program, erased) = (&self.game.program, self.erased());
        let is_unknown =
            |pile: &Pile| erased.piles.is_veiled(*pile) || !program.zone_of(*pile).shuffled;
        self.hidden_piles().filter(is_unknown).map(|pile| program.name_of(pile)).collect()
    }

    /// Only the cards that are to blame are dealt again, since the chance that every seat's fit at once
    /// shrinks with each seat.
    pub(crate) fn deal_to_fit(&self, state: &mut State<R>, rng: &mut Rng) -> bool {
        let mut blamed = SeatSet::ALL;
        (0..DEALS).any(|_| {
            let is_dealt = self.deal(state, Some(rng), blamed);
            let misfits = if is_dealt {
                R::misfits(&Scene::new(self.game, state))
            } else {
                Some(SeatSet::ALL)
            };
            misfits.map(|seats| blamed = seats).is_none()
        })
    }

    /// Deals the pools that some seats have cards in, at random or else in order. For all seats, it starts from
    /// the true state with other seats' secret steps undone. False if it could not meet the clues.
    pub(crate) fn deal(&self, state: &mut State<R>, rng: Option<&mut Rng>, seats: SeatSet) -> bool {
        if seats == SeatSet::ALL {
            state.clone_from(self.truth);
            self.other_strands().for_each(|seat| state.rewind(seat));
        }
        let is_theirs = |pile| {
            seats == SeatSet::ALL || self.game.program.owner(pile).is_some_and(|it| seats.has(it))
        };
        if self.game.program.tracks_cards {
            return self.deal_by_card(state, rng, &is_theirs);
        }
        self.deal_by_pile(state, rng, is_theirs);
        true
    }

    fn deal_by_pile(
        &self,
        state: &mut State<R>,
        mut rng: Option<&mut Rng>,
        is_wanted: impl Fn(Pile) -> bool,
    ) {
        let mut hidden: ArrayVec<Pile, { limits::PILES }> = self.hidden_piles().collect();
        let pool_of = |pile: &Pile| self.truth.piles.pools[pile.index()];
        hidden.sort_unstable_by_key(|pile| (pool_of(pile), pile.index()));
        for pool in hidden.chunk_by(|one, other| pool_of(one) == pool_of(other)) {
            let zone = self.game.program.zone_of(pool[0]);
            // A lone shuffled deck is kept sorted, so it hides nothing.
            let is_lone = pool.len() == 1 && zone.shuffled && zone.seen_by == SeenBy::Nobody;
            if is_lone || !pool.iter().any(|pile| is_wanted(*pile)) {
                continue;
            }
            let mut pooled = Cards::new();
            pooled.extend(pool.iter().flat_map(|pile| state.piles.cards(*pile)).copied());
            pooled.sort_unstable();
            rng.iter_mut().for_each(|rng| rng.shuffle(&mut pooled));
            let mut cards = pooled.iter().copied();
            for &pile in pool {
                let zone = self.game.program.zone_of(pile);
                let held = state.piles.cards_mut(pile);
                held.iter_mut().zip(&mut cards).for_each(|(held, card)| *held = card);
                if zone.shuffled {
                    held.sort_unstable();
                }
                // What is left in a lone face-down pile is no secret; only its order is.
                if pool.len() > 1 || zone.seen_by == SeenBy::Owner {
                    state.piles.veiled |= 1 << pile.index();
                }
            }
        }
    }

    #[inline(never)]
    fn deal_by_card(
        &self,
        state: &mut State<R>,
        mut rng: Option<&mut Rng>,
        is_wanted: &dyn Fn(Pile) -> bool,
    ) -> bool {
        let (program, eyes, piles) = (&self.game.program, self.eyes(), &mut state.piles);
        let hidden: ArrayVec<Pile, { limits::PILES }> = self.hidden_piles().collect();
        let sort_layers = |piles: &mut PileStore, is_by_pool: bool| {
            for pile in hidden.iter().filter(|pile| program.zone_of(**pile).shuffled) {
                let mut left = piles.range(*pile);
                while !left.is_empty() {
                    let layer = piles.layer_at(left.start);
                    left.start = layer.end;
                    piles.sort_by(layer, |card, mark| {
                        (if is_by_pool { mark.pool } else { 0 }, card, mark.pool)
                    });
                }
            }
        };
        for pile in hidden.iter().filter(|pile| program.zone_of(**pile).shuffled) {
            piles.join_unseen_layers(*pile, eyes, &state.flow.locals);
        }
        // Where a pool's cards lie within a layer would tell something of what they are.
        sort_layers(piles, true);
        let is_unseen = |it: &usize| {
            piles.marks[*it].seen != SeatSet::ALL && !piles.marks[*it].seen.meets(eyes)
        };
        let mut unseen: Positions =
            hidden.iter().flat_map(|pile| piles.range(*pile)).filter(is_unseen).collect();
        let pools: ArrayVec<u8, { limits::CARDS }> =
            piles.marks.iter().map(|mark| mark.pool).collect();
        unseen.sort_unstable_by_key(|position| (pools[*position], *position));

        for pool in unseen.chunk_by(|one, other| pools[*one] == pools[*other]) {
            if !pool.iter().any(|position| is_wanted(piles.pile_at(*position))) {
                continue;
            }
            let mut cards: Cards =
                pool.iter().map(|it| program.boxed_as(piles.all()[*it])).collect();
            cards.sort_unstable();
            if let Some(rng) = &mut rng {
                rng.shuffle(&mut cards);
                for die in cards.iter_mut().filter(|it| !program[**it].sides.is_empty()) {
                    *die = program[*die].sides[rng.below(program[*die].sides.len())];
                }
                if !meet_clues(program, &piles.clues, pool, &mut cards, rng) {
                    return false;
                }
            }
            let is_spread = piles.pile_at(pool[0]) != piles.pile_at(pool[pool.len() - 1]);
            for (position, card) in pool.iter().zip(cards) {
                piles.all_mut()[*position] = card;
                let pile = piles.pile_at(*position);
                let zone = program.zone_of(pile);
                let is_rolled = !zone.shuffled && !program[card].sides.is_empty();
                let is_unknown = is_spread || is_rolled || zone.seen_by != SeenBy::Nobody;
                piles.veiled |= u128::from(is_unknown) << pile.index();
            }
        }
        sort_layers(piles, false);
        true
    }
}

/// Rearranges `cards` so that each fits the clues on its position. The positions that fewest fit
/// are served first, each with any card left that does.
fn meet_clues(
    program: &Program,
    clues: &[Clue],
    positions: &[usize],
    cards: &mut Cards,
    rng: &mut Rng,
) -> bool {
    let on =
        |nth: usize| clues.iter().filter(move |clue| usize::from(clue.position) == positions[nth]);
    let fits = |nth, card: &CardId| {
        on(nth).all(|it| (program[*card].printed(it.attribute) == it.value) == it.holds)
    };
    if clues.is_empty() {
        return true;
    }
    let mut order: Positions = (0..positions.len()).collect();
    let fitting = |nth| {
        if on(nth).next().is_some() {
            cards.iter().filter(|it| fits(nth, it)).count()
        } else {
            usize::MAX
        }
    };
    let counts: Positions = (0..positions.len()).map(fitting).collect();
    order.sort_unstable_by_key(|nth| (counts[*nth], *nth));
    let mut left = cards.clone();
    order.into_iter().all(|nth| {
        let fitting: Positions = (0..left.len()).filter(|index| fits(nth, &left[*index])).collect();
        !fitting.is_empty() && {
            cards[nth] = left.swap_remove(fitting[rng.below(fitting.len())]);
            true
        }
    })
}
