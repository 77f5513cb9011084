//! The lines of a template, and its loops.

pub type Lines = Vec<String>;

/// The tags of loops, which never nest.
pub const FORWARDS: &str = "{%- for k in range(1, n + 1) %}";
pub const REVERSED: &str = "{%- for k in range(1, n + 1) | reverse %}";
pub const END: &str = "{%- endfor %}";

/// The lines once for each `k` from 1 to n.
pub fn each(lines: Lines) -> Lines {
    between(FORWARDS, lines, END)
}

pub fn each_reversed(lines: Lines) -> Lines {
    between(REVERSED, lines, END)
}

pub fn between(first: &str, lines: Lines, last: &str) -> Lines {
    [vec![first.into()], lines, vec![last.into()]].concat()
}

/// The template's own tags stay at the margin.
pub fn indent(depth: usize, mut lines: Lines) -> Lines {
    for line in lines.iter_mut().filter(|line| !line.starts_with("{%")) {
        line.insert_str(0, &"  ".repeat(depth));
    }
    lines
}
