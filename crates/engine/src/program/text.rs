//! Writing a card's text from its steps, so that the two cannot disagree.

use super::searching::status_of;
use super::{
    Among, Binds, Block, Call, ChooseOption, ChooseStep, Gate, Op, Over, Passes, Program, ScopeId,
    StatusDuration, Step, Trigger, TriggerHolder, TriggerTime,
};
use crate::formula::{Collection, Expr, ITSELF, Operator, THE_SOURCE, THE_TARGET, Wording};
use crate::state::{Role, RoleMap};
use crate::{Arg, Figure, Formula, Ruleset, Scene, Term, Type, capitalised};

const PROMPT_LETTERS: usize = 90;

/// Gives other words for a call's number, by its index, where the text is not to have it as printed.
pub(crate) type ValueLookup<'a> = Option<&'a dyn Fn(&Term, &Call, usize) -> Option<String>>;

impl<R: Ruleset> Scene<'_, R> {
    /// What some steps would do for a figure, with the sums that are known worked out.
    pub fn text_for(&self, steps: Block, figure: Figure) -> String {
        let mut roles = RoleMap::NONE.acted_by(Some(figure), self.owner(figure));
        roles.set(Role::User, Some(figure));
        let scene = Scene { roles: &roles, ..*self };
        let value = |_: &Term, call: &Call, index: usize| {
            let it = &call.args[index];
            let is_known = it.dice.is_empty()
                && !it.root.is_of_the_moment()
                && !self.program().words(it).contains(THE_TARGET);
            is_known.then(|| scene.value(it).ok())?.map(|value| value.number().to_string())
        };
        self.program().sentence(steps, Some(&value))
    }
}

impl Program {
    /// What these steps do, as a sentence.
    pub fn text_of(&self, steps: Block) -> String {
        self.sentence(steps, None)
    }

    fn sentence(&self, steps: Block, values: ValueLookup) -> String {
        let written = || capitalised(&format!("{}.", self.clauses(steps, values)));
        self.wording_of(steps).map_or_else(written, str::to_owned)
    }

    /// As [`Program::text_of`], with `aim` for the first mention of the target outside a sum.
    pub fn text_aimed_at(&self, steps: Block, aim: &str) -> String {
        let mut text = self.text_of(steps);
        if self.wording_of(steps).is_some() {
            return text;
        }
        let is_outside =
            |at: &usize| text[..*at].matches('(').count() == text[..*at].matches(')').count();
        let first = text.match_indices(THE_TARGET).map(|(at, _)| at).find(is_outside);
        // In "if any enemy is wounded", the aim would read as part of the condition.
        let is_in_condition = |at: usize| {
            let clause = text[..at].rsplit(", ").next().unwrap_or_default();
            ["If ", "then if "].iter().any(|lead| clause.starts_with(lead))
        };
        match first {
            Some(at) if is_in_condition(at) => text = format!("Choose {aim}. {text}"),
            Some(at) => text.replace_range(at..at + THE_TARGET.len(), aim),
            None => {}
        }
        let owned = format!("of {THE_TARGET}");
        let parts: Vec<String> =
            text.split(&owned).map(|it| it.replace(THE_TARGET, "it")).collect();
        parts.join(&owned)
    }

    /// Whether these steps speak of a target that none of them picks.
    pub fn needs_target(&self, steps: Block) -> bool {
        let any = |wanted: &dyn Fn(&Program, &Op) -> bool| {
            steps.ids().any(|step| self.reaches(&self[step].op, wanted))
        };
        any(&|_, op| {
            self.call_of(op)
                .is_some_and(|(term, call)| self.phrase(term, call).contains(THE_TARGET))
        }) && !any(&Program::aims)
    }

