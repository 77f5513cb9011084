//! The runs of debug records between instructions, and the values that they read.

use std::collections::VecDeque;

use cranelift_entity::PrimaryMap;

use super::{Function, InstData};
use crate::context::{Context, Literal};
use crate::entities::{Block, DebugOperands, Inst, Type, Value};
use crate::record::{DebugOperandsData, Form, Record};

/// One end of a run of records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The end that executes first.
    Front,
    /// The end next to the instruction.
    Back,
}

/// What last happened to the records of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RecordHistory {
    /// Nothing: they are as the input had them.
    AsRead,
    /// Something that could make one of them redundant.
    #[default]
    Edited,
    /// A cleaning.
    Cleaned,
}

impl Function {
    /// The run of records just before `inst`.
    #[inline]
    pub fn records(&self, inst: Inst) -> &VecDeque<Record> {
        &self.insts[inst].records
    }

    /// What last happened to the records of `block`.
    #[inline]
    pub fn record_history(&self, block: Block) -> RecordHistory {
        self.blocks[block].history
    }

    /// Notes that `block` has no redundant records. Any edit that could make one undoes this.
    #[inline]
    pub fn mark_clean(&mut self, block: Block) {
        self.blocks[block].history = RecordHistory::Cleaned;
    }

    /// Visits the run before `inst`, starting at one end, and deletes the records not kept.
    pub fn retain_records(
        &mut self,
        inst: Inst,
        start: End,
        mut keep: impl FnMut(&Record, &PrimaryMap<DebugOperands, DebugOperandsData>) -> bool,
    ) {
        let run = &mut self.insts[inst].records;
        let records = run.make_contiguous();
        let (length, mut kept) = (records.len(), 0);
        let index = |step: usize| {
            if start == End::Front {
                step
            } else {
                length - 1 - step
            }
        };
        for step in 0..length {
            let record = records[index(step)];
            if keep(&record, &self.debug_operands) {
                records[index(kept)] = record;
                kept += 1;
            } else {
                self.debug_values -= u64::from(record.kind.is_debug_value());
            }
        }
        match start {
            End::Front => run.truncate(kept),
            End::Back => drop(run.drain(..length - kept)),
        }
        // A deleted record must give its memory back, or cleaning would not show in the heap.
        if kept <= run.capacity() / 4 {
            run.shrink_to_fit();
        }
    }

    /// Deletes every record of `block`.
    pub fn drop_records(&mut self, block: Block) {
        let mut next = self.first_inst(block);
        while let Some(inst) = next {
            self.retain_records(inst, End::Front, |_, _| false);
            next = self.next_inst(inst);
        }
    }

    /// Moves the run before `from` to the front of the run before `to`, with undefined values.
    pub fn sink_records_as_undefined(&mut self, context: &mut Context, from: Inst, to: Inst) {
        let mut run = std::mem::take(&mut self.insts[from].records);
        for record in &mut run {
            record.operands = self.undefined_like(context, record.operands);
        }
        self.tally.records_moved += run.len() as u64;
        // Counted once above, although joining may copy some of them again.
        let moved = self.tally.records_moved;
        self.join_runs(to, run, End::Front);
        self.tally.records_moved = moved;
    }

    /// Makes the records that read `inst` read `choose(their block, the operand's type)`.
    pub fn redirect_debug_uses(
        &mut self,
        inst: Inst,
        mut choose: impl FnMut(Block, Type) -> Value,
    ) {
        for operands in std::mem::take(&mut self.insts[inst].debug_users) {
            let home = self.home_of(operands);
            for (ty, value) in &mut self.debug_operands[operands].values {
                if *value != Value::Inst(inst) {
                    continue;
                }
                *value = choose(home, *ty);
                if *value != Value::Inst(inst) {
                    self.blocks[home].history = RecordHistory::Edited;
                }
                if let Value::Inst(definition) = *value {
                    self.insts[definition].add_debug_user(operands);
                }
            }
        }
    }

    /// Registers operands for records of `block`.
    pub(crate) fn new_debug_operands(
        &mut self,
        mut data: DebugOperandsData,
        block: Block,
    ) -> DebugOperands {
        let operands = self.debug_operands.next_key();
        data.home = data.reads_instruction().then_some(block).into();
        for inst in data.values.iter().filter_map(|(_, value)| value.inst()) {
            self.insts[inst].add_debug_user(operands);
        }
        self.debug_operands.push(data)
    }

    /// Adds new records to the run before `inst`.
    pub(crate) fn add_records(&mut self, inst: Inst, records: Vec<Record>, end: End) {
        self.debug_values += records
            .iter()
            .filter(|record| record.kind.is_debug_value())
            .count() as u64;
        self.join_runs(inst, records.into(), end);
    }

    /// Joins `incoming` to one end of the run before `inst`, copying only the shorter of the two.
    pub(super) fn join_runs(&mut self, inst: Inst, mut incoming: VecDeque<Record>, end: End) {
        let data = &mut self.insts[inst];
        if let Some(block) = data.block.expand().filter(|_| !incoming.is_empty()) {
            self.blocks[block].history = RecordHistory::Edited;
        }
        let run = &mut data.records;
        let swap = incoming.len() > run.len();
        if swap {
            std::mem::swap(run, &mut incoming);
        }
        self.tally.records_moved += incoming.len() as u64;
        if (end == End::Back) != swap {
            run.append(&mut incoming);
        } else {
            run.reserve(incoming.len());
            incoming
                .into_iter()
                .rev()
                .for_each(|record| run.push_front(record));
        }
    }

    /// The block that the records reading `operands` are in by now.
    fn home_of(&mut self, operands: DebugOperands) -> Block {
        let mut home = self.debug_operands[operands]
            .home
            .expect("they read an instruction");
        while let Some(heir) = self.blocks[home].heir.expand() {
            // Halving the path keeps later look-ups short.
            let further = self.blocks[heir].heir.expand().unwrap_or(heir);
            self.blocks[home].heir = further.into();
            home = further;
        }
        self.debug_operands[operands].home = home.into();
        home
    }

    fn undefined_like(&mut self, context: &mut Context, operands: DebugOperands) -> DebugOperands {
        let data = &self.debug_operands[operands];
        if data
            .values
            .iter()
            .all(|&(_, value)| context.literal(value) == Some(Literal::Poison))
        {
            return operands;
        }
        let shared_type =
            (data.form == Form::Single && !data.has_address).then(|| data.values[0].0);
        if let Some(&shared) = shared_type.and_then(|ty| self.undefined_operands.get(&ty)) {
            return shared;
        }
        // An assign's address may be an empty node, which has no type and is undefined already.
        let undefine = |&(ty, value)| {
            (
                ty,
                if ty == Type::UNKNOWN {
                    value
                } else {
                    context.poison(ty)
                },
            )
        };
        let values = data.values.iter().map(undefine).collect();
        let undefined = self.debug_operands.push(DebugOperandsData {
            values,
            home: None.into(),
            ..*data
        });
        self.undefined_operands
            .extend(shared_type.map(|ty| (ty, undefined)));
        undefined
    }
}

impl InstData {
    fn add_debug_user(&mut self, operands: DebugOperands) {
        // A list that names a value twice must not double its entries at each redirection.
        if self.debug_users.last() != Some(&operands) {
            self.debug_users.push(operands);
        }
    }
}
