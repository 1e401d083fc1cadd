//! Measuring a practice game's luck, so that it is not learnt as the worth of what was chosen.
//!
//! Steps that roll or draw are run a few more times on a copy. By how much the true run beat those
//! is 0 on average, however poor the estimates are, so taking it from a target adds no bias.

use undercroft_engine::{Chance, Determinization, Fault, Game, Luck, Pause, Rng, Ruleset, Stream};

use crate::value::Estimate;

const RERUNS: usize = 3;

/// Runs a game on to its next pause.
pub type Steps<'s, R> =
    dyn Fn(&mut Determinization<R>, &mut dyn Chance) -> Result<Pause, Fault> + 's;

struct WatchedLuck {
    luck: Luck,
    is_used: bool,
}

impl Chance for WatchedLuck {
    fn roll(&mut self, stream: Stream, sides: u16) -> u16 {
        self.is_used = true;
        self.luck.roll(stream, sides)
    }
}

pub struct Fortune<'g, R: Ruleset> {
    own: WatchedLuck,
    other: Rng,
    before: Determinization<'g, R>,
    rerun: Determinization<'g, R>,
}

impl<'g, R: Ruleset> Fortune<'g, R> {
    pub fn new(game: &'g Game<R>, seed: u64) -> Fortune<'g, R> {
        Fortune {
            own: WatchedLuck { luck: Luck::new(game.program(), seed), is_used: false },
            other: Rng::new(seed, "reruns"),
            before: Determinization::blank(game),
            rerun: Determinization::blank(game),
        }
    }

    /// The game's own luck.
    pub fn chance(&mut self) -> &mut dyn Chance {
        &mut self.own
    }

    /// Where the steps pause and, if they rolled or drew, how much better than usual that went.
    pub fn run(
        &mut self,
        world: &mut Determinization<'g, R>,
        steps: &Steps<R>,
        estimate: &mut dyn FnMut(&Determinization<R>) -> Estimate,
    ) -> Result<(Pause, Option<Estimate>), Fault> {
        self.before.clone_from(world);
        self.own.is_used = false;
        let pause = steps(world, &mut self.own)?;
        if !self.own.is_used {
            return Ok((pause, None));
        }
        let (own, mut luck) = (estimate(world), Estimate::default());
        for _ in 0..RERUNS {
            self.rerun.clone_from(&self.before);
            steps(&mut self.rerun, &mut self.other)?;
            let other = estimate(&self.rerun);
            luck.win += (own.win - other.win) / (RERUNS + 1) as f32;
            luck.progress += (own.progress - other.progress) / (RERUNS + 1) as f32;
        }
        Ok((pause, Some(luck)))
    }
}