    pub(crate) fn text_of_trigger(&self, trigger: &Trigger) -> String {
        if let Some(says) = &trigger.says {
            return says.clone();
        }
        let is_yours = trigger.is_about_holder && matches!(trigger.holder, TriggerHolder::Card(_));
        let (subject, whose) = match trigger.is_about_holder {
            true if is_yours => ("your figure", "your "),
            true => ("it", "its "),
            false => ("a figure", "each "),
        };
        let is_its = |hook: &&Term| {
            [TriggerTime::Hook(hook.name), TriggerTime::Before(hook.name)].contains(&trigger.when)
        };
        let hook = self.glossary.hooks.iter().find(is_its);
        let moment = match trigger.when {
            TriggerTime::StartOf(scope) => {
                format!("At the start of {}", self.scope_words(whose, scope))
            }
            TriggerTime::EndOf(scope) => {
                format!("At the end of {}", self.scope_words(whose, scope))
            }
            TriggerTime::Hook(name) | TriggerTime::Before(name) => {
                let phrase = hook.map(|hook| {
                    let hides_whose = trigger.is_about_holder && !hook.phrase.contains("{subject}");
                    hook.addressed.filter(|_| is_yours || hides_whose).unwrap_or(hook.phrase)
                });
                let lead = if trigger.when == TriggerTime::Hook(name) { "When" } else { "Before" };
                format!("{lead} {}", phrase.unwrap_or(name).replace("{subject}", subject))
            }
        };
        let rest = trigger.condition.as_ref().and_then(|it| it.root.besides_about_self());
        let condition = rest.map(|root| self.words(&Formula::of(root)));
        let condition = condition.map_or(String::new(), |words| format!(", if {words}"));
        let text = format!("{moment}{condition}: {}.", self.clauses(trigger.steps, None));
        let text = text.replace(THE_SOURCE, hook.map_or(THE_SOURCE, |hook| hook.source));
        match trigger.holder {
            TriggerHolder::Card(_) => text.replace(ITSELF, "yourself"),
            _ => text,
        }
    }

    pub(crate) fn text_of_duration(
        &self,
        StatusDuration { scope, own, passes }: StatusDuration,
    ) -> String {
        let scope = self.scope_words(if own { "its holder's next " } else { "the " }, scope);
        match passes {
            1 => format!("Lasts until the end of {scope}."),
            _ => format!("Lasts until {scope} has ended {passes} times."),
        }
    }

    /// A scope's name after `lead`, unless it brings its own article.
    fn scope_words(&self, lead: &str, scope: ScopeId) -> String {
        let name = &self[scope].name;
        if name.starts_with("the ") { name.clone() } else { format!("{lead}{name}") }
    }

    pub(crate) fn words(&self, formula: &Formula) -> String {
        Wording { program: self, formula, values: None }.text()
    }

    pub(crate) fn clauses(&self, steps: Block, values: ValueLookup) -> String {
        let (mut text, mut picked, mut tie) = (String::new(), None, ", then");
        for step in steps.ids().map(|step| &self[step]).filter(|step| !self.is_unsaid(step)) {
            let (op, mut clause) = (&step.op, self.step_clause(step, values));
            if matches!(op, Op::Ask(ask) if self.glossary.questions[ask.call.term].names_target) {
                picked = Some(clause);
                continue;
            }
            if let Some(whom) = picked.take_if(|_| clause.contains(THE_TARGET)) {
                clause = clause.replacen(THE_TARGET, &whom, 1);
            }
            text = if text.is_empty() { clause } else { format!("{text}{tie} {clause}") };
            let has_options = matches!(op, Op::Choose(it) if !it.options().is_empty());
            tie = if has_options { ". Whichever it is, then" } else { ", then" };
        }
        if text.is_empty() { "do nothing".to_owned() } else { text }
    }

    /// Whether the rules say nothing of a step.
    pub(crate) fn is_unsaid(&self, step: &Step) -> bool {
        let is_for_screen = || self.call_of(&step.op).is_some_and(|(term, _)| term.for_screen);
        step.notes.says.as_ref().map_or_else(is_for_screen, String::is_empty)
    }

    pub(crate) fn step_clause(&self, step: &Step, values: ValueLookup) -> String {
        match &step.notes.says {
            Some(says) => says.trim_end_matches('.').to_owned(),
            None => self.clause(&step.op, values),
        }
    }

