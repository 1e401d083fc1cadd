//! Checking a model into a program. All errors are gathered, and reported together.

mod attributes;
mod boxed;
mod choosing;
mod components;
mod definitions;
mod doubts;
mod examples;
mod expected_keys;
mod fields;
mod formulas;
mod forward;
mod header;
mod item;
mod linking;
mod names;
mod numbers;
mod picks;
mod places;
mod scopes;
mod sight;
mod steps;
mod triggers;
mod wordings;
mod zones;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub use expected_keys::{ExpectedKeys, Shape};
pub use fields::Fields;
pub use item::Item;
pub(crate) use wordings::{Claim, outdated};

use crate::model::{ModelErrors, Problem, SourceMap, SourcePlace};
use crate::program::{Block, ScopeId, ZoneId};
use crate::{Glossary, Id, Model, Namespace, Program, Ruleset, Type, Value};
use forward::ForwardNames;
use item::CheckOutput;

/// The maps of a model, with the engine's keys already read. A ruleset reads its own keys from
/// them; any key left over is an error. The lists are in the order of the program's.
pub struct ModelSections<'m> {
    pub root: Fields<'m>,
    pub cards: Vec<Fields<'m>>,
    pub figures: Vec<Fields<'m>>,
    pub statuses: Vec<Fields<'m>>,
    pub places: Vec<Fields<'m>>,
}

pub type PlaceList<'m> = Vec<(Id, Option<Item<'m>>)>;

/// Where a step or an expression stands, which decides what it may use.
#[derive(Clone, Copy, Default)]
struct StepContext {
    /// A figure is acting, so `self` and `target` mean something.
    acting: bool,
    /// An earlier step of this list or one round it has set `target`.
    aimed: bool,
    /// In a trigger or an `each`, where `target` is `self` until it is aimed.
    own_target: bool,
    /// In an ability or a trigger, so `user` means something.
    used: bool,
    /// In a trigger, so `subject`, `source` and `amount` do.
    triggered: bool,
    /// Inside `together`.
    private: bool,
    /// Inside a scope that has endings, or in an effect, so no ending here ends the game.
    enclosed: bool,
    /// In a trigger that comes `before` its hook.
    is_before: bool,
    /// In a procedure that nothing uses, which might be meant for one.
    may_be_before: bool,
    /// The acting player has begun something, which a `choose` here would go on with.
    has_begun: bool,
    /// The one player who learns what an expression here comes to, if not everyone does.
    reader: Option<sight::Who>,
}

impl StepContext {
    const EFFECT: StepContext = StepContext {
        acting: true,
        aimed: false,
        own_target: false,
        used: true,
        triggered: false,
        private: false,
        enclosed: true,
        is_before: false,
        may_be_before: false,
        has_begun: true,
        reader: None,
    };
}

/// Builds a program. A ruleset uses it to read numbers, names and effects.
pub struct Checker<'m> {
    program: Program,
    model: &'m Model,
    sources: &'m SourceMap,
    problems: &'m RefCell<Vec<Problem>>,
    emblems: Option<&'m [&'m str]>,
    scopes: ForwardNames,
    endings: ForwardNames,
    waiting_endings: Vec<(Id, SourcePlace)>,
    own_durations: Vec<(ScopeId, SourcePlace)>,
    step_ids: HashSet<Id>,
    /// By question, for the asks that have no tip of their own.
    tips: HashMap<usize, String>,
    speakers: Vec<wordings::Speaker<'m>>,
    /// The lists of effects that a ruleset has read, by their paths.
    effects_read: Vec<(String, Block)>,
    /// Those that the ruleset has asked for or been told of, while it `is_ruleset_reading`.
    rulesets_zones: RefCell<Vec<ZoneId>>,
    is_ruleset_reading: bool,
    /// The words for the arguments of the procedure whose wording is being filled in.
    blanks: Vec<(String, String)>,
    procedures: Vec<formulas::Definition<'m>>,
    facts: Vec<formulas::Definition<'m>>,
    /// By their paths.
    used_definitions: HashSet<String>,
    /// Those whose bodies are being checked, outermost first.
    calling: Vec<(String, Id)>,
    /// Definitions have grown past a limit, so that no more are written out.
    has_overflowed: bool,
    /// The names in reach are those from `outermost` on.
    bindings: Vec<sight::Binding>,
    outermost: usize,
    /// By local.
    accesses: Vec<sight::Access>,
    /// The thing in hand of each collection round the expression being checked, and how many those are.
    in_hand: Vec<sight::Typed>,
    /// As [`Ruleset::IS_OPEN_ENDED`].
    is_open_ended: bool,
    depth: usize,
    /// Of that expression, so far.
    parts: usize,
    /// Names for figures that no expression has used yet.
    unused: std::cell::RefCell<Vec<(crate::program::LocalId, SourcePlace)>>,
    /// The `choose` being checked has read a card that only its chooser sees.
    reads_secret: std::cell::Cell<bool>,
}

