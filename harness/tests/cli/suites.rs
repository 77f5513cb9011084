//! Suite files.

use crate::sandbox::{Sandbox, fixture};

fn titles(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    let points = sandbox.run(flags);
    let title = |point: &serde_json::Value| {
        format!(
            "{} {} {}",
            point["workload"], point["size"], point["subject"]
        )
    };
    points
        .iter()
        .map(|point| title(point).replace('"', ""))
        .collect()
}

#[test]
fn a_suite_runs_from_anywhere_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let suite = std::fs::read_to_string(fixture("format-1/suite.toml")).unwrap();
    sandbox.write("team/module.ll", sandbox.ok("gen hub --size 5").stdout);
    for text in [
        suite.clone(),
        format!("\u{feff}{}", suite.trim_end().replace('\n', "\r\n")),
    ] {
        sandbox.write("team/suite.toml", text);
        assert_eq!(
            titles(&sandbox, "--suite team/suite.toml"),
            [
                "hub 4 builtin:off",
                "hub 4 patched",
                "hub 8 builtin:off",
                "hub 8 patched",
                "module.ll null builtin:at-end"
            ]
        );
    }
    let patched = &sandbox.points("out")[1];
    assert_eq!(patched["subject_args"][0], "-jump-threading-threshold=3");
    assert!(
        patched["seed"] == 7
            && patched["params"]["variables"] == 2
            && patched["timeout_seconds"] == 60.0
    );
    assert_eq!(
        titles(
            &sandbox,
            "--suite team/suite.toml --subject builtin:off --sizes 6"
        ),
        ["hub 6 builtin:off"]
    );
}

#[test]
fn mistakes_in_a_suite_are_named() {
    let sandbox = Sandbox::new();
    for (text, cause) in [
        ("sample = 1", "unknown field `sample`"),
        ("[[sweep]]\nshape = ['hub']", "unknown field `shape`"),
        (
            "[[sweep]]\nshapes = ['hub']\nsubjects = [{ name = 'opt:opt', arg = [] }]",
            "unknown field `arg`",
        ),
        (
            "[[sweep]]\nshapes = ['hub']\nparams = { depth = 1 }",
            "unknown parameter `depth`",
        ),
        ("[[sweep]]\nshapes = ['hbu']", "did you mean `hub`"),
        ("[[sweep]]\nsizes = [1]", "neither `shapes` nor `inputs`"),
        ("format = 2\nnovelty = 1", "this is format 2"),
        ("", "no [[sweep]]"),
    ] {
        sandbox.write("suite.toml", text);
        sandbox.refuses("run --suite suite.toml", cause);
    }
}
