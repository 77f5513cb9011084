//! The values of a compile's defines and variables. Any of them may be a secret, whatever its name,
//! so none but a number goes into a file that is meant to be shared.

use std::cmp::Reverse;

/// How far a value may stand from its name in a definition, as in `name: "KEY", value: "…"`.
const NEAR: usize = 24;

/// Names and values, the longest value first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Secrets(Vec<(String, String)>);

impl Secrets {
    pub fn new(named: impl IntoIterator<Item = (String, String)>) -> Self {
        let named = named.into_iter();
        let mut named = Vec::from_iter(named.filter(|(_, value)| Self::could_be(value)));
        named.sort_by_key(|(_, value)| Reverse(value.len()));
        Self(named)
    }

    /// Whether `value` is more than a number.
    pub fn could_be(value: &str) -> bool {
        let digits = value.trim().trim_start_matches(['-', '+']);
        let is_number = match digits.strip_prefix("0x") {
            Some(hex) => {
                u64::from_str_radix(hex.trim_end_matches(['u', 'U', 'l', 'L']), 16).is_ok()
            }
            None => (digits.trim_end_matches(['u', 'U', 'l', 'L', 'f']).chars())
                .all(|c| c.is_ascii_digit() || c == '.'),
        };
        !is_number
    }

    /// `text` with `$NAME` in place of each value that is not just a part of a longer word.
    pub fn hidden_in(&self, text: &str) -> String {
        let (mut hidden, mut rest) = (String::new(), text);
        let joins = |a: Option<char>, b: Option<char>| {
            a.is_some_and(char::is_alphanumeric) && b.is_some_and(char::is_alphanumeric)
        };
        while let Some(next) = rest.chars().next() {
            let is_here = |(_, value): &&(String, String)| {
                (rest.strip_prefix(value)).is_some_and(|after| {
                    !joins(hidden.chars().last(), Some(next))
                        && !joins(value.chars().last(), after.chars().next())
                })
            };
            let length = match self.0.iter().find(is_here) {
                Some((name, value)) => {
                    hidden += &format!("${name}");
                    value.len()
                }
                None => {
                    hidden.push(next);
                    next.len_utf8()
                }
            };
            rest = &rest[length..];
        }
        hidden
    }

    /// The first name that `file` gives with its value, as a table of macros or a recorded command does.
    pub fn spelled_out_in(&self, file: &[u8]) -> Option<&str> {
        let text = String::from_utf8_lossy(file);
        let is_there = |(name, value): &&(String, String)| {
            // Quotes and the like are escaped in many ways, and letters in none.
            let words = value.split(|c: char| !c.is_ascii_alphanumeric());
            let word = words.max_by_key(|word| word.len()).unwrap_or_default();
            text.match_indices(name.as_str()).any(|(at, _)| {
                let after = &text[at + name.len()..];
                after[..after.ceil_char_boundary(NEAR + 3 * value.len())].contains(word)
            })
        };
        self.0.iter().find(is_there).map(|(name, _)| name.as_str())
    }
}

#[test]
fn a_value_is_hidden_unless_it_is_a_number_or_part_of_a_word() {
    let named = [("KEY", "a b/c"), ("MODE", "on"), ("N", "0x1fUL"), ("E", "")];
    let secrets = Secrets::new(named.map(|(name, value)| (name.into(), value.into())));
    assert_eq!(
        secrets.hidden_in("-DKEY=\"a b/c\" on only 0x1fUL"),
        "-DKEY=\"$KEY\" $MODE only 0x1fUL"
    );
    let module = br#"!DIMacro(name: "MODE", value: "on")"#;
    assert_eq!(secrets.spelled_out_in(module), Some("MODE"));
    assert_eq!(secrets.spelled_out_in(b"int on;"), None);
}