/// Checks `model`. Emblems are checked only if their names are given.
pub(crate) fn check<R: Ruleset>(
    model: &Model,
    glossary: Glossary,
    emblems: Option<&[&str]>,
) -> Result<(Program, R), ModelErrors> {
    check_into(model, glossary, emblems, &CheckOutput::default())
}

/// The keys that checking `model` asks for, and what each is read as.
pub(crate) fn expected_keys<R: Ruleset>(
    model: &Model,
    glossary: Glossary,
) -> Result<ExpectedKeys, ModelErrors> {
    let findings =
        CheckOutput { expected_keys: Some(RefCell::default()), ..CheckOutput::default() };
    check_into::<R>(model, glossary, None, &findings)?;
    Ok(findings.expected_keys.unwrap_or_default().take())
}

fn check_into<R: Ruleset>(
    model: &Model,
    glossary: Glossary,
    emblems: Option<&[&str]>,
    findings: &CheckOutput,
) -> Result<(Program, R), ModelErrors> {
    model.ruleset(&[R::NAME])?;
    let problems = &findings.problems;
    problems.replace(model.problems.clone());
    let mut checker = Checker {
        program: Program { glossary, ..Program::default() },
        model,
        sources: &model.sources,
        problems,
        emblems,
        scopes: ForwardNames::default(),
        endings: ForwardNames::default(),
        waiting_endings: Vec::new(),
        own_durations: Vec::new(),
        step_ids: HashSet::new(),
        tips: HashMap::new(),
        speakers: Vec::new(),
        effects_read: Vec::new(),
        rulesets_zones: RefCell::default(),
        is_open_ended: R::IS_OPEN_ENDED,
        is_ruleset_reading: false,
        blanks: Vec::new(),
        procedures: Vec::new(),
        facts: Vec::new(),
        used_definitions: HashSet::new(),
        calling: Vec::new(),
        has_overflowed: false,
        bindings: Vec::new(),
        outermost: 0,
        accesses: Vec::new(),
        in_hand: Vec::new(),
        depth: 0,
        parts: 0,
        unused: Default::default(),
        reads_secret: false.into(),
    };
    let heading = model.tree.entries().first().map_or(model.tree.place, |entry| entry.place);
    let heading =
        if heading.source == model.tree.place.source { heading } else { model.tree.place };
    let root = Item {
        node: &model.tree,
        path: String::new(),
        heading,
        pattern: String::new(),
        card: None,
        findings,
    };
    let mut root = root.fields();
    let places = R::places(&mut root);
    let mut sections = checker.read(root, places);
    checker.is_ruleset_reading = true;
    let rules = R::load(&mut checker, &mut sections);
    checker.print_attributes::<R>(&sections);
    checker.check_unused_definitions();
    let flow = sections.root.get("flow");
    drop(sections);
    let program = checker.finish(flow.as_ref());
    match problems.take() {
        problems if problems.is_empty() => {
            let mut program = program;
            program.warnings.extend(findings.warnings.take());
            program.open_keys = findings.open_keys.take();
            Ok((program, rules))
        }
        problems => Err(ModelErrors::new(problems, &model.sources)),
    }
}

