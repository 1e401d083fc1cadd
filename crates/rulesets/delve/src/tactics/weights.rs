//! What things are worth to the heroes, in about one of their hit points.

pub struct Weights {
    pub standing: f32,
    /// For each of the first `low` hit points, on top of 1.
    pub low_hp: f32,
    pub low: f32,
    pub poisoned: f32,
    pub gold: f32,
    pub xp: f32,
    pub key: f32,

    pub monster: f32,
    pub monster_attack: f32,
    pub monster_range: f32,
    pub monster_hp: f32,
    /// What a monster counts for where the goal is to escape, and beside a boss, and as one.
    pub escaping: f32,
    pub escort: f32,
    pub boss: f32,
    /// For each point of Attack of a monster that has yet to act.
    pub pending: f32,
    /// For giving a monster a status: one that adds damage, one that pins it, and any other.
    pub weakens: f32,
    pub pins: f32,
    pub disables: f32,

    /// The share of a monster's attack that is expected: this round, next round, and when the
    /// round's cards are not yet known. Less again, where it could attack another hero instead.
    pub threat_now: f32,
    pub threat_next: f32,
    pub threat_unknown: f32,
    pub shared: f32,
    /// For each step to the monsters, to the exit, and to another hero.
    pub to_fight: f32,
    pub to_exit: f32,
    pub to_friend: f32,
    /// Added to the first two for each step that each round left would have to cover.
    pub urgency: f32,
    /// The key is given up if it would take more steps than this in each round left.
    pub pace: f32,
    /// The share of its usual range from which a hero likes to fight.
    pub stand_off: f32,
    pub healing: f32,
    pub shielding: f32,
    pub boon: f32,

    pub lost: f32,
    /// Added to that, for each round needed over each round that the cards will last.
    pub lost_needed: f32,
    pub damage_a_round: f32,
    pub rest: f32,
    pub rest_early: f32,
    /// The share of a card's general worth that playing it now gives up.
    pub reserve: f32,
    /// For damage that a monster which is on its way may walk into.
    pub ambush: f32,
    /// For each point of initiative, with something to hit and with nothing.
    pub early: f32,
    pub late: f32,
    pub card_damage: f32,
    pub card_range: f32,
    pub card_step: f32,
    pub card_heal: f32,
    pub card_lost: f32,

    /// For 1 of each stat, in the order of `Stat`, and for an item's trigger.
    pub item: [f32; 9],
    pub item_trigger: f32,

    pub rounds_ahead: f32,
    pub card_ahead: f32,
    pub step_ahead: f32,
    pub stake: f32,
}

pub const W: Weights = Weights {
    standing: 8.9,
    low_hp: 0.93,
    low: 20.0,
    poisoned: 4.5,
    gold: 0.49,
    xp: 1.6,
    key: 20.0,
    monster: 0.66,
    monster_attack: 0.21,
    monster_range: 1.1,
    monster_hp: 0.79,
    escaping: 1.1,
    escort: 3.4,
    boss: 2.4,
    pending: 1.2,
    weakens: 2.8,
    pins: 0.051,
    disables: -0.015,
    threat_now: 1.2,
    threat_next: 0.02,
    threat_unknown: 4.0,
    shared: 0.1,
    to_fight: 0.15,
    to_exit: 11.0,
    to_friend: 0.097,
    urgency: 0.22,
    pace: 7.5,
    stand_off: 2.6,
    healing: 0.7,
    shielding: 0.024,
    boon: 0.39,
    lost: 0.012,
    lost_needed: 4.7,
    damage_a_round: 21.0,
    rest: -0.85,
    rest_early: 1.4,
    reserve: 0.026,
    ambush: 0.25,
    early: 2.1,
    late: 0.0066,
    card_damage: 1.8,
    card_range: 0.11,
    card_step: 0.56,
    card_heal: 0.04,
    card_lost: 0.13,
    item: [3.4, 5.4, 12.0, 1.8, 0.71, -10.0, 3.4, 2.4, -0.39],
    item_trigger: 1.5,
    rounds_ahead: 2.0,
    card_ahead: 2.0,
    step_ahead: 0.7,
    stake: 30.0,
};
