//! The texts that a model was read from, and places in them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::problem::{Excerpt, Problem};
use crate::limits;

/// A stretch of one source. The default is nowhere, for a model thawed from a save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourcePlace {
    /// Counted from 1.
    pub(crate) source: u16,
    pub(crate) start: u32,
    pub(crate) len: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SourceMap(Vec<SourceFile>);

impl SourceMap {
    /// Adds a text, and gives the place of its start.
    pub fn add(&mut self, name: &str, text: String) -> SourcePlace {
        let name = name.to_owned();
        self.0.push(SourceFile { name, text });
        let source = u16::try_from(self.0.len()).unwrap_or_default();
        SourcePlace { source, start: 0, len: 0 }
    }

    pub fn get(&self, place: SourcePlace) -> Option<&SourceFile> {
        self.0.get(usize::from(place.source).checked_sub(1)?)
    }

    /// The place of bytes `start..end` of a scalar's value. Where escapes or folding make the
    /// value differ from what was typed, it is the whole scalar.
    pub fn within(
        &self,
        scalar: SourcePlace,
        value: &str,
        start: usize,
        end: usize,
    ) -> SourcePlace {
        let typed = self.get(scalar).and_then(|source| {
            let from = scalar.start as usize;
            source.text.get(from..from + scalar.len as usize)
        });
        match typed.and_then(|typed| typed.find(value)) {
            Some(offset) => SourcePlace {
                start: scalar.start + (offset + start) as u32,
                len: (end - start) as u32,
                ..scalar
            },
            None => scalar,
        }
    }

    /// What is left of a place after the first `text` in it.
    pub fn after(&self, place: SourcePlace, text: &str) -> SourcePlace {
        let end = self.within(place, text, text.len(), text.len());
        SourcePlace { start: end.start, len: place.start + place.len - end.start, ..place }
    }

    pub fn excerpt(&self, place: SourcePlace) -> Option<Excerpt> {
        let source = self.get(place)?;
        let text = &source.text;
        let start = text.floor_char_boundary(place.start as usize);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |end| start + end);
        let end = text.floor_char_boundary(line_end.min(start + place.len as usize));
        Some(Excerpt {
            file: source.name.clone(),
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            text: text[line_start..line_end].to_owned(),
            span: start - line_start..end - line_start,
        })
    }

    /// Adds a file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark.
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<SourcePlace, Problem> {
        if bytes.len() > limits::FILE_BYTES {
            let most = limits::FILE_BYTES >> 20;
            let message = format!("this file is larger than the limit of {most} MiB");
            return Err(Problem::new(self.add(name, String::new()), message));
        }
        let (text, encoding, malformed) = unmarked_encoding(bytes).decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let first_bad = text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed);
        let place = self.add(name, text);
        match first_bad {
            None => Ok(place),
            Some(start) => {
                let place = SourcePlace { start: start as u32, len: 3, ..place };
                let message = format!("this character is not valid {}", encoding.name());
                Err(Problem::new(place, message).hint("save the file as UTF-8"))
            }
        }
    }
}

/// The encoding of a file with no byte-order mark, which YAML tells by the first character.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ => UTF_8,
    }
}
