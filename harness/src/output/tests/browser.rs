//! The page in a real browser.

use std::path::Path;
use std::process::Command;

use super::*;

/// Loads the page at a desktop's and a phone's width, and lists what is wrong with it.
const CHECK: &str = include_str!("check.html");

#[test]
#[ignore = "needs chromium"]
fn plots_render_and_links_resolve() {
    let mut points = sweep();
    let long = "a-build-of-opt-with-a-very-long-label".repeat(3);
    points.extend(series(&long, &long, GEOMETRIC, LINEAR));
    points.push(file("long.ll", "builtin:off", &"_ZN4llvm".repeat(50), 900));
    points.extend(changed(
        compiles("sroa.c", "clang:clang-22", [QUADRATIC, LINEAR, LINEAR]),
        |point| point.timed_in_parallel = true,
    ));
    points.extend(series("hub", "llc:llc-22", GEOMETRIC, LINEAR));
    let (bytes, overhead, runs) = (1 << 30, 5.0, Vec::new());
    let report = Report::with(&Results { points, runs }, Some(Budget { bytes, overhead }));

    let plots = report
        .names()
        .iter()
        .filter(|n| n.ends_with(".svg"))
        .count();
    assert_page_is_sound(report.folder.path(), plots);
}

/// Checks the `index.html` in `folder`, which must have this many plots.
pub(crate) fn assert_page_is_sound(folder: &Path, plots: usize) {
    let check = folder.join("check.html");
    fs::write(&check, CHECK).unwrap();
    let profile = TempDir::new().unwrap();
    let output = Command::new("chromium")
        .args([
            "--headless",
            "--no-sandbox",
            "--allow-file-access-from-files",
        ])
        .args(["--disable-background-networking", "--dump-dom"])
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .arg(&check)
        .output()
        .expect("chromium is on PATH");

    let dom = String::from_utf8_lossy(&output.stdout);
    let verdict = dom
        .split_once("<pre>")
        .and_then(|(_, rest)| rest.split_once("</pre>"));
    let expected = format!("1280: {plots} plots\n360: {plots} plots\n");
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(verdict.expect(&stderr).0, expected);
}
