//! What things are worth to the party, in about one wound of a hero's.

use super::odds::FEATURES;

pub struct Weights {
    pub fallen: f32,
    /// For each of the last `low` wounds that a hero can take, on top of 1.
    pub low_life: f32,
    pub low: f32,
    pub potion: f32,
    pub ally: f32,
    pub ally_attack: f32,
    pub ally_life: f32,
    pub ally_armor: f32,

    /// For each point of the attacks that are about to come, and of what is held against them.
    pub incoming: f32,
    pub prevention: f32,
    pub dodging: f32,
    /// What an enemy's die adds to the threat of its Attack, for a minion and for a boss.
    pub minion_threat: f32,
    pub boss_threat: f32,
    /// For each point of threat and each wound that must be dealt before it is gone.
    pub lingering: f32,
    pub enemy: f32,
    pub enemy_life: f32,
    /// How many more wounds each point of Armor or of Dodge stands for, as a share.
    pub toughness: f32,
    /// For each of an enemy's statuses that has a trigger, such as a poison.
    pub affliction: f32,
    /// For each point of Power and each wound that the enemies can still take.
    pub power: f32,
    /// For each point of Attack that a hero's next attack will lack.
    pub blunted: f32,

    /// For 1 energy, and added to that for the ratio of a bag's costs to its energy.
    pub energy: f32,
    pub scarcity: f32,
    /// What a line gains for each energy of its prices, until it has been tried.
    pub by_price: f32,
    /// What a trick gains for each energy, die and reroll that it gives.
    pub trick_energy: f32,
    pub extra_die: f32,
    pub reroll: f32,
    /// A line is not always of use when it comes up.
    pub line: f32,
    /// How often a bought die is expected to come up in each encounter left, and in each wound that
    /// the enemies can still take, with a bag of ten.
    pub draws: f32,
    pub draws_now: f32,
    /// The share of its worth that a die loses for each like it in the bag.
    pub sameness: f32,
    /// A treasure is worth this many of its dice.
    pub treasure: f32,
    /// For 1 of each stat, in the order of `Stat`, and for a trigger.
    pub equipment: [f32; 6],
    pub equipment_trigger: f32,
    /// A bag is thinned only while it has more dice than this.
    pub smallest_bag: f32,
    pub thinning: f32,
    /// Energy that a costly trick must leave.
    pub trick_reserve: f32,

    /// What using up one prevention costs, since it could have met a later attack.
    pub prevention_spent: f32,
    /// What a blocking ally's wounds cost, and its loss, as shares of their worth.
    pub ally_wounds: f32,
    pub ally_lost: f32,

    /// How far a search plays before it goes by the odds.
    pub rounds_ahead: f32,
    /// What a win is worth to a search.
    pub stake: f32,
    /// For each of `odds::features`.
    pub odds: [f32; FEATURES],
}

pub const W: Weights = Weights {
    fallen: 140.0,
    low_life: 3.1,
    low: 9.3,
    potion: 3.2,
    ally: 0.9,
    ally_attack: 5.0,
    ally_life: 0.76,
    ally_armor: 1.5,
    incoming: 1.6,
    prevention: 1.2,
    dodging: 0.23,
    minion_threat: 0.5,
    boss_threat: 0.55,
    lingering: 0.04,
    enemy: 0.33,
    enemy_life: 0.18,
    toughness: 0.3,
    affliction: 0.49,
    power: 0.11,
    blunted: 1.6,
    energy: 0.22,
    scarcity: 0.66,
    by_price: 0.82,
    trick_energy: 1.2,
    extra_die: 2.0,
    reroll: 2.9,
    line: 1.3,
    draws: 0.19,
    draws_now: 0.0088,
    sameness: 0.12,
    treasure: 0.42,
    equipment: [7.8, 1.1, 7.6, 1.2, 2.7, 3.0],
    equipment_trigger: 6.7,
    smallest_bag: 2.1,
    thinning: 0.19,
    trick_reserve: 2.5,
    prevention_spent: 0.11,
    ally_wounds: 0.27,
    ally_lost: 1.4,
    rounds_ahead: 2.0,
    stake: 200.0,
    odds: [
        -4.34, 0.466, -2.27, 0.593, -0.534, 0.015, 0.942, -0.0127, 0.0516, 0.159, 0.358, 0.41,
        0.569, 0.384, 0.31, -0.0119, -0.146, 0.156, 0.0512, 0.266,
    ],
};
