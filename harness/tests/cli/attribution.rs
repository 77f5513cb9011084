//! Which pass and which function real compilers' costs are charged to.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, number};

fn blame(sandbox: &Sandbox, command: &str) -> Value {
    let _ = std::fs::remove_dir_all(sandbox.path("out"));
    sandbox.ok(&format!("blame --no-bug-report --out out -- {command}"));
    sandbox.json("out/blame.json")["units"][0].take()
}

fn pass<'a>(unit: &'a Value, name: &str) -> Option<&'a Value> {
    let passes = unit["passes"].as_array().unwrap();
    passes.iter().find(|pass| pass["pass"] == name)
}

/// Debug info spells out a type's name, whose length doubles with each level.
fn nested_types(levels: u32) -> String {
    let mut source =
        "pub struct Two<A, B>(pub Option<Box<A>>, pub Option<Box<B>>);\npub type T0 = u8;\n"
            .to_owned();
    for level in 1..=levels {
        source += &format!("pub type T{level} = Two<T{0}, T{0}>;\n", level - 1);
    }
    source + &format!("pub fn consume(_value: T{levels}) {{}}\n")
}

#[test]
fn embedding_is_charged_only_where_rustc_embeds() {
    let sandbox = Sandbox::new();
    sandbox.write("names.rs", nested_types(13));
    let rustc = "rustc --crate-type lib -g -Ccodegen-units=1 names.rs";
    let embedding = blame(&sandbox, rustc);
    let figures = &pass(&embedding, "Bitcode embedding").unwrap()["with"];
    assert!(number(figures, "memory_rise_bytes") > 1 << 20, "{figures}");
    assert!(pass(&embedding, "Back-end set-up").is_none());
    let plain = blame(&sandbox, &format!("{rustc} -Cembed-bitcode=no"));
    assert!(pass(&plain, "Back-end set-up").is_some());
    assert!(pass(&plain, "Bitcode embedding").is_none());
}

#[test]
fn rustcs_heap_is_counted_and_repeats() {
    let sandbox = Sandbox::new();
    sandbox.write("names.rs", nested_types(13));
    let [first, second] = [(); 2].map(|()| {
        let unit = blame(
            &sandbox,
            "rustc --crate-type lib -g -Ccodegen-units=1 names.rs",
        );
        let heap = number(&unit["with"], "peak_heap_bytes");
        assert!(
            heap > number(&unit["without"], "peak_heap_bytes") + (4 << 20),
            "{unit}"
        );
        heap
    });
    assert!(first.abs_diff(second) < first / 100, "{first}, {second}");
}

#[test]
fn a_tool_that_says_more_than_the_ring_holds_keeps_its_last_words() {
    let sandbox = Sandbox::new();
    sandbox.build_tool("announce.c", "");
    let point = sandbox
        .run("--shape hub --sizes 5 --samples 1 --subject opt:./tool")
        .remove(0);
    assert_eq!(point["status"], "crashed", "{point}");
    assert_eq!(point["stderr_tail"].as_str().unwrap().trim(), "last words");
    assert_contains(&point["running"].to_string(), "LastPass");
}

#[test]
#[ignore = "needs clang-16"]
fn a_loop_is_charged_to_its_function() {
    let sandbox = Sandbox::new();
    let variables: String = (0..300)
        .map(|index| format!("int v{index} = i + {index}; "))
        .collect();
    let body =
        format!("_Pragma(\"unroll\") for (int i = 0; i < 300; i++) {{ {variables} put(i); }}");
    sandbox.write(
        "loop.c",
        format!("void put(int);\nvoid owner(void) {{ {body} }}\n"),
    );
    for names in ["-fdiscard-value-names", "-fno-discard-value-names"] {
        let unit = blame(
            &sandbox,
            &format!("clang-16 -O2 -g {names} -emit-llvm -c loop.c"),
        );
        let culprit = &unit["memory_culprit"];
        assert_eq!(
            [&culprit["pass"], &culprit["function"]],
            ["LoopFullUnrollPass", "owner"]
        );
    }
}

#[test]
#[ignore = "needs opt-10"]
fn an_old_optimizer_is_not_taken_for_the_back_end() {
    let sandbox = Sandbox::new();
    sandbox.shell("dbgstress gen hub --size 200 -o hub.ll");
    let unit = blame(&sandbox, "opt-10 -jump-threading hub.ll -o hub.bc");
    assert_eq!(pass(&unit, "Jump Threading").unwrap()["stage"], "optimizer");
}
