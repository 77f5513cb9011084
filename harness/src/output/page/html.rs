//! A page as one HTML file, with no script and nothing to fetch.

use askama::Template;

use super::{Block, Medium, Page};
use crate::analysis::growth::Growth;
use crate::output::plot::{Style, Styles};
use crate::output::{Cell, Table};

/// A longer cell wraps, so that a mangled name does not stretch its table.
const LONGEST_UNBROKEN: usize = 36;

#[derive(Template)]
#[template(path = "page.html", whitespace = "minimize")]
struct HtmlPage<'a> {
    title: &'a str,
    body: HtmlBlocks<'a>,
}

#[derive(Template)]
#[template(path = "blocks.html", whitespace = "minimize")]
struct HtmlBlocks<'a> {
    blocks: Vec<&'a Block>,
    markers: &'a Styles,
}

impl Page {
    pub(super) fn html(&self) -> askama::Result<String> {
        let (title, body) = (&self.title, HtmlBlocks::new(self, &self.markers));
        HtmlPage { title, body }.render()
    }
}

impl<'a> HtmlBlocks<'a> {
    fn new(page: &'a Page, markers: &'a Styles) -> Self {
        let blocks = page.blocks_in(Medium::Html);
        Self { blocks, markers }
    }

    fn inner(&self, part: &Page) -> askama::Result<String> {
        HtmlBlocks::new(part, self.markers).render()
    }

    fn marker(&self, cell: &Cell) -> Option<Style> {
        self.markers.get(cell.subject.as_ref()?)
    }
}

/// Whether its cells are links, and not only the names of its rows.
fn is_grid(table: &Table) -> bool {
    let mut cells = table.rows.iter().flat_map(|row| row.iter().skip(1));
    cells.any(|cell| cell.anchor.is_some())
}

/// A cell's class in the style sheet. Most cells are figures, so those need none.
fn class(cell: &Cell) -> Option<&'static str> {
    match cell.growth {
        Some(Growth::Inconclusive { .. }) => Some("unsure"),
        Some(growth) if growth.is_worse_than(Growth::Cubic) => Some("worst"),
        Some(growth) if growth.blows_up() => Some("bad"),
        Some(_) => Some("good"),
        None if cell.is_figure => None,
        None if cell.text.chars().count() > LONGEST_UNBROKEN => Some("long"),
        None => Some("t"),
    }
}
