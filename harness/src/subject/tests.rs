use super::*;

fn plain(name: &str, args: &[&str], passes: &[&str], debug_info: bool, input: &str) -> String {
    let owned = |words: &[&str]| words.iter().map(|word| word.to_string()).collect();
    let id = SubjectId {
        args: owned(args),
        passes: owned(passes),
        debug_info,
        ..name.parse::<SubjectName>().unwrap().into()
    };
    plain_command(&id, input).unwrap()
}

#[test]
fn mistakes_get_the_nearest_name() {
    for (typed, meant) in [
        ("builtin:inloop", "builtin:in-loop"),
        ("builtin:off+snik", "builtin:off+sink"),
        ("at-end", "builtin:at-end"),
        ("build/bin/opt", "opt:build/bin/opt"),
        ("lcc:llc-22", "llc:llc-22"),
        ("clang++-22", "clang:clang++-22"),
    ] {
        let error = typed
            .parse()
            .and_then(|name| kind_of(&name).map(drop))
            .unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("unknown subject `{typed}`; did you mean `{meant}`?")
        );
    }
}

#[test]
fn rust_for_opt_gets_a_subject_without_llvms_release() {
    let refusal = check_language(&"opt:opt-22".parse().unwrap(), Language::Rust, "a").unwrap_err();
    assert!(refusal.to_string().ends_with("--subject rustc:rustc"));
}

#[test]
fn a_twin_has_no_debug_info_whatever_the_arguments_say() {
    let clang = plain("clang:clang", &["-g3", "-O1"], &[], false, "-a.c");
    assert_eq!(clang, "clang -O2 -c -O1 -g0 ./-a.c -o output");
    let args = ["-g", "-O", "--edition=2024"];
    let rustc = plain("rustc:rustc", &args, &[], false, "a.rs");
    for gone in [" -g ", "opt-level", "2021"] {
        assert!(!rustc.contains(gone), "{rustc}");
    }
}

#[test]
fn a_command_drops_an_empty_debug_word_and_keeps_a_name_whole() {
    let name = "command:gcc {debug} -c {input} -o {output}";
    let gcc = |debug_info, input| plain(name, &[], &[], debug_info, input);
    assert_eq!(gcc(true, "a b;.c"), "gcc -g -c 'a b;.c' -o output");
    assert_eq!(gcc(false, "a.c"), "gcc -c a.c -o output");
}

#[test]
fn llc_says_where_it_stops() {
    let llc = |pass| plain("llc:llc", &[], &[pass], true, "a.ll");
    assert_eq!(
        llc("branch-folder"),
        "llc -stop-after=branch-folder a.ll -o output"
    );
    assert_eq!(llc("all"), "llc -filetype=obj a.ll -o output");
}
