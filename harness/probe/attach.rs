//! Maps the shared page, and leaves there the evidence from which the harness decides whether this
//! is the process that did the work, and whether all its memory was counted.

use core::ffi::{c_int, c_long, c_void};
use core::mem::transmute;
use core::ptr::null_mut;
use core::sync::atomic::{AtomicI32, AtomicPtr, AtomicU64, Ordering::Relaxed};

use crate::shared::*;
use crate::system::*;
use crate::{gcc, log, rustc, sample};

/// Other libraries' constructors allocate before ours runs; until then the counts go here.
static EARLY: [AtomicU64; OWN_WORDS] = [const { AtomicU64::new(0) }; OWN_WORDS];
static OWN: AtomicPtr<AtomicU64> = AtomicPtr::new((&raw const EARLY).cast_mut().cast());
static PAGE: AtomicPtr<u8> = AtomicPtr::new(null_mut());

/// The most bytes that this process may hold.
pub static LIMIT: AtomicU64 = AtomicU64::new(u64::MAX);
/// This program's place in the page.
pub static INDEX: AtomicU64 = AtomicU64::new(0);
/// A forked child shares our words, but its exit is not ours.
static PID: AtomicI32 = AtomicI32::new(0);
static PRIVATE_RSS_AT_START: AtomicU64 = AtomicU64::new(0);
static CHILDREN_FAULTS_AT_START: AtomicU64 = AtomicU64::new(0);

#[inline(always)]
pub fn own(word: Own) -> &'static AtomicU64 {
    // SAFETY: `OWN` points to `OWN_WORDS` words: `EARLY`, or a mapping that is never removed.
    unsafe { &*OWN.load(Relaxed).add(word as usize) }
}

/// The shared page, once it is mapped.
#[derive(Clone, Copy)]
pub struct Page(*mut u8);

impl Page {
    pub fn get() -> Option<Self> {
        let start = PAGE.load(Relaxed);
        (!start.is_null()).then_some(Self(start))
    }

    pub fn shared(self, word: Shared) -> &'static AtomicU64 {
        // SAFETY: the mapping begins with these words, and is never removed.
        unsafe { &*self.at(WORD * word as usize).cast() }
    }

    pub fn at(self, offset: usize) -> *mut u8 {
        self.0.wrapping_add(offset)
    }
}

#[used]
#[unsafe(link_section = ".init_array")]
static CONSTRUCTOR: extern "C" fn() = attach;

#[used]
#[unsafe(link_section = ".fini_array")]
static DESTRUCTOR: extern "C" fn() = sign_off;

extern "C" fn attach() {
    let Some(page) = map_page() else { return };
    LIMIT.store(page.shared(Shared::Limit).load(Relaxed), Relaxed);
    let index = page.shared(Shared::Processes).fetch_add(1, Relaxed) as usize;
    if index >= MOST_PROCESSES {
        return;
    }
    let words = page.at(WORD * (SHARED_WORDS + index * OWN_WORDS));
    OWN.store(words.cast(), Relaxed);
    for word in [
        Own::Peak,
        Own::RecentPeak,
        Own::Allocated,
        Own::Allocations,
        Own::MappedBytes,
    ] {
        own(word).fetch_add(EARLY[word as usize].load(Relaxed), Relaxed);
    }
    let has_own_allocator = !sees_the_heap();
    let is_rebound = rustc::attach(has_own_allocator);
    own(Own::HasOwnAllocator).store((has_own_allocator && !is_rebound).into(), Relaxed);
    own(Own::IsRebound).store(is_rebound.into(), Relaxed);
    INDEX.store(index as u64, Relaxed);
    PID.store(getpid(), Relaxed);
    PRIVATE_RSS_AT_START.store(status_bytes([b"RssAnon:"])[0], Relaxed);
    CHILDREN_FAULTS_AT_START.store(Usage::of(RUSAGE_CHILDREN).faults(), Relaxed);
    PAGE.store(page.0, Relaxed);
    log::open_for(page);
    sample::attach(page);
    gcc::attach();
}

