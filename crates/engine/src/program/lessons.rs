//! The rules that stand beside a program's flow, in words: its endings, and its lessons.

use serde::Serialize;
use ts_rs::TS;

use super::{AttributeId, Bearer, Op, Program, TriggerHolder, Verdict};
use crate::formula::fill;
use crate::{Id, Value, capitalised};

#[derive(Clone, Debug, Serialize, TS)]
pub struct EndingText {
    pub id: Id,
    pub result: Verdict,
    pub says: String,
    pub about: String,
    pub ours: bool,
    /// The scope that it ends, unless it ends the game.
    pub within: Option<String>,
    /// Its condition, in words written from the expression.
    pub when: String,
    pub exact: String,
}

/// A rule that belongs to no one step.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Lesson {
    pub title: String,
    pub text: String,
    /// It rests on our rulings, where the game's original rules are silent.
    pub ours: bool,
}

impl Lesson {
    pub fn stated(title: &str, text: impl Into<String>) -> Lesson {
        Lesson { title: title.to_owned(), text: text.into(), ours: false }
    }

    pub fn ruled(title: &str, text: impl Into<String>) -> Lesson {
        Lesson { ours: true, ..Lesson::stated(title, text) }
    }
}

impl Program {
    /// The endings of the flow, those of inner scopes first.
    pub fn goals(&self) -> Vec<EndingText> {
        let groups = self.steps.iter().filter(|step| step.path.starts_with("flow"));
        let groups = groups.filter_map(|step| match &step.op {
            Op::Group(group) => Some(group),
            _ => None,
        });
        let endings =
            groups.flat_map(|group| group.endings.iter().map(move |it| (group, &self[*it])));
        let goals = endings.map(|(group, ending)| EndingText {
            id: ending.id,
            result: ending.verdict,
            says: ending.says.clone(),
            about: ending.about.clone(),
            ours: ending.ours,
            within: Some(group.name.clone()).filter(|_| !ending.decisive),
            when: self.words(&ending.condition),
            exact: ending.condition.source.to_string(),
        });
        let mut goals: Vec<EndingText> = goals.collect();
        goals.sort_by_key(|goal| goal.within.is_none());
        goals
    }

    /// One that is printed on cards or figures speaks for itself, unless the model says more.
    fn lesson_on(&self, id: AttributeId) -> Option<Lesson> {
        let attribute = &self[id];
        let start = self.plain_words(attribute.holds, Value(attribute.start));
        let kept = [(Bearer::Players, "Each player's"), (Bearer::Game, "It")];
        let kept =
            kept.iter().find(|it| attribute.of.contains(&it.0) && !attribute.holds.may_be_none());
        let kept = kept.map(|(_, whose)| format!("{whose} starts as {start}.")).unwrap_or_default();
        let text = format!("{} {kept}", attribute.label.about).trim().to_owned();
        let lesson =
            Lesson { ours: attribute.label.ours, ..Lesson::stated(&attribute.label.name, text) };
        Some(lesson).filter(|lesson| !lesson.text.is_empty())
    }

    /// The game's own triggers, and the words that only cards and triggers use.
    pub fn lessons(&self) -> Vec<Lesson> {
        let triggers = self.triggers.iter().filter(|trigger| trigger.holder == TriggerHolder::Game);
        let mut lessons: Vec<Lesson> =
            triggers.map(|it| Lesson::stated(&it.name, self.text_of_trigger(it))).collect();
        let measures = [("Score", &self.score), ("Progress", &self.progress)];
        lessons.extend(measures.into_iter().filter_map(|(title, measure)| {
            Some(Lesson::stated(title, format!("It is {}.", self.words(measure.as_ref()?))))
        }));
        lessons.extend(self.attribute_ids().filter_map(|it| self.lesson_on(it)));
        let used = |in_flow: bool| {
            let steps =
                self.steps.iter().filter(move |step| step.path.starts_with("flow") == in_flow);
            steps.filter_map(|step| Some(self.call_of(&step.op)?.0))
        };
        for term in used(false).filter(|term| !term.explains.is_empty()) {
            let title = capitalised(&term.name.replace('_', " "));
            let is_told = used(true).any(|other| std::ptr::eq(other, term));
            if !is_told && lessons.iter().all(|lesson| lesson.title != title) {
                lessons.push(Lesson::stated(
                    &title,
                    fill(term.explains, |_| Some("that many".into())),
                ));
            }
        }
        lessons
    }
}
