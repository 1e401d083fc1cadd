//! The words a model may use. Each is declared once, beside the code that gives it meaning.

use crate::{
    Arg, Cause, ChoiceSink, Formula, Items, Lineup, Play, Ruleset, Scene, Term, Type, Value,
};

pub(crate) const MOST_FACT_ARGS: usize = 2;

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
    pub listings: Vec<Listing>,
}

/// A collection of things that are not figures, such as a board's free tiles.
#[derive(Clone, Debug)]
pub struct Listing {
    pub term: Term,
    pub holds: Type,
    /// What one is called, if it `holds` a word of the ruleset's own.
    pub word: fn(Value) -> String,
}

/// What a verb or an answer comes to: nothing, or a fault in the model.
pub type StepResult = Result<(), Cause>;

type Verb<R> = Box<dyn Fn(&mut Play<R>, &[Formula]) -> StepResult + Send + Sync>;
type Fact<R> = Box<dyn Fn(&Scene<R>, [Value; MOST_FACT_ARGS]) -> i32 + Send + Sync>;
type Lister<R> = Box<dyn Fn(&Scene<R>, &[Formula], &mut ChoiceSink<R>) -> StepResult + Send + Sync>;

type Answer<R> =
    Box<dyn Fn(&mut Play<R>, &[Formula], <R as Ruleset>::Action) -> StepResult + Send + Sync>;

pub(crate) struct QuestionCode<R: Ruleset> {
    pub list: Lister<R>,
    pub answer: Answer<R>,
}

/// The glossary, and under the same indices the code for each word.
pub struct Vocabulary<R: Ruleset> {
    pub(crate) glossary: Glossary,
    pub(crate) verbs: Vec<Verb<R>>,
    pub(crate) questions: Vec<QuestionCode<R>>,
    pub(crate) facts: Vec<Fact<R>>,
    pub(crate) groups: Vec<fn(&Scene<R>, &mut Lineup)>,
    pub(crate) listings: Vec<fn(&Scene<R>, &mut Items)>,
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
            listings: Vec::new(),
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
        run: impl Fn(&mut Play<R>, &[Formula; N]) -> StepResult + Send + Sync + 'static,
    ) {
        self.glossary.verbs.push(term.taking(&args));
        self.verbs.push(Box::new(move |play, args| run(play, declared(args))));
    }

    /// A question lists the legal answers, and carries out the one chosen.
    pub fn question<const N: usize>(
        &mut self,
        term: Term,
        args: [Arg; N],
        list: fn(&Scene<R>, [Value; N], &mut ChoiceSink<R>),
        answer: fn(&mut Play<R>, &[Formula; N], R::Action) -> StepResult,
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
        self.questions.push(QuestionCode { list, answer });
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

    /// A fact of any type.
    pub fn fact<const N: usize>(
        &mut self,
        term: Term,
        gives: Type,
        args: [Arg; N],
        read: impl Fn(&Scene<R>, [Value; N]) -> i32 + Send + Sync + 'static,
    ) {
        const { assert!(N <= MOST_FACT_ARGS) };
        self.glossary.facts.push((term.taking(&args), gives));
        self.facts.push(Box::new(move |scene, args| read(scene, *declared(&args))));
    }

    /// Figures for `each` to go through, in the order that `gather` lines them up.
    pub fn group(&mut self, term: Term, gather: fn(&Scene<R>, &mut Lineup)) {
        self.glossary.groups.push(term);
        self.groups.push(gather);
    }

    pub fn listing(&mut self, listing: Listing, gather: fn(&Scene<R>, &mut Items)) {
        self.glossary.listings.push(listing);
        self.listings.push(gather);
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
