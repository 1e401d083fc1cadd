//! The Roll: drawing dice, keeping them, and clearing the tray.

use std::ops::Range;

use undercroft_engine::{
    Arg, Cause, Formula, Play, Seat, StepResult, Term, TriggerContext, Vocabulary,
};

use crate::Lethe;
use crate::data::content::{CardSort, FACES, MOST};
use crate::data::events::{Event, TurnEvent};
use crate::data::queries::acting_seat;
use crate::data::turn::{Die, DieState, EntrySource, MOST_DICE, Turn, TurnStage};
use crate::rules::tricks;

static KEPT: Term = Term::new("kept", "A hero keeps its roll; `amount` is the energy banked.")
    .reads("a hero keeps a roll")
    .addressed("you keep a roll");

pub fn declare(words: &mut Vocabulary<Lethe>) {
    let count = [Arg::positive("count")];
    words.verb(
        Term::new(
            "roll_dice",
            "Draws dice from the bag into the tray, which holds 8, and rolls them. After `keep_roll` their energy is banked at once, and in a Fight a line makes `planning` true again.",
        )
        .reads("draw and roll {count} {count#die/dice}")
        .needs_self(),
        count,
        |play, [count]| draw(play, count, true),
    );
    words.verb(
        Term::new("draw_dice", "As `roll_dice`, but leaves them unrolled.")
            .for_flow()
            .reads("draw {count} {count#die/dice}")
            .needs_self(),
        count,
        |play, [count]| draw(play, count, false),
    );
    tricks::declare(words);
    words.verb(
        Term::new(
            "keep_roll",
            "Banks the energy showing less the debt, and spends those dice and the tricks.",
        )
        .for_flow()
        .reads("keep the roll")
        .needs_self(),
        [],
        |play, []| keep(play),
    );
    let amount = [Arg::positive("amount")];
    let gains = [
        (
            1,
            "gain_energy",
            "Adds to the acting hero's energy: outside its turn, for its next one. From an enemy, \
             it goes to the hero whose turn it is.",
            "gain {amount} energy",
        ),
        (-1, "lose_energy", "Takes from it, down to 0.", "lose {amount} energy"),
    ];
    for (sign, name, about, phrase) in gains {
        words.verb(Term::new(name, about).reads(phrase), amount, move |play, [amount]| {
            let amount = play.positive(amount)?;
            amount.map_or(Ok(()), |amount| change_energy(play, sign * amount.min(MOST)))
        });
    }
    words.verb(
        Term::new("end_turn", "Spends the dice left in the tray. Unused energy is lost.")
            .for_flow()
            .reads("spend the unused dice"),
        [],
        |play, []| end_turn(play),
    );
    words.hook(&KEPT);
}

/// Opens the acting seat's turn, unless it is open already.
pub fn own_turn(play: &mut Play<Lethe>) -> Result<Seat, Cause> {
    let seat = acting_seat(play)?;
    let board = play.board_mut();
    if *board.turn.seat.get_or_insert(seat) != seat {
        return Err(Cause::Misuse(&"another hero's turn has not been closed by `end_turn`"));
    }
    board.turn.energy += i32::from(std::mem::take(&mut board.energy_ahead[seat.index()]));
    Ok(seat)
}

fn draw(play: &mut Play<Lethe>, count: &Formula, rolls: bool) -> StepResult {
    let (seat, zones) = (own_turn(play)?, &play.rules().zones);
    let (bag, tray) = (play.scene().own(zones.bag, seat), play.scene().own(zones.tray, seat));
    let first = play.board().turn.dice.len();
    for _ in 0..play.value(count)?.number().min((MOST_DICE - first) as i32) {
        let Some(card) = play.draw(bag, tray)? else { break };
        if play.rules().card(card).faces.is_none() {
            return Err(Cause::Misuse(&"something that is not a die was drawn from a bag"));
        }
        play.board_mut().turn.dice.push(Die { card, ..Die::default() });
    }
    let drawn = first..play.board().turn.dice.len();
    for index in drawn.clone().filter(|_| rolls) {
        play.board_mut().turn.dice[index].face = Some(play.roll_untold(FACES as u16)? as u8 - 1);
    }
    if drawn.is_empty() {
        return play.idle(|_| "no die can be drawn into the tray".into());
    }
    let dice = || drawn.clone().map(|index| EntrySource::Die(index as u8)).collect();
    play.emit(|_| Event::Turn(TurnEvent::Dice { dice: dice(), again: false }));
    if rolls && play.board().turn.stage != TurnStage::Rolling {
        keep_late(play, drawn)
    } else {
        Ok(())
    }
}

