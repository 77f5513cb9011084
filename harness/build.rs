//! Compiles the heap probe, which the binary embeds so that `cargo install` is all a user needs.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=probe");
    let var = |name| env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"));
    let library = PathBuf::from(var("OUT_DIR")).join("probe.so");
    let knows_system_calls =
        ["x86_64", "aarch64", "riscv64"].contains(&&*var("CARGO_CFG_TARGET_ARCH"));
    if var("CARGO_CFG_TARGET_ENV") != "gnu" || !knows_system_calls {
        // An empty probe tells the harness to fall back to RSS.
        fs::write(library, []).expect("OUT_DIR is writable");
        return;
    }
    let mut rustc = Command::new(var("RUSTC"));
    rustc
        .args(["probe/lib.rs", "--crate-name=dbgstress_probe"])
        .args(["--crate-type=cdylib", "--edition=2024"])
        .args(["-Copt-level=3", "-Cpanic=abort", "-Clto", "-Cstrip=symbols"])
        .args(["--target", &var("TARGET"), "-o"])
        .arg(library);
    if let Ok(linker) = env::var("RUSTC_LINKER") {
        rustc.arg(format!("-Clinker={linker}"));
    }
    let status = rustc.status().expect("rustc runs");
    assert!(status.success(), "the heap probe does not compile");
}
