//! No value of a define or of a build's variable is in a file that is meant to be shared.

use std::os::unix::fs::PermissionsExt;

use super::with_fake_clang;
use crate::sandbox::{Sandbox, assert_contains};

fn holders(sandbox: &Sandbox) -> String {
    sandbox.shell("grep -rl hunter2 out || true")
}

#[test]
fn a_define_is_only_in_the_recording_which_is_private() {
    let sandbox = with_fake_clang();
    let build = "for c in memory error; do ./clang -g -DKEY=hunter2 -DLEVEL=3 -c $c.c; done";
    sandbox.ok(&format!("blame --out out --remedies -- sh -c '{build}'"));
    sandbox.ok("blame --out out --resume --unit memory.c");
    assert_eq!(holders(&sandbox), "out/build.jsonl\n");
    assert_contains(&sandbox.read("out/blame.json"), "-DLEVEL=3");
    let recording = sandbox.path("out/build.jsonl").metadata().unwrap();
    assert_eq!(recording.permissions().mode() & 0o777, 0o600);
}

#[test]
fn the_terminal_alone_shows_the_next_command_whole() {
    let sandbox = with_fake_clang();
    for sources in ["memory.c", "memory.c fine.c"] {
        let compile = format!("TOKEN=hunter2 ./clang -g -D KEY=hunter2 -c {sources}");
        let printed = sandbox.ok(&format!("blame --out out -- {compile}")).stdout;
        assert_contains(
            &printed,
            "-- TOKEN=hunter2 ./clang -g -D KEY=hunter2 -c memory.c\n",
        );
        assert_eq!(holders(&sandbox), "");
        sandbox.shell("rm -r out");
    }
}

#[test]
fn a_compilers_message_does_not_give_a_value_away() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.c", "int x = KEY;");
    sandbox.write("good.c", "int y;");
    sandbox.ok("blame --out out -- cc -g -DKEY=hunter2 -c bad.c good.c");
    assert_contains(&sandbox.read("out/blame.json"), "$KEY");
    assert_eq!(holders(&sandbox), "");
}

#[test]
#[ignore = "needs gcc"]
fn a_table_of_macros_in_a_bug_report_lacks_the_commands_values() {
    let sandbox = Sandbox::new();
    let macros = (0..100_000).map(|i| format!("#define REGISTER_OF_THE_DEVICE_{i} ({i}U << 2)\n"));
    sandbox.write("t.c", String::from_iter(macros) + "int x;");
    sandbox.ok("blame --out out -- gcc -g3 -DKEY=hunter2 -c t.c");
    assert_eq!(holders(&sandbox), "");
    sandbox.shell("KEY=mine out/bug-report/reproduce.sh; grep -q 'KEY mine' out/bug-report/output");
}

#[test]
fn a_bug_reports_script_takes_a_crates_variable_from_whoever_runs_it() {
    let sandbox = Sandbox::new();
    // Only the source shows a blow-up in the front end, so the report has no module.
    let mut source = "pub fn key() -> &'static str { env!(\"APP_KEY\") }
        pub struct Pair<A, B>(Option<Box<(A, B)>>); pub type T0 = u8;"
        .to_owned();
    source.extend((1..=17).map(|i| format!("pub type T{i} = Pair<T{0}, T{0}>;", i - 1)));
    sandbox.write("app.rs", source + "pub fn take(_: &T17) {}");
    let build = "APP_KEY=hunter2 rustc -g --crate-type lib --emit dep-info,obj app.rs";
    sandbox.ok(&format!("blame --out out -- sh -c '{build}'"));
    let printed = sandbox.ok("blame --out out --resume --unit app.rs").stdout;
    assert_contains(&printed, "It holds the program's own code");
    assert_eq!(holders(&sandbox), "out/build.jsonl\n");
    let report = "out/units/app-rs/bug-report";
    assert!(
        !sandbox
            .read(&format!("{report}/report.md"))
            .contains("did not compile")
    );
    sandbox.shell(&format!("APP_KEY=mine {report}/reproduce.sh"));
}
