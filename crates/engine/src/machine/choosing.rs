//! Running `choose` and `choose_one`.

use super::Play;
use crate::events::EngineEvent;
use crate::program::{Among, ChooseStep, StepId};
use crate::{Cause, Narration, Pick, Ruleset, Seat, SeatSet, StepResult, Type, Value};

/// Whose choice a copy is being tried for, and from how deep in a chain of triggers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Probe {
    pub seat: Seat,
    pub depth: u8,
}

impl<'a, R: Ruleset> Play<'a, R> {
    /// False if it waits for an answer. One that could only be declined is not asked.
    #[inline(never)]
    pub(super) fn reach_choice(
        &mut self,
        id: StepId,
        choose: &'a ChooseStep,
    ) -> Result<bool, Cause> {
        if let Among::Items { local, .. } = choose.among {
            self.clear_local(local, |held| held.is_open);
        }
        self.running().next = Some(id);
        let scene = self.scene();
        if let Some(probe) = self.probe {
            let is_same = probe == Probe { seat: scene.chooser(choose)?, depth: scene.roles.depth };
            if self.sealed || !is_same || !(choose.continues || scene.is_half_picked(choose)) {
                return Ok(false);
            }
        }
        match scene.first_pick(choose, self.private)? {
            Some(Pick::DONE) if !(choose.is_secret && scene.has_room(choose)?) => {
                self.finish_choice(id, choose)
            }
            Some(_) => return Ok(false),
            None if choose.is_if_able => {
                self.finish_choice(id, choose);
                self.running().next = choose.otherwise.first().or(self.program()[id].next);
            }
            None if self.probe.is_some() || !choose.is_in_effect => {
                return Err(Cause::NothingToChoose);
            }
            None => {
                self.finish_choice(id, choose);
                self.running().next = None;
                self.idle(|_| "there is nothing to choose".into())?;
            }
        }
        Ok(true)
    }

    fn finish_choice(&mut self, id: StepId, choose: &ChooseStep) {
        self.running().next = self.program()[id].next;
        let Among::Items { local, ref several, .. } = choose.among else { return };
        self.clear_local(local, |held| {
            held.is_open = false;
            true
        });
        if several.is_none() && self.program()[local].holds == Type::Figure {
            let figure = self.scene().locals(local).next().and_then(|it| Value(it).figure());
            self.aim(figure);
        }
    }

    /// Carries out an answer to the `choose` at which the top frame stands.
    pub(super) fn pick(&mut self, pick: Pick) -> StepResult {
        let frame = *self.running();
        let (id, choose) = self.program().choose_at(&frame).ok_or(Cause::NoAnswer)?;
        self.step = id;
        self.sealed |= choose.asking.is_final;
        let seat = self.scene().chooser(choose)?;
        match (&choose.among, pick.position()) {
            (Among::Options(options), Some(position)) => {
                let option = options.get(position).ok_or(Cause::NoAnswer)?;
                self.tell_pick(seat, |_| option.label.name.clone());
                self.running().next = option.steps.first().or(self.program()[id].next);
                self.pay(&option.gate)?;
                if !option.gate.costs.is_empty() && self.private.is_none() {
                    self.see_to_endings()?;
                }
            }
            (Among::Items { local, several, .. }, Some(position)) => {
                let item = *self.scene().choosable(choose)?.get(position).ok_or(Cause::NoAnswer)?;
                let holds = self.program()[*local].holds;
                self.hold(*local, item, true)?;
                self.tell_pick(seat, |play| {
                    play.scene().named_words(holds, Value(item), SeatSet::NONE)
                });
                if several.is_none() {
                    self.finish_choice(id, choose);
                }
            }
            (_, None) => {
                let what = if self.scene().is_half_picked(choose) { "no more" } else { "nothing" };
                self.tell_pick(seat, |_| what.to_owned());
                self.finish_choice(id, choose);
            }
        }
        Ok(())
    }

    fn tell_pick(&mut self, seat: Seat, what: impl FnOnce(&Self) -> String) {
        if self.log.is_some() {
            let what = what(self);
            let words = Narration::new(format!("{} chooses {what}.", self.scene().player(seat)));
            self.announce(
                |_| EngineEvent::Chose { seat },
                |_| Narration { minor: what == "a card", ..words },
            );
        }
    }
}
