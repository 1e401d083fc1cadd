//! The Roll: drawing dice, tricks and their debt, keeping, and clearing the tray.

use undercroft_engine::{Arg, Cause, Done, Formula, Occasion, Offers, Play, Scene, Seat};
use undercroft_engine::{Term, Vocabulary};

use crate::Lethe;
use crate::action::Action;
use crate::content::{FACES, MOST, Sort};
use crate::events::Event;
use crate::party::acting_seat;
use crate::turn::{Die, DieState, MOST_DICE, Source, Stage, Turn};
use crate::view::TurnView;

static KEPT: Term = Term::new("kept", "A hero keeps its roll; `amount` is the energy banked.")
    .reads("a hero keeps a roll")
    .addressed("you keep a roll");

pub fn declare(words: &mut Vocabulary<Lethe>) {
    let count = [Arg::number("count")];
    words.verb(
        Term::new(
            "roll_dice",
            "Draws dice from the bag into the tray, which holds 8, and rolls them.",
        )
        .reads("draw and roll {count} {count#die/dice}")
        .needs_self(),
        count,
        |play, [count]| draw(play, count, true),
    );
    words.verb(
        Term::new("draw_dice", "As `roll_dice`, but leaves them unrolled.")
            .reads("draw {count} {count#die/dice}")
            .needs_self(),
        count,
        |play, [count]| draw(play, count, false),
    );
    declare_tricks(words);
    words.verb(
        Term::new(
            "keep_roll",
            "Banks the energy showing less the debt, and spends those dice and the tricks.",
        )
        .reads("keep the roll")
        .needs_self(),
        [],
        |play, []| keep(play),
    );
    let amount = [Arg::number("amount")];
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
            let amount = play.number(amount)?.clamp(0, MOST);
            change_energy(play, sign * amount);
            Ok(())
        });
    }
    words.verb(
        Term::new("end_turn", "Spends the dice left in the tray. Unused energy is lost.")
            .reads("spend the unused dice"),
        [],
        |play, []| end_turn(play),
    );
    words.hook(&KEPT);
}

