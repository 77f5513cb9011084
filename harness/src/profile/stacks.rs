//! The samples that are live at one moment, and the names of the calls that allocated them.

use std::collections::BTreeMap;

use cpp_demangle::{DemangleOptions, Symbol};
use object::{Object, ObjectSymbol};

use crate::model::profile::{HeapSamples, SampledBlock, SampledProcess};
use crate::model::text::demangled;
use crate::object_files::ObjectFile;

/// So many frames tell one site from another.
const FRAMES_PER_SITE: usize = 3;
/// How the names begin of functions that only get memory for their callers.
const ALLOCATORS: &str = "operator new,llvm::allocate_buffer,llvm::safe_,llvm::BumpPtrAllocatorImpl,\
    llvm::SmallVectorBase,llvm::User::operator new,llvm::MDNode::operator new,xmalloc,xcalloc,xrealloc,\
    _obstack_,__rust_,__rustc::,alloc::alloc::,alloc::raw_vec::,<alloc::raw_vec::";
/// Parts a frame's function from its library and offset.
pub(super) const PLACE_MARK: &str = " at ";

/// Live blocks of one size, with the calls that allocated them.
pub(crate) struct Stack {
    /// Innermost first.
    pub frames: Vec<String>,
    pub bytes: f64,
    pub blocks: f64,
    /// Of `bytes`, at most.
    pub variance: f64,
}

impl Stack {
    /// Its innermost frames above the allocator's own, some of which may have no names.
    pub(super) fn site(&self) -> &[String] {
        let is_allocator = |frame: &String| ALLOCATORS.split(',').any(|one| frame.starts_with(one));
        let mut frames = &self.frames[..];
        while let Some(at) = frames.iter().take(FRAMES_PER_SITE).position(is_allocator) {
            frames = &frames[at + 1..];
        }
        &frames[..frames.len().min(FRAMES_PER_SITE)]
    }
}

/// What is live when `pass` holds most, or else at the peak.
pub(super) fn live(samples: &HeapSamples, pass: Option<&str>) -> Vec<Stack> {
    let moment = pass.and_then(|pass| samples.passes.get(pass));
    let moment = moment.unwrap_or(&samples.peak);
    let process = &samples.processes[&moment.process];
    let is_live = |block: &&SampledBlock| block.life.contains(&moment.tick);
    let blocks = process.blocks.iter().filter(is_live);
    let frames = frames_of(blocks.clone().flat_map(|block| &block.calls), process);
    let stack = |block: &SampledBlock| {
        let (weight, size) = (block.weight as f64, block.size as f64);
        let frames = block.calls.iter().map(|call| &frames[call]);
        Stack {
            frames: frames.flatten().cloned().collect(),
            bytes: weight,
            blocks: weight / size,
            variance: weight * (weight - size),
        }
    };
    blocks.map(stack).collect()
}

/// Each call's library and offset, as `addr2line` takes it, or `None` for the probe's own. It has a
/// name only if a symbol covers it, since in a stripped library the nearest one is seldom right.
fn frames_of<'a>(
    calls: impl Iterator<Item = &'a u64>,
    process: &SampledProcess,
) -> BTreeMap<u64, Option<String>> {
    let mut frames = BTreeMap::from_iter(calls.map(|&call| (call, None)));
    for (addresses, base, path) in &process.libraries {
        if frames.range(addresses.clone()).next().is_none() {
            continue;
        }
        let file = ObjectFile::at(path);
        let place = |call: u64| format!("{}+{:#x}", file.name, call - base);
        let inside = frames.range_mut(addresses.clone());
        inside.for_each(|(&call, frame)| *frame = Some(place(call)));
        file.parsed(|object| {
            let symbols = object.symbols().chain(object.dynamic_symbols());
            for symbol in symbols.filter(ObjectSymbol::is_definition) {
                let start = base.saturating_add(symbol.address());
                for (&call, frame) in frames.range_mut(start..start.saturating_add(symbol.size())) {
                    let Ok(name) = symbol.name() else { break };
                    *frame = Some(bare_name(name) + PLACE_MARK + &place(call));
                }
            }
        });
    }
    frames
}

/// A function's name, without the types that it takes and gives.
fn bare_name(symbol: &str) -> String {
    let options = DemangleOptions::new().no_params().no_return_type();
    let is_cpp = symbol.starts_with("_Z") && rustc_demangle::try_demangle(symbol).is_err();
    let cpp = Symbol::new(symbol).ok().filter(|_| is_cpp);
    let name = cpp.and_then(|cpp| cpp.demangle_with_options(&options).ok());
    name.unwrap_or_else(|| demangled(symbol))
}
