//! Checking a model into a program. All errors are gathered, and reported together.

mod boxed;
mod components;
mod examples;
mod formulas;
mod forward;
mod header;
mod item;
mod numbers;
mod picks;
mod scopes;
mod steps;
mod survey;
mod triggers;
mod zones;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub use item::{Fields, Item};
pub use survey::{Shape, Survey};

use crate::formula::fill;
use crate::model::{ModelErrors, Place, Problem, Sources};
use crate::program::{Block, Edge, Label, Moment, Op, Scope, ScopeId, StepId, TriggerId};
use crate::{Glossary, Id, Model, Namespace, Program, Ruleset, Value};
use forward::Forward;
use item::Findings;

/// The maps of a model, with the engine's keys already read. A ruleset reads its own keys from
/// them; any key left over is an error. The lists are in the order of the program's.
pub struct Sections<'m> {
    pub root: Fields<'m>,
    pub cards: Vec<Fields<'m>>,
    pub figures: Vec<Fields<'m>>,
    pub statuses: Vec<Fields<'m>>,
}

/// Where a step or an expression stands, which decides what it may use.
#[derive(Clone, Copy, Default)]
struct Context {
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
}

impl Context {
    const EFFECT: Context = Context {
        acting: true,
        aimed: false,
        own_target: false,
        used: true,
        triggered: false,
        private: false,
        enclosed: true,
    };
}

/// Builds a program. A ruleset uses it to read numbers, names and effects.
pub struct Checker<'m> {
    program: Program,
    sources: &'m Sources,
    problems: &'m RefCell<Vec<Problem>>,
    emblems: Option<&'m [&'m str]>,
    scopes: Forward,
    endings: Forward,
    waiting_endings: Vec<(Id, Place)>,
    own_durations: Vec<(ScopeId, Place)>,
    step_ids: HashSet<Id>,
    /// By question, for the asks that have no tip of their own.
    tips: HashMap<usize, String>,
}

/// Checks `model`. Emblems are checked only if their names are given.
pub(crate) fn check<R: Ruleset>(
    model: &Model,
    glossary: Glossary,
    emblems: Option<&[&str]>,
) -> Result<(Program, R), ModelErrors> {
    check_into(model, glossary, emblems, &Findings::default())
}

/// The keys that checking `model` asks for, and what each is read as.
pub(crate) fn survey<R: Ruleset>(model: &Model, glossary: Glossary) -> Result<Survey, ModelErrors> {
    let findings = Findings { survey: Some(RefCell::default()), ..Findings::default() };
    check_into::<R>(model, glossary, None, &findings)?;
    Ok(findings.survey.unwrap_or_default().take())
}

fn check_into<R: Ruleset>(
    model: &Model,
    glossary: Glossary,
    emblems: Option<&[&str]>,
    findings: &Findings,
) -> Result<(Program, R), ModelErrors> {
    model.ruleset(&[R::NAME])?;
    let problems = &findings.problems;
    problems.replace(model.problems.clone());
    let mut checker = Checker {
        program: Program { glossary, ..Program::default() },
        sources: &model.sources,
        problems,
        emblems,
        scopes: Forward::default(),
        endings: Forward::default(),
        waiting_endings: Vec::new(),
        own_durations: Vec::new(),
        step_ids: HashSet::new(),
        tips: HashMap::new(),
    };
    let heading = model.tree.entries().first().map_or(model.tree.place, |entry| entry.place);
    let heading =
        if heading.source == model.tree.place.source { heading } else { model.tree.place };
    let root =
        Item { node: &model.tree, path: String::new(), heading, pattern: String::new(), findings };
    let mut sections = checker.read(root.fields());
    let rules = R::load(&mut checker, &mut sections);
    let flow = sections.root.get("flow");
    drop(sections);
    let program = checker.finish(flow.as_ref());
    match problems.take() {
        problems if problems.is_empty() => Ok((program, rules)),
        problems => Err(ModelErrors::new(problems, &model.sources)),
    }
}

