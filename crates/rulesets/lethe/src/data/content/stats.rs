//! The stats of figures, and what statuses and equipment add to them.

use undercroft_engine::{Checker, Fields};

use super::limits::MOST;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Attack,
    Power,
    Armor,
    /// Printed, the roll that dodges. Added, a bonus to that roll.
    Dodge,
    Splash,
    /// It has Trample while this is above 0.
    Trample,
}

impl Stat {
    /// Each with its key and its name.
    pub const ALL: [(Stat, &'static str, &'static str); 6] = [
        (Stat::Attack, "attack", "Attack"),
        (Stat::Power, "power", "Power"),
        (Stat::Armor, "armor", "Armor"),
        (Stat::Dodge, "dodge", "to Dodge rolls"),
        (Stat::Splash, "splash", "Splash"),
        (Stat::Trample, "trample", "Trample"),
    ];
}

/// By stat.
#[derive(Clone, Copy, Default)]
pub struct StatBonuses(pub [i32; Stat::ALL.len()]);

impl StatBonuses {
    pub fn read<'m>(checker: &mut Checker<'m>, owner: &mut Fields<'m>) -> StatBonuses {
        let Some(item) = owner.get("adds") else { return StatBonuses::default() };
        let mut adds = item.fields();
        StatBonuses(Stat::ALL.map(|(_, key, _)| checker.number_or(adds.get(key), -MOST..=MOST, 0)))
    }
}

/// What a status does by itself.
pub struct StatusRules {
    /// For each one of it.
    pub adds: StatBonuses,
    pub absorbs_damage: bool,
}

impl StatusRules {
    pub fn read<'m>(checker: &mut Checker<'m>, fields: &mut Fields<'m>) -> StatusRules {
        let absorbs_damage = fields.flag("absorbs_damage");
        StatusRules { adds: StatBonuses::read(checker, fields), absorbs_damage }
    }
}
