//! The court's own keys of a model: the board, what each piece is, and what each card is worth.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    Block, CardId, Checker, Fields, Figure, Formula, Gate, Id, Item, Label, ModelSections,
    Namespace, ScopeId, StatusId, Term, ZoneId,
};

use crate::data::tile::{Direction, Tile, TileSet};

pub const MOST_HP: i32 = 9999;
const MOST_ABILITIES: usize = 12;

/// The court's part of one checked model.
pub struct Court {
    /// By kind of figure.
    pub(crate) figures: Vec<FigureRules>,
    /// By kind of card.
    pub(crate) cards: Vec<Card>,
    /// The statuses that damage uses up first, in model order.
    pub(crate) absorbers: Vec<StatusId>,
    pub(crate) start_area: TileSet,
    /// It shows through the tiles.
    pub(crate) picture: Option<String>,
    /// By hour, with twelve o'clock at 0.
    pub(crate) clock: [Direction; 12],
    /// The scope that is one enemy's turn.
    pub(crate) forecast: Option<ScopeId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Party,
    #[default]
    Enemy,
}

pub struct FigureRules {
    pub side: Side,
    pub hp: i32,
    pub speed: i32,
    pub ranged: bool,
    pub falloff: i32,
    /// An enemy prefers it among its nearest targets.
    pub taunts: bool,
    pub deck: Option<ZoneId>,
    pub abilities: Vec<Ability>,
}

/// Whom an ability can be used on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    #[default]
    Itself,
    Enemy,
    /// A standing member, the user included.
    Ally,
    WoundedAlly,
    FallenAlly,
}

pub struct Ability {
    pub label: Label,
    pub aim: Aim,
    pub range: i32,
    /// It may also be used after one step.
    pub after_a_step: bool,
    pub gate: Gate,
    pub effects: Block,
    /// Its steps have a choice, which may find nothing to choose.
    pub may_dead_end: bool,
}

pub struct Card {
    pub value: i32,
    pub has_value: bool,
    /// What its corner shows.
    pub rank: String,
}

impl Court {
    pub(crate) fn figure_rules(&self, figure: Figure) -> &FigureRules {
        &self.figures[figure.kind().index()]
    }

    pub(crate) fn read<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Court {
        let statuses = checker.program().status_ids().zip(&mut sections.statuses);
        let absorbers = statuses.filter_map(|(id, it)| it.flag("absorbs_damage").then_some(id));
        let mut court = Court {
            absorbers: absorbers.collect(),
            figures: sections.figures.iter_mut().map(|it| figure_rules(checker, it)).collect(),
            cards: checker
                .program()
                .card_ids()
                .zip(&mut sections.cards)
                .map(|(id, it)| card(checker, id, it))
                .collect(),
            start_area: TileSet::default(),
            picture: None,
            clock: Default::default(),
            forecast: None,
        };
        if let Some(board) = sections.root.require("board") {
            let mut board = board.fields();
            let start_area = board.get("start_area").map(|it| it.list()).unwrap_or_default();
            court.start_area = start_area.iter().filter_map(tile).collect();
            court.picture = checker.picture(&mut board);
            court.clock = board.require("clock").map(|it| clock(checker, &it)).unwrap_or_default();
            let forecast = board.get("forecast").and_then(|it| checker.name(&it, Namespace::Scope));
            court.forecast = forecast.map(|scope| scope.scope());
        }
        court
    }
}

fn tile(item: &Item) -> Option<Tile> {
    item.text()?.parse().map_err(|error| item.refuse(error, "tiles run from A1 to H8")).ok()
}

fn clock<'m>(checker: &mut Checker<'m>, item: &Item<'m>) -> [Direction; 12] {
    let mut fields = item.fields();
    let mut clock = [None; 12];
    for direction in Direction::ALL {
        for hour in fields.get(direction.key()).map(|hours| hours.list()).unwrap_or_default() {
            let Some(number) = checker.number(&hour, 1..=12) else { continue };
            if let Some(other) = clock[number as usize % 12].replace(direction) {
                hour.refuse(format!("{number} o'clock is already {other}"), "list each hour once");
            }
        }
    }
    if let Some(hour) = (1..=12).find(|hour| clock[hour % 12].is_none()) {
        item.refuse(format!("{hour} o'clock has no direction"), "list every hour from 1 to 12");
    }
    clock.map(Option::unwrap_or_default)
}

