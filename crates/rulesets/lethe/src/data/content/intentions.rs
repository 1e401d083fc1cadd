//! What the faces of the enemies' dice do.

use undercroft_engine::{Block, Checker, Fields, Id, Item, Label, limits};

use super::faces::{FACES, six_faces};

const SIGNATURE: &str = "signature";

pub struct Intention {
    pub label: Label,
    pub effects: Block,
}

/// An index into the intentions for each face, or `None` for the enemy's own signature.
pub type IntentionDie = [Option<usize>; FACES];

impl Intention {
    pub fn read<'m>(checker: &mut Checker<'m>, id: Id, item: &Item<'m>) -> Intention {
        let mut fields = item.fields();
        let effects = fields.require("do").map(|it| checker.own_effects(&it)).unwrap_or_default();
        checker.read_says(&mut fields);
        Intention { label: checker.label(id, &mut fields), effects }
    }

    pub fn read_signature<'m>(checker: &mut Checker<'m>, item: &Item<'m>) -> Intention {
        Intention::read(checker, Id::new(SIGNATURE).unwrap_or_default(), item)
    }
}

/// The shared intentions, and the fighters' and the casters' die.
pub fn read<'m>(
    checker: &mut Checker<'m>,
    root: &mut Fields<'m>,
) -> (Vec<Intention>, [IntentionDie; 2]) {
    let items = root.require("intentions").map(|it| it.components(limits::KINDS));
    let read = |(id, item)| Intention::read(checker, id, &item);
    let intentions: Vec<Intention> = items.unwrap_or_default().into_iter().map(read).collect();

    let shared = intentions.iter().enumerate().map(|(at, it)| (it.label.id.as_str(), Some(at)));
    let names: Vec<(&str, Option<usize>)> = shared.chain([(SIGNATURE, None)]).collect();
    let mut dice = root.require("intention_dice").map(|it| it.fields());
    let dice = ["fighter", "caster"].map(|role| {
        let faces = dice.as_mut().and_then(|dice| six_faces(&dice.require(role)?));
        let face = |face: Item| face.one_of("intention", &names).flatten();
        faces.map(|faces| faces.map(face)).unwrap_or_default()
    });
    (intentions, dice)
}
