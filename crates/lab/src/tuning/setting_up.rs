//! Finding where each value of a tuning stands now, and what it may be.

use std::sync::Arc;

use serde_json::Value;
use undercroft_game::{Change, Game, PathStep, Refusal, Settings, changes_between};

use super::goals::Case;
use super::{Goal, Point, Tuning};
use crate::dials::Dial;
use crate::{Axis, PartySizes, StudyError};

const MOST_AXES: usize = 40;

/// What a setting would replace.
fn value_now(game: &dyn Game, axis: &Axis) -> Result<(Value, Value), StudyError> {
    let (before, marked) = (
        game.model().to_json(),
        game.model().clone().with_values("--vary", &[format!("{}=_", axis.name)]),
    );
    let changes = changes_between(&before, &marked.to_json());
    let [Change::Set { path, .. }] = changes.as_slice() else {
        // The checker says what is wrong with the name.
        game.load_other(marked)?;
        return Err(StudyError::Refused(format!("`{}` is no one value", axis.name)));
    };
    let at = |path: &[PathStep]| {
        path.iter().fold(&before, |value, step| match step {
            PathStep::Index(nth) => &value[nth],
            PathStep::Key(key) => &value[key],
        })
    };
    let is_param = path[0] == PathStep::Key("params".into());
    Ok((at(path).clone(), if is_param { at(&path[..path.len() - 1]).clone() } else { Value::Null }))
}

/// Gives an axis its values if it has none, with the present one among them, and gives the position of that.
fn place(game: &dyn Game, axis: &mut Axis, dials: &[Dial]) -> Result<usize, StudyError> {
    let (now, declared) = value_now(game, axis)?;
    let written = now.as_str().map_or_else(|| now.to_string(), str::to_owned);
    let own = match (&now, written.trim_end_matches(&axis.rest).trim().parse::<i32>()) {
        (Value::Bool(truth), _) => {
            (axis.is_switch, axis.values, axis.words) = (true, vec![0, 1], Vec::new());
            i32::from(*truth)
        }
        (Value::String(_), Err(_)) if !axis.words.is_empty() => {
            axis.words.extend((!axis.words.contains(&written)).then(|| written.clone()));
            axis.words.iter().position(|it| *it == written).unwrap_or(0) as i32
        }
        (_, Ok(number)) if axis.words.is_empty() => number,
        _ => {
            let is =
                if now.is_null() { "not in the model".to_owned() } else { format!("`{written}`") };
            return Err(StudyError::Refused(format!(
                "`{}` is {is} now, so there is no telling how far it would change; vary a plain number, or the parameter in it",
                axis.title()
            )));
        }
    };
    if axis.values.is_empty() {
        let listed = dials.iter().find(|it| it.setting == axis.name).cloned();
        let Dial { from, to, step, .. } =
            listed.unwrap_or_else(|| Dial::new(String::new(), String::new(), own, &declared));
        axis.values = (from..=to).step_by(step as usize).collect();
        let loads = |value: &i32| {
            game.load_other(
                game.model()
                    .clone()
                    .with_values("--vary", &[format!("{}={}", axis.name, axis.written(*value))]),
            )
            .is_ok()
        };
        let (first, last) =
            (axis.values.iter().position(loads), axis.values.iter().rposition(loads));
        axis.values = axis.values[first.unwrap_or(0)..=last.unwrap_or(0)].to_vec();
    }
    axis.values.push(own);
    axis.values.sort_unstable();
    axis.values.dedup();
    Ok(axis.values.iter().position(|it| *it == own).unwrap_or(0))
}

impl Tuning {
    /// Whatever can be found wrong without playing is found here.
    pub(crate) fn new(
        game: &dyn Game,
        (axes, goals, rounds): (&[Axis], &[Goal], Option<f64>),
        sizes: PartySizes,
        dials: &[Dial],
    ) -> Result<Tuning, StudyError> {
        let refused = |why: &str| Err(StudyError::Refused(why.to_owned()));
        if !(1..=MOST_AXES).contains(&axes.len()) {
            return refused(&format!("a tuning varies from 1 to {MOST_AXES} values"));
        } else if (goals.is_empty() && rounds.is_none())
            || rounds.is_some_and(|it| !(1.0..1e6).contains(&it))
        {
            return refused("give a win rate to aim at, or a length of 1 round or more");
        } else if let Some((_, twice)) = axes
            .iter()
            .enumerate()
            .find(|(nth, it)| axes[..*nth].iter().any(|other| other.name == it.name))
        {
            return refused(&format!("`{}` is varied twice", twice.title()));
        }
        let cases = Case::all(goals, rounds.is_some(), sizes).map_err(StudyError::Refused)?;
        let mut axes = axes.to_vec();
        let start =
            axes.iter_mut().map(|axis| place(game, axis, dials)).collect::<Result<_, _>>()?;
        let tuning = Tuning { axes, start, cases, rounds, ..Tuning::default() };
        let (min, max) = (game.info().min_players, game.info().max_players);
        if let Some(asked) =
            tuning.cases.iter().map(|it| it.players).find(|it| !(min..=max).contains(it))
        {
            return refused(&Refusal::Players { asked, min, max }.to_string());
        }
        tuning.probes().iter().try_for_each(|point| tuning.games_at(game, point).map(drop))?;
        Ok(tuning)
    }

    /// The start, and each value alone at either end of its range.
    pub(super) fn probes(&self) -> Vec<Point> {
        let mut points = vec![self.start.clone()];
        for (nth, axis) in self.axes.iter().enumerate() {
            for end in [0, axis.values.len() - 1].into_iter().filter(|it| *it != self.start[nth]) {
                let mut point = self.start.clone();
                point[nth] = end;
                points.push(point);
            }
        }
        points
    }

    /// Each value that differs from the start, as `NAME=VALUE`.
    pub(crate) fn settings(&self, point: &Point) -> Vec<String> {
        let changed =
            self.axes.iter().zip(point).zip(&self.start).filter(|((_, new), old)| new != old);
        changed
            .map(|((axis, nth), _)| format!("{}={}", axis.name, axis.written(axis.values[*nth])))
            .collect()
    }

    /// For each case, the game at a point. A preset goes on top, as it will at a table.
    pub(super) fn games_at(
        &self,
        game: &dyn Game,
        point: &Point,
    ) -> Result<Vec<Arc<dyn Game>>, StudyError> {
        let (model, mut games) =
            (game.model().clone().with_values("--vary", &self.settings(point)), Vec::new());
        for alike in self.cases.chunk_by(|one, other| one.preset == other.preset) {
            let settings = Settings { preset: alike[0].preset.clone(), set: Vec::new() };
            games.extend(vec![game.load_other(model.clone().with(&settings))?; alike.len()]);
        }
        Ok(games)
    }
}
