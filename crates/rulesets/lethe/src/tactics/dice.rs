//! The heroes' dice and cards as features.

use arrayvec::ArrayVec;
use undercroft_engine::{
    CardId, Features, Layout, Scene, Seat, Section, Table, columns, median, ramp,
};

use crate::Lethe;
use crate::data::content::{CardSort, FACES, Face};
use crate::data::turn::TurnStage;

columns! {
    /// Its dice, over all heroes. `early` ones have most of the climb to be used in.
    Owned { dice, early, several, share_of_bag, in_bag }
    Held { one, early }
    Showing { plain, boosted }
    /// One hero's dice: the mean of their energy, and the share of their faces that show a line.
    Bag { size, energy, early_energy, lines, early_lines, starved, left, energy_left }
    Tray { energy, some_energy, lines, boosted, has_kept, is_open }
}

pub struct DiceTables {
    /// One over a middling price.
    per_energy: f32,
    /// By card: what a roll of its die gives on average, and the energy that it then wants.
    yields: Vec<Yield>,
    owned: Table<Owned>,
    row: Table<Held>,
    worn: Table<Held>,
    showing: Table<Showing>,
    bag: Table<Bag>,
    tray: Table<Tray>,
}

#[derive(Clone, Copy)]
struct Yield {
    /// Both copies of a treasure are the first.
    row: usize,
    energy: f32,
    lines: f32,
    wants: f32,
}

/// How much of the climb is left, and what one hero counts for in the party.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub left: f32,
    pub each: f32,
}

impl DiceTables {
    pub fn new(rules: &Lethe, layout: &mut Layout) -> DiceTables {
        let per_energy = 1.0 / median(rules.cards.iter().filter_map(|card| card.buy));
        let yields = rules.cards.iter().enumerate().map(|(index, card)| {
            let energy =
                |face: &Face| if let Face::Energy(it) = face { Some(*it as f32) } else { None };
            let faces = card.faces.iter().flatten();
            let lines =
                faces.clone().filter(|face| energy(face).is_none()).count() as f32 / FACES as f32;
            Yield {
                row: card.twin.filter(|it| it.0 == 'B').map_or(index, |it| it.1.index()),
                energy: faces.filter_map(energy).sum::<f32>() * per_energy / FACES as f32,
                lines,
                wants: lines * card.cost as f32 * per_energy,
            }
        });
        DiceTables {
            per_energy,
            yields: yields.collect(),
            owned: layout.table("owned", Section::Cards),
            row: layout.table("row", Section::Cards),
            worn: layout.table("worn", Section::Cards),
            showing: layout.table("showing", Section::Cards),
            bag: layout.table("bag", Section::Figures),
            tray: layout.table("tray", Section::Game),
        }
    }

    /// `kind` is that of the seat's hero.
    #[inline]
    pub fn sense_seat(
        &self,
        scene: &Scene<Lethe>,
        seat: Seat,
        kind: usize,
        outlook: Outlook,
        features: &mut Features,
    ) {
        let (rules, Outlook { left, each }) = (scene.rules(), outlook);
        let (zones, cards) = (&rules.zones, |zone| scene.cards(scene.own(zone, seat)));
        // Each card with its dice, and those of them that are in the bag.
        let mut counts: ArrayVec<(CardId, f32, f32), 16> = ArrayVec::new();
        for (zone, in_bag) in
            [(zones.bag, 1.0), (zones.spent, 0.0), (zones.tray, 0.0), (zones.allies, 0.0)]
        {
            for &die in cards(zone) {
                match counts.iter_mut().find(|it| it.0 == die) {
                    Some(count) => (count.1, count.2) = (count.1 + 1.0, count.2 + in_bag),
                    None => _ = counts.try_push((die, 1.0, in_bag)),
                }
            }
        }
        let size: f32 = counts.iter().map(|it| it.1).sum();
        let (per_die, in_bag) = (1.0 / size.max(1.0), cards(zones.bag).len() as f32);
        let [mut energy, mut lines, mut wants, mut energy_left] = [0.0; 4];
        for (card, dice, bagged) in counts {
            let gives = self.yields[card.index()];
            energy += gives.energy * dice * per_die;
            lines += gives.lines * dice * per_die;
            wants += gives.wants * dice * per_die;
            energy_left += gives.energy * bagged;
            if rules.card(card).buy.is_some() {
                let owned = Owned {
                    dice: 0.5 * each * dice,
                    early: 0.5 * each * dice * left,
                    several: if dice >= 2.0 { each * left } else { 0.0 },
                    share_of_bag: 6.0 * each * dice * per_die,
                    in_bag: 0.5 * each * bagged,
                };
                features.add(&self.owned, gives.row, owned);
            }
        }
        let bag = Bag {
            size: each * size / 12.0,
            energy: 2.0 * each * energy,
            early_energy: 2.0 * each * energy * left,
            lines: 3.0 * each * lines,
            early_lines: 3.0 * each * lines * left,
            starved: each * ramp(wants / energy.max(0.01), 0.4, 1.5),
            left: each * ramp(in_bag, 0.0, 10.0),
            energy_left: 2.0 * each * energy_left / in_bag.max(1.0),
        };
        features.add(&self.bag, kind, bag);

        let held = Held { one: each, early: each * left };
        for card in cards(zones.row).iter().filter(|it| rules.card(**it).is_treasure()) {
            features.add(&self.row, self.yields[card.index()].row, held);
        }
        for card in cards(zones.equipment).iter().chain(cards(zones.potion)) {
            features.add(&self.worn, card.index(), held);
        }
    }

    /// The dice of a turn whose plan has yet to be fought.
    #[inline]
    pub fn sense_tray(&self, scene: &Scene<Lethe>, features: &mut Features) {
        let (rules, turn) = (scene.rules(), &scene.board().turn);
        let is_open = turn.stage == TurnStage::Rolling;
        let energy =
            (turn.energy + turn.energy_showing(rules) - turn.debt) as f32 * self.per_energy;
        let mut tray = Tray {
            energy: (energy / 3.0).min(3.0),
            some_energy: ramp(energy, 0.0, 1.5),
            is_open: is_open.into(),
            has_kept: (!is_open).into(),
            ..Tray::default()
        };
        for die in &turn.dice {
            let Some(boosted) = die.line(rules) else { continue };
            if is_open || rules.card(die.card).sort != CardSort::Trick {
                let showing = Showing { plain: (!boosted).into(), boosted: boosted.into() };
                features.add(&self.showing, self.yields[die.card.index()].row, showing);
                tray.lines += 0.5;
                tray.boosted += showing.boosted;
            }
        }
        features.add(&self.tray, 0, tray);
    }
}
