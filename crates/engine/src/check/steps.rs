//! Checking steps: which kind each is, and the arguments of verbs and questions.

use super::formulas::{Checked, Wanted};
use super::sight::{Access, Sight, Who};
use super::{Checker, Fields, Item, Shape, StepContext};
use crate::formula::Source;
use crate::model::{NodeValue, Problem};
use crate::program::{AskStep, Block, Call, EndingId, Op, Step, StepId, StepNotes};
use crate::{Arg, Formula, Glossary, Id, Program, Term, Type, capitalised, limits};

/// The keys that say what kind of step a map is. A verb's own name is one too.
pub(super) const HEADS: [&str; 11] = [
    "do",
    "ask",
    "if",
    "scope",
    "repeat",
    "each",
    "together",
    "check",
    "let",
    "choose",
    "choose_one",
];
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
            list.refuse(
                message,
                "those of cards and triggers count too, and a procedure's at each use",
            );
            self.has_overflowed = true;
            return Block::default();
        }
        self.program.steps.resize_with(start + items.len(), Step::default);
        let block = Block { start: start as u16, len: items.len() as u16 };
        let bindings = self.bindings.len();
        let followers = block.ids().skip(1).map(Some).chain([after]);
        for ((id, next), item) in block.ids().zip(followers).zip(&items) {
            let mut notes = Box::default();
            let op = self.step(&item.as_step(), id, next, at, &mut notes).unwrap_or_default();
            at.aimed |= self.program.reaches(&op, &Program::aims);
            at.has_begun |=
                matches!(&op, Op::Choose(it) if it.by.is_none() && it.options().is_empty());
            let announces = op.formulas().iter().any(|it| it.root.announces());
            let step =
                Step { op, next, path: item.path.clone(), place: item.place(), notes, announces };
            self.program.steps[id.index()] = step;
            if let Some(says) = item.under("says") {
                self.step_says(&says, item, id);
            } else if let Some(title) = item.under("title").filter(|_| item.under("if").is_some()) {
                self.watch_condition(&title, item, &["if"]);
            }
        }
        self.bindings.truncate(bindings);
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
            NodeValue::Text(_) => return self.named_step(item, &mut item.no_fields(), next, at),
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
            return self.short_verb(&mut fields, next, at);
        };
        let Some(value) = fields.require(head) else {
            fields.abandon();
            item.refuse(format!("`{head}` has nothing after it"), format!("write `{head}: …`"));
            return None;
        };
        if at.private
            && (matches!(head, "together" | "check")
                || (head == "each" && item.under("from").is_none()))
        {
            refuse_in_private(item, head);
        }
        if at.is_before && matches!(head, "together" | "check" | "choose" | "choose_one") {
            refuse_in_before(item, head);
        }
        let op = match head {
            "do" => self.named_step(&value, &mut fields, next, at),
            "let" => self.naming(&value, &mut fields, at),
            "choose" | "choose_one" => self.choose(head, &value, &mut fields, next, at),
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
                let private = StepContext {
                    private: true,
                    acting: true,
                    has_begun: false,
                    reader: Some(Who::You),
                    ..at
                };
                fields
                    .require("steps")
                    .map(|steps| Op::Together(self.passes(&steps, private, true)))
            }
            _ => Some(self.group(head, &value, &mut fields, id, name, at)),
        };
        if op.is_none() && matches!(head, "do" | "ask") {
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
        let lists = [fields.require("then"), fields.get("else")];
        let blocks = self
            .one_of_lists(2, |it, nth| lists[nth].as_ref().map(|steps| it.block(steps, at, next)));
        Op::If {
            condition,
            then: blocks[0].unwrap_or_default(),
            otherwise: blocks[1].unwrap_or_default(),
        }
    }

    /// Steps that may run any number of times, and perhaps for `another` player than those round them.
    pub(super) fn passes(
        &mut self,
        steps: &Item<'m>,
        at: StepContext,
        is_for_another: bool,
    ) -> Block {
        let before = self.accesses_in_scope();
        if is_for_another {
            self.restore_accesses(
                &before.iter().map(|(local, it)| (*local, it.for_another())).collect::<Vec<_>>(),
            );
        }
        let block = self.block(steps, at, None);
        self.restore_accesses(&before);
        block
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

    /// `- flip`, or what follows `do`.
    fn named_step(
        &mut self,
        name: &Item<'m>,
        fields: &mut Fields<'m>,
        next: Option<StepId>,
        at: StepContext,
    ) -> Option<Op> {
        let text = name.text()?;
        if let Some(procedure) = self.procedure_named(&text) {
            return self.procedure_call(&procedure, fields, None, next, at);
        }
        let verbs = self.program.glossary.verbs.iter().map(|verb| verb.name);
        let Some(verb) = verbs.clone().position(|verb| verb == text) else {
            let known = verbs.chain(self.procedures.iter().map(|it| it.id.as_str()));
            self.report(Problem::unknown(name.place(), "verb", &text, known));
            return None;
        };
        Some(self.verb(verb, fields, None, at))
    }

    /// `- { attack: 2 }`, in which the name of a verb or a question holds its first argument.
    fn short_verb(
        &mut self,
        fields: &mut Fields<'m>,
        next: Option<StepId>,
        at: StepContext,
    ) -> Option<Op> {
        let Glossary { verbs, questions, .. } = &self.program.glossary;
        let node = fields.item.node;
        // A key may be one word's name and another's argument: `{ attack: 2, push: 1 }`.
        let is_argument = |key: &&str| {
            let mut terms = verbs
                .iter()
                .chain(questions)
                .filter(|term| term.name != *key && node.get(term.name).is_some());
            let mut procedures = self
                .procedures
                .iter()
                .filter(|it| it.id.as_str() != *key && node.get(it.id.as_str()).is_some());
            terms.any(|term| term.args.iter().skip(1).any(|arg| arg.name == *key))
                || procedures
                    .any(|it| it.takes.iter().skip(1).any(|(name, _)| name.as_str() == *key))
        };
        let keys = || node.keys().filter(|key| !is_argument(key));
        if let Some(procedure) = keys().find_map(|key| self.procedure_named(key)) {
            let first = fields.get_own(procedure.id);
            return self.procedure_call(&procedure, fields, first, next, at);
        }
        let verb = keys().find_map(|key| verbs.iter().position(|verb| verb.name == key));
        if let Some(verb) = verb {
            let first = fields.get(verbs[verb].name);
            return Some(self.verb(verb, fields, first, at));
        }
        let question = node.keys().find_map(|key| questions.iter().position(|it| it.name == key));
        if let Some(question) = question.filter(|it| !questions[*it].args.is_empty()) {
            let first = fields.get(questions[question].name);
            return Some(self.ask(question, fields, first, at));
        }
        fields.abandon();
        let known = || {
            HEADS
                .into_iter()
                .chain(verbs.iter().chain(questions).map(|it| it.name))
                .chain(self.procedures.iter().map(|it| it.id.as_str()))
        };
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
        let mut asking = self.asking(fields, self.tips.get(&question).cloned(), at);
        let phrase = || match self.program.phrase(&term, &call) {
            phrase if term.needs_self => format!("{{self}}: {phrase}"),
            phrase => capitalised(&phrase),
        };
        if fields.get("prompt").is_none() {
            asking.prompt = phrase();
        }
        Op::Ask(AskStep { asking, skippable: term.skippable.is_some(), call })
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
        if at.is_before && !term.is_calm {
            refuse_in_before(&fields.item, term.name);
        } else if term.forestalls && !at.is_before && !at.may_be_before {
            fields.refuse(
                "there is nothing to prevent here",
                "use it in a trigger that has `before` in place of `when`",
            );
        }
        self.check_acting(term, fields.item.place(), at);
        let may_roll = may_roll && !at.private;
        let at = StepContext { aimed: at.aimed || term.aims, ..at };
        let (mut held, mut is_broken) = (Type::Number, false);
        let mut argument = |arg: &Arg| {
            let given = first.take().or_else(|| match arg.default {
                Some(_) => fields.get(arg.name),
                None => fields.require(arg.name),
            });
            let Some(item) = given else {
                let formula = self.default_for(arg, fields.item.place(), at)?;
                return Some(Checked { formula, holds: arg.holds, access: Access::default() });
            };
            if arg.holds == Type::Held && is_broken {
                return None;
            }
            is_broken = true;
            let checked = self.checked(
                &item,
                Wanted::Of(if arg.holds == Type::Held { held } else { arg.holds }),
                at,
                may_roll,
            )?;
            (held, is_broken) = (checked.holds, false);
            Some(checked)
        };
        let args: Vec<Option<Checked>> = term.args.iter().map(&mut argument).collect();
        self.note_what_is_shown(term, &args, &fields.item, at);
        let args: Vec<Formula> =
            args.into_iter().map(|it| it.map(|it| it.formula).unwrap_or_default()).collect();
        Call { term: index, args, may_end: term.may_end, private: term.private }
    }

    /// Follows what the verbs for cards show of a named card, and refuses those that would show too much.
    fn note_what_is_shown(
        &mut self,
        term: &Term,
        args: &[Option<Checked>],
        step: &Item<'m>,
        at: StepContext,
    ) {
        let arg = |name| args[term.args.iter().position(|arg| arg.name == name)?].as_ref();
        let is_of_cards = matches!(term.name, "draw" | "move_all");
        self.program.tracks_cards |= term.name == "shuffle" || (is_of_cards && arg("at").is_some());
        let (cards, shown_to) = match (term.name, arg("cards"), arg("card")) {
            ("move_card", Some(cards), _) => {
                (cards, arg("to").map_or(Sight::All, |to| to.access.sight))
            }
            ("reveal", Some(cards), _) => (cards, Sight::All),
            ("peek", Some(cards), _) => (cards, Sight::Only(Who::You)),
            ("resolve", _, Some(card)) if card.access.sight != Sight::All => {
                return step.refuse(
                    "this would show everyone a hidden card",
                    "`reveal` it or move it into the open first",
                );
            }
            _ => return,
        };
        let source = cards.formula.collection().map(|it| &it.source);
        let is_kind =
            matches!(source, Some(Source::Listed(cards)) if cards[0].constant().is_some());
        match (arg("from"), arg("count")) {
            (None, _) if is_kind => step.refuse(
                "this is a kind of card, and not a card that lies somewhere",
                "say where, as in `from: ZONE` or `first(ZONE where it == CARD)`",
            ),
            (Some(from), _) if !from.access.sight.includes(at.reader) => {
                step.refuse(
                    "this would show everyone whether a hidden zone holds that card",
                    "`choose` the card, or name an open zone",
                );
            }
            (_, Some(_)) if !matches!(source, Some(Source::Zone(_))) => {
                step.refuse("`count` is for the top of a zone", "name a zone, or take out `count`")
            }
            _ => {}
        }
        if let Some(local) = cards.formula.root.local() {
            let is_lost = arg("to").is_some_and(|to| to.access.is_shuffled) && arg("at").is_none();
            let sight = &mut self.accesses[local.index()].sight;
            *sight = if is_lost && *sight != Sight::All && shown_to != Sight::All {
                Sight::Nobody
            } else {
                sight.and_then(shown_to)
            };
        }
    }
}

fn refuse_in_before(item: &Item, what: &str) {
    item.refuse(
        format!("`{what}` cannot be used in a `before` trigger"),
        "one may change `amount`, `prevent`, and use the verbs for statuses, counters and cards; do the rest under `when`",
    );
}

pub(super) fn refuse_in_private(item: &Item, what: &str) {
    item.refuse(
        format!("`{what}` cannot be used inside `together`"),
        "steps there may roll nothing and touch only their own seat's zones",
    );
}
