//! Printed numbers that differ with the size of the party.

use std::ops::RangeInclusive;

use undercroft_engine::{Checker, Item, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByPlayers([i32; limits::SEATS]);

impl ByPlayers {
    pub fn same(number: i32) -> ByPlayers {
        ByPlayers([number; limits::SEATS])
    }

    /// Reads a number that may use `players`, or a list with one for each number of players from 1.
    /// It is the range's start if it is left out.
    pub fn read<'m>(
        checker: &mut Checker<'m>,
        item: Option<Item<'m>>,
        range: RangeInclusive<i32>,
    ) -> ByPlayers {
        let mut numbers = [*range.start(); limits::SEATS];
        let Some(item) = item else { return ByPlayers(numbers) };
        let (items, most) = (item.list(), checker.program().header.max_players);
        if items.len() != 1 && items.len() < most.into() {
            let message = format!("expected {most} numbers, found {}", items.len());
            item.refuse(message, "give one for each number of players, or just one for all");
            return ByPlayers(numbers);
        }
        for (players, number) in (1..=most).zip(&mut numbers) {
            let item = &items[usize::from(players - 1).min(items.len() - 1)];
            let Some(value) = checker.number_for(players, item, range.clone()) else { break };
            *number = value;
        }
        ByPlayers(numbers)
    }

    #[inline]
    pub fn at(&self, players: u8) -> i32 {
        self.0[usize::from(players).clamp(1, limits::SEATS) - 1]
    }
}