impl<'m> Checker<'m> {
    fn read(&mut self, mut root: Fields<'m>, places: Option<PlaceList<'m>>) -> ModelSections<'m> {
        self.new_local("", "", Type::Card, sight::Access::default());
        self.read_params(&mut root);
        self.read_header(&mut root);
        let mut sections = self.read_components(root, places);
        self.read_zones(&mut sections);
        self.read_definitions(&mut sections.root);
        for (index, fields) in sections.cards.iter_mut().enumerate() {
            self.program.cards[index].effect = fields.get("effect").map(|it| self.own_effects(&it));
        }
        self.read_triggers(&mut sections);
        [self.program.score, self.program.progress] = ["score", "progress"].map(|key| {
            self.formula(&sections.root.get(key)?, Type::Number, StepContext::default(), false)
        });
        self.read_examples(&mut sections.root);
        if let Some(flow) = sections.root.require("flow") {
            self.program.flow = self.block(&flow, StepContext::default(), None);
        }
        sections
    }

    /// The program so far: the engine's components are complete when a ruleset loads.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// What a key names, if it is given.
    pub fn name_at(
        &mut self,
        fields: &mut Fields<'m>,
        key: &'static str,
        namespace: Namespace,
    ) -> Option<Value> {
        self.name(&fields.get_as(key, Shape::Name(namespace))?, namespace)
    }

    /// For a game in which a card's `seat` stands for a figure.
    pub fn name_seats(&mut self, names: Vec<String>) {
        self.program.seat_names = names;
    }

    /// Steps to be run for a figure, such as a card's effects.
    pub fn effects(&mut self, item: &Item<'m>) -> Block {
        self.effects_in(item, StepContext::EFFECT)
    }

    /// A number for one player, which may read what that player sees.
    pub fn own_number(&mut self, item: &Item<'m>) -> Option<crate::Formula> {
        let reader = Some(sight::Who::You);
        self.quiet_number(item, StepContext { acting: true, reader, ..StepContext::default() })
    }

    /// A number that everyone may see at any time.
    pub fn open_number(&mut self, item: &Item<'m>) -> Option<crate::Formula> {
        self.quiet_number(item, StepContext::default())
    }

    fn quiet_number(&mut self, item: &Item<'m>, at: StepContext) -> Option<crate::Formula> {
        let checked = self.checked(item, formulas::Wanted::One, at, false)?;
        if !matches!(checked.holds, Type::Number | Type::Truth) || checked.formula.root.announces()
        {
            item.refuse(
                "expected a number or a condition, that announces nothing",
                "write something like `count(hand)`",
            );
        }
        Some(checked.formula)
    }

    /// As [`Checker::effects`], for steps whose target is the figure itself until they pick one.
    pub fn own_effects(&mut self, item: &Item<'m>) -> Block {
        self.effects_in(item, StepContext { own_target: true, ..StepContext::EFFECT })
    }

    fn effects_in(&mut self, item: &Item<'m>, context: StepContext) -> Block {
        let block = self.block(item, context, None);
        self.effects_read.push((item.path.clone(), block));
        block
    }

    /// Reports something wrong with the bytes `span` of one line of a text, such as a map.
    pub fn refuse_in(
        &self,
        text: &Item<'m>,
        line: usize,
        span: Range<usize>,
        message: String,
        hint: &str,
    ) {
        let whole = text.text().unwrap_or_default();
        let mut rest = text.place();
        for earlier in whole.lines().take(line) {
            rest = self.sources.after(rest, earlier);
        }
        let line = whole.lines().nth(line).unwrap_or_default();
        self.report(
            Problem::new(self.sources.within(rest, line, span.start, span.end), message).hint(hint),
        );
    }

    fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }
}
