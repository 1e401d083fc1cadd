//! Reading each of the climb's sections, in the order in which they refer to one another.

use undercroft_engine::{Checker, ModelSections};

use super::{
    Card, FigureType, Lethe, RuleNumbers, StartChoices, StatusRules, ZoneIds, encounters,
    intentions,
};

impl Lethe {
    pub(crate) fn read<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Lethe {
        let root = &mut sections.root;
        let numbers = root.require("rules").map(|it| RuleNumbers::read(checker, &mut it.fields()));
        let numbers = numbers.unwrap_or_default();
        let zones = ZoneIds::find(checker, root);
        let (mut intentions, dice) = intentions::read(checker, root);
        let figure_type = |it| FigureType::read(checker, it, &dice, &mut intentions);
        let figure_types: Vec<FigureType> = sections.figures.iter_mut().map(figure_type).collect();
        let card = |it| Card::read(checker, it, &numbers, &figure_types);
        let mut lethe = Lethe {
            cards: sections.cards.iter_mut().map(card).collect(),
            status_rules: sections
                .statuses
                .iter_mut()
                .map(|it| StatusRules::read(checker, it))
                .collect(),
            encounters: Vec::new(),
            start: StartChoices::default(),
            figure_types,
            intentions,
            zones,
            numbers,
        };
        lethe.pack(checker, sections);
        lethe.encounters =
            encounters::read(checker, &mut sections.root, &lethe.figure_types, &lethe.numbers);
        lethe.start =
            StartChoices::read(checker, &mut sections.root, &lethe.figure_types, &lethe.cards);
        lethe
    }
}
