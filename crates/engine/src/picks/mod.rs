//! The answers that a `choose` has, and why others are barred.

mod gates;
mod previews;
mod views;

pub use previews::{Outlook, PickPreview};
pub use views::{BarredOption, PickView};

use smallvec::SmallVec;

use crate::formula::{Collection, Evaluation, Expr, Items};
use crate::machine::Probe;
use crate::program::{Among, ChooseStep, Cost, SeenBy, Several};
use crate::state::CardRef;
use crate::{
    Answer, Cause, LowestRolls, Pick, Play, Ruleset, Scene, Seat, SeatSet, Type, budget, limits,
};

/// What trying a choice on a copy counts for, in things looked at.
const LOOKS_A_COPY: u32 = 200;

/// Why something cannot be chosen.
pub(crate) enum Objection<'p> {
    Unless(&'p Expr),
    Cost(&'p Cost, i32),
    PickedAlready,
    /// There is no room for it, or too few have been picked to stop.
    Count,
    Unfinishable,
}

/// A `choose` of things, as far as it has come.
struct Picking<'s, R: Ruleset> {
    scene: &'s Scene<'s, R>,
    from: &'s Collection,
    so_that: Option<&'s Expr>,
    /// Before its `where`. A pick is a position among these.
    all: Items,
    picked: Items,
    least: usize,
    most: usize,
}

impl<'s, R: Ruleset> Picking<'s, R> {
    fn of(
        scene: &'s Scene<'s, R>,
        choose: &'s ChooseStep,
    ) -> Result<Option<Picking<'s, R>>, Cause> {
        let Among::Items { local, from, several } = &choose.among else { return Ok(None) };
        let Some(from) = from.collection() else { return Ok(None) };
        let count = |formula| Ok::<_, Cause>(scene.value(formula)?.number().max(0) as usize);
        let (least, most, so_that) = match several.as_deref() {
            Some(Several { least, most, so_that }) => {
                (count(least)?, count(most)?, so_that.as_ref())
            }
            None => (1, 1, None),
        };
        let picked = scene.held(*local).filter(|held| held.is_open).map(|held| held.value);
        let (all, picked) = (scene.choosable(choose)?, picked.take(limits::ITEMS).collect());
        Ok(Some(Picking {
            scene,
            from,
            so_that: so_that.map(|it| &it.root),
            all,
            picked,
            least,
            most,
        }))
    }

    fn admits(&self, item: i32) -> Result<bool, Cause> {
        Ok(Evaluation::new(self.scene, &[]).admits(self.from, item)?)
    }

    fn suffice(&self, picked: &[i32]) -> Result<bool, Cause> {
        let evaluation = Evaluation::new(self.scene, &[]).with_candidates(picked);
        Ok(picked.len() >= self.least
            && self.so_that.map_or(Ok(1), |it| evaluation.value(it))? != 0)
    }

    /// Whether some of `left` can be added to make a choice that will do.
    fn can_grow(&self, picked: &mut Items, left: &[i32]) -> Result<bool, Cause> {
        if picked.len() + left.len() < self.least || picked.len() > self.most {
            return Ok(false);
        }
        if self.so_that.is_none() || self.suffice(picked)? {
            return Ok(self.least <= self.most);
        }
        for nth in (0..left.len()).take(if picked.len() < self.most { left.len() } else { 0 }) {
            budget::look_at(1)?;
            picked.push(left[nth]);
            if self.can_grow(picked, &left[nth + 1..])? {
                return Ok(true);
            }
            picked.pop();
        }
        Ok(false)
    }

    fn objection(&self, pick: Pick, is_optional: bool) -> Result<Option<Objection<'s>>, Cause> {
        let Some(position) = pick.position() else {
            return Ok(match self.so_that {
                _ if (is_optional && self.picked.is_empty()) || self.suffice(&self.picked)? => None,
                Some(so_that) if self.picked.len() >= self.least => {
                    Some(Objection::Unless(so_that))
                }
                _ => Some(Objection::Count),
            });
        };
        let item = self.all[position];
        if self.picked.contains(&item) {
            return Ok(Some(Objection::PickedAlready));
        } else if self.picked.len() >= self.most {
            return Ok(Some(Objection::Count));
        } else if !self.admits(item)? {
            return Ok(self.from.filter.as_ref().map(Objection::Unless));
        } else if self.so_that.is_none() && self.picked.len() + 1 >= self.least {
            return Ok(None);
        }
        let (mut picked, mut left) = (self.picked.clone(), Items::new());
        picked.push(item);
        for other in self.all.iter().filter(|other| !picked.contains(other)) {
            left.extend(self.admits(*other)?.then_some(*other));
        }
        let objection = self.so_that.map_or(Objection::Unfinishable, Objection::Unless);
        Ok((!self.can_grow(&mut picked, &left)?).then_some(objection))
    }
}

impl<'s, R: Ruleset> Scene<'s, R> {
    pub(crate) fn chooser(&self, choose: &ChooseStep) -> Result<Seat, Cause> {
        let by = choose.by.as_ref().map(|by| self.value(by)).transpose()?;
        Ok(by.map_or(self.you(), |by| by.seat()).unwrap_or_else(|| R::lead(self)))
    }

    /// The things that a pick is a position among.
    pub(crate) fn choosable(&self, choose: &ChooseStep) -> Result<Items, Cause> {
        let Among::Items { from, .. } = &choose.among else { return Ok(Items::new()) };
        let all = from.collection().map(|it| Evaluation::new(self, &[]).unfiltered(it));
        Ok(all.transpose()?.unwrap_or_default())
    }

