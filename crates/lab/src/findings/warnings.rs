//! What should make a designer doubt a run: a component that its bots left alone, and practice that
//! was not enough.

use serde::Serialize;
use undercroft_game::{
    BotKind, ComponentName, CurvePoint, HALVES, Metric, PracticeLog, Score, Usage,
};

use crate::Record;
use crate::page::{percent, thousands};

/// A component is often at hand if it was so this many times, and once in every two games.
const LEAST_CHANCES: u64 = 100;
/// It is hardly used if it was at fewer than one chance in so many, and in one game of so many.
const CHANCES_A_USE: u64 = 50;
const GAMES_A_USE: u64 = 10;
/// Fewer games in which it was forced say nothing.
const LEAST_FORCED: u64 = 5;
const FEW_FORCED: u64 = 30;
/// A curve is still rising if its last third is above the one before by this much, and by twice the
/// error of that.
const LEAST_RISE: f64 = 0.02;

#[derive(Clone, Debug, Serialize)]
pub struct Warning {
    kind: WarningKind,
    pub says: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    /// In a comparison, `a` or `b`.
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum WarningKind {
    HardlyUsed,
    StillLearning,
    PracticeCutShort,
    NotPractised,
}

impl Warning {
    fn new(kind: WarningKind, says: String) -> Warning {
        Warning { kind, says, path: None, version: None }
    }

    pub fn is_of_practice(&self) -> bool {
        self.path.is_none()
    }
}

fn share(score: Score) -> f64 {
    score.wins as f64 / score.games.max(1) as f64
}

/// The win rates of the middle third of a curve and of the last, if that is clearly higher.
pub fn rise(curve: &[CurvePoint]) -> Option<[f64; 2]> {
    let third = curve.len() / 3;
    let [before, last] = [2, 1].map(|nth| {
        let mut sum = Score::default();
        curve[curve.len() - nth * third..][..third].iter().for_each(|it| sum.add(it.score));
        sum
    });
    let variance = |score: Score| share(score) * (1.0 - share(score)) / score.games.max(1) as f64;
    let error = (variance(before) + variance(last)).sqrt();
    (share(last) - share(before) > LEAST_RISE.max(2.0 * error)).then(|| [before, last].map(share))
}

/// What can be said of practice itself.
pub fn of_practice(log: &PracticeLog) -> Vec<Warning> {
    let games = thousands(log.games());
    let rising = rise(&log.curve).map(|rates| {
        let [before, last] = rates.map(percent);
        let says = format!(
            "The bots were still learning when their {games} games of practice ended: from the middle \
             third to the last, they went from {before} to {last}. More practice (--practice {}) may \
             change the result.",
            4 * log.games()
        );
        Warning::new(WarningKind::StillLearning, says)
    });
    let cut = log.is_cut_short.then(|| {
        let says = format!(
            "Practice ended early, after {games} games for each bot, because those games were very \
             long or never ended."
        );
        Warning::new(WarningKind::PracticeCutShort, says)
    });
    rising.into_iter().chain(cut).collect()
}

/// Something that a bot could do with a component, and how often it did.
struct Choosing {
    name: String,
    path: String,
    verb: &'static str,
    chances: u64,
    uses: u64,
}

fn choosings(component: &ComponentName, usage: &Usage) -> Vec<Choosing> {
    let ComponentName { name, path, .. } = component;
    let whole = |verb, metrics: [Metric; 2]| {
        let [chances, uses] = metrics.map(|it| usage.counts[it as usize]);
        Choosing { name: name.clone(), path: path.clone(), verb, chances, uses }
    };
    let halves = HALVES.iter().zip(&usage.halves).map(|(half, &[chances, uses])| {
        let (name, path) = (format!("The {half} half of {name}"), format!("{path}.{half}"));
        Choosing { name, path, verb: "used", chances, uses }
    });
    let wholes = [
        whole("taken", [Metric::Offered, Metric::Taken]),
        whole("used", [Metric::Usable, Metric::Used]),
    ];
    wholes.into_iter().chain(halves).collect()
}

impl Choosing {
    fn is_neglected(&self, games: u64) -> bool {
        self.chances >= LEAST_CHANCES.max(games / 2)
            && self.uses * CHANCES_A_USE < self.chances
            && self.uses * GAMES_A_USE < games
    }

