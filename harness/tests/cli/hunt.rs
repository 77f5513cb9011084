//! `dbgstress hunt`, and `report` on hunts.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains, fixture, number, wait_until};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(fixture("fake-cc"), sandbox.path("fake-cc")).unwrap();
    sandbox
}

fn hunt(fake: &str, more: &str) -> String {
    format!("hunt --subject cc=clang:./fake-cc --subject-arg cc=--fake={fake} --jobs 1 {more}")
}

fn findings(sandbox: &Sandbox, folder: &str) -> Vec<Value> {
    let hunt = sandbox.json(&format!("{folder}/hunt.json"));
    hunt["findings"].as_array().unwrap().clone()
}

fn text<'a>(finding: &'a Value, field: &str) -> &'a str {
    finding[field].as_str().unwrap()
}

/// Whether a finding's script succeeds, and what it prints on standard error.
fn reproduce(sandbox: &Sandbox, folder: &str, finding: &Value) -> (bool, String) {
    let script = sandbox.path(&format!(
        "{folder}/{}/reproduce.sh",
        text(finding, "folder")
    ));
    let output = Command::new(script).output().unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_sound_compiler_gives_no_finding() {
    let sandbox = sandbox();
    let output = sandbox.ok(&hunt("none", "--families 4"));
    assert_contains(&output.stdout, "0 findings, from 4 families");
    assert_contains(&output.stdout, "machine code of 4 could not be compared");
    let hunt = sandbox.json("dbgstress-out/hunt-1/hunt.json");
    assert_eq!((number(&hunt, "format"), number(&hunt, "tried")), (1, 4));
}

#[test]
fn a_blow_up_becomes_a_family_that_run_takes() {
    let sandbox = sandbox();
    let output = sandbox.exits(1, &hunt("hoard", "--families 6 --out out"));
    assert_contains(
        &output.stderr,
        "found: The compiler takes quadratic memory with -g",
    );
    let finding = &findings(&sandbox, "out")[0];
    assert_eq!(
        (text(finding, "kind"), text(finding, "class")),
        ("memory", "quadratic")
    );
    let (family, size) = (text(finding, "family"), number(finding, "size"));
    let program = sandbox
        .ok(&format!("gen --family out/{family} --size {size}"))
        .stdout;
    let extension = family.rsplit('.').nth(1).unwrap();
    let input = format!("out/{}/size-{size}.{extension}", text(finding, "folder"));
    assert_eq!(sandbox.read(&input).trim_end(), program.trim_end());
}

#[test]
fn hunts_merge_and_one_that_is_given_twice_counts_once() {
    let sandbox = sandbox();
    for seed in [1, 2] {
        sandbox.exits(
            1,
            &hunt("crash", &format!("--families 6 --seed {seed} --out {seed}")),
        );
    }
    assert_contains(
        &sandbox.ok("report 1 2 1 --out both").stdout,
        "1 cause in 2 findings, from 12 families",
    );
    let finding = &findings(&sandbox, "both")[0];
    assert_eq!(
        (text(finding, "kind"), number(finding, "size")),
        ("crash", 1)
    );
    assert_contains(
        &sandbox.read("both/findings/crash/report.md"),
        "<b>Assertion failed",
    );

    let before = sandbox.read("both/hunt.json");
    sandbox.ok("report both");
    assert_eq!(sandbox.read("both/hunt.json"), before);
    sandbox.refuses("report 1 --out 2", "already holds other results");
    sandbox.refuses(&hunt("crash", "--out both --resume"), "a merge of several");
    sandbox.ok(&hunt("none", "--families 1 --out other"));
    sandbox.refuses(
        "report 1 other",
        "another compiler, or with other arguments",
    );
    sandbox.refuses("report 1 .", "1 holds a hunt, and . does not");
    sandbox.write(
        "1/hunt.json",
        before.replace(r#""kind": "crash""#, r#""kind": "smell""#),
    );
    sandbox.refuses("report 1", "unknown variant `smell`");
}

#[test]
fn an_interrupted_hunt_resumes_with_all_it_had() {
    let sandbox = sandbox();
    let mut command = sandbox.command(&hunt("crash", "--out out"));
    let child = command.stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| sandbox.path("out/hunt.json").exists() && !findings(&sandbox, "out").is_empty());
    sandbox.refuses(
        &hunt("crash", "--out out --resume"),
        "another run is writing",
    );
    let interrupted = Command::new("kill")
        .args(["-INT", &child.id().to_string()])
        .status();
    assert!(interrupted.unwrap().success());
    let said = child.wait_with_output().unwrap().stderr;
    assert_contains(&String::from_utf8(said).unwrap(), "--out out --resume");

    // A finding that was not yet examined is examined on resuming.
    let evidence = || {
        Vec::from_iter(
            findings(&sandbox, "out")
                .iter()
                .map(|it| it["shown"].clone()),
        )
    };
    let before = evidence();
    let tried = || {
        sandbox
            .read("out/search.jsonl")
            .matches(r#""tried""#)
            .count()
    };
    let total = tried() + 3;
    sandbox.refuses(&hunt("crash", "--out out"), "add --resume");
    sandbox.refuses(
        &hunt("crash", "--out out --resume --seed 2"),
        "its seed is 1",
    );
    sandbox.refuses(&hunt("none", "--out out --resume"), "with other flags");
    sandbox.exits(
        1,
        &hunt("crash", &format!("--out out --resume --families {total}")),
    );
    assert_eq!(evidence(), before);
    assert_ne!(findings(&sandbox, "out")[0]["releases"], json!([]));
    assert_eq!(tried(), total);
    assert_eq!(
        number(&sandbox.json("out/hunt.json"), "tried"),
        total as u64
    );
}

#[test]
fn a_finding_is_tried_on_each_installed_release_and_a_regression_leads() {
    for fake in ["crash", "hoard"] {
        let sandbox = sandbox();
        let cc = sandbox.path("fake-cc").display().to_string();
        for (release, flag) in [("9", "--fake=none"), ("97", "--fake=reject"), ("100", "")] {
            let version = format!("[ $1 = --version ] && exec echo clang version {release}.0.0");
            let body = format!("{version}\nexec {cc} \"$@\" {flag}");
            sandbox.script(&format!("clang-{release}"), &body);
        }
        let mut command = sandbox.command(&hunt(fake, "--families 6 --out out"));
        let path = format!("{}:/usr/bin:/bin", sandbox.path("").display());
        let printed = command.env("PATH", path).output().unwrap().stdout;
        let printed = String::from_utf8(printed).unwrap();
        assert_contains(&printed, "regression since clang 9.0.0");

        let finding = &findings(&sandbox, "out")[0];
        let releases = finding["releases"].as_array().unwrap().iter();
        // Real releases may be installed too, and they refuse the fake's flag.
        let told = releases.filter(|it| !it["has"].is_null() || it["version"] == "clang 97.0.0");
        assert_eq!(
            Vec::from_iter(told.map(|it| (text(it, "version"), it["has"].as_bool()))),
            [
                ("clang 9.0.0", Some(false)),
                ("clang 97.0.0", None),
                ("clang 99.1.0", Some(true)),
                ("clang 100.0.0", Some(true))
            ]
        );
        let report = sandbox.read(&format!("out/{}/report.md", text(finding, "folder")));
        let first = report.lines().nth(2);
        assert_eq!(first, Some("This is a regression since clang 9.0.0."));
    }
}

/// The fixture is eleven findings of a real hunt in clang 22, as 1b1b9b5 stored them.
#[test]
fn a_stored_hunt_keeps_its_findings_and_is_shown_by_cause() {
    let sandbox = Sandbox::new();
    let stored = std::fs::read(fixture("1b1b9b5/hunt-clang/hunt.json")).unwrap();
    sandbox.write("out/hunt.json", stored);
    assert_contains(&sandbox.ok("report out").stdout, "5 causes in 11 findings");
    let all = findings(&sandbox, "out");
    let of = |pass: &str| all.iter().find(|it| it["pass"] == pass).unwrap();

    // Each of these passes only handles the records of one tree of inlined calls.
    assert_eq!(of("SROAPass")["cause"], of("JumpThreadingPass")["cause"]);
    assert_eq!(of("SROAPass")["known_as"], "inline-tree");
    let summary = sandbox.read("out/summary.md");
    assert_contains(&summary, "llvm-project/issues/139970");

    // One template has one growth and one verdict, although a buffer doubles at its last size.
    let (emission, front_end) = (of("DWARF and object emission"), of("Front end"));
    assert_eq!(emission["starts_in"], "Front end");
    assert_eq!(
        front_end["also_in"],
        json!([emission["pass"], ".debug_str"])
    );
    assert!(emission["exponent"].as_f64().unwrap() < 2.25);
    assert_eq!([&emission["needless"], &front_end["needless"]], [false; 2]);

    // Its sections are quadratic by chance, and a twentieth of its memory.
    let tracking = of("Assignment Tracking Analysis");
    assert_eq!(tracking["debug_sections_class"], "quadratic");
    assert!(tracking["needless"].is_null());

    // Only the chain of inlined calls and the change of code are worth filing.
    let pointed = summary.lines().filter(|line| line.contains("findings/"));
    assert_eq!(pointed.count(), 2);
}

#[test]
fn a_hang_with_debug_info_alone_is_a_finding() {
    let sandbox = sandbox();
    let output = sandbox.exits(1, &hunt("hang", "--families 4 --timeout 300ms --out out"));
    assert_contains(
        &output.stderr,
        "found: The compiler runs out of time only with -g",
    );
    assert_eq!(
        findings(&sandbox, "out")[0]["shown"]["suspect"]["status"],
        "timeout"
    );
    assert_contains(&sandbox.ok("report out").stdout, "the limit");
}

#[test]
fn a_hunt_that_measures_nothing_does_not_pass() {
    sandbox().refuses(
        &hunt("none", "--families 2 --memory-limit 1KiB"),
        "finished no family",
    );
}

#[test]
fn a_hunt_is_not_resumed_on_another_compiler() {
    let sandbox = sandbox();
    sandbox.ok(&hunt("none", "--families 1 --out out"));
    sandbox.shell("cp fake-cc other-cc");
    sandbox.refuses(
        &hunt("none", "--out out --resume").replace("fake-cc", "other-cc"),
        "it ran another compiler",
    );
}

#[test]
fn against_finds_only_what_the_subject_does_worse() {
    let sandbox = sandbox();
    let against = |old: &str| {
        format!("--against old=clang:./fake-cc --subject-arg old=--fake={old} --families 6")
    };
    let output = sandbox.exits(1, &hunt("crash", &against("none")));
    assert_contains(&output.stderr, "crashes only in cc");
    sandbox.refuses(&hunt("crash", &against("crash")), "finished no family");
    // The first families are wide, and the control crashes on them all.
    sandbox.ok(&hunt(
        "none",
        &against("crash").replace("--families 6", "--families 48"),
    ));
}

#[test]
fn bad_usage_is_refused() {
    let sandbox = sandbox();
    sandbox.refuses("hunt", "--subject");
    sandbox.refuses("hunt --subject opt:./fake-opt", "does not read");
    sandbox.refuses("hunt --subject clang:./missing", "cannot run");
    sandbox.refuses(&hunt("none", "--language rs"), "does not read");
    sandbox.refuses(&hunt("none", "--language cxx"), "unknown language `cxx`");
    sandbox.refuses(&hunt("none", "--against cc=clang:./fake-cc"), "label them");
    sandbox.refuses(
        &hunt("none", "--subject-arg other=-O1"),
        "does not begin with",
    );
    sandbox.refuses(&hunt("none", "--resume"), "there is no hunt to resume");
    assert!(!sandbox.path("dbgstress-out").exists());
    sandbox.write("run/index.html", "");
    sandbox.refuses(&hunt("none", "--out run"), "index.html already exists");
    sandbox.refuses(&hunt("reject", "--families 2"), "finished no family");
}

#[test]
#[ignore = "needs clang-22, llvm-22-dev and /usr/bin/time"]
fn a_planted_pass_is_found_behind_its_two_pieces() {
    let sandbox = Sandbox::new();
    let build = r#"c++ $(llvm-config-22 --cxxflags) -fPIC -shared "$0" -o planted.so"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", build]).arg(fixture("planted.cpp"));
    assert!(
        shell
            .current_dir(sandbox.path(""))
            .status()
            .unwrap()
            .success()
    );

    // At -O0 each family is quick, and clang's own blow-ups do not use up the time.
    let plugin = sandbox.path("planted.so").display().to_string();
    let args = format!("--subject-arg cc=-O0 --subject-arg cc=-fpass-plugin={plugin}");
    let mut hunt = sandbox.command(&format!(
        "hunt --subject cc=clang:clang-22 {args} --families 600 --out out"
    ));
    let mut hunt = hunt.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(hunt.stderr.take().unwrap()).lines();
    let is_news = |line: String| line.contains("found: PlantedPass") && line.contains(" memory ");
    let is_found = lines.any(|line| is_news(line.unwrap()));
    hunt.kill().unwrap();
    hunt.wait().unwrap();
    assert!(is_found, "600 families did not reveal the pass");

    let is_planted =
        |finding: &Value| finding["pass"] == "PlantedPass" && finding["kind"] == "memory";
    let finding = findings(&sandbox, "out")
        .into_iter()
        .find(is_planted)
        .unwrap();
    assert_eq!(finding["class"], "quadratic");
    let pieces = text(&finding, "pieces");
    let switches = ["cases", "fallthrough", "switch"]
        .iter()
        .any(|piece| pieces.contains(piece));
    assert!(pieces.contains("divide") && switches, "{pieces}");
    let (succeeded, printed) = reproduce(&sandbox, "out", &finding);
    let kibibytes = |line: &str| line.rsplit(' ').nth(1).unwrap().parse::<u64>().unwrap();
    let [without, with] = *printed.lines().map(kibibytes).collect::<Vec<_>>() else {
        panic!("{printed}");
    };
    assert!(succeeded && 2 * with > 3 * without, "{printed}");
    let tried = &sandbox.json("out/hunt.json")["tried"];
    println!("{} after {tried} families\n{printed}", finding["pieces"]);
}