/// Whether this is a copy of the process that loaded the probe.
pub fn is_forked() -> bool {
    PID.load(Relaxed) != getpid()
}

extern "C" fn sign_off() {
    if is_forked() {
        return;
    }
    log::note_exit();
    let usage = Usage::of(RUSAGE_SELF);
    let [peak, files, shared] = status_bytes([b"VmHWM:", b"RssFile:", b"RssShmem:"]);
    let private = peak.saturating_sub(files + shared + PRIVATE_RSS_AT_START.load(Relaxed));
    let children = Usage::of(RUSAGE_CHILDREN).faults() - CHILDREN_FAULTS_AT_START.load(Relaxed);
    own(Own::PeakRss).store(usage.peak_rss_bytes(), Relaxed);
    own(Own::PeakPrivateRss).store(private, Relaxed);
    own(Own::Faults).store(usage.faults(), Relaxed);
    own(Own::ChildrenFaults).store(children, Relaxed);
    own(Own::Exited).store(1, Relaxed);
}

/// Shells and LLVM's tools leave this way, which runs no destructor.
#[unsafe(no_mangle)]
extern "C" fn _exit(status: c_int) -> ! {
    sign_off();
    // SAFETY: this system call takes a status, and does not return.
    unsafe { syscall(SYS_EXIT_GROUP, status) };
    abort()
}

#[unsafe(no_mangle)]
extern "C" fn _Exit(status: c_int) -> ! {
    _exit(status)
}

/// Notes memory that bypasses `malloc`. glibc's own mappings do not come through here.
#[unsafe(no_mangle)]
unsafe extern "C" fn mmap(
    at: usize,
    length: usize,
    protection: c_int,
    flags: c_int,
    file: c_int,
    offset: c_long,
) -> c_long {
    let is_memory = flags & (MAP_PRIVATE_ANONYMOUS | MAP_STACK) == MAP_PRIVATE_ANONYMOUS
        && protection & PROT_WRITE != 0;
    let [protection, flags, file] = [protection, flags, file].map(c_long::from);
    // SAFETY: the system call gets the caller's own arguments, and fails as `mmap` does.
    let start = unsafe { syscall(SYS_MMAP, at, length, protection, flags, file, offset) };
    if is_memory && start != -1 && !gcc::note_mapping(start as usize, length) {
        own(Own::MappedBytes).fetch_add(length as u64, Relaxed);
    }
    start
}

#[unsafe(no_mangle)]
unsafe extern "C" fn mmap64(
    at: usize,
    length: usize,
    protection: c_int,
    flags: c_int,
    file: c_int,
    offset: c_long,
) -> c_long {
    // SAFETY: on a 64-bit system the two are one function.
    unsafe { mmap(at, length, protection, flags, file, offset) }
}

fn map_page() -> Option<Page> {
    // SAFETY: plain C calls with terminated strings; the harness made the file a page long.
    unsafe {
        let path = getenv(PAGE_VARIABLE.as_ptr());
        if path.is_null() {
            return None;
        }
        let file = open(path, O_RDWR);
        let start = mmap(0, PAGE_BYTES, PROT_READ_WRITE, MAP_SHARED, file, 0);
        close(file);
        (start != -1).then_some(Page(start as *mut u8))
    }
}

/// Whether the program's `malloc` is ours, and counts.
fn sees_the_heap() -> bool {
    // SAFETY: the symbols are called with the signatures that C gives them.
    unsafe {
        let malloc: extern "C" fn(usize) -> *mut c_void =
            transmute(dlsym(RTLD_DEFAULT, c"malloc".as_ptr()));
        let free: extern "C" fn(*mut c_void) = transmute(dlsym(RTLD_DEFAULT, c"free".as_ptr()));
        let before = own(Own::Allocations).load(Relaxed);
        free(malloc(0));
        let is_ours = own(Own::Allocations).load(Relaxed) != before;
        own(Own::Allocations).fetch_sub(is_ours.into(), Relaxed);

        is_ours
    }
}
