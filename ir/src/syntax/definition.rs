//! Finds where each top-level definition starts and ends, without reading into it.

use std::ops::Range;

use super::{Cursor, Kind, Parse, Token};

/// One top-level statement.
pub(crate) struct Definition {
    pub kind: DefinitionKind,
    /// What it defines, or its keyword if that has no name.
    pub name: Token,
    pub span: Range<usize>,
    /// Where a function's body opens, or the text after the `=` starts.
    pub contents: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DefinitionKind {
    Function,
    Declaration,
    Global,
    Node,
    NamedNode,
    Attributes,
    UseListOrder,
    /// A type, comdat, target, source name, module assembly or summary entry.
    Other,
}

impl Cursor<'_> {
    /// Takes the next definition, showing every token of it to `visit`.
    pub fn definition(&mut self, visit: &mut impl FnMut(Token)) -> Parse<Option<Definition>> {
        if self.token.kind == Kind::End {
            return Ok(None);
        }
        let Some(kind) = self.definition_ahead() else {
            if matches!(
                self.token.kind,
                Kind::Global | Kind::Node | Kind::MetadataName | Kind::Local
            ) {
                self.take();
                return Err(self.expected("`=`"));
            }
            return Err(self.expected("a top-level definition of LLVM IR"));
        };
        let start = self.token.start;
        let mut name = self.token;
        self.skip_item(visit)?;
        match kind {
            DefinitionKind::Function | DefinitionKind::Declaration => {
                name = self.skip_signature(visit)?
            }
            DefinitionKind::Attributes => {
                name = self.expect_kind(Kind::Hash, "an attribute group's number")?
            }
            _ => {}
        }
        if name.kind != Kind::Word
            && !matches!(kind, DefinitionKind::Function | DefinitionKind::Declaration)
        {
            self.expect(b'=')?;
        }
        let mut contents = self.token.start;
        match kind {
            DefinitionKind::Function => contents = self.skip_function_body(visit)?,
            DefinitionKind::Node | DefinitionKind::NamedNode => {
                self.eat_word("distinct");
                if !matches!(self.token.kind, Kind::MetadataName | Kind::Punct(b'!')) {
                    return Err(self.expected("a metadata node"));
                }
                self.take();
                self.skip_group(visit)?;
            }
            DefinitionKind::Attributes => self.skip_group(visit)?,
            _ => self.skip_to_next_definition(kind != DefinitionKind::Declaration, visit)?,
        }
        Ok(Some(Definition {
            kind,
            name,
            span: start..self.taken_end,
            contents,
        }))
    }

    fn definition_ahead(&self) -> Option<DefinitionKind> {
        let assigned = |kind| (self.peek().kind == Kind::Punct(b'=')).then_some(kind);
        match (self.token.kind, self.word()) {
            (_, "define") => Some(DefinitionKind::Function),
            (_, "declare") => Some(DefinitionKind::Declaration),
            (_, "attributes") => Some(DefinitionKind::Attributes),
            (_, "uselistorder" | "uselistorder_bb") => Some(DefinitionKind::UseListOrder),
            (_, "source_filename" | "module" | "deplibs") => Some(DefinitionKind::Other),
            (_, "target") if self.peek().kind == Kind::Word => Some(DefinitionKind::Other),
            (Kind::Global, _) => assigned(DefinitionKind::Global),
            (Kind::Node, _) => assigned(DefinitionKind::Node),
            (Kind::MetadataName, _) => assigned(DefinitionKind::NamedNode),
            (Kind::Local | Kind::OtherName, _) => assigned(DefinitionKind::Other),
            _ => None,
        }
    }

    fn skip_group(&mut self, visit: &mut impl FnMut(Token)) -> Parse<()> {
        if self.at_group() {
            self.skip_item(visit)
        } else {
            Err(self.expected("an opening bracket"))
        }
    }

    /// Skips through the parameter list, and returns the function's name.
    fn skip_signature(&mut self, visit: &mut impl FnMut(Token)) -> Parse<Token> {
        while self.token.kind != Kind::Global {
            if self.token.kind == Kind::End || self.definition_ahead().is_some() {
                return Err(self.expected("a function's name"));
            }
            self.skip_item(visit)?;
        }
        let name = self.take();
        if !self.at(b'(') {
            return Err(self.expected("`(`"));
        }
        self.skip_item(visit).map(|()| name)
    }

    /// Skips the rest of a function, and returns where its body opens.
    fn skip_function_body(&mut self, visit: &mut impl FnMut(Token)) -> Parse<usize> {
        while !self.at(b'{') {
            if matches!(self.token.kind, Kind::End | Kind::Label)
                || self.definition_ahead().is_some()
            {
                return Err(self.expected("`{`"));
            }
            // These are followed by things that may have braces of their own.
            let items = match self.word() {
                "prefix" | "prologue" => 3,
                _ if self.at(b'!') => 2,
                _ => 1,
            };
            (0..items).try_for_each(|_| self.skip_item(visit))?;
        }
        let body = self.token.start;
        self.skip_item(visit).map(|()| body)
    }

    fn skip_to_next_definition(
        &mut self,
        mut needs_more: bool,
        visit: &mut impl FnMut(Token),
    ) -> Parse<()> {
        loop {
            let unindented =
                self.token.starts_line && !self.text[..self.token.start].ends_with([' ', '\t']);
            if self.token.kind == Kind::End || self.definition_ahead().is_some() {
                return if needs_more {
                    Err(self.expected("the rest of the definition"))
                } else {
                    Ok(())
                };
            } else if unindented && !needs_more && !self.at(b',') && !self.at_group() {
                return Ok(());
            }
            needs_more = matches!(self.token.kind, Kind::Punct(b'!') | Kind::MetadataName)
                || self.at(b',')
                || self.at(b'=')
                || matches!(self.word(), "global" | "constant" | "type");
            self.skip_item(visit)?;
        }
    }
}
