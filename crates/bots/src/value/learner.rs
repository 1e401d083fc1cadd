//! Fitting a network to examples, by RMSProp on the rows that they touch.

use undercroft_engine::Rng;

use super::network::{LANES, OUTPUTS, PROGRESS_UNIT, Row, logistic};
use super::vectors::vectorised;
use super::{Network, Shape};

/// Examples in one step.
const BATCH: usize = 256;
/// How often each example is used.
const EPOCHS: usize = 2;
/// The steps over which the size of a weight's gradient is averaged.
const MEMORY: f32 = 200.0;
/// Keeps a weight that hardly matters from moving as fast as one that does.
const DAMPING: f32 = 1e-3;

/// A position, and what it turned out to be worth.
pub struct Example<'a> {
    pub network: usize,
    pub active: &'a [(u32, f32)],
    pub win: f32,
    pub progress_to_come: f32,
}

/// How far one step moves a weight, by how much is known of it.
#[derive(Clone, Copy)]
pub struct Pace {
    pub known: f32,
    /// At the least, for any feature's linear terms.
    pub linear: f32,
    /// For those of the components that an edit has touched.
    pub edited: f32,
    /// For features that it has never met.
    pub unmet: f32,
}

pub struct Learner {
    /// What it plays by: a running average of the weights, which is steadier than they are.
    pub average: Network,
    latest: Network,
    linear_pace: f32,
    /// The rest are by row.
    paces: Vec<f32>,
    gradients: Vec<Row>,
    squares: Vec<Row>,
    steps: Vec<u32>,
    is_touched: Vec<bool>,
    touched: Vec<usize>,
    /// Its rows began as noise, which must go from those that are never met.
    is_from_nothing: bool,
    rng: Rng,
}

impl Learner {
    /// With no `start`, it learns from nothing.
    pub fn new(
        shape: &Shape,
        start: Option<&Network>,
        pace: Pace,
        edited: &[String],
        seed: u64,
    ) -> Learner {
        let mut rng = Rng::new(seed, "learner");
        let latest = start.cloned().unwrap_or_else(|| noise(shape, &mut rng));
        let is_edited =
            |path: &str| edited.iter().any(|it| it.split('.').take(2).eq(path.split('.')));
        let by_feature: Vec<f32> = std::iter::repeat_n(None, OUTPUTS)
            .chain(shape.paths())
            .map(|path| match path {
                Some(path) if is_edited(&path) => pace.edited,
                _ => pace.known,
            })
            .collect();
        let paces = latest.rows.iter().zip(by_feature.iter().cycle());
        let paces = paces.map(|(row, known)| if *row == Row::ZERO { pace.unmet } else { *known });
        let rows = latest.rows.len();
        Learner {
            linear_pace: pace.linear,
            paces: paces.collect(),
            gradients: vec![Row::ZERO; rows],
            squares: vec![Row::ZERO; rows],
            steps: vec![0; rows],
            is_touched: vec![false; rows],
            touched: Vec::new(),
            is_from_nothing: start.is_none(),
            average: latest.clone(),
            latest,
            rng,
        }
    }

    /// `share` scales the pace, and `blend` is how far the average then moves toward the weights.
    pub fn learn(&mut self, examples: &mut [Example], share: f32, blend: f32) {
        vectorised(
            self.latest.arch,
            #[inline(always)]
            || {
                for _ in 0..EPOCHS {
                    self.rng.shuffle(examples);
                    for batch in examples.chunks(BATCH) {
                        for example in batch {
                            self.add_gradient(example);
                        }
                        self.step(share);
                    }
                }
                self.blend(blend);
            },
        );
    }

    pub fn finish(mut self) -> Network {
        let rows = self.average.rows.iter_mut().zip(&self.steps).enumerate();
        for (index, (row, steps)) in rows {
            if self.is_from_nothing && *steps == 0 && index % self.latest.stride >= OUTPUTS {
                *row = Row::ZERO;
            }
        }
        self.average
    }

    /// The loss is the cross-entropy of the win, and the square of the error in progress.
    #[inline(always)]
    fn add_gradient(&mut self, example: &Example) {
        let (hidden, [odds, to_come]) =
            self.latest.forward(example.network, example.active, Row::ZERO);
        let errors = [
            logistic(odds) - example.win,
            (to_come - example.progress_to_come / PROGRESS_UNIT).clamp(-2.0, 2.0),
        ];
        let first = example.network * self.latest.stride;
        let (mut back, mut bent) = (Row::ZERO, hidden);
        bent.0[..OUTPUTS].fill(0.0);
        for (output, error) in errors.into_iter().enumerate() {
            back.add_scaled(&self.latest.rows[first + output], error);
            self.gradient(first + output).add_scaled(&bent, error);
        }
        for lane in 0..LANES {
            back.0[lane] *= if hidden.0[lane] > 0.0 { 1.0 } else { Row::SLOPES.0[lane] };
        }
        for &(feature, value) in example.active {
            self.gradient(first + OUTPUTS + feature as usize).add_scaled(&back, value);
        }
    }

    #[inline(always)]
    fn gradient(&mut self, row: usize) -> &mut Row {
        if !std::mem::replace(&mut self.is_touched[row], true) {
            self.touched.push(row);
        }
        &mut self.gradients[row]
    }

    #[inline(always)]
    fn step(&mut self, share: f32) {
        for row in self.touched.drain(..) {
            self.is_touched[row] = false;
            self.steps[row] = self.steps[row].saturating_add(1);
            let (fresh, pace) = (1.0 / MEMORY.min(self.steps[row] as f32), share * self.paces[row]);
            let Row(gradient) = std::mem::replace(&mut self.gradients[row], Row::ZERO);
            let (Row(weights), Row(squares)) = (&mut self.latest.rows[row], &mut self.squares[row]);
            let mut paces = [pace; LANES];
            paces[..OUTPUTS].fill(pace.max(share * self.linear_pace));
            for lane in 0..LANES {
                // The least term keeps an idle weight's square from the slow, subnormal numbers.
                squares[lane] += (gradient[lane] * gradient[lane] + 1e-12 - squares[lane]) * fresh;
                weights[lane] -= paces[lane] * gradient[lane] / (squares[lane].sqrt() + DAMPING);
            }
        }
    }

    #[inline(always)]
    fn blend(&mut self, by: f32) {
        let rows = self.average.rows.iter_mut().zip(&self.latest.rows).zip(&self.steps);
        for ((Row(average), Row(latest)), _) in rows.filter(|(_, steps)| **steps > 0) {
            for lane in 0..LANES {
                average[lane] += (latest[lane] - average[lane]) * by;
            }
        }
    }
}

/// Small random weights, but for the linear terms, which start at 0.
fn noise(shape: &Shape, rng: &mut Rng) -> Network {
    let mut network = shape.zeros();
    for (index, Row(row)) in network.rows.iter_mut().enumerate() {
        let place = index % network.stride;

        row[OUTPUTS..].fill_with(|| 0.1 * (rng.below(2001) as f32 / 1000.0 - 1.0));
        if place < OUTPUTS {
            row[place] = 1.0;
        }
    }
    network
}
