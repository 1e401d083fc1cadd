//! A hero's roll, purchase and plan, in words.

use undercroft_engine::Narration;

use crate::data::events::{BoardEvent, Event, Fizzle, TurnEvent};
use crate::data::turn::{Die, EntrySource};
use crate::presentation::texts::line_text;

use super::{Narrator, die_words, sum};

impl Narrator<'_> {
    pub(super) fn of_turn(&self, event: &Event, working: &str) -> Option<Narration> {
        let (scene, turn) = (self.0, &self.0.board().turn);
        let hero = self.hero(turn.seat);
        let die = |source: &EntrySource| match source {
            EntrySource::Die(index) => turn.dice.get(usize::from(*index)),
            EntrySource::Potion => None,
        };
        Some(match *event {
            Event::Turn(TurnEvent::Dice { ref dice, again, .. }) => {
                let dice: Vec<&Die> = dice.iter().filter_map(die).collect();
                let verb = match dice.iter().all(|die| die.face.is_some()) {
                    true if again => "rerolls, and gets",
                    true => "rolls",
                    false => "draws",
                };
                let faces: Vec<String> = dice.iter().map(|it| die_words(scene, it)).collect();
                Narration::new(format!("{hero} {verb}: {}.", faces.join("; ")))
            }
            Event::Turn(TurnEvent::Trick { die: ref source, boosted, .. }) => {
                let die = die(source)?;
                Narration::new(format!("{hero} uses {}.", die_words(scene, die)))
                    .because(line_text(scene.rules(), scene.program(), die.card, boosted))
            }
            Event::Turn(TurnEvent::Kept { showing, debt, .. }) => {
                let words = Narration::new(format!("{hero} banks {} energy.", turn.energy));
                let gained = turn.energy - (showing - debt).max(0);
                let parts =
                    [(showing, "showing"), (-debt, "for tricks"), (gained, "gained before")];
                sum(words, turn.energy, parts.map(|(number, name)| (number, name.to_owned())))
            }
            Event::Turn(TurnEvent::Energy { seat, change, ahead, .. }) => {
                let hero = self.hero(Some(seat));
                let when = if ahead { " for its next turn" } else { "" };
                let verb = if change > 0 { "gains" } else { "loses" };
                Narration::new(format!("{hero} {verb} {} energy{when}.", change.abs()))
                    .worked(change.abs(), working)
            }
            Event::Turn(TurnEvent::Bought { card, cost, .. }) => Narration::new(format!(
                "{hero} buys one {} die for {cost} energy.",
                self.card(card)
            )),
            Event::Turn(TurnEvent::Resolved {
                card,
                target,
                boosted,
                empowered,
                cost,
                fizzle,
                ..
            }) => {
                let how = [(empowered, ", empowered,"), (boosted, ", boosted,"), (true, "")];
                let what = self.card(card) + how.iter().find(|it| it.0)?.1;
                let on =
                    target.map(|it| format!(" on {}", scene.name(it.figure))).unwrap_or_default();
                let card = scene.program().card_named(card.as_str())?;
                let words = match fizzle {
                    None if cost == 0 => {
                        Narration::new(format!("{hero} uses {what}{on}.").replace(",.", "."))
                    }
                    None => Narration::new(format!("{hero} uses {what}{on} for {cost} energy.")),
                    Some(fizzle) => {
                        Narration::new(format!("{what}{on} does nothing, and costs nothing."))
                            .because(fizzle_words(fizzle))
                    }
                };
                words.because(line_text(scene.rules(), scene.program(), card, boosted))
            }
            Event::Board(BoardEvent::Summoned { ally, .. }) => {
                let level = 1 + u8::from(scene.board().piece(ally.figure).boosted);
                let owner = self.hero(scene.owner(ally.figure));
                Narration::new(format!(
                    "{} joins {owner} at Level {level}.",
                    scene.name(ally.figure)
                ))
            }
            Event::TurnEnded { seat, unused } => {
                let lost =
                    if unused > 0 { format!(", and loses {unused} energy") } else { String::new() };
                Narration::new(format!("{} clears the tray{lost}.", self.hero(Some(seat)))).minor()
            }
            _ => return None,
        })
    }
}

fn fizzle_words(fizzle: Fizzle) -> &'static str {
    match fizzle {
        Fizzle::NoTarget => "Its target is gone, or no longer one that it can take.",
        Fizzle::NoSlot => "Every ally slot is taken.",
        Fizzle::Barred => "Its condition no longer holds, or its cost cannot be paid.",
        Fizzle::NoEffect => "There is nothing for it to affect.",
        Fizzle::NoEnergy => "Too little energy is left to pay for it.",
    }
}
