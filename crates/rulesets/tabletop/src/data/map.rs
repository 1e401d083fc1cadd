//! Places: how they are linked, how far apart they are, and where each is drawn.

use std::collections::VecDeque;

use undercroft_engine::{
    Checker, Fields, Id, Item, ModelSections, PlaceList, Shape, limits, suggestion,
};

/// The distance between places that no path joins.
pub const FAR: u8 = 255;
const GRID_SIDE: i32 = 10;

#[derive(Default)]
pub struct Map {
    /// By place, its neighbours in model order.
    pub links: Vec<Vec<usize>>,
    distances: Vec<Vec<u8>>,
    /// In units of about one link.
    pub positions: Vec<[f32; 2]>,
    /// The column and the row, from 0, of each place that is a grid's cell. Those come first.
    cells: Vec<[usize; 2]>,
}

struct Grid {
    /// Row by row from `a1`, at the top left.
    cells: Vec<[usize; 2]>,
    has_diagonals: bool,
}

fn cell_id([column, row]: [usize; 2]) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

impl Grid {
    fn read(root: &mut Fields) -> Option<Grid> {
        let mut fields = root.get("grid")?.fields();
        let [columns, rows] = ["columns", "rows"]
            .map(|key| Some(fields.require(key)?.literal(1..=GRID_SIDE)? as usize));
        let (has_diagonals, gaps) = (fields.flag("diagonals"), fields.get("without"));
        let (columns, rows) = (columns?, rows?);
        let mut cells: Vec<[usize; 2]> =
            (0..columns * rows).map(|nth| [nth % columns, nth / columns]).collect();
        for gap in gaps.map(|it| it.list()).unwrap_or_default() {
            match gap.text().map(|id| cells.iter().position(|it| cell_id(*it) == id)) {
                Some(Some(nth)) => _ = cells.remove(nth),
                Some(None) => gap.refuse("the grid has no such cell", "name each once, as in `a1`"),
                None => {}
            }
        }
        Some(Grid { cells, has_diagonals })
    }

    fn touch(&self, one: [usize; 2], other: [usize; 2]) -> bool {
        let [across, down] = [0, 1].map(|axis| one[axis].abs_diff(other[axis]));
        across + down == 1 || (self.has_diagonals && [across, down] == [1, 1])
    }
}

/// A grid's cells, and then any other places.
pub fn places<'m>(root: &mut Fields<'m>) -> PlaceList<'m> {
    let cells = Grid::read(root).into_iter().flat_map(|grid| grid.cells);
    let ids = cells.filter_map(|cell| Id::new(&cell_id(cell)));
    let mut places: PlaceList = ids.map(|id| (id, None)).collect();
    for (id, item) in root.get("places").map(|it| it.components(limits::PLACES)).unwrap_or_default()
    {
        match places.iter().position(|(cell, _)| *cell == id) {
            Some(cell) => places[cell].1 = Some(item),
            None if places.len() < limits::PLACES => places.push((id, Some(item))),
            None => item.refuse(
                format!("a map may have {} places", limits::PLACES),
                "a grid's cells count too",
            ),
        }
    }
    places
}

impl Map {
    pub fn read<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Map {
        let (grid, count) = (Grid::read(&mut sections.root), sections.places.len());
        let (mut links, mut given) = (vec![Vec::new(); count], vec![None; count]);
        if let Some(grid) = &grid {
            for (nth, &cell) in grid.cells.iter().enumerate() {
                given[nth] = Some(cell.map(|it| it as f32));
                links[nth].extend(
                    grid.cells
                        .iter()
                        .enumerate()
                        .filter(|it| grid.touch(cell, *it.1))
                        .map(|it| it.0),
                );
            }
        }
        let mut walls = Vec::new();
        for (nth, fields) in sections.places.iter_mut().enumerate() {
            for other in listed(checker, fields.get_as("links", Shape::Places))
                .into_iter()
                .filter(|other| *other != nth)
            {
                links[nth].push(other);
                links[other].push(nth);
            }
            walls.extend(
                listed(checker, fields.get_as("walls", Shape::Places))
                    .into_iter()
                    .map(|other| [nth, other]),
            );
            given[nth] = fields.get("at").and_then(|at| position(&at)).or(given[nth]);
        }
        for (nth, own) in links.iter_mut().enumerate() {
            own.retain(|other| !walls.contains(&[nth, *other]) && !walls.contains(&[*other, nth]));
            own.sort_unstable();
            own.dedup();
        }
        let distances: Vec<Vec<u8>> = (0..count).map(|from| distances_from(from, &links)).collect();
        let cells = grid.map(|it| it.cells).unwrap_or_default();
        Map { positions: arranged(&given, &distances), distances, links, cells }
    }

