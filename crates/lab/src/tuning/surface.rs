//! A guess at how a measure varies over the values, from the few points that have been played: a Gaussian process
//! that is mostly a sum of one nearly straight line for each value.

/// The standard deviations of the level, of a line's rise over its range, of its bends, and of all interplay.
const LEVEL: f64 = 3.0;
const RISE: f64 = 4.0;
const BEND: f64 = 0.8;
const INTERPLAY: f64 = 0.4;
/// The share of a range over which a bend is smooth.
const SMOOTH: f64 = 0.35;
/// However many games a point has, it is this uncertain, which keeps the equations sound.
const LEAST_VARIANCE: f64 = 0.001;

pub struct Reading {
    /// For each value, how far it is from the model's own, as a share of its range.
    pub at: Vec<f64>,
    pub value: f64,
    pub variance: f64,
}

pub struct Surface {
    mean: f64,
    weighted: Vec<(Vec<f64>, f64)>,
}

fn covariance(one: &[f64], other: &[f64]) -> f64 {
    let (mut sum, mut nearness) = (LEVEL * LEVEL, 1.0);
    for (a, b) in one.iter().zip(other) {
        // The rational quadratic kernel needs no `exp`, and so gives the same bits everywhere.
        let near = 1.0 / (1.0 + (a - b) * (a - b) / (2.0 * SMOOTH * SMOOTH));
        sum += RISE * RISE * a * b + BEND * BEND * near;
        nearness *= near;
    }
    sum + INTERPLAY * INTERPLAY * nearness
}

impl Surface {
    pub fn through(readings: Vec<Reading>) -> Surface {
        let mean = readings.first().map_or(0.0, |it| it.value);
        let equation = |(nth, own): (usize, &Reading)| {
            let mut row: Vec<f64> = readings.iter().map(|it| covariance(&own.at, &it.at)).collect();
            row[nth] += own.variance + LEAST_VARIANCE;
            row.push(own.value - mean);
            row
        };
        let mut rows: Vec<Vec<f64>> = readings.iter().enumerate().map(equation).collect();
        // The matrix is positive definite, so elimination needs no pivoting.
        for nth in 0..rows.len() {
            let pivot: Vec<f64> = rows[nth].iter().map(|it| it / rows[nth][nth]).collect();
            for row in &mut rows {
                let factor = row[nth];
                row.iter_mut().zip(&pivot).for_each(|(own, it)| *own -= factor * it);
            }
            rows[nth] = pivot;
        }
        let weights = rows.iter().map(|row| row[row.len() - 1]);
        Surface { mean, weighted: readings.into_iter().map(|it| it.at).zip(weights).collect() }
    }

    pub fn at(&self, point: &[f64]) -> f64 {
        self.mean
            + self.weighted.iter().map(|(at, weight)| weight * covariance(point, at)).sum::<f64>()
    }
}