    /// Whether fewer things have been picked than may be.
    pub(crate) fn has_room(&self, choose: &ChooseStep) -> Result<bool, Cause> {
        Ok(Picking::of(self, choose)?.is_none_or(|it| it.picked.len() < it.most))
    }

    pub(crate) fn must_pick_all(&self, choose: &ChooseStep) -> bool {
        matches!(Picking::of(self, choose), Ok(Some(it)) if it.least >= it.all.len())
    }

    pub(crate) fn is_half_picked(&self, choose: &ChooseStep) -> bool {
        matches!(choose.among, Among::Items { local, .. } if self.held(local).any(|it| it.is_open))
    }

    /// What a thing is known by to whoever chooses. Two cards of a kind in a pile that they see are as
    /// good as each other, unless their holder cannot see them and so goes by their places.
    fn likeness(&self, holds: Type, item: i32, chooser: Seat) -> (i32, usize) {
        let (CardRef::At(position), Type::Card) = (CardRef::of(item), holds) else {
            return (item, 0);
        };
        let pile = self.state.piles.pile_at(position);
        let is_open = self.program().seers(pile, self.players()).meets(SeatSet::only(chooser));
        match is_open && self.program().zone_of(pile).seen_by != SeenBy::Others {
            true => (CardRef::Kind(self.state.piles.all()[position]).value(), pile.index()),
            false => (item, 0),
        }
    }

    /// Tells `found` of each answer in turn, with declining last, for as long as it wants more.
    pub(crate) fn each_pick(
        &self,
        choose: &ChooseStep,
        private: Option<Seat>,
        found: &mut dyn FnMut(Pick) -> bool,
    ) -> Result<(), Cause> {
        let (picking, chooser) = (Picking::of(self, choose)?, self.chooser(choose)?);
        let count = picking.as_ref().map_or(choose.options().len(), |it| it.all.len());
        let mut offered = SmallVec::<[_; 64]>::new();
        for pick in (0..count).map(Pick::at).chain([Pick::DONE]) {
            let thing = picking.as_ref().zip(pick.position());
            let like =
                thing.map(|(it, position)| self.likeness(it.from.holds, it.all[position], chooser));
            if like.is_some_and(|like| offered.contains(&like))
                || self.objection_within(choose, picking.as_ref(), pick, private)?.is_some()
            {
                continue;
            }
            offered.extend(like);
            if !found(pick) {
                break;
            }
        }
        Ok(())
    }

    pub(crate) fn first_pick(
        &self,
        choose: &ChooseStep,
        private: Option<Seat>,
    ) -> Result<Option<Pick>, Cause> {
        let mut first = None;
        self.each_pick(choose, private, &mut |pick| first.replace(pick).is_some())?;
        Ok(first)
    }

    pub(crate) fn objection<'p>(
        &'p self,
        choose: &'p ChooseStep,
        pick: Pick,
    ) -> Result<Option<Objection<'p>>, Cause> {
        self.objection_within(choose, Picking::of(self, choose)?.as_ref(), pick, None)
    }

    fn objection_within<'p>(
        &self,
        choose: &'p ChooseStep,
        picking: Option<&Picking<'p, R>>,
        pick: Pick,
        private: Option<Seat>,
    ) -> Result<Option<Objection<'p>>, Cause> {
        let objection = match (picking, pick.position()) {
            (Some(picking), _) => picking.objection(pick, choose.is_optional)?,
            (None, Some(position)) => self.objection_at(&choose.options()[position].gate)?,
            (None, None) => (!choose.is_optional).then_some(Objection::Count),
        };
        let is_dead_end = objection.is_none()
            && choose.looks_on
            && !self.can_go_on(self.chooser(choose)?, Answer::Pick(pick), private)?;
        Ok(objection.or(is_dead_end.then_some(Objection::Unfinishable)))
    }

    /// Whether an action would not lead to a `choose` with nothing to choose.
    pub fn can_finish(&self, seat: Seat, action: R::Action) -> bool {
        self.can_go_on(seat, Answer::Action(action), None).unwrap_or(true)
    }

    /// It looks no further than the first roll, draw or secret, so it gives nothing away.
    #[inline(never)]
    fn can_go_on(
        &self,
        seat: Seat,
        answer: Answer<R::Action>,
        private: Option<Seat>,
    ) -> Result<bool, Cause> {
        if self.state.flow.choices_ahead >= limits::CHOICES_AHEAD {
            return Ok(true);
        }
        budget::look_at(LOOKS_A_COPY)?;
        self.state.with_copy(|copy| {
            let mut chance = LowestRolls;
            copy.flow.choices_ahead += 1;
            let (floor, is_together) = (copy.flow.frames.len() - 1, copy.is_together());
            let mut play = Play::new(self.game, copy, &mut chance, None);
            play.probe = Some(Probe { seat, depth: self.roles.depth });
            (play.private, play.steps_left) = (private, limits::STEPS_PER_TRIAL);
            let ran = match is_together {
                true => play.run_strand(seat, Some(answer)),
                false => play.answer(answer).and_then(|()| play.run(floor)),
            };
            match ran {
                Err(Cause::NothingToChoose) => Ok(false),
                Err(cause @ (Cause::TooManyLooks | Cause::OutOfBudget)) if !play.sealed => {
                    Err(cause)
                }
                _ => Ok(true),
            }
        })
    }
}
