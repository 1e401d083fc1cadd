//! What a network's rows stand for, by name, and which rows of one game are those of another.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use undercroft_engine::{Game, Section, Senses, Tactics};

use super::Network;
use super::network::OUTPUTS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    pub ruleset: String,
    networks: Vec<String>,
    tables: Vec<Table>,
    components: BTreeMap<Section, Vec<Component>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Table {
    name: String,
    section: Section,
    columns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Component {
    id: String,
    name: String,
}

impl Shape {
    pub fn of<R: Tactics>(game: &Game<R>, senses: &Senses<R>) -> Shape {
        let owned = |names: &[&str]| names.iter().map(|it| it.to_string()).collect();
        let tables = senses.tables().iter();
        let components = |section: Section| {
            let labels = section.labels(game.program()).into_iter();
            labels.map(|it| Component { id: it.id.to_string(), name: it.name.clone() }).collect()
        };
        Shape {
            ruleset: R::NAME.to_owned(),
            networks: owned(R::NETWORKS),
            components: tables.clone().map(|it| (it.section, components(it.section))).collect(),
            tables: tables
                .map(|it| Table {
                    name: it.name.clone(),
                    section: it.section,
                    columns: owned(it.columns),
                })
                .collect(),
        }
    }

    fn components(&self, section: Section) -> &[Component] {
        self.components.get(&section).map_or(&[], Vec::as_slice)
    }

    /// Whether another has three in four of its components, by their ids.
    pub(super) fn is_mostly_in(&self, other: &Shape) -> bool {
        let all = || {
            self.components
                .iter()
                .flat_map(|(section, all)| all.iter().map(|it| (*section, &it.id)))
        };
        let shared =
            all().filter(|(section, id)| other.components(*section).iter().any(|it| it.id == **id));
        4 * shared.count() >= 3 * all().count()
    }

    fn rows(&self, table: &Table) -> usize {
        if table.section == Section::Game { 1 } else { self.components(table.section).len() }
    }

    fn size(&self, table: &Table) -> usize {
        self.rows(table) * table.columns.len()
    }

    /// For each feature of a card or a status, the path of that component.
    pub(crate) fn paths(&self) -> impl Iterator<Item = Option<String>> {
        self.tables.iter().flat_map(move |table| {
            let path = move |row: usize| match table.section {
                Section::Cards => Some(format!("cards.{}", self.components(table.section)[row].id)),
                Section::Statuses => {
                    Some(format!("statuses.{}", self.components(table.section)[row].id))
                }
                _ => None,
            };
            (0..self.rows(table))
                .flat_map(move |row| std::iter::repeat_n(path(row), table.columns.len()))
        })
    }

    fn features(&self) -> usize {
        self.tables.iter().map(|it| self.size(it)).sum()
    }

    /// The rows of a network.
    pub(super) fn len(&self) -> usize {
        self.networks.len() * (OUTPUTS + self.features())
    }

    pub(super) fn zeros(&self) -> Network {
        Network::zeros(self.networks.len(), self.features())
    }

    /// A network of the shape `from`, laid out for this one. What is new here has rows of zeros.
    pub(super) fn carry_over(&self, from: &Shape, network: &Network) -> Network {
        let (mut carried, sources) = (self.zeros(), self.sources_in(from));
        for (name, rows) in self.networks.iter().zip(carried.rows.chunks_mut(carried.stride)) {
            let Some(nth) = from.networks.iter().position(|it| it == name) else { continue };
            let old = &network.rows[nth * network.stride..];
            rows[..OUTPUTS].copy_from_slice(&old[..OUTPUTS]);
            for (row, source) in rows[OUTPUTS..].iter_mut().zip(&sources) {
                *row = source.map_or(*row, |source| old[OUTPUTS + source]);
            }
        }
        carried
    }

    /// For each feature, its position in another shape.
    fn sources_in(&self, other: &Shape) -> Vec<Option<usize>> {
        let mut sources = Vec::new();
        for table in &self.tables {
            let is_same = |it: &&Table| (&it.name, it.section) == (&table.name, table.section);
            let earlier = other.tables.iter().take_while(|it| !is_same(it));
            let start: usize = earlier.map(|it| other.size(it)).sum();
            let rows = match table.section {
                Section::Game => vec![Some(0)],
                section => counterparts(self.components(section), other.components(section)),
            };
            let theirs = other.tables.iter().find(is_same).map_or(&[][..], |it| &it.columns);
            for row in rows {
                sources.extend(table.columns.iter().map(|column| {
                    let column = theirs.iter().position(|it| it == column)?;
                    Some(start + row? * theirs.len() + column)
                }));
            }
        }
        sources
    }
}

/// Which of `theirs` each of `ours` is: the one with its id, or else with its name. If as many are
/// then left on each side, they are taken to have been renamed, and are paired in order.
fn counterparts(ours: &[Component], theirs: &[Component]) -> Vec<Option<usize>> {
    let (mut found, mut free) = (vec![None; ours.len()], (0..theirs.len()).collect::<Vec<_>>());
    let keys: [fn(&Component) -> &str; 2] = [|it| &it.id, |it| &it.name];
    for key in keys {
        for (component, found) in ours.iter().zip(&mut found).filter(|(_, it)| it.is_none()) {
            let same = free.iter().position(|nth| key(&theirs[*nth]) == key(component));
            *found = same.map(|place| free.remove(place));
        }
    }
    if found.iter().filter(|it| it.is_none()).count() == free.len() {
        found.iter_mut().filter(|it| it.is_none()).zip(free).for_each(|(it, nth)| *it = Some(nth));
    }
    found
}
