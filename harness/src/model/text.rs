//! Figures and names as people read them.

use std::path::Path;
use std::time::Duration;

use bytesize::ByteSize;
use thousands::Separable;

use super::Quantity;

/// A figure in its unit, such as `1.5 MiB`, `3.2ms` or `16,025`.
pub(crate) fn figure(quantity: Quantity, value: f64) -> String {
    match quantity {
        Quantity::Bytes => ByteSize(value.round() as u64).display().iec().to_string(),
        Quantity::Seconds => {
            let time = Duration::try_from_secs_f64(value).unwrap_or_default();
            format!("{time:.1?}")
        }
        Quantity::Count => count(value.round() as u64),
        Quantity::Share => percent(value),
    }
}

pub(crate) fn count(count: impl Into<u64>) -> String {
    count.into().separate_with_commas()
}

/// `value` as a multiple of `reference`, such as `1.25×`, `76×` or `0.0012×`.
pub(crate) fn ratio(value: f64, reference: f64) -> Option<String> {
    let ratio = value / reference;
    ratio.is_normal().then(|| match ratio {
        ..0.1 => format!("{ratio:.*}×", 1 + (-ratio.abs().log10()).ceil() as usize),
        ..2.0 => format!("{ratio:.2}×"),
        ..10.0 => format!("{ratio:.1}×"),
        _ => format!("{}×", figure(Quantity::Count, ratio)),
    })
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// `text` on one line, with control characters spelled out. They could drive a terminal, and XML
/// forbids most of them.
pub(crate) fn printable(text: &str) -> String {
    let spell = |c: char| match c {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            c.escape_default().to_string()
        }
        _ if c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(spell).collect()
}

/// `text` cut to `width` characters. The middle goes, since paths and symbols differ at their ends.
pub(crate) fn elide(text: &str, width: usize) -> String {
    let characters: Vec<char> = text.chars().collect();
    if characters.len() <= width {
        return text.to_owned();
    }
    let head = &characters[..width / 2];
    let tail = &characters[characters.len() - (width - 1) / 2..];
    head.iter().chain(&['…']).chain(tail).collect()
}

/// The ASCII words of `text` in lower case, joined by hyphens. It is safe as a file's name, but may
/// be empty.
pub(crate) fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("-").to_ascii_lowercase()
}

/// `a, b and c`, or `a, b, c and 5 more`.
pub(crate) fn list(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const LONGEST: usize = 4;
    let mut names: Vec<String> = names.into_iter().map(|n| n.as_ref().to_owned()).collect();
    if names.len() > LONGEST {
        let more = names.drain(LONGEST - 1..).count();
        names.push(format!("{more} more"));
    }
    match names.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

/// `1 point` or `2 points`.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", count(number as u64))
}

/// `text` with its first letter in upper case.
pub(crate) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

/// Joins words for a POSIX shell. Unlike `shlex`, it leaves the `=` and `,` of ordinary flags bare.
pub(crate) fn shell_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_=/,.+:@".contains(c);
    let quoted = words.into_iter().map(|word| {
        let word = word.as_ref();
        if !word.is_empty() && word.chars().all(plain) {
            word.to_owned()
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    });
    quoted.collect::<Vec<_>>().join(" ")
}

/// `path` as an argument that no program takes for a flag or a response file.
pub(crate) fn path_word(path: &Path) -> String {
    let word = path.display().to_string();
    if word.starts_with(['-', '@']) {
        format!("./{word}")
    } else {
        word
    }
}

/// `path` as seen from `folder`, unless all that they share is `/`.
pub(crate) fn relative(path: &Path, folder: &Path) -> Option<String> {
    let shared = folder.ancestors().filter(|one| one.parent().is_some());
    (shared.enumerate())
        .find_map(|(up, one)| Some("../".repeat(up) + path.strip_prefix(one).ok()?.to_str()?))
}

/// A C++ or Rust symbol as its author wrote it. Any other name stays as it is.
pub(crate) fn demangled(symbol: &str) -> String {
    let cpp = || cpp_demangle::Symbol::new(symbol).ok()?.demangle().ok();
    match rustc_demangle::try_demangle(symbol) {
        Ok(rust) => format!("{rust:#}"),
        // Without the prefix, the C function `f` would be read as the type `float`.
        Err(_) if symbol.starts_with("_Z") => cpp().unwrap_or_else(|| symbol.to_owned()),
        Err(_) => symbol.to_owned(),
    }
}
