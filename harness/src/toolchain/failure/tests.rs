use super::*;

fn status(stderr: &str) -> Status {
    let outcome = JobOutcome {
        secrets: Default::default(),
        ending: Ending::Exited(1),
        peak_rss_bytes: 0,
        cpu_seconds: 0.0,
        page_faults: 0,
        instructions: None,
        stderr: stderr.to_owned(),
    };
    classify(&outcome).status
}

#[test]
fn words_in_names_and_quoted_lines_decide_nothing() {
    for said in [
        "AddressSanitizer.cpp:1:10: fatal error: 'x.h' file not found",
        "In file included from Sanitizer.cpp:1:\nx.h:1:1: error: expected a type",
        "a.cpp:2:9: error: expected ';'\n    2 | throw std::bad_alloc() x\n      |    ^",
        "a.cpp:2:9: error: no member named 'x' in 'std::bad_alloc'",
        "a.c:2:1: error: unknown type name 'LLVM'\nLLVM ERROR: out of memory\n^~~~",
        "a.c:1:2: error: internal compiler error: Stack dump:",
        "a.c:1:2: error: LLVM ERROR: out of memory",
        "error[E0425]: cannot find value `Sanitizer`\n2 | panic!(\"memory allocation of 1\")",
    ] {
        assert_eq!(status(said), Status::Rejected, "{said}");
    }
}

#[test]
fn each_tool_is_understood_in_its_own_voice() {
    for said in [
        "clang-22: error: clang frontend command failed due to signal (use -v to see invocation)",
        "gcc: fatal error: Killed signal terminated program cc1",
        "a.c:3:1: internal compiler error: in f, at g.cc:1\n    3 | }\n      | ^",
        "fatal error: error in backend: Cannot select: t1",
        "==12==ERROR: AddressSanitizer: heap-use-after-free on address 0x1",
        "SUMMARY: UndefinedBehaviorSanitizer: undefined-behavior x.cpp:1:2",
        "Stack dump:\n0.\tProgram arguments: opt",
    ] {
        assert_eq!(status(said), Status::Crashed, "{said}");
    }
    for said in [
        "cc1: out of memory allocating 8 bytes after a total of 9 bytes",
        "terminate called after throwing an instance of 'std::bad_alloc'",
        "memory allocation of 64 bytes failed",
    ] {
        assert_eq!(status(said), Status::MemoryLimit, "{said}");
    }
}

#[test]
fn the_dump_knows_best_where_a_crash_was() {
    let place = |pass: &str, function: &str| {
        Some(Place {
            pass: pass.to_owned(),
            function: Some(function.to_owned()),
        })
    };
    let dump = |frame: &str| {
        format!("Stack dump:\n1.\tRunning pass 'Function Pass Manager' on module 'a.c'.\n{frame}")
    };
    let legacy = dump("2.\tRunning pass 'Debug Variable Analysis' on function '@\"a b\"'");
    assert_eq!(
        place_of_crash(&legacy, place("Earlier", "g")),
        place("Debug Variable Analysis", "a b")
    );
    let new = dump("2.\tRunning pass \"sroa<modify-cfg>\" on function \"f\"");
    assert_eq!(
        place_of_crash(&new, place("SROAPass", "f")),
        place("SROAPass", "f")
    );
    assert_eq!(place_of_crash(&new, None), place("sroa<modify-cfg>", "f"));
    assert_eq!(
        place_of_crash(&dump(""), place("Earlier", "g")),
        place("Earlier", "g")
    );
}
