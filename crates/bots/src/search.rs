//! The bot that plays the policy's best few macro-actions out a little way, and takes the one that
//! does best.
//!
//! In each trial all of them meet the same hidden cards and the same luck. After each third of the
//! budget the worse half is dropped.

use arrayvec::ArrayVec;
use undercroft_engine::{
    Choice, ChoiceList, Determinization, Game, Lookahead, Luck, Observation, Playout, Policy, Rng,
    SHORTLIST_SIZE, Shortlist, Tactics,
};

use crate::Bot;

/// A playout that takes more decisions than this says nothing.
const MOST_DECISIONS: usize = 2000;
/// The policy's own rating counts for this many playouts.
const TRUST: f32 = 4.0;

pub struct Search<'l, R: Tactics> {
    playouts: u32,
    /// It carries out the macro-action that was chosen.
    own: Policy<'l, R>,
    imagined: Policy<'l, R>,
    best: Shortlist<R::Action>,
    /// Where a playout starts, and where it has got to.
    start: Determinization<'l, R>,
    now: Determinization<'l, R>,
    rng: Rng,
    luck: Luck,
    scratch: ChoiceList<R>,
}

/// An index into the macro-actions, and the sum of its results.
type Contender = (usize, f32);

impl<'l, R: Tactics> Search<'l, R> {
    pub fn new(game: &'l Game<R>, data: &'l R::BotData, playouts: u32) -> Search<'l, R> {
        Search {
            playouts,
            own: Policy::new(game, data),
            imagined: Policy::new(game, data),
            best: Shortlist::with_room(playouts as usize / 4),
            start: Determinization::blank(game),
            now: Determinization::blank(game),
            rng: Rng::new(0, "bot:search"),
            luck: Luck::new(game.program(), 0),
            scratch: Vec::new(),
        }
    }

    /// The index of the best of the macro-actions.
    fn contest(&mut self, observation: &Observation<R>) -> usize {
        let rated = self.best.all().iter().map(|macro_action| TRUST * macro_action.rating);
        let mut contenders: ArrayVec<Contender, SHORTLIST_SIZE> = rated.enumerate().collect();
        while contenders.len() > 1 {
            for _ in 0..(self.playouts as usize / 3).div_ceil(contenders.len()) {
                self.trial(observation, &mut contenders);
            }
            contenders.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            contenders.truncate(contenders.len().div_ceil(2));
        }
        contenders.first().map_or(0, |(index, _)| *index)
    }

    /// Adds one playout to each contender, or none to any if one of them cannot be finished.
    fn trial(&mut self, observation: &Observation<R>, contenders: &mut [Contender]) -> Option<()> {
        observation.determinize_into(&mut self.start, &mut self.rng, &mut self.scratch).ok()?;
        let seed = self.rng.below(u32::MAX as usize) as u64;
        let mut results: ArrayVec<f32, SHORTLIST_SIZE> = ArrayVec::new();
        for (index, _) in contenders.iter() {
            self.luck.reseed(seed);
            self.imagined.intend(&self.best.all()[*index].actions);
            results.push(self.play_out()?);
        }
        contenders.iter_mut().zip(results).for_each(|((_, sum), result)| *sum += result);
        Some(())
    }

    fn play_out(&mut self) -> Option<f32> {
        let (start, now) = (&self.start, &mut self.now);
        now.clone_from(start);
        start.own_decision(&mut self.scratch).ok()?;
        for _ in 0..MOST_DECISIONS {
            let chosen = self.imagined.choose(now, &self.scratch);
            now.play(*self.scratch.get(chosen)?, &mut self.luck).ok()?;
            let rounds = now.state().rounds() - start.state().rounds();
            let playout =
                Playout { start: start.scene(), now: now.scene(), rounds, verdict: now.verdict() };
            if let Some(result) = R::judge(self.imagined.data, &playout) {
                return Some(result);
            }
            now.decision(&mut self.scratch).ok()?;
        }
        None
    }
}

impl<R: Tactics> Bot<R> for Search<'_, R> {
    fn begin(&mut self, seed: u64) {
        self.rng.reseed(seed);
        self.own.intend(&[]);
    }

    fn choose(&mut self, observation: &Observation<R>, choices: &[Choice<R::Action>]) -> usize {
        if let Some(index) = self.own.settled(choices) {
            return index;
        }
        self.best.clear();
        if observation.determinize_into(&mut self.start, &mut self.rng, &mut self.scratch).is_ok() {
            let lookahead = Lookahead::new(&self.start, &mut self.now);
            R::propose(self.own.data, &lookahead, choices, &mut self.best);
        }
        let winner = self.contest(observation);
        self.own.intend(self.best.all().get(winner).map_or(&[], |it| &it.actions));
        self.own.settled(choices).unwrap_or(0)
    }

    fn intended(&self) -> Vec<R::Action> {
        self.own.intended().collect()
    }
}
