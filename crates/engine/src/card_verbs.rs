//! The verbs for cards that every ruleset has.

use crate::machine::End;
use crate::program::AttributeId;
use crate::{
    Arg, Cause, Formula, Namespace, Play, Ruleset, SeatSet, StepResult, Term, Type, Vocabulary,
    limits,
};

const FROM: Arg = Arg::named("from", Namespace::Zone);
const TO: Arg = Arg::named("to", Namespace::Zone);
const CARDS: Arg = Arg::new("cards", Type::Cards);
const ENDS: Type = Type::Word("top or bottom", |word| {
    ["top", "bottom"].iter().position(|it| *it == word).map(|it| it as i32)
});
const AT: Arg = Arg::new("at", ENDS).optional();

pub(crate) fn declare<R: Ruleset>(words: &mut Vocabulary<R>) {
    words.verb(
        Term::new("draw", "Draws cards from one zone into another, as far as they last.")
            .reads("draw {count} from {from} into {to}[, at the {at}]")
            .may_end(),
        [Arg::positive("count"), FROM, TO, AT],
        draw,
    );
    words.verb(
        Term::new("move_all", "Moves every card of one zone into another. `at` an end of a shuffled zone, they are one layer.")
            .reads("move all of {from} into {to}[, at the {at}]")
            .may_end(),
        [FROM, TO, AT],
        |play, [from, to, at]| {
            let Some([from, to]) = play.free_piles([from, to])? else { return Ok(()) };
            if play.scene().cards(from).is_empty() {
                return play.idle_in_effect(|scene| format!("{} is empty", scene.words_for(from)));
            }
            let end = end(play, at)?;
            play.move_all_to(from, to, end)
        },
    );
    words.verb(
        Term::new(
            "move_card",
            "Moves a card, or each of several. One that is named by its id is taken `from` a zone.",
        )
        .reads("move {cards}[ from {from}] to [the {at} of ]{to}")
        .may_end()
        .private(),
        [CARDS, TO, AT, FROM.optional()],
        |play, [cards, to, at, from]| {
            let Some([to]) = play.free_piles([to])? else { return Ok(()) };
            let from = if from.is_given() { Some(play.pile(from)?) } else { None };
            let end = end(play, at)?;
            play.move_cards(cards, from, to, end)
        },
    );
    words.verb(
        Term::new("shuffle", "Shuffles a zone, with all its layers together.")
            .reads("shuffle {zone}"),
        [Arg::named("zone", Namespace::Zone)],
        |play, [zone]| play.free_piles([zone])?.map_or(Ok(()), |[pile]| play.shuffle(pile)),
    );
    declare_knowing(words);
    words.verb(
        Term::new("resolve", "Runs a card's `effect`.").reads("carry out {card}"),
        [Arg::new("card", Type::Card)],
        |play, [card]| play.resolve(card),
    );
}

fn declare_knowing<R: Ruleset>(words: &mut Vocabulary<R>) {
    let shown = [CARDS, Arg::positive("count").optional()];
    words.verb(
        Term::new(
            "reveal",
            "Shows everyone some cards where they lie, or the top `count` of a zone.",
        )
        .reads("show everyone [the top {count} of ]{cards}"),
        shown,
        |play, args| show(play, args, SeatSet::ALL),
    );
    words.verb(
        Term::new("peek", "As `reveal`, to the acting player alone.")
            .reads("look at [the top {count} of ]{cards}")
            .needs_self(),
        shown,
        |play, args| match play.scene().you() {
            Some(seat) => show(play, args, SeatSet::only(seat)),
            None => play.idle(|_| "no player is acting".into()),
        },
    );
    words.verb(
        Term::new("tell", "Gives everyone a clue: which of some cards have the value `is`, or else each one's value.")
            .reads("tell the {attribute} of {of}[ wherever it is {is}]"),
        [Arg::new("attribute", Type::Attribute), Arg::new("is", Type::Held).optional(), Arg::new("of", Type::Cards)],
        |play, [attribute, is, of]| {
            let attribute = AttributeId(play.value(attribute)?.number() as u8);
            let asked = if is.is_given() { Some(play.value(is)?) } else { None };
            play.give_clue(of, attribute, asked)
        },
    );
}

fn end<R: Ruleset>(play: &mut Play<R>, at: &Formula) -> Result<Option<End>, Cause> {
    Ok(if at.is_given() {
        Some([End::Top, End::Bottom][play.value(at)?.number() as usize % 2])
    } else {
        None
    })
}

fn draw<R: Ruleset>(play: &mut Play<R>, [count, from, to, at]: &[Formula; 4]) -> StepResult {
    let (Some([from, to]), end) = (play.free_piles([from, to])?, end(play, at)?) else {
        return Ok(());
    };
    // A zone that is refilled from the one drawn into never runs out.
    for _ in 0..play.positive(count)?.unwrap_or(0).min(limits::CARDS as i32) {
        if play.draw_to(from, to, end)?.is_none() {
            return play.idle(|scene| format!("{} has no card left", scene.words_for(from)));
        }
    }
    Ok(())
}

fn show<R: Ruleset>(
    play: &mut Play<R>,
    [cards, count]: &[Formula; 2],
    seats: SeatSet,
) -> StepResult {
    if !count.is_given() {
        return play.show(cards, None, seats);
    }
    play.positive(count)?.map_or(Ok(()), |count| play.show(cards, Some(count), seats))
}
