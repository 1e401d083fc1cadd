//! A win rate with its interval, and games that show it.

use serde::Serialize;
use undercroft_game::{ResultCounts, Tally};

use crate::interval::{Z95, wilson};
use crate::noise::{BotSums, PracticeNoise};
use crate::page::{Cell, ChartPoint, Row, percent};

#[derive(Clone, Debug, Serialize)]
pub struct Rate {
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    pub unfinished: u64,
    /// Of the finished games.
    pub win_rate: f64,
    /// With the noise of practice, where that is known.
    pub ci95: [f64; 2],
    /// For the games alone.
    pub ci95_sampling: [f64; 2],
    pub examples: ExampleNumbers,
}

/// The numbers of the first few games of each kind, from 1.
#[derive(Clone, Debug, Serialize)]
pub struct ExampleNumbers {
    pub won: Vec<u64>,
    pub lost: Vec<u64>,
    pub unfinished: Vec<u64>,
}

impl Rate {
    pub fn of(results: &ResultCounts) -> Rate {
        let ResultCounts { wins, losses, unfinished } = results.clone();
        let finished = wins.games + losses.games;
        Rate {
            games: results.games(),
            wins: wins.games,
            losses: losses.games,
            unfinished: unfinished.games,
            win_rate: wins.games as f64 / finished.max(1) as f64,
            ci95: wilson(wins.games, finished, Z95),
            ci95_sampling: wilson(wins.games, finished, Z95),
            examples: ExampleNumbers {
                won: wins.examples,
                lost: losses.examples,
                unfinished: unfinished.examples,
            },
        }
    }

    /// That of all of an arm's games.
    pub fn of_arm(tally: &Tally) -> Rate {
        Rate::of(&tally.results).with_noise_of(tally)
    }

    /// Some of an arm's games are taken to have as much noise of practice as all of them.
    pub fn with_noise_of(self, tally: &Tally) -> Rate {
        let noise = PracticeNoise::of(tally.bots.iter().map(|&[wins, losses]| BotSums {
            games: (wins + losses) as f64,
            sum: wins as f64,
            squares: wins as f64,
        }));
        let ci95 = noise.widen(self.win_rate, self.ci95, Z95).map(|end| end.clamp(0.0, 1.0));
        Rate { ci95, ..self }
    }

    /// The columns of [`Rate::row`].
    pub fn columns<'a>(lead: &[&'a str], rest: &[&'a str]) -> Vec<&'a str> {
        [lead, &["Win rate", "95% from", "95% to", "Games", "Unfinished"], rest].concat()
    }

    pub fn is_known(&self) -> bool {
        self.wins + self.losses > 0
    }

    pub fn row(&self, lead: impl IntoIterator<Item = Cell>, rest: Vec<Cell>, arm: usize) -> Row {
        let rate = if self.is_known() { Cell::share(self.win_rate) } else { Cell::words("") };
        let cells = lead.into_iter().chain([rate]).chain(self.ci95.map(Cell::share));
        Row::new(cells.chain([self.games, self.unfinished].map(Cell::count)).chain(rest))
            .showing("Won", arm, &self.examples.won)
            .showing("Lost", arm, &self.examples.lost)
            .showing("Unfinished", arm, &self.examples.unfinished)
    }

    pub fn point(&self, label: impl ToString) -> Option<ChartPoint> {
        self.is_known().then(|| ChartPoint::share(label, self.win_rate, self.ci95))
    }

    /// Advice for a bot that wins always or never, since nothing can then be seen to matter.
    pub fn blind_spot(wins: u64, losses: u64) -> Option<&'static str> {
        match (wins, losses) {
            (0, 1..) => Some("Every game was lost, so try a stronger bot or an easier game."),
            (1.., 0) => Some("Every game was won, so try a harder game."),
            _ => None,
        }
    }

    pub fn in_words(&self) -> String {
        let [rate, low, high] = [self.win_rate, self.ci95[0], self.ci95[1]].map(percent);
        format!("{rate} (95% interval: {low} to {high})")
    }
}
