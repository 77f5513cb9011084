//! Figures and names as people read them.

use bytesize::ByteSize;
use num_format::{Locale, ToFormattedString};
use std::time::Duration;

use crate::store::Unit;

/// A figure in its unit, such as `1.5 MiB`, `3.2ms` or `16,025`.
pub(crate) fn figure(unit: Unit, value: f64) -> String {
    match unit {
        Unit::Bytes => ByteSize(value.round() as u64).display().iec().to_string(),
        Unit::Seconds => {
            let time = Duration::try_from_secs_f64(value).unwrap_or_default();
            format!("{time:.1?}")
        }
        Unit::Count => count(value.round() as u64),
    }
}

pub(crate) fn count(count: impl Into<u64>) -> String {
    count.into().to_formatted_string(&Locale::en)
}

/// `value` as a multiple of `reference`, such as `1.25×`, `76×` or `1/830`.
pub(crate) fn ratio(value: f64, reference: f64) -> Option<String> {
    let ratio = value / reference;
    ratio.is_normal().then(|| match ratio {
        ..0.1 => format!("1/{}", figure(Unit::Count, ratio.recip())),
        ..2.0 => format!("{ratio:.2}×"),
        ..10.0 => format!("{ratio:.1}×"),
        _ => format!("{}×", figure(Unit::Count, ratio)),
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
