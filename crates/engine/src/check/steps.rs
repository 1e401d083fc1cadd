//! Checking steps: which kind each is, and the arguments of verbs and questions.

use super::{Checker, Fields, Item, Shape, StepContext};
use crate::model::{NodeValue, Problem};
use crate::program::{AskStep, Block, Call, EndingId, Op, Step, StepId, StepNotes};
use crate::{Arg, Formula, Id, Term, Type, capitalised, limits};

/// The keys that say what kind of step a map is. A verb's own name is one too.
const HEADS: [&str; 8] = ["do", "ask", "if", "scope", "repeat", "each", "together", "check"];
/// The keys that any step may have.
const NOTES: [&str; 5] = ["id", "title", "about", "says", "ours"];

impl<'m> Checker<'m> {
    /// Checks a list of steps. The last leads on to `after`.
    pub(super) fn block(
        &mut self,
        list: &Item<'m>,
        mut at: StepContext,
        after: Option<StepId>,
    ) -> Block {
        list.note(Shape::Steps);
        let items = list.list();
        let start = self.program.steps.len();
        if start + items.len() > limits::STEPS {
            let message = format!("a model may have at most {} steps", limits::STEPS);
            list.refuse(message, "those of cards and triggers count too");
            return Block::default();
        }
        self.program.steps.resize_with(start + items.len(), Step::default);
        let block = Block { start: start as u16, len: items.len() as u16 };
        let followers = block.ids().skip(1).map(Some).chain([after]);
        for ((id, next), item) in block.ids().zip(followers).zip(&items) {
            let mut notes = Box::default();
            let op = self.step(&item.as_step(), id, next, at, &mut notes).unwrap_or_default();
            at.aimed |= self.program.reaches(&op, &|program, op| {
                program.call_of(op).is_some_and(|(term, _)| term.aims)
            });
            let step = Step { op, next, path: item.path.clone(), place: item.place(), notes };
            self.program.steps[id.index()] = step;
            if let Some(says) = item.under("says") {
                self.step_says(&says, item, id);
            } else if let Some(title) = item.under("title").filter(|_| item.under("if").is_some()) {
                self.watch_condition(&title, item, &["if"]);
            }
        }
        block
    }

    fn step(
        &mut self,
        item: &Item<'m>,
        id: StepId,
        next: Option<StepId>,
        at: StepContext,
        notes: &mut StepNotes,
    ) -> Option<Op> {
        match item.node.value {
            NodeValue::Map(_) => {}
            NodeValue::Text(_) => return self.bare_verb(item, at),
            _ => return item.expected("a step", "`{ do: VERB }`"),
        }
        let mut fields = item.fields();
        let name = fields.get("id").and_then(|item| self.step_id(&item));
        *notes = StepNotes {
            id: name,
            title: self.prose(fields.get("title")),
            about: self.prose(fields.get("about")).unwrap_or_default(),
            ours: fields.flag("ours"),
            ..StepNotes::default()
        };
        // It is filled in once the step has been read.
        fields.get("says");

        let Some(head) = HEADS.into_iter().find(|head| item.node.get(head).is_some()) else {
            return self.short_verb(&mut fields, at);
        };
        let Some(value) = fields.require(head) else {
            fields.abandon();
            item.refuse(format!("`{head}` has nothing after it"), format!("write `{head}: …`"));
            return None;
        };
        if at.private && matches!(head, "each" | "together" | "check") {
            refuse_in_private(item, head);
        }
        let op = match head {
            "do" => self.verb_named(&value).map(|verb| self.verb(verb, &mut fields, None, at)),
            "ask" => {
                let question = self.term(&value, "question", &self.program.glossary.questions);
                question.map(|question| self.ask(question, &mut fields, None, at))
            }
            "if" => Some(self.branch(&value, &mut fields, next, at)),
            "check" => {
                let ending = self.endings.refer(&value.text()?, value.place());
                Some(Op::Check(EndingId(ending as u16)))
            }
            "together" => {
                notes.title = notes.title.take().or(value.text());
                let private = StepContext { private: true, acting: true, ..at };
                fields.require("steps").map(|steps| Op::Together(self.block(&steps, private, None)))
            }
            _ => Some(self.group(head, &value, &mut fields, id, name, at)),
        };
        if op.is_none() && head != "together" {
            fields.abandon();
        }
        op
    }

    fn step_id(&mut self, item: &Item<'m>) -> Option<Id> {
        let id = item.id_at(&item.text()?, item.place())?;
        if !self.step_ids.insert(id) {
            item.refuse(format!("another step has the id `{id}`"), "give each step its own id");
            return None;
        }
        Some(id)
    }

    fn branch(
        &mut self,
        condition: &Item<'m>,
        fields: &mut Fields<'m>,
        next: Option<StepId>,
        at: StepContext,
    ) -> Op {
        let condition = self.formula(condition, Type::Truth, at, false).unwrap_or_default();
        let [then, otherwise] = [fields.require("then"), fields.get("else")]
            .map(|steps| steps.map(|steps| self.block(&steps, at, next)).unwrap_or_default());
        Op::If { condition, then, otherwise }
    }

