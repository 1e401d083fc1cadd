//! What a status does by itself: conditions, shields and items are all made of these keys.

use undercroft_engine::{Checker, Fields, Seat, Shape};

use super::limits::MOST;

/// A number of a figure's that statuses add to.
#[derive(Clone, Copy)]
pub enum Stat {
    Melee,
    Ranged,
    Range,
    Move,
    Shield,
    DamageTaken,
    Hp,
    Healing,
    Coin,
    Pierce,
    /// Above 0 it draws two modifiers and takes the better, and below 0 the worse.
    Advantage,
}

impl Stat {
    /// Each one's key, and how it reads after a signed number.
    pub const ALL: [(&str, &str); 11] = [
        ("melee", "to attacks with no range"),
        ("ranged", "to attacks with a range"),
        ("range", "range on attacks and heals that have one"),
        ("move", "to every move"),
        ("shield", "shield against every hit"),
        ("damage_taken", "damage from every hit"),
        ("hp", "full hit points"),
        ("healing", "to the healing that it does"),
        ("coin", "gold from every coin"),
        ("pierce", "pierce on every attack"),
        ("advantage", "advantage on every attack"),
    ];
}

pub struct StatusRules {
    /// By stat, for each 1 of the status.
    pub adds: [i32; Stat::ALL.len()],
    pub stops_moving: bool,
    /// The other side can neither focus on its holder nor attack it.
    pub invisible: bool,
    pub flies: bool,
    /// A heal removes it instead of healing.
    pub cured_by_healing: bool,
    /// With a price, it is an item.
    pub price: Option<i32>,
    /// Whose hero starts the campaign with the item.
    pub held_by: Option<Seat>,
}

impl StatusRules {
    pub fn read<'m>(checker: &mut Checker<'m>, fields: &mut Fields<'m>) -> StatusRules {
        let adds = fields.get("adds").map(|adds| {
            let mut adds = adds.fields();
            Stat::ALL.map(|(key, _)| checker.number_or(adds.get(key), -MOST..=MOST, 0))
        });
        let players = checker.program().header.max_players;
        let seat = checker.number_or(fields.get_as("held_by", Shape::Seat), 0..=players.into(), 0);
        StatusRules {
            adds: adds.unwrap_or_default(),
            stops_moving: fields.flag("stops_moving"),
            invisible: fields.flag("invisible"),
            flies: fields.flag("flies"),
            cured_by_healing: fields.flag("cured_by_healing"),
            price: fields.get("price").and_then(|price| checker.number(&price, 0..=MOST)),
            held_by: Seat::try_from(seat as u8).ok(),
        }
    }
}
