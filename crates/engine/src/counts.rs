//! Counting what each component does in a game. It makes no events, so it costs a simulation little.

use std::collections::HashMap;

use crate::program::StepId;
use crate::{
    Chance, Choice, Counted, Fault, Figure, Game, Handling, Piece, Play, Program, Refusal,
};
use crate::{Ruleset, Scene, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Decisions at which it could be taken.
    Offered,
    Taken,
    /// Decisions at which it could be used.
    Usable,
    Used,
    Triggered,
    Entered,
    Fell,
    /// Hit points that it took from others.
    Dealt,
    /// Hit points that it lost.
    Suffered,
    Healed,
    /// Steps on a map.
    Moved,
    /// Points of statuses that it gave.
    Granted,
}

pub const COUNTS: usize = Count::Granted as usize + 1;

type Row = Option<u16>;

/// One game's counts, with a row for each of [`Game::counted`].
pub struct Counts {
    pub rows: Vec<[u64; COUNTS]>,
    cards: Vec<Row>,
    kinds: Vec<Row>,
    statuses: Vec<Row>,
    /// By step, the component in whose text it stands.
    steps: Vec<Row>,
    /// By row and handling, the last decision at which it was on offer.
    offered_at: Vec<[u64; 2]>,
    decisions: u64,
}

impl Counts {
    pub fn new(program: &Program, counted: &[Counted]) -> Counts {
        let mut counts = Counts {
            rows: vec![[0; COUNTS]; counted.len()],
            cards: vec![None; program.cards.len()],
            kinds: vec![None; program.kinds.len()],
            statuses: vec![None; program.statuses.len()],
            steps: Vec::new(),
            offered_at: vec![[0; 2]; counted.len()],
            decisions: 0,
        };
        let mut by_path = HashMap::new();
        for (row, counted) in (0..).zip(counted) {
            by_path.insert(counted.path.clone(), row);
            for piece in &counted.pieces {
                match *piece {
                    Piece::Card(card) => counts.cards[card.index()] = Some(row),
                    Piece::Status(status) => counts.statuses[status.index()] = Some(row),
                    Piece::Kind(kind) => {
                        counts.kinds[kind.index()] = Some(row);
                        by_path.insert(format!("figures.{}", program[kind].label.id), row);
                    }
                    Piece::Steps(_) => {}
                }
            }
        }
        let owner = |path: &str| path.rmatch_indices('.').find_map(|it| by_path.get(&path[..it.0]));
        counts.steps = program.steps.iter().map(|step| owner(&step.path).copied()).collect();
        counts
    }

    fn row(&self, piece: Piece) -> Row {
        match piece {
            Piece::Card(card) => self.cards[card.index()],
            Piece::Kind(kind) => self.kinds[kind.index()],
            Piece::Status(status) => self.statuses[status.index()],
            Piece::Steps(steps) => self.steps[steps.first()?.index()],
        }
    }

    fn add(&mut self, row: Row, count: Count, amount: i32) {
        if let Some(row) = row {
            self.rows[usize::from(row)][count as usize] += amount.max(0) as u64;
        }
    }

    #[inline(never)]
    fn credit(&mut self, step: StepId, by: Option<Figure>, count: Count, amount: i32) {
        let owner = self.steps[step.index()];
        let actor = by.and_then(|by| self.kinds[by.kind().index()]);
        self.add(owner, count, amount);
        self.add(actor.filter(|_| actor != owner), count, amount);
    }
}

impl<R: Ruleset> Game<R> {
    /// As [`Game::start`], with `counts` begun afresh.
    pub fn start_counting(
        &self,
        players: u8,
        chance: &mut dyn Chance,
        counts: &mut Counts,
    ) -> Result<State<R>, Refusal> {
        self.check_players(players)?;
        counts.rows.fill([0; COUNTS]);
        let mut state = State::new(&self.program, players);
        Play::new(self, &mut state, chance, None).counting(counts).begin()?;
        Ok(state)
    }

    /// As [`Game::play`], with one of all the `choices` that there were.
    pub fn play_counting(
        &self,
        state: &mut State<R>,
        choices: &[Choice<R::Action>],
        chosen: usize,
        chance: &mut dyn Chance,
        counts: &mut Counts,
    ) -> Result<(), Fault> {
        let scene = Scene::new(self, state);
        counts.decisions += 1;
        for (index, choice) in choices.iter().enumerate() {
            let handled = choice.action.and_then(|action| R::handles(&scene, action));
            let Some((handling, piece)) = handled else { continue };
            let Some(row) = counts.row(piece).map(usize::from) else { continue };
            let (could, did) = match handling {
                Handling::Take => (Count::Offered, Count::Taken),
                Handling::Use => (Count::Usable, Count::Used),
            };
            let before =
                std::mem::replace(&mut counts.offered_at[row][handling as usize], counts.decisions);
            counts.rows[row][could as usize] += u64::from(before != counts.decisions);
            counts.rows[row][did as usize] += u64::from(index == chosen);
        }
        Play::new(self, state, chance, None).counting(counts).take(choices[chosen]).map(drop)
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// Counts something against a kind of figure.
    #[inline]
    pub fn count(&mut self, figure: Figure, count: Count, amount: i32) {
        self.count_piece(Piece::Kind(figure.kind()), count, amount);
    }

    #[inline]
    pub fn count_piece(&mut self, piece: Piece, count: Count, amount: i32) {
        if let Some(counts) = &mut self.counts {
            counts.add(counts.row(piece), count, amount);
        }
    }

    /// Credits the component whose step is running, and the figure that did it.
    #[inline]
    pub fn credit(&mut self, by: Option<Figure>, count: Count, amount: i32) {
        if let Some(counts) = &mut self.counts {
            counts.credit(self.step, by, count, amount);
        }
    }

    /// Counts hit points that were really lost. What a figure does to itself, it has not dealt.
    #[inline]
    pub fn count_damage(&mut self, by: Option<Figure>, target: Figure, lost: i32) {
        self.credit(by.filter(|by| *by != target), Count::Dealt, lost);
        self.count(target, Count::Suffered, lost);
    }
}
