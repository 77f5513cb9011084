//! Has gcc announce its passes, and the assembler and the linker that it starts announce themselves.
//!
//! This is a plugin of gcc's, which subscribes to the same events as any other. But it is already in
//! the process, so it needs no `-fplugin`, which gcc would record in the object's `DW_AT_producer`.
//! It needs no headers either, since it knows only a few symbols and the start of a pass.

mod collector;

use core::ffi::{CStr, c_char, c_int, c_void};
use core::mem::transmute;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::log;
use crate::shared::{GCC_MARK, GCC_VARIABLE};
use crate::system::*;
pub use collector::note_mapping;

/// The start of gcc's `opt_pass`.
#[repr(C)]
struct Pass {
    methods: usize,
    kind: c_int,
    name: *const c_char,
}

const RTL_PASS: c_int = 1;

type Callback = extern "C" fn(*const Pass, *const c_char);

/// Each event with its callback, and the word that the harness knows it by.
const EVENTS: [(&CStr, Callback, &CStr); 6] = [
    (c"PLUGIN_PASS_EXECUTION", on_pass, c""),
    (c"PLUGIN_ALL_IPA_PASSES_END", on_event, c"ipa-end"),
    (c"PLUGIN_ALL_PASSES_START", on_event, c"function-start"),
    (c"PLUGIN_ALL_PASSES_END", on_event, c"function-end"),
    (c"PLUGIN_FINISH_UNIT", on_event, c"unit-end"),
    (c"PLUGIN_FINISH", on_event, c"end"),
];

unsafe extern "C" {
    static program_invocation_short_name: *const c_char;
}

/// The addresses of gcc's `cfun` and `current_function_name`, and the `cfun` that was last named.
static FUNCTION: AtomicUsize = AtomicUsize::new(0);
static NAME_OF_FUNCTION: AtomicUsize = AtomicUsize::new(0);
static LAST_NAMED: AtomicUsize = AtomicUsize::new(0);
static ANNOUNCES: AtomicBool = AtomicBool::new(false);

/// Does nothing unless the harness runs gcc, and this is one of the programs that it starts.
pub fn attach() {
    // SAFETY: the variable's name and value are terminated, as is the program's, which glibc has set.
    let program = unsafe {
        let wish = getenv(GCC_VARIABLE.as_ptr());
        if wish.is_null() {
            return;
        }
        ANNOUNCES.store(CStr::from_ptr(wish) == c"announce", Relaxed);
        CStr::from_ptr(program_invocation_short_name).to_bytes()
    };
    match program.rsplit(|&byte| byte == b'-').next() {
        _ if subscribe().is_some() => announce(b"start", b""),
        Some(b"as") => announce(b"assembler", b""),
        Some(b"ld" | b"ld.bfd" | b"ld.gold") => announce(b"linker", b""),
        _ => {}
    }
}

/// `None` unless this is a compiler that was built to take plugins, and so exports its symbols.
fn subscribe() -> Option<()> {
    // SAFETY: the names are terminated.
    let find = |name: &CStr| {
        Some(unsafe { dlsym(RTLD_DEFAULT, name.as_ptr()) }).filter(|at| !at.is_null())
    };
    let (has_plugin, allocated) = (find(c"flag_plugin_added")?, find(c"timevar_ggc_mem_total")?);
    let (id_of, register) = (find(c"get_named_event_id")?, find(c"register_callback")?);
    FUNCTION.store(find(c"cfun")? as usize, Relaxed);
    NAME_OF_FUNCTION.store(find(c"_Z21current_function_namev")? as usize, Relaxed);
    // SAFETY: the symbols have these types in gcc's plugin interface, and need no constructor.
    unsafe {
        let id_of = transmute::<*mut c_void, extern "C" fn(*const c_char, c_int) -> c_int>(id_of);
        let register: extern "C" fn(*const c_char, c_int, Callback, *const c_char) =
            transmute(register);
        let ids = EVENTS.map(|(name, ..)| id_of(name.as_ptr(), 0));
        if ids.iter().any(|&id| id < 0) {
            return None;
        }
        for (id, (_, callback, word)) in ids.into_iter().zip(EVENTS) {
            register(c"dbgstress".as_ptr(), id, callback, word.as_ptr());
        }
        has_plugin.cast::<bool>().write(true);
    }
    collector::start_counting(allocated.cast());
    Some(())
}

extern "C" fn on_pass(pass: *const Pass, _: *const c_char) {
    // SAFETY: this event comes with the pass.
    let pass = unsafe { &*pass };
    if !pass.name.is_null() {
        // SAFETY: a pass's name is terminated.
        let name = unsafe { CStr::from_ptr(pass.name) }.to_bytes();
        announce(
            if pass.kind == RTL_PASS {
                b"rtl"
            } else {
                b"tree"
            },
            name,
        );
    }
}

extern "C" fn on_event(_: *const Pass, word: *const c_char) {
    // SAFETY: gcc hands back the word that was registered.
    announce(unsafe { CStr::from_ptr(word) }.to_bytes(), b"");
}

fn announce(event: &[u8], pass: &[u8]) {
    collector::catch_up();
    if !ANNOUNCES.load(Relaxed) {
        return;
    }
    log::announce(&[
        GCC_MARK.as_bytes(),
        event,
        b"\t",
        pass,
        b"\t",
        function_name(),
        b"\n",
    ]);
}

/// Empty outside a function, and `=` for the last one again, since a C++ name is costly to print.
/// It is not the symbol: asking gcc for that would make it early, and could change the object.
fn function_name() -> &'static [u8] {
    // SAFETY: `subscribe` found both symbols or neither is used. The name is copied before gcc goes on.
    unsafe {
        match (FUNCTION.load(Relaxed) as *const usize).as_ref().copied() {
            None | Some(0) => b"",
            Some(function) if LAST_NAMED.swap(function, Relaxed) == function => b"=",
            Some(_) => {
                let name: extern "C" fn() -> *const c_char =
                    transmute(NAME_OF_FUNCTION.load(Relaxed));
                CStr::from_ptr(name()).to_bytes()
            }
        }
    }
}
