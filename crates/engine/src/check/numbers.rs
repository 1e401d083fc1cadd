//! The numbers that are printed on components, which are fixed on load.

use std::ops::RangeInclusive;

use super::{Checker, Item, StepContext};
use crate::Type;

impl<'m> Checker<'m> {
    /// A number that may use parameters and arithmetic.
    pub fn number(&mut self, item: &Item<'m>, range: RangeInclusive<i32>) -> Option<i32> {
        let formula = self.formula(item, Type::Number, StepContext::EFFECT, true)?;
        known(item, formula.root.constant(), range)
    }

    /// An optional number, as for [`Checker::number`].
    pub fn number_or(
        &mut self,
        item: Option<Item<'m>>,
        range: RangeInclusive<i32>,
        default: i32,
    ) -> i32 {
        item.and_then(|item| self.number(&item, range)).unwrap_or(default)
    }

    /// As [`Checker::number`], for one that may also use `players`.
    pub fn number_for(
        &mut self,
        players: u8,
        item: &Item<'m>,
        range: RangeInclusive<i32>,
    ) -> Option<i32> {
        let formula = self.formula(item, Type::Number, StepContext::EFFECT, true)?;
        let facts = &self.program.glossary.facts;
        let fact = |index: usize| (facts[index].0.name == "players").then_some(players.into());
        known(item, formula.root.given(&fact), range)
    }
}

fn known(item: &Item, number: Option<i32>, range: RangeInclusive<i32>) -> Option<i32> {
    if number.is_none() {
        let hint = "use only numbers and parameters, and do not divide by zero";
        item.refuse("this number must be known before the game starts", hint);
    }
    item.within(number?.into(), range)
}
