//! Matching some words against the way that a verb reads on a card, such as "gain [{amount} ]{status}".

use serde_json::{Map, Value};

use super::cells::as_id;

/// Gives an argument's value, if these words could be one.
pub type BlankReader<'r> = dyn Fn(&str, &[&str]) -> Option<Value> + 'r;

/// Every way that a phrase can read: with and without each part in brackets, and with each form of a noun.
fn forms(phrase: &str) -> Vec<String> {
    let split = |open, close| {
        let (head, rest) = phrase.split_once(open)?;
        rest.split_once(close).map(|(inside, tail)| (head, inside, tail))
    };
    let (head, ways, tail) = if let Some((head, inside, tail)) = split('[', ']') {
        (head, inside.split_once('|').unwrap_or((inside, "")), tail)
    } else if let Some((head, inside, tail)) = split('#', '}') {
        let head = head.rsplit_once('{').map_or(head, |it| it.0);
        (head, inside.split_once('/').unwrap_or((inside, inside)), tail)
    } else if let Some((head, inside, tail)) = split('?', '}') {
        // The flag's blank stays, and takes no words.
        return forms(&format!("{head}}} {inside}{tail}"));
    } else {
        return vec![phrase.to_owned()];
    };
    [ways.0, ways.1].iter().flat_map(|way| forms(&format!("{head}{way}{tail}"))).collect()
}

fn fit(pattern: &[&str], words: &[&str], read: &BlankReader) -> Option<Map<String, Value>> {
    let Some((first, rest)) = pattern.split_first() else {
        return words.is_empty().then(Map::new);
    };
    let Some(blank) = first.strip_prefix('{').and_then(|it| it.strip_suffix('}')) else {
        let (word, others) = words.split_first()?;
        return fit(rest, others, read).filter(|_| as_id(word) == as_id(first));
    };
    (0..=words.len()).find_map(|length| {
        let value = read(blank, &words[..length])?;
        let later = fit(rest, &words[length..], read)?;
        Some([(blank.to_owned(), value)].into_iter().chain(later).collect())
    })
}

/// The arguments, if the words are one of the phrase's forms.
pub fn matched(phrase: &str, words: &[&str], read: &BlankReader) -> Option<Map<String, Value>> {
    forms(phrase).iter().find_map(|form| {
        let pattern: Vec<&str> = form.split([' ', ',']).filter(|it| !it.is_empty()).collect();
        fit(&pattern, words, read)
    })
}

/// The parts of a phrase that follow a comma, such as "range {range}".
pub fn afterthoughts(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split("[, ").skip(1).filter_map(|it| it.split(']').next())
}

/// The phrase with none of its optional parts.
pub fn plainest(phrase: &str) -> String {
    forms(phrase).pop().unwrap_or_default().replace('{', "(").replace('}', ")")
}
