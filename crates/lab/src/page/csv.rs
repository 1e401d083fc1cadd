//! A page as one sheet. Every table's rows share one heading, and leave blank what is not theirs.

use super::{Cell, Page};

/// A spreadsheet would run text that begins like a formula, unless an apostrophe comes first.
fn as_text(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let is_risky = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let lead = if is_risky { "'" } else { "" };
    format!("{lead}{text}")
}

impl Page {
    pub fn to_csv(&self) -> String {
        let mut columns: Vec<&String> = Vec::new();
        for column in self.sections.iter().flat_map(|section| &section.columns) {
            if !columns.contains(&column) {
                columns.push(column);
            }
        }
        let heading = ["Table", "Played by", "Partial"]
            .into_iter()
            .chain(columns.iter().map(|it| it.as_str()))
            .chain(["Report", "Run"]);
        let mut records: Vec<Vec<String>> = vec![heading.map(as_text).collect()];
        let written =
            |cell: &Cell| cell.number.map_or_else(|| as_text(&cell.text), |it| it.to_string());
        for section in &self.sections {
            for row in &section.rows {
                let cell = |column: &&String| {
                    let mut cells = section.columns.iter().zip(&row.cells);
                    cells.find(|it| it.0 == *column).map(|it| written(it.1)).unwrap_or_default()
                };
                let lead = [
                    as_text(&section.title),
                    section.bot.clone(),
                    self.partial.is_some().to_string(),
                ];
                records.push(
                    lead.into_iter()
                        .chain(columns.iter().map(cell))
                        .chain([as_text(&self.title), as_text(&self.run)])
                        .collect(),
                );
            }
        }
        let mut sheet = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            // Without the mark, Excel reads it in the system's own encoding.
            .from_writer("\u{feff}".as_bytes().to_vec());
        // Records of one length are being written to memory, which cannot fail.
        records.iter().for_each(|record| _ = sheet.write_record(record));
        String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into_owned()
    }
}
