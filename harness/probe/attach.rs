//! Maps the shared page, and records there whether the probe can see this program's heap.

use core::ffi::{c_char, c_int, c_long, c_void};
use core::mem::transmute;
use core::sync::atomic::{AtomicPtr, AtomicU64, Ordering::Relaxed};

use crate::shared::{PAGE_VARIABLE, SLOTS, Slot};

type Page = [AtomicU64; SLOTS];
type Strings = *const *const c_char;

#[link(name = "dl")]
unsafe extern "C" {
    fn getenv(name: *const c_char) -> *const c_char;
    fn open(path: *const c_char, flags: c_int, ...) -> c_int;
    fn close(file: c_int) -> c_int;
    fn mmap(
        at: usize,
        len: usize,
        prot: c_int,
        flags: c_int,
        file: c_int,
        offset: c_long,
    ) -> *mut Page;
    fn dlsym(scope: isize, name: *const c_char) -> *mut c_void;
    fn dladdr(address: *mut c_void, info: *mut [usize; 4]) -> c_int;
    safe fn getpid() -> c_int;
}

const O_RDWR: c_int = 2;
const PROT_READ_WRITE: c_int = 3;
const MAP_SHARED: c_int = 1;
const RTLD_DEFAULT: isize = 0;
const RTLD_NEXT: isize = -1;

/// Other libraries' constructors allocate before ours runs; until then the counts go here.
static EARLY: Page = {
    let mut page = [const { AtomicU64::new(0) }; SLOTS];
    page[Slot::Limit as usize] = AtomicU64::new(u64::MAX);
    page
};
static PAGE: AtomicPtr<Page> = AtomicPtr::new((&raw const EARLY).cast_mut());

#[inline(always)]
pub fn slot(slot: Slot) -> &'static AtomicU64 {
    // SAFETY: `PAGE` points to `EARLY` or to a mapping that is never removed.
    let page = unsafe { &*PAGE.load(Relaxed) };
    &page[slot as usize]
}

#[used]
#[unsafe(link_section = ".init_array")]
static CONSTRUCTOR: extern "C" fn() = attach;

extern "C" fn attach() {
    let Some(page) = map_page() else { return };
    PAGE.store(page, Relaxed);
    let early = |slot: Slot| EARLY[slot as usize].load(Relaxed);
    slot(Slot::Peak).fetch_max(early(Slot::Peak), Relaxed);
    for total in [Slot::Allocated, Slot::Allocations] {
        slot(total).fetch_add(early(total), Relaxed);
    }
    slot(Slot::Attached).fetch_add(1, Relaxed);
    if !sees_the_heap() {
        slot(Slot::ForeignAllocators).fetch_add(1, Relaxed);
    }
    stop_awaiting();
}

fn map_page() -> Option<*mut Page> {
    // SAFETY: plain C calls with terminated strings; the harness made the file a page long.
    unsafe {
        let path = getenv(PAGE_VARIABLE.as_ptr());
        if path.is_null() {
            return None;
        }
        let file = open(path, O_RDWR);
        let page = mmap(0, size_of::<Page>(), PROT_READ_WRITE, MAP_SHARED, file, 0);
        close(file);
        (page as isize != -1).then_some(page)
    }
}

/// Whether the program's `malloc` is ours, and the one behind ours is glibc's.
fn sees_the_heap() -> bool {
    // SAFETY: the symbols are called with the signatures that C gives them.
    unsafe {
        let malloc: extern "C" fn(usize) -> *mut c_void =
            transmute(dlsym(RTLD_DEFAULT, c"malloc".as_ptr()));
        let free: extern "C" fn(*mut c_void) = transmute(dlsym(RTLD_DEFAULT, c"free".as_ptr()));
        let before = slot(Slot::Allocations).load(Relaxed);
        free(malloc(0));
        let is_ours = slot(Slot::Allocations).load(Relaxed) != before;
        slot(Slot::Allocations).fetch_sub(is_ours.into(), Relaxed);

        let library_of = |name: &core::ffi::CStr| {
            let mut info = [0; 4];
            dladdr(dlsym(RTLD_NEXT, name.as_ptr()), &mut info);
            let [_, base, _, _] = info;
            base
        };
        is_ours && library_of(c"malloc") == library_of(c"gnu_get_libc_version")
    }
}

fn stop_awaiting() {
    let _ = slot(Slot::AwaitedProcess).compare_exchange(getpid() as u64, 0, Relaxed, Relaxed);
}

/// A wrapper script loads the probe even if the tool that it starts cannot. Noting each new
/// program keeps the shell's heap from passing for the tool's.
#[unsafe(no_mangle)]
unsafe extern "C" fn execve(path: *const c_char, args: Strings, env: Strings) -> c_int {
    slot(Slot::AwaitedProcess).store(getpid() as u64, Relaxed);
    // SAFETY: this is glibc's `execve`, and it gets the caller's own arguments.
    let failure = unsafe {
        let next: unsafe extern "C" fn(*const c_char, Strings, Strings) -> c_int =
            transmute(dlsym(RTLD_NEXT, c"execve".as_ptr()));
        next(path, args, env)
    };
    stop_awaiting();
    failure
}
