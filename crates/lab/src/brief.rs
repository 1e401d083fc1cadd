//! What a study is asked, and the arms that answer it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use undercroft_game::{BotKind, Difference, Game, TallyNames};

use crate::{Axis, RunPlan, TargetRate};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StudyQuestion {
    Sim { is_bare: bool },
    Compare { other_bot: BotKind },
    Sweep { axes: Vec<Axis>, target: Option<TargetRate> },
    Worth,
}

/// A model that was measured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelVersion {
    pub subject: TallyNames,
    /// Of the resolved model, so comments and layout do not count.
    pub fingerprint: String,
    /// How the user chose it, such as by a preset.
    pub notes: Vec<String>,
}

pub fn fingerprint(text: &str) -> String {
    Sha256::digest(text).iter().take(6).map(|byte| format!("{byte:02x}")).collect()
}

impl ModelVersion {
    pub fn of(game: &dyn Game, notes: Vec<String>) -> ModelVersion {
        ModelVersion {
            subject: game.subject(),
            fingerprint: ModelVersion::fingerprint_of(game),
            notes,
        }
    }

    pub fn fingerprint_of(game: &dyn Game) -> String {
        fingerprint(&game.model().freeze())
    }

    pub(crate) fn title(&self) -> String {
        match self.notes.as_slice() {
            [] => self.subject.name.clone(),
            notes => format!("{} ({})", self.subject.name, notes.join(", ")),
        }
    }
}

/// All that the shards of one run have in common.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    /// Another release's bots may play otherwise.
    pub release: String,
    pub plan: RunPlan,
    pub question: StudyQuestion,
    /// Two for a comparison, and otherwise one.
    pub versions: Vec<ModelVersion>,
    /// How the second version's rules differ from the first's.
    pub differences: Vec<Difference>,
}

/// One way of playing every seed.
#[derive(Clone, Debug)]
pub struct Arm {
    pub version: usize,
    /// A sweep's value for each axis.
    pub values: Vec<i32>,
    pub bot: BotKind,
    pub banned: Option<usize>,
    pub is_bare: bool,
}

impl Brief {
    pub fn axes(&self) -> &[Axis] {
        match &self.question {
            StudyQuestion::Sweep { axes, .. } => axes,
            _ => &[],
        }
    }

    /// Each of an arm's values as `NAME=VALUE`.
    pub fn settings(&self, arm: &Arm) -> Vec<String> {
        let values = self.axes().iter().zip(&arm.values);
        values.map(|(axis, value)| format!("{}={}", axis.name, axis.written(*value))).collect()
    }

    /// Every arm is paired with the first.
    pub fn arms(&self) -> Vec<Arm> {
        let usual = Arm {
            version: 0,
            values: Vec::new(),
            bot: self.plan.bot,
            banned: None,
            is_bare: false,
        };
        let bare = Arm { is_bare: true, ..usual.clone() };
        match self.question {
            StudyQuestion::Sim { is_bare } => vec![Arm { is_bare, ..usual }],
            StudyQuestion::Compare { other_bot } => {
                vec![usual.clone(), Arm { version: 1, bot: other_bot, ..usual }]
            }
            StudyQuestion::Sweep { ref axes, .. } => axes.iter().fold(vec![bare], |arms, axis| {
                let with = |arm: &Arm, value: &i32| Arm {
                    values: arm.values.iter().chain([value]).copied().collect(),
                    ..arm.clone()
                };
                arms.iter().flat_map(|arm| axis.values.iter().map(|it| with(arm, it))).collect()
            }),
            StudyQuestion::Worth => {
                let components = self.versions[0].subject.components.iter().enumerate();
                let bans = components.filter(|(_, it)| it.can_be_banned);
                let without = bans.map(|(nth, _)| Arm { banned: Some(nth), ..bare.clone() });
                [usual].into_iter().chain(without).collect()
            }
        }
    }
}
