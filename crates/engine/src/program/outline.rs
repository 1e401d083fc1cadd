//! A program's flow in words, beside its exact expressions.

use serde::Serialize;
use ts_rs::TS;

use super::{Block, Call, ChooseOption, GroupStep, Op, Passes, Program, Step, StepNotes};
use crate::formula::fill;
use crate::{Id, Term, capitalised};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StepForm {
    #[default]
    Action,
    Decision,
    Branch,
    Scope,
    Repeat,
    Each,
    Together,
    Check,
}

/// One step of the flow, with those inside it.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Outline {
    pub path: String,
    pub form: StepForm,
    pub title: String,
    /// What it does, then the ruleset's explanation, then the model's own, as far as each adds
    /// to the title.
    pub text: Vec<String>,
    /// What the model says of a step that holds others, for the summary of the rules.
    pub gist: String,
    /// Its verb or its condition, as the model has it.
    pub exact: String,
    pub ours: bool,
    /// It is a stop on the track. The others are details of the step round them.
    pub major: bool,
    /// It is a branch that the parameters, as they are set, never take.
    pub unused: bool,
    /// What the cards that it runs may ask.
    pub decisions: Vec<String>,
    pub endings: Vec<Id>,
    pub steps: Vec<Outline>,
    pub otherwise: Vec<Outline>,
    pub closing: Vec<Outline>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reader {
    Designer,
    Player,
}

/// The designer's words stand for the step and for all inside it.
fn worded(outline: Outline, notes: &StepNotes) -> Outline {
    let says = capitalised(notes.says.as_deref().unwrap_or_default().trim_end_matches('.'));
    let is_named = notes.title.is_some() || outline.form.is_named();
    let mut text = vec![format!("{says}."), notes.about.clone()];
    text.retain(|line| !line.is_empty());
    Outline {
        title: if is_named { outline.title } else { says },
        text: text.split_off(usize::from(!is_named)),
        form: if outline.form == StepForm::Branch { StepForm::Action } else { outline.form },
        decisions: Vec::new(),
        steps: Vec::new(),
        otherwise: Vec::new(),
        closing: Vec::new(),
        ..outline
    }
}

impl Outline {
    fn at(path: &str) -> Outline {
        Outline { path: path.to_owned(), ..Outline::default() }
    }
}

impl StepForm {
    /// Whether its title is a name, and not what it does.
    fn is_named(self) -> bool {
        matches!(self, StepForm::Scope | StepForm::Repeat | StepForm::Each | StepForm::Together)
    }
}

impl Program {
    /// Every step, as a designer's diagram has them.
    pub fn outline(&self) -> Vec<Outline> {
        self.outline_of(self.flow, Reader::Designer)
    }

    /// The steps as the rules tell them: in the designer's words where there are any, and without
    /// those that a player has no need of.
    pub fn told(&self) -> Vec<Outline> {
        self.outline_of(self.flow, Reader::Player)
    }

    fn outline_of(&self, steps: Block, reader: Reader) -> Vec<Outline> {
        let steps = steps.ids().map(|step| &self[step]);
        if reader == Reader::Designer {
            return steps.map(|step| self.step_outline(step, reader)).collect();
        }
        let told = steps.filter(|step| !self.is_unsaid(step)).map(|step| {
            let outline = self.step_outline(step, reader);
            if step.notes.says.is_some() { worded(outline, &step.notes) } else { outline }
        });
        told.filter(|outline| !outline.unused).collect()
    }

    fn step_outline(&self, step: &Step, reader: Reader) -> Outline {
        let mut outline = Outline { ours: step.notes.ours, ..Outline::at(&step.path) };
        self.describe(step, &mut outline, reader);
        if let Some(title) = &step.notes.title {
            let plain = std::mem::replace(&mut outline.title, title.clone());
            let is_enough = outline.form.is_named() || outline.form == StepForm::Branch;
            // A verb's explanation says all that its phrase does.
            if !is_enough && outline.text.is_empty() && !plain.eq_ignore_ascii_case(title) {
                outline.text.push(format!("{plain}."));
            }
        }
        outline.text.extend(Some(step.notes.about.clone()).filter(|about| !about.is_empty()));
        let is_plain =
            matches!(outline.form, StepForm::Action | StepForm::Branch | StepForm::Check);
        if matches!(step.op, Op::Group(_)) {
            outline.gist.clone_from(&step.notes.about);
        }
        outline.major = !is_plain
            || step.notes.title.is_some()
            || (outline.form == StepForm::Action && step.notes.id.is_some())
            || !outline.decisions.is_empty()
            || outline.steps.iter().chain(&outline.otherwise).any(|inner| inner.major);
        outline
    }

