//! What the probe asks of glibc and the kernel. Only `realpath` and the first `backtrace` may allocate.

use core::ffi::{CStr, c_char, c_int, c_long, c_uint, c_void};

#[link(name = "c")]
#[link(name = "dl")]
#[link(name = "pthread")]
unsafe extern "C" {
    pub safe fn __libc_malloc(size: usize) -> *mut c_void;
    pub safe fn __libc_calloc(count: usize, size: usize) -> *mut c_void;
    pub safe fn __libc_memalign(alignment: usize, size: usize) -> *mut c_void;
    pub fn __libc_realloc(block: *mut c_void, size: usize) -> *mut c_void;
    pub fn __libc_free(block: *mut c_void);
    pub fn __write(file: c_int, bytes: *const u8, length: usize) -> isize;
    safe fn usleep(microseconds: c_uint) -> c_int;
    safe fn __errno_location() -> *mut c_int;
    pub fn syscall(number: c_long, ...) -> c_long;
    pub fn getenv(name: *const c_char) -> *const c_char;
    pub fn open(path: *const c_char, flags: c_int, ...) -> c_int;
    pub fn close(file: c_int) -> c_int;
    pub fn dlsym(scope: isize, name: *const c_char) -> *mut c_void;
    safe fn dladdr(address: *mut c_void, info: &mut [usize; 4]) -> c_int;
    pub fn pthread_key_create(key: *mut c_uint, at_end: extern "C" fn(usize)) -> c_int;
    pub safe fn pthread_getspecific(key: c_uint) -> usize;
    pub safe fn pthread_setspecific(key: c_uint, value: usize) -> c_int;
    pub safe fn pthread_self() -> usize;
    pub fn mprotect(start: usize, length: usize, protection: c_int) -> c_int;
    pub fn dl_iterate_phdr(
        visit: extern "C" fn(&Library, usize, usize) -> c_int,
        data: usize,
    ) -> c_int;
    pub fn realpath(path: *const c_char, resolved: *mut c_char) -> *mut c_char;
    fn backtrace(addresses: *mut usize, most: c_int) -> c_int;
    pub safe fn getpid() -> c_int;
    pub safe fn getpagesize() -> c_int;
    pub safe fn raise(signal: c_int) -> c_int;
    pub safe fn abort() -> !;
    fn read(file: c_int, bytes: *mut u8, length: usize) -> isize;
    fn readlink(path: *const c_char, target: *mut u8, length: usize) -> isize;
    safe fn getrusage(who: c_int, usage: &mut Usage) -> c_int;
    safe fn clock_gettime(clock: c_int, time: &mut [c_long; 2]) -> c_int;
}

pub const RTLD_DEFAULT: isize = 0;
pub const RTLD_NEXT: isize = -1;
pub const PROT_READ: c_int = 1;
pub const PROT_WRITE: c_int = 2;
pub const PROT_READ_WRITE: c_int = 3;
pub const MAP_SHARED: c_int = 1;
pub const MAP_PRIVATE_ANONYMOUS: c_int = 0x22;
pub const MAP_STACK: c_int = 0x2_0000;
pub const O_RDWR: c_int = 2;
pub const PT_LOAD: u32 = 1;

pub const RUSAGE_SELF: c_int = 0;
pub const RUSAGE_CHILDREN: c_int = -1;
pub const RUSAGE_THREAD: c_int = 1;
/// x86-64 has numbers of its own; AArch64 and RISC-V share the generic ones.
pub const SYS_MMAP: c_long = if cfg!(target_arch = "x86_64") { 9 } else { 222 };
pub const SYS_MUNMAP: c_long = if cfg!(target_arch = "x86_64") {
    11
} else {
    215
};
pub const SYS_SIGALTSTACK: c_long = if cfg!(target_arch = "x86_64") {
    131
} else {
    132
};
pub const SYS_EXIT_GROUP: c_long = if cfg!(target_arch = "x86_64") {
    231
} else {
    94
};

