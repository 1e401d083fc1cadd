//! Keeping a model's text from driving the terminal.

use std::io::{self, Write};

/// Writes each control character, but for a line's end and a tab, as its JSON escape. That changes
/// nothing that JSON means, and in other text it shows what was there.
pub struct Plain<W>(pub W);

impl<W: Write> Write for Plain<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let is_unsafe = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
        for chunk in bytes.utf8_chunks() {
            for part in chunk.valid().split_inclusive(is_unsafe) {
                let text = part.trim_end_matches(is_unsafe);
                self.0.write_all(text.as_bytes())?;
                for control in part[text.len()..].chars() {
                    write!(self.0, "\\u{:04x}", u32::from(control))?;
                }
            }
            self.0.write_all(chunk.invalid())?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn stderr() -> impl Write {
    Plain(io::stderr())
}
