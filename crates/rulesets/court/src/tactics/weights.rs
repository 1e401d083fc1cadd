//! What things are worth to the party, in about one hit point of a member's.

/// An array has a value for each role: healer, shield, striker and shooter.
pub struct Weights {
    pub member: [f32; 4],
    pub standing: f32,
    /// For each of the first `low` hit points, on top of 1.
    pub low_hp: f32,
    pub low: f32,
    /// Within this many hit points of 0, it may or may not fall.
    pub spread: f32,
    pub enemy: f32,
    pub enemy_hp: f32,
    /// For the root of an enemy's hit points, which makes the nearly dead worth finishing.
    pub enemy_root: f32,
    pub ranged_enemy: f32,
    /// For each status that an enemy suffers or a member enjoys, beyond what it absorbs.
    pub status: f32,
    /// The damage that an enemy's attack is expected to do.
    pub blow: f32,
    /// The share of a threat that counts against a member that has yet to act.
    pub avoidable: f32,
    /// For each enemy that is coming for it.
    pub chased: [f32; 4],
    /// For each tile to the nearest enemy, when it is unhurt and when it is nearly down.
    pub far_fit: [f32; 4],
    pub far_hurt: [f32; 4],
    /// Added to those for each round that has gone.
    pub impatience: f32,
    /// For each tile between a healer and a member that is nearly down.
    pub from_care: f32,
    pub from_fallen: f32,
    pub from_party: [f32; 4],
    /// For each wall or edge beside it.
    pub cover: [f32; 4],
    /// For each enemy that could step into sight of it.
    pub exposed: [f32; 4],
    /// For having an enemy that it could hit next.
    pub aim: [f32; 4],
    pub haste: [f32; 4],
    pub rounds_ahead: f32,
    pub threat_ahead: f32,
    pub stance_ahead: f32,
    pub stake: f32,
}

pub const W: Weights = Weights {
    member: [7.9, 1.8, 2.1, 1.5],
    standing: 29.0,
    low_hp: -0.32,
    low: 1.8,
    spread: 22.0,
    enemy: 2.1,
    enemy_hp: 1.1,
    enemy_root: 5.7,
    ranged_enemy: 1.3,
    status: 1.2,
    blow: 5.3,
    avoidable: 0.46,
    chased: [3.5, 0.12, 0.3, -0.32],
    far_fit: [-0.11, 0.6, 0.2, 0.22],
    far_hurt: [-0.65, 0.11, -0.1, 0.096],
    impatience: 0.0012,
    from_care: 19.0,
    from_fallen: 2.8,
    from_party: [0.024, 0.21, 0.11, 0.34],
    cover: [0.22, -0.065, 0.021, -0.13],
    exposed: [0.66, 0.21, -0.027, -0.21],
    aim: [0.012, -0.01, 0.49, 5.7],
    haste: [0.75, -0.099, 0.65, -0.18],
    rounds_ahead: 2.0,
    threat_ahead: 0.3,
    stance_ahead: 0.5,
    stake: 40.0,
};