    /// The index of the term that `item` names.
    pub(super) fn term(&self, item: &Item<'m>, what: &str, terms: &[Term]) -> Option<usize> {
        let name = item.text()?;
        let index = terms.iter().position(|term| term.name == name);
        if index.is_none() {
            let known = terms.iter().map(|term| term.name);
            self.report(Problem::unknown(item.place(), what, &name, known));
        }
        index
    }

    fn verb_named(&self, item: &Item<'m>) -> Option<usize> {
        self.term(item, "verb", &self.program.glossary.verbs)
    }

    /// `- flip`
    fn bare_verb(&mut self, item: &Item<'m>, at: StepContext) -> Option<Op> {
        let verb = self.verb_named(item)?;
        Some(self.verb(verb, &mut item.no_fields(), None, at))
    }

    /// `- { attack: 2 }`, in which the name of a verb or a question holds its first argument.
    fn short_verb(&mut self, fields: &mut Fields<'m>, at: StepContext) -> Option<Op> {
        let verbs = &self.program.glossary.verbs;
        let node = fields.item.node;
        let verb = node.keys().find_map(|key| verbs.iter().position(|verb| verb.name == key));
        if let Some(verb) = verb {
            let first = fields.get(verbs[verb].name);
            return Some(self.verb(verb, fields, first, at));
        }
        let questions = &self.program.glossary.questions;
        let question = node.keys().find_map(|key| questions.iter().position(|it| it.name == key));
        if let Some(question) = question.filter(|it| !questions[*it].args.is_empty()) {
            let first = fields.get(questions[question].name);
            return Some(self.ask(question, fields, first, at));
        }
        fields.abandon();
        let known = || HEADS.into_iter().chain(verbs.iter().chain(questions).map(|it| it.name));
        let others = || node.entries().iter().filter(|entry| !NOTES.contains(&&*entry.key));
        let slip = others().find(|entry| crate::model::nearest(&entry.key, known()).is_some());
        match slip.or(others().next()) {
            Some(it) => self.report(Problem::unknown(it.place, "verb or step", &it.key, known())),
            None => fields.refuse("this step does nothing", "add `do`, with a verb"),
        }
        None
    }

    fn verb(
        &mut self,
        verb: usize,
        fields: &mut Fields<'m>,
        first: Option<Item<'m>>,
        at: StepContext,
    ) -> Op {
        let term = self.program.glossary.verbs[verb].clone();
        if let (Some(first), []) = (&first, term.args.as_slice()) {
            let name = term.name;
            first.refuse(format!("`{name}` takes no argument"), format!("write just `{name}`"));
        }
        Op::Do(self.call(verb, &term, fields, first, at, true))
    }

    fn ask(
        &mut self,
        question: usize,
        fields: &mut Fields<'m>,
        first: Option<Item<'m>>,
        at: StepContext,
    ) -> Op {
        let term = self.program.glossary.questions[question].clone();
        let call = self.call(question, &term, fields, first, at, false);
        let phrase = || match self.program.phrase(&term, &call) {
            phrase if term.needs_self => format!("{{self}}: {phrase}"),
            phrase => capitalised(&phrase),
        };
        Op::Ask(AskStep {
            prompt: self.prose(fields.get("prompt")).unwrap_or_else(phrase),
            tip: self.prose(fields.get("tip")).or_else(|| self.tips.get(&question).cloned()),
            is_final: fields.flag("final"),
            rotates: fields.flag("rotates"),
            skippable: term.skippable.is_some(),
            call,
        })
    }

    fn call(
        &mut self,
        index: usize,
        term: &Term,
        fields: &mut Fields<'m>,
        mut first: Option<Item<'m>>,
        at: StepContext,
        may_roll: bool,
    ) -> Call {
        if at.private && !term.private {
            refuse_in_private(&fields.item, term.name);
        }
        self.check_acting(term, fields.item.place(), at);
        let may_roll = may_roll && !at.private;
        let at = StepContext { aimed: at.aimed || term.aims, ..at };
        let mut argument = |arg: &Arg| {
            let given = first.take().or_else(|| match arg.default {
                Some(_) => fields.get(arg.name),
                None => fields.require(arg.name),
            });
            match given {
                Some(item) => self.formula(&item, arg.holds, at, may_roll),
                None => self.default_for(arg, fields.item.place(), at),
            }
        };
        let args: Vec<Formula> =
            term.args.iter().map(|arg| argument(arg).unwrap_or_default()).collect();
        Call { term: index, args, may_end: term.may_end, private: term.private }
    }
}

pub(super) fn refuse_in_private(item: &Item, what: &str) {
    item.refuse(
        format!("`{what}` cannot be used inside `together`"),
        "steps there may roll nothing and touch only their own seat's zones",
    );
}
