//! Response files: `@FILE` stands for the words in FILE.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::store::read_text;

const DEEPEST: usize = 16;

/// As clang, gcc and LLVM's tools read them.
pub(super) fn expand(args: &[String], folder: &Path) -> Result<Vec<String>> {
    expand_at(args, folder, 0)
}

/// As rustc reads them: a word a line, and no file in a file.
pub(super) fn expand_lines(args: &[String], folder: &Path) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for arg in args {
        match arg.strip_prefix('@') {
            Some(file) => words.extend(read_text(&folder.join(file))?.lines().map(str::to_owned)),
            None => words.push(arg.clone()),
        }
    }
    Ok(words)
}

fn expand_at(args: &[String], folder: &Path, depth: usize) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for arg in args {
        // A Mach-O path such as `@rpath/x` is no file, and compilers leave it as it is.
        let is_for_the_loader = ["@rpath", "@loader_path", "@executable_path"];
        let file = arg.strip_prefix('@');
        let Some(file) =
            file.filter(|_| !is_for_the_loader.iter().any(|start| arg.starts_with(start)))
        else {
            words.push(arg.clone());
            continue;
        };
        ensure!(depth < DEEPEST, "the response file {file} includes itself");
        let text = read_text(&folder.join(file))?;
        let inner = split(&text).with_context(|| format!("a quote in {file} is never closed"))?;
        words.extend(expand_at(&inner, folder, depth + 1)?);
    }
    Ok(words)
}

/// Splits as gcc does. Unlike a shell it has no comments, and a backslash escapes inside any quotes.
fn split(text: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        match (c, quote) {
            ('\\', _) => word.get_or_insert_default().extend(characters.next()),
            ('"' | '\'', None) => {
                word.get_or_insert_default();
                quote = Some(c);
            }
            _ if Some(c) == quote => quote = None,
            (_, None) if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}
