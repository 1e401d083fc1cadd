//! Set-up, the enemies' coming and the break, in words.

use undercroft_engine::{Id, Narration};

use crate::data::board::Place;
use crate::data::events::{BoardEvent, Event};

use super::Narrator;

impl Narrator<'_> {
    fn encounter(&self, id: Id) -> &str {
        let encounter = self.0.rules().encounters.iter().find(|it| it.label.id == id);
        encounter.map_or("", |it| &it.label.name)
    }

    pub(super) fn of_setting(&self, event: &Event) -> Option<Narration> {
        let (scene, name) = (self.0, |figure| self.0.name(figure));
        Some(Narration::new(match *event {
            Event::Board(BoardEvent::Seated { hero, seat, .. }) => {
                format!("Player {} takes the {}.", seat.number(), name(hero.figure))
            }
            Event::SetAside { card, encounter } => {
                format!("{} is set aside for {}.", self.card(card), self.encounter(encounter))
            }
            Event::Lead { seat } => format!("The lead passes to {}.", self.hero(Some(seat))),
            Event::Encounter { encounter } => self.encounter(encounter).to_owned(),
            Event::Board(BoardEvent::Entered { enemy, summoned: true, .. }) => {
                format!("{} is summoned, and will act next round.", name(enemy.figure))
            }
            Event::Board(BoardEvent::Entered { enemy, .. }) => {
                match scene.board().piece(enemy.figure).place {
                    Place::Boss => format!("{} bars the way.", name(enemy.figure)),
                    _ => format!("{} joins the frontline.", name(enemy.figure)),
                }
            }
            Event::NoMinion { minion, is_full, .. } => {
                let minion = minion.map_or("minion".to_owned(), |it| self.card(it));
                let reason =
                    if is_full { "the frontline is full" } else { "the reserve has none left" };
                format!("No {minion} comes: {reason}.")
            }
            Event::Took { seat, card, replaced } => {
                let card = card.map_or("no card".to_owned(), |it| self.card(it));
                let old = replaced.map(|it| format!(", and discards {}", self.card(it)));
                format!("{} takes {card}{}.", self.hero(Some(seat)), old.unwrap_or_default())
            }
            Event::LetGo { seat, card, returns } => {
                let fate = if returns { "goes back onto its card" } else { "leaves the game" };
                format!(
                    "{} lets go of one {} die, which {fate}.",
                    self.hero(Some(seat)),
                    self.card(card)
                )
            }
            _ => return None,
        }))
    }
}
