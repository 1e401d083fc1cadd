//! A report's tables and charts.

use std::collections::BTreeMap;

use undercroft_game::{GameSample, ReportWords, ResultCounts, Verdict, capitalised};

use super::PageBody;
use super::rate::Rate;
use super::report::{PlaceKey, Report, ResultGroup};
use crate::page::{Cell, Chart, ChartForm, ChartPoint, Row, Section, thousands};

/// Lengths are gathered into at most this many bands.
const BANDS: u32 = 16;

fn outcome(result: Verdict) -> &'static str {
    if result == Verdict::Win { "Won" } else { "Lost" }
}

/// Joins the wins and the losses that have the same key.
fn joined<K, J: Ord>(
    groups: &[ResultGroup<K>],
    key: impl Fn(&K) -> J,
) -> BTreeMap<J, ResultCounts> {
    let mut joined = BTreeMap::<J, ResultCounts>::new();
    for group in groups {
        let results = joined.entry(key(&group.key)).or_default();
        let side =
            if group.result == Verdict::Win { &mut results.wins } else { &mut results.losses };
        side.add(&group.games);
    }
    joined
}

impl Report {
    pub fn body(&self) -> PageBody {
        let Report { bot, rate, mean_rounds, .. } = self;
        let wins = match rate.is_known() {
            true => format!("The {bot} bot wins {}.", rate.in_words()),
            false => format!("The {bot} bot's win rate is unknown, since no game finished."),
        };
        let decisions = self.decisions as f64 / rate.games as f64;
        let mut answer = vec![format!(
            "{wins} A game takes {mean_rounds:.1} rounds and {decisions:.0} decisions."
        )];
        if rate.unfinished > 0 {
            answer.push(format!(
                "Unfinished games are left out of the win rate: {}.",
                thousands(rate.unfinished)
            ));
        }
        let whole = Section::new("Win rate", bot, &Rate::columns(&[], &[])).with_rows([rate.row(
            [],
            Vec::new(),
            0,
        )]);
        let lengths = self
            .banded_section("How long games last", "Rounds", &self.lengths, |it| it.rounds.into());
        let mut sections = vec![
            whole,
            self.ending_section(),
            self.place_section(),
            lengths,
            self.margin_section(),
        ];
        if let Some(mean) = self.mean_score {
            answer.push(format!("The mean score is {mean:.1}."));
            sections
                .push(self.banded_section("Scores", "Score", &self.scores, |it| it.score.into()));
        }
        sections.push(self.count_section());
        let parties = self.parties.iter().map(|it| (Cell::count(it.players.into()), &it.rate));
        sections.extend(self.rate_section(
            "By the size of the party",
            "Players",
            parties.collect(),
        ));
        let (cast, member) =
            (self.cast.iter().map(|it| (Cell::words(&it.name), &it.rate)), &self.words.member);
        let column = capitalised(&format!("{member} in the party"));
        sections.extend(self.rate_section(&format!("By {member}"), &column, cast.collect()));
        sections.extend(self.component_sections());
        (answer, sections)
    }

    fn share(&self, games: &GameSample) -> f64 {
        games.games as f64 / self.rate.games as f64
    }

    fn ending_section(&self) -> Section {
        let rows = self.endings.iter().map(|ResultGroup { key, result, games }| {
            let words = [outcome(*result), &key.says].map(Cell::words);
            Row::new(
                words.into_iter().chain([Cell::count(games.games), Cell::share(self.share(games))]),
            )
            .showing(outcome(*result), 0, &games.examples)
        });
        Section::new("How games end", self.bot, &["Result", "Ending", "Games", "Share"])
            .with_rows(rows)
    }

    /// A row and two marks for each label: the shares of all games that were won there, and lost.
    fn split_section(
        &self,
        title: &str,
        column: &str,
        form: ChartForm,
        split: Vec<(String, ResultCounts)>,
    ) -> Section {
        let rows = split.iter().map(|(label, ResultCounts { wins, losses, .. })| {
            Row::new([
                Cell::words(label),
                Cell::share(self.share(wins)),
                Cell::share(self.share(losses)),
            ])
            .showing("Won", 0, &wins.examples)
            .showing("Lost", 0, &losses.examples)
        });
        let marks = split.iter().flat_map(|(label, results)| {
            [("Won", &results.wins), ("Lost", &results.losses)]
                .map(|(series, games)| ChartPoint::new(label, series, 100.0 * self.share(games)))
        });
        let chart = Chart::new(form, [column, "", "Share of all games (%)"], marks);
        Section::new(title, self.bot, &[column, "Won", "Lost"])
            .noting("As shares of all games.")
            .with_rows(rows)
            .with_chart(chart)
    }

