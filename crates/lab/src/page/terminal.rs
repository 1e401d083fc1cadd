//! A page as plain text.

use comfy_table::{CellAlignment, ContentArrangement, Table, presets};

use super::{GAME_NUMBERS, Page, Section};

const WIDTH: u16 = 120;
const PROSE_WIDTH: usize = 100;

/// No text of a model may move the cursor or change the colours.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn prose(text: &str) -> String {
    textwrap::fill(&plain(text), PROSE_WIDTH)
}

impl Section {
    fn to_text(&self) -> String {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
        table.set_width(WIDTH).set_header(self.columns.iter().map(|column| plain(column)));
        table.add_rows(self.rows.iter().map(|row| row.cells.iter().map(|cell| plain(&cell.text))));
        for (nth, column) in table.column_iter_mut().enumerate() {
            column.set_padding((2, 0));
            if self.rows.iter().any(|row| row.cells.get(nth).is_some_and(|it| it.number.is_some()))
            {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        let bot = if self.bot.is_empty() { String::new() } else { format!(" (bot {})", self.bot) };
        let note = if self.note.is_empty() { String::new() } else { prose(&self.note) + "\n" };
        format!("{}{bot}\n{note}{}", plain(&self.title), table.trim_fmt())
    }
}

impl Page {
    /// Whether it gives the numbers of games in its text.
    pub fn names_games(&self) -> bool {
        self.sections.iter().any(|section| section.columns.iter().any(|it| it == GAME_NUMBERS))
    }

    pub fn to_text(&self) -> String {
        let heading = format!("{}\n{}", plain(&self.title), prose(&self.run));
        let sentences = self.partial.iter().chain(&self.answer).map(|it| prose(it));
        let tables = self.sections.iter().map(Section::to_text);
        [heading].into_iter().chain(sentences).chain(tables).collect::<Vec<_>>().join("\n\n") + "\n"
    }
}
