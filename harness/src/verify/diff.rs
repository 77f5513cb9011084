//! A short diff of two listings.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, Hunk, InternedInput};

use crate::model::text::elide;

const CONTEXT_LINES: u32 = 2;
const MAX_DIFF_LINES: usize = 24;
const MAX_LINE_LENGTH: usize = 160;

/// One way to spell a line.
pub(super) type Spelling<Line> = fn(&Line) -> &String;

/// Compares the lines by `key`, and shows them by `text`. `None` if their keys are the same.
pub(super) fn diff<Line>(
    [old, new]: [&[Line]; 2],
    key: Spelling<Line>,
    text: Spelling<Line>,
) -> Option<String> {
    let mut keys = InternedInput::default();
    keys.update_before(old.iter().map(|line| key(line).as_str()));
    keys.update_after(new.iter().map(|line| key(line).as_str()));
    if keys.before == keys.after {
        return None;
    }
    let mut changes = Diff::compute(Algorithm::Myers, &keys);
    changes.postprocess_no_heuristic(&keys);
    let marked = |mark: char, side: &[Line], range: Range<u32>| {
        let shown = range.map(|index| elide(text(&side[index as usize]), MAX_LINE_LENGTH));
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

#[test]
fn changes_have_two_lines_around_them_and_a_gap_is_marked() {
    let listing = |letters: &str| Vec::from_iter(letters.chars().map(String::from));
    let (old, new) = (listing("abcdefghijklmn"), listing("abcXeYfghijkln"));
    let shown = diff([&old, &new], |line| line, |line| line).unwrap();
    assert_eq!(
        shown.replace('\n', "|"),
        "  b|  c|- d|+ X|  e|+ Y|  f|  g|  …|  k|  l|- m|  n"
    );
    assert_eq!(diff([&old, &old], |line| line, |line| line), None);
}
