//! What a study is asked, and the arms that answer it.

use serde::{Deserialize, Serialize};
use undercroft_game::{BotKind, Difference, Game, TallyNames, fingerprint};

use crate::bot_options::BotBrief;
use crate::{Axis, Goal, NotedGame, RunPlan, TargetRate};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StudyQuestion {
    Sim { is_bare: bool },
    Compare { other_bot: BotKind },
    Sweep { axes: Vec<Axis>, target: Option<TargetRate> },
    Worth,
    Tune { axes: Vec<Axis>, goals: Vec<Goal>, rounds: Option<f64> },
}

/// A model that was measured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelVersion {
    pub subject: TallyNames,
    /// Of the resolved model, so comments and layout do not count.
    pub fingerprint: String,
    /// How the user chose it, such as by a preset.
    pub notes: Vec<String>,
    /// As in [`NotedGame`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called: Option<String>,
}

impl ModelVersion {
    pub fn of(NotedGame { game, notes, called }: &NotedGame) -> ModelVersion {
        ModelVersion {
            subject: game.subject(),
            fingerprint: ModelVersion::fingerprint_of(&**game),
            notes: notes.clone(),
            called: called.clone(),
        }
    }

    pub fn fingerprint_of(game: &dyn Game) -> String {
        fingerprint(game.model().freeze())
    }

    pub fn title(&self) -> String {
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
    /// Missing where only the random bot plays, or the bots were ones that did not learn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot_brief: Option<BotBrief>,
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

    /// What to call the two sides of a comparison, within a sentence.
    pub fn sides(&self) -> [String; 2] {
        let arms = self.arms();
        let [a, b] = [0, self.versions.len() - 1].map(|nth| &self.versions[nth]);
        let names = [a, b].map(|it| it.called.clone().unwrap_or_else(|| it.title()));
        match arms.as_slice() {
            [one, other] if a.fingerprint == b.fingerprint && one.bot != other.bot => {
                [one, other].map(|arm| format!("the {} bot", arm.bot))
            }
            _ if names[0] == names[1] => ["the first version".into(), "the second version".into()],
            _ => names,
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
            StudyQuestion::Tune { .. } => vec![bare],
            StudyQuestion::Worth => {
                let components = self.versions[0].subject.components.iter().enumerate();
                let bans = components.filter(|(_, it)| it.can_be_banned);
                let without = bans.map(|(nth, _)| Arm { banned: Some(nth), ..bare.clone() });
                [usual].into_iter().chain(without).collect()
            }
        }
    }
}
