//! As much of the shell's syntax as can be understood without running anything.

use anyhow::{Context, Result, bail};

/// The words of each command of `line`, less its redirections. A command that only a shell could
/// spell out is an error.
pub(super) fn commands(line: &str) -> Vec<Result<Vec<String>>> {
    let (mut commands, mut command) = (Vec::new(), ShellCommand::default());
    let (mut quote, mut open_groups) = (None, 0);
    let mut characters = line.chars().peekable();
    while let Some(c) = characters.next() {
        let next = characters.peek().copied();
        let mut ends = false;
        match (c, quote) {
            _ if Some(c) == quote => {
                quote = None;
                command.push(c);
            }
            (_, Some('\'')) => command.push(c),
            ('\\', _) => match characters.next() {
                Some('\r') => drop(characters.next_if_eq(&'\n')),
                None | Some('\n') => {}
                Some(escaped) => [c, escaped].into_iter().for_each(|c| command.push(c)),
            },
            ('`', _) => command.expansion = Some("backquotes"),
            ('$', _) if next.is_some_and(|c| c.is_ascii_alphabetic() || "_({".contains(c)) => {
                command.expansion = Some("a `$`");
            }
            (_, Some(_)) => command.push(c),
            ('"' | '\'', None) => {
                quote = Some(c);
                command.push(c);
            }
            ('(', None) if command.text.trim().is_empty() => open_groups += 1,
            (')', None) if open_groups > 0 => (open_groups, ends) = (open_groups - 1, true),
            ('>' | '<', None) => {
                characters.next_if_eq(&'&');
                command.redirect();
            }
            (';' | '&' | '|' | '\n', None) => ends = true,
            ('\r', None) => {}
            _ => command.push(c),
        }
        if ends {
            commands.push(std::mem::take(&mut command).words());
        }
    }
    commands.push(command.words());
    commands
}

#[derive(Default)]
struct ShellCommand {
    text: String,
    /// What it has that a shell would replace.
    expansion: Option<&'static str>,
}

/// Starts a word that names where a stream goes. No argument can hold it.
const REDIRECTION: char = '\0';

impl ShellCommand {
    fn push(&mut self, c: char) {
        if !(c.is_whitespace() && self.text.ends_with(REDIRECTION)) {
            self.text.push(c);
        }
    }

    fn redirect(&mut self) {
        if self.text.ends_with(" 1") || self.text.ends_with(" 2") {
            self.text.pop();
        }
        self.text.extend([' ', REDIRECTION]);
    }

    fn words(self) -> Result<Vec<String>> {
        if let Some(expansion) = self.expansion {
            bail!("the command has {expansion}, which only a shell can expand");
        }
        let mut words =
            shlex::split(&self.text).context("a quote in the command is never closed")?;
        words.retain(|word| !word.starts_with(REDIRECTION));
        Ok(words)
    }
}
