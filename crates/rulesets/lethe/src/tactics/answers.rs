//! Rating the answers to the questions that take one action, such as who blocks.

use undercroft_engine::{CardId, Figure, Lookahead, Scene, Seat, Trial, TypicalRolls};

use super::bag::Bag;
use super::bot_data::BotData;
use super::score::{
    ally_life, dodging, gain_of_new_intentions, gain_of_rerolling, hero_life, prevention, room,
    score,
};
use super::weights::W;
use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::{CardSort, Face, Side, Stat};
use crate::data::queries::SceneExt;
use crate::rules::draft;

pub struct Rater<'a, 's, 'g> {
    pub data: &'a BotData,
    pub lookahead: &'a Lookahead<'s, 'g, Lethe>,
    pub scene: &'a Scene<'a, Lethe>,
    pub hero: Figure,
    pub seat: Seat,
}

impl Rater<'_, '_, '_> {
    pub fn rate(&self, action: Action) -> f32 {
        let (rules, turn) = (self.scene.rules(), &self.scene.board().turn);
        match action {
            Action::Block(blocker) => -self.cost_of_blocking(blocker),
            Action::Trick(index) => {
                let die = turn.dice[usize::from(index)];
                let (card, is_boosted) =
                    (rules.card(die.card), die.showing(rules) == Some(Face::Boosted));
                let left = (turn.energy_showing(rules) - turn.debt - card.cost) as f32;
                match gain_of_new_intentions(self.lookahead, card.lines[usize::from(is_boosted)]) {
                    Some(gain) => gain - self.bag().face(die.card, Face::Energy(card.cost)),
                    None if card.cost == 0 => 1.0,
                    None => W.energy * (left - W.trick_reserve),
                }
            }
            Action::Reroll(index) => {
                let die = turn.dice[usize::from(index)];
                let bag = self.bag();
                bag.die(die.card) - die.showing(rules).map_or(0.0, |face| bag.face(die.card, face))
            }
            Action::RerollIntention(enemy) => gain_of_rerolling(self.lookahead, enemy),
            Action::Take(card) => card.map_or(0.0, |card| self.gain_of_taking(card)),
            Action::LetGo(set) => {
                let bag = self.bag();
                let dice = draft::members(turn, set).map(|index| turn.dice[index].card);
                let gains = dice.map(|card| bag.mean - bag.die(card) + W.thinning);
                let is_too_thin = set != 0 && bag.dice - (set.count_ones() as f32) < W.smallest_bag;
                if is_too_thin { -W.fallen } else { gains.sum() }
            }
            Action::Pick(_) => self.lookahead.on_copy(|after| {
                _ = after.run(Trial::Action(action), &mut TypicalRolls::default(), None);
                score(&after.scene())
            }),
            _ => 0.0,
        }
    }

    fn bag(&self) -> Bag<'_> {
        Bag::of(self.data, self.scene, self.hero, self.seat)
    }

    fn cost_of_blocking(&self, blocker: Figure) -> f32 {
        let scene = self.scene;
        let Some(enemy) = scene.actor() else { return 0.0 };
        self.cost_of_hit(
            blocker,
            scene.stat(enemy, Stat::Attack),
            scene.stat(enemy, Stat::Trample) > 0,
        )
    }

    fn cost_of_hit(&self, figure: Figure, attack: i32, tramples: bool) -> f32 {
        let (scene, room) = (self.scene, room(self.scene, figure));
        let through = (attack - scene.stat(figure, Stat::Armor)).max(0);
        let prevented = prevention(scene, figure).min(through);
        let wounds = (through - prevented) as f32;
        let loss = if scene.side(figure) == Side::Hero {
            hero_life(room) - hero_life(room - wounds)
        } else if wounds < room {
            W.ally_wounds * W.ally_life * wounds
        } else {
            let owner = scene.owner(figure).and_then(|seat| scene.board().hero(seat));
            let onward = owner
                .filter(|_| tramples)
                .map(|it| self.cost_of_hit(it, (wounds - room) as i32, false));
            W.ally_lost * ally_life(scene, figure, room) + onward.unwrap_or(0.0)
        };
        (1.0 - dodging(scene, figure)) * (loss + W.prevention_spent * prevented as f32)
    }

    fn gain_of_taking(&self, card: CardId) -> f32 {
        let (scene, rules) = (self.scene, self.scene.rules());
        if rules.card(card).sort != CardSort::Equipment {
            let bag = self.bag();
            return W.treasure * (bag.die(card) - bag.mean).max(0.01);
        }
        let worth = |card: &CardId| {
            let adds = rules.card(*card).adds.0.into_iter().zip(W.equipment);
            let stats: f32 = adds.map(|(adds, worth)| adds as f32 * worth).sum();
            stats + W.equipment_trigger * scene.program()[*card].label.rules.len() as f32
        };
        worth(&card) - scene.equipment(self.hero).iter().map(worth).sum::<f32>()
    }
}
