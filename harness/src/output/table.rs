//! A table as plain cells, for a [`Page`](super::Page) to draw.

use crate::analysis::growth::Growth;
use crate::model::Quantity;
use crate::model::text::{figure, printable};

/// A table with no empty column and at least one row.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub title: String,
    /// How to read the table; may be empty.
    pub note: String,
    pub header: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
    /// How many of them a terminal shows.
    pub terminal_rows: usize,
}

/// A row in the making: each cell beside its column's heading.
#[derive(Default)]
pub(crate) struct Row(Vec<(Cell, Cell)>);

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

impl Table {
    /// Every row has the same headings. `None` if there is no row.
    pub fn new(title: impl AsRef<str>, rows: impl IntoIterator<Item = Row>) -> Option<Self> {
        let rows = Vec::from_iter(rows);
        let is_filled = |&column: &usize| rows.iter().any(|row| !row.0[column].1.text.is_empty());
        let first = rows.first()?;
        let columns = Vec::from_iter((0..first.0.len()).filter(is_filled));
        let cells = |row: &Row| columns.iter().map(|&at| row.0[at].1.clone()).collect();
        Some(Self {
            title: printable(title.as_ref()),
            note: String::new(),
            header: columns.iter().map(|&at| first.0[at].0.clone()).collect(),
            rows: rows.iter().map(cells).collect(),
            terminal_rows: usize::MAX,
        })
    }

    pub fn noting(mut self, note: impl AsRef<str>) -> Self {
        self.note = printable(note.as_ref());
        self
    }

    /// This table, of which a terminal shows only so many `rows`.
    pub fn brief(mut self, rows: usize) -> Self {
        self.terminal_rows = rows;
        self
    }

    /// At `most` so many rows, and how many that leaves out.
    pub(super) fn first_rows(&self, most: usize) -> (&[Vec<Cell>], usize) {
        let (shown, left) = self.rows.split_at(most.min(self.rows.len()));
        (shown, left.len())
    }
}

impl Row {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn text(self, heading: &str, text: impl AsRef<str>) -> Self {
        self.cell(heading, Cell::text(text))
    }

    /// Adds a cell that is aligned to the right, and empty for `None`.
    pub fn figure(self, heading: &str, text: impl Into<Option<String>>) -> Self {
        self.cell(heading, Cell::figure(text))
    }

    /// The same for a value in its unit.
    pub fn amount(self, heading: &str, quantity: Quantity, value: impl Into<Option<f64>>) -> Self {
        self.figure(heading, value.into().map(|value| figure(quantity, value)))
    }

    pub fn cell(self, heading: &str, cell: Cell) -> Self {
        self.under(Cell::text(heading), cell)
    }

    /// Adds a cell whose heading is more than text.
    pub fn under(mut self, mut heading: Cell, cell: Cell) -> Self {
        heading.is_figure = cell.is_figure;
        self.0.push((heading, cell));
        self
    }
}

impl Cell {
    pub fn text(text: impl AsRef<str>) -> Self {
        Self {
            text: printable(text.as_ref()),
            ..Self::default()
        }
    }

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

    pub fn subject(label: &str) -> Self {
        Self {
            subject: Some(label.to_owned()),
            ..Self::text(label)
        }
    }

    /// Text that was already shortened with care.
    pub fn whole(text: String) -> Self {
        Self {
            is_whole: true,
            ..Self::text(text)
        }
    }

    pub fn linked(mut self, anchor: impl Into<String>) -> Self {
        self.anchor = Some(anchor.into());
        self
    }

    /// This cell with `mark` after its text, unless it is empty.
    pub fn marked(mut self, mark: &str) -> Self {
        if !self.text.is_empty() {
            self.text += mark;
        }
        self
    }
}