/// Dice that are rolled once the roll is kept bank their energy at once. During the Fight, any that show
/// a line open the plan again.
fn keep_late(play: &mut Play<Lethe>, dice: Range<usize>) -> StepResult {
    let (rules, turn) = (play.rules(), play.board().turn);
    let energy: i32 = turn.dice[dice.clone()].iter().map(|die| die.energy(rules)).sum();
    for index in dice {
        if is_spent_on_keeping(rules, &turn.dice[index]) {
            spend(play, index)?;
        } else if turn.stage == TurnStage::Fought {
            play.board_mut().turn.stage = TurnStage::Planning;
        }
    }
    if energy > 0 { change_energy(play, energy) } else { Ok(()) }
}

fn is_spent_on_keeping(rules: &Lethe, die: &Die) -> bool {
    die.line(rules).is_none() || rules.card(die.card).sort == CardSort::Trick
}

fn keep(play: &mut Play<Lethe>) -> StepResult {
    let (seat, rules) = (own_turn(play)?, play.rules());
    let turn = &mut play.board_mut().turn;
    let (showing, debt) = (turn.energy_showing(rules), std::mem::take(&mut turn.debt));
    turn.energy = (turn.energy + showing - debt).max(0);
    turn.stage = TurnStage::Kept;
    let (energy, dice) = (turn.energy, turn.dice);
    for (index, die) in dice.iter().enumerate() {
        if is_spent_on_keeping(rules, die) {
            spend(play, index)?;
        }
    }
    play.emit(|_| Event::Turn(TurnEvent::Kept { showing, debt }));
    let subject = play.board().hero(seat);
    play.fire(&KEPT, TriggerContext { subject, source: None, amount: energy })
}

/// Moves a die of this turn to the spent heap, if it is still in the tray.
pub fn spend(play: &mut Play<Lethe>, index: usize) -> StepResult {
    let turn = &mut play.board_mut().turn;
    let Some(seat) = turn.seat.filter(|_| turn.dice[index].state != DieState::Gone) else {
        return Ok(());
    };
    turn.dice[index].state = DieState::Gone;
    let (card, zones) = (turn.dice[index].card, &play.rules().zones);
    let (tray, spent) = (play.scene().own(zones.tray, seat), play.scene().own(zones.spent, seat));
    play.move_card(card, tray, spent)
}

/// It is the acting hero's energy; an enemy changes that of the hero whose turn it is.
fn change_energy(play: &mut Play<Lethe>, change: i32) -> StepResult {
    let Some(seat) = play.scene().seat().or(play.board().turn.seat) else {
        return play.idle(|_| "it is no hero's turn".into());
    };
    let board = play.board_mut();
    let ahead = board.turn.seat != Some(seat);
    let held = if ahead { board.energy_ahead[seat.index()].into() } else { board.turn.energy };
    let change = change.clamp(-held, (MOST - held).max(0));
    if ahead {
        board.energy_ahead[seat.index()] = (held + change) as u16;
    } else {
        board.turn.energy += change;
    }
    if change == 0 {
        return play.idle(|_| format!("the hero has {held} energy"));
    }
    play.emit(|_| Event::Turn(TurnEvent::Energy { seat, change, ahead }));
    Ok(())
}

fn end_turn(play: &mut Play<Lethe>) -> StepResult {
    let Turn { seat: Some(seat), dice, energy, .. } = play.board().turn else { return Ok(()) };
    (0..dice.len()).try_for_each(|index| spend(play, index))?;
    play.board_mut().turn = Turn::default();
    play.emit(|_| Event::TurnEnded { seat, unused: energy });
    Ok(())
}
