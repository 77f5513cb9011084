//! No command replaces a file that is not its own.

use crate::sandbox::{Sandbox, assert_contains};

const SWEEP: &str = "--shape hub --sizes 2,4 --subject builtin:amortized";
const BLAME: &str = "blame --out site -- cc -c a.c";
const RANK: &str = "blame --out site -- cc -c a.c b.c";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int a;");
    sandbox.write("b.c", "int b;");
    sandbox
}

#[test]
fn a_users_file_of_one_of_our_names_is_left_as_it_is() {
    let sandbox = sandbox();
    sandbox.ok(&format!("run {SWEEP} --out earlier"));
    let [run, check] =
        ["run", "check --update"].map(|command| format!("{command} {SWEEP} --out site"));
    let hunt = "hunt --command 'cc=cc {debug} -c {input} -o {output}' --families 1 --out site";
    let of_sweep = "index.html summary.md results.csv results.jsonl";
    for (command, names) in [
        (run.as_str(), of_sweep),
        (&check, "index.html check.md"),
        ("report earlier --out site", of_sweep),
        (BLAME, "index.html blame.json bug-report/source.c"),
        (RANK, "index.html blame.json blame.jsonl"),
        (hunt, "index.html hunt.json"),
        (
            "profile --subject builtin:off --shape hub --size 2 --out site",
            "dhat-heap.json",
        ),
    ] {
        for name in names.split(' ').map(|name| format!("site/{name}")) {
            let mine = r#"{"format": "mine"#;
            sandbox.write(&name, mine);
            sandbox.refuses(command, "would be replaced");
            assert_eq!(sandbox.read(&name), mine, "{command}");
            assert_eq!(sandbox.shell("find site -type f; rm -r site").trim(), name);
        }
    }
    sandbox.write("site/results.jsonl", "");
    sandbox.write("site/index.html", "mine");
    sandbox.refuses(&run, "index.html already exists");
}

#[test]
fn a_users_picture_is_not_taken_for_a_plot() {
    let sandbox = sandbox();
    sandbox.ok(&format!("run {SWEEP} --out site"));
    sandbox.write("site/notes.txt", "mine");
    sandbox.ok("report site");
    let plot = sandbox.shell("ls site/*.svg | head -n 1");
    sandbox.write(plot.trim(), "<svg/>");
    sandbox.refuses("report site", "is not a plot of ours");
    assert_eq!(
        sandbox.read(plot.trim()) + &sandbox.read("site/notes.txt"),
        "<svg/>mine"
    );
}

#[test]
fn a_bug_report_is_replaced_only_while_nobody_has_changed_its_folder() {
    let sandbox = sandbox();
    sandbox.script(
        "cc",
        r#"case " $* " in *" -g "*) set -- -Da=other "$@" ;; esac; exec cc "$@""#,
    );
    let verify = "verify --input a.c --out site --command 'cc=./cc {debug} -c {input} -o {output}'";
    for _ in 0..2 {
        assert_contains(&sandbox.exits(1, verify).stdout, "site/1-a-c-cc/report.md");
    }
    sandbox.write("site/1-a-c-cc/program.c", "mine");
    assert_contains(
        &sandbox.exits(1, verify).stdout,
        "site/1-a-c-cc-2/report.md",
    );
    assert_eq!(sandbox.read("site/1-a-c-cc/program.c"), "mine");

    sandbox.ok(BLAME);
    sandbox.write("site/bug-report/reproduce.sh", "mine");
    sandbox.write("site/bug-report/source.c", "int mine;");
    sandbox.ok(BLAME);
    sandbox.ok("blame --out site -- cc -c site/bug-report/source.c");
    assert_eq!(sandbox.read("site/bug-report/source.c"), "int mine;");
}

#[test]
fn a_locked_folder_is_refused_and_a_failure_leaves_none() {
    let sandbox = sandbox();
    sandbox.refuses(
        "blame --out new/site -- cc -c missing.c",
        "there is no file",
    );
    assert!(!sandbox.path("new").exists());
    sandbox.shell("mkdir site");
    sandbox.refuses("blame --out site -- cc -c missing.c", "there is no file");
    let lock = std::fs::File::open(sandbox.path("site")).unwrap();
    lock.lock().unwrap();
    for command in [BLAME, RANK, &format!("run {SWEEP} --out site")] {
        sandbox.refuses(command, "another run is writing to site");
    }
}

#[test]
fn a_ranking_resumes_in_its_own_folder() {
    let sandbox = sandbox();
    sandbox.ok("blame -- cc -c a.c b.c");
    sandbox.ok("blame -- cc -c a.c");
    let single = sandbox.read("dbgstress-out/blame-2/blame.json");
    assert_contains(
        &sandbox.ok("blame --resume -- cc -c a.c b.c").stdout,
        "blame-1/index.html",
    );
    assert_eq!(sandbox.read("dbgstress-out/blame-2/blame.json"), single);
}
