//! The harness's side of the heap probe, whose own source is in `probe/`.

#[path = "../../../probe/shared.rs"]
mod shared;

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;

use anyhow::{Context, Result};

use crate::process::{Job, Limits};
use shared::{PAGE_VARIABLE, SLOTS, Slot};

/// Empty on a target without glibc.
const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/probe.so"));
pub(super) const IS_BUILT: bool = !LIBRARY.is_empty();

const WORD: usize = size_of::<u64>();
/// RSS that code and stacks may account for, even in a debug build of LLVM.
const UNCOUNTED_RSS_BYTES: u64 = 256 << 20;

/// The probe's library and counters for one run.
pub(super) struct Probe {
    _library: File,
    page: File,
}

/// What the probe counted.
#[derive(Clone, Copy)]
pub(super) struct Heap {
    pub peak_bytes: u64,
    pub allocated_bytes: u64,
    pub allocations: u64,
    pub limit_hit: bool,
}

impl Probe {
    /// Has `job` load the probe, which then takes over the memory limit.
    pub fn attach_to(job: &mut Job, limits: Limits) -> Result<Self> {
        let mut page = [0; SLOTS];
        page[Slot::Limit as usize] = limits.memory_bytes;
        let page = memory_file(page.map(u64::to_ne_bytes).as_flattened());
        let page = page.context("cannot set up the heap probe")?;
        let library = memory_file(LIBRARY).context("cannot set up the heap probe")?;

        let mut preload = path_of(&library);
        if let Ok(users) = std::env::var("LD_PRELOAD") {
            preload = format!("{preload}:{users}");
        }
        job.env.push(("LD_PRELOAD".to_owned(), preload));
        job.env
            .push((PAGE_VARIABLE.to_str()?.to_owned(), path_of(&page)));
        job.rss_limit_bytes = limits.rss_backstop();
        Ok(Self {
            _library: library,
            page,
        })
    }

    /// The counts, or the reason not to trust them.
    pub fn read(
        &self,
        peak_rss_bytes: u64,
        input_bytes: u64,
    ) -> Result<Result<Heap, &'static str>> {
        let mut page = [[0; WORD]; SLOTS];
        self.page.read_exact_at(page.as_flattened_mut(), 0)?;
        let slot = |slot: Slot| u64::from_ne_bytes(page[slot as usize]);
        let heap = Heap {
            peak_bytes: slot(Slot::Peak),
            allocated_bytes: slot(Slot::Allocated),
            allocations: slot(Slot::Allocations),
            limit_hit: slot(Slot::LimitHit) != 0,
        };
        // glibc's smallest blocks cost several times their size, so the margin is wide.
        let explained_rss = 4 * heap.peak_bytes + input_bytes + UNCOUNTED_RSS_BYTES;
        Ok(if heap.limit_hit {
            Ok(heap)
        } else if slot(Slot::Attached) == 0 || slot(Slot::AwaitedProcess) != 0 {
            Err("the program is linked statically, or not against glibc")
        } else if slot(Slot::ForeignAllocators) != 0 {
            Err("the program has its own allocator, or is a sanitizer build")
        } else if peak_rss_bytes > explained_rss {
            Err("most of the program's memory does not come from malloc")
        } else {
            Ok(heap)
        })
    }
}

/// A path that works in the tool and in all its children, and that needs no cleaning up.
fn path_of(file: &File) -> String {
    format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd())
}

/// The loader could not map a temporary file from a folder mounted `noexec`.
fn memory_file(contents: &[u8]) -> io::Result<File> {
    #[cfg(target_os = "linux")]
    let mut file = File::from(rustix::fs::memfd_create(
        "dbgstress-probe",
        rustix::fs::MemfdFlags::CLOEXEC,
    )?);
    #[cfg(not(target_os = "linux"))]
    let mut file = tempfile::tempfile()?;
    file.write_all(contents)?;
    Ok(file)
}
