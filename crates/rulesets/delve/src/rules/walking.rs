//! A hero on the move: where it may go, traps, and picking things up.

use undercroft_engine::{
    Arg, ChoiceSink, Figure, Formula, Metric, Play, Scene, StepResult, Term, TriggerContext, Type,
    Value, Vocabulary,
};

use crate::Delve;
use crate::data::action::Action;
use crate::data::board::SceneExt;
use crate::data::content::{Side, Stat};
use crate::data::events::Event;
use crate::data::hex::{Hex, HexSet};
use crate::rules::{combat, doors};

pub static MOVED: Term =
    Term::new("moved", "A figure has moved to another hex.").reads("{subject} has moved");

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.question(
        Term::new(
            "move",
            "The hero picks a free hex within `steps`, through heroes but not monsters, or stays. \
             It springs a trap there, and takes what lies there. With `jump` it passes over monsters and obstacles. An immobilized hero is not asked.",
        )
        .reads("move {steps}[, {jump?jumping}]")
        .needs_self()
        .skippable("{self} cannot move")
        .may_end(),
        [Arg::number("steps"), Arg::new("jump", Type::Truth).optional()],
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
            let (board, reach) = (
                scene.board(),
                scene.scenario().map.in_reach(scene.last_hex(hero), range) - scene.board().dark,
            );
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
    words.hook(&doors::OPENED);
}

fn list_moves(scene: &Scene<Delve>, [steps, jump]: [Value; 2], offers: &mut ChoiceSink<Delve>) {
    let hero = scene.actor().filter(|hero| !scene.is_immobile(*hero));
    let Some((hero, seat)) = hero.zip(scene.seat()) else { return };
    let (board, from) = (scene.board(), scene.board().hex(hero));
    let steps =
        steps.number().saturating_add(scene.stat(hero, Stat::Move)).clamp(0, u8::MAX.into()) as u8;
    offers.add(seat, Action::Move { to: from, steps });
    if !offers.is_satisfied() {
        let way = scene.way_for(hero, jump.truth() || scene.flies(hero));
        let mut reach = HexSet::only(from).spread(way, steps.into()) & scene.ground();
        if steps > 0 && !board.shut.is_empty() {
            reach = reach
                | (HexSet::only(from).spread(way, usize::from(steps) - 1).grown() & board.shut);
        }
        (reach - board.taken()).iter().for_each(|to| offers.add(seat, Action::Move { to, steps }));
    }
}

fn walk(play: &mut Play<Delve>, [_, jump]: &[Formula; 2], action: Action) -> StepResult {
    let (Action::Move { to, .. }, Some(hero)) = (action, play.scene().actor()) else {
        return Ok(());
    };
    let (from, jumps) = (play.board().hex(hero), play.value(jump)?.truth());
    play.board_mut().shift(hero, Side::Hero, to);
    let hexes = play.scene().scenario().map.range(from, to).unwrap_or(0);
    play.credit(Some(hero), Metric::Moved, hexes as i32);
    play.emit(|scene| {
        let way = scene.way_for(hero, jumps || scene.flies(hero)) | HexSet::only(to);
        Event::Moved { figure: scene.tag(hero), path: way.path(from, to) }
    });
    pick_up(play, hero, to);
    if from != to {
        play.fire(&MOVED, TriggerContext { subject: Some(hero), source: Some(hero), amount: 0 })?;
    }
    if play.board().shut.has(to) {
        doors::open(play, hero, to)?;
    }
    if play.board().traps.has(to) && !play.scene().flies(hero) {
        spring_trap(play, hero, None)
    } else {
        Ok(())
    }
}

/// Sets off any trap under a figure, which may have been put there `by` another.
pub fn spring_trap(play: &mut Play<Delve>, figure: Figure, by: Option<Figure>) -> StepResult {
    let hex = play.board().hex(figure);
    if !play.board().traps.has(hex) {
        return Ok(());
    }
    play.board_mut().traps.remove(hex);
    play.emit(|scene| Event::Trap { hero: scene.tag(figure), hex });
    combat::hurt(play, figure, by, play.scene().scenario().trap_damage)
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
