//! Duplicates debug records.

use rustc_hash::FxHashMap;

use super::{End, Function};
use crate::entities::{Block, DebugOperands, Inst, Value};
use crate::record::DebugOperandsData;

/// Copies records into one block, translating the values that they read.
pub struct RecordCopier {
    destination: Block,
    translated: FxHashMap<DebugOperands, DebugOperands>,
}

impl RecordCopier {
    /// A copier into `destination`.
    #[inline]
    pub fn new(destination: Block) -> Self {
        RecordCopier {
            destination,
            translated: FxHashMap::default(),
        }
    }

    /// Copies the run before `from` to one end of the run before `to`.
    pub fn copy(
        &mut self,
        function: &mut Function,
        from: Inst,
        to: Inst,
        end: End,
        translate: impl Fn(Value) -> Value,
    ) {
        let (front, back) = function.records(from).as_slices();
        let mut copies = [front, back].concat();
        for record in &mut copies {
            let data = &function.debug_operands[record.operands];
            if data.home.is_none() {
                continue;
            }
            record.operands = match self.translated.get(&record.operands) {
                Some(&operands) => operands,
                None => {
                    let values = data
                        .values
                        .iter()
                        .map(|&(ty, value)| (ty, translate(value)))
                        .collect();
                    let operands = function.new_debug_operands(
                        DebugOperandsData { values, ..*data },
                        self.destination,
                    );
                    self.translated.insert(record.operands, operands);
                    operands
                }
            };
        }
        function.tally.records_cloned += copies.len() as u64;
        function.add_records(to, copies, end);
    }
}
