//! Reading each of the climb's sections, in the order in which they refer to one another.

use undercroft_engine::{Checker, Sections};

use super::{Card, Condition, Creature, Lethe, Numbers, Start, Zones, encounters, intentions};

impl Lethe {
    pub(crate) fn read<'m>(checker: &mut Checker<'m>, sections: &mut Sections<'m>) -> Lethe {
        let root = &mut sections.root;
        let numbers = root.require("rules").map(|it| Numbers::read(checker, &mut it.fields()));
        let numbers = numbers.unwrap_or_default();
        let zones = Zones::find(checker, root);
        let (mut intentions, dice) = intentions::read(checker, root);
        let creature = |it| Creature::read(checker, it, &dice, &mut intentions);
        let creatures: Vec<Creature> = sections.figures.iter_mut().map(creature).collect();
        let card = |it| Card::read(checker, it, &numbers, &creatures);
        let mut lethe = Lethe {
            cards: sections.cards.iter_mut().map(card).collect(),
            conditions: sections
                .statuses
                .iter_mut()
                .map(|it| Condition::read(checker, it))
                .collect(),
            encounters: Vec::new(),
            start: Start::default(),
            creatures,
            intentions,
            zones,
            numbers,
        };
        lethe.pack(checker, sections);
        lethe.encounters =
            encounters::read(checker, &mut sections.root, &lethe.creatures, &lethe.numbers);
        lethe.start = Start::read(checker, &mut sections.root, &lethe.creatures, &lethe.cards);
        lethe
    }
}