impl<'m> Checker<'m> {
    fn read(&mut self, mut root: Fields<'m>) -> Sections<'m> {
        self.read_params(&mut root);
        self.read_header(&mut root);
        let mut sections = self.read_components(root);
        self.read_zones(&mut sections);
        self.read_triggers(&mut sections);
        self.read_examples(&mut sections.root);
        if let Some(flow) = sections.root.require("flow") {
            self.program.flow = self.block(&flow, Context::default(), None);
        }
        sections
    }

    fn finish(mut self, flow: Option<&Item<'m>>) -> Program {
        let undeclared = [self.scopes.undeclared("scope"), self.endings.undeclared("ending")];
        self.problems.borrow_mut().extend(undeclared.concat());
        // With other errors about, a missing decision or ending is probably just their echo.
        if let Some(flow) = flow.filter(|_| self.problems.borrow().is_empty()) {
            self.check_playable(flow);
            self.check_waiting_endings();
            self.check_own_durations();
            self.link_scopes();
            self.write_rules();
            self.name_streams();
        }
        self.program
    }

    fn check_playable(&self, flow: &Item<'m>) {
        let program = &self.program;
        let asks =
            |step: StepId| program.reaches(&program[step].op, &|_, op| matches!(op, Op::Ask(_)));
        if !program.flow.ids().any(asks) {
            flow.refuse("the flow never reaches a decision", "add a step with `ask`");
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
        for (id, trigger) in (0..).map(TriggerId).zip(&program.triggers) {
            let (scope, edge) = match trigger.when {
                Moment::StartOf(scope) => (scope, Edge::Start),
                Moment::EndOf(scope) => (scope, Edge::End),
                Moment::Hook(hook) => {
                    let listeners = program.listeners.iter_mut().filter(|(name, _)| *name == hook);
                    listeners.for_each(|(_, triggers)| triggers.push(id));
                    continue;
                }
            };
            program.scopes[scope.index()].watchers[edge as usize].push(id);
        }
        program.listeners.retain(|(_, triggers)| !triggers.is_empty());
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

    /// The program so far: the engine's components are complete when a ruleset loads.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Steps to be run for a figure, such as a card's effects.
    pub fn effects(&mut self, item: &Item<'m>) -> Block {
        self.block(item, Context::EFFECT, None)
    }

    /// As [`Checker::effects`], for steps whose target is the figure itself until they pick one.
    pub fn own_effects(&mut self, item: &Item<'m>) -> Block {
        self.block(item, Context { own_target: true, ..Context::EFFECT }, None)
    }

    /// The id of something that the model declares.
    pub fn name(&mut self, item: &Item<'m>, namespace: Namespace) -> Option<Value> {
        item.note(Shape::Name(namespace));
        let (index, _) = self.look_up(namespace, &item.text()?, item.place())?;
        Some(Value(index as i32))
    }

    /// Reports something wrong with the bytes `span` of one line of a text, such as a map.
    pub fn refuse_in(
        &self,
        text: &Item<'m>,
        (line, span): (usize, Range<usize>),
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

    /// The index and the shown name of a declared id.
    fn look_up(&mut self, namespace: Namespace, id: &str, at: Place) -> Option<(usize, String)> {
        let program = &self.program;
        let (what, labels): (_, Vec<&Label>) = match namespace {
            Namespace::Scope => return Some((self.scopes.refer(id, at), id.replace('_', " "))),
            Namespace::Card => ("card", program.cards.iter().map(|it| &it.label).collect()),
            Namespace::Figure => ("figure", program.kinds.iter().map(|it| &it.label).collect()),
            Namespace::Status => ("status", program.statuses.iter().map(|it| &it.label).collect()),
            Namespace::Zone => ("zone", program.zones.iter().map(|it| &it.label).collect()),
            Namespace::Counter => {
                ("counter", program.counters.iter().map(|it| &it.label).collect())
            }
        };
        let ids = || labels.iter().map(|label| label.id.as_str());
        let index = ids().position(|known| known == id);
        if index.is_none() {
            self.report(Problem::unknown(at, what, id, ids()));
        }
        index.map(|index| (index, labels[index].name.clone()))
    }

    /// Text for players, with each `{parameter}` filled in.
    pub fn prose(&self, item: Option<Item<'m>>) -> Option<String> {
        Some(fill(&item?.text()?, |name| Some(self.param(name)?.value.to_string())))
    }

    /// Reads the keys that say how a component is shown.
    pub fn label(&self, id: Id, fields: &mut Fields<'m>) -> Label {
        Label {
            id,
            name: self.prose(fields.get("name")).unwrap_or_else(|| id.as_name()),
            emblem: self.emblem(fields),
            about: self.prose(fields.get("about")).unwrap_or_default(),
            ours: fields.flag("ours"),
            rules: Vec::new(),
        }
    }

    fn emblem(&self, fields: &mut Fields<'m>) -> Option<String> {
        let item = fields.get("emblem")?;
        let name = item.text()?;
        if let Some(emblems) = self.emblems.filter(|emblems| !emblems.contains(&name.as_str())) {
            self.report(Problem::unknown(item.place(), "emblem", &name, emblems.iter().copied()));
        }
        Some(name)
    }

    fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }
}
