//! What every HTML page shares. A page is one file, with no script and nothing to fetch.

use std::path::{Path, PathBuf};

use anyhow::Result;
use askama::Template;

use super::plot::{Plot, Style, Styles};
use super::{Cell, Table, markdown};
use crate::analysis::growth::Growth;
use crate::model::text::printable;
use crate::store::{create_folder, write_atomically};

pub(super) const FILE_NAME: &str = "index.html";
const SUMMARY_FILE: &str = "summary.md";
/// Of each table, in Markdown.
const SUMMARY_ROWS: usize = 40;
/// A longer cell wraps, so that a mangled name does not stretch its table.
const LONGEST_UNBROKEN: usize = 36;

/// A page of blocks, in the order in which they are added. All text is escaped.
#[derive(Template)]
#[template(path = "page.html", whitespace = "minimize")]
pub(crate) struct Page {
    title: String,
    blocks: Vec<Block>,
}

enum Block {
    Heading(String),
    Note(String),
    Findings(Vec<String>),
    Table(Table),
    Plots(Vec<Plot>),
    Code(String),
}

impl Page {
    pub fn new(title: &str) -> Self {
        Self {
            title: printable(title),
            blocks: Vec::new(),
        }
    }

    pub fn heading(&mut self, text: &str) -> &mut Self {
        self.add(Block::Heading(printable(text)))
    }

    /// A paragraph in small print.
    pub fn note(&mut self, text: &str) -> &mut Self {
        self.add(Block::Note(printable(text)))
    }

    pub fn findings(&mut self, sentences: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Self {
        let sentences = sentences.into_iter().map(|text| printable(text.as_ref()));
        self.add(Block::Findings(sentences.collect()))
    }

    /// Tables under their titles. An `Option` serves for one.
    pub fn tables(&mut self, tables: impl IntoIterator<Item = Table>) -> &mut Self {
        self.blocks.extend(tables.into_iter().map(Block::Table));
        self
    }

    /// Plots side by side. An `Option` serves for one.
    pub fn plots(&mut self, plots: impl IntoIterator<Item = Plot>) -> &mut Self {
        self.add(Block::Plots(plots.into_iter().collect()))
    }

    /// Commands, or a program's output.
    pub fn code(&mut self, text: &str) -> &mut Self {
        self.add(Block::Code(printable_lines(text)))
    }

    /// Writes `index.html` into `folder`, and returns its path.
    pub fn write(&self, folder: &Path) -> Result<PathBuf> {
        let path = folder.join(FILE_NAME);
        create_folder(folder)?;
        write_atomically(&path, self.render()?.as_bytes())?;
        Ok(path)
    }

    /// Writes `summary.md` beside it: the same without the plots, and with long tables cut short.
    pub fn write_with_summary(&self, folder: &Path) -> Result<PathBuf> {
        let paragraph = |text: &String| format!("\n{}\n", markdown::escape(text));
        let blocks = self.blocks.iter().map(|block| match block {
            Block::Heading(text) => format!("\n## {}\n", markdown::escape(text)),
            Block::Note(text) => paragraph(text),
            Block::Findings(sentences) => sentences.iter().map(paragraph).collect(),
            Block::Table(table) => {
                let mut start = table.clone();
                start.rows.truncate(SUMMARY_ROWS);
                if table.rows.len() > SUMMARY_ROWS {
                    start.note += &format!(
                        " These are the first {SUMMARY_ROWS} rows of {}.",
                        table.rows.len()
                    );
                }
                markdown::section("###", &start)
            }
            Block::Plots(_) => String::new(),
            Block::Code(text) => format!("\n{}", markdown::code("", text)),
        });
        let (page, text) = (
            self.write(folder)?,
            format!(
                "# {}\n{}",
                markdown::escape(&self.title),
                String::from_iter(blocks)
            ),
        );
        write_atomically(&folder.join(SUMMARY_FILE), text.as_bytes())?;
        Ok(page)
    }

    fn add(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }
}

pub(super) fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

#[derive(Template)]
#[template(path = "table.html", whitespace = "minimize")]
struct HtmlTable<'a> {
    table: &'a Table,
    styles: &'a Styles,
}

impl Table {
    /// The cells and the note, without the title.
    pub fn html(&self) -> askama::Result<String> {
        self.html_with_markers(&Styles::default())
    }

    pub(super) fn html_with_markers(&self, styles: &Styles) -> askama::Result<String> {
        HtmlTable {
            table: self,
            styles,
        }
        .render()
    }
}

impl HtmlTable<'_> {
    fn marker(&self, cell: &Cell) -> Option<Style> {
        self.styles.get(cell.subject.as_ref()?)
    }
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
