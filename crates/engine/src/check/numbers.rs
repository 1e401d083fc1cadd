//! The numbers that are printed on components, which are fixed on load.

use std::ops::RangeInclusive;

use super::{Checker, Context, Item};
use crate::{Type, limits};

/// A printed number that may differ with the number of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByPlayers([i32; limits::SEATS]);

impl ByPlayers {
    pub fn same(number: i32) -> ByPlayers {
        ByPlayers([number; limits::SEATS])
    }

    #[inline]
    pub fn at(&self, players: u8) -> i32 {
        self.0[usize::from(players).clamp(1, limits::SEATS) - 1]
    }
}

impl<'m> Checker<'m> {
    /// A number that may use parameters and arithmetic.
    pub fn number(&mut self, item: &Item<'m>, range: RangeInclusive<i32>) -> Option<i32> {
        let formula = self.formula(item, Type::Number, Context::EFFECT, true)?;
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

    /// A number that may also use `players`, or a list with one for each number of players from 1.
    /// It is the range's start if it is left out.
    pub fn by_players(&mut self, item: Option<Item<'m>>, range: RangeInclusive<i32>) -> ByPlayers {
        let mut numbers = [*range.start(); limits::SEATS];
        let Some(item) = item else { return ByPlayers(numbers) };
        let (items, most) = (item.list(), self.program.header.max_players);
        if items.len() != 1 && items.len() < most.into() {
            let message = format!("expected {most} numbers, found {}", items.len());
            item.refuse(message, "give one for each number of players, or just one for all");
            return ByPlayers(numbers);
        }
        for (players, number) in (1..=most).zip(&mut numbers) {
            let item = &items[usize::from(players - 1).min(items.len() - 1)];
            let formula = self.formula(item, Type::Number, Context::EFFECT, true);
            let facts = &self.program.glossary.facts;
            let fact = |index: usize| (facts[index].0.name == "players").then_some(players.into());
            match formula.and_then(|it| known(item, it.root.given(&fact), range.clone())) {
                Some(value) => *number = value,
                None => break,
            }
        }
        ByPlayers(numbers)
    }
}

fn known(item: &Item, number: Option<i32>, range: RangeInclusive<i32>) -> Option<i32> {
    if number.is_none() {
        let hint = "use only numbers and parameters, and do not divide by zero";
        item.refuse("this number must be known before the game starts", hint);
    }
    item.within(number?.into(), range)
}
