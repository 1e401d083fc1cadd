//! What a bot sees of where the flow stands: its step, whose turn it is, and the values that steps have named.

use super::senses::squashed;
use super::{Features, Layout, Section, Table};
use crate::program::Op;
use crate::state::Task;
use crate::{Program, Ruleset, Scene, Seat, Type, columns};

columns! {
    /// One of several, in model order. Those past the eighth share these.
    Nth { first, second, third, fourth, fifth, sixth, seventh, eighth }
    Turn { is_own, is_next, is_last_of_round, early_round, late_round }
    Named { is_held, is_set, two, three, small, large }
}

impl Nth {
    fn of(nth: usize) -> Nth {
        let [first, second, third, fourth, fifth, sixth, seventh, eighth] =
            std::array::from_fn(|it| f32::from(nth % 8 == it));
        Nth { first, second, third, fourth, fifth, sixth, seventh, eighth }
    }
}

pub(super) struct Moment {
    /// By step, how many of its sort come before it.
    ordinals: Vec<usize>,
    question: Table<Nth>,
    pass: Table<Nth>,
    party: Table<Nth>,
    turn: Table<Turn>,
    /// By local, the table of all that have its name, unless it holds cards or figures.
    of_local: Vec<Option<usize>>,
    named: Vec<(String, Table<Named>, Table<Nth>)>,
}

impl Moment {
    pub fn of(program: &Program, layout: &mut Layout) -> Moment {
        let (mut counts, mut named) = ([0; 3], Vec::<(String, _, _)>::new());
        let ordinals = program.steps.iter().map(|step| {
            let count = &mut counts[match step.op {
                Op::Choose(_) => 0,
                Op::Group(_) => 1,
                _ => 2,
            }];
            std::mem::replace(count, *count + 1)
        });
        let of_local = program.locals.iter().map(|local| {
            if !matches!(local.holds, Type::Number | Type::Truth | Type::Words(_)) {
                return None;
            }
            named.iter().position(|it| it.0 == local.name).or_else(|| {
                let amount = layout.table(&format!("named_{}", local.name), Section::Game);
                named.push((
                    local.name.clone(),
                    amount,
                    layout.table(&format!("word_{}", local.name), Section::Game),
                ));
                Some(named.len() - 1)
            })
        });
        Moment {
            ordinals: ordinals.collect(),
            of_local: of_local.collect(),
            named,
            question: layout.table("at_question", Section::Game),
            pass: layout.table("after_pass", Section::Game),
            party: layout.table("party", Section::Game),
            turn: layout.table("turn", Section::Game),
        }
    }

    pub fn sense<R: Ruleset>(&self, scene: &Scene<R>, seat: Seat, features: &mut Features) {
        let (flow, players) = (&scene.state.flow, usize::from(scene.players()));
        let Some(top) = flow.frames.last() else { return };
        match (top.next, top.task) {
            (Some(step), _) => {
                features.add(&self.question, 0, Nth::of(self.ordinals[step.index()]))
            }
            (None, Task::Group { step, .. }) => {
                features.add(&self.pass, 0, Nth::of(self.ordinals[step.index()]))
            }
            _ => {}
        }
        features.add(&self.party, 0, Nth::of(players - 1));
        let (acting, round) = (scene.you().map(Seat::index), scene.state.rounds() as f32);
        let turn = Turn {
            is_own: f32::from(acting == Some(seat.index())),
            is_next: f32::from(acting.is_some_and(|it| (it + 1) % players == seat.index())),
            is_last_of_round: f32::from(acting == Some(players - 1)),
            early_round: squashed(round, 3.0),
            late_round: squashed(round, 20.0),
        };
        features.add(&self.turn, 0, turn);
        for held in flow.locals.iter().filter(|it| it.seat.is_none_or(|own| own == seat)) {
            let Some((_, amount, word)) =
                self.of_local[held.local.index()].map(|it| &self.named[it])
            else {
                continue;
            };
            if let (Type::Words(_), 1..) = (scene.program()[held.local].holds, held.value) {
                features.add(word, 0, Nth::of(held.value as usize - 1));
                continue;
            }
            let [is_set, two, three] = [1, 2, 3].map(|it| f32::from(held.value >= it));
            let [small, large] = [4.0, 30.0].map(|half| squashed(held.value as f32, half));
            features.add(amount, 0, Named { is_held: 1.0, is_set, two, three, small, large });
        }
    }
}
