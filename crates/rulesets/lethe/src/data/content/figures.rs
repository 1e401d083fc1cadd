//! Heroes, allies, minions and bosses.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{CardId, Checker, Fields, Namespace, ZoneId};

use super::by_players::ByPlayers;
use super::faces::FACES;
use super::intentions::{Intention, IntentionDie};
use super::limits::MOST;
use super::stats::Stat;
use super::zones;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LetheSide")]
pub enum Side {
    Hero,
    Ally,
    Minion,
    Boss,
}

impl Side {
    pub fn is_enemy(self) -> bool {
        matches!(self, Side::Minion | Side::Boss)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MinionRole {
    Fighter,
    Caster,
}

/// The numbers printed for one level of a figure.
#[derive(Clone, Copy, Default)]
pub struct LevelStats {
    /// 0 for a boss that takes its encounter's.
    pub limit: ByPlayers,
    /// By stat.
    pub stats: [ByPlayers; Stat::ALL.len()],
}

pub struct FigureRules {
    pub side: Side,
    /// Only an ally's two differ.
    pub levels: [LevelStats; 2],
    pub kit: Vec<CardId>,
    pub role: Option<MinionRole>,
    /// An enemy's faces, as indices into the intentions.
    pub die: [usize; FACES],
    /// The zone that a boss's card starts in.
    pub deck: Option<ZoneId>,
    /// An enemy's card, which stands for its die too.
    pub card: Option<CardId>,
}

impl FigureRules {
    /// An enemy's signature is added to `intentions`.
    pub fn read<'m>(
        checker: &mut Checker<'m>,
        fields: &mut Fields<'m>,
        dice: &[IntentionDie; 2],
        intentions: &mut Vec<Intention>,
    ) -> FigureRules {
        let sides = [
            ("hero", Side::Hero),
            ("ally", Side::Ally),
            ("minion", Side::Minion),
            ("boss", Side::Boss),
        ];
        let side = fields.require("side").and_then(|side| side.one_of("side", &sides));
        if side.is_none() {
            fields.abandon();
        } else if side != Some(Side::Boss) {
            fields.require("limit");
        }
        let printed = LevelStats::default().changed(checker, fields);
        let mut figure_rules = FigureRules {
            side: side.unwrap_or(Side::Ally),
            levels: [printed; 2],
            kit: Vec::new(),
            role: None,
            die: [0; FACES],
            deck: None,
            card: None,
        };
        match figure_rules.side {
            Side::Hero => {
                let kit = fields.require("kit").map(|kit| kit.list()).unwrap_or_default();
                let card = |it| Some(checker.name(it, Namespace::Card)?.card());
                figure_rules.kit = kit.iter().filter_map(card).collect();
            }
            Side::Ally => {
                if let Some(second) = fields.get("level_2") {
                    figure_rules.levels[1] = printed.changed(checker, &mut second.fields());
                }
            }
            Side::Minion | Side::Boss => figure_rules.read_enemy(checker, fields, dice, intentions),
        }
        figure_rules
    }

    fn read_enemy<'m>(
        &mut self,
        checker: &mut Checker<'m>,
        fields: &mut Fields<'m>,
        dice: &[IntentionDie; 2],
        intentions: &mut Vec<Intention>,
    ) {
        let roles = [("fighter", MinionRole::Fighter), ("caster", MinionRole::Caster)];
        self.role = fields.require("role").and_then(|role| role.one_of("role", &roles));
        let signature = intentions.len();
        intentions
            .extend(fields.require("signature").map(|it| Intention::read_signature(checker, &it)));
        self.die =
            dice[self.role.map_or(0, |role| role as usize)].map(|it| it.unwrap_or(signature));
        if self.side == Side::Boss {
            self.deck = fields.require("deck").and_then(|deck| zones::deck(checker, &deck));
        }
    }
}

impl LevelStats {
    /// These numbers, with those that `fields` gives in their place.
    fn changed<'m>(mut self, checker: &mut Checker<'m>, fields: &mut Fields<'m>) -> LevelStats {
        if let Some(limit) = fields.get("limit") {
            self.limit = ByPlayers::read(checker, Some(limit), 1..=MOST);
        }
        for (stat, key, _) in Stat::ALL {
            let Some(item) = fields.get(key) else { continue };
            self.stats[stat as usize] = match stat {
                Stat::Trample => ByPlayers::same(item.flag().unwrap_or(false).into()),
                Stat::Dodge => ByPlayers::read(checker, Some(item), 0..=FACES as i32),
                _ => ByPlayers::read(checker, Some(item), 0..=MOST),
            };
        }
        self
    }
}
