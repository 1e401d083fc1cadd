//! The delve's own keys of a model.

mod cards;
mod drawing;
mod figures;
mod limits;
mod scenarios;
mod statuses;
mod zones;

use undercroft_engine::{
    CardId, Checker, Fields, Figure, Formula, KindId, ModelSections, Namespace, ScopeId, StatusId,
    Term, ZoneId,
};

pub use cards::{Ability, Behaviour, Card, Half, Modifier};
pub use figures::{FigureRules, Monster, Side};
pub use limits::MOST;
pub use scenarios::{GOALS, Goal, Scenario, Scenery};
pub use statuses::{Stat, StatusRules};
pub use zones::ZoneIds;

/// The zones that the view fills from the board.
const KEPT_ZONES: [&str; 3] = ["figures", "defeated", "behaviour"];

/// The delve's part of one checked model.
pub struct Delve {
    /// By kind of figure.
    pub(crate) figures: Vec<FigureRules>,
    /// Unless there is a roster, one for each seat.
    pub(crate) heroes: Vec<KindId>,
    /// Where the heroes' cards lie until they are picked.
    pub(crate) roster: Option<ZoneId>,
    /// What an ally with no behaviour cards does.
    pub(crate) plain: Behaviour,
    /// By kind of card.
    pub(crate) cards: Vec<Card>,
    /// By status.
    pub(crate) status_rules: Vec<StatusRules>,
    /// The statuses that have a price.
    pub(crate) items: Vec<StatusId>,
    pub(crate) scenarios: Vec<Scenario>,
    pub(crate) zones: ZoneIds,
    pub(crate) coin: i32,
    pub(crate) levels: Vec<i32>,
    /// The basic top action, and the basic bottom one.
    pub(crate) basics: [Half; 2],
    /// The scope that is one monster's turn.
    pub(crate) forecast: Option<ScopeId>,
}

impl Delve {
    pub(crate) fn read<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Delve {
        let mut figures: Vec<FigureRules> =
            sections.figures.iter_mut().map(|it| FigureRules::read(checker, it)).collect();
        let cards = checker.program().card_ids().zip(&mut sections.cards);
        let cards =
            cards.map(|(id, fields)| Card::read(checker, id, fields, &mut figures)).collect();
        let status_rules: Vec<StatusRules> =
            sections.statuses.iter_mut().map(|it| StatusRules::read(checker, it)).collect();
        let mut rules = sections.root.require("rules").map(|rules| rules.fields());
        let roster =
            rules.as_mut().and_then(|rules| cards::shared_zone(checker, &rules.get("roster")?));
        let program = checker.program();
        let mut delve = Delve {
            roster,
            plain: Behaviour::default(),
            heroes: program.kind_ids().filter(|it| figures[it.index()].hero().is_some()).collect(),
            items: program
                .status_ids()
                .filter(|it| status_rules[it.index()].price.is_some())
                .collect(),
            zones: ZoneIds::find(checker, &sections.root),
            scenarios: drawing::read_scenarios(
                checker,
                &mut sections.root,
                &figures,
                roster.is_some(),
            ),
            figures,
            cards,
            status_rules,
            coin: 0,
            levels: Vec::new(),
            basics: Default::default(),
            forecast: None,
        };
        if let Some(rules) = &mut rules {
            delve.read_rules(checker, rules);
        }
        let names = delve.heroes.iter().map(|hero| checker.program()[*hero].label.name.clone());
        checker.name_seats(names.collect());
        delve.pack_kits(checker, sections);
        delve.check_whole(checker, sections);
        delve.doubt_steps(checker);
        let kept = KEPT_ZONES.map(|zone| checker.program().zone_named(zone));
        kept.into_iter().flatten().for_each(|zone| checker.keep_zone(zone));
        delve
    }

