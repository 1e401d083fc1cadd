//! Checking `scope`, `repeat` and `each`, and their endings.

use super::header::components;
use super::steps::refuse_in_private;
use super::{Checker, Fields, Item, StepContext};
use crate::model::Problem;
use crate::program::{
    Binds, Ending, EndingId, GroupStep, Op, Over, Passes, Scope, ScopeId, StepId, Verdict,
};
use crate::{Id, Type, limits};

impl<'m> Checker<'m> {
    pub(super) fn group(
        &mut self,
        head: &str,
        value: &Item<'m>,
        fields: &mut Fields<'m>,
        step: StepId,
        id: Option<Id>,
        outside: StepContext,
    ) -> Op {
        let mut name = value.text().unwrap_or_default();
        let mut inside = outside;
        let (mut rounds, bindings) = (false, self.bindings.len());
        let passes = match head {
            "scope" => Passes::Once,
            "repeat" => {
                rounds = fields.flag("rounds");
                let condition = fields.get("while");
                Passes::While(
                    condition.and_then(|it| self.formula(&it, Type::Truth, outside, false)),
                )
            }
            _ => {
                let passes = self.each(value, fields, outside);
                if passes.are_turns() {
                    (inside.acting, inside.own_target, inside.aimed) = (true, true, false);
                }
                let own = if passes.are_turns() {
                    format!("{name} turn")
                } else {
                    format!("each {name}")
                };
                name = self.prose(fields.get("name")).unwrap_or(own);
                passes
            }
        };
        let endings = components(fields, "endings", limits::KINDS);
        if outside.private && (rounds || !endings.is_empty()) {
            refuse_in_private(&fields.item, if rounds { "rounds" } else { "endings" });
        }
        if outside.is_before && (rounds || !endings.is_empty()) {
            fields.refuse(
                "a `before` trigger can have no rounds and no endings",
                "move them to the flow",
            );
        }
        inside.enclosed |= !endings.is_empty();
        inside.has_begun &= outside.used || matches!(passes, Passes::Once);
        let own = self.bindings.split_off(bindings);
        let endings = endings.iter().filter_map(|(id, item)| self.ending(*id, item, outside));
        let endings: Vec<EndingId> = endings.collect();
        let after = StepContext { enclosed: inside.enclosed, ..outside };
        self.bindings.extend(own);
        let steps = fields
            .require("steps")
            .map(|it| self.passes(&it, inside, passes.are_turns()))
            .unwrap_or_default();
        self.bindings.truncate(bindings);
        let closing =
            fields.get("closing").map(|it| self.passes(&it, after, false)).unwrap_or_default();
        let scope = id.and_then(|id| self.declare_scope(id, &name, step, value));
        if let Some(scope) = scope {
            self.program.scopes[scope.index()].has_actor = inside.acting;
        }
        Op::Group(Box::new(GroupStep {
            scope,
            name,
            passes,
            steps,
            closing,
            eventful: rounds || !endings.is_empty(),
            endings,
            rounds,
            phase: fields.flag("phase"),
        }))
    }

    /// `each: enemy` and `each: player` change who acts. With a `from`, the word names each thing instead.
    fn each(&mut self, word: &Item<'m>, fields: &mut Fields<'m>, at: StepContext) -> Passes {
        let (from, filter, text) =
            (fields.get("from"), fields.get("where"), word.text().unwrap_or_default());
        let is_players = from.is_none() && text == "player";
        let first = is_players.then(|| fields.get("starting_with")).flatten();
        let first = first.and_then(|it| self.formula(&it, Type::Player, at, false));
        let name = from.as_ref().map(|_| self.new_name(word));
        if from.is_none() && !is_players {
            let group = self.term(word, "group", &self.program.glossary.groups);
            if filter.is_none() || group.is_none() {
                return Passes::Each(group.unwrap_or(0));
            }
        }
        let Some(things) = self.things(from.as_ref().unwrap_or(word), filter, &text, at) else {
            name.flatten().into_iter().for_each(|name| self.bind_broken(name));
            return Passes::Each(0);
        };
        let step = fields.item.path.clone();
        let waiting = self.new_local(&step, "", things.holds, things.access);
        let binds = match name {
            Some(_) => {
                let local = self.new_local(&step, &text, things.holds, things.access);
                self.bind(&text, local, false);
                if things.holds == Type::Figure {
                    self.expect_use(local, word.place());
                }
                Binds::Local(local)
            }
            None if is_players => Binds::Player,
            None => Binds::Figure,
        };
        Passes::Over(Box::new(Over { items: things.formula, first, waiting, binds }))
    }

    fn declare_scope(&mut self, id: Id, name: &str, step: StepId, at: &Item) -> Option<ScopeId> {
        let index = self.scopes.declare(id.as_str())?;
        if index >= limits::SCOPES {
            let message = format!("at most {} scopes may have an id", limits::SCOPES);
            at.refuse(message, "leave out the ids that nothing refers to");
            return None;
        }
        let scope = Scope { id, name: name.to_owned(), step, ..Scope::default() };
        *slot(&mut self.program.scopes, index) = scope;
        Some(ScopeId(index as u8))
    }

    fn ending(&mut self, id: Id, item: &Item<'m>, at: StepContext) -> Option<EndingId> {
        let mut fields = item.fields();
        let (verdict, condition) = match (fields.get("win"), fields.get("lose")) {
            (Some(win), None) => (Verdict::Win, Some(win)),
            (None, Some(lose)) => (Verdict::Loss, Some(lose)),
            _ => {
                item.refuse("an ending has either `win` or `lose`", "write `win: CONDITION`");
                (Verdict::Loss, None)
            }
        };
        let condition = condition.and_then(|item| self.formula(&item, Type::Truth, at, false));
        if let Some(says) = fields.get("says") {
            self.watch_condition(&says, item, &["win", "lose"]);
        }
        let told =
            condition.as_ref().filter(|it| self.is_open_ended && it.root.constant().is_none());
        let told = told.map_or_else(|| id.as_str().replace('_', " "), |it| self.program.words(it));
        let ending = Ending {
            is_steady: false,
            id,
            verdict,
            says: self.prose(fields.get("says")).unwrap_or(told),
            about: self.prose(fields.get("about")).unwrap_or_default(),
            ours: fields.flag("ours"),
            condition: condition.unwrap_or_default(),
            waits: fields.flag("waits"),
            decisive: !at.enclosed,
        };
        let Some(index) = self.endings.declare(id.as_str()) else {
            let problem = Problem::new(item.heading, format!("another ending has the id `{id}`"));
            self.report(problem.hint("give each ending its own id"));
            return None;
        };
        if ending.waits {
            self.waiting_endings.push((id, item.heading));
        }
        *slot(&mut self.program.endings, index) = ending;
        Some(EndingId(index as u16))
    }

    /// An ending that waits for a `check` that never comes is surely a mistake.
    pub(super) fn check_waiting_endings(&self) {
        for (id, place) in &self.waiting_endings {
            if !self.endings.is_used(id.as_str()) {
                let problem = Problem::new(*place, format!("`{id}` waits, but is never checked"));
                self.report(problem.hint(format!("add the step `check: {id}`")));
            }
        }
    }
}

/// Indices are handed out at a name's first use, which may be before its declaration.
fn slot<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    list.resize_with(list.len().max(index + 1), T::default);
    &mut list[index]
}
