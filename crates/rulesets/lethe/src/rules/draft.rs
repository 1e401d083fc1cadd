//! The break's choices: drafting a card, and letting dice go.

use undercroft_engine::{
    Arg, CardId, ChoiceSink, ComponentRef, Metric, Pile, Play, Scene, Seat, StepResult, Term,
    Value, Vocabulary,
};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::CardSort;
use crate::data::events::Event;
use crate::data::queries::acting_seat;
use crate::data::turn::{DieState, Turn};

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.question(
        Term::new(
            "draft",
            "The hero takes one card of the `offer`, or none. A treasure needs room in the row.",
        )
        .for_flow()
        .reads("take one card, or none")
        .needs_self(),
        [],
        |scene, [], offers| {
            let Some(seat) = scene.seat() else { return };
            let offer = scene.cards(scene.shared(scene.rules().zones.offer));
            for (nth, card) in offer.iter().enumerate() {
                if !offer[..nth].contains(card) && can_take(scene, seat, *card) {
                    offers.add(seat, Action::Take(Some(*card)));
                }
            }
            offers.add(seat, Action::Take(None));
        },
        |play, [], action| {
            let (seat, offer) = (acting_seat(play)?, play.scene().shared(play.rules().zones.offer));
            let Action::Take(Some(card)) = action else {
                play.emit(|_| Event::Took { seat, card: None, replaced: None });
                return Ok(());
            };
            take(play, seat, card, offer)
        },
    );
    words.question(
        Term::new(
            "let_go",
            "The hero lets go of up to `most` dice in its tray. Each goes back onto its card, or out \
             of the game if it has none.",
        )
        .reads("let go of up to {most} dice")
        .needs_self()
        .skippable(""),
        [Arg::number("most")],
        list_lettings,
        |play, _, action| match action {
            Action::LetGo(dice) => let_go(play, dice),
            _ => Ok(()),
        },
    );
}

pub fn can_take(scene: &Scene<Lethe>, seat: Seat, card: CardId) -> bool {
    let (card, row) = (scene.rules().card(card), scene.rules().zones.row);
    let has_room = scene.cards(scene.own(row, seat)).len() < scene.program()[row].limit;
    card.sort == CardSort::Equipment || (card.is_treasure() && has_room)
}

/// Equips a card from `from`, or adds it to the row.
pub fn take(play: &mut Play<Lethe>, seat: Seat, card: CardId, from: Pile) -> StepResult {
    let (scene, rules) = (play.scene(), play.rules());
    if !scene.cards(from).contains(&card) {
        return Ok(());
    }
    let mut replaced = None;
    if rules.card(card).sort == CardSort::Equipment {
        let (slot, gone) = (scene.own(rules.zones.equipment, seat), scene.shared(rules.zones.gone));
        replaced = scene.cards(slot).first().copied();
        play.move_all(slot, gone)?;
        play.move_card(card, from, slot)?;
        play.count_component(ComponentRef::Card(card), Metric::Entered, 1);
    } else {
        shelve(play, seat, card, from)?;
    }
    play.emit(|scene| {
        let id = |card: CardId| scene.program()[card].label.id;
        Event::Took { seat, card: Some(id(card)), replaced: replaced.map(id) }
    });
    Ok(())
}

/// Puts a card in the next slot of a row, with its dice from the box.
pub fn shelve(play: &mut Play<Lethe>, seat: Seat, card: CardId, from: Pile) -> StepResult {
    let (scene, rules) = (play.scene(), play.rules());
    let (row, supply) = (scene.own(rules.zones.row, seat), scene.own(rules.zones.supply, seat));
    let boxed = scene.shared(rules.zones.boxed);
    play.move_card(card, from, row)?;
    (0..rules.card(card).supply).try_for_each(|_| play.move_card(card, boxed, supply))
}

/// The positions in a set of the tray's dice, which has a bit for each.
pub fn members(turn: &Turn, set: u8) -> impl Iterator<Item = usize> + use<> {
    (0..turn.dice.len()).filter(move |index| set >> index & 1 == 1)
}

/// Dice of one card are alike, so a set takes the first of them.
fn list_lettings(scene: &Scene<Lethe>, [most]: [Value; 1], offers: &mut ChoiceSink<Lethe>) {
    let turn = &scene.board().turn;
    let Some(seat) = turn.seat.filter(|_| !turn.dice.is_empty()) else { return };
    let is_there = |index: usize| turn.dice[index].state == DieState::Ready;
    for set in (0..1_u16 << turn.dice.len()).map(|set| set as u8) {
        let skips_a_like_one = |index: usize| {
            let is_like = |other: &usize| turn.dice[*other].card == turn.dice[index].card;
            (0..index).filter(is_like).any(|other| is_there(other) && set >> other & 1 == 0)
        };
        if set.count_ones() as i32 <= most.number().max(0)
            && members(turn, set).all(|index| is_there(index) && !skips_a_like_one(index))
        {
            offers.add(seat, Action::LetGo(set));
        }
    }
}

fn let_go(play: &mut Play<Lethe>, set: u8) -> StepResult {
    let (turn, zones) = (play.board().turn, &play.rules().zones);
    let Some(seat) = turn.seat else { return Ok(()) };
    for index in members(&turn, set) {
        let (scene, card) = (play.scene(), turn.dice[index].card);
        let returns = scene.cards(scene.own(zones.row, seat)).contains(&card);
        let to = if returns { scene.own(zones.supply, seat) } else { scene.shared(zones.gone) };
        play.move_card(card, scene.own(zones.tray, seat), to)?;
        play.board_mut().turn.dice[index].state = DieState::Gone;
        play.emit(|scene| Event::LetGo { seat, card: scene.program()[card].label.id, returns });
    }
    Ok(())
}
