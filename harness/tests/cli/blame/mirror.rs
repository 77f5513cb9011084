//! A build's figures beside those of really building it both ways.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

/// `count` C files that each describe the same many types, and `main.c`, which calls them.
pub fn typed_project(count: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    let kind = |k| format!("struct kind{k} {{ int first_of_{k}; long second_of_{k}; }};\n");
    let all = String::from_iter((0..400).map(|k| format!("struct kind{k} *one{k}; ")));
    let header =
        String::from_iter((0..400).map(kind)) + &format!("struct all {{ int n; {all}}};\n");
    sandbox.write("kinds.h", header);
    for file in 0..count {
        let source =
            format!("#include \"kinds.h\"\nint f{file}(struct all *a) {{ return a->n; }}\n");
        sandbox.write(&format!("f{file}.c"), source);
    }
    let calls = String::from_iter((0..count).map(|file| format!(" + f{file}(v)")));
    let declared = String::from_iter((0..count).map(|file| format!("int f{file}(void *);")));
    let main = format!("{declared} int main(int c, char **v) {{ return c{calls}; }}\n");
    sandbox.write("main.c", main);
    sandbox
}

/// A package with one dependency outside its workspace, a build script and a program.
pub fn cargo_project() -> Sandbox {
    let sandbox = Sandbox::new();
    let package =
        |name| format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2021\"\n");
    sandbox.write("dep/Cargo.toml", package("dep"));
    let map = "pub fn f(n: u32) -> String { format!(\"{:?}\", std::collections::BTreeMap::from([(n, n.to_string())])) }";
    sandbox.write("dep/src/lib.rs", map);
    let dependency = "[dependencies]\ndep = { path = \"../dep\" }\n[workspace]\n";
    sandbox.write("app/Cargo.toml", package("app") + dependency);
    sandbox.write("app/build.rs", "fn main() {}");
    sandbox.write(
        "app/src/main.rs",
        "fn main() { println!(\"{}\", dep::f(1)); }",
    );
    sandbox
}

/// The bytes of the files that `find` lists with these arguments, each counted once.
pub fn bytes_of(sandbox: &Sandbox, files: &str) -> f64 {
    let lengths = sandbox.shell(&format!(
        "find {files} -type f -printf '%i %s\\n' | sort -u | cut -d' ' -f2"
    ));
    lengths
        .lines()
        .map(|length| length.parse::<f64>().unwrap())
        .sum()
}

#[track_caller]
pub fn assert_disk(cost: &Value, real: f64, share: f64) {
    let ours = number(cost, "disk_bytes") as f64;
    assert!((ours - real).abs() <= share * real, "{ours} against {real}");
}

#[test]
fn archives_shared_libraries_and_moved_objects_get_what_the_mirror_made() {
    let sandbox = typed_project(4);
    sandbox.script(
        "build.sh",
        "set -e; mkdir $1; cd $1
         cc $2 -c ../f0.c; cc $2 -c ../f1.c -o new.o; mv new.o f1.o; ar rcs libstatic.a f0.o f1.o
         cc $2 -fPIC -c ../f2.c; cc -shared f2.o -o libshared.so.1; ln -s libshared.so.1 libshared.so
         cc $2 -c ../f3.c; ar rcsT libthin.a f3.o; ar rcs libunused.a f3.o
         cc $2 ../main.c -L. -lstatic -lshared libthin.a -o app",
    );
    sandbox.shell("./build.sh without -g0");
    let printed = sandbox.ok("blame --out out -- ./build.sh with -g").stdout;
    assert_contains(&printed, "Over 7 units, -g takes the disk from");
    assert!(!printed.contains("copies of the objects"), "{printed}");
    let project = &sandbox.json("out/blame.json")["project"];
    for side in ["with", "without"] {
        assert_disk(&project[side], bytes_of(&sandbox, side), 0.02);
    }
    assert!(!sandbox.path("out/.dbgstress-mirror").exists());

    let blame = |status, most| {
        sandbox.exits(
            status,
            &format!("blame --out out --resume --max-disk {most}"),
        )
    };
    blame(0, "1MiB");
    assert_contains(&blame(1, "100KiB").stdout, "to the build's disk");
}

#[test]
fn a_crates_link_is_part_of_its_unit() {
    let sandbox = cargo_project();
    let cargo = "env -u CARGO_TARGET_DIR cargo build --offline -q --manifest-path app/Cargo.toml --target-dir";
    sandbox.shell(&format!("CARGO_PROFILE_DEV_DEBUG=0 {cargo} without"));
    let verdict = sandbox.exits(
        1,
        &format!("blame --out out --max-debug-size 1MiB -- {cargo} with"),
    );
    assert_contains(
        &verdict.stdout,
        "app 0.1.0 (bin app): the debug sections take",
    );
    let ranking = sandbox.json("out/blame.json");
    for side in ["with", "without"] {
        assert_disk(&ranking["project"][side], bytes_of(&sandbox, side), 0.05);
    }
    let units = ranking["units"].as_array().unwrap();
    let script = units
        .iter()
        .find(|unit| unit["name"] == "app 0.1.0 (build script)")
        .unwrap();
    assert_eq!(script["with"], script["without"]);
}

