//! Things that spill over from place to place.

use arrayvec::ArrayVec;
use undercroft_engine::{
    Arg, AttributeId, Formula, Play, StepResult, Term, Type, Vocabulary, limits,
};

use crate::Tabletop;
use crate::data::events::Event;

pub fn declare(words: &mut Vocabulary<Tabletop>) {
    words.verb(
        Term::new(
            "spread",
            "Adds to a place's attribute, as in `town.rot`. A place that would pass the `most` overflows: it adds 1 to \
             `counting`, and spreads 1 to each neighbour. No place overflows twice in one chain. A place that has the \
             attribute under `sparing`, as in `town.walled`, gains nothing.",
        )
        .reads("add {amount} to {what}, which overflows past {most}[ and then adds 1 to {counting}]")
        .may_end(),
        [
            Arg::new("what", Type::NumberStore),
            Arg::number("most"),
            Arg::number("amount").or("1"),
            Arg::new("counting", Type::NumberStore).optional(),
            Arg::new("sparing", Type::Store).optional(),
        ],
        spread,
    );
    words.explain("spread", "A place that overflows gains no more than it has room for. Each of its neighbours gains 1, and may overflow in turn, but no place overflows twice in one chain.");
}

struct Chain<'f> {
    attribute: AttributeId,
    sparing: Option<AttributeId>,
    most: i32,
    counting: &'f Formula,
    overflowed: ArrayVec<usize, { limits::PLACES }>,
}

impl Chain<'_> {
    fn add(&mut self, play: &mut Play<Tabletop>, place: usize, amount: i32) -> StepResult {
        let (program, held) = (play.program(), play.scene().at_place(self.attribute, place));
        if self.sparing.is_some_and(|it| play.scene().at_place(it, place) != 0) {
            return Ok(());
        }
        let wanted = held.saturating_add(amount.max(0));
        play.set_at_place(self.attribute, place, wanted.min(self.most).max(held))?;
        if amount <= 0 || wanted <= self.most || self.overflowed.contains(&place) {
            return Ok(());
        }
        self.overflowed.push(place);
        let attribute = program[self.attribute].label.id;
        play.emit(|_| Event::Overflowed { place: program.places[place].label.id, attribute });
        let count = play.value(self.counting)?.number();
        if self.counting.is_given() {
            play.store(self.counting, count.saturating_add(1))
        } else {
            Ok(())
        }
    }
}

fn spread(
    play: &mut Play<Tabletop>,
    [what, most, amount, counting, sparing]: &[Formula; 5],
) -> StepResult {
    let Some((attribute, first)) = play.place_store(what)? else {
        return play.idle(|_| "that is no attribute of a place".into());
    };
    let (most, amount) = (play.number(most)?, play.number(amount)?);
    play.take_working();
    let mut chain = Chain {
        attribute,
        sparing: sparing.attribute_of_places(),
        most,
        counting,
        overflowed: ArrayVec::new(),
    };
    chain.add(play, first, amount)?;
    let mut done = 0;
    while let Some(&place) = chain.overflowed.get(done) {
        play.rules().map.links[place].iter().try_for_each(|next| chain.add(play, *next, 1))?;
        done += 1;
    }
    Ok(())
}
