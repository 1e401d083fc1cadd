//! How practice went, as a learning curve.

use serde::Serialize;
use serde_json::{Value, json};
use undercroft_game::{PracticeLog, Weights};

use super::warnings::{self, Warning};
use crate::interval::{Z95, wilson};
use crate::page::{Cell, Chart, ChartForm, ChartPoint, Page, Row, Section, percent, thousands};

#[derive(Debug, Serialize)]
pub struct Learning {
    bots: u32,
    /// Of each bot.
    games: u64,
    curve: Vec<Stretch>,
    /// The bots that played worse for it, and so play by the weights that they began with.
    set_aside: u32,
}

/// The games with nothing forced, of all bots, in one stretch of practice.
#[derive(Debug, Serialize)]
struct Stretch {
    after: u64,
    games: u64,
    win_rate: f64,
    ci95: [f64; 2],
    /// How far those games came toward a win, on average, from 0 to 1.
    progress: f64,
}

impl Learning {
    pub fn of(log: &PracticeLog) -> Learning {
        let curve = log.curve.iter().filter(|it| it.score.games > 0).map(|point| Stretch {
            after: point.after,
            games: point.score.games,
            win_rate: point.score.wins as f64 / point.score.games as f64,
            ci95: wilson(point.score.wins, point.score.games, Z95),
            progress: point.score.progress as f64 / 1000.0 / point.score.games as f64,
        });
        Learning {
            bots: log.bots,
            games: log.games(),
            curve: curve.collect(),
            set_aside: log.set_aside,
        }
    }

    pub fn section(&self, title: &str) -> Section {
        let rows = self.curve.iter().map(|it| {
            Row::new([
                Cell::count(it.after),
                Cell::share(it.win_rate),
                Cell::share(it.progress),
                Cell::count(it.games),
            ])
        });
        let marks = self.curve.iter().map(|it| ChartPoint::share(it.after, it.win_rate, it.ci95));
        let mut note = "Practised is the games that each bot had played. They blunder on purpose now and \
                        then, so they win less here than in a run. Progress is how near a game came to a win."
            .to_owned();
        if self.set_aside > 0 {
            note += &format!(
                " In a test afterwards, {} of the {} bots played worse for it, and so go by the weights \
                 that they began with.",
                self.set_aside, self.bots
            );
        }
        Section::new(title, "", &["Practised", "Win rate", "Progress", "Games"])
            .noting(&note)
            .with_rows(rows)
            .with_chart(Chart::new(
                ChartForm::Curve,
                ["Games practised", "", "Win rate (%)"],
                marks,
            ))
    }
}

pub fn warning_section(warnings: &[Warning]) -> Section {
    let rows = warnings
        .iter()
        .filter(|it| !it.is_of_practice())
        .map(|it| Row::new([Cell::words(&it.says)]));
    Section::new("Hardly used", "", &["Warning"])
        .noting("Each is weak, or does something that the bots have not found. The run says little of it.")
        .with_rows(rows)
}

/// What `undercroft train` shows, as JSON and as a page.
pub fn training(weights: &Weights) -> (Value, Page) {
    let (learning, warnings) = (Learning::of(&weights.log), warnings::of_practice(&weights.log));
    let model = weights.models.first().cloned().unwrap_or_default();
    let ends = learning.curve.first().zip(learning.curve.last());
    let went = ends.map(|(first, last)| {
        format!(
            "In practice the bots won {} at first, and {} at last.",
            percent(first.win_rate),
            percent(last.win_rate)
        )
    });
    let page = Page {
        changes: Vec::new(),
        title: format!("Practice: {}", weights.game),
        run: format!(
            "Bots {}, games {} each, rules {model}",
            learning.bots,
            thousands(learning.games)
        ),
        partial: None,
        answer: went.into_iter().chain(warnings.iter().map(|it| it.says.clone())).collect(),
        sections: vec![learning.section("The learning curve")],
    };
    (
        json!({ "game": weights.game, "rules": model, "practice": learning, "warnings": warnings }),
        page,
    )
}