    pub fn is_grid(&self) -> bool {
        !self.cells.is_empty()
    }

    /// A cell's column and row, from 1.
    pub fn coordinates(&self, place: Option<usize>) -> [i32; 2] {
        place.and_then(|it| self.cells.get(it)).map_or([0, 0], |it| it.map(|it| it as i32 + 1))
    }

    pub fn cell(&self, column: i32, row: i32) -> Option<usize> {
        (0..self.cells.len()).find(|it| self.coordinates(Some(*it)) == [column, row])
    }

    #[inline]
    pub fn distance(&self, one: usize, other: usize) -> u8 {
        self.distances[one][other]
    }

    /// The next place on a shortest path, which is the first in model order if there are several.
    pub fn step(&self, from: usize, to: usize) -> usize {
        let is_nearer = |next: &usize| self.distance(*next, to) < self.distance(from, to);
        self.links[from].iter().copied().find(is_nearer).unwrap_or(from)
    }

    /// Each link once.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let all = self
            .links
            .iter()
            .enumerate()
            .flat_map(|(one, own)| own.iter().map(move |other| [one, *other]));
        all.filter(|[one, other]| one < other)
    }
}

fn listed(checker: &Checker, list: Option<Item>) -> Vec<usize> {
    let ids = || checker.program().places.iter().map(|place| place.label.id.as_str());
    let find = |item: &Item| {
        let id = item.text()?;
        let found = ids().position(|known| known == id);
        if found.is_none() {
            item.refuse(format!("there is no place `{id}`"), suggestion(&id, ids()));
        }
        found
    };
    list.map(|it| it.list()).unwrap_or_default().iter().filter_map(find).collect()
}

fn position(at: &Item) -> Option<[f32; 2]> {
    let numbers: Vec<f32> =
        at.list().iter().filter_map(|it| Some(it.literal(0..=40)? as f32)).collect();
    let position = numbers.try_into().ok();
    if at.list().len() != 2 {
        at.refuse("a position is two numbers: across, and down", "write something like `[2, 0]`");
    }
    position
}

fn distances_from(from: usize, links: &[Vec<usize>]) -> Vec<u8> {
    let (mut distances, mut queue) = (vec![FAR; links.len()], VecDeque::from([from]));
    distances[from] = 0;
    while let Some(place) = queue.pop_front() {
        for &next in &links[place] {
            if distances[next] == FAR {
                distances[next] = distances[place] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Places with no position start on a circle, and move until they are about as far apart as their paths are
/// long (stress majorization).
fn arranged(given: &[Option<[f32; 2]>], distances: &[Vec<u8>]) -> Vec<[f32; 2]> {
    let on_circle = |nth: usize| {
        let (sine, cosine) = (nth as f32 * std::f32::consts::TAU / given.len() as f32).sin_cos();
        [2.0 * cosine, 1.5 * sine]
    };
    let mut all: Vec<[f32; 2]> =
        given.iter().enumerate().map(|(nth, it)| it.unwrap_or_else(|| on_circle(nth))).collect();
    let loose = (0..given.len()).filter(|nth| given[*nth].is_none() && given.len() > 1);
    for nth in std::iter::repeat_n(loose, 100).flatten() {
        let (mut sum, mut weights) = ([0.0; 2], 0.0);
        for other in (0..all.len()).filter(|other| *other != nth) {
            let wanted =
                if distances[nth][other] == FAR { 2.0 } else { f32::from(distances[nth][other]) };
            let apart = [0, 1].map(|axis| all[nth][axis] - all[other][axis]);
            let (length, weight) = (apart[0].hypot(apart[1]).max(0.01), wanted.powi(-2));
            sum = [0, 1].map(|axis| {
                sum[axis] + weight * (all[other][axis] + wanted * apart[axis] / length)
            });
            weights += weight;
        }
        all[nth] = sum.map(|it| it / weights);
    }
    all
}
