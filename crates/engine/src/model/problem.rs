//! What is wrong with a model, and where.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::source::{SourceMap, SourcePlace};

/// More than this many errors help nobody, and placing each costs a pass over its file.
const MOST_SHOWN: usize = 100;

/// One error, before its place is turned into a line and a column.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub(crate) place: SourcePlace,
    pub(super) message: String,
    hint: Option<String>,
}

impl Problem {
    pub(crate) fn new(place: SourcePlace, message: impl Into<String>) -> Problem {
        Problem { place, message: message.into(), hint: None }
    }

    /// Says what comes of it.
    pub(crate) fn so(self, outcome: &str) -> Problem {
        Problem { message: format!("{}, so {outcome}", self.message), ..self }
    }

    pub(crate) fn hint(self, hint: impl Into<String>) -> Problem {
        Problem { hint: Some(hint.into()), ..self }
    }

    /// "there is no {what} `name`", with the likeliest of the `known` names as a hint.
    pub(crate) fn unknown<'k>(
        place: SourcePlace,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> Problem {
        Problem::new(place, format!("there is no {what} `{name}`")).hint(suggestion(name, known))
    }
}

/// The known name that `name` is most likely a slip for, if any is close.
pub(crate) fn nearest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    let name = name.to_lowercase();
    let tolerance = (name.chars().count() / 3).clamp(1, 4);
    known
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= 4 * tolerance)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// "did you mean …?", or failing that the names to choose from.
pub fn suggestion<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    const MOST_LISTED: usize = 40;
    let known: Vec<&str> = known.into_iter().collect();
    match (nearest(name, known.iter().copied()), known.len()) {
        (Some(near), _) => format!("did you mean `{near}`?"),
        (None, 0) => "there are none to choose from".to_owned(),
        (None, 1..=MOST_LISTED) => format!("choose from: {}", known.join(", ")),
        (None, count) => format!("none of the {count} known names is close to it"),
    }
}

/// The line of a file that an error points into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub(super) text: String,
    pub(super) span: Range<usize>,
}

impl Excerpt {
    /// How many characters are at fault, from the column on.
    pub fn length(&self) -> usize {
        self.text.get(self.span.clone()).map_or(0, |text| text.chars().count())
    }
}

/// One error, ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub message: String,
    pub hint: Option<String>,
    pub excerpt: Option<Excerpt>,
}

impl Diagnostic {
    pub(crate) fn new(problem: Problem, sources: &SourceMap) -> Diagnostic {
        let Problem { place, message, hint } = problem;
        Diagnostic { message, hint, excerpt: sources.excerpt(place) }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown_as(Level::ERROR))
    }
}

impl Diagnostic {
    /// As it is displayed, but headed "warning".
    pub fn as_warning(&self) -> String {
        self.shown_as(Level::WARNING)
    }

    fn shown_as(&self, level: Level) -> String {
        let snippet = self.excerpt.iter().map(|excerpt| {
            Snippet::source(&excerpt.text)
                .line_start(excerpt.line)
                .path(&excerpt.file)
                .annotation(AnnotationKind::Primary.span(excerpt.span.clone()))
        });
        let hint = self.hint.iter().map(|hint| Level::HELP.message(hint));
        let report = level.primary_title(&self.message).elements(snippet).elements(hint);
        Renderer::plain().render(&[report])
    }
}

/// All of a model's errors, in the order of its files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModelErrors {
    pub diagnostics: Vec<Diagnostic>,
    left_out: usize,
}

impl ModelErrors {
    pub(crate) fn new(mut problems: Vec<Problem>, sources: &SourceMap) -> ModelErrors {
        problems.sort();
        // A mistake under a YAML anchor is met once for each alias.
        problems.dedup();
        let left_out = problems.len().saturating_sub(MOST_SHOWN);
        let shown = problems.into_iter().take(MOST_SHOWN);
        let diagnostics = shown.map(|problem| Diagnostic::new(problem, sources)).collect();
        ModelErrors { diagnostics, left_out }
    }

    /// The first of them with its hint, for where there is room for only a sentence.
    pub fn in_brief(&self) -> String {
        let Diagnostic { message, hint, .. } = &self.diagnostics[0];
        hint.as_ref().map_or(message.clone(), |hint| format!("{message}; {hint}"))
    }
}

impl fmt::Display for ModelErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<String> = self.diagnostics.iter().map(Diagnostic::to_string).collect();
        f.write_str(&shown.join("\n\n"))?;
        match self.left_out {
            0 => Ok(()),
            more => write!(f, "\n\nand {more} more errors"),
        }
    }
}

impl std::error::Error for ModelErrors {}
