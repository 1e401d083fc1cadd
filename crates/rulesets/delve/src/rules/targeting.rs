//! Whom a hero's attacks and heals can be aimed at.

use arrayvec::ArrayVec;
use undercroft_engine::{
    Arg, ChoiceSink, Figure, Formula, Lineup, Namespace, Play, Scene, Seat, StepResult, Term, Type,
    Value, Vocabulary,
};

use crate::Delve;
use crate::data::action::Action;
use crate::data::board::SceneExt;
use crate::data::content::Stat;
use crate::data::hex::{Hex, HexSet};
use crate::rules::combat::{self, PendingAttack};

const NO_TARGET: &str = "{self} has no enemy in range and sight";

const ATTACK: [Arg; 5] = [
    Arg::number("damage"),
    Arg::number("range").optional(),
    Arg::named("apply", Namespace::Status).optional(),
    Arg::number("pierce").optional(),
    Arg::new("advantage", Type::Truth).optional(),
];

pub fn declare(words: &mut Vocabulary<Delve>) {
    let aimed =
        |name, about, phrase| Term::new(name, about).reads(phrase).needs_self().aims().may_end();
    words.question(
        aimed(
            "attack",
            "The hero hits one enemy in range and sight, or an adjacent one if there is no `range`. \
             It gives the status `apply` even on a miss. `pierce` ignores so much shield, and `advantage` takes the better of two modifiers. That enemy is `target` from here on.",
            "attack {damage}[, range {range}][, pierce {pierce}][, {advantage?with advantage}][, {apply}]",
        )
        .skippable(NO_TARGET),
        ATTACK,
        |scene, [_, range, ..], offers| {
            let Some(((hero, seat), range)) = aim(scene, range) else { return };
            for target in foes_in(scene, hero, reach(scene, hero, range)) {
                offers.add(seat, Action::Attack { target, range });
            }
        },
        attack,
    );
    words.question(
        aimed(
            "attack_triangle",
            "As `attack`, on the enemies in sight on three hexes that all touch, one of them in \
             range and sight.",
            "attack {damage} on a triangle of hexes[, range {range}][, pierce {pierce}][, {advantage?with advantage}][, {apply}]",
        )
        .skippable(NO_TARGET),
        ATTACK,
        list_triangles,
        attack,
    );
    words.verb(
        aimed(
            "attack_all",
            "As `attack`, on every enemy that it could hit. `target` is each in turn, and afterwards the first.",
            "attack {damage} on every [enemy within {range}|adjacent enemy][, pierce {pierce}][, {advantage?with advantage}][, {apply}]",
        ),
        ATTACK,
        |play, args| {
            let Some(actor) = play.scene().actor_or_fallen() else { return Ok(()) };
            let printed = play.value(&args[1])?;
            let reach = reach(&play.scene(), actor, range_of(&play.scene(), actor, printed));
            let foes = foes_in(&play.scene(), actor, reach);
            if foes.is_empty() {
                play.idle_as(actor, "has no enemy in range and sight")?;
            }
            strike(play, args, foes)
        },
    );
    words.question(
        aimed(
            "heal",
            "The hero heals itself, or another hero or an ally in range and sight, which is `target` from here on.",
            "heal {amount}[, range {range}]",
        )
        .skippable("{self} has no hero to heal"),
        [Arg::number("amount"), Arg::number("range").optional()],
        |scene, [_, range], offers| {
            let Some(((hero, seat), range)) = aim(scene, range) else { return };
            let reach = reach(scene, hero, range);
            let friends = scene.figures().filter(|it| !scene.rules().are_foes(hero, *it));
for target in friends.filter(|target| reach.has(scene.board().hex(*target))) {
                offers.add(seat, Action::Heal { target, range });
            }
        },
        |play, [amount, _], action| {
            let Action::Heal { target, .. } = action else { return Ok(()) };
            play.aim(Some(target));
            let amount = play.number(amount)?;
            combat::heal(play, target, amount)
        },
    );
}

/// A printed range with the figure's bonuses, or 1 where none is printed.
fn range_of(scene: &Scene<Delve>, figure: Figure, printed: Value) -> u8 {
    match printed.number() {
        ..=0 => 1,
        printed => {
            printed.saturating_add(scene.stat(figure, Stat::Range)).clamp(1, u8::MAX.into()) as u8
        }
    }
}

