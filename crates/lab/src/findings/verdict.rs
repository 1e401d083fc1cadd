//! What a comparison comes to, in the designer's words.

use serde::Serialize;

use super::rate::Rate;
use crate::interval::Z95;
use crate::page::{points, thousands};
use crate::record::PairedResults;

/// Enough to show a difference of one point, all in one direction, four times in five.
const PAIRS_TO_CALL_ALIKE: u64 = 790;

#[derive(Debug, Serialize)]
pub struct Conclusion {
    kind: ConclusionKind,
    pub says: String,
    games_needed: Option<u64>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum ConclusionKind {
    BWinsMore,
    BWinsLess,
    /// Every pair ended alike.
    Alike,
    CannotTell,
}

/// What was compared.
pub struct Compared {
    /// What to call the first version, and the second.
    pub sides: [String; 2],
    pub bots: [String; 2],
    pub has_one_model: bool,
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Up, to two significant figures.
fn roughly(number: f64) -> u64 {
    let unit = 10_f64.powf((number.log10().floor() - 1.0).max(0.0));
    ((number / unit).ceil() * unit) as u64
}

fn size(difference: f64) -> String {
    points(difference.abs()).replace('+', "")
}

impl Conclusion {
    fn new(kind: ConclusionKind, says: String) -> Conclusion {
        Conclusion { kind, says, games_needed: None }
    }
}

impl Compared {
    pub fn conclusion(&self, pairs: &PairedResults) -> Conclusion {
        let (table, [low, high]) = (pairs.paired(), pairs.interval(Z95));
        match table.0 {
            [0, 0, 0, 0] => Conclusion::new(
                ConclusionKind::CannotTell,
                "Can't tell: no pair of games finished.".into(),
            ),
            [both, 0, 0, neither] => self.all_alike(both, neither, [low, high]),
            _ if low > 0.0 => self.sure(table.difference(), [low, high]),
            _ if high < 0.0 => self.sure(table.difference(), [high, low]),
            _ => self.unsure(pairs),
        }
    }

    fn who(&self) -> String {
        match &self.bots {
            [a, b] if a == b => format!("with the {a} bot"),
            [a, b] => format!("with the {a} bot and the {b} bot"),
        }
    }

    /// `ends` are those of the interval, the nearer to 0 first.
    fn sure(&self, difference: f64, ends: [f64; 2]) -> Conclusion {
        let (kind, how, easier) = match difference > 0.0 {
            true => (ConclusionKind::BWinsMore, "more", "easier"),
            false => (ConclusionKind::BWinsLess, "less", "harder"),
        };
        let ([a, b], [a_bot, b_bot]) = (&self.sides, &self.bots);
        let found = match () {
            _ if a_bot == b_bot => format!(
                "{} is {easier} than {a}: the {a_bot} bot wins it {how} often",
                capitalised(b)
            ),
            _ if self.has_one_model => {
                format!("The {b_bot} bot wins {how} often than the {a_bot} bot")
            }
            _ => format!("The {b_bot} bot wins {b} {how} often than the {a_bot} bot wins {a}"),
        };
        let ([least, most], by) = (ends.map(size), size(difference));
        Conclusion::new(kind, format!("{found}, by {by} points (95% interval: {least} to {most})."))
    }

    fn all_alike(&self, both: u64, neither: u64, interval: [f64; 2]) -> Conclusion {
        let (who, [low, high]) = (self.who(), interval.map(points));
        if self.has_one_model && self.bots[0] == self.bots[1] {
            let says =
                format!("Nothing differs, so every pair ended alike {who}: the difference is 0.");
            return Conclusion::new(ConclusionKind::Alike, says);
        }
        if both + neither < PAIRS_TO_CALL_ALIKE {
            let says = format!(
                "Can't tell; about {PAIRS_TO_CALL_ALIKE} games would, if the true difference is 1 point. So far every pair ended alike {who}."
            );
            return Conclusion {
                kind: ConclusionKind::CannotTell,
                says,
                games_needed: Some(PAIRS_TO_CALL_ALIKE),
            };
        }
        match Rate::blind_spot(both, neither) {
            Some(advice) => {
                Conclusion::new(ConclusionKind::CannotTell, format!("Can't tell {who}. {advice}"))
            }
            None => Conclusion::new(
                ConclusionKind::Alike,
                format!(
                    "Every pair ended alike {who}: the difference is 0 (95% interval: {low} to {high})."
                ),
            ),
        }
    }

    fn unsure(&self, pairs: &PairedResults) -> Conclusion {
        let (table, [low, high]) = (pairs.paired(), pairs.interval(Z95));
        // Where next to nothing was seen, it looks for half of what might still be there.
        let sought = table.difference().abs().max((high - low) / 4.0);
        let needed = roughly(table.pairs_to_show(sought).max(2.0 * table.pairs() as f64));
        let [a, b] = if self.has_one_model {
            self.bots.clone().map(|it| format!("the {it} bot"))
        } else {
            self.sides.clone()
        };
        let mut says = format!(
            "Can't tell; about {} games would, if the true difference is {} points. The win rate of {b}, \
             less that of {a}, is {} points {} (95% interval: {} to {}). So any difference is \
             at most about {} points.",
            thousands(needed),
            size(sought),
            points(table.difference()),
            self.who(),
            points(low),
            points(high),
            size(low.abs().max(high.abs())),
        );
        if Z95 * pairs.noise().size() > sought {
            says +=
                " The bots differ among themselves by as much, so it may take more practice too.";
        }
        Conclusion { kind: ConclusionKind::CannotTell, says, games_needed: Some(needed) }
    }
}
