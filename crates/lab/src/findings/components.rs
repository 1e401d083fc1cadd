//! How often each card, item and figure came up, and what it did.

use serde::Serialize;
use serde_json::{Map, Value, json};
use undercroft_game::{ComponentName, GameSample, HALVES, METRICS, Metric, Usage};

use super::report::Report;
use crate::page::{Cell, Chart, ChartForm, ChartPoint, Row, Section};

/// In the order of `Metric`: each one's key in JSON, and its heading.
const NAMES: [(&str, &str); METRICS] = [
    ("offered", "Offered"),
    ("taken", "Taken"),
    ("usable", "Usable"),
    ("used", "Used"),
    ("triggered", "Triggered"),
    ("entered", "Entered"),
    ("fell", "Fell"),
    ("dealt", "Dealt"),
    ("suffered", "Suffered"),
    ("healed", "Healed"),
    ("moved", "Moved"),
    ("granted", "Granted"),
];

const NOTE: &str = "Seen is the share of games in which it was taken, held or met. Offered (chances to \
    take it) and Taken are means over all games, and the rest over those in which it was seen. Usable \
    counts chances to use it.";
const AMOUNTS: &str = " Dealt and Healed are the {unit} that it took or gave, Granted is \
    points of statuses, and Moved is steps on a map.";

#[derive(Debug, Serialize)]
pub struct ComponentUse {
    group: String,
    name: String,
    path: String,
    /// Those in which it was taken, held or met.
    #[serde(flatten)]
    seen: GameSample,
    #[serde(flatten, serialize_with = "by_name")]
    counts: [u64; METRICS],
    /// For a card that has two, how often each could be used and how often it was.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "by_half")]
    halves: Vec<[u64; 2]>,
}

fn by_half<S: serde::Serializer>(halves: &[[u64; 2]], serializer: S) -> Result<S::Ok, S::Error> {
    let counts = halves.iter().map(|[usable, used]| json!({ "usable": usable, "used": used }));
    serializer.collect_map(HALVES.iter().zip(counts))
}

fn by_name<S: serde::Serializer>(
    counts: &[u64; METRICS],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let named =
        NAMES.iter().zip(counts).map(|((key, _), count)| (key.to_string(), Value::from(*count)));
    named.collect::<Map<_, _>>().serialize(serializer)
}

impl ComponentUse {
    pub fn of(component: &ComponentName, usage: &Usage) -> ComponentUse {
        let ComponentName { group, name, path, .. } = component.clone();
        ComponentUse {
            group,
            name,
            path,
            seen: usage.seen.clone(),
            counts: usage.counts,
            halves: usage.halves.clone(),
        }
    }
}

impl Report {
    /// A table for each group, with the columns in which it has anything.
    pub fn component_sections(&self) -> Vec<Section> {
        let mut groups: Vec<&str> = Vec::new();
        for component in &self.components {
            if !groups.contains(&&*component.group) {
                groups.push(&component.group);
            }
        }
        let mut sections: Vec<Section> =
            groups.into_iter().map(|it| self.group_section(it)).collect();
        let has_amounts = self
            .components
            .iter()
            .any(|it| it.counts[Metric::Dealt as usize..].iter().any(|it| *it > 0));
        let amounts =
            if has_amounts { AMOUNTS.replace("{unit}", &self.words.unit) } else { String::new() };
        sections.iter_mut().take(1).for_each(|first| first.note = format!("{NOTE}{amounts}"));
        sections
    }

    fn group_section(&self, group: &str) -> Section {
        let members = || self.components.iter().filter(|it| it.group == group);
        let shown: Vec<usize> =
            (0..METRICS).filter(|nth| members().any(|it| it.counts[*nth] > 0)).collect();
        let each = |total: u64| total as f64 / self.rate.games as f64;
        let mean = |it: &ComponentUse, nth: usize| match nth <= Metric::Taken as usize {
            true => each(it.counts[nth]),
            false => it.counts[nth] as f64 / it.seen.games.max(1) as f64,
        };
        let headings = ["Name", "Seen"].into_iter().chain(shown.iter().map(|nth| NAMES[*nth].1));
        let halves = if members().any(|it| !it.halves.is_empty()) {
            &["Top used", "Bottom used"][..]
        } else {
            &[]
        };
        let headings = headings.chain(halves.iter().copied());
        let rows = members().map(|it| {
            let used = |half: usize| it.halves.get(half).map_or(0, |[_, used]| *used) as f64;
            let halves = (0..halves.len()).map(|half| used(half) / it.seen.games.max(1) as f64);
            let means = shown.iter().map(|nth| mean(it, *nth)).chain(halves).map(Cell::mean);
            Row::new(
                [Cell::words(&it.name), Cell::share(each(it.seen.games))].into_iter().chain(means),
            )
            .showing("Seen in", 0, &it.seen.examples)
        });
        let telling = [
            (Metric::Used, "Uses in a game that has it"),
            (Metric::Taken, "Times taken in a game"),
            (Metric::Dealt, "Damage dealt in a game that has it"),
        ];
        let section = Section::new(group, self.bot, &headings.collect::<Vec<_>>()).with_rows(rows);
        let Some((count, title)) = telling.into_iter().find(|it| shown.contains(&(it.0 as usize)))
        else {
            return section;
        };
        let plotted = members().map(|it| ChartPoint::new(&it.name, "", mean(it, count as usize)));
        section.with_chart(Chart::new(ChartForm::Bars, ["", "", title], plotted))
    }
}
