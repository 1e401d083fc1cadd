//! Why an action is not allowed. This only explains: `party` decides, and a test holds them
//! together.

use undercroft_engine::{Figure, Scene};

use crate::Court;
use crate::data::action::{Action, ActionKind};
use crate::data::board::figures;
use crate::data::content::{Ability, Aim, Side};
use crate::data::tile::{Tile, TileSet};
use crate::rules::party::{candidates, may_act, must_leave, screens_for, steps_before};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Illegal {
    #[error("{0} is not one of the party.")]
    NotAMember(String),
    #[error("{0} is down.")]
    Down(String),
    #[error("{0} has already acted this round.")]
    HasActed(String),
    #[error("{0} must act next.")]
    AnotherIsNext(String),
    #[error("{0} must leave {1}: only one piece may stay there.")]
    MustLeave(String, Tile),
    #[error("There is a wall on {0}.")]
    Wall(Tile),
    #[error("{0} is on {1}.")]
    Taken(String, Tile),
    #[error("{0} cannot get to {1} in {2}.")]
    TooFar(String, Tile, &'static str),
    #[error("{0} has no ability to use on {1}.")]
    NothingToUse(String, String),
    #[error("{0} is for {1}.")]
    WrongTarget(String, &'static str),
    #[error("{0} is {1} tiles away, and {2} reaches {3}.")]
    OutOfRange(String, i32, String, i32),
    #[error("{0} is not on a rank, file or diagonal from {1}.")]
    NoLine(String, Tile),
    #[error("{0} on {1} blocks the line of sight.")]
    Screened(String, Tile),
    #[error("{0}: {1}.")]
    Barred(String, String),
}

pub fn check(scene: &Scene<Court>, Action { member, kind }: Action) -> Result<(), Illegal> {
    check_member(scene, member)?;
    let (board, piece) = (scene.board(), scene.rules().figure_rules(member));
    let tile = board.tile(member);
    match kind {
        ActionKind::Hold => check_stay(scene, member),
        ActionKind::Move(to) => {
            check_move(scene, member, to, board.reach(tile, piece.speed), "one move")
        }
        ActionKind::Use { ability, step, target } => {
            let ability = &piece.abilities[usize::from(ability)];
            if let Some(to) = step {
                check_move(scene, member, to, steps_before(scene, member, ability), "this action")?;
            }
            check_target(scene, member, step.unwrap_or(tile), ability, target)?;
            let barred = |why| Err(Illegal::Barred(ability.label.name.clone(), why));
            if let Some(why) = scene.why_barred(&ability.gate, member, Some(target)) {
                return barred(why);
            } else if ability.may_dead_end
                && !scene
                    .can_finish(scene.owner(member).unwrap_or_default(), Action { member, kind })
            {
                return barred("there would be nothing to choose".to_owned());
            }
            if step.is_none() { check_stay(scene, member) } else { Ok(()) }
        }
    }
}

/// Whether this piece may be the next to act.
pub fn check_member(scene: &Scene<Court>, member: Figure) -> Result<(), Illegal> {
    let (board, name) = (scene.board(), scene.name(member));
    match board.next {
        _ if may_act(scene).has(member.into()) => Ok(()),
        _ if scene.rules().figure_rules(member).side != Side::Party => {
            Err(Illegal::NotAMember(name))
        }
        _ if board.is_down(member) => Err(Illegal::Down(name)),
        Some(next) if board.to_act.has(member.into()) => {
            Err(Illegal::AnotherIsNext(scene.name(next)))
        }
        _ => Err(Illegal::HasActed(name)),
    }
}

fn check_stay(scene: &Scene<Court>, member: Figure) -> Result<(), Illegal> {
    if must_leave(scene, member) {
        return Err(Illegal::MustLeave(scene.name(member), scene.board().tile(member)));
    }
    Ok(())
}

pub fn piece_on(scene: &Scene<Court>, tile: Tile) -> Option<Figure> {
    let board = scene.board();
    figures(scene, board.party() | board.enemies()).find(|figure| board.tile(*figure) == tile)
}

fn check_move(
    scene: &Scene<Court>,
    member: Figure,
    to: Tile,
    reach: TileSet,
    how: &'static str,
) -> Result<(), Illegal> {
    match piece_on(scene, to) {
        _ if reach.has(to) => Ok(()),
        _ if scene.board().walls.has(to) => Err(Illegal::Wall(to)),
        Some(piece) => Err(Illegal::Taken(scene.name(piece), to)),
        None => Err(Illegal::TooFar(scene.name(member), to, how)),
    }
}

fn check_target(
    scene: &Scene<Court>,
    member: Figure,
    from: Tile,
    ability: &Ability,
    target: Figure,
) -> Result<(), Illegal> {
    let (name, to) = (ability.label.name.clone(), scene.board().tile(target));
    if !candidates(scene, member, ability.aim).has(target.into()) {
        return Err(Illegal::WrongTarget(name, ability.aim.words()));
    }
    if target == member {
        return Ok(());
    }
    if from.distance(to) > ability.range {
        return Err(Illegal::OutOfRange(
            scene.name(target),
            from.distance(to),
            name,
            ability.range,
        ));
    }
    let between = from.between(to).ok_or_else(|| Illegal::NoLine(scene.name(target), from))?;
    let screens = between & screens_for(scene.board(), member);
    match screens.iter().min_by_key(|screen| from.distance(*screen)) {
        None => Ok(()),
        Some(screen) => {
            let what = piece_on(scene, screen).map_or("The wall".to_owned(), |it| scene.name(it));
            Err(Illegal::Screened(what, screen))
        }
    }
}

impl Aim {
    pub fn words(self) -> &'static str {
        match self {
            Aim::Itself => "its user",
            Aim::Enemy => "an enemy",
            Aim::Ally => "a standing member",
            Aim::WoundedAlly => "a wounded member who is standing",
            Aim::FallenAlly => "a member who is down",
        }
    }
}
