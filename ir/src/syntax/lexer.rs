//! Splits text into tokens. No token spans a line break.

/// A token, as a range of the text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub starts_line: bool,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    /// An integer or a float, which includes `f0x3C00`, `+inf` and `+nan(0x1)`.
    Number,
    /// `"…"` or `c"…"`.
    String,
    /// A word, number or string with a colon: a block's label or a field's name.
    Label,
    /// `%name`: a value, a block or a type.
    Local,
    /// `@name`.
    Global,
    /// `!12`.
    Node,
    /// `!name`: an attachment's kind, a named node or a specialized node's class.
    MetadataName,
    /// `#12` or `#dbg_value`.
    Hash,
    /// `$name` or `^12`.
    OtherName,
    Punct(u8),
    UnclosedString,
    Stray,
    End,
}

const NAME_BYTES: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] =
            byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'-' | b'\\');
        byte += 1;
    }
    table
};

/// The first token at or after `from`.
#[inline(always)]
pub(super) fn lex(text: &str, from: usize) -> Token {
    let (start, starts_line) = skip_blanks(text.as_bytes(), from);
    let (kind, end) = match text.as_bytes().get(start) {
        // A third of all tokens, and worth not making a call for.
        Some(&punct @ (b',' | b'(' | b')' | b'=')) => (Kind::Punct(punct), start + 1),
        _ => token_at(text, start),
    };
    Token {
        kind,
        starts_line,
        start,
        end,
    }
}

/// The kind and the end of the token that starts at `start`.
fn token_at(text: &str, start: usize) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let Some(&first) = bytes.get(start) else {
        return (Kind::End, start);
    };
    let second = bytes.get(start + 1).copied().unwrap_or(0);
    let (kind, end) = match first {
        b'c' if second == b'"' => return quoted(bytes, Kind::String, start + 1),
        b'f' if bytes[start..].starts_with(b"f0x") => (Kind::Number, name_end(bytes, start)),
        b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'.' => (Kind::Word, name_end(bytes, start + 1)),
        b'!' if second.is_ascii_digit() => return (Kind::Node, name_end(bytes, start + 2)),
        b'!' if NAME_BYTES[second as usize] => {
            return (Kind::MetadataName, name_end(bytes, start + 2));
        }
        b'0'..=b'9' | b'-' | b'+' => (Kind::Number, number_end(bytes, start)),
        b'%' => return named(bytes, Kind::Local, start),
        b'@' => return named(bytes, Kind::Global, start),
        b'#' => return named(bytes, Kind::Hash, start),
        b'$' | b'^' => named(bytes, Kind::OtherName, start),
        b'"' => quoted(bytes, Kind::String, start),
        b'{' | b'}' | b'[' | b']' | b'<' | b'>' | b'*' | b'|' | b':' | b'!' => {
            return (Kind::Punct(first), start + 1);
        }
        _ => return (Kind::Stray, text.ceil_char_boundary(start + 1)),
    };
    let is_label =
        bytes.get(end) == Some(&b':') && !matches!(kind, Kind::Stray | Kind::UnclosedString);
    if is_label {
        (Kind::Label, end + 1)
    } else {
        (kind, end)
    }
}

fn named(bytes: &[u8], kind: Kind, sigil: usize) -> (Kind, usize) {
    match name_end(bytes, sigil + 1) {
        end if end > sigil + 1 => (kind, end),
        end if bytes.get(end) == Some(&b'"') => quoted(bytes, kind, end),
        end => (Kind::Stray, end),
    }
}

fn quoted(bytes: &[u8], kind: Kind, quote: usize) -> (Kind, usize) {
    match memchr::memchr2(b'"', b'\n', &bytes[quote + 1..]) {
        Some(length) if bytes[quote + 1 + length] == b'"' => (kind, quote + length + 2),
        _ => (Kind::UnclosedString, quote + 1),
    }
}

/// A name without its sigil or colon, and without quotes that change nothing.
pub(crate) fn bare_name(name: &str) -> &str {
    let inner = name
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    let is_plain = |inner: &&str| {
        inner.starts_with(|first: char| !first.is_ascii_digit())
            && inner
                .bytes()
                .all(|byte| NAME_BYTES[byte as usize] && byte != b'\\')
    };
    inner.filter(is_plain).unwrap_or(name)
}

#[inline(always)]
fn skip_blanks(bytes: &[u8], mut at: usize) -> (usize, bool) {
    let mut starts_line = at == 0;
    loop {
        match bytes.get(at) {
            Some(b' ' | b'\t') => at += 1,
            Some(b'\n' | b'\r') => (at, starts_line) = (at + 1, true),
            Some(b';') => {
                at = memchr::memchr2(b'\n', b'\r', &bytes[at..])
                    .map_or(bytes.len(), |length| at + length)
            }
            Some(b'/') if bytes.get(at + 1) == Some(&b'*') => {
                match memchr::memmem::find(&bytes[at + 2..], b"*/") {
                    Some(length) => at += length + 4,
                    None => return (at, starts_line),
                }
            }
            _ => return (at, starts_line),
        }
    }
}

#[inline(always)]
fn name_end(bytes: &[u8], from: usize) -> usize {
    bytes[from..]
        .iter()
        .position(|&byte| !NAME_BYTES[byte as usize])
        .map_or(bytes.len(), |length| from + length)
}

fn number_end(bytes: &[u8], start: usize) -> usize {
    let end = name_end(bytes, start + 1);
    match (&bytes[start + 1..end], bytes.get(end)) {
        // A signed exponent, decimal or hexadecimal.
        ([.., b'e' | b'E' | b'p' | b'P'], Some(b'+')) => name_end(bytes, end + 1),
        // A payload, as in `+nan(0x1)`.
        (b"nan" | b"snan", Some(b'(')) => match name_end(bytes, end + 1) {
            close if bytes.get(close) == Some(&b')') => close + 1,
            _ => end,
        },
        _ => end,
    }
}
