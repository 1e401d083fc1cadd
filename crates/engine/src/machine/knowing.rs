//! Handling single cards: moving chosen ones, shuffling, showing and giving clues, and keeping track
//! of who then knows what.

use super::{End, Placing, Play};
use crate::events::{EngineEvent, PileName};
use crate::program::{AttributeId, CardId, LocalId, Pile, SeenBy};
use crate::state::{CardMove, CardRef, Clue};
use crate::{Cause, Formula, Narration, Ruleset, SeatSet, StepResult, Type, Value};

impl LocalId {
    /// Holds the cards that a verb has yet to come to.
    pub(crate) const IN_HAND: LocalId = LocalId(0);
}

impl<R: Ruleset> Play<'_, R> {
    fn seers(&self, pile: Pile) -> SeatSet {
        self.program().seers(pile, self.state.players)
    }

    /// It gives the seats that saw which card it was.
    #[inline(never)]
    pub(super) fn shift_tracked(&mut self, shift: CardMove, placing: Placing) -> SeatSet {
        let (from, to, program) = (shift.from.0, shift.to.0, self.program());
        let (holders, seers) = (self.seers(from), self.seers(to));
        let piles = &mut self.state.piles;
        let (held, origin) = (piles.range(from), program.zone_of(from));
        let position = held.start + usize::from(shift.from.1);
        if seers != SeatSet::ALL && holders != SeatSet::ALL {
            if placing.is_picked && origin.seen_by == SeenBy::Owner && held.len() > 1 {
                piles.blur(held, holders);
            } else if origin.shuffled && piles.marks[position].seen != SeatSet::ALL {
                piles.merge_pools(piles.layer_at(position));
            }
        }
        self.sealed |= piles.show(position, seers);
        let seen = piles.marks[position].seen;

        let position = self.state.shift(shift);
        if program.zone_of(to).shuffled {
            let (mut mixed, piles) = (self.state.piles.range(to), &mut self.state.piles);
            if let Some(end) = placing.end {
                let (next, step) = if end == End::Top {
                    (position.wrapping_sub(1), 1)
                } else {
                    (position + 1, -1)
                };
                let beside = if mixed.contains(&next) { piles.marks[next].layer } else { 0 };
                piles.marks[position].layer =
                    beside.wrapping_add_signed(if placing.joins { 0 } else { step });
                mixed = piles.layer_at(position);
            }
            if placing.end.is_none() || mixed.len() > 1 {
                self.state.mix(mixed, seers);
            }
        }
        seen
    }

    /// For a move that was made inside `together`, now that all see where the cards lie.
    pub(super) fn note_secret_move(&mut self, from: Pile, to: Pile) {
        let (holders, seers) = (self.seers(from), self.seers(to));
        let piles = &mut self.state.piles;
        let (left, come) = (piles.range(from), piles.range(to));
        if holders != SeatSet::ALL && seers != SeatSet::ALL {
            piles.merge_pools(left.clone().chain(come.clone()));
            piles.blur(left, holders);
            piles.blur(come.clone(), seers);
        }
        come.clone().for_each(|position| _ = piles.show(position, seers));
        if self.program().zone_of(to).shuffled {
            self.state.mix(come, seers);
        }
    }

    /// Where a card lies. If it is an end of a layer, chance now says which card that is.
    fn settle(&mut self, card: CardRef) -> Result<Option<usize>, Cause> {
        let (CardRef::TopOf(end) | CardRef::BottomOf(end)) = card else {
            return Ok(card.position());
        };
        let (pile, layer) = (self.state.piles.pile_at(end), self.state.piles.layer_at(end));
        let all = self.state.piles.range(pile);
        if layer.len() > 1 {
            self.seal()?;
            let stream = self.program().pile_stream(pile);
            let drawn =
                layer.start + self.chance.draw(stream, &self.state.piles.all()[layer.clone()]);
            if self.state.piles.marks[end].seen != SeatSet::ALL {
                self.state.piles.merge_pools(layer);
            }
            let (apart, step) = if card == CardRef::TopOf(end) {
                (end..all.end, 1)
            } else {
                (all.start..end + 1, -1)
            };
            self.state.piles.slide_within_layer(drawn, end);
            for mark in &mut self.state.piles.marks[apart] {
                mark.layer = mark.layer.wrapping_add_signed(step);
            }
        }
        self.state.name_exactly(card);
        Ok(Some(end))
    }

    /// Calls `each` with the position of every card of an argument, though earlier calls may move it.
    fn for_cards(
        &mut self,
        cards: &Formula,
        mut each: impl FnMut(&mut Self, CardRef) -> StepResult,
    ) -> StepResult {
        let cards = self.scene().items(cards)?;
        if cards.is_empty() {
            return self.idle(|_| "there is no such card".into());
        }
        cards.iter().rev().try_for_each(|card| self.hold(LocalId::IN_HAND, *card, false))?;
        while let Some(card) = self.release(LocalId::IN_HAND) {
            each(self, CardRef::of(card))?;
        }
        Ok(())
    }

    /// One that is only a kind is looked for in `from`.
    pub(crate) fn move_cards(
        &mut self,
        cards: &Formula,
        from: Option<Pile>,
        to: Pile,
        end: Option<End>,
    ) -> StepResult {
        self.for_cards(cards, |play, card| {
            let is_it = |it: &usize| play.scene().is_same_card(CardRef::At(*it), card);
            let position = match card {
                CardRef::Kind(_) => from.and_then(|from| play.state.piles.range(from).find(is_it)),
                _ => play.settle(card)?,
            };
            let Some(position) = position else {
                return play.idle(|_| "that card is not to be had".into());
            };
            let Some([from]) = play.if_free([play.state.piles.pile_at(position)])? else {
                return Ok(());
            };
            if play.private.is_some_and(|seat| !play.scene().is_seen(position, SeatSet::only(seat)))
            {
                return Err(Cause::NotPrivate);
            }
            let end =
                end.or((from == to && !play.program().zone_of(to).shuffled).then_some(End::Top));
            let index = position - play.state.piles.range(from).start;
            play.move_and_tell(
                from,
                index,
                to,
                Placing { end, is_picked: !cards.is_open, ..Placing::PLAIN },
            )
        })
    }

    /// Rolls each die among some cards, or turns it to the side `to`, from 1. It tells `rolled` where each open
    /// one is and what it shows, and itself tells of the others.
    pub fn roll_dice(
        &mut self,
        dice: &Formula,
        to: Option<i32>,
        mut rolled: impl FnMut(PileName, usize, CardId),
    ) -> StepResult {
        self.for_cards(dice, |play, card| {
            let (program, piles) = (play.program(), &play.state.piles);
            let die =
                card.position().map(|it| (it, piles.pile_at(it), &program[piles.all()[it]].sides));
            let Some((position, pile, sides)) = die
                .filter(|(_, pile, sides)| !sides.is_empty() && !program.zone_of(*pile).shuffled)
            else {
                return play
                    .idle(|_| "only a die that has been drawn can be rolled or turned".into());
            };
            let nth = match to {
                Some(nth) => nth.clamp(1, sides.len() as i32) as usize,
                None => play.roll_untold(sides.len() as u16)?.into(),
            };
            let side = sides[nth - 1];
            if play.seers(pile) == SeatSet::ALL {
                play.state.piles.all_mut()[position] = side;
                rolled(
                    program.name_of(pile),
                    position + 1 - play.state.piles.range(pile).start,
                    side,
                );
            } else {
                play.hide_side(position, side);
            }
            Ok(())
        })
    }

    /// Whoever does not see the die's zone no longer knows it, and a name for it must not tell them.
    fn hide_side(&mut self, position: usize, side: CardId) {
        let (program, pile) = (self.program(), self.state.piles.pile_at(position));
        if self.state.piles.marks[position].seen == SeatSet::ALL {
            self.state.let_go_of(position..position + 1);
        }
        let seers = self.seers(pile);
        self.state.piles.blur(position..position + 1, seers);
        self.state.piles.all_mut()[position] = side;
        for (audience, is_shown) in self.audiences(&[pile], SeatSet::NONE) {
            let label = is_shown.then_some(&program[side].label);
            self.announce_to(
                audience,
                |_| EngineEvent::CardSeen {
                    card: label.map(|it| it.id),
                    zone: program.name_of(pile),
                },
                |scene| {
                    let side = label.map_or("a hidden side", |it| &it.name);
                    Narration::new(format!("A die in {} shows {side}.", scene.words_for(pile)))
                },
            );
        }
    }

    pub(crate) fn shuffle(&mut self, pile: Pile) -> StepResult {
        let (cards, seers, program) =
            (self.state.piles.range(pile), self.seers(pile), self.program());
        if cards.len() < 2 {
            return self.idle_in_effect(|scene| {
                format!("{} has no cards to shuffle", scene.words_for(pile))
            });
        }
        if program.zone_of(pile).shuffled {
            self.state.mix(cards, seers);
        } else {
            self.seal()?;
            self.state.let_go_of(cards.clone());
            if seers != SeatSet::ALL {
                self.state.piles.blur(cards.clone(), seers);
            }
            let held = self.state.piles.cards_mut(pile);
            held.sort_unstable();
            for left in (2..=held.len()).rev() {
                let drawn = self.chance.draw(program.pile_stream(pile), &held[..left]);
                held[drawn..left].rotate_left(1);
            }
        }
        self.announce(
            |_| EngineEvent::Shuffled { zone: program.name_of(pile) },
            |scene| Narration::new(format!("Shuffled: {}.", scene.words_for(pile))),
        );
        Ok(())
    }

    /// Shows cards to `seats` where they lie: all of them, or so many from the top of a zone.
    pub(crate) fn show(
        &mut self,
        cards: &Formula,
        count: Option<i32>,
        seats: SeatSet,
    ) -> StepResult {
        let Some(count) = count else {
            return self.for_cards(cards, |play, card| play.show_one(card, seats));
        };
        let all = self.scene().items(cards)?;
        let positions = all.iter().rev().filter_map(|card| CardRef::of(*card).position());
        positions.take(count as usize).try_for_each(|position| {
            let is_shuffled = self.program().zone_of(self.state.piles.pile_at(position)).shuffled;
            self.show_one(
                if is_shuffled { CardRef::TopOf(position) } else { CardRef::At(position) },
                seats,
            )
        })
    }

    fn show_one(&mut self, card: CardRef, seats: SeatSet) -> StepResult {
        let Some(position) = self.settle(card)? else { return Ok(()) };
        self.sealed |= self.state.piles.show(position, seats);
        let (program, pile) = (self.program(), self.state.piles.pile_at(position));
        let label = &program[self.state.piles.all()[position]].label;
        for (audience, is_shown) in self.audiences(&[pile], self.state.piles.marks[position].seen) {
            let label = Some(label).filter(|_| is_shown);
            self.announce_to(
                audience,
                |_| EngineEvent::CardSeen {
                    card: label.map(|it| it.id),
                    zone: program.name_of(pile),
                },
                |scene| {
                    let (card, zone) =
                        (label.map_or("a card", |it| &it.name), scene.words_for(pile));
                    Narration::new(match scene.you().filter(|_| seats != SeatSet::ALL) {
                        Some(seat) => format!("{} looks at {card} in {zone}.", scene.player(seat)),
                        None => format!("Shown in {zone}: {card}."),
                    })
                },
            );
        }
        Ok(())
    }

    /// Tells everyone which of some cards have a value, or else the value that each has.
    pub(crate) fn give_clue(
        &mut self,
        cards: &Formula,
        attribute: AttributeId,
        asked: Option<Value>,
    ) -> StepResult {
        let (program, mut told, mut pile) = (self.program(), Vec::new(), None);
        self.sealed = true;
        self.for_cards(cards, |play, card| {
            let Some(position) = play.settle(card)? else { return Ok(()) };
            let piles = &mut play.state.piles;
            let own = piles.pile_at(position);
            if program.zone_of(own).shuffled && piles.layer_at(position).len() > 1 {
                return play.idle(|_| "a shuffled card has no place to point at".into());
            }
            let printed = program[piles.all()[position]].printed(attribute);
            let value = asked.map_or(printed, Value::number);
            let clue =
                Clue { position: position as u16, attribute, value, holds: printed == value };
            if piles.marks[position].seen != SeatSet::ALL && !piles.clues.contains(&clue) {
                piles.clues.push(clue);
            }
            pile = Some(own);
            if clue.holds && play.log.is_some() {
                told.push((position + 1 - play.state.piles.range(own).start, Value(printed)));
            }
            Ok(())
        })?;
        let Some(pile) = pile else { return Ok(()) };
        self.announce(
            |_| EngineEvent::Clue { zone: program.name_of(pile) },
            |scene| {
                let declared = &program[attribute];
                let has = |value| match (declared.holds, value) {
                    (Type::Truth, Value(0)) => format!("is not {}", declared.noun),
                    (Type::Truth, _) => format!("is {}", declared.noun),
                    _ => format!(
                        "has {} {}",
                        declared.noun,
                        program.plain_words(declared.holds, value)
                    ),
                };
                let each: Vec<String> =
                    told.iter().map(|(nth, it)| format!("card {nth} {}", has(*it))).collect();
                let clue = match asked {
                    Some(value) if each.is_empty() => format!("no card {}", has(value)),
                    Some(_) => format!("{}, and no other does", each.join(", ")),
                    None => each.join(", "),
                };
                Narration::new(format!("In {}, {clue}.", scene.words_for(pile)))
            },
        );
        Ok(())
    }
}
