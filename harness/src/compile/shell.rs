//! As much of the shell's syntax as can be understood without running anything.

use anyhow::{Context, Result, bail};

/// Starts a word that names where a stream goes. No argument can hold it.
const REDIRECTION: char = '\0';

/// The words of each command of `line`, less its redirections. A command that only a shell could
/// spell out is an error.
pub(super) fn commands(line: &str) -> Result<Vec<Vec<String>>> {
    let (mut texts, mut text) = (Vec::new(), String::new());
    let (mut quote, mut open_groups) = (None, 0);
    let mut characters = line.chars().peekable();
    while let Some(c) = characters.next() {
        let next = characters.peek().copied();
        match (c, quote) {
            ('"' | '\'', _) if quote.is_none_or(|open| open == c) => {
                quote = quote.xor(Some(c));
                text.push(c);
            }
            (_, Some('\'')) => text.push(c),
            ('\\', _) => match characters.next() {
                Some('\r') => drop(characters.next_if_eq(&'\n')),
                None | Some('\n') => {}
                Some(escaped) => text.extend([c, escaped]),
            },
            ('`', _) => bail!("the command has backquotes, which only a shell can expand"),
            ('$', _) if next.is_some_and(|c| c.is_ascii_alphabetic() || "_({".contains(c)) => {
                bail!("the command has a `$`, which only a shell can expand")
            }
            (_, Some(_)) => text.push(c),
            ('(', None) if text.trim().is_empty() => open_groups += 1,
            (')', None) if open_groups > 0 => open_groups -= 1,
            ('>' | '<', None) => {
                characters.next_if_eq(&'&');
                if text.ends_with(" 1") || text.ends_with(" 2") {
                    text.pop();
                }
                text.extend([' ', REDIRECTION]);
            }
            (';' | '&' | '|' | '\n', None) => texts.push(std::mem::take(&mut text)),
            _ if c == '\r' || (c.is_whitespace() && text.ends_with(REDIRECTION)) => {}
            _ => text.push(c),
        }
    }
    texts.push(text);
    let words = |text: &String| {
        let mut words = shlex::split(text).context("a quote in the command is never closed")?;
        words.retain(|word| !word.starts_with(REDIRECTION));
        Ok(words)
    };
    texts.iter().map(words).collect()
}
