//! What each card is worth: how much less the bot wins when it must do without.

use serde::Serialize;
use undercroft_game::Metric;

use super::PageBody;
use super::comparison::{DiscordantGames, PairCounts};
use super::rate::Rate;
use super::report::Report;
use crate::Record;
use crate::interval::z_for;
use crate::page::{Cell, Chart, ChartForm, ChartPoint, Row, Section, points};

/// How many of the most helpful the answer names.
const NAMED: usize = 5;

#[derive(Debug, Serialize)]
pub struct Ranking {
    /// With nothing banned.
    base: Report,
    /// The most valuable first, and last those that were never chosen.
    ranking: Vec<Worth>,
}

#[derive(Debug, Serialize)]
struct Worth {
    group: String,
    name: String,
    path: String,
    /// Those of the base in which the bot took or held it.
    games: u64,
    /// The win rate with it, less that without.
    worth: f64,
    /// All of the ranking's intervals hold together 95% of the time.
    interval: [f64; 2],
    /// The same for the games alone, without the noise of practice.
    interval_sampling: [f64; 2],
    /// Missing until every game has been played.
    verdict: Option<WorthKind>,
    /// `a` is with it, and `b` without.
    pairs: PairCounts,
    examples: DiscordantGames,
    #[serde(skip)]
    arm: usize,
    #[serde(skip)]
    was_chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum WorthKind {
    Helps,
    Hurts,
    CannotTell,
    NeverChosen,
    NeverOffered,
    /// The party had it from the start, and a ban does not take that away.
    Given,
}

impl WorthKind {
    fn words(self) -> &'static str {
        match self {
            WorthKind::Helps => "Helps",
            WorthKind::Hurts => "Better without",
            WorthKind::CannotTell => "Can't tell from 0",
            WorthKind::NeverChosen => "Never chosen",
            WorthKind::Given => "Given: use compare",
            WorthKind::NeverOffered => "Never offered",
        }
    }
}

impl Record {
    fn worth(&self, arm: usize, banned: usize) -> Worth {
        let component = self.brief.versions[0].subject.components[banned].clone();
        let usage = self.sums.arms[0].components.get(banned).cloned().unwrap_or_default();
        let any =
            |counts: [Metric; 2]| counts.iter().any(|count| usage.counts[*count as usize] > 0);
        // A card that can be laid down blank has been chosen only if its text was used.
        let was_chosen = any([
            Metric::Used,
            if component.ban_bars_taking { Metric::Taken } else { Metric::Used },
        ]);
        let pairs = &self.sums.pairs[arm - 1];
        let [least, most] = pairs.interval(z_for(self.sums.pairs.len()));
        let sampling = pairs.paired().interval(z_for(self.sums.pairs.len()));
        let verdict = match () {
            _ if !was_chosen && any([Metric::Entered; 2]) => WorthKind::Given,
            _ if !any([Metric::Offered, Metric::Usable]) => WorthKind::NeverOffered,
            _ if !was_chosen => WorthKind::NeverChosen,
            _ if most < 0.0 => WorthKind::Helps,
            _ if least > 0.0 => WorthKind::Hurts,
            _ => WorthKind::CannotTell,
        };
        Worth {
            group: component.group,
            name: component.name,
            path: component.path,
            games: usage.seen.games,
            worth: 0.0 - pairs.paired().difference(),
            interval: [-most, -least],
            interval_sampling: [-sampling[1], -sampling[0]],
            verdict: self.is_whole().then_some(verdict),
            pairs: pairs.counts(),
            examples: pairs.flips(),
            arm,
            was_chosen,
        }
    }

    pub(super) fn ranking(&self) -> Ranking {
        let arms = self.brief.arms().into_iter().enumerate();
        let mut ranking: Vec<Worth> =
            arms.filter_map(|(nth, arm)| Some(self.worth(nth, arm.banned?))).collect();
        ranking.sort_by(|a, b| b.was_chosen.cmp(&a.was_chosen).then(b.worth.total_cmp(&a.worth)));
        Ranking { base: self.report(0), ranking }
    }

    pub(super) fn ranking_body(&self) -> PageBody {
        let Ranking { base, ranking } = self.ranking();
        let helping = ranking.iter().filter(|it| it.verdict == Some(WorthKind::Helps));
        let named: Vec<String> =
            helping.map(|it| format!("{} ({})", it.name, points(it.worth))).collect();
        let found = match named.len() {
            _ if !self.is_whole() => "There are no verdicts until every game is played.".to_owned(),
            0 => {
                let advice = Rate::blind_spot(base.rate.wins, base.rate.losses);
                format!(
                    "Nothing is shown to help. {}",
                    advice.unwrap_or("More games would narrow the intervals.")
                )
            }
            all => {
                let more =
                    if all > NAMED { format!(", and {} more", all - NAMED) } else { String::new() };
                format!(
                    "Shown to help the {} bot, in points: {}{more}.",
                    base.bot,
                    named[..all.min(NAMED)].join(", ")
                )
            }
        };
        let mut answer = vec![
            found,
            format!("With everything, the {} bot wins {}.", base.bot, base.rate.in_words()),
        ];
        if ranking.iter().any(|it| it.verdict == Some(WorthKind::NeverChosen)) {
            answer.push(
                "What this bot never chose has no measured worth. A better player might find one."
                    .into(),
            );
        }
        let rows = ranking.iter().map(|it| {
            let pairs = &self.sums.pairs[it.arm - 1];
            let numbers = [it.worth, it.interval[0], it.interval[1]];
            let numbers = numbers
                .map(|number| if it.was_chosen { Cell::points(number) } else { Cell::words("") });
            let rest =
                [Cell::share(it.games as f64 / base.rate.games as f64), Cell::words(&it.group)];
            let verdict = Cell::words(it.verdict.map_or("", WorthKind::words));
            Row::new(
                [Cell::words(&it.name)].into_iter().chain(numbers).chain([verdict]).chain(rest),
            )
            .showing("Won with it", 0, &pairs.only_a.examples)
            .showing("Lost without it", it.arm, &pairs.only_a.examples)
        });
        let plotted = ranking
            .iter()
            .filter(|it| it.was_chosen)
            .map(|it| ChartPoint::share(&it.name, it.worth, it.interval));
        let chart =
            Chart::new(ChartForm::Intervals, ["", "", "Worth, in points of win rate"], plotted);
        let note = format!(
            "Worth is the points of win rate that the bot loses when it may not choose this, on the same seeds \
             and over all games, so a rare card is worth little even if it is strong. The {} intervals are \
             widened so that all hold together 95% of the time.",
            ranking.len(),
        );
        let section = Section::new(
            "Ranking",
            base.bot,
            &["Name", "Worth", "From", "To", "Verdict", "Seen", "Kind"],
        )
        .noting(note)
        .with_rows(rows)
        .with_chart(Chart { rule: Some(0.0), ..chart });
        (answer, vec![section])
    }
}