/// The start of `struct dl_phdr_info`.
#[repr(C)]
pub struct Library {
    pub base: usize,
    pub name: *const c_char,
    pub segments: *const Segment,
    pub segment_count: u16,
}

/// `Elf64_Phdr`.
#[repr(C)]
pub struct Segment {
    pub kind: u32,
    pub flags: u32,
    offset: usize,
    pub address: usize,
    unused: [usize; 2],
    pub length: usize,
    alignment: usize,
}

/// `struct rusage`.
#[repr(C)]
#[derive(Default)]
pub struct Usage {
    times: [[c_long; 2]; 2],
    peak_rss_kibibytes: c_long,
    unused: [c_long; 3],
    faults: [c_long; 2],
    rest: [c_long; 8],
}

impl Usage {
    pub fn of(who: c_int) -> Self {
        let mut usage = Self::default();
        getrusage(who, &mut usage);
        usage
    }

    pub fn microseconds(&self) -> u64 {
        let [[user, user_micros], [system, system_micros]] = self.times;
        ((user + system) * 1_000_000 + user_micros + system_micros) as u64
    }

    pub fn peak_rss_bytes(&self) -> u64 {
        (self.peak_rss_kibibytes as u64) << 10
    }

    pub fn faults(&self) -> u64 {
        (self.faults[0] + self.faults[1]) as u64
    }
}

pub fn thread_nanoseconds() -> u64 {
    const CLOCK_THREAD_CPUTIME_ID: c_int = 3;
    nanoseconds(CLOCK_THREAD_CPUTIME_ID)
}

/// Unlike a CPU clock, this one is read without a system call.
pub fn wall_nanoseconds() -> u64 {
    const CLOCK_MONOTONIC: c_int = 1;
    nanoseconds(CLOCK_MONOTONIC)
}

fn nanoseconds(clock: c_int) -> u64 {
    let mut time = [0; 2];
    clock_gettime(clock, &mut time);
    (time[0] * 1_000_000_000 + time[1]) as u64
}

/// Sleeps, and leaves `errno` as it was.
pub fn nap(microseconds: u32) {
    // SAFETY: every thread has an errno.
    unsafe {
        let errno = *__errno_location();
        usleep(microseconds);
        *__errno_location() = errno;
    }
}

/// The sizes that follow `names` in `/proc/self/status`, in bytes.
pub fn status_bytes<const N: usize>(names: [&[u8]; N]) -> [u64; N] {
    let mut status = [0; 2048];
    // SAFETY: the path is terminated, and `read` is told the buffer's length.
    unsafe {
        let file = open(c"/proc/self/status".as_ptr(), 0);
        read(file, status.as_mut_ptr(), status.len());
        close(file);
    }
    names.map(|name| {
        let mut lines = status.split(|&byte| byte == b'\n');
        let field = lines.find_map(|line| line.strip_prefix(name));
        let digits = field
            .into_iter()
            .flatten()
            .filter(|byte| byte.is_ascii_digit());
        digits.fold(0, |number, digit| 10 * number + u64::from(digit - b'0')) << 10
    })
}

/// A hash of what a link points to. It is never 0.
pub fn link_hash(path: &CStr) -> u64 {
    let mut target = [0; 64];
    // SAFETY: the path is terminated, and `readlink` is told the buffer's length.
    unsafe { readlink(path.as_ptr(), target.as_mut_ptr(), target.len()) };
    let mix = |hash: u64, byte: u8| hash.wrapping_mul(131).wrapping_add(byte.into());
    target.into_iter().fold(0, mix) << 1 | 1
}

/// Where the program or library that holds `address` is loaded.
pub fn library_of(address: *mut c_void) -> usize {
    let mut info = [0; 4];
    dladdr(address, &mut info);
    let [_, base, _, _] = info;
    base
}

/// Fills `addresses` with those of the calls that led here, innermost first, and returns how many.
#[inline(always)]
pub fn return_addresses(addresses: &mut [usize]) -> usize {
    // SAFETY: glibc is told the buffer's length.
    unsafe { backtrace(addresses.as_mut_ptr(), addresses.len() as c_int) as usize }
}
