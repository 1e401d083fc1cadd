//! Trying plans. They are built an entry at a time with nothing bought, and each is rated by
//! fighting it out. Every purchase is then tried with the best plan that it leaves energy for.

use arrayvec::ArrayVec;
use undercroft_engine::{ChoiceList, Lookahead, Scene};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::queries::SceneExt;
use crate::data::turn::EntrySource;
use crate::rules::plan::{spare_energy, usable};

/// Once so many plans have been rated, only those that gain by their last entry are built on.
const PLANS: usize = 40;
/// And after so many, none.
const MOST_PLANS: usize = 200;

type Actions = ArrayVec<Action, 32>;

struct Plan {
    actions: Actions,
    spare_energy: i32,
    rating: f32,
}

#[derive(Default)]
struct Planner {
    /// For each amount of energy left over, the best.
    best: ArrayVec<Plan, 16>,
    rated: usize,
}

pub fn propose(look: &mut Lookahead<Lethe>, choices: &ChoiceList<Lethe>) {
    let mut planner = Planner::default();
    if look.scene().board().turn.armed.is_some() {
        return planner.aim(look, choices, f32::MIN);
    }
    let rating = planner.fight(look);
    planner.extend(look, choices, rating);
    for action in choices.iter().filter_map(|choice| choice.action) {
        if let Action::Buy(card) = action {
            let price = look.scene().rules().card(card).buy.unwrap_or(0);
            let affordable = planner.best.iter().filter(|plan| plan.spare_energy >= price);
            let best = affordable.max_by(|one, other| one.rating.total_cmp(&other.rating));
            look.after(action, |look| follow(look, best.map_or(&[], |plan| &plan.actions)));
        }
    }
}

fn is_planning(choices: &ChoiceList<Lethe>) -> bool {
    choices.last().is_some_and(|choice| choice.action == Some(Action::Fight))
}

fn finish(look: &mut Lookahead<Lethe>) -> f32 {
    look.finish(&mut |_, _| ())
}

/// Takes these actions for as long as they are legal, and then fights.
fn follow(look: &mut Lookahead<Lethe>, actions: &[Action]) {
    look.with_choices(|look, choices| match actions.split_first() {
        Some((next, rest)) if choices.iter().any(|choice| choice.action == Some(*next)) => {
            look.after(*next, |look| follow(look, rest));
        }
        _ if is_planning(choices) => _ = look.after(Action::Fight, finish),
        _ => _ = finish(look),
    });
}

/// Two dice of one card that show the same line are as good as each other.
fn are_alike(scene: &Scene<Lethe>, one: EntrySource, other: EntrySource) -> bool {
    let line = |source| (scene.card_of(source), usable(scene, source).map(|it| it.1));
    line(one) == line(other)
}

impl Planner {
    /// Rates the plan as it stands.
    fn fight(&mut self, look: &mut Lookahead<Lethe>) -> f32 {
        let (rating, spare_energy) =
            (look.after(Action::Fight, finish), spare_energy(&look.scene()));
        self.rated += 1;
        let plan = Plan {
            actions: look.path().iter().filter_map(|it| it.action()).collect(),
            spare_energy,
            rating,
        };
        match self.best.iter_mut().find(|it| it.spare_energy == spare_energy) {
            Some(best) if best.rating < rating => *best = plan,
            Some(_) => {}
            None => _ = self.best.try_push(plan),
        }
        rating
    }

    /// Tries each way to add to a plan that has this rating.
    fn extend(&mut self, look: &mut Lookahead<Lethe>, choices: &ChoiceList<Lethe>, rating: f32) {
        let is_first = look.path().is_empty();
        for (nth, action) in choices.iter().filter_map(|choice| choice.action).enumerate() {
            let scene = look.scene();
            let is_worth_trying = match action {
                Action::Use(source) => !choices[..nth].iter().any(|earlier| {
                    matches!(earlier.action, Some(Action::Use(it)) if are_alike(&scene, it, source))
                }),
                // An earlier entry was tried empowered before the next was added.
                Action::Empower(source) => {
                    is_first || scene.board().turn.plan.last().is_some_and(|it| it.source == source)
                }
                _ => false,
            };
            if is_worth_trying && (is_first || self.rated < MOST_PLANS) && look.path().len() < 24 {
                look.after(action, |look| match look.scene().board().turn.armed {
                    Some(_) => look.with_choices(|look, choices| self.aim(look, choices, rating)),
                    None => {
                        let own = self.fight(look);
                        self.build_on(look, own, rating);
                    }
                });
            }
        }
    }

    /// Tries every target, and builds on the best.
    fn aim(&mut self, look: &mut Lookahead<Lethe>, choices: &ChoiceList<Lethe>, before: f32) {
        let aims = choices.iter().filter_map(|choice| choice.action);
        let rated = aims.map(|aim| (aim, look.after(aim, |look| self.fight(look))));
        if let Some((aim, own)) =
            rated.reduce(|best, next| if next.1 > best.1 { next } else { best })
        {
            look.after(aim, |look| self.build_on(look, own, before));
        }
    }

    /// A first entry is always built on, since it may be only the first half of a combination.
    fn build_on(&mut self, look: &mut Lookahead<Lethe>, own: f32, before: f32) {
        let is_short = look.scene().board().turn.plan.len() <= 1;
        if own > before || (is_short && self.rated < PLANS) {
            look.with_choices(|look, choices| {
                if is_planning(choices) {
                    self.extend(look, choices, own);
                }
            });
        }
    }
}
