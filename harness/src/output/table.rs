//! A table as plain cells, which the terminal, Markdown and HTML each draw.

use comfy_table::{CellAlignment, presets};

use super::markdown::escape;
use crate::analysis::growth::Growth;
use crate::model::text::{elide, printable};

/// Mangled names run to hundreds of characters; the page has them whole.
const WIDEST_TERMINAL_CELL: usize = 64;

/// A table with no empty column and at least one row.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub title: String,
    /// How to read the table; may be empty.
    pub note: String,
    pub header: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    pub text: String,
    pub is_figure: bool,
    /// Whether a terminal shows it uncut.
    pub is_whole: bool,
    /// A place in the HTML page.
    pub anchor: Option<String>,
    /// The class that the cell names, for its colour.
    pub growth: Option<Growth>,
    /// The label of the subject that the cell names, for its marker.
    pub subject: Option<String>,
}

/// A row in the making: each cell beside its column's heading.
pub(super) type Row = Vec<(&'static str, Cell)>;

impl Cell {
    pub fn text(text: impl AsRef<str>) -> Self {
        Self {
            text: printable(text.as_ref()),
            ..Self::default()
        }
    }

    /// A cell that is aligned to the right, and empty for `None`.
    pub fn figure(text: impl Into<Option<String>>) -> Self {
        Self {
            is_figure: true,
            ..Self::text(text.into().unwrap_or_default())
        }
    }

    /// A growth class, in its colour.
    pub fn class(growth: Option<Growth>) -> Self {
        let text = growth.map(|growth| growth.to_string());
        Self {
            growth,
            ..Self::text(text.unwrap_or_default())
        }
    }

    pub(super) fn subject(label: &str) -> Self {
        Self {
            subject: Some(label.to_owned()),
            ..Self::text(label)
        }
    }

    pub(super) fn linked(self, anchor: impl Into<String>) -> Self {
        let anchor = Some(anchor.into());
        Self { anchor, ..self }
    }

    /// This cell, whose text was already shortened with care.
    pub(super) fn whole(self) -> Self {
        Self {
            is_whole: true,
            ..self
        }
    }

    /// This cell with `mark` after its text, unless it is empty.
    pub(super) fn marked(mut self, mark: &str) -> Self {
        if !self.text.is_empty() {
            self.text += mark;
        }
        self
    }
}

impl Table {
    /// Every row has the same headings. `None` if there is no row.
    pub fn new(title: impl AsRef<str>, rows: impl IntoIterator<Item = Row>) -> Option<Self> {
        let rows: Vec<Row> = rows.into_iter().collect();
        let heading = |(heading, cell): &(&str, Cell)| Cell {
            is_figure: cell.is_figure,
            ..Cell::text(heading)
        };
        let header = rows.first()?.iter().map(heading).collect();
        let cells = |row: Row| row.into_iter().map(|(_, cell)| cell).collect();
        Self::with_header(title, header, rows.into_iter().map(cells).collect())
    }

    /// Every row is as long as `header`. `None` if there is no row.
    pub fn with_header(
        title: impl AsRef<str>,
        mut header: Vec<Cell>,
        mut rows: Vec<Vec<Cell>>,
    ) -> Option<Self> {
        for column in (0..header.len()).rev() {
            if rows.iter().all(|row| row[column].text.is_empty()) {
                header.remove(column);
                rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
        (!rows.is_empty()).then(|| Self {
            title: printable(title.as_ref()),
            note: String::new(),
            header,
            rows,
        })
    }

    pub fn noting(self, note: impl AsRef<str>) -> Self {
        let note = printable(note.as_ref());
        Self { note, ..self }
    }

    /// The cells in aligned columns, without the title, the note or a final newline.
    pub fn terminal(&self) -> String {
        let cell = |cell: &Cell| {
            let alignment = if cell.is_figure {
                CellAlignment::Right
            } else {
                CellAlignment::Left
            };
            let width = if cell.is_whole {
                usize::MAX
            } else {
                WIDEST_TERMINAL_CELL
            };
            comfy_table::Cell::new(elide(&cell.text, width)).set_alignment(alignment)
        };
        let mut drawn = comfy_table::Table::new();
        drawn.load_style(presets::NOTHING);
        drawn.set_header(self.header.iter().map(cell));
        drawn.add_rows(self.rows.iter().map(|row| row.iter().map(cell)));
        for column in drawn.column_iter_mut() {
            column.set_padding((2, 0));
        }
        drawn.trim_fmt()
    }

    /// The cells and the note, without the title. It ends in a newline.
    pub fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let row = |cells: &Vec<Cell>| line(cells.iter().map(|cell| escape(&cell.text)).collect());
        let rule = |cell: &Cell| if cell.is_figure { "--:" } else { "---" }.to_owned();
        let mut text = row(&self.header) + &line(self.header.iter().map(rule).collect());
        text.extend(self.rows.iter().map(row));
        if !self.note.is_empty() {
            text += &format!("\n{}\n", escape(&self.note));
        }
        text
    }
}
