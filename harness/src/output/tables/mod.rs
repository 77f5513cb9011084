//! Tables as plain cells. The terminal, Markdown and HTML each draw the same ones.

mod figures;
mod forecast;
mod growth;
mod setup;
mod trade_off;

use figures::costliest_functions;
pub(super) use figures::{every_point, outcome};
pub(super) use forecast::forecast;
pub(super) use growth::grids;
use growth::overview;
pub(super) use setup::{runs, subjects};
use trade_off::trade_offs;

use super::workload::Workload;
use crate::analysis::fit::Growth;
use crate::model::text::printable;

/// A table with no empty column and at least one row.
pub(super) struct Table {
    pub title: String,
    /// How to read the table; may be empty.
    pub note: String,
    pub header: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Default)]
pub(super) struct Cell {
    pub text: String,
    pub is_figure: bool,
    /// A place in the HTML page.
    pub anchor: Option<String>,
    /// The class that the cell names, for its colour.
    pub growth: Option<Growth>,
    /// The label of the subject that the cell names, for its marker.
    pub subject: Option<String>,
}

/// A row in the making: each cell beside its column's heading.
type Row = Vec<(&'static str, Cell)>;

/// The tables that sum a workload up, where there is no room for every figure.
pub(super) fn summary(workload: &Workload) -> Vec<Table> {
    let tables = if workload.is_shape() {
        [overview(workload), None]
    } else {
        [outcome(workload), costliest_functions(workload)]
    };
    let tables = tables.into_iter().chain([trade_offs(workload)]);
    tables.flatten().collect()
}

impl Cell {
    fn text(text: impl AsRef<str>) -> Self {
        Self {
            text: printable(text.as_ref()),
            ..Self::default()
        }
    }

    fn figure(text: Option<String>) -> Self {
        Self {
            is_figure: true,
            ..Self::text(text.unwrap_or_default())
        }
    }

    fn subject(label: &str) -> Self {
        Self {
            subject: Some(label.to_owned()),
            ..Self::text(label)
        }
    }

    fn linked(self, anchor: impl Into<String>) -> Self {
        let anchor = Some(anchor.into());
        Self { anchor, ..self }
    }
}

impl Table {
    fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Option<Self> {
        let rows: Vec<Row> = rows.into_iter().collect();
        let heading = |(heading, cell): &(&str, Cell)| Cell {
            is_figure: cell.is_figure,
            ..Cell::text(heading)
        };
        let header = rows.first()?.iter().map(heading).collect();
        let cells = |row: Row| row.into_iter().map(|(_, cell)| cell).collect();
        Self::with_header(title, header, rows.into_iter().map(cells).collect())
    }

    fn with_header(
        title: impl Into<String>,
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
            title: title.into(),
            note: String::new(),
            header,
            rows,
        })
    }

    fn noting(self, note: impl Into<String>) -> Self {
        let note = note.into();
        Self { note, ..self }
    }
}
