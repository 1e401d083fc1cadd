//! What the policy reads from a game's cards before it plays.

use undercroft_engine::{CardId, ComponentRef, Game, Scene, Seat, limits};

use super::uses::Use;
use super::weights::W;
use crate::Delve;
use crate::data::content::Half;

pub struct BotData {
    /// By card: its top and its bottom.
    cards: Vec<[Printed; 2]>,
    pub basics: [Printed; 2],
    /// By seat: the mean range of its hero's attacks, and the share of them that have a range.
    pub ranges: [f32; limits::SEATS],
    pub ranged: [f32; limits::SEATS],
    pub rest_heals: i32,
}

pub struct Printed {
    pub does: Use,
    pub lost: bool,
    pub xp: i32,
}

impl BotData {
    pub fn of(game: &Game<Delve>, players: u8) -> BotData {
        let (rules, program) = (game.rules(), game.program());
        let read = |Half { effects, lost, xp, .. }| Printed {
            does: Use::of(rules, program.summaries(effects)),
            lost,
            xp,
        };
        let halves = |card| rules.ability(card).map(|it| it.halves).unwrap_or_default();
        let mut data = BotData {
            cards: program.card_ids().map(|card| halves(card).map(read)).collect(),
            basics: rules.basics.map(read),
            ranges: [1.0; limits::SEATS],
            ranged: [0.0; limits::SEATS],
            rest_heals: program.argument("rest", "heal").unwrap_or(0).clamp(0, 99),
        };
        for seat in Seat::all(players) {
            let hand = program[rules.zones.hand].holds.iter();
            let hand = hand.filter(|(_, holder)| holder.is_none_or(|holder| holder == seat));
            let halves = hand.flat_map(|(card, _)| &data.cards[card.index()]);
            let ranges: Vec<_> =
                halves.flat_map(|it| it.does.strikes()).map(|it| it.range).collect();
            let mean = |sum: i32| sum as f32 / ranges.len().max(1) as f32;
            data.ranges[seat.index()] = mean(ranges.iter().map(|it| it.unwrap_or(1)).sum());
            data.ranged[seat.index()] = mean(ranges.iter().flatten().count() as i32);
        }
        data
    }

    /// A banned card has only the basic actions.
    pub fn halves(&self, scene: &Scene<Delve>, card: CardId) -> &[Printed; 2] {
        if scene.is_banned(ComponentRef::Card(card)) {
            &self.basics
        } else {
            &self.cards[card.index()]
        }
    }

    /// What a card is worth in general.
    pub fn worth(&self, scene: &Scene<Delve>, card: CardId) -> f32 {
        let half = |it: &Printed| it.does.worth() * if it.lost { W.card_lost } else { 1.0 };
        self.halves(scene, card).iter().map(half).sum()
    }
}
