//! The samples that are live at one moment, by their calls, and the names of those.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use cpp_demangle::{DemangleOptions, Symbol};
use object::{Object, ObjectSymbol, SymbolKind};

use super::FRAMES_PER_SITE;
use crate::model::profile::HeapSamples;
use crate::model::text::demangled;
use crate::object_files::ObjectFile;

/// How the names begin of functions that only get memory for their callers.
const ALLOCATORS: &str = "operator new,llvm::allocate_buffer,llvm::safe_,llvm::BumpPtrAllocatorImpl,\
    llvm::SmallVectorBase,llvm::User::operator new,llvm::MDNode::operator new,xmalloc,xcalloc,xrealloc,\
    ggc_internal_,_obstack_,__rust_,__rustc::,alloc::alloc::,alloc::raw_vec::,<alloc::raw_vec::";

/// A call.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Frame {
    /// Only if a symbol covers the call. In a stripped library the nearest one is seldom right.
    pub function: Option<String>,
    /// The library and the offset, as `addr2line` takes it.
    pub place: Option<String>,
}

/// Live blocks of one size, with the calls that allocated them.
pub(crate) struct Stack {
    /// Innermost first.
    pub(super) frames: Vec<Frame>,
    pub(super) block_bytes: u64,
    pub(super) bytes: f64,
    pub(super) blocks: f64,
    /// Of `bytes`, at most.
    pub(super) variance: f64,
}

impl Frame {
    pub fn name(&self) -> &str {
        self.function
            .as_ref()
            .or(self.place.as_ref())
            .map_or("", String::as_str)
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (&self.function, &self.place) {
            (Some(function), Some(place)) => write!(out, "{function} ({place})"),
            _ => out.write_str(self.name()),
        }
    }
}

impl Stack {
    /// Its innermost frames above the allocator's own.
    pub(super) fn site(&self) -> &[Frame] {
        let is_allocator = |frame: &Frame| {
            ALLOCATORS
                .split(',')
                .any(|start| frame.name().starts_with(start))
        };
        // An allocator's helpers may have no names.
        let mut own = 0;
        while let Some(at) = self.frames[own..]
            .iter()
            .take(FRAMES_PER_SITE)
            .position(is_allocator)
        {
            own += at + 1;
        }
        &self.frames[own..self.frames.len().min(own + FRAMES_PER_SITE)]
    }
}

/// What is live when `pass` holds most, or else at the peak.
pub(super) fn live(samples: &HeapSamples, pass: Option<&str>) -> Vec<Stack> {
    let moment = pass
        .and_then(|pass| samples.passes.get(pass))
        .unwrap_or(&samples.peak);
    let process = &samples.processes[&moment.process];
    let mut weights = BTreeMap::<_, Vec<f64>>::new();
    for block in process
        .blocks
        .iter()
        .filter(|block| block.life.contains(&moment.tick))
    {
        let alike = weights.entry((&block.return_addresses, block.size));
        alike.or_default().push(block.weight as f64);
    }
    // A call lies just before the address to which it returns.
    let calls = weights.keys().flat_map(|&(addresses, _)| addresses);
    let mut frames = BTreeMap::from_iter(calls.map(|address| (address.saturating_sub(1), None)));
    for (addresses, base, path) in process.libraries.iter().rev() {
        let inside = frames
            .range_mut(addresses.clone())
            .filter(|(_, frame)| frame.is_none());
        name_frames(
            path,
            inside
                .map(|(address, frame)| (address - base, frame))
                .collect(),
        );
    }
    let frame = |address: &u64| frames[&address.saturating_sub(1)].clone();
    let stacks = weights.iter().map(|(&(addresses, size), weights)| {
        let bytes = weights.iter().sum();
        Stack {
            frames: addresses.iter().filter_map(frame).collect(),
            block_bytes: size,
            bytes,
            blocks: bytes / size as f64,
            variance: weights
                .iter()
                .map(|weight| weight * (weight - size as f64))
                .sum(),
        }
    });
    stacks.collect()
}

/// Fills in the frames at these offsets of a library.
fn name_frames(library: &Path, mut frames: BTreeMap<u64, &mut Option<Frame>>) {
    let (file, mut names) = (ObjectFile::at(library), BTreeMap::new());
    file.parsed(|object| {
        let symbols = object.symbols().chain(object.dynamic_symbols());
        for symbol in
            symbols.filter(|symbol| !frames.is_empty() && symbol.kind() == SymbolKind::Text)
        {
            let span = symbol.address()..symbol.address().saturating_add(symbol.size());
            let mut name = None;
            for (&offset, _) in frames.range(span) {
                names.insert(
                    offset,
                    name.get_or_insert_with(|| symbol.name().ok().map(bare_name))
                        .clone(),
                );
            }
        }
    });
    for (offset, frame) in &mut frames {
        **frame = Some(Frame {
            function: names.remove(offset).flatten(),
            place: Some(format!("{}+{offset:#x}", file.name)),
        });
    }
}

/// A function's name, without the types that it takes and gives.
fn bare_name(symbol: &str) -> String {
    let options = DemangleOptions::new().no_params().no_return_type();
    let is_cpp = symbol.starts_with("_Z") && rustc_demangle::try_demangle(symbol).is_err();
    let cpp = || {
        Symbol::new(symbol)
            .ok()?
            .demangle_with_options(&options)
            .ok()
    };
    is_cpp
        .then(cpp)
        .flatten()
        .unwrap_or_else(|| demangled(symbol))
}
