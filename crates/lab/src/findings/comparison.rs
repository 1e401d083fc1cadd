//! Two versions on the same seeds.

use serde::Serialize;
use undercroft_game::{Difference, GameSample};

use super::PageBody;
use super::rate::Rate;
use super::report::Report;
use crate::Record;
use crate::interval::{PairTable, Z95};
use crate::page::{
    Cell, Chart, ChartForm, ChartPoint, GAME_NUMBERS, Row, Section, points, thousands,
};
use crate::record::PairedResults;

/// Enough to show a difference of one point, all in one direction, four times in five.
const PAIRS_TO_CALL_ALIKE: u64 = 790;

#[derive(Debug, Serialize)]
pub struct Comparison {
    a: Report,
    b: Report,
    pairs: PairCounts,
    /// The win rate of `b` less that of `a`, over the pairs in which both games finished.
    difference: f64,
    ci95: [f64; 2],
    /// Missing until every game has been played.
    verdict: Option<Conclusion>,
    differences: Vec<Difference>,
    examples: DiscordantGames,
}

#[derive(Debug, Serialize)]
pub struct PairCounts {
    both_won: u64,
    only_a: u64,
    only_b: u64,
    neither: u64,
    unfinished: u64,
}

/// The numbers of the first few games that only one version won.
#[derive(Debug, Serialize)]
pub struct DiscordantGames {
    only_a: Vec<u64>,
    only_b: Vec<u64>,
}

#[derive(Debug, Serialize)]
struct Conclusion {
    kind: ConclusionKind,
    says: String,
    games_needed: Option<u64>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum ConclusionKind {
    BWinsMore,
    BWinsLess,
    /// Every pair ended alike.
    Alike,
    CannotTell,
}

impl PairedResults {
    pub(super) fn paired(&self) -> PairTable {
        PairTable([&self.both_won, &self.only_b, &self.only_a, &self.neither].map(|it| it.games))
    }

    pub(super) fn counts(&self) -> PairCounts {
        let [both_won, only_b, only_a, neither] = self.paired().0;
        PairCounts { both_won, only_a, only_b, neither, unfinished: self.unfinished.games }
    }

    pub(super) fn flips(&self) -> DiscordantGames {
        DiscordantGames {
            only_a: self.only_a.examples.clone(),
            only_b: self.only_b.examples.clone(),
        }
    }
}

/// Up, to two significant figures.
fn roughly(number: f64) -> u64 {
    let unit = 10_f64.powf((number.log10().floor() - 1.0).max(0.0));
    ((number / unit).ceil() * unit) as u64
}

/// `who` names the bot or the bots. `is_same` says that nothing at all differs.
fn conclusion(paired: PairTable, who: &str, is_same: bool) -> Conclusion {
    let (difference, [low, high]) = (paired.difference(), paired.interval(Z95));
    let interval = format!("95% interval: {} to {}", points(low), points(high));
    let size = |difference: f64| points(difference.abs()).replace('+', "");
    let sure = |kind, how, ends: [f64; 2]| {
        let ([least, most], by) = (ends.map(size), size(difference));
        (
            kind,
            format!(
                "B is won {how} often than A {who}, by {by} points (95% interval: {least} to {most})."
            ),
            None,
        )
    };
    let (kind, says, games_needed) = match paired.0 {
        [0, 0, 0, 0] => {
            (ConclusionKind::CannotTell, "Can't tell: no pair of games finished.".to_owned(), None)
        }
        [both, 0, 0, neither] => match Rate::blind_spot(both, neither) {
            _ if is_same => (
                ConclusionKind::Alike,
                format!("Nothing differs, so every pair ended alike {who}: the difference is 0."),
                None,
            ),
            _ if paired.pairs() < PAIRS_TO_CALL_ALIKE => {
                let says = format!(
                    "Can't tell; about {PAIRS_TO_CALL_ALIKE} games would, if the true difference is 1 point. So far every pair ended alike {who}."
                );
                (ConclusionKind::CannotTell, says, Some(PAIRS_TO_CALL_ALIKE))
            }
            Some(advice) => {
                (ConclusionKind::CannotTell, format!("Can't tell {who}. {advice}"), None)
            }
            None => (
                ConclusionKind::Alike,
                format!("Every pair ended alike {who}: the difference is 0 ({interval})."),
                None,
            ),
        },
        _ if low > 0.0 => sure(ConclusionKind::BWinsMore, "more", [low, high]),
        _ if high < 0.0 => sure(ConclusionKind::BWinsLess, "less", [high, low]),
        _ => {
            // Where next to nothing was seen, it looks for half of what might still be there.
            let sought = difference.abs().max((high - low) / 4.0);
            let needed = roughly(paired.pairs_to_show(sought).max(2.0 * paired.pairs() as f64));
            let says = format!(
                "Can't tell; about {} games would, if the true difference is {} points. B less A is {} \
                 points {who} ({interval}).",
                thousands(needed),
                size(sought),
                points(difference),
            );
            (ConclusionKind::CannotTell, says, Some(needed))
        }
    };
    Conclusion { kind, says, games_needed }
}

impl Record {
    pub(super) fn comparison(&self) -> Comparison {
        let (a, b, pairs) = (self.report(0), self.report(1), &self.sums.pairs[0]);
        let who = match a.bot == b.bot {
            true => format!("with the {} bot", a.bot),
            false => format!("with {} playing A and {} playing B", a.bot, b.bot),
        };
        Comparison {
            pairs: pairs.counts(),
            difference: pairs.paired().difference(),
            ci95: pairs.paired().interval(Z95),
            verdict: self
                .is_whole()
                .then(|| conclusion(pairs.paired(), &who, (&a.model, a.bot) == (&b.model, b.bot))),
            differences: self.brief.differences.clone(),
            examples: pairs.flips(),
            a,
            b,
        }
    }

