//! Small things that all text for players is written with.

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// "+2" or "−1", with a true minus sign.
pub fn signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}

/// A number as it follows others in a sum: " + 2" or " − 1".
pub fn addend(number: i32) -> String {
    format!(" {} {}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}

/// Of a noun that the engine or a ruleset has for a sort of thing.
pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o'])) {
        Some(stem) => format!("{stem}ies"),
        None if noun.ends_with(['o', 's']) => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// The verb for a name, which is taken for a plural if it looks like one.
pub(crate) fn is_or_are(name: &str) -> &'static str {
    let is_plural =
        name.ends_with('s') && !["ss", "us", "is", "os"].iter().any(|end| name.ends_with(end));
    if is_plural { "are" } else { "is" }
}

/// "2 actions", but "1 action".
pub(crate) fn amount_of(amount: &str, name: &str) -> String {
    let endings = [("lives", "life"), ("Lives", "Life"), ("ies", "y"), ("ches", "ch"), ("s", "")];
    let singular =
        endings.iter().find_map(|(many, one)| Some(name.strip_suffix(many)?.to_owned() + one));
    let singular = singular.filter(|_| amount == "1" && is_or_are(name) == "are");
    format!("{amount} {}", singular.as_deref().unwrap_or(name))
}
