//! Response files: `@FILE` stands for the words in FILE.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;

use super::words::starts_in;

const DEEPEST: usize = 16;
/// Linux takes no longer word than twice this, and few systems a much longer command.
const LONGEST_COMMAND: usize = 64 << 10;
/// A compiler takes a byte that is not UTF-8, as in a file in Latin-1, as it is. In a word it stands
/// as the character this far above it, which is set aside for private use.
const RAW_BYTES: u32 = 0x10_FE00;

/// As clang, gcc and LLVM's tools read them.
pub(super) fn expand(args: &[String], folder: &Path) -> Result<Vec<String>> {
    expand_at(args, folder, 0)
}

/// As rustc reads them: a word a line, and no file in a file.
pub(super) fn expand_lines(args: &[String], folder: &Path) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for arg in args {
        match arg.strip_prefix('@') {
            Some(file) => words.extend(read(&folder.join(file))?.lines().map(str::to_owned)),
            None => words.push(arg.clone()),
        }
    }
    Ok(words)
}

/// Whether `args` can reach a program only through a response file.
pub(crate) fn needs_file(args: &[String]) -> bool {
    args.iter().map(|arg| arg.len() + 1).sum::<usize>() > LONGEST_COMMAND
        || args.iter().any(|arg| bytes_of(arg) != arg.as_bytes())
}

/// The bytes that `word` stands for.
pub(crate) fn bytes_of(word: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for c in word.chars() {
        match u32::from(c).checked_sub(RAW_BYTES).map(u8::try_from) {
            Some(Ok(byte)) => bytes.push(byte),
            _ => bytes.extend(c.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}

/// The line that [`expand`] reads as `word`.
pub(crate) fn quoted(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', r"\\").replace('"', "\\\""))
}

fn read(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    if let Some((encoding, _)) = Encoding::for_bom(&bytes) {
        return Ok(encoding.decode(&bytes).0.into_owned());
    }
    let raw = |&byte: &u8| char::from_u32(RAW_BYTES + u32::from(byte));
    let characters = (bytes.utf8_chunks())
        .flat_map(|chunk| (chunk.valid().chars()).chain(chunk.invalid().iter().filter_map(raw)));
    Ok(characters.collect())
}

fn expand_at(args: &[String], folder: &Path, depth: usize) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for arg in args {
        // A Mach-O path such as `@rpath/x` is no file, and compilers leave it as it is.
        let is_for_the_loader = starts_in("@rpath @loader_path @executable_path", arg);
        let Some(file) = arg.strip_prefix('@').filter(|_| !is_for_the_loader) else {
            words.push(arg.clone());
            continue;
        };
        ensure!(depth < DEEPEST, "the response file {file} includes itself");
        let inner = split(&read(&folder.join(file))?);
        words.extend(expand_at(&inner, folder, depth + 1)?);
    }
    Ok(words)
}

/// Splits as gcc does. Unlike a shell it has no comments, a backslash escapes inside any quotes, and
/// the end of the file closes them.
fn split(text: &str) -> Vec<String> {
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
            (_, None) if c.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    words
}
