//! What a record shows, as JSON and as a page.

mod comparison;
mod components;
mod learning;
mod rate;
mod report;
mod report_page;
mod review;
mod sweep;
mod tuning;
mod verdict;
mod warnings;
mod worth;

use serde_json::{Value, json};

use crate::brief::Brief;
use crate::page::{Page, Section, thousands};
use crate::{ExampleGame, Record, StudyQuestion};
use learning::Learning;
pub use learning::training;
pub use review::review_page;

/// A page's answer, and its sections.
type PageBody = (Vec<String>, Vec<Section>);

impl Brief {
    pub(crate) fn bots(&self) -> String {
        match self.question {
            StudyQuestion::Compare { other_bot } if other_bot != self.plan.bot => {
                format!("{} and {other_bot}", self.plan.bot)
            }
            _ => self.plan.bot.to_string(),
        }
    }

    /// The question, in a few words.
    pub(crate) fn asks(&self) -> String {
        match &self.question {
            StudyQuestion::Sim { is_bare: false } => "Report".to_owned(),
            StudyQuestion::Sim { is_bare: true } => "Win rate".to_owned(),
            StudyQuestion::Compare { .. } => "Comparison".to_owned(),
            StudyQuestion::Worth => "Worth of each card".to_owned(),
            StudyQuestion::Tune { .. } => "Tuning".to_owned(),
            StudyQuestion::Sweep { axes, target } => sweep::title(axes, *target),
        }
    }
}

impl Record {
    /// What `--json` prints.
    pub fn to_json(&self) -> Value {
        let mut findings = match self.brief.question {
            StudyQuestion::Sim { .. } => json!(self.report(0)),
            StudyQuestion::Compare { .. } => json!(self.comparison()),
            StudyQuestion::Sweep { .. } => json!(self.sweep()),
            StudyQuestion::Worth => json!(self.ranking()),
            StudyQuestion::Tune { .. } => {
                self.tuning.as_ref().map_or(json!({}), |it| self.tuning_json(it))
            }
        };
        findings["warnings"] = json!(self.warnings());
        if let StudyQuestion::Sweep { .. } = self.brief.question {
            findings["practice"] = json!(self.learning(0));
        }
        findings["partial"] = self.is_partial().into();
        if self.shard.is_some() {
            findings["shard"] = self.sealed();
        }
        findings["timing"] = json!(self.timing);
        findings
    }

    /// How a version's bots practised, if they did more than the weights that ship.
    fn learning(&self, version: usize) -> Option<Learning> {
        self.practice.get(version).filter(|log| log.is_of_a_run()).map(Learning::of)
    }

    fn learning_sections(&self) -> impl Iterator<Item = Section> {
        let count = self.brief.versions.len();
        (0..count).rev().filter_map(move |version| {
            let of = if count > 1 {
                format!(" of {}", self.brief.sides()[version])
            } else {
                String::new()
            };
            Some(self.learning(version)?.section(&format!("Practice{of}")))
        })
    }

    /// What it calls its two sides, if it is a comparison.
    pub fn sides(&self) -> Option<[String; 2]> {
        (self.brief.versions.len() > 1)
            .then(|| self.brief.sides().map(|it| verdict::capitalised(&it)))
    }

    pub fn title(&self) -> String {
        let versions = self.brief.versions.iter().map(|version| version.title());
        let mut titles: Vec<String> = versions.collect();
        titles.dedup();
        format!("{}: {}", self.brief.asks(), titles.join(" against "))
    }

    /// Which game an example is, in a few words.
    pub fn name_of(&self, ExampleGame { arm, game }: ExampleGame) -> String {
        let is_compared = self.brief.versions.len() > 1;
        let words = self.brief.arms().get(arm).map(|arm| {
            let subject = &self.brief.versions[arm.version].subject;
            let side = is_compared.then(|| format!("in {}", self.brief.sides()[arm.version]));
            let ban = arm.banned.map(|nth| format!("without {}", subject.components[nth].name));
            let notes = side.into_iter().chain(ban).chain(self.brief.settings(arm));
            notes.chain([format!("{} bot", arm.bot), subject.name.clone()]).collect::<Vec<_>>()
        });
        format!("Game {game}, {}", words.unwrap_or_default().join(", "))
    }

    pub fn to_page(&self) -> Page {
        let Brief { plan, question, versions, .. } = &self.brief;
        let (mut answer, mut sections) = match question {
            StudyQuestion::Tune { .. } => {
                self.tuning.as_ref().map(|it| self.tuning_body(it)).unwrap_or_default()
            }
            _ if self.sums.games == 0 => PageBody::default(),
            StudyQuestion::Sim { .. } => self.report(0).body(),
            StudyQuestion::Compare { .. } => self.comparison_body(),
            StudyQuestion::Sweep { .. } => self.sweep_body(),
            StudyQuestion::Worth => self.ranking_body(),
        };
        let warnings = if self.is_whole() { self.warnings() } else { Vec::new() };
        answer.extend(warnings.iter().filter(|it| it.is_of_practice()).map(|it| it.says.clone()));
        let place = if let StudyQuestion::Compare { .. } = question { 2 } else { 1 };
        sections.insert(place.min(sections.len()), learning::warning_section(&warnings));
        sections.extend(self.learning_sections());
        sections.retain(|section| !section.rows.is_empty());
        sections.iter_mut().for_each(|section| section.drop_if_zero("Unfinished"));
        let models: Vec<&str> = versions.iter().map(|version| &*version.fingerprint).collect();
        let each = if self.sums.arms.len() > 1 { " each" } else { "" };
        let practice = self.brief.bot_brief.as_ref().map(|it| it.practice).filter(|it| *it > 0);
        let practice =
            practice.map(|it| format!(", practice {}", thousands(it))).unwrap_or_default();
        let run = format!(
            "Games {}{each}, bot {}{practice}, players {}, seed {}, model {}",
            thousands(self.tuning.as_ref().map_or(self.sums.games, |it| it.played)),
            self.brief.bots(),
            plan.players,
            plan.seed,
            models.join(" and "),
        );
        let [done, all] = self.progress().map(thousands);
        let partial = match self.shard {
            _ if self.is_partial() => {
                Some(format!("Partial: {done} of {all} games have been played."))
            }
            Some(shard) if !self.is_whole() => {
                Some(format!("Partial: this is only shard {shard}."))
            }
            _ => None,
        };
        let changes =
            self.tuning.iter().filter(|it| it.is_done).flat_map(|it| it.changes.clone()).collect();
        Page { title: self.title(), run, partial, answer, sections, changes }
    }
}
