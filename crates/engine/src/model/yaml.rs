//! YAML text to a tree with positions. The only module that knows the YAML library.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{Location, MessageFormatter, Spanned, UserMessageFormatter};

use super::problem::Problem;
use super::source::SourcePlace;
use super::tree::{MapEntry, Node, NodeValue};
use crate::limits;

/// Parses `text`, which begins at `origin`.
pub(super) fn parse(text: &str, origin: SourcePlace) -> Result<Node, Problem> {
    let options = serde_saphyr::options! {
        // So that a card may be called `No`, and `007` is not a fraction.
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        non_finite_float_policy: serde_saphyr::NonFiniteFloatPolicy::AsString,
        // Otherwise a long run of comments is refused.
        emit_comments: false,
        // Otherwise `if: !dead` is silently empty.
        reject_unsupported_tags: true,
        with_snippet: false,
        budget: serde_saphyr::budget! {
            max_depth: limits::YAML_DEPTH,
            max_nodes: limits::YAML_NODES,
            max_total_scalar_bytes: 4 * limits::FILE_BYTES,
            enforce_alias_anchor_ratio: false,
        },
    };
    match serde_saphyr::from_str_with_options::<Spanned<Raw>>(text, options) {
        Ok(raw) => placed(raw, origin),
        Err(error) => Err(explained(&error, text, origin)),
    }
}

fn explained(error: &serde_saphyr::Error, text: &str, origin: SourcePlace) -> Problem {
    // A syntax error has a line and a column, but no byte offset.
    let (row, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
    let lines_before = text.split_inclusive('\n').take(row.saturating_sub(1) as usize);
    let line_start: usize = lines_before.map(str::len).sum();
    let line = text[line_start..].lines().next().unwrap_or_default();
    let offset: usize =
        line.chars().take(column.saturating_sub(1) as usize).map(char::len_utf8).sum();
    let place =
        SourcePlace { start: origin.start + (line_start + offset) as u32, len: 1, ..origin };
    let indentation = &line[..line.len() - line.trim_start().len()];
    if indentation.contains('\t') {
        return Problem::new(place, "this line is indented with a tab")
            .hint("YAML is indented with spaces only");
    }
    if line.starts_with("```") {
        return Problem::new(place, "this is a Markdown fence, not YAML").hint("remove the line");
    }
    // The parser may stumble only some lines after one that stands where a space should.
    let before = &text[..line_start + line.len()];
    let misplaced = ["\n\u{a0}", " \u{a0}", ":\u{a0}", "-\u{a0}"].map(|pair| before.rfind(pair));
    if let Some(pair) = misplaced.into_iter().flatten().max() {
        let place = SourcePlace { start: origin.start + pair as u32 + 1, len: 2, ..origin };
        return Problem::new(place, "this is a no-break space")
            .hint("they come from pasting; type an ordinary space instead");
    }
    let message = UserMessageFormatter.format_message(error);
    // A budget that runs out inside an alias comes wrapped in another kind of error.
    if matches!(error, serde_saphyr::Error::Budget { .. }) || message.contains("limits breached") {
        return Problem::new(place, "this file is too large or too deeply nested").hint(format!(
            "a file may nest {} deep and hold {} values, with aliases expanded",
            limits::YAML_DEPTH,
            limits::YAML_NODES
        ));
    }
    let problem = Problem::new(place, message);
    match error {
        serde_saphyr::Error::DuplicateMappingKey { .. } => {
            problem.hint("a key may appear only once in a map; rename or remove one")
        }
        _ => problem.hint("check the indentation, and put quotes round text that holds : , # or !"),
    }
}

fn place_of(location: Location, origin: SourcePlace) -> SourcePlace {
    let span = location.span();
    SourcePlace {
        start: origin.start + span.byte_offset().unwrap_or(0) as u32,
        len: span.byte_len().unwrap_or(0) as u32,
        ..origin
    }
}

fn placed(raw: Spanned<Raw>, origin: SourcePlace) -> Result<Node, Problem> {
    let place = place_of(raw.defined, origin);
    let value = match raw.value {
        Raw::Scalar(value) => value,
        Raw::List(items) => NodeValue::List(
            items.into_iter().map(|it| placed(it, origin)).collect::<Result<_, _>>()?,
        ),
        Raw::Map(entries) if entries.len() > limits::YAML_KEYS => {
            let message = format!("a map may have at most {} keys", limits::YAML_KEYS);
            return Err(Problem::new(place, message));
        }
        Raw::Map(entries) => {
            let entry = |(key, raw): (Spanned<String>, _)| {
                let (place, node) = (place_of(key.defined, origin), placed(raw, origin)?);
                Ok(MapEntry { key: key.value.trim().to_owned(), place, node })
            };
            NodeValue::Map(entries.into_iter().map(entry).collect::<Result<_, _>>()?)
        }
    };
    Ok(Node { place, value })
}

enum Raw {
    Scalar(NodeValue),
    List(Vec<Spanned<Raw>>),
    Map(Vec<(Spanned<String>, Spanned<Raw>)>),
}

impl<'de> Deserialize<'de> for Raw {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Raw, D::Error> {
        deserializer.deserialize_any(RawVisitor)
    }
}

struct RawVisitor;

impl<'de> Visitor<'de> for RawVisitor {
    type Value = Raw;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a YAML value")
    }

    fn visit_unit<E>(self) -> Result<Raw, E> {
        Ok(Raw::Scalar(NodeValue::Null))
    }

    fn visit_none<E>(self) -> Result<Raw, E> {
        Ok(Raw::Scalar(NodeValue::Null))
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Raw, E> {
        Ok(Raw::Scalar(NodeValue::Bool(truth)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Raw, E> {
        Ok(Raw::Scalar(NodeValue::Int(number)))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Raw, E> {
        let too_large = |_| NodeValue::Text(number.to_string());
        Ok(Raw::Scalar(i64::try_from(number).map_or_else(too_large, NodeValue::Int)))
    }

    // Models have no fractions. As text, `30.0` still reads as 30 and `1.5` gets a clear error.
    fn visit_f64<E>(self, number: f64) -> Result<Raw, E> {
        Ok(Raw::Scalar(NodeValue::Text(number.to_string())))
    }

    fn visit_str<E>(self, text: &str) -> Result<Raw, E> {
        Ok(Raw::Scalar(NodeValue::Text(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Raw, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = seq.next_element()? {
            items.push(item);
        }
        Ok(Raw::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Raw, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            entries.push(entry);
        }
        Ok(Raw::Map(entries))
    }
}
