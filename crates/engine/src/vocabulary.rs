//! The words a model may use. Each is declared once, beside the code that gives it meaning.

use crate::formula::{ITSELF, fill};
use crate::{Cause, Formula, Lineup, Offers, Play, Ruleset, Scene, Value};

pub(crate) const MOST_FACT_ARGS: usize = 2;

/// The lists of ids that a model declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Namespace {
    Card,
    Counter,
    Figure,
    Scope,
    Status,
    Zone,
}

/// What an argument or a fact holds.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    Number,
    Truth,
    /// A figure in a role: `self`, `target`, `subject` or `source`.
    Figure,
    /// The id of something that the model declares.
    Name(Namespace),
    /// A word of the ruleset's own, such as a tile: what it is called, and how to read it.
    Word(&'static str, fn(&str) -> Option<i32>),
}

/// One argument of a verb, a question or a fact.
#[derive(Clone, Copy, Debug)]
pub struct Arg {
    pub name: &'static str,
    pub holds: Type,
    /// What it is when left out: an expression, or an empty text for "not given".
    pub default: Option<&'static str>,
}

impl Arg {
    pub const fn new(name: &'static str, holds: Type) -> Arg {
        Arg { name, holds, default: None }
    }

    pub const fn number(name: &'static str) -> Arg {
        Arg::new(name, Type::Number)
    }

    pub const fn named(name: &'static str, namespace: Namespace) -> Arg {
        Arg::new(name, Type::Name(namespace))
    }

    /// A figure, which is the one in `role` unless the model says otherwise.
    pub const fn figure(name: &'static str, role: &'static str) -> Arg {
        Arg::new(name, Type::Figure).or(role)
    }

    pub const fn or(self, default: &'static str) -> Arg {
        Arg { default: Some(default), ..self }
    }

    pub const fn optional(self) -> Arg {
        self.or("")
    }
}

/// The declaration of one verb, question, fact, group or hook.
#[derive(Clone, Debug)]
pub struct Term {
    pub name: &'static str,
    /// Its meaning, for the reference.
    pub about: &'static str,
    /// How it reads in a card's text, with `{argument}` filled in. A part in `[ ]` is left out
    /// if its argument is left out or is `self`, or gives way to what follows its `|`.
    /// `{argument#die/dice}` is the noun that agrees with a number.
    pub phrase: &'static str,
    /// How a hook reads on a player's card, when it is about that player.
    pub addressed: Option<&'static str>,
    /// What the rules page tells a player of it, with `{argument}` filled in.
    pub explains: &'static str,
    /// For a verb that runs cards' effects: each question that those may ask, and how it reads.
    pub leads_to: &'static [(&'static str, &'static str)],
    pub args: Vec<Arg>,
    pub may_end: bool,
    pub private: bool,
    pub needs_self: bool,
    pub aims: bool,
    pub names_target: bool,
    pub skippable: bool,
    pub for_party: bool,
}

impl Term {
    pub const fn new(name: &'static str, about: &'static str) -> Term {
        Term {
            name,
            about,
            phrase: name,
            addressed: None,
            explains: "",
            leads_to: &[],
            args: Vec::new(),
            may_end: false,
            private: false,
            needs_self: false,
            aims: false,
            names_target: false,
            skippable: false,
            for_party: false,
        }
    }

    pub const fn reads(mut self, phrase: &'static str) -> Term {
        self.phrase = phrase;
        self
    }

    pub const fn addressed(mut self, phrase: &'static str) -> Term {
        self.addressed = Some(phrase);
        self
    }

    /// Endings are checked after it.
    pub const fn may_end(mut self) -> Term {
        self.may_end = true;
        self
    }

    /// It rolls nothing and touches only its seat's zones, so `together` allows it.
    pub const fn private(mut self) -> Term {
        self.private = true;
        self
    }

    /// It is about `self`, so it is allowed only where a figure is acting.
    pub const fn needs_self(mut self) -> Term {
        self.needs_self = true;
        self
    }

    /// It sets `target`, so later steps may use that even where no figure is acting.
    pub const fn aims(mut self) -> Term {
        self.aims = true;
        self
    }

    /// A question that only aims. In a card's text, its phrase stands for the next step's target.
    pub const fn names_target(mut self) -> Term {
        self.names_target = true;
        self.aims()
    }

    /// A question that is passed over when it has no answer.
    pub const fn skippable(mut self) -> Term {
        self.skippable = true;
        self
    }

    /// A question that one seat answers for the whole party. At a table, a bot leaves it to a person.
    pub const fn for_party(mut self) -> Term {
        self.for_party = true;
        self
    }

    fn taking(self, args: &[Arg]) -> Term {
        Term { args: args.to_vec(), ..self }
    }

    /// The phrase, with each argument as `word` gives it by its index.
    pub(crate) fn phrased(&self, word: impl Fn(usize) -> String) -> String {
        let argument = |name: &str| self.args.iter().position(|arg| arg.name == name).map(&word);
        let word = |name: &str| match name.split_once('#') {
            None => argument(name),
            Some((name, nouns)) => {
                let (one, many) = nouns.split_once('/')?;
                Some(if argument(name)? == "1" { one } else { many }.to_owned())
            }
        };
        let telling = |name: &str| word(name).map(|it| it.replace(ITSELF, ""));
        let part = |(nth, part): (usize, &str)| {
            let (given, otherwise) = part.split_once('|').unwrap_or((part, ""));
            let is_idle = || fill(given, telling) == fill(given, |_| Some(String::new()));
            fill(if nth % 2 == 1 && is_idle() { otherwise } else { given }, word)
        };
        self.phrase.split(['[', ']']).enumerate().map(part).collect()
    }
}