    pub(super) fn comparison_body(&self) -> PageBody {
        let Comparison { a, b, difference, ci95, verdict, pairs, .. } = self.comparison();
        let early =
            "There is no verdict until every game is played: looking early finds false ones.";
        let mut answer = vec![verdict.map_or(early.to_owned(), |verdict| verdict.says)];
        if pairs.unfinished > 0 {
            answer.push(format!(
                "Pairs with an unfinished game are left out: {}.",
                thousands(pairs.unfinished)
            ));
        }
        let bots = self.brief.bots();
        let sides = [("A", &a), ("B", &b)].into_iter().zip(&self.brief.versions).enumerate();
        let rates = sides.map(|(arm, ((side, report), version))| {
            let [bot, game] = [report.bot.to_string(), version.title()].map(Cell::words);
            report.rate.row(
                [Cell::words(side)],
                vec![Cell::mean(report.mean_rounds), bot, game],
                arm,
            )
        });
        let marks = [a.rate.point("A"), b.rate.point("B")].into_iter().flatten();
        let rates = Section::new(
            "Win rates",
            &bots,
            &Rate::columns(&["Version"], &["Mean rounds", "Bot", "Game"]),
        )
        .with_rows(rates)
        .with_chart(Chart::new(ChartForm::Intervals, ["", "", "Win rate (%)"], marks));
        let mark = ChartPoint::share("B less A", difference, ci95);
        let gap = Section::new("B less A, in points", &bots, &["Difference", "95% from", "95% to"])
            .with_rows([Row::new([difference, ci95[0], ci95[1]].map(Cell::points))])
            .with_chart(Chart {
                rule: Some(0.0),
                ..Chart::new(ChartForm::Intervals, ["", "", "Points"], [mark])
            });
        (answer, vec![rates, gap, self.pair_section(), self.rules_section()])
    }

    fn pair_section(&self) -> Section {
        let PairedResults { both_won, only_a, only_b, neither, unfinished } = &self.sums.pairs[0];
        let row = |(name, games): (&str, &GameSample)| {
            let numbers: Vec<String> = games.examples.iter().map(|it| format!("#{it}")).collect();
            Row::new([Cell::words(name), Cell::count(games.games), Cell::words(numbers.join(" "))])
                .showing("As A", 0, &games.examples)
                .showing("As B", 1, &games.examples)
        };
        let rows = [
            ("Only A won", only_a),
            ("Only B won", only_b),
            ("Both won", both_won),
            ("Neither won", neither),
        ];
        let rows =
            rows.into_iter().chain(Some(("Unfinished", unfinished)).filter(|it| it.1.games > 0));
        Section::new("The same seeds", self.brief.bots(), &["Result", "Pairs", GAME_NUMBERS])
            .with_rows(rows.map(row))
    }

    fn rules_section(&self) -> Section {
        let row = |Difference { subject, before, after }: &Difference| {
            let [before, after] = [before, after].map(|it| it.as_deref().unwrap_or("(none)"));
            Row::new([subject, before, after].map(Cell::words))
        };
        let mut rows: Vec<Row> = self.brief.differences.iter().map(row).collect();
        if rows.is_empty() {
            let is_same = self.brief.versions[0].fingerprint == self.fingerprint();
            let why = if is_same {
                "Nothing: the models are the same"
            } else {
                "Nothing that the rules page shows"
            };
            rows.push(Row::new([why, "", ""].map(Cell::words)));
        }
        Section::new("What differs in the rules", "", &["Rule", "In A", "In B"]).with_rows(rows)
    }
}
