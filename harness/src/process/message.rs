//! What a program says in its own voice. A compiler also quotes its input, where any word may stand.

/// The kinds of diagnostic, as clang, gcc, rustc and LLVM's tools label them.
const LABELS: [&str; 7] = [
    "internal compiler error",
    "fatal error",
    "Fatal error",
    "error",
    "warning",
    "remark",
    "note",
];

/// A line of standard error: `origin: label: text`, or only text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Message<'a> {
    /// A program's name, or a place in a file.
    pub origin: &'a str,
    /// Empty for a line that is no diagnostic.
    pub label: &'a str,
    pub text: &'a str,
}

impl<'a> Message<'a> {
    /// The lines of `stderr`, less those that quote a source file.
    pub fn all_in(stderr: &'a str) -> impl Iterator<Item = Self> {
        let following = stderr.lines().skip(1).chain([""]);
        let lines = stderr.lines().zip(following);
        lines
            .filter(|&(line, next)| !has_gutter(line) && !is_caret(next))
            .map(|(line, _)| Self::parse(line))
    }

    fn parse(line: &'a str) -> Self {
        let starts = line.match_indices(": ").map(|(at, _)| at + 2);
        let labelled = [0].into_iter().chain(starts).find_map(|start| {
            let (label, text) = line[start..].split_once(": ")?;
            // rustc adds a code, as in `error[E0425]`.
            let label = label.split('[').next()?;
            let origin = line[..start].trim_end_matches(": ");
            LABELS.contains(&label).then_some(Self {
                origin,
                label,
                text,
            })
        });
        labelled.unwrap_or(Self {
            origin: "",
            label: "",
            text: line,
        })
    }

    /// Whether it is about a line of the input, which can choose its words with `#error`.
    pub fn is_about_the_input(self) -> bool {
        let has_line = self
            .origin
            .rsplit_once(':')
            .is_some_and(|(_, last)| last.parse::<u32>().is_ok());
        has_line && !["fatal error", "internal compiler error"].contains(&self.label)
    }
}

/// `  12 | int x;`
fn has_gutter(line: &str) -> bool {
    let rest = line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    rest.starts_with('|') && rest.len() < line.len()
}

/// Older compilers quote a line as it is, and mark a place under it.
fn is_caret(line: &str) -> bool {
    line.contains('^') && line.chars().all(|c| " \t~^".contains(c))
}
