//! Rust source as words, marks and brackets, without its comments and literals.

#[derive(Debug)]
pub enum Token {
    Word(String),
    Mark(char),
    /// An opening bracket, and all up to its partner.
    Group(char, Vec<Token>),
}

/// `None` if a bracket, a comment or a string is left open.
pub fn tokens(mut source: &str) -> Option<Vec<Token>> {
    until(None, &mut source)
}

fn until(closing: Option<char>, source: &mut &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    loop {
        *source = source.trim_start();
        if let Some(rest) = after_comment_or_literal(source) {
            *source = rest?;
            continue;
        }
        let rest = source.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        if rest.len() < source.len() {
            tokens.push(Token::Word(source.strip_suffix(rest)?.to_owned()));
            *source = rest;
            continue;
        }
        let mut characters = source.chars();
        let first = characters.next();
        *source = characters.as_str();
        tokens.push(match first {
            None | Some(')' | ']' | '}') => return (first == closing).then_some(tokens),
            Some('(') => Token::Group('(', until(Some(')'), source)?),
            Some('[') => Token::Group('[', until(Some(']'), source)?),
            Some('{') => Token::Group('{', until(Some('}'), source)?),
            Some(mark) => Token::Mark(mark),
        });
    }
}

/// `None` if `source` starts with neither, and `Some(None)` if it never ends.
fn after_comment_or_literal(source: &str) -> Option<Option<&str>> {
    let after = |start: usize, end: &str| Some(source[start..].split_once(end)?.1);
    if let Some(raw) = ["r", "br", "cr"]
        .iter()
        .find_map(|r| source.strip_prefix(r))
        && let Some(text) = raw.trim_start_matches('#').strip_prefix('"')
    {
        let hashes = "#".repeat(raw.len() - text.len() - 1);
        return Some(after(source.len() - text.len(), &format!("\"{hashes}")));
    }
    Some(match Vec::from_iter(source.chars().take(3))[..] {
        ['/', '/', ..] => after(2, "\n").or(Some("")),
        ['/', '*', ..] => after(2, "*/"),
        ['\'', '\\', _] => after(3, "'"),
        ['\'', letter, '\''] => Some(&source[2 + letter.len_utf8()..]),
        ['"', ..] => {
            let mut is_escaped = false;
            let end = source[1..].split_once(|c| {
                let is_end = c == '"' && !is_escaped;
                is_escaped = c == '\\' && !is_escaped;
                is_end
            });
            end.map(|(_, rest)| rest)
        }
        _ => return None,
    })
}
