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
pub struct Adds(pub [i32; Stat::ALL.len()]);

impl Adds {
    pub fn read<'m>(checker: &mut Checker<'m>, owner: &mut Fields<'m>) -> Adds {
        let Some(item) = owner.get("adds") else { return Adds::default() };
        let mut adds = item.fields();
        Adds(Stat::ALL.map(|(_, key, _)| checker.number_or(adds.get(key), -MOST..=MOST, 0)))
    }
}

/// What a status does by itself.
pub struct Condition {
    /// For each one of it.
    pub adds: Adds,
    pub absorbs_damage: bool,
}

impl Condition {
    pub fn read<'m>(checker: &mut Checker<'m>, fields: &mut Fields<'m>) -> Condition {
        let absorbs_damage = fields.flag("absorbs_damage");
        Condition { adds: Adds::read(checker, fields), absorbs_damage }
    }
}
