//! The page in a real browser.

use std::path::Path;
use std::process::Command;

use super::*;
use crate::model::Moment;
use crate::output::plot::{by_size, memory_over_compile};

/// Loads the page at a desktop's and a phone's width, and lists what is wrong with it.
const CHECK: &str = include_str!("check.html");

#[test]
#[ignore = "needs chromium"]
fn plots_render_and_links_resolve() {
    let mut points = sweep();
    let long = "a-build-of-opt-with-a-very-long-label".repeat(3);
    points.extend(series(&long, &format!("{long}=opt:opt"), GEOMETRIC, LINEAR));
    points.push(file("long.ll", "builtin:off", &"_ZN4llvm".repeat(50), 900));
    points.extend(changed(blamed(), |point| point.timed_in_parallel = true));
    points.extend(series("hub", "llc:llc-22", GEOMETRIC, LINEAR));
    let report = WrittenReport::budgeted(points, Some((1 << 30, 5.0)));
    assert_page_is_sound(report.folder.path(), report.plots().len());
}

/// Where the last tick falls depends on the figures, so these run through every decade.
#[test]
#[ignore = "needs chromium"]
fn axis_labels_are_whole_whatever_was_measured() {
    let compiles = (0..400).map(|step| {
        let moments = [Moment {
            seconds: 1e-3 * 1.04f64.powi(step),
            bytes: (1e5 * 1.04f64.powi(step)) as u64,
            pass: String::new(),
        }];
        let plot = memory_over_compile("a.c", &[("with -g", &moments)], None);
        plot.unwrap().unwrap()
    });
    let sweeps = (0..9).flat_map(|power| {
        let sizes = [1, 2, 4, 8].map(|size| 5 * size * 10u32.pow(power));
        let points = series("hub", "builtin:off", &sizes, LINEAR);
        by_size(&points.iter().collect::<Vec<_>>()).unwrap()
    });
    let mut page =
        "<meta charset=utf-8><style>figure { margin: 0 } svg { max-width: 100% }</style>"
            .to_owned();
    for plot in compiles.chain(sweeps) {
        page += &format!("<figure>{}</figure>", plot.svg);
    }
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("index.html"), page).unwrap();
    assert_page_is_sound(folder.path(), 400 + 2 * 9);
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
