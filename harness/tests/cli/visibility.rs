//! What the DWARF reader counts, beside what `llvm-dwarfdump` does.

use std::collections::HashSet;

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

const SOURCE: &str = "\
int next(int);
struct Pair { int low, high; };
struct Range { struct Pair ends; long step; };
static inline int mix(int seed, int salt) {
    int mixed = next(seed) ^ salt;
    return next(mixed) + seed;
}
int walk(struct Range *range, int seed) {
    int rounds = 3;
    for (int at = range->ends.low; at < range->ends.high; at += range->step) {
        int drawn = mix(seed, at);
        seed += mix(drawn, rounds);
    }
    return seed;
}
int twice(int seed) {
    int first = mix(seed, 1);
    return mix(first, 2);
}
";

const RUST: &str = "\
pub fn walk(values: &[u32], seed: u32) -> u32 {
    let mut sum = seed;
    for (at, value) in values.iter().enumerate() {
        let mixed = value.rotate_left(at as u32) ^ sum;
        sum = sum.wrapping_mul(mixed);
    }
    sum
}
";

/// The variables, coverage, inlined frames and lines of what `command` writes into `out`.
fn counted(sandbox: &Sandbox, command: &str) -> [u64; 4] {
    compile(sandbox, command);
    let reply = sandbox.ok(r#"__visibility '"out"'"#).stdout;
    let reply: Value = serde_json::from_str(&reply).unwrap();
    ["variables", "coverage", "inlined_frames", "lines"].map(|field| number(&reply, field))
}

fn compile(sandbox: &Sandbox, command: &str) {
    sandbox.write("a.c", SOURCE);
    sandbox.write("a.rs", RUST);
    sandbox.shell(&format!("rm -rf out; mkdir out; {command}"));
}

/// The same four figures of the object `out/a.o`, by LLVM.
fn dumped(sandbox: &Sandbox) -> [u64; 4] {
    let dump = |flag| sandbox.shell(&format!("llvm-dwarfdump-22 {flag} out/a.o"));
    let statistics: Value = serde_json::from_str(&dump("--statistics")).unwrap();
    let table = dump("--debug-line");
    let rows = (table.lines()).filter(|row| row.starts_with("0x") && !row.contains("end_sequence"));
    let rows = rows.map(|row| Vec::from_iter(row.split_whitespace()));
    let lines: HashSet<_> = rows
        .filter(|row| row[1] != "0")
        .map(|row| (row[3], row[1]))
        .collect();
    [
        number(&statistics, "#source variables with location"),
        number(
            &statistics,
            "sum_all_variables(#bytes in parent scope covered by DW_AT_location)",
        ),
        number(&statistics, "#inlined functions"),
        lines.len() as u64,
    ]
}

#[test]
#[ignore = "needs clang-22, gcc and llvm-dwarfdump-22"]
fn the_counts_are_those_of_dwarfdump() {
    let sandbox = Sandbox::new();
    let targets = "i686-linux aarch64-linux armv7-linux thumbv7em-none-eabi riscv64-linux \
        riscv32 powerpc64-linux mips-linux mips64el-linux s390x-linux \
        arm64-apple-macos x86_64-windows-gnu";
    let cross = (targets.split_whitespace()).map(|target| format!("clang-22 --target={target}"));
    let native = [
        "clang-22",
        "clang-22 -gdwarf-4",
        "gcc",
        "gcc -gdwarf-4",
        "gcc -gdwarf-4 -gsplit-dwarf",
    ]
    .map(String::from);
    let commands = (cross.chain(native))
        .map(|compiler| format!("{compiler} -O2 -g -c a.c -o out/a.o"))
        .chain(["rustc -O -g --crate-type=lib --emit=obj a.rs -o out/a.o".to_owned()]);
    for command in commands {
        let ours = counted(&sandbox, &command);
        assert!(!ours.contains(&0), "{command}: {ours:?}");
        assert_eq!(ours, dumped(&sandbox), "{command}");
    }
}

#[test]
#[ignore = "needs clang-22, gcc and lld-22"]
fn how_the_debug_info_is_packed_changes_no_count() {
    let sandbox = Sandbox::new();
    let both = [
        "-gz",
        "-gsplit-dwarf",
        "-fdebug-types-section",
        "-fdebug-types-section -gsplit-dwarf",
        "-ffunction-sections",
        "-gdwarf64",
    ];
    let clangs = [
        "-gz=zstd",
        "-gsplit-dwarf -gdwarf-4",
        "-gsplit-dwarf=single",
        "-gsplit-dwarf -fsplit-dwarf-inlining",
    ];
    for (compiler, own) in [("clang-22 -xc++", &clangs[..]), ("gcc", &[])] {
        let compile =
            |flags: &str, object| format!("{compiler} -O2 -g -fPIC {flags} -c a.c -o {object}");
        let plain = counted(&sandbox, &compile("", "out/a.o"));
        let packed = both
            .iter()
            .chain(own)
            .map(|flags| compile(flags, "out/a.o"));
        let link = "ld.lld-22 -shared a.o -o out/a.so";
        let linked =
            ["", "-gsplit-dwarf"].map(|flags| format!("{}; {link}", compile(flags, "a.o")));
        // gcc says less in DWARF 4, whose type units have a section of their own.
        let [old, old_with_types] = ["", "-fdebug-types-section"]
            .map(|flag| counted(&sandbox, &compile(&format!("-gdwarf-4 {flag}"), "out/a.o")));
        assert_eq!(old_with_types, old, "{compiler}");
        for command in packed.chain(linked) {
            assert_eq!(counted(&sandbox, &command), plain, "{command}");
        }
    }
}

/// `llvm-dwarfdump` cannot apply these relocations, so the linker is the judge.
#[test]
#[ignore = "needs clang-22 and lld-22"]
fn a_loongarch_object_counts_as_it_does_once_linked() {
    let sandbox = Sandbox::new();
    let compile = "clang-22 --target=loongarch64-linux -O2 -g -fPIC -falign-functions=4 -falign-loops=4 -c a.c";
    let link = "ld.lld-22 --no-relax -shared a.o -o out/a.so";
    assert_eq!(
        counted(&sandbox, &format!("{compile} -o out/a.o")),
        counted(&sandbox, &format!("{compile}; {link}"))
    );
}

#[test]
fn an_rlib_counts_as_its_object_and_less_debug_info_as_less() {
    let sandbox = Sandbox::new();
    let rustc = |flags| {
        let common = "rustc -O --crate-type=lib -Ccodegen-units=1 --out-dir out a.rs";
        counted(&sandbox, &format!("{common} {flags}"))
    };
    let object = rustc("-g --emit=obj");
    assert!(!object.contains(&0), "{object:?}");
    assert_eq!(rustc("-g"), object);
    assert_eq!(rustc("-g -Csplit-debuginfo=unpacked"), object);
    assert_eq!(rustc("-Cdebuginfo=line-tables-only")[..2], [0, 0]);
    assert_eq!(rustc("-Cdebuginfo=0"), [0; 4]);
}

#[test]
#[ignore = "needs clang-22 and gcc"]
fn what_cannot_be_read_is_no_count_of_zero() {
    let sandbox = Sandbox::new();
    for (compiler, reason) in [
        ("clang-22 -flto", "bitcode"),
        ("gcc -flto", "LTO bytecode"),
        ("clang-22 --target=x86_64-windows-msvc", "CodeView"),
        ("clang-22 -S", "no object"),
    ] {
        compile(&sandbox, &format!("{compiler} -O2 -g -c a.c -o out/a.o"));
        assert_contains(&sandbox.exits(2, r#"__visibility '"out"'"#).stderr, reason);
    }
}

/// Both files have their own copy of its code and of its types.
const HEADER: &str = "\
namespace shapes {
template <class T> struct Box {
    static constexpr int sides = 6;
    enum Lid { open, shut } lid;
    T content;
    __attribute__((noinline)) T doubled() { T twice = content * 2; return twice + sides; }
};
}
int other(int);
";

#[test]
#[ignore = "needs clang-22, g++, lld-22 and mold"]
fn a_program_counts_the_same_however_it_is_packed_and_linked() {
    let sandbox = Sandbox::new();
    sandbox.write("box.h", HEADER);
    let source = |function: &str, rest: &str| {
        format!(
            "#include \"box.h\"\nint {function} {{\nshapes::Box<int> a{{{{}}, n}};\n\
             shapes::Box<double> b{{{{}}, 2.0 * n}};\nreturn a.doubled() + b.doubled() + {rest};\n}}\n"
        )
    };
    sandbox.write("a.cpp", source("main(int n, char **)", "other(n)"));
    sandbox.write("b.cpp", source("other(int n)", "1"));
    for compiler in ["clang++-22", "g++"] {
        let count = |flags: &str| -> Value {
            let compile =
                |name| format!("{compiler} -O1 -g {flags} -c {name}.cpp -o objects/{name}.o");
            let (a, b) = (compile("a"), compile("b"));
            sandbox.shell(&format!(
                "mkdir -p objects; {a} && {b} && {compiler} {flags} objects/?.o -o program"
            ));
            serde_json::from_str(&sandbox.ok(r#"__visibility '"program"'"#).stdout).unwrap()
        };
        let plain = count("");
        // Two boxes, and one kind of lid.
        assert_eq!(plain["types"], 3, "{compiler}");
        for flags in [
            "-gz -gdwarf64",
            "-fdebug-types-section",
            "-gsplit-dwarf -fuse-ld=mold",
            "-gz -gsplit-dwarf -fdebug-types-section -fuse-ld=gold",
        ] {
            assert_eq!(count(flags), plain, "{compiler} {flags}");
        }
        assert_eq!(count("-g1")["types"], 0, "{compiler}");
    }
}
