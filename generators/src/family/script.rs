//! A family as a POSIX shell script, for a reader who has no template engine.

use super::lines::{END, FORWARDS, REVERSED};

/// Shell commands that print the same program as a family's template, for the size in `$n`.
pub fn script_of(template: &str) -> String {
    let (mut script, mut step) = (String::new(), "");
    for line in template.lines() {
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

/// The grammar's expressions are the shell's too. A stored template may hold anything, and whatever
/// is not such arithmetic stays text.
fn quoted(line: &str) -> String {
    let escape = |text: String, special: char| text.replace(special, &format!("\\{special}"));
    let line = ['\\', '$', '`', '"']
        .into_iter()
        .fold(line.to_owned(), escape);
    let is_arithmetic = |c: char| c.is_ascii_digit() || "kn +-*%".contains(c);
    let mut parts = line.split("{{ ");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        text += &match part.split_once(" }}") {
            Some((expression, rest)) if expression.chars().all(is_arithmetic) => {
                format!("$(({expression})){rest}")
            }
            _ => format!("{{{{ {part}"),
        };
    }
    text
}

#[test]
fn only_arithmetic_is_left_to_the_shell() {
    assert_eq!(
        quoted(r#"a{{ k - 1 }} "$b" `c` \ {{ d }}"#),
        r#"a$((k - 1)) \"\$b\" \`c\` \\ {{ d }}"#
    );
}
