//! The win rate over one parameter or two, and the point nearest to a target.

use serde::Serialize;
use serde_json::{Map, Value};
use undercroft_game::{BotKind, Tally};

use super::PageBody;
use super::rate::Rate;
use crate::brief::Arm;
use crate::page::{Cell, Chart, ChartForm, ChartPoint, Section, percent, thousands};
use crate::{Axis, PartySizes, Record, StudyQuestion, TargetRate};

/// A wider interval would hold the target whatever the truth. 400 games never give one.
const WIDEST_CONFIRMATION: f64 = 0.1;

#[derive(Debug, Serialize)]
pub struct Sweep {
    game: String,
    model: String,
    bot: BotKind,
    seed: u64,
    players: PartySizes,
    /// At each point.
    games: u64,
    points: Vec<SweepPoint>,
    target: Option<TargetRate>,
    /// Missing until every point has been played in full.
    nearest: Option<SweepPoint>,
    /// The nearest point on fresh seeds, once they have all been played.
    confirmation: Option<Confirmation>,
}

#[derive(Debug, Serialize)]
struct SweepPoint {
    values: Map<String, Value>,
    #[serde(flatten)]
    rate: Rate,
    mean_rounds: f64,
}

#[derive(Debug, Serialize)]
struct Confirmation {
    #[serde(flatten)]
    rate: Rate,
    /// Its interval holds the target.
    holds: bool,
}

pub fn title(axes: &[Axis], target: Option<TargetRate>) -> String {
    let span = |axis: &Axis| {
        let [from, to] =
            [axis.values.first(), axis.values.last()].map(|it| axis.written(*it.unwrap_or(&0)));
        let step = axis.values.get(1).map_or(1, |second| second.abs_diff(axis.values[0]));
        if !axis.words.is_empty() || axis.values.windows(2).any(|it| it[0].abs_diff(it[1]) != step)
        {
            let all: Vec<String> = axis.values.iter().map(|it| axis.written(*it)).collect();
            return format!("{} over {}", axis.title(), all.join(", "));
        }
        format!(
            "{} from {from} to {to}{}",
            axis.title(),
            if step > 1 { format!(" by {step}") } else { String::new() }
        )
    };
    let aim = target.map(|it| format!(", aiming at {}", percent(it.0))).unwrap_or_default();
    format!("Sweep of {}{aim}", axes.iter().map(span).collect::<Vec<_>>().join(" and "))
}

impl Record {
    pub(crate) fn target(&self) -> Option<TargetRate> {
        match self.brief.question {
            StudyQuestion::Sweep { target, .. } => target,
            _ => None,
        }
    }

