//! What a die is worth in one hero's bag. Energy is worth more in a bag that is short of it.

use undercroft_engine::{CardId, Figure, Scene, Seat};

use super::bot_data::BotData;
use super::score::room;
use super::weights::W;
use crate::Lethe;
use crate::data::content::{FACES, Face};

/// A hero's dice, wherever they are between two turns.
pub struct Bag<'a> {
    data: &'a BotData,
    scene: &'a Scene<'a, Lethe>,
    hero: Figure,
    seat: Seat,
    /// What 1 energy is worth.
    energy: f32,
    pub dice: f32,
    /// The mean worth of its dice.
    pub mean: f32,
}

impl<'a> Bag<'a> {
    pub fn of(data: &'a BotData, scene: &'a Scene<Lethe>, hero: Figure, seat: Seat) -> Bag<'a> {
        let mut bag = Bag { data, scene, hero, seat, energy: 0.0, dice: 0.0, mean: 0.0 };
        let (mut supply, mut demand) = (1.0, 0.0);
        for card in bag.cards().map(|card| scene.rules().card(card)) {
            for face in card.faces.into_iter().flatten() {
                match face {
                    Face::Energy(energy) => supply += energy as f32,
                    Face::Plain | Face::Boosted => demand += card.cost as f32,
                }
            }
        }
        bag.energy = W.energy + W.scarcity * f32::min(demand / supply, 2.0);
        bag.dice = bag.cards().count() as f32;
        bag.mean = bag.cards().map(|card| bag.die(card)).sum::<f32>() / bag.dice.max(1.0);
        bag
    }

    fn cards(&self) -> impl Iterator<Item = CardId> + use<'a> {
        let (scene, zones) = (self.scene, &self.scene.rules().zones);
        let piles =
            [zones.bag, zones.tray, zones.spent].map(|it| scene.cards(scene.own(it, self.seat)));
        piles.into_iter().flatten().copied()
    }

    /// What a die is worth when it shows this face.
    pub fn face(&self, card: CardId, face: Face) -> f32 {
        let rules = self.scene.rules();
        let gain = match face {
            Face::Energy(energy) => return self.energy * energy as f32,
            line => self.data.gain(rules, self.hero, card, line == Face::Boosted),
        };
        (W.line * gain - self.energy * rules.card(card).cost as f32).max(0.0)
    }

    pub fn die(&self, card: CardId) -> f32 {
        let faces = self.scene.rules().card(card).faces.into_iter().flatten();
        faces.map(|face| self.face(card, face)).sum::<f32>() / FACES as f32
    }

    /// What one more die of a card gains, over all the times that it is likely to come up.
    pub fn gain_of_buying(&self, card: CardId) -> f32 {
        let (scene, board) = (self.scene, self.scene.board());
        let encounters = scene.rules().encounters.len() - 1 - usize::from(board.encounter);
        let to_deal: f32 = board.enemies().map(|it| room(scene, it)).sum();
        let now = W.draws_now * to_deal / f32::from(scene.players()).sqrt();
        let draws = (W.draws * encounters as f32 + now) * 10.0 / (self.dice + 1.0).max(5.0);
        let alike = self.cards().filter(|it| *it == card).count() as f32;
        (self.die(card) * (1.0 - W.sameness * alike) - self.mean) * draws
    }
}
