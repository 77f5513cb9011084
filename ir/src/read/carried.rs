//! Every other instruction: kept as text, with slots for its operands and successors.
//!
//! No grammar is needed for that. `%name` is a value where it follows a type, and a type
//! elsewhere; and the type in front of a value tells what type its definition has.

use super::body::BodyReader;
use super::instruction::Parsed;
use super::intrinsics::{intrinsic_role, is_clonable_intrinsic};
use super::outline::Attributes;
use crate::entities::Type;
use crate::instruction::{BinaryOp, CastOp, LABEL_SLOT, OPERAND_SLOT, Op, Role, TemplateData};
use crate::syntax::{Fault, Kind, Parse};

/// What has been seen of the instruction so far.
struct Scan<'a> {
    parsed: Parsed,
    text: String,
    is_call: bool,
    /// The type that the next value has. It is unknown for a callee or a parent pad.
    awaited: Option<Type>,
    /// The first type spelled, which is the result of a call or a load.
    first_type: Option<Type>,
    callee: Option<&'a str>,
    clonable: bool,
    depth: usize,
}

impl<'a> BodyReader<'a, '_> {
    pub fn carried(&mut self) -> Parse<Parsed> {
        let mut text = String::new();
        if matches!(self.cursor.word(), "tail" | "musttail" | "notail") {
            self.cursor.copy_item(&mut text)?;
        }
        let (opcode, offset) = (self.cursor.word(), self.cursor.token.start);
        let mut role = role_of(opcode).ok_or_else(|| self.cursor.expected("an instruction"))?;
        self.cursor.copy_item(&mut text)?;
        let is_call = matches!(opcode, "call" | "invoke" | "callbr");
        let parsed = Parsed::new(Op::Unreachable, Type::VOID, &[]);
        let clonable = role != Role::Pad && opcode != "alloca";
        let mut scan = Scan {
            parsed,
            text,
            is_call,
            awaited: None,
            first_type: None,
            callee: None,
            clonable,
            depth: 0,
        };
        while scan.depth > 0 || !self.at_instruction_end(&scan) {
            self.scan_token(&mut scan)?;
        }
        let has_enough = match opcode {
            "store" => scan.text.contains(','),
            "invoke" => scan.parsed.labels.len() == 2,
            _ => {
                scan.first_type.is_some()
                    || matches!(role, Role::Pad | Role::RigidTerminator)
                    || opcode == "fence"
            }
        };
        if !has_enough || is_call && scan.callee.is_none() || scan.text.ends_with(',') {
            return Err(Fault::at(offset, format!("this `{opcode}` is incomplete")));
        }
        let ty = match opcode {
            "store" | "fence" | "resume" | "indirectbr" | "catchret" | "cleanupret" => Type::VOID,
            "call" | "invoke" | "callbr" | "load" | "landingpad" => {
                scan.first_type.unwrap_or(Type::UNKNOWN)
            }
            "catchpad" | "cleanuppad" | "catchswitch" => Type::TOKEN,
            _ => Type::UNKNOWN,
        };
        if let Some(intrinsic) = scan
            .callee
            .and_then(|callee| callee.strip_prefix("llvm."))
            .filter(|_| role == Role::Call)
        {
            role = intrinsic_role(intrinsic);
            scan.clonable &= is_clonable_intrinsic(intrinsic);
        }
        let clonable = scan.clonable && ty != Type::TOKEN;
        let text = self.context.symbols.intern(&scan.text);
        let template = self.context.intern_template(TemplateData {
            text,
            role,
            clonable,
        });
        scan.parsed.instruction.op = Op::Carried(template);
        scan.parsed.instruction.ty = ty;
        Ok(scan.parsed)
    }

    fn at_instruction_end(&self, scan: &Scan) -> bool {
        let token = self.cursor.token;
        let word = self.cursor.word();
        match token.kind {
            Kind::Label | Kind::End | Kind::Punct(b'}') => true,
            Kind::Local => self.cursor.peek().kind == Kind::Punct(b'='),
            Kind::Punct(b',') => self.cursor.peek().kind == Kind::MetadataName,
            Kind::Hash => self.cursor.spelling(token).starts_with("#dbg_"),
            // Any other word on a new line is the next instruction, or an error to report as one.
            Kind::Word
                if token.starts_line
                    && scan.awaited.is_none()
                    && scan.first_type.is_some()
                    && !scan.text.ends_with(',') =>
            {
                !matches!(word, "to" | "unwind" | "cleanup" | "catch" | "filter")
            }
            // An operator in mid-line starts a constant expression or is the verb of `atomicrmw`.
            Kind::Word => is_opcode(word) && (token.starts_line || !is_constant_operator(word)),
            _ => false,
        }
    }

    fn scan_token(&mut self, scan: &mut Scan<'a>) -> Parse<()> {
        let token = self.cursor.token;
        let word = self.cursor.word();
        let at_callee = scan.is_call && scan.callee.is_none() && scan.awaited.is_some();
        if word == "label" {
            self.cursor.copy_item(&mut scan.text)?;
            scan.text.push(' ');
            scan.text.push_str(LABEL_SLOT);
            scan.parsed.labels.push((self.block_name()?, None));
        } else if let Some(ty) = scan.awaited {
            let value = match token.kind {
                Kind::Local => {
                    Some(self.use_value(token, if at_callee { Type::UNKNOWN } else { ty })?)
                }
                // `align 8` and the like come between a type and its value.
                Kind::Number if scan.text.ends_with("align") => None,
                _ => self.simple_constant(ty).filter(|_| !at_callee),
            };
            let is_value = value.is_some()
                || matches!(token.kind, Kind::Global | Kind::Punct(_))
                || matches!(
                    word,
                    "asm"
                        | "none"
                        | "null"
                        | "zeroinitializer"
                        | "to"
                        | "cleanup"
                        | "catch"
                        | "filter"
                )
                || token.kind == Kind::Number && !scan.text.ends_with("align")
                || is_constant_operator(word);
            if is_value {
                scan.awaited = None;
            }
            if at_callee && is_value {
                let callee = if token.kind == Kind::Global {
                    self.cursor.name(token)
                } else {
                    ""
                };
                scan.clonable &= !self.outline.attributes(b'@', callee).forbids_cloning;
                scan.callee = Some(callee);
            }
            match value {
                Some(value) => {
                    scan.parsed.operands.push(value);
                    self.cursor.copy_as(OPERAND_SLOT, &mut scan.text);
                }
                None if is_constant_operator(word) => {
                    self.copy_constant_expression(&mut scan.text)?;
                }
                None if token.kind == Kind::Word => self.copy_word_and_group(scan)?,
                None if matches!(token.kind, Kind::Punct(b')' | b']')) => self.scan_token(scan)?,
                None => self.cursor.copy_item(&mut scan.text)?,
            }
        } else if word != "metadata" && self.at_type() {
            if token.start > self.cursor.taken_end {
                scan.text.push(' ');
            }
            let (ty, result) = self.type_and_result()?;
            scan.text.push_str(self.context.type_text(ty));
            scan.first_type.get_or_insert(result);
            // The last type of `alloca` or `va_arg` is followed by the next instruction.
            let ends_line = self.cursor.token.starts_line && self.cursor.token.kind == Kind::Word;
            scan.awaited = Some(ty).filter(|_| !ends_line || scan.depth > 0);
        } else {
            self.scan_untyped_token(scan)?;
        }
        Ok(())
    }

    fn scan_untyped_token(&mut self, scan: &mut Scan<'a>) -> Parse<()> {
        let token = self.cursor.token;
        let spelling = self.cursor.spelling(token);
        match token.kind {
            Kind::Punct(b'(' | b'[') => scan.depth += 1,
            Kind::Punct(b')' | b']') if scan.depth > 0 => scan.depth -= 1,
            Kind::Punct(b'!') => return self.cursor.copy_node(&mut scan.text),
            Kind::Hash => {
                scan.clonable &= !self
                    .outline
                    .attributes(b'#', &spelling[1..])
                    .forbids_cloning
            }
            Kind::Word => {
                scan.clonable &= !Attributes::of_word(spelling).forbids_cloning;
                scan.awaited = matches!(spelling, "within" | "from").then_some(Type::UNKNOWN);
                return self.copy_word_and_group(scan);
            }
            _ => return self.cursor.copy_item(&mut scan.text),
        }
        self.cursor.copy_as(spelling, &mut scan.text);
        Ok(())
    }

    /// Copies a word with the group that belongs to it, as in `byval(%T)`. No value hides there.
    fn copy_word_and_group(&mut self, scan: &mut Scan) -> Parse<()> {
        self.cursor.copy_item(&mut scan.text)?;
        if self.cursor.at(b'(') {
            self.cursor.copy_item(&mut scan.text)
        } else {
            Ok(())
        }
    }
}

