//! What people type: their names, a table's name, and chat.

use unicode_width::UnicodeWidthChar;

use crate::wire::{Failure, FailureKind};

const MOST_NAME_LETTERS: usize = 24;

/// One line of a person's text, with its spaces made plain.
pub fn line(what: &str, text: &str, most: usize) -> Result<String, Failure> {
    // These would turn round the text that follows, which is not this person's.
    let text =
        text.replace(|it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match text.chars().count() <= most && !look_of(&text).is_empty() {
        true => Ok(text),
        false => Err(FailureKind::Refused
            .with(format!("{what} has from 1 to {most} characters that can be seen"))),
    }
}

pub fn name(text: &str) -> Result<String, Failure> {
    let name = line("a name", text, MOST_NAME_LETTERS)?;
    match look_of(&name).trim_matches(|it: char| !it.is_alphanumeric()) {
        "you" => Err(FailureKind::Refused
            .with("every page says “You” of its own player, so choose another name")),
        "randombot" | "greedybot" | "searchbot" => {
            Err(FailureKind::Refused.with("that is a bot's name, so choose another"))
        }
        _ => Ok(name),
    }
}

/// Two names with the same look cannot be told apart.
pub fn look_of(text: &str) -> String {
    // A blank Braille cell and the Hangul fillers have a width, and no ink.
    let is_blank = |it: char| it.is_whitespace() || "\u{2800}\u{115f}\u{3164}\u{ffa0}".contains(it);
    let seen = text.chars().filter(|it| it.width() > Some(0) && !is_blank(*it));
    seen.flat_map(char::to_lowercase).collect()
}
