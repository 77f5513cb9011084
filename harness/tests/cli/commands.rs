//! Commands as builds print them, and two sides that differ in debug info alone.

use crate::sandbox::{Sandbox, assert_contains};

const BLAME: &str = "blame --no-bug-report --out out --";
const SOURCE: &str = "int f(int x) { int y = x * 3; return y + 1; }\n";

/// Both sides must finish, and no file outside `out` may come or change. Returns what was printed.
#[track_caller]
fn blame(sandbox: &Sandbox, command: &str) -> String {
    let files = || sandbox.shell("find . -path ./out -prune -o -type f -exec cksum {} + | sort");
    let before = files();
    let printed = sandbox.ok(&format!("{BLAME} {command}")).stdout;
    assert_contains(&printed, "-g takes the peak");
    assert_eq!(files(), before, "{command}");
    printed
}

#[test]
fn what_stands_round_the_compiler_is_understood() {
    let sandbox = Sandbox::new();
    sandbox.write("d/libfoo.so.1.p/a.c", SOURCE);
    sandbox.write("a.c", SOURCE);
    for command in [
        "cc -c d/libfoo.so.1.p/a.c -o d/libfoo.so.1.p/a.c.o",
        "nice -n 10 cc -c a.c",
        "'cd d; cc -c libfoo.so.1.p/a.c'",
        "'libtool: compile:  cc -g -c a.c -fPIC -o .libs/a.o >/dev/null 2>&1'",
        "env -C d cc -c libfoo.so.1.p/a.c",
    ] {
        blame(&sandbox, command);
    }
    sandbox.write("home.c", "#if __has_include(<own.h>)\n#error\n#endif");
    sandbox.write("d/own.h", "");
    blame(&sandbox, "CPATH=d env -u CPATH cc -c home.c");
    for line in [
        "\"cc -c `test -f a.c || echo ./`a.c\"",
        "'cc $CFLAGS -c a.c'",
    ] {
        let printed = sandbox.ok(&format!("{BLAME} {line}")).stdout;
        assert_contains(&printed, "-g takes the peak");
    }
    sandbox.refuses(
        &format!("{BLAME} sh ./libtool --mode=compile cc -c a.c"),
        "libtool: compile:",
    );
}

#[test]
fn a_definition_beside_a_list_of_dependencies_stays() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int x = X;");
    blame(&sandbox, "cc -Wp,-DX,-MD,x.d -c a.c");
}

#[test]
#[ignore = "needs clang-22"]
fn any_response_file_that_clang_takes_is_taken() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "_Static_assert(sizeof S == N + 1, \"\");");
    let many = String::from_iter((0..100_000).map(|i| format!("-DA_RATHER_LONG_NAME_{i}\n")));
    let utf16 = "\u{feff}-DS='\"é\"' -DN=2\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    for contents in [
        format!("{many} -DS='\"a b\"' -DN=3").into_bytes(),
        utf16.collect(),
        b"-DS='\"\xe9\"' -DN=1".to_vec(),
    ] {
        sandbox.write("flags", contents);
        blame(&sandbox, "clang-22 @flags -c a.c");
    }
}

#[test]
#[ignore = "needs clang-22 and lld-22"]
fn bitcode_may_be_embedded_or_come_from_thin_lto() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", SOURCE);
    sandbox.write("b.c", "int f(int); int g(int x) { return f(x) + 2; }");
    let printed = blame(&sandbox, "clang-22 -O2 -g -fembed-bitcode -c a.c");
    assert!(!printed.contains("No pass was heard"), "{printed}");
    sandbox.shell(
        "clang-22 -O2 -g -flto=thin -c a.c b.c
         ld.lld-22 -shared -Bsymbolic a.o b.o --thinlto-index-only -o x",
    );
    for input in ["b.o", "-x ir b.o"] {
        blame(
            &sandbox,
            &format!("clang-22 -O2 -fthinlto-index=b.o.thinlto.bc -c {input} -o n.o"),
        );
    }
}

#[test]
#[ignore = "needs clang-22"]
fn neither_side_finds_modules_built() {
    let sandbox = Sandbox::new();
    sandbox.write("module.modulemap", "module m { header \"m.h\" }");
    sandbox.write("m.h", "int m(void);");
    sandbox.write("a.c", "#include \"m.h\"\nint f(void) { return m(); }");
    let printed = blame(&sandbox, "clang-22 -fmodules -c a.c");
    assert_contains(&printed, "Each side starts with an empty module cache");
    sandbox.write("cache/kept", "");
    blame(
        &sandbox,
        "clang-22 -fmodules -fmodules-cache-path=cache -c a.c",
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_precompiled_header_serves_both_sides_or_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("p.h", "int p(void);");
    sandbox.write("a.c", "#include \"p.h\"\nint f(void) { return p(); }");
    sandbox.shell("gcc p.h");
    sandbox.refuses(&format!("{BLAME} gcc -c a.c"), "p.h.gch\" only without -g");
    sandbox.shell("gcc -g p.h");
    blame(&sandbox, "gcc -g -c a.c");
}

#[test]
#[ignore = "needs gcc"]
fn gcc_keeps_its_profile() {
    for (store, output) in [
        ("", "o/m.o"),
        ("=counts", "o/m.o"),
        ("=counts", "$PWD/o/m.o"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("m.c", "int main(int n, char **v) { return n > 5; }");
        let output = sandbox.shell(&format!(
            "mkdir o; gcc -O2 -fprofile-generate{store} -c m.c -o {output}
             gcc -fprofile-generate o/m.o; ./a.out; printf %s {output}"
        ));
        blame(
            &sandbox,
            &format!("gcc -O2 -fprofile-use{store} -Werror=missing-profile -c m.c -o {output}"),
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn gcc_reads_the_users_modules_and_writes_none() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cc", "export module a:p;\nexport int f() { return 1; }");
    sandbox.write(
        "b.cc",
        "module;\nexport module a;\nexport import :p;\nint g() { return f(); }",
    );
    sandbox.write("h.h", "int h();");
    blame(&sandbox, "g++ -std=c++20 -fmodules-ts -c a.cc");
    blame(&sandbox, "g++ -std=c++20 -fmodules-ts -x c++-header -c h.h");
    sandbox.shell("g++ -std=c++20 -fmodules-ts -c a.cc");
    blame(&sandbox, "g++ -std=c++20 -fmodules-ts -c b.cc");
    sandbox.write("map", "$root .\na:p gcm.cache/a-p.gcm\na a.gcm\n");
    blame(
        &sandbox,
        "g++ -std=c++20 -fmodules-ts -fmodule-mapper=map -c b.cc",
    );
}

#[test]
fn rustc_is_said_to_leave_its_back_end_to_the_link() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", "pub fn f() {}");
    let printed = blame(
        &sandbox,
        "'   Running `rustc --crate-type lib a.rs -C linker-plugin-lto`'",
    );
    assert_contains(
        &printed,
        "With -Clinker-plugin-lto the back end is left to the link",
    );
}
