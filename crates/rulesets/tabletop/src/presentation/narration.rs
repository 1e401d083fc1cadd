//! Events in words.

use undercroft_engine::{Id, Label, Narration, Scene};

use crate::Tabletop;
use crate::data::events::Event;

fn name_of<'l>(id: Id, mut labels: impl Iterator<Item = &'l Label>) -> &'l str {
    labels.find(|label| label.id == id).map_or("", |label| &label.name)
}

pub fn narrate(scene: &Scene<Tabletop>, event: &Event) -> Narration {
    let program = scene.program();
    match event {
        Event::DiceRolled { dice, by_hand } => {
            let sides = dice
                .iter()
                .map(|(_, _, side)| name_of(*side, program.cards.iter().map(|it| &it.label)));
            Narration::new(format!(
                "{}: {}.",
                if *by_hand { "Turned" } else { "Rolled" },
                sides.collect::<Vec<_>>().join(", ")
            ))
        }
        Event::Overflowed { place, attribute } => {
            let place = name_of(*place, program.places.iter().map(|it| &it.label));
            let what = name_of(*attribute, program.attributes.iter().map(|it| &it.label));
            Narration::new(format!("{what} overflows from {place}."))
                .because("It has no room for more, so each neighbour gets 1.")
        }
        Event::Entered { figure } => {
            Narration::new(format!("{} comes into play.", scene.name(figure.figure)))
        }
        Event::Left { figure } => {
            Narration::new(format!("{} is defeated.", scene.name(figure.figure)))
        }
    }
}
