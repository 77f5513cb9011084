use std::path::Path;

use super::*;
use crate::compile::tests::{line, parse_in};
use crate::toolchain::linker::{LD, LLD};
use crate::toolchain::{Clang, Gcc, Rustc};

/// A folder with files that only begin as bitcode does.
fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("lib")).unwrap();
    for name in ["a.o", "lib/libx.a", "lib/liby.a", "lib/liby.so"] {
        std::fs::write(folder.path().join(name), b"BC\xc0\xde\0\0\0\0").unwrap();
    }
    folder
}

#[test]
fn a_link_writes_nothing_of_the_users_and_keeps_no_cache() {
    let folder = folder();
    for outputs in [
        "-o x -Wl,-Map,x.map -Wl,--dependency-file=x.d",
        "-ox -Xlinker -Map -Xlinker x.map -Wl,--Map=x.map,--save-temps -save-temps",
        "-Wl,-o,x -Wl,--thinlto-cache-dir=c -Wl,-plugin-opt,cache-dir=c -Wl,--reproduce -Wl,r.tar",
        "--output x -flto-jobs=8 -Wl,--threads=8,--thinlto-jobs=all,-plugin-opt=jobs=8",
    ] {
        let args = format!("a.o {outputs} -Wl,-z,now");
        let link = parse_in(folder.path(), &Clang, &args).unwrap().remove(0);
        assert_eq!(link.name(), "x");
        assert_eq!(
            line(&link),
            "a.o -Wl,-z -Wl,now -Wl,-plugin-opt=jobs=1 -o T/output"
        );
    }
    let args = "-E a.o -plugin-opt=dwo_dir=d -soname a.o -Map m";
    let link = parse_in(folder.path(), &LLD, args).unwrap().remove(0);
    assert_eq!(
        line(&link),
        "-E a.o -plugin-opt=dwo_dir=T/output.dwo_dir -soname a.o -plugin-opt=jobs=1 -o T/output"
    );
}

#[test]
fn a_library_is_found_as_the_linker_finds_it() {
    let folder = folder();
    let replaced = |args| {
        let name =
            |_: &Operand, path: &Path| Ok(path.file_name().map(|name| Path::new("N").join(name)));
        let link = parse_in(folder.path(), &LD, args).unwrap().remove(0);
        line(&link.with_operands(name).unwrap())
    };
    assert_eq!(
        replaced("a.o -l x -ly -lm -L lib"),
        "N/a.o N/libx.a N/liby.so -lm -Llib -o T/output"
    );
    assert_eq!(
        replaced("-Llib -Bstatic -ly -l:libx.a"),
        "-Llib -Bstatic N/liby.a N/libx.a -o T/output"
    );
}

#[test]
fn a_command_with_sources_is_a_link_too_only_under_lto() {
    let folder = folder();
    let names = |kind, args| {
        let mut units = parse_in(folder.path(), kind, args).unwrap();
        units.retain(|unit| !unit.links_own_sources());
        let name =
            |unit: &Compile| format!("{}{}", unit.name(), if unit.is_link() { "!" } else { "" });
        Vec::from_iter(units.iter().map(name)).join(" ")
    };
    assert_eq!(names(&Clang, "m.c n.c -o x"), "m.c n.c");
    assert_eq!(names(&Clang, "m.c a.o -o x"), "m.c x!");
    assert_eq!(names(&Gcc, "-flto m.c"), "m.c a.out!");
    assert_eq!(names(&Gcc, "-flto-partition=none m.c"), "m.c");
    assert_eq!(names(&Gcc, "-flto -c m.c"), "m.c");
    assert_eq!(names(&Gcc, "native.o -o x"), "x!");
    assert_eq!(names(&crate::toolchain::Other, "rcs libx.a a.o"), "");
    assert_eq!(names(&Rustc, "m.rs -C lto=thin --crate-name app"), "app!");
    assert_eq!(names(&Rustc, "m.rs -Clto=off"), "m.rs");
    assert_eq!(names(&Rustc, "m.rs -Clto --crate-type lib"), "m.rs");
}
