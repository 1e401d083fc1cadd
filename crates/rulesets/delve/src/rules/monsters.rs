//! The verbs of a monster's turn: moving on its focus, attacking, and the rest of its card.

use arrayvec::ArrayVec;
use undercroft_engine::{
    Arg, Figure, Formula, Lineup, Namespace, Play, Scene, StepResult, Term, TriggerContext,
    Vocabulary, limits,
};

use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::content::{Behaviour, Monster, Side, Stat};
use crate::data::events::{BoardEvent, Event};
use crate::data::hex::{Hex, HexSet};
use crate::rules::combat::{self, PendingAttack};
use crate::rules::focus::FocusSearch;
use crate::rules::{campaign, targeting, walking};

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.verb(
        Term::new(
            "approach",
            "The monster finds its focus and moves on it. `target` is then the focus if it can be \
             attacked, and otherwise nobody.",
        )
        .for_flow()
        .reads("move on the focus")
        .needs_self()
        .aims(),
        [],
        approach,
    );
    words.verb(
        Term::new("strike", "The monster attacks `target` as its card says.")
            .for_flow()
            .needs_self()
            .may_end(),
        [],
        strike,
    );
    words.verb(
        Term::new("finish_behaviour", "Carries out the `then` of the monster's card.")
            .for_flow()
            .needs_self(),
        [],
        |play, []| {
            let Some((monster, _, card)) = acting(play) else { return no_card(play) };
            play.then(card.then, monster, Some(monster))
        },
    );
    words.verb(
        Term::new(
            "summon",
            "Puts a spare figure of a type on the free adjacent hex nearest a foe, or where its \
             summoner fell. It leaves no coin. An ally acts just before its hero, and goes when that hero does.",
        )
        .reads("summon {kind}")
        .needs_self(),
        [Arg::named("kind", Namespace::Figure)],
        summon,
    );
}

/// A monster's move, attack and range under a behaviour card.
#[derive(Clone, Copy)]
pub struct MonsterStats {
    pub steps: i32,
    pub attack: i32,
    pub range: i32,
}

impl MonsterStats {
    pub fn printed(monster: &Monster, card: &Behaviour) -> MonsterStats {
        MonsterStats {
            steps: (monster.steps + card.steps).max(0),
            attack: (monster.attack + card.attack).max(0),
            range: card.all_within.unwrap_or(monster.range),
        }
    }

    /// With what its statuses do to its move and its range.
    pub fn of(
        scene: &Scene<Delve>,
        figure: Figure,
        monster: &Monster,
        card: &Behaviour,
    ) -> MonsterStats {
        let MonsterStats { steps, attack, range } = MonsterStats::printed(monster, card);
        let with = |number: i32, stat| number.saturating_add(scene.stat(figure, stat));
        MonsterStats {
            steps: if scene.is_immobile(figure) { 0 } else { with(steps, Stat::Move).max(0) },
            attack,
            range: if range > 1 { with(range, Stat::Range).clamp(1, u8::MAX.into()) } else { 1 },
        }
    }
}

/// The acting monster with its type and its card, if it is in play and has one.
fn acting<'a>(play: &Play<'a, Delve>) -> Option<(Figure, &'a Monster, &'a Behaviour)> {
    let (figure, rules) = (play.scene().actor()?, play.rules());
    Some((
        figure,
        rules.monster(figure)?,
        rules.behaviour_of(figure, play.board().piece(figure).card)?,
    ))
}

fn no_card(play: &mut Play<Delve>) -> StepResult {
    play.idle(|_| "only a monster that stands, and has turned over a card, can do that".into())
}

