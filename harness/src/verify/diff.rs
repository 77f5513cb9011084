//! A short diff of two listings.

use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

use crate::model::text::elide;

const CONTEXT_LINES: usize = 2;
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
    let [old_keys, new_keys] = [old, new].map(|lines| lines.iter().map(key).collect::<Vec<_>>());
    if old_keys == new_keys {
        return None;
    }
    let operations = capture_diff_slices(Algorithm::Myers, &old_keys, &new_keys);
    let mut lines = Vec::new();
    for hunk in group_diff_ops(operations, CONTEXT_LINES) {
        lines.extend((!lines.is_empty()).then(|| "  …".to_owned()));
        for change in (hunk.iter()).flat_map(|op| op.iter_changes(&old_keys, &new_keys)) {
            let line = match change.tag() {
                ChangeTag::Delete => &old[change.old_index()?],
                ChangeTag::Insert | ChangeTag::Equal => &new[change.new_index()?],
            };
            let shown = elide(text(line), MAX_LINE_LENGTH);
            lines.push(format!("{} {shown}", change.tag()));
        }
    }
    if lines.len() > MAX_DIFF_LINES {
        lines.splice(MAX_DIFF_LINES.., ["  …".to_owned()]);
    }
    Some(lines.join("\n"))
}
