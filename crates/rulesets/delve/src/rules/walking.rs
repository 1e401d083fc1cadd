//! A hero on the move: where it may go, traps, and picking things up.

use undercroft_engine::{
    Arg, ChoiceSink, Figure, Formula, Metric, Play, Scene, StepResult, Term, TriggerContext, Value,
    Vocabulary,
};

use crate::Delve;
use crate::data::action::Action;
use crate::data::board::SceneExt;
use crate::data::content::Stat;
use crate::data::events::Event;
use crate::data::hex::{Hex, HexSet};
use crate::rules::combat;

pub static MOVED: Term =
    Term::new("moved", "A figure has moved to another hex.").reads("{subject} has moved");

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.question(
        Term::new(
            "move",
            "The hero picks a free hex within `steps`, through heroes but not monsters, or stays. \
             It springs a trap there, and takes what lies there. An immobilized hero is not asked.",
        )
        .reads("move {steps}")
        .needs_self()
        .skippable("{self} cannot move")
        .may_end(),
        [Arg::number("steps")],
        list_moves,
        walk,
    );
    words.verb(
        Term::new("loot", "The hero takes every coin, and the key, within `range` and in sight.")
            .reads("loot {range}")
            .needs_self()
            .may_end(),
        [Arg::number("range")],
        |play, [range]| {
            let range = play.value(range)?.number().max(0) as usize;
            let scene = play.scene();
            let Some(hero) = scene.actor_or_fallen() else { return Ok(()) };
            let (board, reach) =
                (scene.board(), scene.scenario().map.in_reach(scene.last_hex(hero), range));
            if scene.seat().is_none() {
                return play.idle_as(hero, "is no hero");
            } else if reach
                .iter()
                .all(|hex| board.coins[hex.index()] == 0 && board.key != Some(hex))
            {
                return play.idle_as(hero, "has nothing in reach to take");
            }
            reach.iter().for_each(|hex| pick_up(play, hero, hex));
            Ok(())
        },
    );
    words.hook(&MOVED);
}

/// Where a hero may walk.
pub fn open_to_heroes(scene: &Scene<Delve>) -> HexSet {
    scene.scenario().map.walkable() - scene.board().monster_hexes
}

fn list_moves(scene: &Scene<Delve>, [steps]: [Value; 1], offers: &mut ChoiceSink<Delve>) {
    let hero = scene.actor().filter(|hero| !scene.is_immobile(*hero));
    let Some((hero, seat)) = hero.zip(scene.seat()) else { return };
    let from = scene.board().hex(hero);
    let steps =
        steps.number().saturating_add(scene.stat(hero, Stat::Move)).clamp(0, u8::MAX.into()) as u8;
    offers.add(seat, Action::Move { to: from, steps });
    if !offers.is_satisfied() {
        let reach = HexSet::only(from).spread(open_to_heroes(scene), steps as usize);
        (reach - scene.board().hero_hexes)
            .iter()
            .for_each(|to| offers.add(seat, Action::Move { to, steps }));
    }
}

fn walk(play: &mut Play<Delve>, _: &[Formula; 1], action: Action) -> StepResult {
    let (Action::Move { to, .. }, Some(hero)) = (action, play.scene().actor()) else {
        return Ok(());
    };
    let from = play.board().hex(hero);
    play.board_mut().shift(hero, true, to);
    let hexes = play.scene().scenario().map.range(from, to).unwrap_or(0);
    play.credit(Some(hero), Metric::Moved, hexes as i32);
    play.emit(|scene| Event::Moved {
        figure: scene.tag(hero),
        path: open_to_heroes(scene).path(from, to),
    });
    pick_up(play, hero, to);
    if from != to {
        play.fire(&MOVED, TriggerContext { subject: Some(hero), source: Some(hero), amount: 0 })?;
    }
    if play.board().traps.has(to) {
        play.board_mut().traps.remove(to);
        play.emit(|scene| Event::Trap { hero: scene.tag(hero), hex: to });
        combat::hurt(play, hero, None, play.scene().scenario().trap_damage)?;
    }
    Ok(())
}

fn pick_up(play: &mut Play<Delve>, hero: Figure, hex: Hex) {
    let (coins, key) = (play.board().coins[hex.index()], play.board().key == Some(hex));
    let Some(seat) = play.scene().seat().filter(|_| coins > 0 || key) else { return };
    let worth = play.rules().coin.saturating_add(play.scene().stat(hero, Stat::Coin)).max(0);
    let gold = worth.saturating_mul(coins.into());
    let board = play.board_mut();
    board.coins[hex.index()] = 0;
    board.sheet_mut(seat).gold = board.sheet(seat).gold.saturating_add(gold);
    if key {
        (board.key, board.key_found) = (None, true);
    }
    play.emit(|scene| Event::Took { hero: scene.tag(hero), hex, gold, key });
}
