//! A game's review as a page.

use undercroft_game::{Review, Swing, SwingCause, Verdict};

use crate::page::{Cell, Chart, ChartForm, ChartPoint, Page, Row, Section};

fn cause(swing: &Swing) -> &'static str {
    match swing.cause {
        SwingCause::Choice => "Choice",
        SwingCause::Luck if swing.change > 0.0 => "Good luck",
        SwingCause::Luck => "Bad luck",
    }
}

fn whole_percent(chance: f64) -> Cell {
    Cell { text: format!("{:.0}%", 100.0 * chance), number: Some(chance) }
}

fn swing_section(review: &Review) -> Section {
    let rows = review.swings.iter().map(|swing| {
        let moment = &review.moments[swing.moment];
        let change =
            Cell { text: format!("{:+.0}", 100.0 * swing.change), number: Some(swing.change) };
        let what = match swing.cause {
            SwingCause::Luck => swing.happened.join(" "),
            SwingCause::Choice => {
                format!("The bot would have chosen: {}.", moment.bot_would.join("; "))
            }
        };
        let [cause, chosen, what] =
            [cause(swing), moment.chosen.as_deref().unwrap_or(""), &what].map(Cell::words);
        Row::new([Cell::count(swing.moment as u64 + 1), change, cause, chosen, what])
    });
    let marks = review.moments.iter().enumerate().map(|(number, moment)| {
        let swings = review.swings.iter().filter(|it| it.moment + 1 == number);
        let biggest = swings.max_by(|one, other| one.change.abs().total_cmp(&other.change.abs()));
        ChartPoint::new(number, biggest.map_or("", cause), 100.0 * moment.chance)
    });
    Section::new("Turning points", "", &["Choice", "Points", "Cause", "Chosen", "What of it"])
        .noting(
            "A choice is set against the bot's, before any roll. Luck is what then came of it, less what \
             could be expected.",
        )
        .with_rows(rows)
        .with_chart(Chart::new(ChartForm::Trace, ["Choices made", "", "Chance of winning (%)"], marks))
}

pub fn review_page(review: &Review) -> Page {
    let chances = review.moments.windows(2).zip(1..).map(|(pair, number)| {
        let chosen = Cell::words(pair[0].chosen.as_deref().unwrap_or(""));
        Row::new([Cell::count(number), whole_percent(pair[1].chance), chosen])
    });
    let all =
        Section::new("After each choice", "", &["Choice", "Chance", "Chosen"]).with_rows(chances);
    let at_first = whole_percent(review.moments.first().map_or(0.0, |it| it.chance)).text;
    let end = review.outcome.as_ref().map_or("The game is not over.".to_owned(), |outcome| {
        let result = if outcome.result == Verdict::Win { "won" } else { "lost" };
        format!("The game was {result}: {}.", outcome.says)
    });
    let mut answer = vec![format!("The chance of winning began at {at_first}. {end}")];
    if !review.is_practised {
        answer
            .push("The bots have not practised this game, so these chances may be far off.".into());
    }
    Page {
        changes: Vec::new(),
        title: format!("Review: {}", review.game),
        run: "Each chance is the greedy bot's own estimate, if it played on from there.".to_owned(),
        partial: None,
        answer,
        sections: vec![swing_section(review), all],
    }
}
