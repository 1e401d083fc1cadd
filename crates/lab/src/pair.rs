//! One seed as both versions of a comparison played it, and where to look.

use serde::Serialize;
use ts_rs::TS;
use undercroft_game::{Event, Game, Refusal, SeatSet, Transcript};

/// A moment worth seeing in both games.
#[derive(Debug, Serialize, TS)]
pub struct Landmark {
    pub title: String,
    /// For each game, how many choices had then been made.
    pub moments: [usize; 2],
}

/// The first use of each component that differs between the versions, and then where the games part.
pub fn landmarks(games: [(&dyn Game, &Transcript); 2]) -> Result<Vec<Landmark>, Refusal> {
    let lengths = games.map(|(_, script)| script.choices.len());
    let parting = parting(games)?.map(|moment| Landmark {
        title: "Where they part".to_owned(),
        moments: lengths.map(|length| moment.min(length)),
    });
    let mut landmarks = first_uses(games);
    landmarks.sort_by_key(|it| it.moments[1]);
    landmarks.truncate(3);
    Ok(landmarks.into_iter().chain(parting).collect())
}

/// The first moment that another choice led to, or whose log differs.
fn parting(games: [(&dyn Game, &Transcript); 2]) -> Result<Option<usize>, Refusal> {
    let [a, b] = games.map(|(game, script)| game.start(script.players, script.seed));
    let ((mut a, a_events), (mut b, b_events)) = (a?, b?);
    if !Event::told(a_events).eq(Event::told(b_events)) {
        return Ok(Some(0));
    }
    let [a_choices, b_choices] = games.map(|(_, script)| &script.choices);
    for (moment, (one, other)) in (1..).zip(a_choices.iter().zip(b_choices)) {
        let (a_events, b_events) =
            (a.choose(SeatSet::ALL, one)?.1, b.choose(SeatSet::ALL, other)?.1);
        if one != other || !Event::told(a_events).eq(Event::told(b_events)) {
            return Ok(Some(moment));
        }
    }
    Ok(None)
}

fn first_uses(games: [(&dyn Game, &Transcript); 2]) -> Vec<Landmark> {
    let models = games.map(|(game, _)| game.model().to_json());
    let components = games.map(|(game, _)| game.subject().components);
    let text =
        |side: usize, path: &str| path.split('.').fold(&models[side], |node, key| &node[key]);
    let first_use = |side: usize, path: &str| {
        let nth = components[side].iter().position(|it| it.path == path)?;
        *games[side].1.first_uses.get(nth)?
    };
    let is_changed = |path: &str| text(0, path) != text(1, path);
    // A figure whose ability has changed is not named beside that ability.
    let is_outer = |path: &str| {
        components[1]
            .iter()
            .any(|it| it.path.starts_with(&format!("{path}.")) && is_changed(&it.path))
    };
    let changed = components[1].iter().filter(|it| is_changed(&it.path) && !is_outer(&it.path));
    let landmarks = changed.filter_map(|component| {
        let in_b = first_use(1, &component.path)?;
        let in_a = first_use(0, &component.path).unwrap_or(in_b.min(games[0].1.choices.len()));
        Some(Landmark { title: format!("First use of {}", component.name), moments: [in_a, in_b] })
    });
    landmarks.collect()
}
