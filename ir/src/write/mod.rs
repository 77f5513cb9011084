//! Writes a module as textual LLVM IR.

mod instruction;
mod names;
mod record;

use std::io;

use strum::VariantArray;

use crate::context::{Context, Literal, TypeKind};
use crate::entities::{Block, Node, Type, Value};
use crate::function::Function;
use crate::module::{Item, Module, Syntax};
use crate::record::RecordKind;
use names::{BlockAddresses, Names};

/// Output is handed on in pieces of about this size, so that memory does not grow with it.
const FLUSH_BYTES: usize = 1 << 16;

/// Writes `module` with its debug records in `syntax`. `out` needs no buffer of its own.
pub fn write(module: &Module, syntax: Syntax, out: &mut impl io::Write) -> io::Result<()> {
    let addresses = BlockAddresses::of(module);
    let mut output = Output {
        text: String::with_capacity(2 * FLUSH_BYTES),
        out,
        addresses,
    };
    let mut kinds_written = Vec::new();
    for item in &module.items {
        match item {
            Item::Text(text) => output.verbatim(text)?,
            Item::DebugDeclaration(_, text) if syntax == Syntax::Intrinsics => {
                output.verbatim(text)?
            }
            Item::DebugDeclaration(..) => {}
            Item::Function(index) => {
                let function = &module.functions[*index];
                let names = Names::of(&module.context, function);
                let mut writer = FunctionWriter {
                    context: &module.context,
                    function,
                    names,
                    syntax,
                    output: &mut output,
                    kinds_written: &mut kinds_written,
                };
                writer.function()?;
            }
        }
    }
    let is_declared = |kind| {
        module
            .items
            .iter()
            .any(|item| matches!(item, Item::DebugDeclaration(declared, _) if *declared == kind))
    };
    for &kind in RecordKind::VARIANTS {
        if syntax == Syntax::Intrinsics && kinds_written.contains(&kind) && !is_declared(kind) {
            output.text.push_str(&record::declaration(kind));
        }
    }
    for &node in &module.context.debug.new_locations {
        record::define_location(&module.context, node, &mut output.text);
        output.flush_if_full()?;
    }
    output.flush()
}

struct Output<'a> {
    text: String,
    out: &'a mut dyn io::Write,
    addresses: BlockAddresses<'a>,
}

impl Output<'_> {
    fn verbatim(&mut self, text: &str) -> io::Result<()> {
        if text.len() < FLUSH_BYTES {
            self.text.push_str(text);
            return self.flush_if_full();
        }
        self.flush()?;
        self.out.write_all(self.addresses.renumber(text).as_bytes())
    }

    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.text.len() < FLUSH_BYTES {
            Ok(())
        } else {
            self.flush()
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out
            .write_all(self.addresses.renumber(&self.text).as_bytes())?;
        self.text.clear();
        Ok(())
    }
}

struct FunctionWriter<'a, 'o> {
    context: &'a Context,
    function: &'a Function,
    names: Names,
    syntax: Syntax,
    output: &'a mut Output<'o>,
    kinds_written: &'a mut Vec<RecordKind>,
}

impl FunctionWriter<'_, '_> {
    fn function(&mut self) -> io::Result<()> {
        let function = self.function;
        self.put(&function.header).put("{\n");
        for block in function.blocks() {
            if block != function.entry() {
                self.put("\n");
            }
            if block != function.entry() || self.names.entry_needs_label(function) {
                self.block_name(block).put(":\n");
            }
            for inst in function.insts(block) {
                for record in function.records(inst) {
                    self.record(record);
                    self.output.flush_if_full()?;
                }
                self.instruction(block, inst);
                self.output.flush_if_full()?;
            }
        }
        self.put("}");
        Ok(())
    }

    fn put(&mut self, text: &str) -> &mut Self {
        self.output.text.push_str(text);
        self
    }

    fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.put(itoa::Buffer::new().format(number))
    }

    fn ty(&mut self, ty: Type) -> &mut Self {
        self.put(self.context.type_text(ty))
    }

    fn node(&mut self, node: Node) -> &mut Self {
        record::refer_to(self.context, node, &mut self.output.text);
        self
    }

    fn block_name(&mut self, block: Block) -> &mut Self {
        self.names
            .spell_block(self.context, self.function, block, &mut self.output.text);
        self
    }

    fn label(&mut self, block: Block) -> &mut Self {
        self.put("label %").block_name(block)
    }

    fn typed_value(&mut self, value: Value) -> &mut Self {
        self.ty(self.function.type_of(self.context, value))
            .put(" ")
            .value(value)
    }

    fn value(&mut self, value: Value) -> &mut Self {
        let Value::Constant(constant) = value else {
            self.put("%");
            self.names
                .spell_value(self.context, self.function, value, &mut self.output.text);
            return self;
        };
        let (ty, literal) = self.context.constant_data(constant);
        match (literal, self.context.type_kind(ty)) {
            (Literal::Poison, _) if self.context.knows_poison => self.put("poison"),
            // Any use of poison may be given undef.
            (Literal::Undef | Literal::Poison, _) => self.put("undef"),
            (Literal::Text(text), _) => self.put(&self.context.symbols[text]),
            (Literal::Bits(bits), TypeKind::Integer(1)) => {
                self.put(if bits == 0 { "false" } else { "true" })
            }
            (Literal::Bits(bits), TypeKind::Integer(width)) => {
                self.number(crate::arithmetic::signed(bits, width))
            }
            (Literal::Bits(_), _) => self.put("null"),
        }
    }
}
