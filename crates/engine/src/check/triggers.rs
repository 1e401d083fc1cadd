//! Checking triggers: `when`, `if` and `do`, on a component or on the game itself.

use super::header::components;
use super::{Checker, Fields, Item, ModelSections, StepContext};
use crate::model::Problem;
use crate::program::{
    CardId, KindId, Label, ScopeId, StatusId, Trigger, TriggerHolder, TriggerTime,
};
use crate::{Namespace, Type, limits};

impl<'m> Checker<'m> {
    /// Triggers run in model order, so the sections are taken as the model lists them.
    pub(super) fn read_triggers(&mut self, sections: &mut ModelSections<'m>) {
        sections.root.get("triggers");
        for section in sections.root.item.node.keys() {
            let (holders, holder): (_, fn(usize) -> TriggerHolder) = match section {
                "cards" => (&mut sections.cards, |at| TriggerHolder::Card(CardId(at as u16))),
                "figures" => (&mut sections.figures, |at| TriggerHolder::Figure(KindId(at as u8))),
                "statuses" => {
                    (&mut sections.statuses, |at| TriggerHolder::Status(StatusId(at as u8)))
                }
                "triggers" => {
                    self.named_triggers(TriggerHolder::Game, &mut sections.root);
                    continue;
                }
                _ => continue,
            };
            for (index, fields) in holders.iter_mut().enumerate() {
                let holder = holder(index);
                if !self.program.glossary.hooks.iter().any(|hook| hook.has_before) {
                    fields.withhold(&["before"]);
                }
                if ["when", "before", "if", "do"]
                    .map(|key| fields.get(key))
                    .iter()
                    .any(Option::is_some)
                {
                    let name = self.label_of(holder).map(|label| label.name.clone());
                    self.trigger(holder, name.unwrap_or_default(), fields);
                }
                self.named_triggers(holder, fields);
            }
        }
    }

    fn named_triggers(&mut self, holder: TriggerHolder, parent: &mut Fields<'m>) {
        for (id, item) in components(parent, "triggers", limits::KINDS) {
            let mut fields = item.fields();
            let name = self.label(id, &mut fields).name;
            self.trigger(holder, name, &mut fields);
            self.read_says(&mut fields);
        }
    }

    fn trigger(&mut self, holder: TriggerHolder, name: String, fields: &mut Fields<'m>) {
        let before = fields.get("before");
        let is_before = before.is_some();
        let context =
            StepContext { triggered: true, own_target: true, is_before, ..StepContext::EFFECT };
        let when =
            match (before, if is_before { fields.get("when") } else { fields.require("when") }) {
                (Some(before), None) => self.earlier_moment(&before),
                (None, when) => when.and_then(|item| self.moment(&item, holder)),
                (Some(before), Some(_)) => {
                    before.refuse(
                        "a trigger has either `when` or `before`",
                        "write two, under `triggers`",
                    );
                    None
                }
            };
        let condition = fields.get("if");
        let condition = condition.and_then(|item| self.formula(&item, Type::Truth, context, false));
        let steps = fields.require("do").map(|item| self.block(&item, context, None));
        if self.program.triggers.len() == limits::TRIGGERS {
            let message = format!("a model may have at most {} triggers", limits::TRIGGERS);
            fields.refuse(message, "one trigger of the game's can stand for many alike");
        } else if let Some((when, steps)) = when.zip(steps) {
            let path = fields.item.path.clone();
            let is_about_holder = condition.as_ref().is_some_and(|it| it.root.is_about_self());
            self.program.triggers.push(Trigger {
                is_about_holder,
                path,
                name,
                holder,
                when,
                condition,
                steps,
                says: None,
            });
        }
    }

    fn earlier_moment(&mut self, item: &Item<'m>) -> Option<TriggerTime> {
        let hooks = self.program.glossary.hooks.iter().filter(|hook| hook.has_before);
        let hooks: Vec<_> = hooks.map(|hook| (hook.name, TriggerTime::Before(hook.name))).collect();
        item.one_of("hook that a trigger can come before", &hooks)
    }

    /// A hook's name, `start_of(scope)` or `end_of(scope)`.
    fn moment(&mut self, item: &Item<'m>, holder: TriggerHolder) -> Option<TriggerTime> {
        let text = item.text()?;
        let is_of_a_card =
            self.program.glossary.hooks.iter().any(|it| it.name == text && it.is_of_a_card);
        if is_of_a_card && !matches!(holder, TriggerHolder::Card(_)) {
            item.refuse(format!("only a card hears of `{text}`"), "put this trigger on the card");
        }
        let call = text.strip_suffix(')').and_then(|call| call.split_once('('));
        let (name, scope) =
            call.map_or((&*text, None), |(name, of)| (name.trim(), Some(of.trim())));
        let scope = scope.map(|scope| {
            let found = self.look_up(Namespace::Scope, scope, item.place());
            ScopeId(found.map_or(0, |(index, _)| index as u8))
        });
        let hooks = || self.program.glossary.hooks.iter().map(|hook| hook.name);
        let moment = match name {
            "start_of" => scope.map(TriggerTime::StartOf),
            "end_of" => scope.map(TriggerTime::EndOf),
            _ => hooks().find(|hook| *hook == text).map(TriggerTime::Hook),
        };
        if moment.is_none() {
            let known = hooks().chain(["start_of(SCOPE)", "end_of(SCOPE)"]);
            self.report(Problem::unknown(item.place(), "hook", &text, known));
        }
        moment
    }

    fn label_of(&mut self, holder: TriggerHolder) -> Option<&mut Label> {
        Some(match holder {
            TriggerHolder::Game => return None,
            TriggerHolder::Card(card) => &mut self.program.cards[card.index()].label,
            TriggerHolder::Figure(kind) => &mut self.program.kinds[kind.index()].label,
            TriggerHolder::Status(status) => &mut self.program.statuses[status.index()].label,
        })
    }

    /// Gives each component the text of its effect, its triggers and its duration.
    pub(super) fn write_rules(&mut self) {
        let program = &self.program;
        let triggers = program.triggers.iter().map(|it| (it.holder, program.text_of_trigger(it)));
        let durations = program.status_ids().filter_map(|status| {
            Some((
                TriggerHolder::Status(status),
                program.text_of_duration(program[status].duration?),
            ))
        });
        let effects = program.card_ids().filter_map(|card| {
            Some((TriggerHolder::Card(card), program.text_of(program[card].effect?)))
        });
        for (holder, text) in effects.chain(triggers).chain(durations).collect::<Vec<_>>() {
            if let Some(label) = self.label_of(holder) {
                label.rules.push(text);
            }
        }
    }
}
