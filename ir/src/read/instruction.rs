//! The instructions that the passes understand.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::body::BodyReader;
use crate::context::{Literal, TypeKind};
use crate::entities::{Block, Constant, Type, Value};
use crate::function::Instruction;
use crate::instruction::{FLAG_WORDS, Flags, Op};
use crate::syntax::{Fault, Kind, Parse};

/// An instruction that is not yet part of the function.
pub(super) struct Parsed {
    pub instruction: Instruction,
    pub operands: SmallVec<[Value; 4]>,
    /// A terminator's successors with their cases, or a phi's predecessors.
    pub labels: SmallVec<[(Block, Option<Constant>); 2]>,
}

impl Parsed {
    pub fn new(op: Op, ty: Type, operands: &[Value]) -> Self {
        Parsed {
            instruction: Instruction::new(op, ty),
            operands: operands.into(),
            labels: SmallVec::new(),
        }
    }
}

impl BodyReader<'_, '_> {
    /// Reads from the opcode up to the attachments.
    pub fn operation(&mut self) -> Parse<Parsed> {
        let at_opcode = self.cursor.clone();
        let opcode = self.cursor.expect_kind(Kind::Word, "an instruction")?;
        let opcode = self.cursor.spelling(opcode);
        let flags = self.flags();
        let mut parsed = match opcode {
            "br" => self.branch()?,
            "phi" => self.phi()?,
            "switch" => self.switch()?,
            "getelementptr" => self.address()?,
            "icmp" | "fcmp" => self.compare(opcode == "icmp")?,
            "load" if !matches!(self.cursor.word(), "volatile" | "atomic") => self.load()?,
            "unreachable" => Parsed::new(Op::Unreachable, Type::VOID, &[]),
            "ret" => match self.value_type()? {
                Type::VOID => Parsed::new(Op::Return, Type::VOID, &[]),
                ty => Parsed::new(Op::Return, Type::VOID, &[self.value(ty)?]),
            },
            "select" => {
                let (_, condition) = self.typed_value()?;
                let ((ty, chosen), (_, otherwise)) =
                    (self.next_typed_value()?, self.next_typed_value()?);
                Parsed::new(Op::Select, ty, &[condition, chosen, otherwise])
            }
            "freeze" => {
                let (ty, value) = self.typed_value()?;
                Parsed::new(Op::Freeze, ty, &[value])
            }
            _ if let Ok(op) = opcode.parse() => {
                let (ty, operands) = self.operand_pair()?;
                Parsed::new(Op::Binary(op), ty, &operands)
            }
            _ if let Ok(op) = opcode.parse() => {
                let (_, value) = self.typed_value()?;
                self.cursor.expect_word("to")?;
                Parsed::new(Op::Cast(op), self.value_type()?, &[value])
            }
            _ => {
                self.cursor = at_opcode;
                return self.carried();
            }
        };
        parsed.instruction.flags = flags;
        Ok(parsed)
    }