    fn read_rules<'m>(&mut self, checker: &mut Checker<'m>, rules: &mut Fields<'m>) {
        self.coin = checker.number_or(rules.require("coin"), 0..=MOST, 0);
        let levels = rules.get("levels").map(|levels| levels.list()).unwrap_or_default();
        self.levels = levels.iter().filter_map(|level| checker.number(level, 0..=MOST)).collect();
        self.basics =
            ["basic_top", "basic_bottom"].map(|key| Half::read(checker, rules.require(key)));
        let forecast = rules.get("forecast").and_then(|it| checker.name(&it, Namespace::Scope));
        self.forecast = forecast.map(|scope| scope.scope());
    }

    /// With a roster, a card that starts in a seat's hand belongs to the hero in that place of the model.
    fn pack_kits(&mut self, checker: &mut Checker, sections: &ModelSections) {
        let seated =
            if self.roster.is_some() { checker.take_seated(self.zones.hand) } else { Vec::new() };
        for (nth, kind) in self.heroes.iter().enumerate() {
            let (FigureRules::Hero(hero), fields) =
                (&mut self.figures[kind.index()], &sections.figures[kind.index()])
            else {
                continue;
            };
            hero.kit.extend(
                seated.iter().filter(|(_, seat)| seat.index() == nth).map(|(card, _)| *card),
            );
            match self.roster {
                Some(roster) => {
                    hero.kit.iter().for_each(|card| checker.put(*card, 1, roster, fields))
                }
                None if hero.kit.is_empty() => {}
                None => fields.refuse(
                    "some cards name this `hero`, but there is no roster",
                    "add `rules.roster`, or give them `starts_in` and `seat`",
                ),
            }
        }
    }

    /// What no single component can be checked for alone.
    fn check_whole(&self, checker: &Checker, sections: &ModelSections) {
        let program = checker.program();
        let players = program.header.max_players;
        let is_fixed =
            self.heroes.len() == usize::from(players) && program.header.min_players == players;
        if self.roster.is_some() && self.heroes.len() < players.into() {
            let message = format!(
                "{players} players need {players} heroes, but there are {}",
                self.heroes.len()
            );
            sections.root.refuse(message, "add heroes, or lower `players`");
        } else if self.roster.is_none() && !is_fixed {
            let heroes = if self.heroes.len() == 1 { "hero" } else { "heroes" };
            let message = format!(
                "the game has {} {heroes}, and each seat needs one of its own",
                self.heroes.len()
            );
            sections
                .root
                .refuse(message, "set `players` to the number of heroes, or add `rules.roster`");
        }
        if self.items.len() > u64::BITS as usize {
            sections.root.refuse("a game may have at most 64 items", "take the price off some");
        }
        for (figure_rules, fields) in self.figures.iter().zip(&sections.figures) {
            let Some(monster) = figure_rules.monster() else { continue };
            let is_plain = |kind: KindId| {
                self.figures[kind.index()]
                    .monster()
                    .is_some_and(|it| it.elite_of.is_none() && it.is_ally == monster.is_ally)
            };
            match monster.elite_of {
                Some(kind) if !is_plain(kind) || !monster.behaviours.is_empty() => {
                    fields.refuse(
                        "an elite follows the cards of a plain type of its own side",
                        "name one in `elite_of`, and give the elite no cards",
                    );
                }
                None if monster.behaviours.is_empty() && !monster.is_ally => {
                    fields.refuse(
                        "this monster has no behaviour card",
                        "add a card with `monster: ITS_ID`",
                    );
                }
                _ => {}
            }
        }
        self.zones.check_starting_cards(checker, sections, &self.cards);
    }

    /// Some words are only for heroes, and some only for monsters.
    fn doubt_steps(&self, checker: &mut Checker) {
        let of_figures = checker.program().kind_ids().flat_map(|kind| {
            let is_hero = self.figures[kind.index()].hero().is_some();
            checker.triggers_of(kind).into_iter().map(move |steps| (is_hero, steps))
        });
        let of_cards = self.cards.iter().flat_map(|card| match card {
            Card::Ability(card) => card.halves.map(|half| (true, half.effects)).to_vec(),
            Card::Behaviour(card) => vec![(false, card.then)],
            Card::Modifier { .. } | Card::Other => Vec::new(),
        });
        for (is_hero, steps) in of_figures.chain(of_cards).collect::<Vec<_>>() {
            if is_hero {
                let words = ["approach", "strike", "finish_behaviour"];
                checker.doubt(
                    steps,
                    &words,
                    "a hero has no behaviour card",
                    "use `move` and `attack`",
                );
                let is_enemy = |kind: &Formula| {
                    kind.constant()
                        .is_some_and(|it| self.figures[it.kind().index()].side() == Side::Monster)
                };
                let warning = |term: &Term, args: &[Formula]| {
                    (term.name == "summon" && is_enemy(&args[0]))
                        .then(|| "this summons an enemy, though a hero does it".to_owned())
                };
                checker.warn_of(
                    steps,
                    &warning,
                    "for one that fights for the heroes, give it `side: ally`",
                );
            } else {
                let words = ["attack", "attack_triangle", "heal", "move", "loot", "rest"];
                checker.doubt(
                    steps,
                    &words,
                    "only a hero can do it",
                    "a monster has `attack_all`, `hurt`, `heal_self` and `approach`",
                );
            }
        }
    }

    pub(crate) fn monster(&self, figure: Figure) -> Option<&Monster> {
        self.figures[figure.kind().index()].monster()
    }

    pub(crate) fn is_hero(&self, figure: Figure) -> bool {
        self.monster(figure).is_none()
    }

    #[inline]
    pub(crate) fn side(&self, figure: Figure) -> Side {
        self.figures[figure.kind().index()].side()
    }

    #[inline]
    pub(crate) fn are_foes(&self, one: Figure, other: Figure) -> bool {
        (self.side(one) == Side::Monster) != (self.side(other) == Side::Monster)
    }

    /// The type whose behaviour cards a figure follows.
    pub(crate) fn type_of(&self, figure: Figure) -> KindId {
        self.monster(figure).and_then(|it| it.elite_of).unwrap_or(figure.kind())
    }

    /// What a monster or an ally does with the card that it has, if it does anything.
    pub(crate) fn behaviour_of(&self, figure: Figure, card: Option<CardId>) -> Option<&Behaviour> {
        card.map_or((self.side(figure) == Side::Ally).then_some(&self.plain), |card| {
            self.behaviour(card)
        })
    }

    pub(crate) fn ability(&self, card: CardId) -> Option<&Ability> {
        match &self.cards[card.index()] {
            Card::Ability(ability) => Some(ability),
            _ => None,
        }
    }

    pub(crate) fn behaviour(&self, card: CardId) -> Option<&Behaviour> {
        match &self.cards[card.index()] {
            Card::Behaviour(behaviour) => Some(behaviour),
            _ => None,
        }
    }

    /// The items whose bits are set.
    pub(crate) fn items_in(&self, bits: u64) -> impl Iterator<Item = StatusId> {
        (0..).zip(&self.items).filter(move |(bit, _)| bits >> bit & 1 == 1).map(|(_, item)| *item)
    }

    /// How many thresholds this much experience has reached.
    pub(crate) fn level(&self, xp: i32) -> i32 {
        self.levels.iter().filter(|threshold| xp >= **threshold).count() as i32
    }
}
