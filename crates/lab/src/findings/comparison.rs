//! Two versions on the same seeds.

use serde::Serialize;
use undercroft_game::{Difference, GameSample};

use super::PageBody;
use super::rate::Rate;
use super::report::Report;
use super::verdict::{Compared, Conclusion, capitalised};
use crate::Record;
use crate::interval::{PairTable, Z95};
use crate::noise::{BotSums, PracticeNoise};
use crate::page::{Cell, Chart, ChartForm, ChartPoint, GAME_NUMBERS, Row, Section, thousands};
use crate::record::PairedResults;

#[derive(Debug, Serialize)]
pub struct Comparison {
    a: Report,
    b: Report,
    pairs: PairCounts,
    /// The win rate of `b` less that of `a`, over the pairs in which both games finished.
    difference: f64,
    /// With the noise of practice. The verdict goes by this one.
    ci95: [f64; 2],
    /// For the games alone.
    ci95_sampling: [f64; 2],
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

impl PairedResults {
    pub(super) fn paired(&self) -> PairTable {
        PairTable([&self.both_won, &self.only_b, &self.only_a, &self.neither].map(|it| it.games))
    }

    pub(super) fn noise(&self) -> PracticeNoise {
        PracticeNoise::of(self.bots.iter().map(|counts| {
            let [games, only_a, only_b] = counts.map(|count| count as f64);
            BotSums { games, sum: only_b - only_a, squares: only_b + only_a }
        }))
    }

    /// For the win rate of `b` less that of `a`, with the noise of practice.
    pub(super) fn interval(&self, z: f64) -> [f64; 2] {
        let table = self.paired();
        self.noise().widen(table.difference(), table.interval(z), z).map(|end| end.clamp(-1.0, 1.0))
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

impl Record {
    pub(super) fn comparison(&self) -> Comparison {
        let (a, b, pairs) = (self.report(0), self.report(1), &self.sums.pairs[0]);
        let (sides, bots) = (self.brief.sides(), [a.bot, b.bot].map(|bot| bot.to_string()));
        let compared = Compared { sides, bots, has_one_model: a.model == b.model };
        Comparison {
            pairs: pairs.counts(),
            difference: pairs.paired().difference(),
            ci95: pairs.interval(Z95),
            ci95_sampling: pairs.paired().interval(Z95),
            verdict: self.is_whole().then(|| compared.conclusion(pairs)),
            differences: self.brief.differences.clone(),
            examples: pairs.flips(),
            a,
            b,
        }
    }

    pub(super) fn comparison_body(&self) -> PageBody {
        let Comparison { a, b, difference, ci95, ci95_sampling, verdict, pairs, .. } =
            self.comparison();
        let early =
            "There is no verdict until every game is played: looking early finds false ones.";
        let mut answer = vec![verdict.map_or(early.to_owned(), |verdict| verdict.says)];
        if pairs.unfinished > 0 {
            answer.push(format!(
                "Pairs with an unfinished game are left out: {}.",
                thousands(pairs.unfinished)
            ));
        }
        if let Some((before, after)) = a.mean_score.zip(b.mean_score) {
            answer.push(format!("The mean score goes from {before:.1} to {after:.1}."));
        }
        let bots = self.brief.bots();
        let [a_name, b_name] = self.brief.sides().map(|side| capitalised(&side));
        let sides =
            [(&a_name, &a), (&b_name, &b)].into_iter().zip(&self.brief.versions).enumerate();
        let rates = sides.map(|(arm, ((side, report), version))| {
            let [bot, game] = [report.bot.to_string(), version.title()].map(Cell::words);
            report.rate.row(
                [Cell::words(side)],
                vec![Cell::mean(report.mean_rounds), bot, game],
                arm,
            )
        });
        let marks = [a.rate.point(&a_name), b.rate.point(&b_name)].into_iter().flatten();
        let rates = Section::new(
            "Win rates",
            &bots,
            &Rate::columns(&["Version"], &["Mean rounds", "Bot", "Game"]),
        )
        .with_rows(rates)
        .with_chart(Chart::new(ChartForm::Intervals, ["", "", "Win rate (%)"], marks));
        let intervals = match a.practice.is_some() || b.practice.is_some() {
            true => vec![("Games and practice", ci95), ("Games alone", ci95_sampling)],
            false => vec![("Games", ci95)],
        };
        let marks =
            intervals.iter().map(|(noise, ends)| ChartPoint::share(noise, difference, *ends));
        let rows = intervals.iter().map(|(noise, [low, high])| {
            Row::new(
                [Cell::words(noise)].into_iter().chain([difference, *low, *high].map(Cell::points)),
            )
        });
        let gap = Section::new(
            "The difference, in points",
            &bots,
            &["Noise of", "Difference", "95% from", "95% to"],
        )
        .noting(format!(
            "{b_name}, less {}. The verdict goes by the first row.",
            self.brief.sides()[0]
        ))
        .with_rows(rows)
        .with_chart(Chart {
            rule: Some(0.0),
            ..Chart::new(ChartForm::Intervals, ["", "", "Points"], marks)
        });
        (answer, vec![rates, gap, self.pair_section(), self.rules_section()])
    }

    fn pair_section(&self) -> Section {
        let PairedResults { both_won, only_a, only_b, neither, unfinished, .. } =
            &self.sums.pairs[0];
        let row = |(name, games): (&str, &GameSample)| {
            let numbers: Vec<String> = games.examples.iter().map(|it| format!("#{it}")).collect();
            let cells =
                [Cell::words(name), Cell::count(games.games), Cell::words(numbers.join(" "))];
            Row { pairs: games.examples.clone(), ..Row::new(cells) }
        };
        let [a_won, b_won] = self.brief.sides().map(|side| format!("Only {side} won"));
        let rows = [
            (&*a_won, only_a),
            (&*b_won, only_b),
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
        let [a, b] = self.brief.sides().map(|side| format!("In {side}"));
        Section::new("What differs in the rules", "", &["Rule", &a, &b]).with_rows(rows)
    }
}