    fn flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        while let Some((_, flag)) = FLAG_WORDS
            .iter()
            .find(|(word, _)| *word == self.cursor.word())
        {
            flags |= *flag;
            self.cursor.take();
        }
        flags
    }

    /// Takes a comma that leads to another operand rather than to an attachment.
    fn eat_operand_comma(&mut self) -> bool {
        self.cursor.at(b',')
            && self.cursor.peek().kind != Kind::MetadataName
            && self.cursor.eat(b',')
    }

    fn next_typed_value(&mut self) -> Parse<(Type, Value)> {
        self.cursor.expect(b',')?;
        self.typed_value()
    }

    fn next_label(&mut self) -> Parse<Block> {
        self.cursor.expect(b',')?;
        self.label()
    }

    fn operand_pair(&mut self) -> Parse<(Type, [Value; 2])> {
        let (ty, left) = self.typed_value()?;
        self.cursor.expect(b',')?;
        Ok((ty, [left, self.value(ty)?]))
    }

    fn compare(&mut self, of_integers: bool) -> Parse<Parsed> {
        let predicate = self.cursor.word();
        let op = match predicate.parse() {
            Ok(predicate) if of_integers => Op::Compare(predicate),
            _ if !of_integers && !predicate.is_empty() && !self.at_type() => {
                Op::FloatCompare(self.context.symbols.intern(predicate))
            }
            _ => return Err(self.cursor.expected("a comparison's predicate")),
        };
        self.cursor.take();
        let (ty, operands) = self.operand_pair()?;
        let is_vector = self.context.type_kind(ty) == TypeKind::Other
            && self.context.type_text(ty).starts_with('<');
        Ok(Parsed::new(
            op,
            if is_vector { Type::UNKNOWN } else { Type::BOOL },
            &operands,
        ))
    }

    fn branch(&mut self) -> Parse<Parsed> {
        if self.cursor.word() == "label" {
            let mut parsed = Parsed::new(Op::Jump, Type::VOID, &[]);
            parsed.labels.push((self.label()?, None));
            return Ok(parsed);
        }
        let mut parsed = Parsed::new(Op::Branch, Type::VOID, &[self.typed_value()?.1]);
        parsed
            .labels
            .extend([(self.next_label()?, None), (self.next_label()?, None)]);
        Ok(parsed)
    }

    fn switch(&mut self) -> Parse<Parsed> {
        let (ty, value) = self.typed_value()?;
        let mut parsed = Parsed::new(Op::Switch, Type::VOID, &[value]);
        parsed.labels.push((self.next_label()?, None));
        self.cursor.expect(b'[')?;
        let mut cases = FxHashSet::default();
        while !self.cursor.eat(b']') {
            let offset = self.cursor.token.start;
            let case = match self.typed_value()? {
                (case_type, Value::Constant(case))
                    if case_type == ty && self.is_plain_integer(case) && cases.insert(case) =>
                {
                    case
                }
                _ => {
                    return Err(Fault::at(
                        offset,
                        "a case must be a constant of the switch's type, and appear once",
                    ));
                }
            };
            parsed.labels.push((self.next_label()?, Some(case)));
        }
        Ok(parsed)
    }

    /// A case that the passes could not compare would be taken for one that does not match.
    fn is_plain_integer(&self, constant: Constant) -> bool {
        let (ty, literal) = self.context.constant_data(constant);
        matches!(literal, Literal::Bits(_)) || self.context.width(ty).is_none()
    }

    fn phi(&mut self) -> Parse<Parsed> {
        let ty = self.value_type()?;
        let mut parsed = Parsed::new(Op::Phi, ty, &[]);
        let mut more = self.cursor.at(b'[');
        while more {
            self.cursor.expect(b'[')?;
            parsed.operands.push(self.value(ty)?);
            self.cursor.expect(b',')?;
            parsed.labels.push((self.block_name()?, None));
            self.cursor.expect(b']')?;
            more = self.eat_operand_comma();
        }
        Ok(parsed)
    }

    fn address(&mut self) -> Parse<Parsed> {
        // With typed pointers the result's type is not spelled here; its uses give it.
        let mut parsed = Parsed::new(
            Op::Address(self.value_type()?),
            Type::UNKNOWN,
            &[self.next_typed_value()?.1],
        );
        while self.eat_operand_comma() {
            parsed.operands.push(self.typed_value()?.1);
        }
        Ok(parsed)
    }

    fn load(&mut self) -> Parse<Parsed> {
        let ty = self.value_type()?;
        let (_, pointer) = self.next_typed_value()?;
        let mut align_log2 = None;
        if self.eat_operand_comma() {
            self.cursor.expect_word("align")?;
            let align = self
                .cursor
                .spelling(self.cursor.token)
                .parse::<u64>()
                .ok()
                .filter(|align| align.is_power_of_two());
            align_log2 = Some(
                align
                    .ok_or_else(|| self.cursor.expected("a power of two"))?
                    .ilog2() as u8,
            );
            self.cursor.take();
        }
        Ok(Parsed::new(Op::Load { align_log2 }, ty, &[pointer]))
    }
}
