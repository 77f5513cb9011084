//! `blame` on links.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const LLD: &str = "clang-22 -O2 -fuse-ld=lld-22 -shared";
const LIVE_VALUES: &str = "Live DEBUG_VALUE analysis";

/// Equal functions, in each of which many variables live across many blocks.
fn stages(count: usize) -> String {
    let step = |i| format!("int v{i} = get({i}); if (get(0)) put(v{i} + v{});\n", i / 2);
    let body = String::from_iter((0..400).map(step));
    let functions = (0..count).map(|f| format!("void stage{f}(void) {{\nput({f});\n{body}}}\n"));
    format!(
        "int get(int); void put(int);\n{}",
        String::from_iter(functions)
    )
}

/// Also checks that nothing is written beside the inputs.
fn blame(sandbox: &Sandbox, command: &str) -> Value {
    let files = || sandbox.shell("rm -rf out; find . -type f -printf '%p %T@\n' -o -print | sort");
    let before = files();
    sandbox.ok(&format!("blame --out out {command}"));
    let unit = sandbox.json("out/blame.json")["units"][0].clone();
    if sandbox.path("out/bug-report").exists() {
        sandbox.shell("cd out/bug-report && sh reproduce.sh && test -s output");
    }
    assert_eq!(files(), before);
    assert_eq!(unit["kind"], "link");
    unit
}

fn debug_bytes(unit: &Value) -> u64 {
    number(&unit["debug_info"], "bytes")
}

#[test]
fn a_plain_link_gets_totals() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int f(void); int main(void) { return f(); }");
    sandbox.write("b.c", "int f(void) { return 0; }");
    sandbox.shell("cc -g -c a.c b.c && ar rcs libb.a b.o");
    let unit = blame(&sandbox, "-- cc a.o -L. -lb -Wl,-Map,app.map -o app");
    assert_eq!(unit["name"], "app");
    assert!(debug_bytes(&unit) > 0 && number(&unit["without"], "peak_rss_bytes") > 0);
    assert_contains(
        &unit["notes"].to_string(),
        "copies of the objects and libraries",
    );
    sandbox.refuses("blame -- cc gone.o", "there is no file");
}

#[test]
#[ignore = "needs clang-22, lld-22 and llvm-22"]
fn the_pass_of_an_lto_link_is_named_and_no_function_among_equals() {
    for (mode, count) in [("full", 8), ("thin", 4)] {
        let sandbox = Sandbox::new();
        sandbox.write("a.c", stages(count));
        sandbox.shell(&format!("clang-22 -O2 -g -flto={mode} -fPIC -c a.c"));
        let outputs = "-Wl,--thinlto-cache-dir=cache,-Map=a.map -o liba.so";
        let unit = blame(&sandbox, &format!("-- {LLD} -flto={mode} a.o {outputs}"));
        assert_eq!(unit["name"], "liba.so");
        assert_eq!(unit["memory_culprit"]["pass"], LIVE_VALUES, "{mode}");
        assert_eq!(unit["memory_culprit"]["function"], Value::Null);
    }
}

#[test]
#[ignore = "needs clang-22, lld-22 and llvm-22"]
fn the_twin_has_no_debug_info_from_any_kind_of_input() {
    let sandbox = Sandbox::new();
    for name in ["full", "thin", "native", "fat"] {
        sandbox.write(
            &format!("{name}.c"),
            format!("int {name}(int x) {{ return x + 1; }}"),
        );
    }
    // It fails unless all four functions are linked, with debug info only if the inputs are the given ones.
    sandbox.compiler(
        "ld.lld",
        r#"ld.lld-22 "$@" || exit
           for word; do [ "$last" != -o ] || listed=$(llvm-readelf-22 -S --dyn-syms "$word"); last=$word; done
           [ -n "$listed" ] || exit 0
           [ "$(echo "$listed" | grep -cE ' (full|thin|native|fat)$')" = 4 ] || exit
           case " $* " in *" fat.o "*) ;; *) ! echo "$listed" | grep -F .debug >&2 ;; esac"#,
    );
    sandbox.shell(
        "mkdir -p build/lib && cd build && cc='clang-22 -O2 -g -fPIC -c'
         $cc -flto ../full.c; $cc -flto=thin ../thin.c; $cc ../native.c; $cc -flto -ffat-lto-objects ../fat.c
         llvm-ar-22 rcs lib/libmix.a full.o native.o; llvm-ar-22 rcsT lib/libthin.a thin.o",
    );
    let link = "../ld.lld -o a.so -shared --fat-lto-objects fat.o --whole-archive -Llib -lmix lib/libthin.a";
    sandbox.ok(&format!(
        "blame --no-bug-report --out out --directory build -- {link}"
    ));
    assert!(debug_bytes(&sandbox.json("out/blame.json")["units"][0]) > 0);
}

#[test]
#[ignore = "needs llvm-22, and a rustc with LLVM 22"]
fn rustc_s_lto_reads_stripped_rlibs() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "dep.rs",
        "#![no_std] #[inline(never)] pub fn f(x: u32) -> u32 { x * 3 }",
    );
    sandbox.write(
        "app.rs",
        "#![no_std] #[panic_handler] fn p(_: &core::panic::PanicInfo) -> ! { loop {} }
         #[no_mangle] pub extern \"C\" fn g(x: u32) -> u32 { dep::f(x) }",
    );
    sandbox.shell("rustc -O -g --crate-type=rlib -Cpanic=abort --out-dir deps dep.rs");
    for mode in ["fat", "thin"] {
        let crates = "-L dependency=deps --extern dep=deps/libdep.rlib";
        let flags = format!("--edition=2021 -O -g -Clto={mode} -Cpanic=abort --crate-type=cdylib");
        let unit = blame(
            &sandbox,
            &format!("--no-bug-report -- rustc {flags} {crates} app.rs"),
        );
        let notes = unit["notes"].to_string();
        assert_contains(&notes, "copies of the objects and libraries");
        assert!(!notes.contains("understated"), "{notes}");
    }
}