    /// The index of the arm nearest to the target, once all have been played in full.
    pub(crate) fn nearest(&self) -> Option<usize> {
        let TargetRate(target) = self.target().filter(|_| self.is_whole())?;
        let rates = self.sums.arms.iter().map(Rate::of_arm).enumerate();
        let distance = |(_, rate): &(usize, Rate)| {
            if rate.is_known() { (rate.win_rate - target).abs() } else { 2.0 }
        };
        rates.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|(arm, _)| arm)
    }

    fn point(&self, arm: &Arm, tally: &Tally) -> SweepPoint {
        let values = self
            .brief
            .axes()
            .iter()
            .zip(&arm.values)
            .map(|(axis, &value)| (axis.name.clone(), axis.as_json(value)));
        let mean_rounds = tally.rounds as f64 / self.sums.games.max(1) as f64;
        SweepPoint { values: values.collect(), rate: Rate::of_arm(tally), mean_rounds }
    }

    pub(super) fn sweep(&self) -> Sweep {
        let (plan, arms) = (self.brief.plan, self.brief.arms());
        let point = |nth: usize| self.point(&arms[nth], &self.sums.arms[nth]);
        let fresh = Rate::of_arm(&self.confirmation);
        let confirmation =
            self.target().filter(|_| fresh.games == plan.games).map(|TargetRate(target)| {
                Confirmation {
                    holds: fresh.is_known() && (fresh.ci95[0]..=fresh.ci95[1]).contains(&target),
                    rate: fresh,
                }
            });
        Sweep {
            game: self.brief.versions[0].subject.id.clone(),
            model: self.fingerprint().to_owned(),
            bot: plan.bot,
            seed: plan.seed,
            players: plan.players,
            games: self.sums.games,
            points: (0..arms.len()).map(point).collect(),
            target: self.target(),
            nearest: self.nearest().map(point),
            confirmation,
        }
    }

    fn sweep_answer(&self, sweep: &Sweep) -> Vec<String> {
        let (bot, arms) = (sweep.bot, self.brief.arms());
        let at = |arm: usize| self.brief.settings(&arms[arm]).join(", ");
        let known = sweep.points.iter().map(|it| &it.rate).enumerate().filter(|it| it.1.is_known());
        let by_rate =
            |a: &(usize, &Rate), b: &(usize, &Rate)| a.1.win_rate.total_cmp(&b.1.win_rate);
        let Some((least, most)) = known.clone().min_by(by_rate).zip(known.max_by(by_rate)) else {
            return vec!["No game finished.".to_owned()];
        };
        let [low, high] =
            [least, most].map(|(arm, rate)| format!("{} at {}", percent(rate.win_rate), at(arm)));
        let mut answer = vec![format!("The {bot} bot wins from {low} to {high}.")];
        let Some((TargetRate(target), nearest)) = sweep.target.zip(self.nearest()) else {
            return answer;
        };
        let rate = percent(sweep.points[nearest].rate.win_rate);
        let mut found = format!("Nearest to {} is {}, at {rate}.", percent(target), at(nearest));
        if let Some(Confirmation { rate, holds }) = &sweep.confirmation {
            let is_flat = least.1.ci95[1] >= most.1.win_rate;
            let so = match holds {
                true if rate.ci95[1] - rate.ci95[0] > WIDEST_CONFIRMATION => {
                    "which is too wide to confirm it: play 400 games or more"
                }
                true => "which agrees with the target",
                false if (least.1.win_rate..=most.1.win_rate).contains(&target) => {
                    "which misses the target: a smaller step, or more games, may come nearer"
                }
                false if is_flat => {
                    "which misses the target, and this range makes no difference that shows: try \
                     a wider one, or another parameter"
                }
                false => "which misses the target: widen the range",
            };
            found += &format!(
                " On {} fresh seeds the {bot} bot wins {}, {so}.",
                thousands(rate.games),
                rate.in_words()
            );
        }
        answer.insert(0, found);
        answer
    }

    pub(super) fn sweep_body(&self) -> PageBody {
        let (sweep, axes, arms) = (self.sweep(), self.brief.axes(), self.brief.arms());
        let names: Vec<&str> = axes.iter().map(Axis::title).collect();
        let cells = |arm: &Arm| -> Vec<Cell> {
            let cell = |(axis, &value): (&Axis, _)| Cell {
                text: axis.written(value),
                number: axis.words.is_empty().then_some(value.into()),
            };
            axes.iter().zip(&arm.values).map(cell).collect()
        };
        let points = || arms.iter().zip(&sweep.points);
        let rows = points().enumerate().map(|(nth, (arm, point))| {
            point.rate.row(cells(arm), vec![Cell::mean(point.mean_rounds)], nth)
        });
        let nearest = self.nearest();
        let plotted = points().enumerate().filter_map(|(nth, (arm, point))| {
            let cells = cells(arm);
            let series = cells.get(1).map(|it| it.text.clone()).unwrap_or_default();
            Some(ChartPoint {
                series,
                is_nearest: nearest == Some(nth),
                ..point.rate.point(&cells[0].text)?
            })
        });
        let form = match axes {
            [Axis { is_switch: false, values, words, .. }]
                if values.len() > 1 && words.is_empty() =>
            {
                ChartForm::Curve
            }
            [_] => ChartForm::Intervals,
            _ => ChartForm::HeatMap,
        };
        let chart =
            Chart::new(form, [names[0], names.get(1).unwrap_or(&""), "Win rate (%)"], plotted);
        let curve = Section::new("Win rates", sweep.bot, &Rate::columns(&names, &["Mean rounds"]))
            .noting("Every point is played on the same seeds, by the same bots.")
            .with_rows(rows)
            .with_chart(Chart { rule: sweep.target.map(|it| 100.0 * it.0), ..chart });
        let fresh = sweep.confirmation.as_ref().zip(self.nearest());
        let fresh = Section::new(
            "The nearest point, on fresh seeds",
            sweep.bot,
            &Rate::columns(&names, &[]),
        )
        .with_rows(fresh.map(|(it, arm)| it.rate.row(cells(&arms[arm]), Vec::new(), arm)));
        (self.sweep_answer(&sweep), vec![curve, fresh])
    }
}
