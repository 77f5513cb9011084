//! Every `reproduce.sh` runs, and `verify` reports what is there and nothing else.

use crate::sandbox::{Sandbox, assert_contains, fixture};

const DOUBT: &str = "when it was run from another folder";
const VERIFY: &str =
    "verify --input a.c --out out --command 'cc=./cc -O1 {debug} -c {input} -o {output}'";

/// `./cc` runs `with` first if it is given `-g`.
fn nosy(with: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.script(
        "cc",
        &format!(r#"case " $* " in *" -g "*) {with} ;; esac; exec cc "$@""#),
    );
    sandbox
}

#[test]
fn a_script_that_does_not_show_the_fault_is_said_not_to() {
    let sandbox = nosy(
        r#"test -e "$(dirname "$(for a; do case $a in *.c) echo "$a";; esac; done)")/marker" && set -- -Da=b "$@""#,
    );
    sandbox.write("a.c", "int a = 1;");
    sandbox.write("marker", "");
    sandbox.exits(1, VERIFY);
    assert_contains(&sandbox.shell("cat out/*/report.md"), DOUBT);
}

#[test]
fn a_symbol_that_becomes_weak_or_hidden_is_a_change() {
    for (attribute, binding) in [
        ("weak", "weak"),
        (r#"visibility("hidden")"#, "global hidden"),
    ] {
        let sandbox = nosy(r#"set -- -DG "$@""#);
        sandbox.write(
            "a.c",
            format!("#ifdef G\n__attribute__(({attribute}))\n#endif\nint f(void) {{ return 1; }}"),
        );
        let printed = sandbox.exits(1, VERIFY).stdout;
        assert_contains(
            &printed,
            &format!("changes the function f from global to {binding}"),
        );
        assert!(!sandbox.shell("cat out/*/report.md").contains(DOUBT));
    }
}

#[test]
fn a_hunts_script_finds_a_compiler_in_the_hunts_folder() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(fixture("fake-cc"), sandbox.path("cc")).unwrap();
    let command = "cc=./cc --fake=crash {debug} -c {input} -o {output}";
    sandbox.exits(
        1,
        &format!("hunt --command '{command}' --jobs 1 --families 6 --out out"),
    );
    assert!(!sandbox.read("out/findings/crash/report.md").contains(DOUBT));
    let said = sandbox.shell("s=$PWD/out/findings/crash/reproduce.sh; cd /; ! $s 2>&1");
    assert_contains(&said, "Assertion failed");
}

#[test]
#[ignore = "needs clang-22 and LLVM 22's headers"]
fn a_hunts_plugin_lies_beside_its_script() {
    let sandbox = Sandbox::new();
    sandbox.script(
        "clang-22",
        r#"for a; do case $a in -g) g=1 ;; *.c) test "$(wc -l <"$a")" -gt 5 && c=1 ;; esac; done
           test "$g$c" = 11 && kill -SEGV $$; exec clang-22 "$@""#,
    );
    sandbox.exits(
        1,
        "hunt --subject llvm:stock@./clang-22 --language c --jobs 1 --families 3 --out out",
    );
    assert!(
        !sandbox
            .read("out/findings/crash-front-end/report.md")
            .contains(DOUBT)
    );
    sandbox.ok("report out --out copy");
    sandbox.shell(
        "cmp out/findings/crash-front-end/dbgstress.so copy/findings/crash-front-end/dbgstress.so",
    );
}

#[test]
#[ignore = "needs clang-22"]
fn a_source_whose_macros_are_the_cause_is_copied_as_it_is() {
    let sandbox = Sandbox::new();
    let macros = (0..200_000).map(|i| format!("#define REGISTER_{i}_MASK ({i}u << 1)\n"));
    sandbox.write("a.c", String::from_iter(macros) + "int a;\n");
    let printed = sandbox
        .ok("blame --out out -- clang-22 -O2 -g -fdebug-macro -c a.c")
        .stdout;
    assert!(!printed.contains("where they lie"), "{printed}");
    assert!(!sandbox.read("out/bug-report/report.md").contains(DOUBT));
    sandbox.shell("rm a.c; out/bug-report/reproduce.sh");
}

#[test]
#[ignore = "needs clang-22"]
fn addresses_in_mach_o_and_lines_in_frame_strings_are_no_change() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.c",
        "void use(void *); int zeros[4], *pointer = zeros + 1; extern int far;
         int f(void) { int a[3]; use(a); use(\"text\"); return a[0] + zeros[2] + far; }",
    );
    for flag in [
        "--target=i386-apple-darwin",
        "--target=armv7-apple-ios",
        "-fsanitize=address",
    ] {
        let printed = sandbox.ok(&format!(
            "verify --input a.c --subject c=clang:clang-22 --subject-arg c={flag}"
        ));
        assert_contains(&printed.stdout, "1 passed");
    }
}

#[test]
#[ignore = "needs clang-22"]
fn a_pass_over_the_whole_module_can_be_named() {
    let sandbox = Sandbox::new();
    let command =
        "cc=clang-22 --target=riscv32-unknown-elf -march=rv32gc -Oz {debug} -c {input} -o {output}";
    sandbox.write("a.c", std::fs::read(fixture("outliner-order.c")).unwrap());
    let verify = format!("verify --input a.c --out out --reduce-time 1ms --command '{command}'");
    let printed = sandbox.exits(1, &verify).stdout;
    assert_contains(
        &sandbox.read("out/1-a-c-cc/test.ll"),
        "llc -O2 -filetype=obj",
    );
    assert_contains(&printed, "first differs after: Machine Outliner");
}