    fn warning(self, log: Option<&PracticeLog>) -> Warning {
        let Choosing { name, path, verb, chances, uses } = self;
        let mut forced = Score::default();
        let within = |it: &&String| {
            it.strip_prefix(&path).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        log.iter()
            .flat_map(|log| &log.forced)
            .filter(|it| within(&it.0))
            .for_each(|it| forced.add(*it.1));
        let tried = match log.filter(|_| forced.games >= LEAST_FORCED) {
            Some(log) => format!(
                "Forced to in practice, the bots won {} of {} games, against {} when left alone.{}",
                percent(share(forced)),
                thousands(forced.games),
                percent(share(log.free)),
                if forced.games < FEW_FORCED { " That is too few to lean on." } else { "" },
            ),
            None => "Practice forced it too seldom to tell what it would do.".to_owned(),
        };
        let did = if uses == 0 {
            "never was".to_owned()
        } else {
            format!("was only {}", thousands(uses))
        };
        let says =
            format!("{name} could be {verb} {} times, and {did}. {tried}", thousands(chances));
        Warning { path: Some(path), ..Warning::new(WarningKind::HardlyUsed, says) }
    }
}

impl Record {
    /// Those of one arm. There are none for the random bot, which learns nothing.
    pub(super) fn warnings_of(&self, arm: usize) -> Vec<Warning> {
        let (played, tally) = (&self.brief.arms()[arm], &self.sums.arms[arm]);
        let Some(bot_brief) =
            self.brief.bot_brief.as_ref().filter(|_| played.bot != BotKind::Random)
        else {
            return Vec::new();
        };
        let log = self.practice.get(played.version);
        let mut warnings = log.filter(|it| it.is_of_a_run()).map(of_practice).unwrap_or_default();
        if bot_brief.is_unpractised {
            let says =
                "The bots have not practised this game, so they may overlook what is new in it.";
            warnings.push(Warning::new(WarningKind::NotPractised, says.to_owned()));
        }
        let components = self.brief.versions[played.version].subject.components.iter();
        for (component, usage) in components.zip(&tally.components).filter(|it| it.0.can_be_banned)
        {
            let mut neglected = choosings(component, usage)
                .into_iter()
                .filter(|it| it.is_neglected(self.sums.games))
                .peekable();
            // Where the whole is left alone, there is no more to say of its parts.
            let count = if neglected.peek().is_some_and(|it| it.path == component.path) {
                1
            } else {
                HALVES.len()
            };
            warnings.extend(neglected.take(count).map(|it| it.warning(log)));
        }
        warnings
    }

    /// In a comparison, a component that both versions leave alone is named once.
    pub(super) fn warnings(&self) -> Vec<Warning> {
        if self.brief.versions.len() == 1 {
            return self.warnings_of(0);
        }
        let ([a, b], sides) = ([0, 1].map(|arm| self.warnings_of(arm)), self.brief.sides());
        let is_shared = |warning: &Warning, others: &[Warning]| {
            others
                .iter()
                .any(|it| it.says == warning.says || (it.path.is_some() && it.path == warning.path))
        };
        let only = |side: usize, warning: &Warning| Warning {
            says: format!("In {}: {}", sides[side], warning.says),
            version: Some(["a", "b"][side]),
            ..warning.clone()
        };
        let in_b = b.iter().filter(|it| !is_shared(it, &a)).map(|it| only(1, it));
        let in_a = a.iter().filter(|it| !is_shared(it, &b)).map(|it| only(0, it));
        in_b.chain(in_a).chain(b.iter().filter(|it| is_shared(it, &a)).cloned()).collect()
    }
}
