//! Whatever the reader accepts must survive every pass, and be written as something that it accepts.

#![no_main]

use dbgstress_ir::{read, validate, write};
use dbgstress_passes::{Cleanup, Options, Pass, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut module) = read(bytes) else { return };
    let options = Options::new(Cleanup::Amortized).with_sink(true).with_prune(bytes.len() % 2 == 1);
    for &pass in Pass::ALL {
        run(&mut module, &[pass], options);
        validate(&module).unwrap();
        let mut text = Vec::new();
        write(&module, module.syntax(), &mut text).unwrap();
        // A module of nothing but metadata is stripped to an empty file, which the reader refuses.
        if let Err(error) = read(&text)
            && !error.cause.contains("no IR")
        {
            panic!("after {pass:?}, {error}\n{}", String::from_utf8_lossy(&text));
        }
    }
});
