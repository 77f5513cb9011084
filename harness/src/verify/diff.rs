//! A short diff of two listings.

use std::ops::Range;

use dbgstress_ir::internal::Line;
use imara_diff::{Algorithm, Diff, Hunk, InternedInput};

use crate::model::text::elide;

const CONTEXT_LINES: u32 = 2;
const MAX_DIFF_LINES: usize = 24;
const MAX_LINE_LENGTH: usize = 160;

/// `None` if the listings are the same code.
pub(super) fn diff([old, new]: [&[Line]; 2]) -> Option<String> {
    // Outlines give the tidier diff. Where they agree, only the operands can differ.
    let key: fn(&Line) -> &str = match have_same_outline([old, new]) {
        true => |line| &line.canonical,
        false => |line| &line.outline,
    };
    let mut keys = InternedInput::default();
    keys.update_before(old.iter().map(key));
    keys.update_after(new.iter().map(key));
    if keys.before == keys.after {
        return None;
    }
    let mut changes = Diff::compute(Algorithm::Myers, &keys);
    changes.postprocess_no_heuristic(&keys);
    let marked = |mark: char, side: &[Line], range: Range<u32>| {
        let shown = range.map(|index| elide(&side[index as usize].text, MAX_LINE_LENGTH));
        Vec::from_iter(shown.map(|line| format!("{mark} {line}")))
    };
    let (mut lines, mut shown_up_to) = (Vec::new(), 0);
    let mut hunks = changes.hunks().peekable();
    while let Some(Hunk { before, after }) = hunks.next() {
        let first = after.start.saturating_sub(CONTEXT_LINES).max(shown_up_to);
        lines.extend((first > shown_up_to && !lines.is_empty()).then(|| "  …".to_owned()));
        let next = hunks
            .peek()
            .map_or(new.len() as u32, |hunk| hunk.after.start);
        shown_up_to = next.min(after.end + CONTEXT_LINES);
        lines.extend(marked(' ', new, first..after.start));
        lines.extend(marked('-', old, before));
        lines.extend(marked('+', new, after.clone()));
        lines.extend(marked(' ', new, after.end..shown_up_to));
    }
    if lines.len() > MAX_DIFF_LINES {
        lines.splice(MAX_DIFF_LINES.., ["  …".to_owned()]);
    }
    Some(lines.join("\n"))
}

pub(super) fn have_same_outline([old, new]: [&[Line]; 2]) -> bool {
    old.len() == new.len() && old.iter().zip(new).all(|(a, b)| a.outline == b.outline)
}

#[test]
fn changes_have_two_lines_around_them_and_a_gap_is_marked() {
    let listing =
        |letters: &str| Vec::from_iter(letters.matches(|_| true).map(super::disassembly::line));
    let (old, new) = (listing("abcdefghijklmn"), listing("abcXeYfghijkln"));
    let shown = diff([&old, &new]).unwrap().replace('\n', "|");
    assert_eq!(shown, "  b|  c|- d|+ X|  e|+ Y|  f|  g|  …|  k|  l|- m|  n");
    assert_eq!(diff([&old, &old]), None);
}
