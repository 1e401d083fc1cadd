//! Summoning a die into an ally slot.

use undercroft_engine::{
    Arg, CardId, Cause, Figure, Namespace, Pile, Play, Scene, Seat, Term, TriggerContext,
    Vocabulary,
};

use crate::Lethe;
use crate::data::board::{Piece, Place};
use crate::data::content::CardSort;
use crate::data::events::{BoardEvent, Event};
use crate::data::queries::acting_seat;

static SUMMONED: Term = Term::new("summoned", "A hero summons an ally, which is the `source`.")
    .reads("a hero summons an ally")
    .addressed("you summon an ally");

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.verb(
        Term::new(
            "bring_back",
            "Summons one of this card's dice from the spent heap, free, at Level 1.",
        )
        .reads("bring back a spent {card} at Level 1")
        .needs_self(),
        [Arg::named("card", Namespace::Card)],
        |play, [card]| {
            let (card, seat) = (play.value(card)?.card(), acting_seat(play)?);
            let (scene, rules) = (play.scene(), play.rules());
            if rules.card(card).sort != CardSort::Summon {
                return Err(Cause::Misuse(&"only a summon's die can be brought back"));
            }
            let spent = scene.own(rules.zones.spent, seat);
            let mut copies = [card].into_iter().chain(rules.card(card).twin.map(|(_, twin)| twin));
            match copies.find(|copy| scene.cards(spent).contains(copy)) {
                Some(_) if free_slot(&scene, seat).is_none() => {
                    play.idle(|_| "no ally slot is free".into())
                }
                Some(die) => summon(play, seat, die, spent, false).map(drop),
                None => {
                    play.idle(|scene| format!("no {} is spent", scene.program()[card].label.name))
                }
            }
        },
    );
    words.hook(&SUMMONED);
    words.group(Term::new("ally", "Every ally, by seat and then by slot."), |scene, lineup| {
        lineup.extend(scene.board().allies());
    });
}

pub fn free_slot(scene: &Scene<Lethe>, seat: Seat) -> Option<Place> {
    let slots = &scene.board().party[seat.index()][1..=scene.rules().numbers.ally_slots];
    Some(Place::Ally(seat, slots.iter().position(Option::is_none)? as u8))
}

/// Moves a die into the first free slot, if there is one.
pub fn summon(
    play: &mut Play<Lethe>,
    seat: Seat,
    die: CardId,
    from: Pile,
    boosted: bool,
) -> Result<Option<Figure>, Cause> {
    let (scene, rules) = (play.scene(), play.rules());
    let Some((place, kind)) = free_slot(&scene, seat).zip(rules.card(die).figure) else {
        return Ok(None);
    };
    let limit = rules.figures[kind.index()].levels[usize::from(boosted)].limit.at(scene.players());
    let slots = scene.own(rules.zones.allies, seat);
    play.move_card(die, from, slots)?;
    let ally = play.enter(kind, Some(seat))?;
    let piece = Piece { place, limit: limit as i16, boosted, card: Some(die), ..Piece::default() };
    play.board_mut().put(ally, piece);
    play.emit(|scene| Event::Board(BoardEvent::Summoned { ally: scene.tag(ally) }));
    let subject = play.board().hero(seat);
    play.fire(&SUMMONED, TriggerContext { subject, source: Some(ally), amount: 0 })?;
    Ok(Some(ally))
}
