//! What the table shows before a choice is made. All of it comes from running the model on copies.

mod forecast;
mod outcome;
mod threats;

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    ChangeStats, Choice, ChoiceList, Determinization, Fault, Figure, Scene, Trial,
};

use crate::Court;
use crate::data::action::{Action, ActionKind};
use crate::data::board::figures;
use crate::data::content::{Ability, Aim};
use crate::data::tile::{Tile, TileSet};
use crate::presentation::illegal::{self, Illegal, piece_on};
use crate::rules::party::candidates;
use forecast::{Danger, EnemyForecast, Forecast};
pub use outcome::TrialOutcome;
use threats::ThreatenedTile;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Outlook {
    /// The tiles on which a lone member would be attacked.
    threats: Vec<ThreatenedTile>,
    /// What each enemy would do as things stand.
    forecast: Vec<EnemyForecast>,
    danger: Vec<Danger>,
    /// By choice id.
    previews: BTreeMap<String, Preview>,
    /// By member.
    refusals: BTreeMap<String, RefusalReasons>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct Preview {
    /// The member's way, starting on its own tile. Empty if it stays.
    path: Vec<Tile>,
    effects: Vec<ChangeStats>,
    exact: bool,
    /// It would roll or flip something, so it could not be undone.
    sealed: bool,
    /// What each enemy would do afterwards.
    forecast: Vec<EnemyForecast>,
    danger: Vec<Danger>,
    /// The probability that the game is lost before the party's next choice.
    loses: f64,
}

/// Why a member cannot act at all, or else why it can do nothing with each tile.
#[derive(Clone, Debug, Serialize, TS)]
struct RefusalReasons {
    all: Option<String>,
    tiles: BTreeMap<Tile, String>,
}

impl Outlook {
    pub(crate) fn of(world: &Determinization<Court>) -> Result<Outlook, Fault> {
        let (scene, choices) = (world.scene(), world.choices()?);
        let mut previews = BTreeMap::new();
        for choice in &choices {
            let Some(action) = choice.action else { continue };
            previews.insert(action.describe(&scene).id, preview(world, *choice, action)?);
        }
        let refusals = figures(&scene, scene.board().party())
            .map(|member| (scene.tag(member).to_string(), refusals(&scene, member, &choices)));
        let Forecast { enemies, danger, .. } = Forecast::of(world, None)?;
        Ok(Outlook {
            threats: threats::threats(world)?,
            forecast: enemies,
            danger,
            previews,
            refusals: refusals.collect(),
        })
    }
}

fn preview(
    world: &Determinization<Court>,
    choice: Choice<Action>,
    action: Action,
) -> Result<Preview, Fault> {
    let odds =
        world.odds(Trial::Action(action), |log| TrialOutcome::of(&log.entries, action.member))?;
    let Forecast { enemies, danger, loses } = Forecast::of(world, Some(action))?;
    Ok(Preview {
        path: odds.outcomes[0].0.path.clone(),
        effects: odds.effects(|outcome| &outcome.changes),
        exact: odds.exact,
        sealed: world.would_seal(choice),
        forecast: enemies,
        danger,
        loses,
    })
}

fn refusals(scene: &Scene<Court>, member: Figure, choices: &ChoiceList<Court>) -> RefusalReasons {
    if let Err(illegal) = illegal::check_member(scene, member) {
        return RefusalReasons { all: Some(illegal.to_string()), tiles: BTreeMap::new() };
    }
    let own = choices.iter().filter_map(|choice| choice.action).filter(|it| it.member == member);
    let usable = own.map(|action| match action.kind {
        ActionKind::Hold => scene.board().tile(member),
        ActionKind::Move(tile) => tile,
        ActionKind::Use { target, .. } => scene.board().tile(target),
    });
    let others = TileSet::ALL - usable.collect();
    let reason = |tile| Some((tile, refusal(scene, member, tile)?.to_string()));
    RefusalReasons { all: None, tiles: others.iter().filter_map(reason).collect() }
}

/// Pressing a piece most likely meant an ability that is for its like; any other tile, a move.
fn refusal(scene: &Scene<Court>, member: Figure, tile: Tile) -> Option<Illegal> {
    if tile == scene.board().tile(member) {
        return illegal::check(scene, Action { member, kind: ActionKind::Hold }).err();
    }
    let abilities = &scene.rules().figure_rules(member).abilities;
    let used_on = |target: Figure| {
        let suits = |aim| candidates(scene, member, aim).has(target.into());
        let is_ally = scene.board().party().has(target.into());
        let is_for_allies = |it: &Ability| is_ally && !matches!(it.aim, Aim::Itself | Aim::Enemy);
        let ability = abilities.iter().position(|ability| suits(ability.aim));
        let ability = ability.or_else(|| abilities.iter().position(is_for_allies))?;
        Some(ActionKind::Use { ability: ability as u8, step: None, target })
    };
    if let Some(piece) = piece_on(scene, tile).filter(|piece| used_on(*piece).is_none()) {
        return Some(Illegal::NothingToUse(scene.name(member), scene.name(piece)));
    }
    let kind = piece_on(scene, tile).and_then(used_on).unwrap_or(ActionKind::Move(tile));
    illegal::check(scene, Action { member, kind }).err()
}