/// The acting hero with its seat, and its range.
fn aim(scene: &Scene<Delve>, printed: Value) -> Option<((Figure, Seat), u8)> {
    let hero = scene.actor_or_fallen().filter(|it| scene.rules().is_hero(*it))?;
    Some(((hero, scene.seat()?), range_of(scene, hero, printed)))
}

pub fn reach(scene: &Scene<Delve>, figure: Figure, range: u8) -> HexSet {
    scene.scenario().map.in_reach(scene.last_hex(figure), range.into())
}

/// The figures of the other side that stand on these hexes and are in sight, in figure order.
pub fn foes_in(scene: &Scene<Delve>, of: Figure, hexes: HexSet) -> Lineup {
    let (board, map) = (scene.board(), &scene.scenario().map);
    let is_hit = |foe: &Figure| {
        hexes.has(board.hex(*foe))
            && scene.rules().are_foes(of, *foe)
            && map.sees(scene.last_hex(of), board.hex(*foe))
            && !scene.is_invisible(*foe)
    };
    let mut foes: Lineup = scene.figures().filter(is_hit).collect();
    foes.sort_unstable_by_key(|foe| (foe.kind(), foe.number()));
    foes
}

/// One triangle for each different set of enemies that can be hit.
fn list_triangles(
    scene: &Scene<Delve>,
    [_, range, ..]: [Value; 5],
    offers: &mut ChoiceSink<Delve>,
) {
    let Some(((hero, seat), range)) = aim(scene, range) else { return };
    let reach = reach(scene, hero, range);
    let foes = foes_in(scene, hero, reach.grown());
    let visible: HexSet = foes.iter().map(|foe| scene.board().hex(*foe)).collect();
    let open = scene.scenario().floor - scene.board().hero_hexes;
    for first in visible.iter() {
        let mut found: ArrayVec<(HexSet, [Hex; 3]), 6> = ArrayVec::new();
        for second in first.neighbours().iter() {
            for third in (first.neighbours() & second.neighbours()).iter().filter(|it| *it > second)
            {
                let triangle: HexSet = [first, second, third].into_iter().collect();
                let hit = triangle & visible;
                if hit.first() != Some(first) || (triangle & reach).is_empty() {
                    continue;
                }
                match found.iter_mut().find(|(known, _)| *known == hit) {
                    None => found.push((hit, [first, second, third])),
                    // Of those that hit the same, one that lies wholly on open floor looks right.
                    Some((_, hexes)) if (triangle - open).is_empty() => {
                        *hexes = [first, second, third]
                    }
                    Some(_) => {}
                }
            }
        }
        found
            .into_iter()
            .for_each(|(_, hexes)| offers.add(seat, Action::Triangle { hexes, range }));
    }
}

fn attack(play: &mut Play<Delve>, args: &[Formula; 5], action: Action) -> StepResult {
    let targets = match (action, play.scene().actor_or_fallen()) {
        (Action::Attack { target, .. }, _) => [target].into_iter().collect(),
        (Action::Triangle { hexes, .. }, Some(hero)) => {
            foes_in(&play.scene(), hero, hexes.into_iter().collect())
        }
        _ => Lineup::new(),
    };
    strike(play, args, targets)
}

fn strike(
    play: &mut Play<Delve>,
    [damage, range, apply, pierce, advantage]: &[Formula; 5],
    targets: Lineup,
) -> StepResult {
    let Some(by) = play.scene().actor_or_fallen() else { return Ok(()) };
    let apply = if apply.is_given() { Some(play.value(apply)?.status()) } else { None };
    let mut attack = if damage.reads_target() { 0 } else { play.number(damage)? };
    for &target in &targets {
        play.aim(Some(target));
        if damage.reads_target() {
            attack = play.number(damage)?;
        }
        let (pierce, advantage) = (play.value(pierce)?.number(), play.value(advantage)?.number());
        combat::hit(
            play,
            PendingAttack { by, ranged: range.is_given(), apply, attack, pierce, advantage },
            target,
        )?;
    }
    play.aim(targets.first().copied());
    Ok(())
}
