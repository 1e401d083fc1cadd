//! What is left once every step is read: checking the whole, and filing things for the machine.

use super::{Checker, Item};

use crate::Program;
use crate::formula::Expr;
use crate::program::{Op, PassEdge, Scope, StepId, TriggerId, TriggerTime};

impl<'m> Checker<'m> {
    pub(super) fn finish(mut self, flow: Option<&Item<'m>>) -> Program {
        let undeclared = [self.scopes.undeclared("scope"), self.endings.undeclared("ending")];
        self.problems.borrow_mut().extend(undeclared.concat());
        // With other errors about, a missing decision or ending is probably just their echo.
        if let Some(flow) = flow.filter(|_| self.problems.borrow().is_empty()) {
            self.check_playable(flow);
            self.check_waiting_endings();
            self.check_own_durations();
            self.doubt_steps();
            self.doubt_effects();
            self.warn_of_unused_names();
            self.link_scopes();
            self.link_choices();
            self.find_steady_endings();
            self.find_own_zones();
            self.write_wordings();
            self.write_rules();
            self.name_streams();
        }
        self.program
    }

    fn check_playable(&self, flow: &Item<'m>) {
        let program = &self.program;
        let asks = |step: StepId| {
            program.reaches(&program[step].op, &|_, op| matches!(op, Op::Ask(_) | Op::Choose(_)))
        };
        if !program.flow.ids().any(asks) {
            flow.refuse("the flow never reaches a decision", "add a step with `ask` or `choose`");
        }
        if !self.program.endings.iter().any(|ending| ending.decisive) {
            flow.refuse("the game has no ending", "add `endings` to a `repeat` or a `scope`");
        }
    }

    /// Files each trigger under what it waits for, and marks the scopes at whose start and end the
    /// machine has something to do.
    fn link_scopes(&mut self) {
        let program = &mut self.program;
        let piles = program.piles(program.header.max_players);
        program.piles_in_play = piles.filter(|pile| program.zone_of(*pile).in_play).collect();
        program.listeners = program.glossary.hooks.iter().map(|it| (it.name, Vec::new())).collect();
        program.forestallers = program.listeners.clone();
        for (id, trigger) in (0..).map(TriggerId).zip(&program.triggers) {
            let (scope, edge) = match trigger.when {
                TriggerTime::StartOf(scope) => (scope, PassEdge::Start),
                TriggerTime::EndOf(scope) => (scope, PassEdge::End),
                TriggerTime::Hook(hook) | TriggerTime::Before(hook) => {
                    let is_after = trigger.when == TriggerTime::Hook(hook);
                    let listeners =
                        if is_after { &mut program.listeners } else { &mut program.forestallers };
                    let listeners = listeners.iter_mut().filter(|(name, _)| *name == hook);
                    listeners.for_each(|(_, triggers)| triggers.push(id));
                    continue;
                }
            };
            program.scopes[scope.index()].watchers[edge as usize].push(id);
        }
        program.listeners.retain(|(_, triggers)| !triggers.is_empty());
        program.forestallers.retain(|(_, triggers)| !triggers.is_empty());
        let statuses = program.statuses.iter().filter_map(|status| Some(status.duration?.scope));
        for scope in statuses.chain(program.counters.iter().filter_map(|counter| counter.until)) {
            program.scopes[scope.index()].times_something = true;
        }
        let is_watched = |scope: &Scope| scope.watchers.iter().any(|it| !it.is_empty());
        for scope in program.scopes.iter().filter(|it| is_watched(it) || it.times_something) {
            if let Op::Group(group) = &mut program.steps[scope.step.index()].op {
                group.eventful = true;
            }
        }
    }

    fn find_steady_endings(&mut self) {
        let program = &mut self.program;
        let is_restless = |part: &Expr| match part {
            Expr::Fact(fact, _) => !program.glossary.facts[*fact].0.is_steady,
            Expr::Number(_) | Expr::Named(..) | Expr::Counter(_) => false,
            _ => !matches!(part, Expr::Not(_) | Expr::Binary(..) | Expr::Worded(..)),
        };
        for ending in &mut program.endings {
            ending.is_steady = !ending.waits && !ending.condition.root.has(&is_restless);
        }
        program.has_steady_endings = program.endings.iter().all(|it| it.is_steady || it.waits);
    }

    fn find_own_zones(&mut self) {
        let mut known = self.rulesets_zones.take();
        known.extend(known.clone().into_iter().filter_map(|zone| self.program[zone].refill_from));
        for (id, zone) in self.program.zone_ids().zip(&mut self.program.zones) {
            zone.is_models_own = !zone.is_kept && !known.contains(&id);
        }
    }

    /// Streams go by name, so that two models meet the same luck for as long as they can.
    fn name_streams(&mut self) {
        let program = &mut self.program;
        let verbs = program.glossary.verbs.iter().map(|verb| format!("verb:{}", verb.name));
        let questions = program.glossary.questions.iter().map(|it| format!("ask:{}", it.name));
        let piles = program.piles.iter().map(|(zone, owner)| {
            format!("zone:{}:{}", program[*zone].label.id, owner.map_or(0, |seat| seat.number()))
        });
        program.streams = verbs.chain(questions).chain(piles).collect();
    }
}
