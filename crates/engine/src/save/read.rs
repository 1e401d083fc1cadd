//! Restoring a state from its stored form. Nothing in it is trusted.

use std::num::NonZeroU8;

use arrayvec::ArrayVec;

use super::{
    DamagedSave, SavedFigure, SavedFrame, SavedPile, SavedState, SavedStatus, SavedStrand,
    SavedTask,
};
use crate::events::PileName;
use crate::program::{CardId, EndingId, KindId, Op, Pile, StatusId, StepId, TriggerId};
use crate::state::{CardMove, Frame, HeldStatus, Mark, PileStore, RoleMap, Strand, Task};
use crate::{Figure, Game, Id, Program, Ruleset, Scene, Seat, State, limits};

impl<R: Ruleset> Game<R> {
    pub fn restore(&self, saved: SavedState<R::SavedBoard>) -> Result<State<R>, DamagedSave> {
        self.check_players(saved.players).map_err(|refusal| DamagedSave(refusal.to_string()))?;
        let program = &self.program;
        let reader = SaveReader { program, players: saved.players };
        let mut state = State::<R>::new(program, saved.players);

        for (figure, owner) in saved.figures {
            state.roster.put(reader.figure(figure)?, reader.seat(owner)?);
        }
        state.roster.entered = saved.entered;
        state.statuses.0 = each(&saved.statuses, |held| reader.held_status(held))?;
        state.piles = reader.piles(&saved.zones, &state.piles)?;
        for (id, value) in saved.counters {
            state.counters[find("counter", &program.counters, id, |it| it.label.id)?] = value;
        }

        let flow = &mut state.flow;
        (flow.round, flow.rounds) = (saved.round, saved.rounds);
        for (id, verdict) in saved.outcomes {
            flow.outcomes[find("scope", &program.scopes, id, |it| it.id)?] = Some(verdict);
        }
        if let Some(id) = saved.ending {
            flow.ending = Some(EndingId(find("ending", &program.endings, id, |it| it.id)? as u16));
        }
        flow.frames = each(&saved.frames, |frame| reader.frame(frame))?;
        flow.waiting = each(&saved.waiting, |figure| reader.figure(*figure))?;
        flow.strands = each(&saved.strands, |strand| reader.strand(strand))?;
        reader.restore_values(&mut state, saved.locals, saved.attributes, saved.clues)?;
        reader.check_position(&state)?;

        state.board = R::restore(&Scene::new(self, &state), saved.board).map_err(DamagedSave)?;
        self.audit(&state).map_err(DamagedSave)?;
        Ok(state)
    }

    /// Whether the ruleset's board and the zones agree, or else how they do not.
    pub fn audit(&self, state: &State<R>) -> Result<(), String> {
        let scene = Scene::new(self, state);
        match scene.overlooked_ending() {
            Some(ending) => Err(format!("the ending `{}` was overlooked", self.program[ending].id)),
            None => R::audit(&scene),
        }
    }
}

impl<R: Ruleset> Scene<'_, R> {
    pub fn restore_figure(&self, saved: SavedFigure) -> Result<Figure, String> {
        let reader = SaveReader { program: self.program(), players: self.players() };
        reader.figure(saved).map_err(|DamagedSave(reason)| reason)
    }

    pub fn restore_card(&self, id: Id) -> Result<CardId, String> {
        let card = self.program().card_named(id.as_str());
        card.ok_or_else(|| format!("its model has no card `{id}`"))
    }
}

pub(super) fn require(holds: bool, otherwise: &str) -> Result<(), DamagedSave> {
    if holds { Ok(()) } else { Err(DamagedSave(otherwise.to_owned())) }
}

pub(super) fn find<'p, T, K: PartialEq + std::fmt::Display>(
    what: &str,
    list: &'p [T],
    wanted: K,
    key: impl Fn(&'p T) -> K,
) -> Result<usize, DamagedSave> {
    let index = list.iter().position(|item| key(item) == wanted);
    index.ok_or_else(|| DamagedSave(format!("its model has no {what} `{wanted}`")))
}

fn each<S, T, const N: usize>(
    saved: &[S],
    read: impl Fn(&S) -> Result<T, DamagedSave>,
) -> Result<ArrayVec<T, N>, DamagedSave> {
    require(saved.len() <= N, "a list is longer than a state can hold")?;
    saved.iter().map(read).collect()
}

pub(super) struct SaveReader<'p> {
    pub program: &'p Program,
    players: u8,
}