    fn clause(&self, op: &Op, values: ValueLookup) -> String {
        match op {
            Op::Broken => String::new(),
            Op::Do(call) => {
                let term = &self.glossary.verbs[call.term];
                self.change_clause(term, call).unwrap_or_else(|| {
                    self.phrase_with(term, call, values).replace("gain -", "lose ")
                })
            }
            Op::Ask(ask) => {
                self.phrase_with(&self.glossary.questions[ask.call.term], &ask.call, values)
            }
            Op::If { condition, then, otherwise } => {
                let then = format!("if {}, {}", self.words(condition), self.clauses(*then, values));
                match otherwise.first() {
                    Some(_) => format!("{then}; otherwise {}", self.clauses(*otherwise, values)),
                    None => then,
                }
            }
            Op::Group(group) => {
                let steps = self.clauses(group.steps, None);
                let lead = match &group.passes {
                    Passes::Once => String::new(),
                    Passes::While(None) => "again and again, ".to_owned(),
                    Passes::While(Some(condition)) => format!("while {}, ", self.words(condition)),
                    Passes::Each(index) => {
                        return self.each_clause(self.glossary.groups[*index].phrase, group.steps);
                    }
                    Passes::Over(over) => match over.binds {
                        Binds::Local(local) => {
                            let (whom, name) = (self.each_of(over), &self[local].name);
                            return format!(
                                "for each {whom}, {}",
                                steps.replace(&format!("the {name}"), &format!("that {name}"))
                            );
                        }
                        Binds::Player => format!("each {} in turn does this: ", self.each_of(over)),
                        Binds::Figure => return self.each_clause(&self.each_of(over), group.steps),
                    },
                };
                lead + &steps
            }
            Op::Together(steps) => format!("all at once, {}", self.clauses(*steps, None)),
            Op::Check(ending) => format!("see whether {}", self[*ending].says),
            Op::Let(local, value) => {
                format!("let the {} be {}", self[*local].name, self.words(value))
            }
            Op::Procedure(call) => {
                call.says.clone().unwrap_or_else(|| self.clauses(call.steps, values))
            }
            Op::Choose(choose) => {
                let options: Vec<String> =
                    choose.options().iter().map(|it| self.option_clause(it)).collect();
                let mut text = self.choose_clause(choose);
                if !options.is_empty() {
                    text += &format!(": {}", options.join("; or "));
                }
                if !choose.otherwise.is_empty() {
                    text += &format!("; otherwise {}", self.clauses(choose.otherwise, None));
                }
                text
            }
        }
    }

    /// For an `add` that takes away, and a `set` of a truth.
    pub(super) fn change_clause(&self, term: &Term, call: &Call) -> Option<String> {
        let words =
            |expr: &Expr| self.words(&Formula { root: expr.clone(), ..call.args[0].clone() });
        let [first, second] = call.args.as_slice() else { return None };
        match (term.name, &first.root) {
            ("add", Expr::Number(amount @ ..0)) => {
                Some(format!("take {} from {}", amount.unsigned_abs(), self.words(second)))
            }
            ("add", Expr::Binary(Operator::Minus, sides))
                if matches!(sides[0], Expr::Number(0)) =>
            {
                Some(format!("take {} from {}", words(&sides[1]), self.words(second)))
            }
            ("set", Expr::Attribute(id, ..)) if self[*id].holds == Type::Truth => {
                let now = if second.root.constant()? == 0 {
                    Expr::Not(Box::new(first.root.clone()))
                } else {
                    first.root.clone()
                };
                Some(format!("from now on, {}", words(&now)))
            }
            _ => None,
        }
    }

    /// "card in Hand", after "each".
    pub(super) fn each_of(&self, over: &Over) -> String {
        let first = over.first.as_ref().map(|first| format!(", from {},", self.words(first)));
        let things = over.items.collection().map(|it| self.collection_words(it, false));
        things.unwrap_or_default() + &first.unwrap_or_default()
    }

    fn collection_words(&self, collection: &Collection, is_plural: bool) -> String {
        Wording { program: self, formula: &Formula::default(), values: None }
            .collection(collection, is_plural)
    }

    /// As [`Program::choose_clause`], but without conditions that would not fit on a line or two.
    pub(crate) fn prompt_for(&self, choose: &ChooseStep) -> String {
        let whole = self.choose_clause(choose);
        if whole.len() <= PROMPT_LETTERS { whole } else { self.choosing(choose, false) }
    }

    /// "choose a card in Hand". It leaves out any options.
    pub(crate) fn choose_clause(&self, choose: &ChooseStep) -> String {
        self.choosing(choose, true)
    }