fn declare_tricks(words: &mut Vocabulary<Lethe>) {
    words.truth(
        Term::new(
            "trick_usable",
            "Whether the roll is still open, and shows a trick that can be used.",
        )
        .reads("a trick can be used"),
        [],
        |scene, []| scene.board().turn.stage == Stage::Rolling && tricks(scene).next().is_some(),
    );
    words.question(
        Term::new("trick", "The hero uses a trick, taking its cost as a debt, or wants no more.")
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
                play.board_mut().turn.stage = Stage::Keeping;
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
        .skippable(),
        [],
        |scene, [], offers| _ = offer_rerolls(scene, offers),
        |play, [], action| reroll(play, action),
    );
    words.question(
        Term::new("reroll_again", "As `reroll`, but the hero may decline.")
            .reads("you may reroll one more")
            .needs_self()
            .skippable(),
        [],
        |scene, [], offers| {
            if let Some(seat) = offer_rerolls(scene, offers) {
                offers.add(seat, Action::NoReroll);
            }
        },
        |play, [], action| reroll(play, action),
    );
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

fn draw(play: &mut Play<Lethe>, count: &Formula, rolls: bool) -> Done {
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
    if !drawn.is_empty() {
        let dice = || drawn.map(|index| Source::Die(index as u8)).collect();
        play.tell(|scene| Event::Dice { dice: dice(), again: false, turn: TurnView::of(scene) });
    }
    Ok(())
}

/// Why a die that shows a trick cannot be used.
pub enum Unusable {
    Unpaid,
    Pointless,
}

/// `None` for a die that shows no unused trick.
pub fn check_trick(scene: &Scene<Lethe>, index: usize) -> Option<Result<(), Unusable>> {
    let (rules, turn) = (scene.rules(), &scene.board().turn);
    let card = Some(rules.card(turn.dice.get(index)?.card)).filter(|it| it.sort == Sort::Trick)?;
    let line = card.lines[usize::from(turn.dice[index].line(rules)?)];
    if turn.debt + card.cost > turn.energy_showing(rules) {
        return Some(Err(Unusable::Unpaid));
    }
    let hero = scene.board().hero(turn.seat?)?;
    let idle = scene.would_do_nothing((line, hero), |board| take_on(&mut board.turn, index, rules));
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

fn use_trick(play: &mut Play<Lethe>, index: u8) -> Done {
    let (rules, turn) = (play.rules(), play.board().turn);
    let die = turn.dice[usize::from(index)];
    let Some((boosted, hero)) = die.line(rules).zip(turn.seat.and_then(|it| play.board().hero(it)))
    else {
        return Ok(());
    };
    take_on(&mut play.board_mut().turn, index.into(), rules);
    play.tell(|scene| Event::Trick { die: Source::Die(index), boosted, turn: TurnView::of(scene) });
    play.then(rules.card(die.card).lines[usize::from(boosted)], hero, Some(hero))
}

/// Whether the other dice would still cover the debt.
pub fn can_reroll(scene: &Scene<Lethe>, die: &Die) -> bool {
    let (rules, turn) = (scene.rules(), &scene.board().turn);
    die.showing(rules).is_some()
        && turn.stage == Stage::Rolling
        && turn.energy_showing(rules) - die.energy(rules) >= turn.debt
}

/// Gives the seat, if there is anything to reroll.
fn offer_rerolls(scene: &Scene<Lethe>, offers: &mut Offers<Lethe>) -> Option<Seat> {
    let turn = &scene.board().turn;
    let mut any = false;
    for (index, _) in (0..).zip(&turn.dice).filter(|(_, die)| can_reroll(scene, die)) {
        offers.add(turn.seat?, Action::Reroll(index));
        any = true;
    }
    turn.seat.filter(|_| any)
}

fn reroll(play: &mut Play<Lethe>, action: Action) -> Done {
    let Action::Reroll(index) = action else { return Ok(()) };
    let face = play.roll_untold(FACES as u16)? as u8 - 1;
    play.board_mut().turn.dice[usize::from(index)].face = Some(face);
    let dice = || vec![Source::Die(index)];
    play.tell(|scene| Event::Dice { dice: dice(), again: true, turn: TurnView::of(scene) });
    Ok(())
}

fn keep(play: &mut Play<Lethe>) -> Done {
    let (seat, rules) = (own_turn(play)?, play.rules());
    let turn = &mut play.board_mut().turn;
    let (showing, debt) = (turn.energy_showing(rules), std::mem::take(&mut turn.debt));
    turn.energy = (turn.energy + showing - debt).max(0);
    turn.stage = Stage::Kept;
    let (energy, dice) = (turn.energy, turn.dice);
    for (index, die) in dice.iter().enumerate() {
        if die.line(rules).is_none() || rules.card(die.card).sort == Sort::Trick {
            spend(play, index)?;
        }
    }
    play.tell(|scene| Event::Kept { showing, debt, turn: TurnView::of(scene) });
    let subject = play.board().hero(seat);
    play.fire(&KEPT, Occasion { subject, source: None, amount: energy })
}

/// Moves a die of this turn to the spent heap, if it is still in the tray.
pub fn spend(play: &mut Play<Lethe>, index: usize) -> Done {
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
fn change_energy(play: &mut Play<Lethe>, change: i32) {
    let Some(seat) = play.scene().seat().or(play.board().turn.seat) else { return };
    let board = play.board_mut();
    let ahead = board.turn.seat != Some(seat);
    let held = if ahead { board.energy_ahead[seat.index()].into() } else { board.turn.energy };
    let change = change.clamp(-held, (MOST - held).max(0));
    if ahead {
        board.energy_ahead[seat.index()] = (held + change) as u16;
    } else {
        board.turn.energy += change;
    }
    if change != 0 {
        play.tell(|scene| Event::Energy { seat, change, ahead, turn: TurnView::of(scene) });
    }
}

fn end_turn(play: &mut Play<Lethe>) -> Done {
    let Turn { seat: Some(seat), dice, energy, .. } = play.board().turn else { return Ok(()) };
    (0..dice.len()).try_for_each(|index| spend(play, index))?;
    play.board_mut().turn = Turn::default();
    play.tell(|_| Event::TurnEnded { seat, unused: energy });
    Ok(())
}
