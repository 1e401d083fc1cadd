//! The Fight: resolving the plan's entries, one by one.

use undercroft_engine::{Figure, Play, Scene, Seat, StepResult, Term, Vocabulary};

use crate::Lethe;
use crate::data::content::{Card, CardSort};
use crate::data::events::{Event, Fizzle, TurnEvent};
use crate::data::queries::SceneExt;
use crate::data::turn::{DieState, EntrySource, PlanEntry, TurnStage};
use crate::rules::trials::would_do_nothing;
use crate::rules::{allies, plan, roll};

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.number(
        Term::new("entries", "How many entries of the plan have yet to resolve.")
            .counts("entries left"),
        [],
        |scene, []| scene.board().turn.plan.len() as i32,
    );
    words.verb(
        Term::new(
            "resolve_entry",
            "Pays for the plan's first entry and runs its line. One with no valid effect costs \
             nothing, but its die is spent.",
        )
        .for_flow()
        .reads("resolve the next entry"),
        [],
        |play, []| resolve(play),
    );
}

fn fizzle(scene: &Scene<Lethe>, entry: &PlanEntry, hero: Figure, seat: Seat) -> Option<Fizzle> {
    let Some((card, boosted)) = plan::usable(scene, entry.source) else {
        return Some(Fizzle::NoEffect);
    };
    let line = card.lines[usize::from(boosted || entry.empowered)];
    let (fails, reason) = match card.aim {
        _ if plan::cost(scene, entry) > scene.board().turn.energy => (true, Fizzle::NoEnergy),
        _ if !scene.may_use(entry.source) => (true, Fizzle::Barred),
        _ if card.sort == CardSort::Summon => {
            (allies::free_slot(scene, seat).is_none(), Fizzle::NoSlot)
        }
        Some(aim) => {
            (!entry.target.is_some_and(|it| plan::is_legal(scene, aim, seat, it)), Fizzle::NoTarget)
        }
        None => (would_do_nothing(scene, line, hero, |_| ()), Fizzle::NoEffect),
    };
    fails.then_some(reason)
}

fn resolve(play: &mut Play<Lethe>) -> StepResult {
    let (rules, turn) = (play.rules(), &mut play.board_mut().turn);
    let Some(seat) = turn.seat.filter(|_| !turn.plan.is_empty()) else { return Ok(()) };
    // A preview begins the Fight with the plan still open.
    turn.stage = TurnStage::Fought;
    let entry = turn.plan.remove(0);
    let scene = play.scene();
    let Some((hero, id)) = scene.board().hero(seat).zip(scene.card_of(entry.source)) else {
        return Ok(());
    };
    let fizzle = fizzle(&scene, &entry, hero, seat);
    let cost = if fizzle.is_some() { 0 } else { plan::cost(&scene, &entry) };
    let boosted = entry.empowered || plan::usable(&scene, entry.source).is_some_and(|it| it.1);
    let [tray, potions] = [rules.zones.tray, rules.zones.potion].map(|it| scene.own(it, seat));
    let (gone, card): (_, &Card) = (scene.shared(rules.zones.gone), rules.card(id));

    play.board_mut().turn.energy -= cost;
    let summons = card.sort == CardSort::Summon && fizzle.is_none();
    match entry.source {
        EntrySource::Die(index) if summons => {
            play.board_mut().turn.dice[usize::from(index)].state = DieState::Gone;
        }
        EntrySource::Die(index) => roll::spend(play, index.into())?,
        EntrySource::Potion if fizzle.is_none() => play.move_card(id, potions, gone)?,
        EntrySource::Potion => {}
    }
    play.emit(|scene| {
        Event::Turn(TurnEvent::Resolved {
            source: entry.source,
            card: scene.program()[id].label.id,
            target: entry.target.map(|it| scene.tag(it)),
            boosted,
            empowered: entry.empowered,
            cost,
            fizzle,
        })
    });
    if fizzle.is_some() {
        return Ok(());
    }
    rules.gate(id).map_or(Ok(()), |gate| play.pay_for(gate, hero, Some(hero)))?;
    // A summon's own line is aimed at the ally that it has brought.
    let target =
        if summons { allies::summon(play, seat, id, tray, boosted)? } else { entry.target };
    play.then(card.lines[usize::from(boosted)], hero, target.or(Some(hero)))
}