    fn place_section(&self) -> Section {
        let first =
            |place: &PlaceKey| self.places.iter().position(|it| it.key == *place).unwrap_or(0);
        let ends: Vec<(usize, ResultCounts)> = joined(&self.places, first).into_iter().collect();
        let name = |nth: usize| {
            let PlaceKey { stage, opponent, .. } = &self.places[nth].key;
            opponent.as_ref().map_or(stage.clone(), |it| format!("{stage}: {it}"))
        };
        let split = ends.iter().map(|(nth, results)| (name(*nth), results.clone()));
        let mut section =
            self.split_section("Where games end", "Place", ChartForm::Bars, split.collect());
        section.note += " A place where no game ended has no row.";
        section.columns.extend(["Reached", "Lost, of those"].map(str::to_owned));
        for (row, (nth, results)) in section.rows.iter_mut().zip(&ends) {
            let reached = self.places[*nth].key.reached as f64;
            row.cells.extend(
                [reached / self.rate.games as f64, results.losses.games as f64 / reached]
                    .map(Cell::share),
            );
        }
        section.noting(
            "Won, Lost and Reached are shares of all games. A game is won only at its last place.",
        )
    }

    /// Games by a number, in a few bands of equal width.
    fn banded_section<K>(
        &self,
        title: &str,
        column: &str,
        groups: &[ResultGroup<K>],
        number: fn(&K) -> i64,
    ) -> Section {
        let [least, most] =
            [groups.first(), groups.last()].map(|it| it.map_or(0, |it| number(&it.key)));
        let width = (most - least) / i64::from(BANDS) + 1;
        let mut bands = joined(groups, |key| (number(key) - least) / width);
        let all = 0..bands.keys().last().map_or(0, |last| last + 1);
        let split = all.map(|band| {
            let first = least + band * width;
            let label = if width == 1 {
                first.to_string()
            } else {
                format!("{first}–{}", first + width - 1)
            };
            (label, bands.remove(&band).unwrap_or_default())
        });
        self.split_section(title, column, ChartForm::Columns, split.collect())
    }

    fn count_section(&self) -> Section {
        let rows = self.counts.iter().map(|it| {
            let means = [it.mean, it.mean_won, it.mean_lost]
                .map(|mean| mean.map_or(Cell::words(""), Cell::mean));
            Row::new([Cell::words(&it.name)].into_iter().chain(means))
        });
        Section::new("Counters at the end", self.bot, &["Counter", "All games", "Won", "Lost"])
            .noting("Each is a mean.")
            .with_rows(rows)
    }

    fn margin_section(&self) -> Section {
        let mut bands =
            joined(&self.margins, |margin| ((10.0 * margin.left).round() as u32).max(1));
        let split = (1..=10).filter(|_| !self.margins.is_empty()).map(|tenths| {
            (
                format!("{}–{}%", 10 * tenths - 10, 10 * tenths),
                bands.remove(&tenths).unwrap_or_default(),
            )
        });
        let (column, note) = if self.words.unit == ReportWords::PLAIN.unit {
            (
                "Still to go".to_owned(),
                "How much of the model's progress a lost game lacked. The less, the closer.",
            )
        } else {
            (
                capitalised(&format!("{} left", self.words.unit)),
                "What the party had left after a win, or its enemies after a loss. The less, the closer.",
            )
        };
        self.split_section("How close games are", &column, ChartForm::Columns, split.collect())
            .noting(note)
    }

    /// Missing where there is nothing to tell apart.
    fn rate_section(
        &self,
        title: &str,
        column: &str,
        rates: Vec<(Cell, &Rate)>,
    ) -> Option<Section> {
        let marks = rates.iter().filter_map(|(label, rate)| rate.point(&label.text));
        let chart = Chart::new(ChartForm::Intervals, [column, "", "Win rate (%)"], marks);
        let rows = rates.iter().map(|(label, rate)| rate.row([label.clone()], Vec::new(), 0));
        let section = Section::new(title, self.bot, &Rate::columns(&[column], &[])).with_rows(rows);
        rates
            .iter()
            .any(|(_, rate)| rate.games < self.rate.games)
            .then(|| section.with_chart(chart))
    }
}
