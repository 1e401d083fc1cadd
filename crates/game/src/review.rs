//! A game that has been played, as its chance of being won from start to end.

use serde::Serialize;
use ts_rs::TS;

use crate::{Event, Game, Match, Outcome, Refusal, Verdict};

/// The most choices in a game that is reviewed.
pub const MOST_REVIEWED: usize = 10_000;
const SWINGS: usize = 6;
/// A smaller change is within what the bots can tell.
const LEAST_SWING: f64 = 0.03;
/// The most lines of the log that are given for one choice.
const LINES: usize = 10;

/// One decision, as the bots see it.
pub struct Assessment {
    /// Of a win, if the greedy bot plays on.
    pub chance: f64,
    /// The same once the choice was made, if it went on to roll or draw.
    pub before_luck: Option<f64>,
    /// The mean of what the next decision's `chance` would be, over other ways for that luck to fall.
    /// Luck is measured from this, so that it is never a mere change of mind.
    pub usual_outcome: Option<f64>,
    pub taken: Option<String>,
    /// What the bot would have done.
    pub advice: Vec<String>,
    pub is_as_advised: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Review {
    pub game: String,
    pub outcome: Option<Outcome>,
    /// Otherwise the bots go by what they know of the game that this one was made from.
    pub is_practised: bool,
    /// The start, and then one after each choice.
    pub moments: Vec<ReviewedMoment>,
    /// The biggest, in the order in which they came.
    pub swings: Vec<Swing>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReviewedMoment {
    /// Those begun, over the whole game.
    pub round: u32,
    /// Of a win, if the greedy bot plays on from here.
    pub chance: f64,
    /// What was chosen here. A fork does not keep the choices before it.
    pub chosen: Option<String>,
    /// What the bot would have done here, as choices to take one after another.
    pub bot_would: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Swing {
    /// The one at which the choice was made.
    pub moment: usize,
    pub cause: SwingCause,
    /// In the chance of a win.
    pub change: f64,
    /// The log, from that choice to the next.
    pub happened: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SwingCause {
    /// What came of the choice, less what could be expected of it.
    Luck,
    /// What could be expected of the choice, less what could be of the bot's.
    Choice,
}

/// A moment as it was saved: the choice that led to it, if that is known, with its events.
type Played = (Option<String>, Vec<Event>, Box<dyn Match>);

impl Review {
    pub fn of<E: From<Refusal>>(
        game: &dyn Game,
        played: impl Iterator<Item = Result<Played, E>>,
    ) -> Result<Review, E> {
        let mut review = Review {
            game: game.info().name.clone(),
            outcome: None,
            is_practised: game.is_practised(),
            moments: Vec::new(),
            swings: Vec::new(),
        };
        let (mut played, mut before) = (played.peekable(), None);
        while let Some((_, events, state)) = played.next().transpose()? {
            let taken = played.peek().and_then(|next| next.as_ref().ok()?.0.as_deref());
            review.outcome = state.outcome();
            let assessment = review.outcome.is_none().then(|| state.assess(taken)).transpose()?;
            let is_won = review.outcome.as_ref().is_some_and(|it| it.result == Verdict::Win);
            let chance = assessment.as_ref().map_or(f64::from(u8::from(is_won)), |it| it.chance);
            if let Some(before) = before.take() {
                review.note_swings(&before, chance, events);
            }
            review.moments.push(ReviewedMoment {
                round: state.round(),
                chance,
                chosen: assessment.as_ref().and_then(|it| it.taken.clone()),
                bot_would: assessment.as_ref().map(|it| it.advice.clone()).unwrap_or_default(),
            });
            before = assessment.filter(|it| it.taken.is_some());
        }
        review.swings.sort_by(|one, other| other.change.abs().total_cmp(&one.change.abs()));
        review.swings.truncate(SWINGS);
        review.swings.sort_by_key(|swing| (swing.moment, swing.cause == SwingCause::Luck));
        Ok(review)
    }

    /// Those of the latest moment's choice, after which the chance was `after`.
    fn note_swings(&mut self, before: &Assessment, after: f64, events: Vec<Event>) {
        let expected = before.before_luck.unwrap_or(after);
        let by_choice =
            if before.is_as_advised { 0.0 } else { (expected - before.chance).min(0.0) };
        let happened: Vec<String> = Event::gist(events).take(LINES).collect();
        for (cause, change) in [
            (SwingCause::Choice, by_choice),
            (SwingCause::Luck, after - before.usual_outcome.unwrap_or(after)),
        ] {
            if change.abs() >= LEAST_SWING {
                let (moment, happened) = (self.moments.len() - 1, happened.clone());
                self.swings.push(Swing { moment, cause, change, happened });
            }
        }
    }
}
