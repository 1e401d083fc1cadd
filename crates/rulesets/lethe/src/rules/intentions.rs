//! The enemies' intention dice: rolling them, changing them and following them.

use undercroft_engine::{Arg, Figure, Lineup, Play, Scene, StepResult, Term, Vocabulary};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::FACES;
use crate::data::events::{Event, RolledIntention};
use crate::data::queries::SceneExt;

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.verb(
        Term::new("roll_intentions", "Rolls every enemy's die.")
            .for_flow()
            .reads("roll every enemy's intention"),
        [],
        |play, []| roll(play, play.board().enemies().collect(), false),
    );
    words.verb(
        Term::new("roll_intentions_again", "Rerolls the die of every enemy that has an intention.")
            .reads("reroll every enemy's intention"),
        [],
        |play, []| {
            let enemies = ready(&play.scene()).collect();
            roll(play, enemies, true)
        },
    );
    words.question(
        Term::new("enemy_intention", "The acting player has any one enemy's die rerolled.")
            .reads("reroll any enemy's intention")
            .needs_self()
            .skippable("no enemy has an intention"),
        [],
        |scene, [], offers| {
            let seat = scene.seat().unwrap_or(scene.board().lead);
            ready(scene).for_each(|enemy| offers.add(seat, Action::RerollIntention(enemy)));
        },
        |play, [], action| match action {
            Action::RerollIntention(enemy) => roll(play, [enemy].into_iter().collect(), true),
            _ => Ok(()),
        },
    );
    words.verb(
        Term::new("turn_intention", "Turns an enemy's die to a face, from 1 to 6.")
            .reads("turn the die of {target} to {face}"),
        [Arg::number("face"), Arg::figure("target", "target")],
        |play, [face, target]| {
            let face = play.number(face)?.clamp(1, FACES as i32) as u8 - 1;
            let enemy =
                play.figure(target)?.filter(|it| play.board().piece(*it).intention.is_some());
            let Some(enemy) = enemy else {
                return play.idle(|_| "the target has no intention".into());
            };
            play.board_mut().piece_mut(enemy).intention = Some(face);
            emit(play, &[enemy], true);
            Ok(())
        },
    );
    words.verb(
        Term::new("follow_intention", "The acting enemy does what its die shows.")
            .for_flow()
            .reads("follow its intention")
            .needs_self(),
        [],
        |play, []| {
            let Some(enemy) = play.standing_actor() else { return Ok(()) };
            let Some(effects) = play.scene().intention(enemy).map(|it| it.effects) else {
                return play.idle_as(enemy, "has no intention");
            };
            play.emit(|scene| {
                let name = scene.intention(enemy).map(|it| it.label.name.clone());
                Event::Intends { enemy: scene.tag(enemy), name: name.unwrap_or_default() }
            });
            play.then(effects, enemy, Some(enemy))
        },
    );
    words.group(
        Term::new("enemy", "The frontline from the left, then the boss."),
        |scene, lineup| {
            lineup.extend(scene.board().enemies());
        },
    );
    words.group(Term::new("minion", "The frontline from the left."), |scene, lineup| {
        lineup.extend(scene.board().minions());
    });
    words.group(
        Term::new("ready_enemy", "As `enemy`, less those summoned since intentions were rolled.")
            .for_flow()
            .reads("enemy with an intention"),
        |scene, lineup| lineup.extend(ready(scene)),
    );
}

fn ready<'a>(scene: &Scene<'a, Lethe>) -> impl Iterator<Item = Figure> + use<'a> {
    let board = scene.board();
    board.enemies().filter(|enemy| board.piece(*enemy).intention.is_some())
}

fn roll(play: &mut Play<Lethe>, enemies: Lineup, again: bool) -> StepResult {
    if enemies.is_empty() {
        return play.idle(|_| "no enemy has a die to roll".into());
    }
    for enemy in &enemies {
        let face = play.roll_untold(FACES as u16)? as u8 - 1;
        play.board_mut().piece_mut(*enemy).intention = Some(face);
    }
    emit(play, &enemies, again);
    Ok(())
}

fn emit(play: &mut Play<Lethe>, enemies: &[Figure], again: bool) {
    play.emit(|scene| {
        let intent = |enemy: &Figure| RolledIntention {
            enemy: scene.tag(*enemy),
            face: scene.board().piece(*enemy).intention.map_or(0, |face| face + 1),
            name: scene.intention(*enemy).map(|it| it.label.name.clone()).unwrap_or_default(),
        };
        Event::Intentions { dice: enemies.iter().map(intent).collect(), again }
    });
}