    fn choosing(&self, choose: &ChooseStep, has_conditions: bool) -> String {
        let lead = match (&choose.by, choose.is_optional) {
            (None, false) if choose.is_if_able => "if you can, choose".to_owned(),
            (None, false) => "choose".to_owned(),
            (None, true) => "you may choose".to_owned(),
            (Some(by), false) => format!("have {} choose", self.words(by)),
            (Some(by), true) => format!("{} may choose", self.words(by)),
        };
        let Among::Items { local, from, several } = &choose.among else {
            return format!("{lead} one");
        };
        let Some(from) = from.collection() else { return lead };
        let from =
            &Collection { filter: from.filter.clone().filter(|_| has_conditions), ..from.clone() };
        let Some(several) = several else {
            let (thing, name) = (self.collection_words(from, false), &self[*local].name);
            let article = match thing.as_bytes() {
                _ if thing.starts_with("one of ") => "",
                _ if thing.starts_with("other ") => "an",
                [b'a' | b'e' | b'i' | b'o' | b'u', ..] => "an ",
                _ => "a ",
            };
            let is_told =
                thing.contains(name.as_str()) || from.holds == Type::Figure && name == "target";
            let called = if is_told { String::new() } else { format!(" (the {name})") };
            return format!("{lead} {article}{thing}{called}");
        };
        let [least, most] = [&several.least, &several.most].map(|it| self.words(it));
        let count = match least.as_str() {
            _ if least == most => most,
            "0" => format!("up to {most}"),
            _ => format!("from {least} to {most}"),
        };
        let so_that = several
            .so_that
            .as_ref()
            .filter(|_| has_conditions)
            .map(|it| format!(", so that {}", self.words(it)));
        format!(
            "{lead} {count} {}{}",
            self.collection_words(from, count != "1"),
            so_that.unwrap_or_default()
        )
    }

    fn option_clause(&self, option: &ChooseOption) -> String {
        let steps = self.wording_of(option.steps).map(|it| it.trim_end_matches('.').to_owned());
        let steps = steps.unwrap_or_else(|| self.clauses(option.steps, None));
        match self.gate_clauses(&option.gate).join(", ") {
            gate if gate.is_empty() => steps,
            gate => format!("({gate}) {steps}"),
        }
    }

    fn gate_clauses(&self, Gate { condition, costs }: &Gate) -> Vec<String> {
        let costs: Vec<String> = costs
            .iter()
            .map(|it| crate::prose::amount_of(&self.words(&it.amount), &it.name))
            .collect();
        let costs = (!costs.is_empty()).then(|| format!("costs {}", costs.join(" and ")));
        costs
            .into_iter()
            .chain(condition.as_ref().map(|it| format!("only if {}", self.words(it))))
            .collect()
    }

    /// Its cost and its condition, a sentence for each.
    pub fn text_of_gate(&self, gate: &Gate) -> Vec<String> {
        self.gate_clauses(gate).iter().map(|clause| capitalised(&format!("{clause}."))).collect()
    }

    /// Inside an `each`, `self` is no longer the reader of the card.
    fn each_clause(&self, whom: &str, steps: Block) -> String {
        let mut text = self.clauses(steps, None).replace(ITSELF, "it");
        let is_own = |op: &Op| {
            self.call_of(op).is_some_and(|(term, call)| {
                let is_whose =
                    |(arg, it): (&Arg, &Formula)| arg.name == "who" && &*it.source == "self";
                term.needs_self || term.args.iter().zip(&call.args).any(is_whose)
            })
        };
        if steps.ids().any(|step| self.reaches(&self[step].op, &|_, op| is_own(op))) {
            text = format!("have it do this: {text}");
        }
        format!("for each {whom}, {}", text.replace("its user", "the user"))
    }

    pub(crate) fn phrase(&self, term: &Term, call: &Call) -> String {
        self.phrase_with(term, call, None)
    }

    fn phrase_with(&self, term: &Term, call: &Call, values: ValueLookup) -> String {
        // A status that does not stack is had or not had: "gain Trample", but "gain 1 Poison".
        let is_counted = status_of(term, call).is_none_or(|status| self[status].stacks);
        term.phrased(|index| {
            let (words, arg) = (self.words(&call.args[index]), term.args[index]);
            let is_number = matches!(arg.holds, Type::Number) && !words.is_empty();
            let value = values.filter(|_| is_number).and_then(|value| value(term, call, index));
            let words = value.unwrap_or(words);
            if !is_counted && arg.name == "amount" && words == "1" {
                String::new()
            } else if words.contains(' ')
                && matches!(arg.holds, Type::Number | Type::Held)
                && !call.args[index].root.is_one_thing()
            {
                format!("({words})")
            } else {
                words
            }
        })
    }
}
