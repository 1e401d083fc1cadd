//! Tricks: what a hero may do to a roll before keeping it, and the debt for that.

use undercroft_engine::{ChoiceSink, Play, Scene, Seat, StepResult, Term, Vocabulary};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::{CardSort, FACES};
use crate::data::events::{Event, TurnEvent};
use crate::data::queries::SceneExt;
use crate::data::turn::{Die, DieState, EntrySource, Turn, TurnStage};
use crate::rules::trials::would_do_nothing;

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.truth(
        Term::new(
            "trick_usable",
            "Whether the roll is still open, and shows a trick that can be used.",
        )
        .reads("a trick can be used"),
        [],
        |scene, []| {
            scene.board().turn.stage == TurnStage::Rolling && tricks(scene).next().is_some()
        },
    );
    words.question(
        Term::new("trick", "The hero uses a trick, taking its cost as a debt, or wants no more.")
            .for_flow()
            .reads("use a trick, or keep the roll")
            .needs_self(),
        [],
        |scene, [], offers| {
            let Some(seat) = scene.board().turn.seat else { return };
            tricks(scene).for_each(|die| offers.add(seat, Action::Trick(die)));
            offers.add(seat, Action::Keep);
        },
        |play, [], action| match action {
            Action::Trick(index) => use_trick(play, index),
            _ => {
                play.board_mut().turn.stage = TurnStage::Keeping;
                Ok(())
            }
        },
    );
    words.question(
        Term::new(
            "reroll",
            "The hero rerolls a die that is unused, and not needed to pay the debt.",
        )
        .reads("reroll another die")
        .needs_self()
        .skippable("no die may be rerolled"),
        [],
        |scene, [], offers| _ = offer_rerolls(scene, offers),
        |play, [], action| reroll(play, action),
    );
    words.question(
        Term::new("reroll_again", "As `reroll`, but the hero may decline.")
            .reads("you may reroll one more")
            .needs_self()
            .skippable("no die may be rerolled"),
        [],
        |scene, [], offers| {
            if let Some(seat) = offer_rerolls(scene, offers) {
                offers.add(seat, Action::NoReroll);
            }
        },
        |play, [], action| reroll(play, action),
    );
}

/// Why a die that shows a trick cannot be used.
pub enum Unusable {
    Unpaid,
    Barred,
    Pointless,
}

/// `None` for a die that shows no unused trick.
pub fn check_trick(scene: &Scene<Lethe>, index: usize) -> Option<Result<(), Unusable>> {
    let (rules, turn) = (scene.rules(), &scene.board().turn);
    let card =
        Some(rules.card(turn.dice.get(index)?.card)).filter(|it| it.sort == CardSort::Trick)?;
    let line = card.lines[usize::from(turn.dice[index].line(rules)?)];
    if turn.debt + card.cost > turn.energy_showing(rules) {
        return Some(Err(Unusable::Unpaid));
    }
    if !scene.may_use(EntrySource::Die(index as u8)) {
        return Some(Err(Unusable::Barred));
    }
    let hero = scene.board().hero(turn.seat?)?;
    let idle = would_do_nothing(scene, line, hero, |board| take_on(&mut board.turn, index, rules));
    Some(if idle { Err(Unusable::Pointless) } else { Ok(()) })
}

fn tricks(scene: &Scene<Lethe>) -> impl Iterator<Item = u8> {
    let dice = 0..scene.board().turn.dice.len();
    dice.filter(|index| matches!(check_trick(scene, *index), Some(Ok(())))).map(|index| index as u8)
}

fn take_on(turn: &mut Turn, trick: usize, rules: &Lethe) {
    turn.dice[trick].state = DieState::Used;
    turn.debt += rules.card(turn.dice[trick].card).cost;
}

fn use_trick(play: &mut Play<Lethe>, index: u8) -> StepResult {
    let (rules, turn) = (play.rules(), play.board().turn);
    let die = turn.dice[usize::from(index)];
    let Some((boosted, hero)) = die.line(rules).zip(turn.seat.and_then(|it| play.board().hero(it)))
    else {
        return Ok(());
    };
    take_on(&mut play.board_mut().turn, index.into(), rules);
    play.emit(|_| Event::Turn(TurnEvent::Trick { die: EntrySource::Die(index), boosted }));
    rules.gate(die.card).map_or(Ok(()), |gate| play.pay_for(gate, hero, Some(hero)))?;
    play.then(rules.card(die.card).lines[usize::from(boosted)], hero, Some(hero))
}

/// Whether the other dice would still cover the debt.
pub fn can_reroll(scene: &Scene<Lethe>, die: &Die) -> bool {
    let (rules, turn) = (scene.rules(), &scene.board().turn);
    die.showing(rules).is_some()
        && turn.stage == TurnStage::Rolling
        && turn.energy_showing(rules) - die.energy(rules) >= turn.debt
}

/// Gives the seat, if there is anything to reroll.
fn offer_rerolls(scene: &Scene<Lethe>, offers: &mut ChoiceSink<Lethe>) -> Option<Seat> {
    let turn = &scene.board().turn;
    let mut any = false;
    for (index, _) in (0..).zip(&turn.dice).filter(|(_, die)| can_reroll(scene, die)) {
        offers.add(turn.seat?, Action::Reroll(index));
        any = true;
    }
    turn.seat.filter(|_| any)
}

fn reroll(play: &mut Play<Lethe>, action: Action) -> StepResult {
    let Action::Reroll(index) = action else { return Ok(()) };
    let face = play.roll_untold(FACES as u16)? as u8 - 1;
    play.board_mut().turn.dice[usize::from(index)].face = Some(face);
    let dice = || vec![EntrySource::Die(index)];
    play.emit(|_| Event::Turn(TurnEvent::Dice { dice: dice(), again: true }));
    Ok(())
}
