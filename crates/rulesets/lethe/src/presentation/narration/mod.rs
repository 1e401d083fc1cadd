//! Events in words, with the reasons behind their numbers.

mod combat;
mod setting;
mod turn;

use undercroft_engine::{Id, Narration, Scene, Seat, addend};

use crate::Lethe;
use crate::data::content::Face;
use crate::data::events::Event;
use crate::data::turn::Die;

/// "Energy 2", "Obol 3", "Cleave" or "Cleave, boosted".
pub fn die_words(scene: &Scene<Lethe>, die: &Die) -> String {
    let (name, faces) = (&scene.program()[die.card].label.name, scene.rules().card(die.card).faces);
    match die.face.zip(faces).map(|(face, faces)| faces[usize::from(face)]) {
        Some(Face::Energy(energy)) if scene.rules().card(die.card).buy.is_some() => {
            format!("{energy} energy on {name}")
        }
        Some(Face::Energy(energy)) => format!("{energy} energy"),
        Some(Face::Boosted) => format!("{name}, boosted"),
        Some(Face::Plain) | None => name.clone(),
    }
}

struct Narrator<'a>(&'a Scene<'a, Lethe>);

pub fn narrate(scene: &Scene<Lethe>, event: &Event, working: &str) -> Narration {
    let narrator = Narrator(scene);
    let words = narrator.of_setting(event).or_else(|| narrator.of_turn(event, working));
    words.or_else(|| narrator.of_combat(event)).unwrap_or_default()
}

impl Narrator<'_> {
    fn hero(&self, seat: Option<Seat>) -> String {
        let hero = seat.and_then(|seat| self.0.board().hero(seat));
        hero.map_or("A hero".to_owned(), |hero| self.0.name(hero))
    }

    fn card(&self, id: Id) -> String {
        self.0.program().card_name(id)
    }
}

/// Adds "1 = 4 damage − 1 Armor − 2 prevented", unless the first part is all there is.
fn sum(words: Narration, total: i32, parts: impl IntoIterator<Item = (i32, String)>) -> Narration {
    let mut parts = parts.into_iter();
    let Some((first, name)) = parts.next() else { return words };
    let term = |(number, name): (i32, String)| format!("{} {name}", addend(number));
    match parts.filter(|(number, _)| *number != 0).map(term).collect::<String>() {
        rest if rest.is_empty() => words,
        rest => words.because(format!("{total} = {first} {name}{rest}.")),
    }
}
