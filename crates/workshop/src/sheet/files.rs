//! CSV and `.xlsx`, out and in.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::{Sheet, cells};
use crate::Archive;

pub const MOST_SHEET_BYTES: usize = 8 << 20;
const MOST_ROWS: usize = 5000;
const MOST_COLUMNS: usize = 200;
const WIDEST_PIXELS: u32 = 420;

/// The rows of one table that have anything in them, each with its number from 1.
#[derive(Default)]
pub struct Rows {
    /// That of its tab, in a workbook with several.
    pub tab: Option<String>,
    pub rows: Vec<(usize, Vec<String>)>,
}

impl Rows {
    fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), String> {
        let text = cells::tidied(text);
        if text.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|it| it.0 != row + 1) {
            self.rows.push((row + 1, Vec::new()));
        }
        let (count, Some((_, cells))) = (self.rows.len(), self.rows.last_mut()) else {
            return Ok(());
        };
        if count > MOST_ROWS || column >= MOST_COLUMNS {
            return Err(format!("a sheet may have {MOST_ROWS} rows and {MOST_COLUMNS} columns"));
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }
}

impl Sheet {
    pub fn to_csv(&self) -> Vec<u8> {
        let mut file = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            // Without the mark, Excel reads it in the system's own encoding.
            .from_writer("\u{feff}".as_bytes().to_vec());
        for row in [&self.columns].into_iter().chain(&self.rows) {
            // Records of one length are being written to memory, which cannot fail.
            _ = file.write_record(row.iter().map(|it| cells::guarded(it)));
        }
        file.into_inner().unwrap_or_default()
    }

    pub fn to_xlsx(&self) -> Result<Vec<u8>, String> {
        self.workbook().map_err(|error| format!("this cannot be written as a workbook: {error}"))
    }

    fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut book = Workbook::new();
        let tab = book.add_worksheet().set_name("Components")?;
        tab.write_row_with_format(0, 0, &self.columns, &Format::new().set_bold())?;
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, text) in (0..).zip(cells).filter(|it| !it.1.is_empty()) {
                match text.parse::<i32>().ok().filter(|it| it.to_string() == *text) {
                    Some(number) => tab.write(row, column, number)?,
                    None => tab.write_string(row, column, text)?,
                };
            }
        }
        tab.set_freeze_panes(1, 3)?.set_autofit_max_width(WIDEST_PIXELS).autofit();
        tab.autofilter(0, 0, self.rows.len() as u32, self.columns.len() as u16 - 1)?;
        book.save_to_buffer()
    }
}

/// A file's tables. Text is split at whichever sign gives it the most headings, as `headings` counts them.
pub fn read(bytes: &[u8], headings: impl Fn(&Rows) -> usize) -> Result<Vec<Rows>, String> {
    if bytes.len() > MOST_SHEET_BYTES {
        return Err(format!("a spreadsheet may be {} MiB at most", MOST_SHEET_BYTES >> 20));
    } else if Archive::is_one(bytes) {
        return read_workbook(bytes);
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err("this is an old or a locked Excel file; save it as .xlsx or .csv".to_owned());
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let ways = [b'|', b'\t', b';', b','].map(|sign| read_text(&text, sign));
    let best = ways.into_iter().max_by_key(|rows| rows.as_ref().map_or(0, &headings));
    best.into_iter().collect()
}

fn read_text(text: &str, delimiter: u8) -> Result<Rows, String> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut row) = (Rows::default(), 0);
    for record in reader.records() {
        let record = record.map_err(|it| it.to_string())?;
        // The reader passes over empty lines, which a spreadsheet shows as rows.
        let rest =
            record.position().and_then(|it| text.get(it.byte() as usize..)).unwrap_or_default();
        let gap = &rest[..rest.len() - rest.trim_start_matches(['\r', '\n']).len()];
        row += gap.matches('\r').count().max(
            gap.strip_prefix('\n')
                .filter(|_| text.contains("\r\n"))
                .unwrap_or(gap)
                .matches('\n')
                .count(),
        );
        record.iter().enumerate().try_for_each(|(column, cell)| rows.put(row, column, cell))?;
        row += 1;
    }
    Ok(rows)
}

fn read_workbook(bytes: &[u8]) -> Result<Vec<Rows>, String> {
    crate::archive::unpacked(bytes)?;
    let unreadable = |error| format!("this is no .xlsx workbook, or a damaged one ({error})");
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let names = book.sheet_names();
    let read = |name: &String| {
        let mut rows = Rows { tab: (names.len() > 1).then(|| name.clone()), ..Rows::default() };
        // A tab that is only a chart has no cells.
        let Ok(mut cells) = book.worksheet_cells_reader(name) else { return Ok(rows) };
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let text = match cell.get_value().clone() {
                DataRef::DateTime(_) | DataRef::DateTimeIso(_) => "#DATE!".to_owned(),
                other => calamine::Data::from(other).to_string(),
            };
            let (row, column) = cell.get_position();
            rows.put(row as usize, column as usize, &text)?;
        }
        Ok(rows)
    };
    names.iter().map(read).collect()
}
