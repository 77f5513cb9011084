//! A result as people read it. Only this module knows the terminal, Markdown and HTML.
//!
//! All text that goes in is plain, and stays text in each. A block is in all three, unless it is added
//! to a part such as [`Page::in_files`]:
//!
//! ```text
//! page.paragraph("-g doubles the peak.").tables(passes.map(|table| table.brief(6)));
//! page.in_files().heading("The command").code(&command);
//! ```

mod html;
pub(super) mod markdown;
mod terminal;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::Table;
use super::plot::{Plot, Styles, remove_old_plots};
use crate::model::text::printable;
use crate::store::{create_folder, write_atomically};

/// Blocks, in the order in which they are added. Empty ones are left out.
#[derive(Default)]
pub(crate) struct Page {
    /// Only files show it.
    title: String,
    blocks: Vec<Block>,
    /// The marker that a subject has in the plots, for the cells that name it.
    pub(super) markers: Styles,
}

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Terminal,
    Markdown,
    Html,
}

enum Block {
    /// With its anchor, if the page's contents list it.
    Heading(String, Option<String>),
    Paragraph(String),
    Warning(String),
    Note(String),
    List(Vec<String>),
    Terms(Vec<(String, String)>),
    Table(Table),
    Plots(Vec<Plot>),
    /// Its language, and its text.
    Code(&'static str, String),
    Gap,
    Folded(Page),
    Only(&'static [Medium], Page),
}

impl Page {
    pub fn new(title: &str) -> Self {
        Self {
            title: printable(title),
            ..Self::default()
        }
    }

    pub fn heading(&mut self, text: &str) -> &mut Self {
        self.add([Block::Heading(printable(text), None)])
    }

    /// A heading that the contents list, and that a cell can link to.
    pub fn section(&mut self, text: &str, anchor: &str) -> &mut Self {
        self.add([Block::Heading(printable(text), Some(printable(anchor)))])
    }

    /// On a terminal it is one line, never wrapped or cut, so that a name can be copied whole.
    pub fn paragraph(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.paragraphs([text])
    }

    pub fn paragraphs(&mut self, texts: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        self.add(printables(texts).map(Block::Paragraph))
    }

    /// Paragraphs that say what is missing or cannot be trusted.
    pub fn warnings(&mut self, texts: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        self.add(printables(texts).map(Block::Warning))
    }

    /// Paragraphs in small print.
    pub fn notes(&mut self, texts: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        self.add(printables(texts).map(Block::Note))
    }

    pub fn list(&mut self, items: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        let items = Vec::from_iter(printables(items));
        self.add((!items.is_empty()).then_some(Block::List(items)))
    }

    /// Names, each beside its meaning, which may have several lines.
    pub fn terms(
        &mut self,
        terms: impl IntoIterator<Item = (impl ToString, impl AsRef<str>)>,
    ) -> &mut Self {
        let terms = terms
            .into_iter()
            .map(|(name, text)| (printable(&name.to_string()), lines(text.as_ref())));
        let terms = Vec::from_iter(terms.filter(|(_, text)| !text.is_empty()));
        self.add((!terms.is_empty()).then_some(Block::Terms(terms)))
    }

    /// Tables under their titles. An `Option` serves for one.
    pub fn tables(&mut self, tables: impl IntoIterator<Item = Table>) -> &mut Self {
        self.add(tables.into_iter().map(Block::Table))
    }

    /// Plots side by side. Neither the terminal nor a summary has them.
    pub fn plots(&mut self, plots: impl IntoIterator<Item = Plot>) -> &mut Self {
        let plots = Vec::from_iter(plots);
        self.add((!plots.is_empty()).then_some(Block::Plots(plots)))
    }

    /// Text that keeps its layout, such as a program or its output.
    pub fn code(&mut self, text: &str) -> &mut Self {
        self.add((!text.is_empty()).then(|| Block::Code("", lines(text))))
    }

    /// Commands for a shell.
    pub fn shell(&mut self, text: &str) -> &mut Self {
        self.add((!text.is_empty()).then(|| Block::Code("sh", lines(text))))
    }

    /// An empty line on the terminal, if anything follows it.
    pub fn gap(&mut self) -> &mut Self {
        self.add([Block::Gap])
    }

    pub fn append(&mut self, other: Self) -> &mut Self {
        self.add(other.blocks)
    }

    /// A part that only the terminal shows.
    pub fn on_terminal(&mut self) -> &mut Self {
        self.part(Block::Only(&[Medium::Terminal], Self::default()))
    }

    /// A part that the terminal leaves out.
    pub fn in_files(&mut self) -> &mut Self {
        let media = &[Medium::Markdown, Medium::Html];
        self.part(Block::Only(media, Self::default()))
    }

    /// A part that only `index.html` has.
    pub fn in_html(&mut self) -> &mut Self {
        self.part(Block::Only(&[Medium::Html], Self::default()))
    }

    /// A part of `index.html` that is closed until its title is clicked.
    pub fn folded(&mut self, title: &str) -> &mut Self {
        self.part(Block::Folded(Self::new(title)))
    }

    /// Writes `index.html` into `folder`, and returns its path.
    pub fn write(&self, folder: &Path) -> Result<PathBuf> {
        let path = folder.join("index.html");
        create_folder(folder)?;
        write_atomically(&path, self.html()?.as_bytes())?;
        Ok(path)
    }

    /// The same with `summary.md` beside it, which fits in a comment on a pull request.
    pub fn write_with_summary(&self, folder: &Path) -> Result<PathBuf> {
        let path = self.write(folder)?;
        write_atomically(&folder.join("summary.md"), self.summary().as_bytes())?;
        Ok(path)
    }

    /// Writes the whole page as Markdown, which links to the files of [`Self::write_plots`].
    pub fn write_markdown(&self, path: PathBuf) -> Result<PathBuf> {
        write_atomically(&path, self.markdown().as_bytes())?;
        Ok(path)
    }

    /// Writes each plot into `folder`, in place of those of an earlier page.
    pub fn write_plots(&self, folder: &Path) -> Result<()> {
        remove_old_plots(folder)?;
        for block in self.blocks_in(Medium::Html) {
            let Block::Plots(plots) = block else { continue };
            for plot in plots {
                let path = folder.join(plot.file_name());
                ensure!(
                    !path.exists(),
                    "{} is not a plot of ours, and would be replaced; move it, and run `dbgstress report` on the folder",
                    path.display()
                );
                write_atomically(&path, plot.svg.as_bytes())?;
            }
        }
        Ok(())
    }

    fn add(&mut self, blocks: impl IntoIterator<Item = Block>) -> &mut Self {
        self.blocks.extend(blocks);
        self
    }

    fn part(&mut self, block: Block) -> &mut Self {
        match self.blocks.push_mut(block) {
            Block::Only(_, part) | Block::Folded(part) => part,
            _ => unreachable!("only these hold a part"),
        }
    }

    fn blocks_in(&self, medium: Medium) -> Vec<&Block> {
        let shown = self.blocks.iter().flat_map(|block| match block {
            Block::Only(media, part) if media.contains(&medium) => part.blocks_in(medium),
            Block::Only(..) => Vec::new(),
            _ => vec![block],
        });
        shown.collect()
    }
}

fn printables(texts: impl IntoIterator<Item: AsRef<str>>) -> impl Iterator<Item = String> {
    let texts = texts.into_iter().map(|text| printable(text.as_ref()));
    texts.filter(|text| !text.is_empty())
}

fn lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(printable)).join("\n")
}
