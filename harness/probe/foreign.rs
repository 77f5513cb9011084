//! Steps aside for an allocator that a program links or preloads, such as mimalloc, tcmalloc or
//! jemalloc. Its blocks are not glibc's, and may come from its own `operator new` without passing us.

use core::ffi::{CStr, c_void};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::system::*;

const UNKNOWN: u8 = 0;
const ASKING: u8 = 1;
const GLIBC: u8 = 2;
const FOREIGN: u8 = 3;

static ALLOCATOR: AtomicU8 = AtomicU8::new(UNKNOWN);

/// Returns from the function `$name` with what the next one of that name gives, unless that is glibc's.
macro_rules! step_aside {
    ($name:literal($($argument:ident: $type:ty),*) -> $result:ty) => {
        if !$crate::foreign::is_glibc() {
            use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
            static NEXT: AtomicUsize = AtomicUsize::new(0);
            if NEXT.load(Relaxed) == 0 {
                NEXT.store($crate::foreign::next($name), Relaxed);
            }
            // SAFETY: the function has this signature, and gets the caller's own arguments. Zero is
            // a value of every result.
            return unsafe {
                match NEXT.load(Relaxed) {
                    0 => core::mem::zeroed::<$result>(),
                    next => core::mem::transmute::<usize, extern "C" fn($($type),*) -> $result>(next)($($argument),*),
                }
            };
        }
    };
}
pub(crate) use step_aside;

/// Whether the allocator behind ours is glibc's. The first call comes before any second thread.
#[inline(always)]
pub fn is_glibc() -> bool {
    match ALLOCATOR.load(Relaxed) {
        UNKNOWN => ask(),
        known => known == GLIBC,
    }
}

/// 0 while the loader is being asked. An old `dlsym` wants a block then, and does without.
#[cold]
pub fn next(name: &CStr) -> usize {
    match ALLOCATOR.load(Relaxed) {
        ASKING => 0,
        _ => symbol(RTLD_NEXT, name) as usize,
    }
}

#[cold]
fn ask() -> bool {
    ALLOCATOR.store(ASKING, Relaxed);
    let glibc = library_of(symbol(RTLD_NEXT, c"gnu_get_libc_version"));
    // Some allocators take over glibc's second names too.
    let entries = [
        symbol(RTLD_NEXT, c"malloc"),
        symbol(RTLD_DEFAULT, c"__libc_malloc"),
    ];
    let is_glibc = entries.into_iter().all(|entry| library_of(entry) == glibc);
    ALLOCATOR.store(if is_glibc { GLIBC } else { FOREIGN }, Relaxed);
    is_glibc
}

fn symbol(scope: isize, name: &CStr) -> *mut c_void {
    // SAFETY: the name is terminated.
    unsafe { dlsym(scope, name.as_ptr()) }
}
