//! Choosing cards, and their halves: each pairing is rated by the best hex to use it from.

use arrayvec::ArrayVec;
use undercroft_engine::{CardId, Figure, Lookahead, Scene, Seat, Shortlist, Trial, TypicalRolls};

use super::bot_data::{BotData, Printed};
use super::field::{Field, SPOTS};
use super::score::{is_last, score};
use super::uses::Use;
use super::weights::W;
use crate::Delve;
use crate::data::action::Action;
use crate::data::board::{SceneExt, Turn};
use crate::data::events::HalfSide;
use crate::rules::hands;

/// Cards past this many in a hand are not looked at.
const HAND: usize = 12;
/// Longer walks are rated as if they were this long.
const STEPS: usize = 9;

/// One half, sized up for this turn.
#[derive(Clone, Copy)]
struct Prospect {
    steps: usize,
    /// What it does other than move, from the best spot within so many steps, that spot included.
    best: [f32; STEPS + 1],
    /// As `best`, without the spot's own value.
    gain: [f32; STEPS + 1],
    /// What it gains or costs wherever it is used.
    flat: f32,
}

pub struct Planner<'a, 's, 'g> {
    data: &'a BotData,
    lookahead: &'a Lookahead<'s, 'g, Delve>,
    scene: &'a Scene<'a, Delve>,
    hero: Figure,
    field: Field<'a>,
    /// What losing a card costs.
    loss: f32,
    basics: [Prospect; 2],
}

/// The best use of a top and a bottom, and whether it hits or heals anything.
fn together(top: &Prospect, bottom: &Prospect) -> (f32, bool) {
    let steps = (top.steps + bottom.steps).min(STEPS);
    let (first, second) =
        if top.gain[steps] >= bottom.gain[steps] { (top, bottom) } else { (bottom, top) };
    (first.best[steps] + second.gain[steps] + top.flat + bottom.flat, first.gain[steps] > 0.0)
}

