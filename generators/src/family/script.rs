//! A family as a POSIX shell script, for a reader who has no template engine.

use super::Family;
use super::lines::{END, FORWARDS, REVERSED};

impl Family {
    /// Shell commands that print the same program as the template, for the size in `$n`.
    pub fn script(&self) -> String {
        let (mut script, mut step) = (String::new(), "");
        for line in self.template().lines() {
            script += &match line {
                FORWARDS | REVERSED => {
                    let is_forwards = line == FORWARDS;
                    step = if is_forwards { "+" } else { "-" };
                    match is_forwards {
                        true => r#"k=1; while [ "$k" -le "$n" ]; do"#.to_owned(),
                        false => r#"k=$n; while [ "$k" -ge 1 ]; do"#.to_owned(),
                    }
                }
                END => format!("k=$((k {step} 1)); done"),
                _ => format!("  echo \"{}\"", quoted(line)),
            };
            script.push('\n');
        }
        script
    }
}

/// The template's expressions are the shell's too. No piece has a backslash, `$` or backquote.
fn quoted(line: &str) -> String {
    let mut parts = line.split("{{ ");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (expression, rest) in parts.filter_map(|part| part.split_once(" }}")) {
        text += &format!("$(({expression})){rest}");
    }
    text.replace('"', "\\\"")
}
