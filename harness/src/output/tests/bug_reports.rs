//! The parts that `blame`, `hunt` and `verify` build their outputs from.

use std::process::Command;

use super::*;
use crate::model::Moment;
use crate::output::bug_report::BugReport;
use crate::output::plot::memory_over_compile;
use crate::output::{Page, Row, Table};

fn table(name: &str) -> Option<Table> {
    let row = Row::new().text("pass", name);
    Table::new(name, [row.figure("time", "2s".to_owned())])
}

#[test]
fn a_bug_reports_script_runs_from_any_folder() {
    let points = blamed();
    let report = BugReport {
        title: "SROAPass is quadratic".into(),
        sentences: vec!["It takes <much>.".into()],
        version: "LLVM 22.1.8".into(),
        pass: Some("SROAPass".into()),
        tables: Vec::from_iter(table("Figures")),
        points: points.iter().collect(),
        inputs: vec![("a.c".into(), b"int x;".into())],
        script: "cat a.c\nfalse\necho unreachable".into(),
        ..BugReport::default()
    };
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("a folder");
    let text = fs::read_to_string(report.write(&folder).unwrap()).unwrap();
    for part in [
        r"\<much\>",
        "Version: LLVM 22.1.8",
        "Pass: SROAPass",
        "| 2s |",
        "(a-c.heap.svg)",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert!(folder.join("a-c.heap.svg").exists());
    let run = Command::new("sh")
        .arg(folder.join("reproduce.sh"))
        .output()
        .unwrap();
    assert_eq!(
        (run.status.code(), &run.stdout[..]),
        (Some(1), &b"int x;"[..])
    );
    let mode =
        std::os::unix::fs::MetadataExt::mode(&folder.join("reproduce.sh").metadata().unwrap());
    assert_eq!(mode & 0o111, 0o111);
}

#[test]
fn an_input_cannot_leave_the_folder_or_replace_the_script() {
    let parent = TempDir::new().unwrap();
    for name in ["../a.c", "reproduce.sh", ""] {
        let inputs = vec![(name.into(), Vec::new())];
        let report = BugReport {
            inputs,
            ..BugReport::default()
        };
        assert!(
            report.write(&parent.path().join("report")).is_err(),
            "{name}"
        );
    }
}

#[test]
fn a_page_escapes_everything_and_marks_the_pass() {
    let name = "<script>\u{1b}";
    let moment = |seconds, bytes, pass: &str| Moment {
        seconds,
        bytes,
        pass: pass.into(),
    };
    let curve = [
        moment(0.2, 1 << 20, "Front end"),
        moment(1.5, 90 << 20, name),
        moment(2.0, 9 << 20, "GVNPass"),
    ];
    let curves = [("with -g", &curve[..]), (name, &curve[..1])];
    let plot = |marked| memory_over_compile(name, &curves, marked).unwrap().unwrap();
    assert!(!plot(None).svg.contains("#ffe58a"));
    let plot = plot(Some(name));
    roxmltree::Document::parse(&plot.svg).unwrap();
    assert!(plot.svg.contains("#ffe58a") && plot.svg.contains("peak 90.0 MiB"));
    assert!(
        memory_over_compile(name, &[("none", &[])], None)
            .unwrap()
            .is_none()
    );

    let folder = TempDir::new().unwrap();
    let mut page = Page::new(name);
    page.paragraph(name)
        .section(name, name)
        .notes([name])
        .code(name);
    page.warnings([name]).list([name]).terms([(name, name)]);
    page.folded(name).code(name);
    let path = page
        .tables(table(name))
        .plots([plot])
        .write(folder.path())
        .unwrap();
    let html = fs::read_to_string(path).unwrap();
    assert!(!html.contains("<script") && !html.contains('\u{1b}'));
    assert!(html.contains("<table>") && html.contains("<svg"));
    assert!(!(page.terminal() + &page.markdown()).contains('\u{1b}'));
}

#[test]
fn a_part_is_only_where_it_belongs() {
    let mut page = Page::new("Title");
    page.on_terminal().paragraph("short");
    page.in_files().paragraph("long").in_html().paragraph("web");
    page.gap().code("```").gap();
    assert_eq!(page.terminal(), "short\n\n  ```\n");
    assert_eq!(page.markdown(), "# Title\n\nlong\n\n````\n```\n````\n");
}
