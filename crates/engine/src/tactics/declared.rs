//! The features that a model has by declaring attributes, a `score` or a `progress`, or by handling
//! single cards. A model that does none of that has none.

use super::cards::CardSenses;
use super::moment::Moment;
use super::senses::squashed;
use super::{Features, Layout, Section, Table, ramp};
use crate::program::{AttributeId, Bearer};
use crate::{Program, Ruleset, Scene, Seat, Type, columns};

columns! {
    /// A number, by how far it has come from its start.
    Amount { up_1, up_2, up_3, down_1, down_2, change }
    /// A truth, a word or a player. Those past the eighth share these.
    Which { first, second, third, fourth, fifth, sixth, seventh, eighth }
    Measures { progress, early, late, score, high_score }
}

/// The attributes of the game, the seat, other seats, the players' figures and other figures.
const HOLDERS: [&str; 5] = ["game", "own", "others", "friends", "foes"];

pub(super) struct Declared {
    attributes: [(Table<Amount>, Table<Which>); HOLDERS.len()],
    measures: Table<Measures>,
    pub cards: CardSenses,
    moment: Option<Moment>,
}

impl Declared {
    pub fn of<R: Ruleset>(program: &Program, layout: &mut Layout) -> Option<Declared> {
        let has_measures = program.score.is_some() || program.progress.is_some();
        if program.attributes.is_empty()
            && !has_measures
            && !program.tracks_cards
            && !R::IS_OPEN_ENDED
        {
            return None;
        }
        Some(Declared {
            cards: CardSenses::of(program, layout),
            moment: R::IS_OPEN_ENDED.then(|| Moment::of(program, layout)),
            attributes: HOLDERS.map(|whose| {
                let amounts = layout.table(&format!("amount_of_{whose}"), Section::Attributes);
                (amounts, layout.table(&format!("which_of_{whose}"), Section::Attributes))
            }),
            measures: layout.table("measures", Section::Game),
        })
    }

    #[inline(never)]
    pub fn sense<R: Ruleset>(&self, scene: &Scene<R>, seat: Seat, features: &mut Features) {
        self.sense_attributes(scene, seat, features);
        self.cards.sense(scene, seat, features);
        self.moment.iter().for_each(|it| it.sense(scene, seat, features));
        let (progress, score) =
            (scene.progress().map(|it| it as f32 / 100.0), scene.score().unwrap_or(0) as f32);
        features.progress = progress.unwrap_or(features.progress);
        let progress = progress.unwrap_or(0.0);
        let (early, late) = (ramp(progress, 0.0, 0.3), ramp(progress, 0.7, 1.0));
        let measures = Measures {
            progress,
            early,
            late,
            score: squashed(score, 8.0),
            high_score: squashed(score, 64.0),
        };
        features.add(&self.measures, 0, measures);
    }

    fn sense_attributes<R: Ruleset>(&self, scene: &Scene<R>, seat: Seat, features: &mut Features) {
        let is_off_map = |attribute, bearer| {
            bearer != Bearer::Places
                && (attribute != AttributeId::PLACE || scene.program().places.is_empty())
        };
        for held in scene.attributes_where(is_off_map) {
            let (amounts, whiches) = &self.attributes[match held.bearer {
                Bearer::Players => 1 + usize::from(held.holder.seat() != Some(seat)),
                Bearer::Figures => {
                    3 + usize::from(held.holder.figure().and_then(|it| scene.owner(it)).is_none())
                }
                Bearer::Cards | Bearer::Game | Bearer::Places => 0,
            }];
            let (attribute, row) = (&scene.program()[held.attribute], held.attribute.index());
            if attribute.holds == Type::Number {
                let change = held.value.saturating_sub(attribute.start);
                let [up_1, up_2, up_3] = [1, 2, 3].map(|it| f32::from(change >= it));
                let [down_1, down_2] = [1, 2].map(|it| f32::from(change <= -it));
                let change = squashed(change as f32, 8.0);
                features.add(amounts, row, Amount { up_1, up_2, up_3, down_1, down_2, change });
            } else if held.value != 0 {
                let [first, second, third, fourth, fifth, sixth, seventh, eighth] =
                    std::array::from_fn(|nth| f32::from((held.value - 1) as usize % 8 == nth));
                features.add(
                    whiches,
                    row,
                    Which { first, second, third, fourth, fifth, sixth, seventh, eighth },
                );
            }
        }
    }
}
