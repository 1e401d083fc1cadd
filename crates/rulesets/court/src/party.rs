//! The party's question: which member acts, and what it does.

use undercroft_engine::{Done, Figure, Offers, Play, Scene, Term, Value, Vocabulary};

use crate::Court;
use crate::action::{Action, Deed};
use crate::board::{Slots, figures};
use crate::combat::TARGET;
use crate::events::{Event, Gait};
use crate::hunting::go;
use crate::rules::{Ability, Aim};
use crate::tile::{Tile, Tiles};

pub fn declare(words: &mut Vocabulary<Court>) {
    words.verb(
        Term::new("ready_party", "Gives every standing member one action.")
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
            let target = play.figure(target)?;
            let board = play.board_mut();
            if let Some(member) = target.filter(|it| board.standing().has((*it).into())) {
                board.to_act.add(member.into());
                board.next = target;
            }
            Ok(())
        },
    );
    words.question(
        Term::new(
            "member_action",
            "One member that has yet to act moves, uses an ability or holds.",
        )
        .reads("one member acts")
        .may_end(),
        [],
        list,
        answer,
    );
}

/// The members from which the party may pick the next to act.
pub fn may_act(scene: &Scene<Court>) -> Slots {
    let board = scene.board();
    board.next.map_or(board.to_act, |next| Slots::only(next.into()))
}

/// Whether it shares its tile with a member that has had its action, and has somewhere to go.
pub fn must_leave(scene: &Scene<Court>, member: Figure) -> bool {
    let board = scene.board();
    let tile = board.tile(member);
    !(board.members_on(tile) - board.to_act).is_empty()
        && !board.reach(tile, scene.rules().piece(member).speed).is_empty()
}

/// The tiles from which an ability can be used after a step.
pub fn steps_before(scene: &Scene<Court>, member: Figure, ability: &Ability) -> Tiles {
    let steps = scene.rules().piece(member).speed.min(ability.after_a_step.into());
    scene.board().reach(scene.board().tile(member), steps)
}

/// The pieces that an ability is meant for, wherever they are.
pub fn candidates(scene: &Scene<Court>, member: Figure, aim: Aim) -> Slots {
    let board = scene.board();
    match aim {
        Aim::Itself => Slots::only(member.into()),
        Aim::Enemy => board.enemies(),
        Aim::Ally => board.standing(),
        Aim::FallenAlly => board.party() - board.standing(),
        Aim::WoundedAlly => {
            let standing = figures(scene, board.standing());
            standing
                .filter(|it| board.hp(*it) < scene.rules().piece(*it).hp)
                .map(Into::into)
                .collect()
        }
    }
}

/// What screens the target from `member` if it stands on `from`, or `None` if they share no line.
pub fn screens_between(
    scene: &Scene<Court>,
    member: Figure,
    from: Tile,
    to: Tile,
) -> Option<Tiles> {
    let board = scene.board();
    let mut screens = from.between(to)? & board.screens();
    let left_behind = board.tile(member);
    if screens.has(left_behind) && (board.members_on(left_behind) & board.standing()).len() == 1 {
        screens.remove(left_behind);
    }
    Some(screens)
}

fn reaches(scene: &Scene<Court>, member: Figure, from: Tile, range: i32, target: Figure) -> bool {
    let to = scene.board().tile(target);
    target == member
        || from.distance(to) <= range
            && screens_between(scene, member, from, to).is_some_and(Tiles::is_empty)
}

fn list(scene: &Scene<Court>, []: [Value; 0], offers: &mut Offers<Court>) {
    for member in figures(scene, may_act(scene)) {
        let seat = scene.owner(member).unwrap_or_default();
        let mut offer = |deed| offers.add(seat, Action { member, deed });
        let (piece, tile) = (scene.rules().piece(member), scene.board().tile(member));
        let may_stay = !must_leave(scene, member);
        if may_stay {
            offer(Deed::Hold);
        }
        scene.board().reach(tile, piece.speed).iter().for_each(|to| offer(Deed::Move(to)));
        for (index, ability) in piece.abilities.iter().enumerate() {
            let mut tiles = steps_before(scene, member, ability);
            if may_stay {
                tiles.add(tile);
            }
            for target in figures(scene, candidates(scene, member, ability.aim)) {
                for from in
                    tiles.iter().filter(|it| reaches(scene, member, *it, ability.range, target))
                {
                    let step = Some(from).filter(|from| *from != tile);
                    offer(Deed::Use { ability: index as u8, step, target });
                }
            }
        }
    }
}

fn answer(play: &mut Play<Court>, Action { member, deed }: Action) -> Done {
    let board = play.board_mut();
    board.to_act.remove(member.into());
    board.next = None;
    match deed {
        Deed::Hold => {
            play.tell(|scene| Event::Held { figure: scene.tag(member) });
            Ok(())
        }
        Deed::Move(to) => go(play, member, to, Gait::Chosen),
        Deed::Use { ability, step, target } => {
            if let Some(to) = step {
                go(play, member, to, Gait::Chosen)?;
            }
            let ability = &play.rules().piece(member).abilities[usize::from(ability)];
            play.tell(|scene| Event::Used {
                by: scene.tag(member),
                ability: ability.label.id,
                target: scene.tag(target),
            });
            play.then(ability.effects, member, Some(target))
        }
    }
}