#[test]
fn a_build_without_debug_info_says_so_first_and_gets_no_advice() {
    let sandbox = typed_project(1);
    sandbox.shell("echo '#include <stdio.h>' > p.h");
    let build = "cc -c p.h && cc -include p.h -c f0.c main.c && cc f0.o main.o -o app";
    let printed = sandbox
        .ok(&format!(
            "blame --remedies --max-excess 1GiB --out out -- '{build}'"
        ))
        .stdout;
    assert!(
        printed.starts_with("The build has no debug info."),
        "{printed}"
    );
    assert!(!printed.contains("Recommended") && !sandbox.path("out/remedy.patch").exists());
    let ranking = sandbox.json("out/blame.json");
    let link = (ranking["units"].as_array().unwrap().iter()).find(|unit| unit["name"] == "app");
    let bytes = &link.unwrap()["disk_bytes"];
    assert!(
        number(bytes, "with") > number(bytes, "without") + 20_000,
        "{bytes}"
    );
}

#[test]
fn a_unit_that_is_built_without_debug_info_costs_nothing() {
    let sandbox = typed_project(2);
    sandbox.ok("blame --out out -- 'cc -g -c f0.c && cc -g -g0 -c f1.c'");
    let units = &sandbox.json("out/blame.json")["units"];
    let plain = (units.as_array().unwrap().iter())
        .find(|unit| unit["name"] == "f1.c")
        .unwrap();
    assert_eq!(plain["with"], plain["without"]);
    assert_eq!(plain["disk_bytes"]["with"], plain["disk_bytes"]["without"]);
}

/// A Makefile whose link overflows with debug info, since a script starts that just short of 4 GiB.
pub const OVERFLOWING: &str = "CFLAGS = -O1 -g
app: main.o f0.o f1.o f2.o f3.o
\tld --verbose | sed -n '/^====/,/^====/{/^====/!p}' | sed -E 's/\\.debug_info +0 :/.debug_info 0xFFFF4000 :/' > full.ld
\t$(CC) $(LDFLAGS) -Wl,-T,full.ld -o $@ $^
";

#[test]
#[ignore = "needs make and GNU ld"]
fn a_link_that_fails_only_with_debug_info_is_the_answer() {
    let sandbox = typed_project(4);
    sandbox.write("Makefile", OVERFLOWING);
    let printed = sandbox.ok("blame -- make -s").stdout;
    assert_contains(&printed, "-g stops 1 unit: app.");
    assert_contains(&printed, "relocation truncated to fit");
}

#[test]
#[ignore = "needs gcc"]
fn gccs_lto_link_is_measured_in_a_build_and_refused_alone() {
    let sandbox = typed_project(2);
    let (compile, link) = (
        "gcc -O2 -g -flto -fPIC -c f0.c f1.c",
        "gcc -O2 -g -flto -shared f0.o f1.o -o l.so",
    );
    sandbox.ok(&format!("blame --out out -- '{compile} && {link}'"));
    sandbox.ok("blame --out out --resume --unit l.so --no-bug-report");
    let ranking = sandbox.json("out/blame.json");
    let unit = (ranking["units"].as_array().unwrap().iter())
        .find(|unit| unit["name"] == "l.so")
        .unwrap();
    assert!(
        number(&unit["disk_bytes"], "with") > 2 * number(&unit["disk_bytes"], "without"),
        "{unit}"
    );
    sandbox.refuses(&format!("blame -- {link}"), "in front of a clean build");
}

#[test]
#[ignore = "needs clang 22, lld 22 and mold"]
fn ordinary_links_can_be_measured_alone() {
    let sandbox = typed_project(1);
    sandbox.shell("clang-22 -O1 -g -c f0.c main.c; echo 'INPUT(main.o f0.o)' > objects.ld");
    let classes = "struct A { virtual int f(int x) { return x + 1; } }; struct B : A { int f(int x) { return x * 2; } };
        __attribute__((noinline)) A *make(int c) { return c > 1 ? new A : new B; }
        int main(int c, char **) { return make(c)->f(c); }";
    sandbox.write("a.cpp", classes);
    let split = "clang++-22 -O2 -g -flto=thin -fwhole-program-vtables -fvisibility=hidden";
    sandbox.shell(&format!("{split} -c a.cpp"));
    for link in [
        "cc -Wl,--wrap,malloc -Wl,--defsym,x=1 main.o f0.o",
        "cc objects.ld",
        "clang-22 -fuse-ld=lld -Wl,--icf=safe -Wl,--fatal-warnings main.o f0.o",
        "mold -r main.o f0.o",
        &format!("{split} -fuse-ld=lld a.o"),
    ] {
        let printed = sandbox
            .ok(&format!("blame --no-bug-report -- {link} -o p"))
            .stdout;
        assert_contains(&printed, "links copies of the objects");
    }
}

#[test]
#[ignore = "needs gcc and mold"]
fn no_share_is_more_than_the_file_holds() {
    let sandbox = typed_project(8);
    let macros = (0..3000).map(|k| format!("#define A_RATHER_LONG_NAME_FOR_MACRO_{k} {k}\n"));
    sandbox.write(
        "kinds.h",
        String::from_iter(macros) + "struct all { int n; };",
    );
    sandbox.shell("gcc -g3 -c f*.c main.c");
    sandbox.ok("blame --out out --no-bug-report -- 'gcc -fuse-ld=mold f0.o f1.o f2.o f3.o f4.o f5.o f6.o f7.o main.o'");
    for cause in sandbox.json("out/blame.json")["units"][0]["causes"]
        .as_array()
        .unwrap()
    {
        assert!(cause["share"].as_f64().unwrap() <= 1.0, "{cause}");
    }
}
