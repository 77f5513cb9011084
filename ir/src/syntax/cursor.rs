//! A position in the tokens of a text, with the steps that every parser here shares.

use smallvec::SmallVec;

use super::MAX_NESTING;
use super::lexer::{Kind, Token, bare_name, lex};

/// What is wrong with a text, and at which byte.
#[derive(Debug)]
pub(crate) struct Fault {
    pub offset: usize,
    pub cause: String,
}

pub(crate) type Parse<T> = Result<T, Box<Fault>>;

impl Fault {
    #[cold]
    pub fn at(offset: usize, cause: impl Into<String>) -> Box<Fault> {
        Box::new(Fault {
            offset,
            cause: cause.into(),
        })
    }
}

#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    pub text: &'a str,
    /// The next token to be taken.
    pub token: Token,
    /// Where the last token taken ended.
    pub taken_end: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        Cursor {
            text,
            token: lex(text, offset),
            taken_end: offset,
        }
    }

    /// All the tokens of `text`, each with its spelling.
    pub fn tokens(text: &'a str) -> impl Iterator<Item = (Token, &'a str)> {
        let mut cursor = Cursor::new(text, 0);
        std::iter::from_fn(move || {
            let token = cursor.take();
            (token.kind != Kind::End).then(|| (token, cursor.spelling(token)))
        })
    }

    #[inline]
    pub fn take(&mut self) -> Token {
        self.taken_end = self.token.end;
        std::mem::replace(&mut self.token, lex(self.text, self.taken_end))
    }

    /// The token after the next.
    pub fn peek(&self) -> Token {
        lex(self.text, self.token.end)
    }

    pub fn spelling(&self, token: Token) -> &'a str {
        &self.text[token.start..token.end]
    }

    /// The name in a token that has a sigil or is a label.
    pub fn name(&self, token: Token) -> &'a str {
        let spelling = self.spelling(token);
        bare_name(if token.kind == Kind::Label {
            &spelling[..spelling.len() - 1]
        } else {
            &spelling[1..]
        })
    }

    /// The next token if it is a word, else the empty string.
    pub fn word(&self) -> &'a str {
        if self.token.kind == Kind::Word {
            self.spelling(self.token)
        } else {
            ""
        }
    }

    pub fn at(&self, punct: u8) -> bool {
        self.token.kind == Kind::Punct(punct)
    }

    pub fn at_group(&self) -> bool {
        matches!(self.token.kind, Kind::Punct(b'(' | b'[' | b'{' | b'<'))
    }

    pub fn eat(&mut self, punct: u8) -> bool {
        self.at(punct).then(|| self.take()).is_some()
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        (self.word() == word).then(|| self.take()).is_some()
    }

    pub fn expect(&mut self, punct: u8) -> Parse<()> {
        if self.eat(punct) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{}`", punct as char)))
        }
    }

    pub fn expect_word(&mut self, word: &str) -> Parse<()> {
        if self.eat_word(word) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{word}`")))
        }
    }

    pub fn expect_kind(&mut self, kind: Kind, description: &str) -> Parse<Token> {
        if self.token.kind == kind {
            Ok(self.take())
        } else {
            Err(self.expected(description))
        }
    }

    #[cold]
    pub fn expected(&self, description: &str) -> Box<Fault> {
        let spelling = self.spelling(self.token);
        let found = spelling[..spelling.floor_char_boundary(40)].escape_debug();
        match self.token.kind {
            Kind::End => Fault::at(
                self.taken_end,
                format!("expected {description}, but the file ends here; is it cut off?"),
            ),
            Kind::UnclosedString => Fault::at(
                self.token.start,
                "this string is never closed; is the file cut off?",
            ),
            // What is missing belongs to the line that stopped short, not to the next one.
            _ if self.token.starts_line && description.starts_with('`') => Fault::at(
                self.taken_end,
                format!("expected {description} before the end of the line"),
            ),
            _ => Fault::at(
                self.token.start,
                format!("expected {description}, found `{found}`"),
            ),
        }
    }

    /// Takes one token, or a whole group if it is an opening bracket, and shows each to `visit`.
    pub fn skip_item(&mut self, visit: &mut impl FnMut(Token)) -> Parse<()> {
        if !matches!(
            self.token.kind,
            Kind::Punct(_) | Kind::End | Kind::Stray | Kind::UnclosedString
        ) {
            visit(self.take());
            return Ok(());
        }
        let mut open: SmallVec<[(u8, usize); 8]> = SmallVec::new();
        let mut previous = Kind::End;
        loop {
            let unclosed = |&(closer, offset): &(u8, usize)| {
                let opener = &self.text[offset..=offset];
                Fault::at(
                    offset,
                    format!("this `{opener}` has no matching `{}`", closer as char),
                )
            };
            match (self.token.kind, open.last()) {
                (Kind::Punct(opener @ (b'(' | b'[' | b'{' | b'<')), _) => {
                    if open.len() == MAX_NESTING {
                        return Err(Fault::at(
                            self.token.start,
                            format!("brackets nest deeper than the limit of {MAX_NESTING}"),
                        ));
                    }
                    open.push((
                        if opener == b'(' { b')' } else { opener + 2 },
                        self.token.start,
                    ));
                }
                (Kind::Punct(closer), Some(&(expected, _))) if closer == expected => {
                    open.truncate(open.len() - 1)
                }
                (Kind::Punct(b')' | b']' | b'}' | b'>'), Some(group))
                    if self.text.as_bytes()[group.1] != b'{' =>
                {
                    return Err(unclosed(group));
                }
                // Only a top-level definition assigns to these, so the group has run into the next.
                (Kind::Punct(b'='), Some(group))
                    if matches!(previous, Kind::Node | Kind::MetadataName | Kind::Global) =>
                {
                    return Err(unclosed(group));
                }
                (Kind::End, Some(group)) => {
                    let line =
                        memchr::memchr_iter(b'\n', &self.text.as_bytes()[..group.1]).count() + 1;
                    let opener = &self.text[group.1..=group.1];
                    let cause = format!(
                        "the file ends inside the `{opener}` of line {line}; is it cut off?"
                    );
                    return Err(Fault::at(self.taken_end, cause));
                }
                (
                    Kind::Punct(b')' | b']' | b'}' | b'>')
                    | Kind::End
                    | Kind::Stray
                    | Kind::UnclosedString,
                    _,
                ) => {
                    return Err(self.expected("a name, number or keyword"));
                }
                _ => {}
            }
            previous = self.token.kind;
            visit(self.take());
            if open.is_empty() {
                return Ok(());
            }
        }
    }

    /// Appends the next token or group to `out`, with each stretch of blanks as one space.
    pub fn copy_item(&mut self, out: &mut String) -> Parse<()> {
        let (text, mut end) = (self.text, self.taken_end);
        self.skip_item(&mut |token| {
            if token.start > end && !out.is_empty() {
                out.push(' ');
            }
            out.push_str(&text[token.start..token.end]);
            end = token.end;
        })
    }

    /// Takes the next token and appends `replacement` in its place.
    pub fn copy_as(&mut self, replacement: &str, out: &mut String) -> Token {
        if self.token.start > self.taken_end && !out.is_empty() {
            out.push(' ');
        }
        out.push_str(replacement);
        self.take()
    }

    /// Copies `!12`, `!{…}`, `!"…"` or `!Class(…)`.
    pub fn copy_node(&mut self, out: &mut String) -> Parse<()> {
        match self.token.kind {
            Kind::Node => self.copy_item(out),
            Kind::MetadataName | Kind::Punct(b'!') => {
                self.copy_item(out).and_then(|()| self.copy_item(out))
            }
            _ => Err(self.expected("a metadata node")),
        }
    }
}