fn card<'m>(checker: &mut Checker<'m>, id: CardId, fields: &mut Fields<'m>) -> Card {
    let value = if checker.program()[id].stands_alone {
        fields.get("value")
    } else {
        fields.require("value")
    };
    let (has_value, value) = (value.is_some(), checker.number_or(value, 0..=MOST_HP, 0));
    let rank = fields.get("rank").and_then(|rank| rank.text());
    Card { value, has_value, rank: rank.unwrap_or_else(|| value.to_string()) }
}

fn figure_rules<'m>(checker: &mut Checker<'m>, fields: &mut Fields<'m>) -> FigureRules {
    let sides = [("party", Side::Party), ("enemy", Side::Enemy)];
    let side = fields.require("side").and_then(|side| side.one_of("side", &sides));
    let abilities = fields.get("abilities");
    if side == Some(Side::Enemy) {
        fields.withhold(&["abilities"]);
    }
    if let (Some(abilities), Some(Side::Enemy)) = (&abilities, side) {
        abilities
            .refuse("only members have abilities", "an enemy acts by the flow and by triggers");
    }
    let abilities = abilities.map(|it| it.components(MOST_ABILITIES)).unwrap_or_default();
    let read: Vec<Ability> =
        abilities.iter().map(|(id, item)| ability(checker, *id, item)).collect();
    for (index, (_, item)) in abilities.iter().enumerate() {
        let name = &read[index].label.name;
        if read[..index].iter().any(|earlier| earlier.label.name == *name) {
            item.refuse(
                format!("this member already has an ability called {name}"),
                "give it another `name`",
            );
        }
    }
    FigureRules {
        side: side.unwrap_or_default(),
        hp: checker.number_or(fields.require("hp"), 1..=MOST_HP, 1),
        speed: checker.number_or(fields.get("speed"), 0..=64, 1),
        ranged: fields.flag("ranged"),
        falloff: checker.number_or(fields.get("falloff"), 0..=MOST_HP, 1),
        taunts: fields.flag("taunts"),
        deck: fields.get("deck").and_then(|item| deck(checker, &item)),
        abilities: read,
    }
}

fn deck<'m>(checker: &mut Checker<'m>, item: &Item<'m>) -> Option<ZoneId> {
    let deck = checker.name(item, Namespace::Zone)?.zone();
    let zone = &checker.program()[deck];
    if zone.per_player || zone.refill_from.is_none() {
        let hint = "a deck is a shared zone, and its flipped cards go to its `refill_from`";
        item.refuse(format!("`{}` cannot be a deck", zone.label.id), hint);
    }
    Some(deck)
}

fn ability<'m>(checker: &mut Checker<'m>, id: Id, item: &Item<'m>) -> Ability {
    if let "move" | "hold" = id.as_str() {
        item.refuse(format!("every member can already {id}"), "give the ability another id");
    }
    let aims = [
        ("self", Aim::Itself),
        ("enemy", Aim::Enemy),
        ("ally", Aim::Ally),
        ("wounded_ally", Aim::WoundedAlly),
        ("fallen_ally", Aim::FallenAlly),
    ];
    let mut fields = item.fields();
    checker.read_says(&mut fields);
    let effects = fields.require("do").map(|steps| checker.effects(&steps)).unwrap_or_default();
    let ability = Ability {
        label: checker.label(id, &mut fields),
        aim: fields.require("target").and_then(|it| it.one_of("target", &aims)).unwrap_or_default(),
        range: checker.number_or(fields.get("range"), 0..=7, 1),
        after_a_step: fields.flag("after_a_step"),
        gate: checker.gate(&mut fields),
        may_dead_end: checker.program().must_choose(effects),
        effects,
    };
    let (idle, since): (&[_], _) = match ability.aim {
        Aim::Itself => (&["advance", "revive"], "the ability is aimed at its user"),
        Aim::Enemy => (&["revive", "act_next"], "the ability is aimed at an enemy"),
        _ => (&[], ""),
    };
    let is_idle = |term: &Term, args: &[Formula]| {
        idle.contains(&term.name) && (term.needs_self || args.iter().any(Formula::reads_target))
    };
    checker.doubt_if(ability.effects, &is_idle, since, "give the ability another `target`");
    ability
}
