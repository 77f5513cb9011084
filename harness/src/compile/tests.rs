use super::*;
use crate::toolchain::{Clang, LLC, Other, Rustc, ToolKind};

type Kind = &'static dyn ToolKind;

fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(str::to_owned).collect()
}

pub(super) fn parse_in(folder: &Path, kind: Kind, args: &str) -> Result<Vec<Compile>> {
    let mut blank = Compile::new(Tool::assumed("cc", kind), [""; 0], "");
    blank.folder = folder.to_owned();
    blank.steps_under(&words(args))
}

/// Its arguments.
pub(super) fn line(compile: &Compile) -> String {
    compile.words(Path::new("T/output"))[1..].join(" ")
}

/// The arguments with debug info, and without.
fn sides(tool: Kind, args: &str) -> [String; 2] {
    let mut compile = parse_in(Path::new(""), tool, args).unwrap().remove(0);
    [true, false].map(|has_debug_info| {
        compile.has_debug_info = has_debug_info;
        line(&compile)
    })
}

#[test]
fn every_spelling_of_debug_info_stays_on_one_side() {
    for (given, kept) in [
        ("-g", "-g"),
        ("-ggdb3", "-ggdb3"),
        ("--debug", "--debug"),
        ("-gdwarf-4 -gsplit-dwarf -gz", "-gdwarf-4 -gsplit-dwarf -gz"),
        ("-g0 -gline-tables-only", "-g0 -gline-tables-only"),
        (
            "-Xclang -debug-info-kind=limited",
            "-Xclang -debug-info-kind=limited",
        ),
        ("", "-g"),
        ("-gsplit-dwarf", "-gsplit-dwarf -g"),
        ("-g -g0", "-g -g0 -g"),
    ] {
        let expected = [
            format!("-c {kept} a.c -o T/output"),
            "-c -g0 a.c -o T/output".to_owned(),
        ];
        assert_eq!(sides(&Clang, &format!("{given} -c a.c")), expected);
    }
    for (given, kept) in [
        ("-g", "-g"),
        ("-C debuginfo=1", "-Cdebuginfo=1"),
        ("--codegen=debuginfo=full", "-Cdebuginfo=full"),
        ("-Cdebuginfo=2 --codegen debuginfo=none", "-g"),
        ("", "-g"),
    ] {
        let expected = [
            format!("--emit=obj {kept} a.rs --out-dir T"),
            "--emit=obj -Cdebuginfo=0 a.rs --out-dir T".to_owned(),
        ];
        assert_eq!(sides(&Rustc, &format!("{given} --emit obj a.rs")), expected);
    }
}

#[test]
fn no_output_of_the_users_is_left() {
    for outputs in [
        "-o x.o -MD -MF x.d -MT x.o -MP",
        "-ox.o -MMD -MFx.d -MJ x.json",
        "--output=x.o -Wp,-MMD,x.d -save-temps=obj -ftime-trace=x.json",
        "-Xclang -dependency-file -Xclang x.d --serialize-diagnostics x.dia",
    ] {
        assert_eq!(
            sides(&Clang, &format!("-g {outputs} -c a.c"))[0],
            "-c -g a.c -o T/output"
        );
    }
    assert_eq!(
        sides(
            &Rustc,
            "a.rs -g --emit=dep-info=x.d,link --out-dir x -C incremental=x -Csave-temps"
        )[0],
        "--emit=dep-info,link -g a.rs --out-dir T -Cincremental=T/incremental"
    );
    assert_eq!(
        sides(&LLC, "-mtriple arm a.ll -o x.ll --split-dwarf-output=x.dwo")[0],
        "-mtriple arm a.ll -o T/output"
    );
}

#[test]
fn a_flags_value_is_neither_an_input_nor_a_flag() {
    assert_eq!(
        sides(
            &Clang,
            "-include b.h -mllvm -global-isel -Xclang -include -Xclang c.h -g -c a.c"
        )[1],
        "-mllvm -global-isel -c -include b.h -Xclang -include -Xclang c.h -g0 a.c -o T/output"
    );
}

