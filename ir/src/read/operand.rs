//! Types and operands.

use super::body::BodyReader;
use super::carried::is_constant_operator;
use crate::context::{Literal, TypeKind};
use crate::entities::{Block, Type, Value};
use crate::syntax::{Cursor, Fault, Kind, Parse};

impl BodyReader<'_, '_> {
    pub fn at_type(&self) -> bool {
        match self.cursor.token.kind {
            Kind::Local | Kind::Punct(b'{' | b'<') => true,
            // A bracket also opens lists of labels and of operand bundles.
            Kind::Punct(b'[') => self.cursor.peek().kind == Kind::Number,
            _ => is_type_keyword(self.cursor.word()),
        }
    }

    pub fn value_type(&mut self) -> Parse<Type> {
        self.type_and_result().map(|(ty, _)| ty)
    }

    /// Reads a type. The second is what it returns if it is a function type, else the same.
    pub fn type_and_result(&mut self) -> Parse<(Type, Type)> {
        if !self.at_type() {
            return Err(self.cursor.expected("a type"));
        }
        let at_suffix = |reader: &Self| {
            reader.cursor.at(b'*') || reader.cursor.at(b'(') || reader.cursor.word() == "addrspace"
        };
        let mut text = String::new();
        if self.cursor.at_group() {
            self.copy_without_metadata(&mut text)?;
        } else {
            let token = self.cursor.take();
            if !at_suffix(self) {
                let ty = self.context.intern_type(self.cursor.spelling(token));
                return Ok((ty, ty));
            }
            text.push_str(self.cursor.spelling(token));
        }
        let mut result_length = None;
        while at_suffix(self) {
            let opens_parameters =
                self.cursor.at(b'(') && !text.ends_with("addrspace") && text != "target";
            result_length = opens_parameters.then_some(text.len());
            self.copy_without_metadata(&mut text)?;
        }
        Ok((
            self.context.intern_type(&text),
            self.context
                .intern_type(&text[..result_length.unwrap_or(text.len())]),
        ))
    }

    pub fn typed_value(&mut self) -> Parse<(Type, Value)> {
        let ty = self.value_type()?;
        Ok((ty, self.value(ty)?))
    }

    pub fn value(&mut self, ty: Type) -> Parse<Value> {
        if self.cursor.token.kind == Kind::Local && self.cursor.peek().kind != Kind::Punct(b'=') {
            let token = self.cursor.take();
            return self.use_value(token, ty);
        }
        self.constant(ty)
    }

    pub fn constant(&mut self, ty: Type) -> Parse<Value> {
        if let Some(value) = self.simple_constant(ty) {
            self.cursor.take();
            return Ok(value);
        }
        let mut text = String::new();
        let is_integer = matches!(self.context.type_kind(ty), TypeKind::Integer(_));
        match (self.cursor.token.kind, self.cursor.word()) {
            (Kind::Number | Kind::Global | Kind::String | Kind::Punct(b'{' | b'[' | b'<'), _)
            | (_, "null" | "none" | "zeroinitializer")
                if !is_integer => {}
            (_, "dso_local_equivalent" | "no_cfi") => self.copy_without_metadata(&mut text)?,
            (_, word) if !is_integer && (word.starts_with("u0x") || word.starts_with("s0x")) => {}
            (_, word) if is_constant_operator(word) => {
                self.copy_constant_expression(&mut text)?;
                return Ok(self.text_constant(ty, &text));
            }
            _ => {
                return Err(self
                    .cursor
                    .expected(&format!("a value of type {}", self.context.type_text(ty))));
            }
        }
        self.copy_without_metadata(&mut text)?;
        Ok(self.text_constant(ty, &text))
    }

    pub fn text_constant(&mut self, ty: Type, text: &str) -> Value {
        let literal = Literal::Text(self.context.symbols.intern(text));
        Value::Constant(self.context.constant(ty, literal))
    }

    /// Copies an operator, its flags and its operands.
    pub fn copy_constant_expression(&mut self, text: &mut String) -> Parse<()> {
        while self.cursor.token.kind == Kind::Word {
            let has_bounds = self.cursor.word() == "inrange";
            (0..1 + usize::from(has_bounds)).try_for_each(|_| self.copy_without_metadata(text))?;
        }
        if self.cursor.at(b'(') {
            self.copy_without_metadata(text)
        } else {
            Err(self.cursor.expected("`(`"))
        }
    }

    /// The next token as a constant that the passes understand, without taking it.
    pub fn simple_constant(&mut self, ty: Type) -> Option<Value> {
        let spelling = self.cursor.spelling(self.cursor.token);
        let bits = match (spelling, self.context.type_kind(ty)) {
            ("undef", _) => {
                return Some(Value::Constant(self.context.constant(ty, Literal::Undef)));
            }
            ("poison", _) => {
                self.context.knows_poison = true;
                return Some(self.context.poison(ty));
            }
            ("null" | "zeroinitializer", TypeKind::Pointer)
            | ("zeroinitializer", TypeKind::Integer(_))
            | ("false", TypeKind::Integer(1)) => 0,
            ("true", TypeKind::Integer(1)) => 1,
            (_, TypeKind::Integer(_)) => integer_literal(spelling)? as u64,
            _ => return None,
        };
        Some(self.context.integer(ty, bits))
    }

    /// Copies a part of a type or of a constant, in which metadata has no place.
    fn copy_without_metadata(&mut self, text: &mut String) -> Parse<()> {
        let (offset, copied) = (self.cursor.token.start, text.len());
        self.cursor.copy_item(text)?;
        let added = &text[copied..];
        if added.contains('!') && Cursor::tokens(added).any(|(token, _)| token.kind == Kind::Node) {
            return Err(Fault::at(
                offset,
                "a type or a constant cannot hold metadata",
            ));
        }
        Ok(())
    }

    /// `label %name`.
    pub fn label(&mut self) -> Parse<Block> {
        self.cursor.expect_word("label")?;
        self.block_name()
    }

    pub fn block_name(&mut self) -> Parse<Block> {
        let token = self.cursor.expect_kind(Kind::Local, "a block's name")?;
        self.use_block(token)
    }
}

fn integer_literal(spelling: &str) -> Option<i128> {
    match spelling.split_at_checked(3) {
        Some(("u0x", digits)) => Some(u128::from_str_radix(digits, 16).ok()? as i128),
        // LLVM takes the highest bit that is set for the sign.
        Some(("s0x", digits)) => {
            let bits = u128::from_str_radix(digits, 16).ok()?;
            let unused = bits.leading_zeros().min(127);
            Some((bits << unused) as i128 >> unused)
        }
        _ => spelling.parse().ok(),
    }
}

fn is_type_keyword(word: &str) -> bool {
    let is_integer_or_byte = word
        .strip_prefix(['i', 'b'])
        .is_some_and(|width| !width.is_empty() && width.bytes().all(|byte| byte.is_ascii_digit()));
    is_integer_or_byte
        || matches!(
            word,
            "ptr"
                | "void"
                | "float"
                | "double"
                | "half"
                | "bfloat"
                | "fp128"
                | "x86_fp80"
                | "ppc_fp128"
        )
        || matches!(
            word,
            "x86_mmx" | "x86_amx" | "token" | "target" | "metadata"
        )
}
