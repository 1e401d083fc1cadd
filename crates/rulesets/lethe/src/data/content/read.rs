//! Reading each of the climb's sections, in the order in which they refer to one another.

use undercroft_engine::{Checker, ModelSections};

use super::{
    Card, FigureRules, Lethe, RuleNumbers, StartChoices, StatusRules, ZoneIds, encounters,
    intentions,
};

impl Lethe {
    pub(crate) fn read<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Lethe {
        let root = &mut sections.root;
        let numbers = root.require("rules").map(|it| RuleNumbers::read(checker, &mut it.fields()));
        let numbers = numbers.unwrap_or_default();
        let zones = ZoneIds::find(checker, root);
        let (mut intentions, dice) = intentions::read(checker, root);
        let figure_rules = |it| FigureRules::read(checker, it, &dice, &mut intentions);
        let figures: Vec<FigureRules> = sections.figures.iter_mut().map(figure_rules).collect();
        let card = |it| Card::read(checker, it, &numbers, &figures);
        let mut lethe = Lethe {
            cards: sections.cards.iter_mut().map(card).collect(),
            status_rules: sections
                .statuses
                .iter_mut()
                .map(|it| StatusRules::read(checker, it))
                .collect(),
            encounters: Vec::new(),
            start: StartChoices::default(),
            figures,
            intentions,
            zones,
            numbers,
        };
        lethe.pack(checker, sections);
        lethe.encounters =
            encounters::read(checker, &mut sections.root, &lethe.figures, &lethe.numbers);
        lethe.start = StartChoices::read(checker, &mut sections.root, &lethe.figures, &lethe.cards);
        lethe
    }
}