#[test]
fn a_command_that_links_is_one_compile_for_each_source() {
    let args = "-g a.c -x c++ b.inc -x none c.o -lm -L lib -o x";
    let compiles = parse_in(Path::new(""), &Other, args).unwrap();
    let expected = ["-c -g a.c -o T/output", "-c -g -xc++ b.inc -o T/output"];
    assert_eq!(Vec::from_iter(compiles.iter().map(line)), expected);
}

#[test]
fn rustc_keeps_its_number_of_modules() {
    let has_several = |args| {
        parse_in(Path::new(""), &Rustc, args).unwrap()[0]
            .arguments
            .has_several_modules
    };
    assert!(has_several("a.rs") && has_several("a.rs --emit=obj -Ccodegen-units=4"));
    assert!(!has_several("a.rs --emit=obj") && !has_several("a.rs -C codegen_units=1"));
    assert!(!has_several("a.rs --emit=obj -Ccodegen-units=4 -o a.o"));
}

#[test]
fn response_files_are_read_as_their_compiler_reads_them() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| std::fs::write(folder.path().join(name), text).unwrap();
    write("outer", "\u{feff}-g\r\n@inner -o x.o\r\n");
    write("inner", r##"-DA=\"#b\" -c "my file.c""##);
    write("lines", "--cfg\r\nfeature=\"a b\"\r\nmy file.rs\r\n");
    write("cycle", "@cycle");
    let clang = parse_in(folder.path(), &Clang, "@outer").unwrap().remove(0);
    assert_eq!(
        clang.words(Path::new("T/output"))[1..5],
        ["-c", "-DA=\"#b\"", "-g", "my file.c"]
    );
    let rustc = parse_in(folder.path(), &Rustc, "@lines").unwrap().remove(0);
    assert_eq!(
        (rustc.arguments.flags[1].as_str(), rustc.input.path.as_str()),
        ("feature=\"a b\"", "my file.rs")
    );
    let error = parse_in(folder.path(), &Clang, "@cycle").err().unwrap();
    assert!(error.to_string().contains("includes itself"));
}

#[test]
fn a_list_for_the_assembler_or_the_preprocessor_is_sorted_item_by_item() {
    for (given, with, without) in [
        ("-Wa,-gdwarf-4", "-c -Wa,-gdwarf-4 -g", "-c -g0"),
        (
            "-g -Xassembler --gdwarf-5",
            "-c -g -Wa,--gdwarf-5",
            "-c -g0",
        ),
        (
            "-g -Wa,--noexecstack,-g,-adhln=x.lst,--defsym,a=1",
            "-Wa,--noexecstack -Wa,--defsym,a=1 -c -g -Wa,-g",
            "-Wa,--noexecstack -Wa,--defsym,a=1 -c -g0",
        ),
        (
            "-g -Wp,-DX,-MD,x.d,-U,Y",
            "-c -Wp,-DX -Wp,-U,Y -g",
            "-c -Wp,-DX -Wp,-U,Y -g0",
        ),
        (
            "-g -Xpreprocessor -MD -Xpreprocessor x.d",
            "-c -g",
            "-c -g0",
        ),
    ] {
        let expected = [with, without].map(|flags| format!("{flags} a.c -o T/output"));
        assert_eq!(sides(&Clang, &format!("{given} -c a.c")), expected);
    }
}

#[test]
fn a_subjects_debug_flags_are_known_as_a_commands_are() {
    let parts = |kind: Kind, args| {
        kind.part_debug_flags(&words(args))
            .map(|part| part.join(" "))
    };
    assert_eq!(
        parts(
            &Clang,
            "-g -mllvm -gvn-max-num-deps=9 -Wa,-gdwarf-4,-W -Wp,-DX,-MD,x.d"
        ),
        [
            "-g -Wa,-gdwarf-4",
            "-mllvm -gvn-max-num-deps=9 -Wa,-W -Wp,-DX"
        ]
    );
    assert_eq!(
        parts(&Rustc, "-g -C debuginfo=1 -C opt-level=2"),
        ["-g -C debuginfo=1", "-C opt-level=2"]
    );
}