/// Whether `word` can start a constant expression.
pub(super) fn is_constant_operator(word: &str) -> bool {
    word.parse::<BinaryOp>().is_ok()
        || word.parse::<CastOp>().is_ok()
        || matches!(
            word,
            "getelementptr"
                | "blockaddress"
                | "splat"
                | "ptrauth"
                | "icmp"
                | "fcmp"
                | "select"
                | "fneg"
        )
        || matches!(
            word,
            "extractelement" | "insertelement" | "shufflevector" | "extractvalue" | "insertvalue"
        )
}

fn is_opcode(word: &str) -> bool {
    role_of(word).is_some()
        || is_constant_operator(word)
        || matches!(
            word,
            "br" | "ret"
                | "switch"
                | "unreachable"
                | "phi"
                | "freeze"
                | "tail"
                | "musttail"
                | "notail"
        )
}

fn role_of(opcode: &str) -> Option<Role> {
    Some(match opcode {
        "call" => Role::Call,
        "store" | "load" | "alloca" | "fence" | "cmpxchg" | "atomicrmw" | "va_arg" => Role::Memory,
        "fneg" | "extractvalue" | "insertvalue" | "extractelement" | "insertelement"
        | "shufflevector" => Role::Pure,
        "landingpad" | "catchpad" | "cleanuppad" => Role::Pad,
        "invoke" => Role::Invoke,
        "resume" | "indirectbr" | "callbr" | "catchswitch" | "catchret" | "cleanupret" => {
            Role::RigidTerminator
        }
        _ => return None,
    })
}
