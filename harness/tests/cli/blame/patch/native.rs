//! make, CMake and Meson.

use super::{apply, at_level, change, having, patch, rebuild, recorded};
use crate::sandbox::assert_contains;

const MAIN: &str = "int main(void) { return 0; }";
/// Like `-mllvm`, the first of each pair must not be dropped as a repetition.
const PAIRS: &str = "-Xassembler -W -Xassembler --noexecstack";

#[test]
#[ignore = "needs make, g++, git and patch"]
fn make_gives_the_flags_last_to_the_units_with_debug_info() {
    let makefile = "all: app both tool\r\n\t+touch ../ran-$$$$\r\n\t$(MAKE) -C sub\r\n\
        app: a.o b.o c.o\r\n\t$(CXX) $(LDFLAGS) -o $@ $^\r\n\
        EARLY := $(OPT)\r\nb.o: b.c\r\n\t$(CC) $(EARLY) -c b.c -o $@\r\n\
        both: a.c\r\n\t$(CC) $(CFLAGS) a.c -o $@\r\n\
        tool: a.c\r\n\t$(CC) $(HOST_CFLAGS) a.c -o $@\r\n\
        a.o: CFLAGS += -g3\r\nCFLAGS = $(OPT) -DKEY=$(KEY)\r\nKEY = hunter2";
    let files = [
        ("Makefile", makefile),
        ("sub/Makefile", "d.o: d.c\n"),
        ("a.c", MAIN),
        ("b.c", "int b;"),
        ("c.cpp", "int c;"),
        ("sub/d.c", "int d;"),
    ];
    let build = "TOKEN=hunter3 make OPT=-g CXXFLAGS=-g CPPFLAGS=-g";
    let sandbox = recorded(&files, build);
    assert!(!sandbox.read("out/build.jsonl").contains("hunter3"));
    let changes = [
        change("c", "all", "-g1"),
        change("c", "b.c", PAIRS),
        change("cpp", "all", "-gz"),
        change("link", "all", "-Wl,--no-keep-memory"),
    ];
    apply(&sandbox, &changes);
    assert_eq!(
        sandbox.shell("ls ran-* | wc -l").trim(),
        "1",
        "a recipe ran again"
    );
    let commands = rebuild(&sandbox, build);
    assert_eq!(at_level(&commands, "-g1"), "a.o b.o both d.o");
    assert_eq!(having(&commands, PAIRS), "b.o");
    assert_eq!(having(&commands, "-gz"), "c.o");
    assert_eq!(having(&commands, "-Wl,--no-keep-memory"), "app both");
    assert!(!sandbox.shell("make -nB -C other OPT=-O2").contains("-g1"));
}

#[test]
#[ignore = "needs make, git and patch"]
fn make_changes_only_the_goal_that_was_built_and_says_what_it_cannot() {
    let makefile = "release: a.o\ndebug: CFLAGS += -g\ndebug: a.o b.o\n\
        b.o: b.c\n\tcc $(CFLAGS) -g3 -c b.c\n";
    let files = [
        ("rules.mk", makefile),
        ("a.c", MAIN),
        ("b.c", "int b;"),
        ("new.c", ""),
    ];
    let sandbox = recorded(&files, "make -f rules.mk debug");
    let why = patch(&sandbox, &[change("c", "all", "-g1")]).unwrap_err();
    assert_contains(&why, "no variable gives b.c its own last flags");
    let why = patch(&sandbox, &[change("c", "all", "-fpass-plugin=/a.so")]).unwrap_err();
    assert_contains(&why, "names a file");
    apply(&sandbox, &[change("c", "all", "-gz")]);
    let commands = rebuild(&sandbox, "make -f rules.mk debug new.o");
    assert_eq!(having(&commands, "-gz"), "a.o b.c new.o");
    assert!(
        !sandbox
            .shell("cd other; make -nB -f rules.mk")
            .contains("-gz")
    );
}

const CMAKE: [(&str, &str); 7] = [
    (
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.16)\r\nproject(p C CXX)\r\n\
         if(NOT CMAKE_BUILD_TYPE)\r\nset(CMAKE_BUILD_TYPE Debug)\r\nendif()\r\n\
         add_library(options INTERFACE)\r\ntarget_compile_options(options INTERFACE -g3)\r\n\
         add_executable(tool tool.c)\r\ntarget_compile_options(tool PRIVATE -g0)\r\n\
         add_subdirectory(sub)\r\nset(KEY hunter2)",
    ),
    (
        "sub/CMakeLists.txt",
        "add_library(parts OBJECT a.c c.cpp)\ntarget_link_libraries(parts options)\n\
         add_executable(app $<TARGET_OBJECTS:parts>)\nset_target_properties(app PROPERTIES OUTPUT_NAME renamed)\n\
         add_library(own STATIC b.c d.c)\nset_source_files_properties(d.c PROPERTIES COMPILE_OPTIONS -g3)\n",
    ),
    ("tool.c", MAIN),
    ("sub/a.c", MAIN),
    ("sub/b.c", "int b;"),
    ("sub/c.cpp", "int c;"),
    ("sub/d.c", "int d;"),
];

