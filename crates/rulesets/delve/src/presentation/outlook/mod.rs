//! What the table shows before a choice is made. All of it comes from running the model on copies.

mod forecast;
mod halves;
mod outcome;

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{ChangeStats, Choice, Determinization, Fault, Id, Rng, Trial, limits};

use crate::Delve;
use crate::data::action::Action;
use crate::data::board::{SceneExt, Turn};
use crate::data::hex::Hex;
use crate::rules::targeting;
use forecast::{EnemyForecast, Forecast};
use halves::{HalfPreview, TurnPreview};
pub use outcome::TrialOutcome;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "DelveOutlook")]
pub struct Outlook {
    /// The hexes in range and sight of the attack or heal that is being aimed.
    reach: Vec<Hex>,
    /// The steps of the move or the range of the aim that is being chosen, with items counted.
    limit: Option<u8>,
    /// While a turn's halves are chosen: for each card, what its top and bottom would do alone.
    halves: BTreeMap<Id, [HalfPreview; 2]>,
    /// And what they would do in each of the ways to play them.
    turns: Vec<TurnPreview>,
    /// What each monster that is still to act would do as things stand.
    forecast: Vec<EnemyForecast>,
    /// By choice id, for moves, attacks and heals.
    previews: BTreeMap<String, Preview>,
    /// The campaign is lost if this try is.
    is_last_try: bool,
    /// In town, the scenario that follows.
    next_scenario: Option<Id>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "DelvePreview")]
struct Preview {
    /// As far as it is sure. A figure that an attack may fell is not sure to be pushed.
    path: Vec<Hex>,
    /// What is sure to be taken, and the most that may be.
    gold: i32,
    most_gold: i32,
    key: bool,
    effects: Vec<ChangeStats>,
    exact: bool,
    /// It would draw or reveal something, so it could not be undone.
    sealed: bool,
    /// What each monster would do afterwards.
    forecast: Option<Vec<EnemyForecast>>,
    /// The probability that the try is lost before a hero's next choice.
    loses: f64,
}

impl Outlook {
    pub(crate) fn of(world: &Determinization<Delve>) -> Result<Outlook, Fault> {
        let (scene, in_town) = (world.scene(), world.scene().board().in_town);
        let mut outlook = Outlook {
            reach: Vec::new(),
            limit: None,
            halves: BTreeMap::new(),
            turns: Vec::new(),
            forecast: Forecast::of(world, None)?.monsters,
            previews: BTreeMap::new(),
            is_last_try: !in_town && world.is_last_chance(),
            next_scenario: in_town.then(|| next_scenario(world)).flatten(),
        };
        for choice in world.choices()? {
            let (Some(action), Some(hero)) = (choice.action, scene.actor_or_fallen()) else {
                continue;
            };
            match (action, scene.board().turn) {
                (
                    Action::Attack { range, .. }
                    | Action::Triangle { range, .. }
                    | Action::Heal { range, .. },
                    _,
                ) => {
                    outlook.reach = targeting::reach(&scene, hero, range).iter().collect();
                    outlook.limit = Some(range);
                }
                (Action::Move { steps, .. }, _) => outlook.limit = Some(steps),
                (Action::TopCard { swapped }, Some(turn)) => {
                    outlook.add_turns(world, Turn { swapped, ..turn })?;
                    continue;
                }
                _ => continue,
            }
            outlook.previews.insert(action.describe(&scene).id, preview(world, choice, action)?);
        }
        Ok(outlook)
    }

    fn add_turns(&mut self, world: &Determinization<Delve>, turn: Turn) -> Result<(), Fault> {
        let card = turn.card_for(0);
        if let Some(printed) = world.rules().ability(card) {
            let [top, bottom] =
                printed.halves.map(|half| HalfPreview::from_here(world, half.effects, turn.hero));
            self.halves.insert(world.scene().program()[card].label.id, [top?, bottom?]);
        }
        self.turns.extend(TurnPreview::all(world, turn)?);
        Ok(())
    }
}

fn preview(
    world: &Determinization<Delve>,
    choice: Choice<Action>,
    action: Action,
) -> Result<Preview, Fault> {
    let odds = world.odds(Trial::Action(action), |log| TrialOutcome::of(&log.entries))?;
    let ([gold, most_gold], mut path) =
        (odds.span_of(|it| it.gold), odds.outcomes[0].0.path.clone());
    for (outcome, _) in &odds.outcomes {
        path.truncate(
            path.iter().zip(&outcome.path).take_while(|(one, other)| one == other).count(),
        );
    }
    let key = odds.outcomes.iter().all(|(it, _)| it.key);
    let Forecast { monsters, loses } = Forecast::of(world, Some(action))?;
    Ok(Preview {
        path,
        gold,
        most_gold,
        key,
        effects: odds.effects(|outcome| &outcome.changes),
        exact: odds.exact,
        sealed: world.would_seal(choice),
        forecast: Some(monsters),
        loses,
    })
}

/// Where the heroes would find themselves if they all left town now.
fn next_scenario(world: &Determinization<Delve>) -> Option<Id> {
    let (mut copy, mut choices) = (world.clone(), Vec::new());
    for _ in 0..limits::SEATS {
        copy.decision(&mut choices).ok()?;
        let leave = choices.iter().find(|choice| choice.action == Some(Action::Buy(None)))?;
        copy.play(*leave, &mut Rng::new(0, "preview")).ok()?;
        if !copy.scene().board().in_town {
            return Some(copy.scene().scenario().label.id);
        }
    }
    None
}
