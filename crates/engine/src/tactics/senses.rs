//! All that a bot sees of a position: its ruleset's features, and those that any model has by
//! declaring counters, statuses and zones.

use super::declared::Declared;
use super::{Features, Layout, Section, Table, TableShape, Tactics};
use crate::{Game, Scene, Seat, SeatSet, ZoneId, columns};

/// What the statuses on a figure are weighed by.
#[derive(Clone, Copy, Default)]
pub struct Holder {
    /// An index into the ruleset's roles.
    pub role: usize,
    /// For an enemy, how much of it there is left to defeat, and how hard it hits.
    pub life: f32,
    pub threat: f32,
}

columns! {
    Constant { one }
    /// How far it has come from its start.
    Counter { up_1, up_2, up_3, up_4, down_1, down_2, down_3, change }
    Status { held, more, passes_left, by_life, by_threat }
    Zone { size }
    Card { in_other_zone }
}

pub struct Senses<R: Tactics> {
    pub(super) data: R::BotData,
    tables: Vec<TableShape>,
    /// Of all its features.
    count: usize,
    constant: Table<Constant>,
    counters: Table<Counter>,
    /// By role.
    statuses: Vec<Table<Status>>,
    zones: Table<Zone>,
    cards: Table<Card>,
    declared: Option<Declared>,
    /// Those that the ruleset says nothing of.
    other_zones: Vec<ZoneId>,
    /// By status, whether the ruleset's features have its amount.
    described_amounts: Vec<bool>,
}

/// Any amount as one between −1 and 1. It is half way at `half`.
pub fn squashed(amount: f32, half: f32) -> f32 {
    amount / (amount.abs() + half)
}

impl<R: Tactics> Senses<R> {
    pub fn of(game: &Game<R>) -> Senses<R> {
        let mut layout = Layout::new(game.program());
        let on = |role| layout.table(&format!("on_{role}"), Section::Statuses);
        Senses {
            statuses: R::ROLES.iter().map(on).collect(),
            constant: layout.table("constant", Section::Game),
            counters: layout.table("counter", Section::Counters),
            zones: layout.table("zone", Section::Zones),
            cards: layout.table("lying", Section::Cards),
            data: R::prepare(game, &mut layout),
            declared: Declared::of::<R>(game.program(), &mut layout),
            other_zones: (game.program().zone_ids())
                .filter(|zone| !layout.described_zones.contains(zone))
                .collect(),
            count: layout.len(),
            described_amounts: layout.described_amounts,
            tables: layout.tables,
        }
    }

    pub fn tables(&self) -> &[TableShape] {
        &self.tables
    }

    pub(super) fn blank(&self) -> Features {
        Features::new(self.count, R::URGENCY)
    }

    /// Fills `features` with what `seat` sees.
    pub(super) fn sense(&self, scene: &Scene<R>, seat: Seat, features: &mut Features) {
        features.begin();
        features.add(&self.constant, 0, Constant { one: 1.0 });
        self.sense_counters(scene, features);
        self.sense_statuses(scene, features);
        self.sense_zones(scene, seat, features);
        R::sense(&self.data, scene, seat, features);
        if let Some(declared) = &self.declared {
            declared.sense(scene, seat, features);
        }
        features.finish();
    }

    fn sense_counters(&self, scene: &Scene<R>, features: &mut Features) {
        let counters = scene.state.counters.iter().zip(&scene.program().counters);
        for (row, (value, declared)) in counters.enumerate() {
            let change = value.saturating_sub(declared.start);
            if change == 0 {
                continue;
            }
            let [up_1, up_2, up_3, up_4] = [1, 2, 3, 4].map(|it| f32::from(change >= it));
            let [down_1, down_2, down_3] = [1, 2, 3].map(|it| f32::from(change <= -it));
            let change = squashed(change as f32, 8.0);
            let counter = Counter { up_1, up_2, up_3, up_4, down_1, down_2, down_3, change };
            features.add(&self.counters, row, counter);
        }
    }

    fn sense_statuses(&self, scene: &Scene<R>, features: &mut Features) {
        for held in scene.state.statuses.0.iter().filter(|it| scene.state.roster.has(it.holder)) {
            let Holder { role, life, threat } = R::holder(&self.data, scene, held.holder);
            let is_amount_seen = self.described_amounts[held.status.index()];
            let more =
                if is_amount_seen { 0.0 } else { 2.0 * squashed((held.amount - 1) as f32, 3.0) };
            let passes_left = squashed(held.passes.saturating_sub(1).into(), 2.0);
            let status = Status { held: 1.0, more, passes_left, by_life: life, by_threat: threat };
            features.add(&self.statuses[role], held.status.index(), status);
        }
    }

    fn sense_zones(&self, scene: &Scene<R>, seat: Seat, features: &mut Features) {
        for &zone in &self.other_zones {
            let seats = if scene.program()[zone].per_player { scene.players() } else { 1 };
            for pile in Seat::all(seats).map(|owner| scene.own(zone, owner)) {
                let cards = scene.cards(pile);
                features.add(
                    &self.zones,
                    zone.index(),
                    Zone { size: 2.0 * squashed(cards.len() as f32, 4.0) },
                );
                let is_told = self.declared.as_ref().is_some_and(|it| it.cards.has(zone));
                if !is_told
                    && scene.witnesses(pile).is_none_or(|seats| seats.meets(SeatSet::only(seat)))
                {
                    let each = Card { in_other_zone: 1.0 / (cards.len() as f32).sqrt() };
                    cards.iter().for_each(|card| features.add(&self.cards, card.index(), each));
                }
            }
        }
    }
}
