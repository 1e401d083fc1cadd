//! The party's question: which member acts, and what it does.

use undercroft_engine::{
    ChoiceSink, Figure, Formula, Play, Scene, StepResult, Term, Value, Vocabulary,
};

use crate::Court;
use crate::data::action::{Action, ActionKind};
use crate::data::board::{Board, SlotSet, figures};
use crate::data::content::{Ability, Aim};
use crate::data::events::{Event, MoveReason};
use crate::data::tile::{Tile, TileSet};
use crate::rules::combat::TARGET;
use crate::rules::hunting::go;

pub fn declare(words: &mut Vocabulary<Court>) {
    words.verb(
        Term::new("ready_party", "Gives every standing member one action.")
            .for_flow()
            .reads("let every standing member act"),
        [],
        |play, []| {
            let board = play.board_mut();
            (board.to_act, board.next) = (board.standing(), None);
            Ok(())
        },
    );
    words.verb(
        Term::new("act_next", "Gives a standing member an action, which must be the party's next.")
            .reads("let {target} act at once"),
        [TARGET],
        |play, [target]| {
            let Some(member) = play.standing(target)? else { return Ok(()) };
            if !play.board().standing().has(member.into()) {
                return play.idle_as(member, "is not of the party");
            }
            let board = play.board_mut();
            board.to_act.add(member.into());
            board.next = Some(member);
            Ok(())
        },
    );
    words.question(
        Term::new(
            "member_action",
            "One member that has yet to act moves, uses an ability or holds.",
        )
        .for_flow()
        .reads("one member acts")
        .may_end(),
        [],
        list,
        answer,
    );
}

/// The members from which the party may pick the next to act.
pub fn may_act(scene: &Scene<Court>) -> SlotSet {
    let board = scene.board();
    board.next.map_or(board.to_act, |next| SlotSet::only(next.into()))
}

/// Whether it shares its tile with a member that has had its action, and has somewhere to go.
pub fn must_leave(scene: &Scene<Court>, member: Figure) -> bool {
    let board = scene.board();
    let tile = board.tile(member);
    board.is_crowded()
        && !(board.members_on(tile) - board.to_act).is_empty()
        && !board.reach(tile, scene.rules().figure_rules(member).speed).is_empty()
}

/// The tiles from which an ability can be used after a step.
pub fn steps_before(scene: &Scene<Court>, member: Figure, ability: &Ability) -> TileSet {
    let steps = scene.rules().figure_rules(member).speed.min(ability.after_a_step.into());
    scene.board().reach(scene.board().tile(member), steps)
}

/// The pieces that an ability is meant for, wherever they are.
pub fn candidates(scene: &Scene<Court>, member: Figure, aim: Aim) -> SlotSet {
    let board = scene.board();
    match aim {
        Aim::Itself => SlotSet::only(member.into()),
        Aim::Enemy => board.enemies(),
        Aim::Ally => board.standing(),
        Aim::FallenAlly => board.party() - board.standing(),
        Aim::WoundedAlly => {
            let standing = figures(scene, board.standing());
            standing
                .filter(|it| board.hp(*it) < scene.rules().figure_rules(*it).hp)
                .map(Into::into)
                .collect()
        }
    }
}

/// The tiles that block a member's sight once it has stepped away from its own.
pub fn screens_for(board: &Board, member: Figure) -> TileSet {
    let tile = board.tile(member);
    let is_shared = board.is_crowded() && (board.members_on(tile) & board.standing()).has_several();
    if is_shared { board.screens() } else { board.screens() - TileSet::only(tile) }
}

fn list(scene: &Scene<Court>, []: [Value; 0], offers: &mut ChoiceSink<Court>) {
    let board = scene.board();
    for member in figures(scene, may_act(scene)) {
        let seat = scene.owner(member).unwrap_or_default();
        let mut offer = |kind| offers.add(seat, Action { member, kind });
        let (piece, tile) = (scene.rules().figure_rules(member), board.tile(member));
        let mut stay = TileSet::default();
        if !must_leave(scene, member) {
            stay.add(tile);
            offer(ActionKind::Hold);
        }
        board.reach(tile, piece.speed).iter().for_each(|to| offer(ActionKind::Move(to)));
        for (index, ability) in piece.abilities.iter().enumerate() {
            let tiles = if ability.after_a_step {
                stay | steps_before(scene, member, ability)
            } else {
                stay
            };
            list_uses(scene, member, ability, tiles, |from, target| {
                let step = Some(from).filter(|from| *from != tile);
                let kind = ActionKind::Use { ability: index as u8, step, target };
                if scene.allows(&ability.gate, member, Some(target))
                    && (!ability.may_dead_end || scene.can_finish(seat, Action { member, kind }))
                {
                    offer(kind);
                }
            });
        }
    }
}

/// Calls `found` with each of `tiles` and each target that the ability reaches from there.
fn list_uses(
    scene: &Scene<Court>,
    member: Figure,
    ability: &Ability,
    tiles: TileSet,
    mut found: impl FnMut(Tile, Figure),
) {
    let board = scene.board();
    let mut targets = candidates(scene, member, ability.aim);
    if ability.aim == Aim::Enemy {
        // Most enemies are on no line to any of the tiles, and so need no closer look.
        let lines =
            tiles.iter().fold(TileSet::default(), |all, from| all | from.lines(ability.range));
        targets = board.enemies_on(lines);
    }
    if targets.is_empty() {
        return;
    }
    let screens = screens_for(board, member);
    for target in figures(scene, targets) {
        let to = board.tile(target);
        let lines = if target == member { tiles } else { tiles & to.lines(ability.range) };
        for from in lines.filter(|from| target == member || from.sees(to, screens)).iter() {
            found(from, target);
        }
    }
}

fn answer(
    play: &mut Play<Court>,
    []: &[Formula; 0],
    Action { member, kind }: Action,
) -> StepResult {
    let board = play.board_mut();
    board.to_act.remove(member.into());
    board.next = None;
    match kind {
        ActionKind::Hold => {
            play.emit(|scene| Event::Held { figure: scene.tag(member) });
            Ok(())
        }
        ActionKind::Move(to) => go(play, member, to, MoveReason::Chosen),
        ActionKind::Use { ability, step, target } => {
            if let Some(to) = step {
                go(play, member, to, MoveReason::Chosen)?;
            }
            let ability = &play.rules().figure_rules(member).abilities[usize::from(ability)];
            play.emit(|scene| Event::Used {
                by: scene.tag(member),
                ability: ability.label.id,
                target: scene.tag(target),
            });
            play.pay_for(&ability.gate, member, Some(target))?;
            play.then(ability.effects, member, Some(target))
        }
    }
}