/// The declarations alone, for the checker and the reference.
#[derive(Clone, Debug, Default)]
pub struct Glossary {
    pub verbs: Vec<Term>,
    pub questions: Vec<Term>,
    pub facts: Vec<(Term, Type)>,
    /// What `each` can go through.
    pub groups: Vec<Term>,
    /// What `when` can wait for.
    pub hooks: Vec<Term>,
}

/// What a verb or an answer comes to: nothing, or a fault in the model.
pub type Done = Result<(), Cause>;

type Verb<R> = Box<dyn Fn(&mut Play<R>, &[Formula]) -> Done + Send + Sync>;
type Fact<R> = Box<dyn Fn(&Scene<R>, [Value; MOST_FACT_ARGS]) -> i32 + Send + Sync>;
type Lister<R> = Box<dyn Fn(&Scene<R>, &[Formula], &mut Offers<R>) -> Done + Send + Sync>;

type Answer<R> =
    Box<dyn Fn(&mut Play<R>, &[Formula], <R as Ruleset>::Action) -> Done + Send + Sync>;

pub(crate) struct Question<R: Ruleset> {
    pub list: Lister<R>,
    pub answer: Answer<R>,
}

/// The glossary, and under the same indices the code for each word.
pub struct Vocabulary<R: Ruleset> {
    pub(crate) glossary: Glossary,
    pub(crate) verbs: Vec<Verb<R>>,
    pub(crate) questions: Vec<Question<R>>,
    pub(crate) facts: Vec<Fact<R>>,
    pub(crate) groups: Vec<fn(&Scene<R>, &mut Lineup)>,
}

impl<R: Ruleset> Vocabulary<R> {
    /// The engine's own words, then the ruleset's.
    pub fn of_ruleset() -> Vocabulary<R> {
        let mut words = Vocabulary {
            glossary: Glossary::default(),
            verbs: Vec::new(),
            questions: Vec::new(),
            facts: Vec::new(),
            groups: Vec::new(),
        };
        crate::builtin::declare(&mut words);
        R::declare(&mut words);
        words
    }

    pub fn glossary(&self) -> &Glossary {
        &self.glossary
    }

    /// Gives a verb, question or group that has been declared its words for the rules page.
    pub fn explain(&mut self, name: &str, text: &'static str) -> &mut Term {
        let Glossary { verbs, questions, groups, .. } = &mut self.glossary;
        let term = verbs.iter_mut().chain(questions).chain(groups).find(|term| term.name == name);
        let term = term.expect("only a declared word is explained");
        term.explains = text;
        term
    }

    /// A verb gets its arguments unevaluated, so it may roll one many times or not at all.
    pub fn verb<const N: usize>(
        &mut self,
        term: Term,
        args: [Arg; N],
        run: impl Fn(&mut Play<R>, &[Formula; N]) -> Done + Send + Sync + 'static,
    ) {
        self.glossary.verbs.push(term.taking(&args));
        self.verbs.push(Box::new(move |play, args| run(play, declared(args))));
    }

    /// A question lists the legal answers, and carries out the one chosen.
    pub fn question<const N: usize>(
        &mut self,
        term: Term,
        args: [Arg; N],
        list: fn(&Scene<R>, [Value; N], &mut Offers<R>),
        answer: fn(&mut Play<R>, &[Formula; N], R::Action) -> Done,
    ) {
        self.glossary.questions.push(term.taking(&args));
        let list: Lister<R> = Box::new(move |scene, formulas, offers| {
            let mut values = [Value::default(); N];
            for (value, formula) in values.iter_mut().zip(formulas) {
                *value = scene.value(formula)?;
            }
            list(scene, values, offers);
            Ok(())
        });
        let answer: Answer<R> =
            Box::new(move |play, args, action| answer(play, declared(args), action));
        self.questions.push(Question { list, answer });
    }

    /// A fact that is a number.
    pub fn number<const N: usize>(
        &mut self,
        term: Term,
        args: [Arg; N],
        read: impl Fn(&Scene<R>, [Value; N]) -> i32 + Send + Sync + 'static,
    ) {
        self.fact(term, Type::Number, args, read);
    }

    /// A fact that is true or false.
    pub fn truth<const N: usize>(
        &mut self,
        term: Term,
        args: [Arg; N],
        read: impl Fn(&Scene<R>, [Value; N]) -> bool + Send + Sync + 'static,
    ) {
        self.fact(term, Type::Truth, args, move |scene, args| i32::from(read(scene, args)));
    }

    fn fact<const N: usize>(
        &mut self,
        term: Term,
        gives: Type,
        args: [Arg; N],
        read: impl Fn(&Scene<R>, [Value; N]) -> i32 + Send + Sync + 'static,
    ) {
        const { assert!(N <= MOST_FACT_ARGS) };
        let is_computed = |arg: &Arg| matches!(arg.holds, Type::Number | Type::Truth);
        assert!(!args.iter().any(is_computed), "a fact takes only figures, ids and words");
        self.glossary.facts.push((term.taking(&args), gives));
        self.facts.push(Box::new(move |scene, args| read(scene, *declared(&args))));
    }

    /// Figures for `each` to go through, in the order that `gather` lines them up.
    pub fn group(&mut self, term: Term, gather: fn(&Scene<R>, &mut Lineup)) {
        self.glossary.groups.push(term);
        self.groups.push(gather);
    }

    /// Something that triggers can wait for. Its phrase has `{subject}` for whom it happens to.
    /// The ruleset sets it off with [`Play::fire`].
    pub fn hook(&mut self, term: &'static Term) {
        self.glossary.hooks.push(term.clone());
    }
}

fn declared<T, const N: usize>(args: &[T]) -> &[T; N] {
    args.first_chunk().expect("the checker supplies every declared argument")
}
