//! The commands in the README and the manual.

use std::path::Path;

use crate::sandbox::{Sandbox, assert_contains};

/// A command of a code block, and the output that is shown under it.
struct Example {
    command: String,
    shown: String,
}

fn page(name: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    std::fs::read_to_string(root.join(name)).unwrap()
}

fn pages() -> Vec<String> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let names = docs
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    let names = names.map(|name| format!("docs/{}", name.display()));
    let mut names: Vec<_> = names.filter(|name| name.ends_with(".md")).collect();
    names.extend(["README.md", "CONTRIBUTING.md", "ARCHITECTURE.md"].map(str::to_owned));
    names
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language))
        .collect()
}

fn examples(page: &str) -> Vec<Example> {
    let page = page.replace("\\\n", " ");
    let steps = blocks(&page, "console")
        .into_iter()
        .flat_map(|block| block.split("\n$ ").skip(1));
    let example = |step: &str| {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        Example {
            command: command.to_owned(),
            shown: shown.to_owned(),
        }
    };
    steps.map(example).collect()
}

#[test]
fn every_command_has_only_flags_that_exist() {
    let (sandbox, mut tried) = (Sandbox::new(), 0);
    for page in pages().iter().map(|name| page(name).replace("\\\n", " ")) {
        let code = [blocks(&page, "sh"), blocks(&page, "console")].concat();
        for line in code.iter().flat_map(|block| block.lines()) {
            let Some(args) = line
                .trim_start_matches(['$', ' '])
                .strip_prefix("dbgstress ")
            else {
                continue;
            };
            let words = shlex::split(args).unwrap();
            let own = words
                .iter()
                .take_while(|word| !["--", "|", "&&", ">"].contains(&word.as_str()));
            // clap checks the flags before it, and then stops.
            let output = sandbox
                .command("")
                .args(own)
                .arg("--help")
                .output()
                .unwrap();
            assert!(output.status.success(), "{line}\n{output:?}");
            tried += 1;
        }
    }
    assert!(tried > 30);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept = heading
            .trim_start_matches(['#', ' '])
            .to_lowercase()
            .replace(' ', "-");
        kept.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    for name in pages() {
        let text = page(&name);
        let targets = text
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let path = match file {
                "" => Path::new(&name).to_owned(),
                _ => Path::new(&name).with_file_name(file),
            };
            let exists = Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("..")
                .join(&path)
                .exists();
            assert!(exists, "{name} links to {target}");
            if !heading.is_empty() {
                let linked = page(path.to_str().unwrap());
                let mut headings = linked.lines().filter(|line| line.starts_with('#'));
                assert!(
                    headings.any(|line| anchor(line) == heading),
                    "{name} links to {target}"
                );
            }
        }
    }
}

/// Figures differ from machine to machine, so only the words before the first one are compared.
#[test]
#[ignore = "needs clang-22, opt-19, opt-22, LLVM 22's headers and Valgrind"]
fn the_examples_begin_as_they_are_shown() {
    let mut seen = std::collections::HashSet::new();
    for name in [
        "README.md",
        "docs/families.md",
        "docs/ci.md",
        "docs/remedies.md",
    ] {
        let sandbox = Sandbox::new();
        for Example { command, shown } in examples(&page(name)) {
            if let Some(file) = command.strip_prefix("cat ") {
                sandbox.write(file, shown);
            // A hunt takes minutes, and has tests of its own.
            } else if !command.contains(" hunt ") && seen.insert(command.clone()) {
                let printed = sandbox.shell(&format!("{command} || [ $? = 1 ]"));
                let opening = shown
                    .trim_start_matches(['…', '\n'])
                    .split(|c: char| c.is_ascii_digit() || c == '\n')
                    .next();
                // The widths of a table's columns follow its figures.
                let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
                assert_contains(&words(&printed), &words(opening.unwrap()));
            }
        }
    }
    assert!(seen.len() >= 4);
}
