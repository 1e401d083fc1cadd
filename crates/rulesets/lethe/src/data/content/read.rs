//! Reading each of the climb's sections, in the order in which they refer to one another.

use undercroft_engine::{Checker, Fields, Gate, ModelSections};

use super::cards::CardSort;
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
        let ids = checker.program().card_ids();
        let card = |(id, fields): (_, &mut Fields<'m>)| {
            let card = Card::read(checker, id, fields, &numbers, &figures);
            (card, if card.is_usable() { checker.gate(fields) } else { Gate::default() })
        };
        let (cards, gates) = ids.zip(&mut sections.cards).map(card).unzip();
        let mut lethe = Lethe {
            cards,
            gates,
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
        lethe.doubt_steps(checker);
        lethe
    }

    fn doubt_steps(&self, checker: &mut Checker) {
        self.zones.kept().into_iter().for_each(|zone| checker.keep_zone(zone));
        let fight = self.numbers.fight.filter(|_| checker.is_sound());
        let plans_again =
            fight.is_none_or(|it| checker.program().asks(checker.program().steps_of(it), "plan"));
        for (card, line) in self.cards.iter().flat_map(|card| card.lines.map(|it| (card, it))) {
            checker.doubt(
                line,
                &["blocker", "follow_intention"],
                "only an enemy can do it",
                "a hero has `strike`",
            );
            if card.sort == CardSort::Trick {
                continue;
            }
            let hint = "make the card a trick";
            checker.doubt(
                line,
                &["reroll", "reroll_again"],
                "the roll has been kept by then",
                hint,
            );
            if !plans_again {
                let hint = "ask `plan` while `planning`, after `resolve_entry`";
                checker.doubt(line, &["roll_dice"], "the Fight never plans again", hint);
            }
        }
    }
}