impl SaveReader<'_> {
    pub fn seat(&self, seat: Option<Seat>) -> Result<Option<Seat>, DamagedSave> {
        require(seat.is_none_or(|seat| seat.number() <= self.players), "it names an empty seat")?;
        Ok(seat)
    }

    pub fn figure(
        &self,
        SavedFigure(kind, number, slot, serial): SavedFigure,
    ) -> Result<Figure, DamagedSave> {
        let kind = KindId(find("figure", &self.program.kinds, kind, |it| it.label.id)? as u8);
        let number = NonZeroU8::new(number).filter(|_| usize::from(slot) < limits::FIGURES);
        let number =
            number.ok_or_else(|| DamagedSave("a figure has no slot or no number".to_owned()))?;
        Ok(Figure::new(slot, kind, number, serial))
    }

    fn held_status(&self, saved: &SavedStatus) -> Result<HeldStatus, DamagedSave> {
        let SavedStatus { holder, status, amount, passes, begun } = *saved;
        let status = find("status", &self.program.statuses, status, |it| it.label.id)?;
        require(amount > 0, "a status has no amount")?;
        Ok(HeldStatus {
            holder: self.figure(holder)?,
            status: StatusId(status as u8),
            amount,
            passes,
            begun,
        })
    }

    pub fn pile(&self, name: PileName) -> Result<Pile, DamagedSave> {
        let pile = self.program.piles(self.players).find(|it| self.program.name_of(*it) == name);
        pile.ok_or_else(|| DamagedSave(format!("its model has no zone `{}`", name.zone)))
    }

    /// `boxed` has the game's cards as it starts.
    fn piles(&self, saved: &[SavedPile], boxed: &PileStore) -> Result<PileStore, DamagedSave> {
        let card =
            |id: &_| Ok(CardId(find("card", &self.program.cards, *id, |it| it.label.id)? as u16));
        let mut piles = PileStore::default();
        for pile in (0..self.program.piles.len() as u8).map(Pile) {
            let saved = saved.iter().find(|saved| saved.name == self.program.name_of(pile));
            let cards = saved.map_or(&[][..], |saved| &saved.cards);
            require(piles.all().len() + cards.len() <= limits::CARDS, "it has too many cards")?;
            let cards: Vec<CardId> = cards.iter().map(card).collect::<Result<_, DamagedSave>>()?;
            let marks = saved.map_or(&[][..], |saved| &saved.marks);
            let tracked = if self.program.tracks_cards { cards.len() } else { 0 };
            require(marks.len() == tracked, "it does not say who has seen its cards")?;
            piles.marks.extend(marks.iter().map(|&(seen, pool, layer)| Mark { seen, pool, layer }));
            piles.push(cards, self.program.zone_of(pile).shuffled && marks.is_empty());
            piles.pools[pile.index()] = saved.map_or(pile.0, |saved| saved.pool);
        }
        let [mut held, mut boxed] = [&piles, boxed].map(|piles| {
            piles.all().iter().map(|it| self.program.boxed_as(*it)).collect::<Vec<_>>()
        });
        held.sort_unstable();
        boxed.sort_unstable();
        require(held == boxed, "its cards are not those of its model")?;
        Ok(piles)
    }

    fn step(&self, path: &str, fits: fn(&Op) -> bool) -> Result<StepId, DamagedSave> {
        let step = StepId(find("step", &self.program.steps, path, |it| &it.path)? as u16);
        require(fits(&self.program[step].op), "a step is not of the kind that it says")?;
        Ok(step)
    }

    fn frame(&self, saved: &SavedFrame) -> Result<Frame, DamagedSave> {
        let task = match saved.task {
            SavedTask::Steps => Task::Steps,
            SavedTask::Fallen => Task::Fallen,
            SavedTask::Endings => Task::Endings,
            SavedTask::Group { ref step, stage, mark: waiting_base } => {
                let step = self.step(step, |op| matches!(op, Op::Group(_)))?;
                let has_endings =
                    self.program.group_at(step).is_some_and(|it| !it.endings.is_empty());
                Task::Group { step, stage, waiting_base, has_endings }
            }
            SavedTask::Together(ref step) => {
                Task::Together(self.step(step, |op| matches!(op, Op::Together(_)))?)
            }
            SavedTask::Trigger(ref path) => {
                let index = find("trigger", &self.program.triggers, path, |it| &it.path)?;
                Task::Trigger(TriggerId(index as u16))
            }
        };
        let (amount, seat, depth) = (saved.amount, self.seat(saved.seat)?, saved.depth);
        let mut roles = RoleMap { amount, seat, depth, ..RoleMap::NONE };
        for (role, figure) in roles.figures.iter_mut().zip(saved.figures) {
            *role = figure.map(|figure| self.figure(figure)).transpose()?;
        }
        let next = saved.next.as_ref().map(|path| self.step(path, |_| true)).transpose()?;
        Ok(Frame { task, next, roles })
    }

    fn strand(&self, saved: &SavedStrand) -> Result<Strand, DamagedSave> {
        let shift = |[from, to]: &[(PileName, u16); 2]| {
            Ok(CardMove { from: (self.pile(from.0)?, from.1), to: (self.pile(to.0)?, to.1) })
        };
        Ok(Strand {
            frames: each(&saved.frames, |frame| self.frame(frame))?,
            moves: each(&saved.moves, shift)?,
            has_chosen: saved.has_chosen,
            ready: saved.frames.is_empty(),
        })
    }

    /// A saved game stands at a decision or at its end, and its secret moves can be undone.
    fn check_position<R: Ruleset>(&self, state: &State<R>) -> Result<(), DamagedSave> {
        let flow = &state.flow;
        let asks = |frame: &Frame| self.program.asking_at(frame).is_some();
        let is_together = |frame: &&Frame| matches!(frame.task, Task::Together(_));
        let stands = match flow.frames.last() {
            None => flow.ending.is_some() && flow.strands.is_empty(),
            Some(top) if state.is_together() => {
                top.next.is_none()
                    && flow.strands.len() == usize::from(self.players)
                    && flow.strands.iter().any(|strand| !strand.ready)
                    && flow.strands.iter().all(|strand| strand.frames.last().is_none_or(asks))
            }
            Some(top) => asks(top) && flow.strands.is_empty(),
        };
        let frames = flow.frames.iter().chain(flow.strands.iter().flat_map(|it| &it.frames));
        let nested = frames.filter(is_together).count() > usize::from(state.is_together());
        require(stands && !nested, "it stands at no decision")?;

        let mut piles = state.piles.clone();
        for (seat, strand) in Seat::all(self.players).zip(&flow.strands) {
            for shift in strand.moves.iter().rev().map(|shift| shift.reversed()) {
                let own = [shift.from.0, shift.to.0].map(|pile| self.program.owner(pile));
                require(
                    own == [Some(seat); 2] && piles.allows(shift),
                    "a secret move is impossible",
                )?;
                piles.shift(shift);
            }
        }
        Ok(())
    }
}
