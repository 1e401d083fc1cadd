//! A hero's turn: resting, or using the halves of two cards and putting them away.

use undercroft_engine::{
    Arg, CardId, ChoiceSink, Figure, Formula, Play, Scene, Seat, StepResult, Term, TriggerContext,
    Vocabulary,
};

use crate::Delve;
use crate::data::action::Action;
use crate::data::board::Turn;
use crate::data::content::Half;
use crate::data::events::{Event, HalfSide};
use crate::rules::{combat, party};

static RESTED: Term = Term::new("rested", "A hero has rested.").reads("{subject} rests");

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.verb(
        Term::new("rest", "Loses the card laid out, takes the discards back, and heals.")
            .for_flow()
            .reads("rest, and heal {heal}")
            .needs_self(),
        [Arg::number("heal")],
        rest,
    );
    words.verb(
        Term::new("reveal_cards", "Shows the hero's two cards to all.").for_flow().needs_self(),
        [],
        reveal,
    );
    words.question(
        Term::new("top_card", "Which card gives the top half. The other gives the bottom.")
            .for_flow()
            .reads("choose the card for the top half")
            .needs_self(),
        [],
        |scene, [], offers| offer_both(scene, |swapped| Action::TopCard { swapped }, offers),
        plan_turn,
    );
    words.question(
        Term::new("top_half", "The top half, or the basic action in its place.")
            .for_flow()
            .reads("choose the top half, or a basic attack")
            .needs_self(),
        [],
        |scene, [], offers| {
            offer_both(scene, |basic| Action::Half { side: HalfSide::Top, basic }, offers)
        },
        plan_turn,
    );
    words.question(
        Term::new("bottom_half", "The bottom half, or the basic action in its place.")
            .for_flow()
            .reads("choose the bottom half, or a basic move")
            .needs_self(),
        [],
        |scene, [], offers| {
            offer_both(scene, |basic| Action::Half { side: HalfSide::Bottom, basic }, offers)
        },
        plan_turn,
    );
    words.verb(
        Term::new(
            "play_halves",
            "Gives the two halves' experience and carries them out: the bottom first if it moves, \
             and otherwise the top.",
        )
        .for_flow()
        .needs_self(),
        [],
        play_halves,
    );
    words.verb(
        Term::new(
            "discard_played",
            "Discards the played cards, or loses one whose used half says so.",
        )
        .for_flow()
        .needs_self(),
        [],
        discard_played,
    );
    words.hook(&RESTED);
}

/// The acting hero and its seat, if it is still in play.
fn acting_hero(play: &Play<Delve>) -> Option<(Figure, Seat)> {
    let scene = play.scene();
    scene.actor().and_then(|hero| Some((hero, scene.owner(hero)?)))
}

fn no_turn(play: &mut Play<Delve>) -> StepResult {
    play.idle_in_effect(|_| "that is for a hero's own turn, with its cards laid out".into())
}

fn rest(play: &mut Play<Delve>, [heal]: &[Formula; 1]) -> StepResult {
    let Some((hero, seat)) = acting_hero(play) else { return no_turn(play) };
    let zones = play.rules().zones;
    let [hand, played, discard, lost] = [zones.hand, zones.played, zones.discard, zones.lost]
        .map(|zone| play.scene().own(zone, seat));
    let card = play.scene().cards(played).first().copied();
    play.move_all(played, lost)?;
    play.move_all(discard, hand)?;
    let piece = play.board_mut().piece_mut(hero);
    piece.card = None;
    play.emit(|scene| Event::Rested {
        hero: scene.tag(hero),
        lost: card.map(|it| scene.program()[it].label.id),
    });
    let amount = play.number(heal)?;
    combat::heal(play, hero, amount)?;
    play.fire(&RESTED, TriggerContext { subject: Some(hero), source: Some(hero), amount: 0 })
}

fn reveal(play: &mut Play<Delve>, []: &[Formula; 0]) -> StepResult {
    let Some((hero, seat)) = acting_hero(play) else { return no_turn(play) };
    let scene = play.scene();
    let Ok(cards) =
        <[CardId; 2]>::try_from(scene.cards(scene.own(play.rules().zones.played, seat)))
    else {
        return no_turn(play);
    };
    let initiative = play.rules().ability(cards[0]).map(|card| card.initiative);
    play.bar_undo();
    let board = play.board_mut();
    board.piece_mut(hero).initiative = initiative;
    board.turn = Some(Turn { hero, cards, swapped: false, chosen: [false; 2] });
    play.emit(|scene| Event::Revealed {
        hero: scene.tag(hero),
        cards: cards.map(|it| scene.program()[it].label.id),
    });
    Ok(())
}

fn offer_both(
    scene: &Scene<Delve>,
    action: impl Fn(bool) -> Action,
    offers: &mut ChoiceSink<Delve>,
) {
    if let Some(seat) = scene.board().turn.and(scene.seat()) {
        [false, true].into_iter().for_each(|which| offers.add(seat, action(which)));
    }
}

fn plan_turn(play: &mut Play<Delve>, []: &[Formula; 0], action: Action) -> StepResult {
    match (&mut play.board_mut().turn, action) {
        (Some(turn), Action::TopCard { swapped }) => turn.swapped = swapped,
        (Some(turn), Action::Half { side, basic }) => turn.chosen[side as usize] = !basic,
        _ => {}
    }
    Ok(())
}

/// What the turn uses for its top (0) or bottom (1): a card's half, or the basic action.
fn half_of(rules: &Delve, turn: &Turn, side: usize) -> Half {
    let printed = rules.ability(turn.card_for(side)).filter(|_| turn.chosen[side]);
    printed.map_or(rules.basics[side], |card| card.halves[side])
}

/// A turn's top and bottom, and the order in which those two are carried out.
#[inline]
pub fn halves_in_order(rules: &Delve, turn: &Turn) -> ([Half; 2], [usize; 2]) {
    let halves = [0, 1].map(|side| half_of(rules, turn, side));
    (halves, if halves[1].moves { [1, 0] } else { [0, 1] })
}

fn play_halves(play: &mut Play<Delve>, []: &[Formula; 0]) -> StepResult {
    let Some(((hero, seat), turn)) = acting_hero(play).zip(play.board().turn) else {
        return no_turn(play);
    };
    let (halves @ [top, bottom], order) = halves_in_order(play.rules(), &turn);
    party::add_experience(play, hero, seat, top.xp + bottom.xp)?;
    play.emit(|scene| {
        let card =
            |side: usize| turn.chosen[side].then(|| scene.program()[turn.card_for(side)].label.id);
        Event::Planned {
            hero: scene.tag(hero),
            top: card(0),
            bottom: card(1),
            xp: top.xp + bottom.xp,
        }
    });
    order.into_iter().try_for_each(|side| play.then(halves[side].effects, hero, Some(hero)))
}

fn discard_played(play: &mut Play<Delve>, []: &[Formula; 0]) -> StepResult {
    let Some((seat, turn)) = play.scene().seat().zip(play.board_mut().turn.take()) else {
        return no_turn(play);
    };
    let zones = play.rules().zones;
    for side in 0..2 {
        let to = if half_of(play.rules(), &turn, side).lost { zones.lost } else { zones.discard };
        let [from, to] = [zones.played, to].map(|zone| play.scene().own(zone, seat));
        play.move_card(turn.card_for(side), from, to)?;
    }
    Ok(())
}
