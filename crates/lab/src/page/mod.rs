//! Findings as tables and charts, for a terminal, a spreadsheet or a browser to show.

mod cells;
mod csv;
mod terminal;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use undercroft_game::Change;

pub use cells::{Cell, percent, points, thousands};

/// The heading of a column that lists games by their numbers.
pub const GAME_NUMBERS: &str = "Such as games";

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LabPage")]
pub struct Page {
    pub title: String,
    /// What was run: the games, the bot, the players, the seed and the model.
    pub run: String,
    /// Given unless these are all the games that were planned.
    pub partial: Option<String>,
    /// The answer, in a sentence or two.
    pub answer: Vec<String>,
    pub sections: Vec<Section>,
    /// What would put its findings into the model.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Change>>")]
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(rename = "LabSection")]
pub struct Section {
    pub title: String,
    /// Whose games these numbers are from. Empty if it has none.
    pub bot: String,
    pub note: String,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    pub chart: Option<Chart>,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(rename = "LabRow")]
pub struct Row {
    pub cells: Vec<Cell>,
    /// Games to watch, in groups that each have a name.
    pub examples: Vec<(String, Vec<ExampleGame>)>,
    /// The numbers of games to see side by side, as both versions played them.
    pub pairs: Vec<u64>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ExampleGame {
    pub arm: usize,
    /// From 1.
    pub game: u64,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LabChart")]
pub struct Chart {
    pub form: ChartForm,
    /// What the points' labels are, what their series are, and what their values are.
    pub titles: [String; 3],
    pub marks: Vec<ChartPoint>,
    /// A value to draw a line at.
    pub rule: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ChartForm {
    /// A bar for each label, stacked by series.
    Bars,
    /// The same, upright, for labels that are numbers.
    Columns,
    /// A dot with its interval for each label.
    Intervals,
    /// A line with a band, for labels that are numbers.
    Curve,
    /// A line through many labels that are numbers, with a dot on each point that has a series.
    Trace,
    /// A tile for each label and series.
    HeatMap,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct ChartPoint {
    pub label: String,
    pub series: String,
    pub value: f64,
    pub interval: Option<[f64; 2]>,
    /// To a sweep's target.
    pub is_nearest: bool,
}

impl Section {
    pub fn new(title: &str, bot: impl ToString, columns: &[&str]) -> Section {
        let columns = columns.iter().map(|it| it.to_string()).collect();
        Section { title: title.to_owned(), bot: bot.to_string(), columns, ..Section::default() }
    }

    pub fn noting(self, note: impl Into<String>) -> Section {
        Section { note: note.into(), ..self }
    }

    pub fn with_rows(self, rows: impl IntoIterator<Item = Row>) -> Section {
        Section { rows: rows.into_iter().collect(), ..self }
    }

    /// Takes out a column in which every number is 0.
    pub fn drop_if_zero(&mut self, column: &str) {
        let Some(nth) = self.columns.iter().position(|it| it == column) else { return };
        if self.rows.iter().all(|row| row.cells[nth].number == Some(0.0)) {
            self.columns.remove(nth);
            self.rows.iter_mut().for_each(|row| _ = row.cells.remove(nth));
        }
    }

    pub fn with_chart(self, chart: Chart) -> Section {
        Section { chart: Some(chart).filter(|it| !it.marks.is_empty()), ..self }
    }
}

impl Row {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Row {
        Row { cells: cells.into_iter().collect(), ..Row::default() }
    }

    pub fn showing(mut self, name: &str, arm: usize, games: &[u64]) -> Row {
        let examples: Vec<ExampleGame> =
            games.iter().map(|&game| ExampleGame { arm, game }).collect();
        self.examples.extend((!examples.is_empty()).then(|| (name.to_owned(), examples)));
        self
    }
}

impl Chart {
    pub fn new(
        form: ChartForm,
        titles: [&str; 3],
        plotted: impl IntoIterator<Item = ChartPoint>,
    ) -> Chart {
        Chart {
            form,
            titles: titles.map(str::to_owned),
            marks: plotted.into_iter().collect(),
            rule: None,
        }
    }
}

impl ChartPoint {
    pub fn new(label: impl ToString, series: impl ToString, value: f64) -> ChartPoint {
        ChartPoint {
            label: label.to_string(),
            series: series.to_string(),
            value,
            ..ChartPoint::default()
        }
    }

    /// A share with its interval, in percent.
    pub fn share(label: impl ToString, value: f64, interval: [f64; 2]) -> ChartPoint {
        ChartPoint {
            interval: Some(interval.map(|end| 100.0 * end)),
            ..ChartPoint::new(label, "", 100.0 * value)
        }
    }
}
