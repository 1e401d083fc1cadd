//! Whom a monster goes for, and where it ends its move.

use crate::data::hex::{Hex, HexSet};
use crate::data::map::Map;
use crate::data::route::{FocusReason, FocusRoute};

/// One monster about to move.
#[derive(Clone, Copy, Debug)]
pub struct FocusSearch<'a> {
    pub map: &'a Map,
    pub from: Hex,
    /// Its move this turn: 0 if it is immobilized.
    pub steps: usize,
    /// 1 for an attack with no range.
    pub range: usize,
    /// The foes that it can see, in turn order.
    pub heroes: &'a [Hex],
    /// Where it may not stop, such as on the other monsters.
    pub others: HexSet,
    /// Where it may pass.
    pub open: HexSet,
}

impl FocusSearch<'_> {
    /// `None` if it can reach no hex from which to attack anyone, and so stays.
    pub fn route(&self) -> Option<FocusRoute> {
        let open = self.open;
        let rings = HexSet::only(self.from).rings(open).map(|ring| ring - self.others);
        let mut nearest = rings.clone().enumerate();
        let (steps, (focus, reason, goal)) =
            nearest.find_map(|(steps, ends)| Some((steps, self.focus_from(ends)?)))?;
        if steps <= self.steps {
            return Some(FocusRoute { focus, reason, steps, goal, end: goal });
        }
        // As near to the goal as it can get, and then in as few steps as it can.
        let ends = rings.take(self.steps + 1);
        let reach = HexSet::only(self.from).spread(open, self.steps) - self.others;
        let mut around_goal = HexSet::only(goal).rings(open).map(|ring| ring & reach);
        let best = around_goal.find(|best| !best.is_empty()).unwrap_or_default();
        let end = ends.filter_map(|ring| (ring & best).first()).next().unwrap_or(self.from);
        Some(FocusRoute { focus, reason, steps, goal, end })
    }

    /// The hero that it prefers among those it could attack from one of `ends`, why, and from where.
    fn focus_from(&self, ends: HexSet) -> Option<(usize, FocusReason, Hex)> {
        let mut best: Option<(usize, FocusReason, Hex)> = None;
        let range_to = |hero: usize| self.map.range(self.from, self.heroes[hero]);
        for (hero, at) in self.heroes.iter().enumerate() {
            let Some(goal) = (ends & self.map.in_reach(*at, self.range)).first() else { continue };
            best = Some(match best {
                None => (hero, FocusReason::FewestSteps, goal),
                Some((earlier, ..)) if range_to(hero) < range_to(earlier) => {
                    (hero, FocusReason::SmallerRange, goal)
                }
                Some((earlier, _, goal)) if range_to(hero) == range_to(earlier) => {
                    (earlier, FocusReason::TurnOrder, goal)
                }
                Some((earlier, reason, goal)) => {
                    (earlier, reason.max(FocusReason::SmallerRange), goal)
                }
            });
        }
        best
    }
}
