//! The values that a tuning found, and how they did on fresh seeds.

use serde_json::{Map, Value, json};
use undercroft_game::Tally;

use super::PageBody;
use super::rate::Rate;
use crate::Record;
use crate::page::{Cell, Row, Section, percent, thousands};
use crate::tuning::{LENGTH_TOLERANCE, Point, RATE_TOLERANCE, Trial, Tuning};

/// With fewer fresh games, luck alone is more than the tolerance.
const ENOUGH_GAMES: u64 = 1000;

impl Tuning {
    fn result(&self) -> Option<&Trial> {
        self.confirmations.last().filter(|_| self.is_done)
    }

    fn is_met(&self) -> Option<bool> {
        self.result().map(|it| self.worst_miss(&it.tallies) <= 1.0)
    }

    fn values(&self, point: &Point) -> Map<String, Value> {
        self.axes
            .iter()
            .zip(point)
            .map(|(axis, nth)| (axis.name.clone(), axis.as_json(axis.values[*nth])))
            .collect()
    }

    /// Each value that differs, with what it was.
    fn in_words(&self, point: &Point) -> String {
        let changed =
            self.axes.iter().zip(point).zip(&self.start).filter(|((_, new), old)| new != old);
        let each = changed.map(|((axis, new), old)| {
            let [old, new] = [old, new].map(|nth| axis.written(axis.values[*nth]));
            format!("{} from {old} to {new}", axis.title())
        });
        Some(each.collect::<Vec<_>>().join(", "))
            .filter(|it| !it.is_empty())
            .unwrap_or("no change".to_owned())
    }

    fn answer(&self, result: &Trial, bot: &str) -> Vec<String> {
        let (change, games) = (self.in_words(&result.point), result.tallies[0].results.games());
        let is_at_an_end = self
            .axes
            .iter()
            .zip(&result.point)
            .zip(&self.start)
            .any(|((axis, new), old)| new != old && [0, axis.values.len() - 1].contains(new));
        let verdict = match self.is_met() {
            Some(true) if result.point == self.start => "It meets the targets as it is.".to_owned(),
            Some(true) => format!("To meet the targets, change {change}."),
            _ if is_at_an_end => format!(
                "The targets cannot be met within these ranges: widen them, or vary something else. The nearest is {change}."
            ),
            _ => format!(
                "No values were found that meet the targets: vary something finer too, or aim at fewer. The nearest is {change}."
            ),
        };
        let rates = self.cases.iter().zip(&result.tallies).filter_map(|(case, tally)| {
            Some(format!(
                "{} with {}, for a target of {}",
                Rate::of_arm(tally).in_words(),
                case.title(),
                percent(case.target?)
            ))
        });
        let rates = Some(rates.collect::<Vec<_>>().join("; ")).filter(|it| !it.is_empty());
        let mut answer = vec![verdict];
        answer
            .extend(rates.map(|it| {
                format!("On {} fresh seeds, the {bot} bot wins {it}.", thousands(games))
            }));
        answer.extend(self.rounds.map(|it| {
            format!(
                "A game lasts {:.1} rounds, for a target of {it}.",
                self.mean_rounds(&result.tallies)
            )
        }));
        let tries = self.confirmations.len();
        answer.extend((tries > 1).then(|| format!("It is one of {tries} points that were tried on fresh seeds, so some of its nearness may be luck.")));
        answer
            .extend((games < ENOUGH_GAMES).then(|| {
                format!("That is too few games to be sure: play {ENOUGH_GAMES} or more.")
            }));
        answer
    }
}

impl Record {
    pub(super) fn tuning_json(&self, tuning: &Tuning) -> Value {
        let found = |tallies: &[Tally]| {
            let case = |(case, tally)| {
                let mut all = json!(case);
                all.as_object_mut().into_iter().for_each(|it| {
                    it.extend(json!(Rate::of_arm(tally)).as_object().cloned().unwrap_or_default())
                });
                all
            };
            tuning.cases.iter().zip(tallies).map(case).collect::<Vec<_>>()
        };
        let trial = |it: &Trial| json!({ "values": tuning.values(&it.point), "rates": found(&it.tallies), "mean_rounds": tuning.mean_rounds(&it.tallies) });
        let plan = self.brief.plan;
        json!({
            "game": self.brief.versions[0].subject.id,
            "model": self.fingerprint(),
            "bot": plan.bot,
            "seed": plan.seed,
            "games": tuning.played,
            "rounds": tuning.rounds,
            "met": tuning.is_met(),
            "start": tuning.values(&tuning.start),
            "values": tuning.result().map(|it| tuning.values(&it.point)),
            "confirmation": tuning.result().map(trial),
            "points": tuning.tried.iter().map(trial).collect::<Vec<_>>(),
        })
    }

    pub(super) fn tuning_body(&self, tuning: &Tuning) -> PageBody {
        let (bot, result) = (self.brief.plan.bot, tuning.result());
        let values = result.into_iter().flat_map(|result| {
            tuning.axes.iter().zip(&tuning.start).zip(&result.point).map(|((axis, old), new)| {
                let cells = [*old, *new, 0, axis.values.len() - 1]
                    .map(|nth| Cell::words(axis.written(axis.values[nth])));
                Row::new([Cell::words(axis.title())].into_iter().chain(cells))
            })
        });
        let values =
            Section::new("Values", "", &["Value", "Was", "Tuned", "Tried from", "Tried to"])
                .with_rows(values);

        let fresh = result.into_iter().flat_map(|it| tuning.cases.iter().zip(&it.tallies)).map(
            |(case, tally)| {
                let lead =
                    [Cell::words(case.title()), case.target.map_or(Cell::words(""), Cell::share)];
                let rounds = Cell::mean(tally.rounds as f64 / tally.results.games().max(1) as f64);
                Row::new(Rate::of_arm(tally).row(lead, vec![rounds], 0).cells)
            },
        );
        let (points, length) = (100.0 * RATE_TOLERANCE, 100.0 * LENGTH_TOLERANCE);
        let fresh = Section::new(
            "On fresh seeds, after fresh practice",
            bot,
            &Rate::columns(&["Games of", "Target"], &["Mean rounds"]),
        )
        .noting(format!("A target is met within {points} points, and a length within {length}%."))
        .with_rows(fresh);

        let titles: Vec<String> =
            tuning.cases.iter().map(|it| format!("Wins with {}", it.title())).collect();
        let columns: Vec<&str> = ["Change"]
            .into_iter()
            .chain(titles.iter().map(String::as_str))
            .chain(["Mean rounds", "Games"])
            .collect();
        let tried = tuning.tried.iter().map(|Trial { point, tallies }| {
            let rates = tallies.iter().map(|it| Cell::share(Rate::of(&it.results).win_rate));
            let rest =
                [Cell::mean(tuning.mean_rounds(tallies)), Cell::count(tallies[0].results.games())];
            Row::new([Cell::words(tuning.in_words(point))].into_iter().chain(rates).chain(rest))
        });
        let tried = Section::new("Points tried", bot, &columns)
            .noting("One set of bots played all of these, on the same seeds.")
            .with_rows(tried);
        (
            result.map(|it| tuning.answer(it, &bot.to_string())).unwrap_or_default(),
            vec![values, fresh, tried],
        )
    }
}
