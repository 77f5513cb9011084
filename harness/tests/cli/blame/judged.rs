//! A budget passes only if every unit of today's build was judged, and a healthy build passes.

use super::with_fake_clang;
use crate::sandbox::{Sandbox, assert_contains, wait_until};

const BUDGET: &str = "--max-excess 10MiB";

fn judged(sandbox: &Sandbox, status: i32, build: &str) -> String {
    sandbox
        .exits(status, &format!("blame {BUDGET} -- sh -c '{build}'"))
        .stdout
}

#[test]
fn resuming_builds_again_once_a_file_has_changed() {
    let sandbox = with_fake_clang();
    sandbox.shell("mkdir src; cp fine.c src");
    sandbox.script(
        "build.sh",
        "for c in src/*.c; do [ -e $c.o ] || ./clang -g -c $c -o $c.o; done",
    );
    sandbox.ok(&format!("blame --out out {BUDGET} -- ./build.sh"));
    sandbox.shell("sleep 0.1; cp memory.c src");
    let stale = sandbox.exits(2, &format!("blame --out out {BUDGET} --resume"));
    assert_contains(&stale.stdout, "src/memory.c is newer than the recording");
    let resumed = sandbox.exits(
        1,
        &format!("blame --out out {BUDGET} --resume -- ./build.sh"),
    );
    assert_contains(&resumed.stdout, "applied to 2 of 2 units");
    assert_contains(&resumed.stderr, "resuming after 1 unit");
}

#[test]
fn after_an_interrupt_the_build_goes_on_and_a_report_says_what_is_missing() {
    let sandbox = with_fake_clang();
    sandbox.script(
        "build.sh",
        "[ -e a.o ] || ./clang -g -c fine.c -o a.o
         [ -e stopped ] || { touch stopped; sleep 60; }
         ./clang -g -c memory.c -o b.o",
    );
    let mut running = sandbox
        .command("blame --out out -- ./build.sh")
        .spawn()
        .unwrap();
    wait_until(|| sandbox.path("stopped").exists());
    sandbox.shell(&format!("kill -TERM {}", running.id()));
    running.wait().unwrap();
    let resumed = sandbox.ok("blame --out out --resume -- ./build.sh").stdout;
    assert!(resumed.starts_with("Over 2 units"), "{resumed}");

    sandbox.shell("rm out/blame.json; sed -i 1!d out/blame.jsonl");
    let report = sandbox.ok("report out").stdout;
    assert_contains(&report, "interrupted after 1 of the build's 2 units");
    assert!(sandbox.json("out/blame.json")["project"]["with"]["disk_bytes"].is_null());
}

#[test]
fn top_measures_each_unit_that_its_real_peak_does_not_clear() {
    let sandbox = with_fake_clang();
    sandbox.shell("cp memory.c twin.c");
    let build =
        "./clang -g -c memory.c -o a.o; ./clang -g -c twin.c -o b.o; ./clang -g -c fine.c -o c.o";
    let blame = |status, most| {
        sandbox
            .exits(
                status,
                &format!("blame --top 1 --max-excess {most} -- '{build}'"),
            )
            .stdout
    };
    let broken = blame(1, "10MiB");
    assert_contains(&broken, "memory.c: -g adds");
    assert_contains(&broken, "twin.c: -g adds");
    assert_contains(
        &blame(0, "1GiB"),
        "2 units, whose whole peak in the build is less",
    );
    sandbox.exits(
        2,
        &format!("blame --top 1 --max-disk 1GiB --timeout 1ms -- '{build}'"),
    );
}

#[test]
fn an_incremental_build_names_what_it_did_not_build() {
    let sandbox = with_fake_clang();
    let (fine, costly) = (
        "./clang -g -c fine.c -o a.o",
        "./clang -g -c memory.c -o b.o",
    );
    sandbox.ok(&format!("blame --out old -- '{fine}; {costly}'"));
    sandbox.script("part.sh", fine);
    let printed = sandbox.ok("blame --baseline old -- ./part.sh").stdout;
    assert_contains(&printed, "In the baseline, but not built:\n  memory.c");
}