fn approach(play: &mut Play<Delve>, []: &[Formula; 0]) -> StepResult {
    if play.standing_actor().is_none() {
        return Ok(());
    }
    let Some((monster, printed, card)) = acting(play) else { return no_card(play) };
    let scene = play.scene();
    let (board, numbers) = (scene.board(), MonsterStats::of(&scene, monster, printed, card));
    let is_prey = |it: &Figure| scene.rules().are_foes(monster, *it) && !scene.is_invisible(*it);
    let mut heroes: Lineup = scene.figures().filter(is_prey).collect();
    heroes.sort_unstable_by_key(|hero| (board.piece(*hero).place.unwrap_or(u8::MAX), hero.slot()));
    let hexes: ArrayVec<Hex, { limits::FIGURES }> =
        heroes.iter().map(|hero| board.hex(*hero)).collect();
    let (from, open) = (board.hex(monster), scene.way_for(monster, scene.flies(monster)));
    let hunt = FocusSearch {
        map: &scene.scenario().map,
        from,
        steps: numbers.steps as usize,
        range: numbers.range as usize,
        heroes: &hexes,
        others: (board.taken() | scene.scenario().obstacles) - HexSet::only(from),
        open,
    };
    let route = hunt.route();
    let focus = route.map(|route| heroes[route.focus]);
    play.aim(focus.filter(|_| route.is_some_and(|route| route.attacks())));
    play.emit(|scene| Event::Focused {
        monster: scene.tag(monster),
        focus: focus.map(|hero| scene.tag(hero)),
        route,
        steps: numbers.steps,
    });
    let Some(end) = route.map(|route| route.end).filter(|end| *end != from) else { return Ok(()) };
    let side = play.rules().side(monster);
    play.board_mut().shift(monster, side, end);
    play.emit(|scene| Event::Moved { figure: scene.tag(monster), path: open.path(from, end) });
    play.fire(
        &walking::MOVED,
        TriggerContext { subject: Some(monster), source: Some(monster), amount: 0 },
    )
}

fn strike(play: &mut Play<Delve>, []: &[Formula; 0]) -> StepResult {
    let Some((by, printed, card)) = acting(play) else { return no_card(play) };
    let Some(target) = play.scene().target().filter(|it| play.rules().are_foes(by, *it)) else {
        return play.idle_in_effect(|scene| format!("{} has no foe for a target", scene.name(by)));
    };
    let scene = play.scene();
    let MonsterStats { attack, range, .. } = MonsterStats::of(&scene, by, printed, card);
    let mut targets = targeting::foes_in(&scene, by, targeting::reach(&scene, by, range as u8));
    targets.retain(|hero| card.all_within.is_some() || *hero == target);
    if targets.is_empty() {
        return play.idle_as(target, "is out of its reach");
    }
    let blow =
        PendingAttack { by, attack, ranged: range > 1, apply: card.apply, pierce: 0, advantage: 0 };
    targets.into_iter().try_for_each(|target| combat::hit(play, blow, target))
}

fn summon(play: &mut Play<Delve>, [kind]: &[Formula; 1]) -> StepResult {
    let kind = play.value(kind)?.kind();
    let scene = play.scene();
    let Some(summoner) = scene.actor_or_fallen() else { return Ok(()) };
    let (board, map, declared) = (scene.board(), &scene.scenario().map, &play.program()[kind]);
    let in_use = scene.figures().map(Figure::kind).chain(scene.lurking()).filter(|it| *it == kind);
    let has_spare = in_use.count() < declared.count.into();
    let (open, from) = (scene.ground() - board.taken(), scene.last_hex(summoner));
    let free = if open.has(from) { HexSet::only(from) } else { from.neighbours() & open };
    let is_ally = play.rules().figures[kind.index()].side() == Side::Ally;
    let foes = if is_ally { board.monster_hexes } else { board.hero_hexes };
    let to_a_foe = |hex: &Hex| foes.iter().filter_map(|foe| map.range(*hex, foe)).min();
    let hex = free.iter().min_by_key(|hex| to_a_foe(hex).unwrap_or(usize::MAX));
    let owner = scene.seat().or(board.piece(summoner).summoner).filter(|_| is_ally);
    match hex.filter(|_| has_spare) {
        Some(hex) => {
            let figure = campaign::spawn(play, kind, hex, true)?;
            play.board_mut().piece_mut(figure).summoner = owner;
            play.emit(|scene| Event::Board(BoardEvent::Summoned { figure: scene.tag(figure) }));
        }
        None => play.emit(|_| Event::NotSummoned { monster: declared.label.id, has_spare }),
    }
    Ok(())
}