impl<'a, 's, 'g> Planner<'a, 's, 'g> {
    pub fn new(
        data: &'a BotData,
        lookahead: &'a Lookahead<'s, 'g, Delve>,
        scene: &'a Scene<Delve>,
        hero: Figure,
        seat: Seat,
        cards: &[CardId],
    ) -> Planner<'a, 's, 'g> {
        let furthest = |side: usize| {
            let halves = cards.iter().map(|card| &data.halves(scene, *card)[side]);
            let steps =
                halves.chain([&data.basics[side]]).map(|it| Field::steps(scene, hero, &it.does));
            steps.max().unwrap_or(0)
        };
        let steps = (furthest(0) + furthest(1)).min(STEPS as i32);
        let hp: i32 = scene.side(false).map(|it| i32::from(scene.board().piece(it).hp)).sum();
        let allowed = (scene.scenario().last_round - scene.round() as i32) as f32;
        let needed = (hp as f32 / W.damage_a_round).min(allowed).max(0.0);
        let blank =
            Prospect { steps: 0, best: [0.0; STEPS + 1], gain: [0.0; STEPS + 1], flat: 0.0 };
        let mut planner = Planner {
            data,
            lookahead,
            scene,
            hero,
            field: Field::of(scene, hero, steps, data.ranges[seat.index()]),
            loss: W.lost + W.lost_needed * needed / (hands::rounds_left(scene, seat) + 1) as f32,
            basics: [blank; 2],
        };
        planner.basics = data.basics.each_ref().map(|half| planner.prospect(half));
        planner
    }

    fn prospect(&self, half: &Printed) -> Prospect {
        let mut gains = [0.0; SPOTS];
        self.field.add_use(&half.does, &mut gains);
        let (mut best, mut gain) = ([f32::MIN; STEPS + 1], [0.0; STEPS + 1]);
        for (spot, gained) in self.field.spots.iter().zip(gains) {
            if spot.value + gained > best[spot.steps as usize] {
                (best[spot.steps as usize], gain[spot.steps as usize]) =
                    (spot.value + gained, gained);
            }
        }
        for steps in 1..=STEPS {
            if best[steps - 1] >= best[steps] {
                (best[steps], gain[steps]) = (best[steps - 1], gain[steps - 1]);
            }
        }
        let xp = if is_last(self.scene) { 0.0 } else { W.xp * half.xp as f32 };
        let flat = xp - self.loss * f32::from(half.lost)
            + self.tried(&half.does)
            + self.ambush(&half.does);
        Prospect {
            steps: Field::steps(self.scene, self.hero, &half.does) as usize,
            best,
            gain,
            flat,
        }
    }

    /// What the steps that could not be read do when they are played on a copy. A status that a
    /// hero gives itself is taken to be good for it.
    fn tried(&self, does: &Use) -> f32 {
        let Some(steps) = does.unknown else { return 0.0 };
        let worth =
            |scene: &Scene<Delve>| score(scene) + W.boon * scene.statuses(self.hero).count() as f32;
        self.lookahead.on_copy(|after| {
            _ = after.run(
                Trial::Steps { steps, actor: self.hero },
                &mut TypicalRolls::default(),
                None,
            );
            worth(&after.scene()) - worth(self.scene)
        })
    }

    fn ambush(&self, does: &Use) -> f32 {
        let may_come = self.scene.board().turn.is_none() && self.field.is_threatened();
        W.ambush * does.strikes().filter(|_| may_come).map(|it| it.damage).sum::<i32>() as f32
    }

    fn halves(&self, card: CardId) -> [Prospect; 2] {
        self.data.halves(self.scene, card).each_ref().map(|half| self.prospect(half))
    }

    /// Calls `rate` with each way to use a top and a bottom, and which of them are basic instead.
    fn each_use(
        &self,
        [top, bottom]: [&Prospect; 2],
        mut rate: impl FnMut((f32, bool), [bool; 2]),
    ) {
        for (top, is_basic_top) in [(top, false), (&self.basics[0], true)] {
            for (bottom, is_basic) in [(bottom, false), (&self.basics[1], true)] {
                rate(together(top, bottom), [is_basic_top, is_basic]);
            }
        }
    }

    /// `lead` is the first card, if that has been laid already.
    pub fn propose_pairs(
        &self,
        cards: &[CardId],
        lead: Option<CardId>,
        best: &mut Shortlist<Action>,
    ) {
        let sized = cards.iter().take(HAND).map(|card| (*card, self.halves(*card)));
        let sized: ArrayVec<_, HAND> = sized.collect();
        let initiative =
            |card| self.scene.rules().ability(card).map_or(0.0, |it| f32::from(it.initiative));
        for (nth, (one, ones)) in sized.iter().enumerate() {
            for (other, others) in &sized[..nth] {
                let (mut value, mut acts) = (f32::MIN, false);
                for halves in [[&ones[0], &others[1]], [&others[0], &ones[1]]] {
                    self.each_use(halves, |rated, _| {
                        if rated.0 > value {
                            (value, acts) = rated;
                        }
                    });
                }
                value -= W.reserve
                    * (self.data.worth(self.scene, *one) + self.data.worth(self.scene, *other));
                let haste = if acts { W.early } else { -W.late };
                for (first, second) in [(*one, *other), (*other, *one)] {
                    let actions = [Action::Lead(first), Action::Second(second)];
                    if lead.is_none_or(|lead| lead == first) {
                        let rating = value + haste * (50.0 - initiative(first));
                        best.add(rating, actions.into_iter().skip(lead.is_some().into()));
                    }
                }
            }
        }
    }

    pub fn rate_rest(&self, hand: usize) -> f32 {
        let staying = self.field.spots.first().map_or(0.0, |spot| spot.value);
        staying + W.rest + self.field.healing(self.hero, self.data.rest_heals)
            - W.rest_early * self.loss * (hand / 2) as f32
    }

    /// `asked` is how many of the turn's three questions have been answered.
    pub fn propose_halves(&self, turn: Turn, asked: usize, best: &mut Shortlist<Action>) {
        let halves = turn.cards.map(|card| self.halves(card));
        for swapped in [false, true].into_iter().filter(|it| asked < 1 || *it == turn.swapped) {
            let [top, bottom] = [usize::from(swapped), usize::from(!swapped)];
            self.each_use([&halves[top][0], &halves[bottom][1]], |(value, _), basic| {
                let actions = [
                    Action::TopCard { swapped },
                    Action::Half { side: HalfSide::Top, basic: basic[0] },
                    Action::Half { side: HalfSide::Bottom, basic: basic[1] },
                ];
                if asked < 2 || basic[0] != turn.chosen[0] {
                    best.add(value, actions.into_iter().skip(asked));
                }
            });
        }
    }
}