#[test]
#[ignore = "needs cmake, make, ninja, g++, git and patch"]
fn cmake_gives_the_flags_last_to_the_configuration_that_was_built() {
    for generator in ["Ninja", "Unix Makefiles", "Ninja Multi-Config"] {
        let configure = format!(
            "cmake -B build -G '{generator}' -DCMAKE_C_COMPILER_WORKS=1 -DCMAKE_CXX_COMPILER_WORKS=1"
        );
        let build = format!("{configure}; cmake --build build");
        let sandbox = recorded(&CMAKE, &build);
        let place = if generator.contains("Multi") {
            "Debug/"
        } else {
            ""
        };
        let changes = [
            change("c", "all", "-g1"),
            change("c", "sub/b.c", PAIRS),
            change("cpp", "all", &format!("-gz {PAIRS}")),
            change(
                "link",
                &format!("build/sub/{place}renamed"),
                "-Wl,--no-keep-memory",
            ),
        ];
        apply(&sandbox, &changes);
        let commands = rebuild(&sandbox, &build);
        assert_eq!(
            at_level(&commands, "-g1"),
            "a.c.o b.c.o d.c.o",
            "{generator}"
        );
        assert_eq!(having(&commands, PAIRS), "b.c.o c.cpp.o");
        assert_eq!(having(&commands, "-gz"), "c.cpp.o");
        assert_eq!(having(&commands, "-Wl,--no-keep-memory"), "renamed");
        if generator == "Ninja" {
            let release = sandbox.shell(
                "cd other; cmake build -DCMAKE_BUILD_TYPE=Release; ninja -C build -t commands",
            );
            assert!(
                release.contains("-O3")
                    && !release.contains("-g1")
                    && !release.contains("-Wl,--no")
            );
        }
    }
}

#[test]
#[ignore = "needs meson, ninja, git and patch"]
fn meson_gives_the_flags_to_a_whole_language_and_to_nothing_less() {
    let top = "# The (first) call isn't on one line.\r\nproject('p (', 'c', # it's )\r\n  license: \x27''it's)\x27'',\r\n  \
        version: '1\\'')\r\nsubproject('part')\r\nexecutable('app', 'a.c', c_args: '-DKEY=hunter2')";
    let part = "project('part', 'c')\nstatic_library('b', 'b.c', c_args: '-gz=none')\n";
    let files = [
        ("meson.build", top),
        ("a.c", MAIN),
        ("subprojects/part/meson.build", part),
        ("subprojects/part/b.c", "int b;"),
    ];
    let build = "meson setup build; ninja -C build";
    let sandbox = recorded(&files, build);
    let why = |change| patch(&sandbox, &[change]).unwrap_err();
    assert_contains(&why(change("c", "a.c", "-g1")), "only some units");
    assert_contains(
        &why(change("c", "all", "-gz")),
        "the project's own flags last",
    );
    let flags = format!("-g1 {PAIRS}");
    apply(
        &sandbox,
        &[
            change("c", "all", &flags),
            change("link", "all", "-Wl,--no-keep-memory"),
        ],
    );
    let commands = rebuild(&sandbox, build);
    assert_eq!(at_level(&commands, "-g1"), "a.c.o b.c.o");
    assert_eq!(having(&commands, PAIRS), "a.c.o b.c.o");
    assert_eq!(having(&commands, "-Wl,--no-keep-memory"), "app");
    let release = sandbox.shell(
        "cd other; meson setup --reconfigure build --buildtype release; ninja -C build -t commands",
    );
    assert!(release.contains("-O3") && !release.contains("-g1"));
}

#[test]
fn an_unknown_build_gets_a_line_for_its_environment() {
    let build = r#"for c in a b; do eval "cc ${CFLAGS:--O1 -g} -c $c.c -o $c.o"; done"#;
    let sandbox = recorded(&[("a.c", MAIN), ("b.c", "int b;")], build);
    assert!(patch(&sandbox, &[change("c", "a.c", "-gz")]).is_err());
    let patch = patch(&sandbox, &[change("c", "all", "-gz")]).unwrap();
    assert_eq!(patch["text"], "");
    sandbox.shell("cp -r clean other");
    let line = patch["for_build"][0].as_str().unwrap();
    let commands = rebuild(&sandbox, &format!("export {line}; {build}"));
    assert_eq!(having(&commands, "-O1 -g -gz"), "a.o b.o");
}