#[test]
fn namesakes_keep_their_baseline_in_another_order_and_another_folder() {
    let sandbox = Sandbox::new();
    let kinds = (0..9000).map(|k| format!("struct k{k} {{ int a{k}, b{k}, c{k}; }} v{k};\n"));
    sandbox.write(
        "x.c",
        format!("#ifdef BIG\n{}#endif\nint z;", String::from_iter(kinds)),
    );
    let build = |folder: &str, order: [&str; 2]| {
        let each = order.map(|own| {
            let flags = if own == "a" { "-DBIG" } else { "" };
            format!("mkdir -p {folder}/{own}; (cd {folder}/{own}; cc -g {flags} -c ../../x.c)")
        });
        each.join("; ")
    };
    sandbox.ok(&format!(
        "blame --out old -- '{}'",
        build("one", ["a", "b"])
    ));
    for (folder, order) in [
        ("one", ["b", "a"]),
        ("two", ["a", "b"]),
        ("two", ["b", "a"]),
    ] {
        let printed = sandbox.ok(&format!(
            "blame -j1 --baseline old -- '{}'",
            build(folder, order)
        ));
        assert!(!printed.stdout.contains("not built"), "{}", printed.stdout);
    }
}

#[test]
fn no_compile_vanishes_without_a_word() {
    let sandbox = with_fake_clang();
    let twice =
        "cp fine.c t.c; ./clang -g -c t.c -o 1.o; cp memory.c t.c; ./clang -g -c t.c -o 2.o";
    assert_contains(&judged(&sandbox, 1, twice), "t.c [2.o]: -g adds");

    sandbox.write("m.c", "int main(void) { return 0; }");
    let piped = "cc -g -c m.c; cc -g -xc -c - -o kept.o < m.c; cc -xc -c - -o /dev/null < m.c";
    let printed = judged(&sandbox, 2, piped);
    assert_contains(&printed, "kept.o: the command reads standard input");
    assert_contains(&printed, "try it out: 1 command.");

    sandbox.ok("blame --out links -- 'cc -g -c m.c; ld -r m.o -o a.o; cc -g -Wl,-v m.c -o app'");
    assert_eq!(sandbox.json("links/blame.json")["project"]["units"], 4);

    sandbox.write("h.c", "#include \"made.h\"\nint f(void) { return N; }");
    let header =
        "echo \"#define N 1\" > made.h; cc -g -c h.c; sleep 0.1; echo \"#define N $N\" > made.h";
    assert_contains(
        &judged(&sandbox, 2, &format!("N=2; {header}; cc -g -c m.c")),
        "made.h after this unit had read it",
    );
    judged(&sandbox, 0, &format!("N=1; {header}; cc -g -c m.c"));
}

#[test]
fn a_compiler_whose_flags_are_not_known_is_named() {
    let sandbox = with_fake_clang();
    sandbox.compiler("nvcc", "");
    let printed = sandbox
        .exits(2, "blame -- 'true; ./nvcc -c fine.c; echo'")
        .stdout;
    assert_contains(&printed, "does not know the flags of nvcc");
}

#[test]
fn a_healthy_build_passes() {
    let sandbox = Sandbox::new();
    sandbox.write("m.c", "int main(void) { return 0; }");
    sandbox.script("gen", "echo 'int t;' > \"$4\"");
    for build in [
        "cc -g -c m.c; cc m.o -o m; rm m.o",
        "./gen -c cfg.json -o table.c; cc -g -c table.c m.c",
        "cc -g -Dmain=own -c m.c; objcopy --redefine-sym own=main m.o; cc m.o -o m",
    ] {
        let printed = judged(&sandbox, 0, build);
        assert!(!printed.contains("Not measured"), "{printed}");
    }
    let reads = "use proc_macro::TokenStream as T; #[proc_macro] pub fn q(t: T) -> T { std::env::var(\"DB_URL\").unwrap(); t }";
    sandbox.write("pm.rs", reads);
    sandbox.write("app.rs", "pm::q!();");
    let crates = "rustc --edition 2021 --crate-type proc-macro --extern proc_macro pm.rs
                  DB_URL=dev.db rustc -g --edition 2021 --crate-type lib --extern pm=libpm.so app.rs";
    assert_contains(&judged(&sandbox, 0, crates), "Over 2 units");
}

#[test]
#[ignore = "needs ccache and gcc"]
fn a_copy_of_a_cache_under_a_compilers_name_is_passed_over() {
    let sandbox = Sandbox::new();
    sandbox.write("m.c", "int main(void) { return 0; }");
    sandbox.shell(
        "mkdir bin; cp \"$(command -v ccache)\" bin/gcc
         CCACHE_PATH=/usr/bin PATH=$PWD/bin:$PATH dbgstress blame --out out -- 'gcc -g -c m.c; gcc m.o'",
    );
    let units = sandbox.json("out/blame.json")["units"].to_string();
    assert!(
        units.contains("/usr/bin/gcc") && !units.contains("\"gcc\","),
        "{units}"
    );
}
