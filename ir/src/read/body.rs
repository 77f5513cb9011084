//! Reads one function: its parameters, then block after block.

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::edges::PendingPhi;
use super::instruction::Parsed;
use super::locals::Locals;
use super::metadata::Metadata;
use super::outline::Outline;
use crate::context::Context;
use crate::entities::{Block, DebugOperands, Inst, Node, Origin};
use crate::function::{End, Function, Instruction};
use crate::instruction::Op;
use crate::module::Syntax;
use crate::record::{DebugOperandsData, Record};
use crate::syntax::{Cursor, Definition, Fault, Kind, Parse};
use crate::validate::check_function;

pub(super) struct BodyReader<'a, 'm> {
    pub cursor: Cursor<'a>,
    pub outline: &'m Outline<'a>,
    pub metadata: &'m mut Metadata<'a>,
    pub context: &'m mut Context,
    /// The syntax of the first debug record in the module.
    pub syntax: &'m mut Option<Syntax>,
    pub function: Function,
    pub function_name: &'a str,
    pub locals: Locals<'a>,
    pub phis: Vec<PendingPhi>,
    /// The records that wait for the next instruction.
    pub run: Vec<Record>,
    pub debug_operands: FxHashMap<DebugOperandsData, DebugOperands>,
    pub assigns: Vec<(Origin, Node)>,
    /// Where each instruction stands in the text, for errors.
    pub offsets: SecondaryMap<Inst, u32>,
    attached_assign_ids: FxHashSet<Node>,
    definition: &'m Definition,
}

impl<'a, 'm> BodyReader<'a, 'm> {
    pub fn new(
        outline: &'m Outline<'a>,
        metadata: &'m mut Metadata<'a>,
        context: &'m mut Context,
        syntax: &'m mut Option<Syntax>,
        definition: &'m Definition,
    ) -> Self {
        let cursor = Cursor::new(outline.text, definition.name.end);
        let function_name = cursor.name(definition.name);
        let mut function = Function::default();
        function.name = function_name.trim_matches('"').to_owned();
        let attributes = outline.attributes(b'@', function_name);
        (function.minsize, function.optnone) = (attributes.minsize, attributes.optnone);
        function.may_diverge = outline.has_divergent_target;
        function.header =
            outline.text[definition.span.start..definition.contents].replace("\r\n", "\n");
        BodyReader {
            cursor,
            outline,
            metadata,
            context,
            syntax,
            function,
            function_name,
            definition,
            locals: Locals::default(),
            phis: Vec::new(),
            run: Vec::new(),
            debug_operands: FxHashMap::default(),
            assigns: Vec::new(),
            offsets: SecondaryMap::new(),
            attached_assign_ids: FxHashSet::default(),
        }
    }

    pub fn read(mut self) -> Parse<Function> {
        self.parameters()?;
        self.cursor = Cursor::new(self.cursor.text, self.definition.contents + 1);
        loop {
            self.block()?;
            if self.cursor.at(b'}') || self.cursor.word() == "uselistorder" {
                break;
            }
        }
        self.check_all_defined()?;
        self.attach_edges()?;
        for (origin, id) in self.assigns {
            self.context.debug.origins[origin].linked = self.attached_assign_ids.contains(&id);
        }
        check_function(self.context, &self.function).map_err(|(inst, cause)| {
            Fault::at(
                inst.map_or(self.definition.span.start, |inst| {
                    self.offsets[inst] as usize
                }),
                cause,
            )
        })?;
        self.function.settle();
        Ok(self.function)
    }

    fn parameters(&mut self) -> Parse<()> {
        self.cursor.expect(b'(')?;
        while !self.cursor.eat(b')') && !self.cursor.eat_word("...") {
            let ty = self.value_type()?;
            let mut name = None;
            while !self.cursor.at(b',') && !self.cursor.at(b')') {
                name = Some(self.cursor.token).filter(|token| token.kind == Kind::Local);
                self.cursor.skip_item(&mut |_| {})?;
            }
            self.define_param(name, ty)?;
            self.cursor.eat(b',');
        }
        Ok(())
    }

    fn block(&mut self) -> Parse<()> {
        let label = (self.cursor.token.kind == Kind::Label).then(|| self.cursor.take());
        let block = self.define_block(label)?;
        self.function.append_block(block);
        loop {
            if self.cursor.token.kind == Kind::Label || self.cursor.at(b'}') {
                return Err(Fault::at(
                    self.cursor.taken_end,
                    "the block ends here without a terminator",
                ));
            } else if !self.debug_record(block)? {
                let inst = self.instruction(block)?;
                if self.function.is_terminator(self.context, inst) {
                    return Ok(());
                }
            }
        }
    }

    fn instruction(&mut self, block: Block) -> Parse<Inst> {
        let start = self.cursor.token;
        let named = start.kind == Kind::Local;
        if named {
            self.cursor.take();
            self.cursor.expect(b'=')?;
        }
        let Parsed {
            mut instruction,
            operands,
            labels,
        } = self.operation()?;
        self.attachments(&mut instruction)?;
        let inst = self.define_inst(start, named, instruction)?;
        self.offsets[inst] = start.start as u32;
        self.function.place_inst(inst, block, None);
        if !self.run.is_empty() {
            self.function
                .add_records(inst, self.run.to_vec(), End::Back);
            self.run.clear();
        }
        if instruction.op == Op::Phi {
            let entries = labels
                .into_iter()
                .map(|(source, _)| source)
                .zip(operands)
                .collect();
            self.phis.push(PendingPhi {
                inst,
                block,
                entries,
            });
            return Ok(inst);
        }
        if !labels.is_empty() && !self.function.is_terminator(self.context, inst) {
            return Err(Fault::at(start.start, "only a terminator may name a block"));
        }
        for value in operands {
            self.function.push_operand(inst, value);
        }
        for (target, case) in labels {
            self.function.new_unattached_edge(block, target, case);
        }
        Ok(inst)
    }

    pub fn attachments(&mut self, instruction: &mut Instruction) -> Parse<()> {
        let mut others = String::new();
        while self.cursor.eat(b',') {
            let kind = self
                .cursor
                .expect_kind(Kind::MetadataName, "a metadata attachment")?;
            let kind = self.cursor.spelling(kind);
            if kind == "!dbg" {
                instruction.location = self
                    .metadata
                    .location(&mut self.cursor, self.context)?
                    .into();
                continue;
            } else if kind == "!DIAssignID" {
                self.attached_assign_ids
                    .insert(self.metadata.node(&mut self.cursor.clone(), self.context)?);
            }
            others.push_str(", ");
            others.push_str(kind);
            self.cursor.copy_node(&mut others)?;
        }
        instruction.attachments = (!others.is_empty())
            .then(|| self.context.symbols.intern(&others))
            .into();
        Ok(())
    }
}