    fn describe(&self, step: &Step, outline: &mut Outline, reader: Reader) {
        if let Some((term, call)) = self.call_of(&step.op) {
            self.describe_call(term, call, outline);
        }
        match &step.op {
            Op::Broken | Op::Do(_) => {}
            Op::Ask(_) => outline.form = StepForm::Decision,
            Op::If { condition, then, otherwise } => {
                // A condition that is settled on load would only read "true" or "false".
                let words = match condition.root.constant() {
                    Some(0) => format!("{} is on, which it is not", condition.source),
                    Some(_) => format!("{} is on, which it is", condition.source),
                    None => self.words(condition),
                };
                (outline.form, outline.title) = (StepForm::Branch, format!("If {words}"));
                outline.exact = condition.source.to_string();
                outline.unused = condition.root.constant() == Some(0) && otherwise.is_empty();
                (outline.steps, outline.otherwise) =
                    (self.outline_of(*then, reader), self.outline_of(*otherwise, reader));
            }
            Op::Group(group) => self.describe_group(group, outline, reader),
            Op::Together(steps) => {
                (outline.form, outline.steps) =
                    (StepForm::Together, self.outline_of(*steps, reader));
                let text = "Everyone does this at once and in secret, and may start over until all are done.";
                outline.text.push(text.to_owned());
                outline.exact = "together".to_owned();
            }
            Op::Let(local, value) => {
                outline.title =
                    capitalised(&format!("let the {} be {}", self[*local].name, self.words(value)));
                outline.exact = value.source.to_string();
            }
            Op::Choose(choose) => {
                (outline.form, outline.title) =
                    (StepForm::Decision, capitalised(&self.choose_clause(choose)));
                outline.exact =
                    choose.formulas().iter().map(|it| &*it.source).collect::<Vec<_>>().join(", ");
                let options = choose.options().iter();
                outline.steps = options.map(|it| self.option_outline(it, reader)).collect();
                outline.otherwise = self.outline_of(choose.otherwise, reader);
            }
            Op::Procedure(call) => {
                (outline.title, outline.exact) =
                    (capitalised(call.says.as_ref().unwrap_or(&call.name)), call.name.clone());
                if reader == Reader::Designer || call.says.is_none() {
                    (outline.form, outline.steps) =
                        (StepForm::Scope, self.outline_of(call.steps, reader));
                }
            }
            Op::Check(ending) => {
                outline.form = StepForm::Check;
                outline.title = format!("See whether {}", self[*ending].says);
                outline.exact = format!("check: {}", self[*ending].id);
            }
        }
    }

    fn option_outline(&self, option: &ChooseOption, reader: Reader) -> Outline {
        let says = self.wording_of(option.steps).filter(|_| reader == Reader::Player);
        let about = Some(option.label.about.clone()).filter(|about| !about.is_empty());
        Outline {
            form: StepForm::Scope,
            title: option.label.name.clone(),
            text: self
                .text_of_gate(&option.gate)
                .into_iter()
                .chain(says.map(str::to_owned))
                .chain(about)
                .collect(),
            ours: option.label.ours,
            steps: if says.is_some() { Vec::new() } else { self.outline_of(option.steps, reader) },
            ..Outline::at(&option.path)
        }
    }

    fn describe_call(&self, term: &Term, call: &Call, outline: &mut Outline) {
        let phrase = self.change_clause(term, call).unwrap_or_else(|| self.phrase(term, call));
        outline.title = capitalised(&phrase.replace('_', " "));
        let args = || term.args.iter().zip(&call.args);
        let explained =
            fill(term.explains, |name| Some(self.words(args().find(|it| it.0.name == name)?.1)));
        outline.text.extend(Some(explained).filter(|text| !text.is_empty()));
        let given = args().filter(|(arg, it)| it.is_given() && arg.default != Some(&it.source));
        let given: Vec<String> =
            given.map(|(arg, it)| format!("{}: {}", arg.name, it.source)).collect();
        outline.exact = if given.is_empty() {
            term.name.into()
        } else {
            format!("{}({})", term.name, given.join(", "))
        };
        let is_asked = |name: &str| {
            self.steps.iter().any(|it| self.call_of(&it.op).is_some_and(|it| it.0.name == name))
        };
        let asked = term.leads_to.iter().filter(|(question, _)| is_asked(question));
        outline.decisions = asked.map(|(_, words)| words.to_string()).collect();
    }

    fn describe_group(&self, group: &GroupStep, outline: &mut Outline, reader: Reader) {
        outline.title = capitalised(&group.name.replace('_', " "));
        outline.endings = group.endings.iter().map(|ending| self[*ending].id).collect();
        (outline.steps, outline.closing) =
            (self.outline_of(group.steps, reader), self.outline_of(group.closing, reader));
        match &group.passes {
            Passes::Once => outline.form = StepForm::Scope,
            Passes::While(None) => {
                (outline.form, outline.exact) = (StepForm::Repeat, "repeat".to_owned());
                let leaves =
                    |_: &Program, op: &Op| self.call_of(op).is_some_and(|it| it.0.name == "leave");
                let is_left = group.endings.is_empty()
                    && group.steps.ids().any(|it| self.reaches(&self[it].op, &leaves));
                let until = if is_left { "a step ends it" } else { "an ending is met" };
                outline.text.push(format!("This repeats until {until}."));
            }
            Passes::While(Some(condition)) => {
                (outline.form, outline.exact) =
                    (StepForm::Repeat, format!("while {}", condition.source));
                outline.text.push(format!("This repeats while {}.", self.words(condition)));
            }
            Passes::Over(over) => {
                (outline.form, outline.exact) =
                    (StepForm::Each, format!("each {}", over.items.source));
                outline.text.push(format!("This is done for each {} in turn.", self.each_of(over)));
            }
            Passes::Each(index) => {
                let term = &self.glossary.groups[*index];
                (outline.form, outline.exact) = (StepForm::Each, format!("each {}", term.name));
                let plain = || format!("This is done for each {} in turn.", term.phrase);
                outline.text.push(if term.explains.is_empty() {
                    plain()
                } else {
                    term.explains.into()
                });
            }
        }
    }
}
