//! Debug records, spelled as `#dbg_value(…)` or as calls to `@llvm.dbg.value`.

use smallvec::SmallVec;

use super::body::BodyReader;
use crate::entities::{Block, Node, Type};
use crate::function::Instruction;
use crate::instruction::Op;
use crate::module::Syntax;
use crate::record::{DebugOperandsData, Form, OriginData, Record, RecordKind};
use crate::syntax::{Cursor, Fault, Kind, Parse};

impl BodyReader<'_, '_> {
    /// Reads a debug record of `block`, if one is next.
    pub fn debug_record(&mut self, block: Block) -> Parse<bool> {
        let offset = self.cursor.token.start;
        let Some((kind, syntax)) = self.record_name()? else {
            return Ok(false);
        };
        if *self.syntax.get_or_insert(syntax) != syntax {
            return Err(Fault::at(
                offset,
                "a module cannot mix debug intrinsics and debug records",
            ));
        }
        self.separator(b'(', syntax)?;
        let mut operands = DebugOperandsData {
            form: Form::List,
            values: SmallVec::new(),
            has_address: false,
            home: None.into(),
        };
        if kind != RecordKind::Label {
            self.record_location(&mut operands)?;
            self.skip_offset_argument();
            self.separator(b',', syntax)?;
        }
        let subject = self.metadata.node(&mut self.cursor, self.context)?;
        let expression = if kind == RecordKind::Label {
            self.metadata
                .expression(&mut Cursor::new("!DIExpression()", 0), self.context)?
        } else {
            self.separator(b',', syntax)?;
            self.metadata.expression(&mut self.cursor, self.context)?
        };
        let mut assignment = None;
        if kind == RecordKind::Assign {
            self.separator(b',', syntax)?;
            let id = self.metadata.node(&mut self.cursor, self.context)?;
            self.separator(b',', syntax)?;
            self.assign_address(&mut operands)?;
            self.separator(b',', syntax)?;
            assignment = Some((
                id,
                self.metadata.expression(&mut self.cursor, self.context)?,
            ));
        }
        let location = self
            .record_end(syntax)?
            .ok_or_else(|| Fault::at(offset, "a debug intrinsic needs a !dbg location"))?;

        let debug = &self.context.debug;
        let place = debug
            .location(debug.representative(location))
            .expect("it was read as a location");
        let piece = self
            .metadata
            .piece(subject, place, expression, self.context)?;
        let origin = self.context.debug.origins.push(OriginData {
            subject,
            location,
            expression,
            linked: false,
            assignment,
        });
        self.assigns.extend(assignment.map(|(id, _)| (origin, id)));
        operands.home = operands.reads_instruction().then_some(block).into();
        let function = &mut self.function;
        let operands = *self
            .debug_operands
            .entry(operands)
            .or_insert_with_key(|data| function.new_debug_operands(data.clone(), block));
        self.run.push(Record {
            kind,
            piece,
            operands,
            origin,
        });
        Ok(true)
    }

    fn record_name(&mut self) -> Parse<Option<(RecordKind, Syntax)>> {
        if self.cursor.token.kind == Kind::Hash {
            let name = self
                .cursor
                .spelling(self.cursor.token)
                .strip_prefix("#dbg_");
            let kind = name
                .and_then(|name| name.parse().ok())
                .ok_or_else(|| self.cursor.expected("a debug record"))?;
            self.cursor.take();
            return Ok(Some((kind, Syntax::Records)));
        } else if !matches!(self.cursor.word(), "call" | "tail" | "notail") {
            return Ok(None);
        }
        let mut ahead = self.cursor.clone();
        while ahead.token.kind == Kind::Word && ahead.word() != "void" {
            ahead.take();
        }
        let is_void = ahead.eat_word("void");
        let callee = ahead.take();
        let kind = ahead
            .spelling(callee)
            .strip_prefix("@llvm.dbg.")
            .and_then(|name| name.parse().ok())
            .filter(|_| is_void);
        if kind.is_some() {
            self.cursor = ahead;
        }
        Ok(kind.map(|kind| (kind, Syntax::Intrinsics)))
    }

    /// Takes what precedes an argument.
    fn separator(&mut self, punct: u8, syntax: Syntax) -> Parse<()> {
        self.cursor.expect(punct)?;
        if syntax == Syntax::Intrinsics {
            self.cursor.expect_word("metadata")
        } else {
            Ok(())
        }
    }

    /// `llvm.dbg.value` had an offset as its second argument until LLVM 6, and LLVM still reads it.
    fn skip_offset_argument(&mut self) {
        if self.cursor.at(b',') && self.cursor.spelling(self.cursor.peek()) == "i64" {
            for _ in 0..3 {
                self.cursor.take();
            }
        }
    }

    fn record_location(&mut self, operands: &mut DebugOperandsData) -> Parse<()> {
        if self.cursor.spelling(self.cursor.token) == "!DIArgList" {
            self.cursor.take();
            self.cursor.expect(b'(')?;
            while !self.cursor.eat(b')') {
                self.push_debug_operand(operands)?;
                self.cursor.eat(b',');
            }
        } else if let Some(node) = self.empty_node()? {
            operands.form = Form::Empty(self.context.symbols.intern(&node));
        } else {
            operands.form = Form::Single;
            self.push_debug_operand(operands)?;
        }
        Ok(())
    }

    fn assign_address(&mut self, operands: &mut DebugOperandsData) -> Parse<()> {
        operands.has_address = true;
        match self.empty_node()? {
            Some(node) => operands
                .values
                .push((Type::UNKNOWN, self.text_constant(Type::UNKNOWN, &node))),
            None => self.push_debug_operand(operands)?,
        }
        Ok(())
    }

    fn empty_node(&mut self) -> Parse<Option<String>> {
        let mut text = String::new();
        let is_node = self.cursor.token.kind == Kind::Node || self.cursor.at(b'!');
        is_node
            .then(|| self.cursor.copy_node(&mut text))
            .transpose()
            .map(|copied| copied.map(|()| text))
    }

    fn push_debug_operand(&mut self, operands: &mut DebugOperandsData) -> Parse<()> {
        let ty = self.value_type()?;
        let value = if self.cursor.token.kind == Kind::Local {
            // Telling the definition its type would let debug info decide what can be cloned.
            let token = self.cursor.take();
            self.use_value(token, Type::UNKNOWN)?
        } else {
            self.constant(ty)?
        };
        operands.values.push((ty, value));
        Ok(())
    }

    /// Reads from the last argument on, and returns the record's location.
    fn record_end(&mut self, syntax: Syntax) -> Parse<Option<Node>> {
        if syntax == Syntax::Records {
            self.cursor.expect(b',')?;
            let location = self.metadata.location(&mut self.cursor, self.context)?;
            return self.cursor.expect(b')').map(|()| Some(location));
        }
        self.cursor.expect(b')')?;
        while matches!(self.cursor.token.kind, Kind::Hash | Kind::Word)
            && !self.cursor.token.starts_line
        {
            self.cursor.take();
        }
        let mut call = Instruction::new(Op::Unreachable, Type::VOID);
        self.attachments(&mut call)?;
        Ok(call.location.expand())
    }
}
