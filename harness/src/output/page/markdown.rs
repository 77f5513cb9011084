//! A page as Markdown, in which names stay text.

use super::{Block, Medium, Page};
use crate::model::text::{counted, printable};
use crate::output::{Cell, Table};

/// The most that GitHub takes in a comment. It counts characters, of which there are no more than
/// bytes.
const LONGEST_COMMENT: usize = 65_536;
const CUT: &str = "\nThis summary is cut to fit a comment. `index.html` has the rest.\n";
/// Of each table.
const MOST_ROWS: usize = 40;

impl Page {
    pub fn markdown(&self) -> String {
        self.pieces(true).concat()
    }

    /// Without the plots, and cut to fit a comment.
    pub(super) fn summary(&self) -> String {
        let mut text = String::new();
        for piece in self.pieces(false) {
            if text.len() + piece.len() + CUT.len() > LONGEST_COMMENT {
                return text + CUT;
            }
            text += &piece;
        }
        text
    }

    fn pieces(&self, has_plots: bool) -> Vec<String> {
        let (mut pieces, mut level) = (vec![format!("# {}\n", escape(&self.title))], "##");
        let item = |text: &String| format!("- {}\n", escape(text));
        for block in self.blocks_in(Medium::Markdown) {
            let piece = match block {
                Block::Heading(text, _) => {
                    level = "###";
                    format!("## {}\n", escape(text))
                }
                Block::Paragraph(text) | Block::Note(text) => escape(text) + "\n",
                Block::Warning(text) => format!("**Warning:** {}\n", escape(text)),
                Block::List(items) => items.iter().map(item).collect(),
                Block::Terms(terms) => (terms.iter())
                    .map(|(name, text)| item(&format!("{name}: {}", text.replace('\n', " "))))
                    .collect(),
                Block::Table(one) => format!("{level} {}\n\n{}", escape(&one.title), table(one)),
                Block::Plots(plots) if has_plots => (plots.iter())
                    .map(|plot| format!("![{}]({})\n", plot.name, plot.file_name()))
                    .collect(),
                Block::Code(language, text) => code(language, text),
                Block::Plots(_) | Block::Gap | Block::Folded(_) | Block::Only(..) => continue,
            };
            pieces.push(format!("\n{piece}"));
        }
        pieces
    }
}

fn table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let row = |cells: &Vec<Cell>| line(cells.iter().map(|cell| escape(&cell.text)).collect());
    let rule = |cell: &Cell| if cell.is_figure { "--:" } else { "---" }.to_owned();
    let mut text = row(&table.header) + &line(table.header.iter().map(rule).collect());
    let (shown, left) = table.first_rows(MOST_ROWS);
    text.extend(shown.iter().map(row));
    if left > 0 {
        text += &format!("\n… and {}.\n", counted(left, "more row"));
    }
    if !table.note.is_empty() {
        text += &format!("\n{}\n", escape(&table.note));
    }
    text
}

/// `text` with nothing in it that Markdown would read as markup, a link or the end of a cell.
pub(in crate::output) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    let text = printable(text);
    // Spaces in front would start a block of code, or hide the start of a list.
    let mut characters = text.trim_start_matches(' ').chars().peekable();
    while let Some(c) = characters.next() {
        let starts_block = escaped.is_empty() && "-+=".contains(c);
        let ends_number = ".)".contains(c)
            && !escaped.is_empty()
            && escaped.bytes().all(|byte| byte.is_ascii_digit())
            && characters.peek().is_none_or(|&next| next == ' ');
        let starts_link =
            (c == '/' && escaped.ends_with(':')) || (c == '.' && escaped.ends_with("www"));
        if r"\`*_[]<>|&~#!$@".contains(c) || starts_block || ends_number || starts_link {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// A block of code in a fence that nothing in it can close. It ends in a newline.
fn code(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}{language}\n{text}\n{fence}\n")
}
