//! The files are well formed, whatever the points and their names.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::*;
use crate::output::markdown;
use crate::output::plot::Styles;
use crate::output::workload::workloads;

#[test]
fn growth_json_has_the_promised_fields() {
    let growth: Value = serde_json::from_str(&Report::of(sweep()).read("growth.json")).unwrap();
    assert_eq!(growth["format"], 1);
    let heap = |workload: &str, subject: &str| {
        let mut fits = growth["fits"].as_array().unwrap().iter();
        let wanted = [workload, subject, "peak_heap_bytes"];
        let fit = fits.find(|fit| {
            [&fit["workload"], &fit["subject"], &fit["metric"]].map(|v| v.as_str().unwrap())
                == wanted
        })?;
        Some(json!([fit["class"], fit["exponent"], fit["base"]]))
    };
    assert_eq!(
        heap("hub", "opt:opt-22"),
        Some(json!(["quadratic", 2.0, null]))
    );
    assert_eq!(
        heap("braid", "builtin:off+sink"),
        Some(json!(["exponential", null, 2.0]))
    );
    assert_eq!(heap("lexer.ll", "builtin:off"), None);
}

#[test]
fn the_csv_has_a_row_for_each_point_and_blanks_for_missing_figures() {
    let text = Report::of(sweep()).read("results.csv");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows: Vec<std::collections::HashMap<String, String>> =
        reader.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), sweep().len());
    assert_eq!(rows[0]["peak_heap_bytes"], "1004096");
    assert_eq!(rows[0]["allocations"], "");
}

#[test]
fn each_plot_stands_alone() {
    let report = Report::of(sweep());
    for text in [
        "braid: peak heap",
        "built-in passes",
        "off+sink",
        "exponential",
        "72ce759",
        "✕",
        "linear scale",
        r##"fill="#fff""##,
    ] {
        report.holds("braid.heap.svg", text);
    }
    report.holds("hub.heap.llvm.svg", "log scale");
    report.holds("hub.timeline.svg", "peak 4,000,000");
    // `off` and `at-end` coincide, so each takes its turn in the stripes.
    report.holds("hub.heap.svg", r#"stroke-dasharray="0 0 7 7""#);
    report.holds("hub.heap.svg", r#"stroke-dasharray="0 7 7 0""#);
}

#[test]
fn no_two_subjects_look_alike() {
    let mut points = sweep();
    points.extend((0..30).map(|n| point("hub", &format!("opt:build-{n}"), 1, 1)));
    let labels: HashSet<_> = points.iter().map(|point| &point.subject).collect();
    let styles = Styles::new(&workloads(&points));
    let looks: HashSet<_> = labels.iter().map(|label| styles.of(label)).collect();
    assert_eq!(looks.len(), labels.len());
}

#[test]
fn names_stay_text_and_cannot_steer_a_path() {
    let name = "=../../<script>x</script>|*a*[b](c)&\"\u{1b}[2J\n";
    let mut points = series(name, name, GEOMETRIC, QUADRATIC);
    points.push(file(&format!("/{name}"), "builtin:off", name, 900));
    let report = Report::of(points);

    let plots: Vec<_> = report
        .names()
        .into_iter()
        .filter(|n| n.ends_with(".svg"))
        .collect();
    assert_eq!(plots.len(), 4, "{plots:?}");
    for plot in &plots {
        assert!(plot.starts_with("script-x-script-a-b-c-2j"), "{plot}");
        let svg = report.read(plot);
        let tree = roxmltree::Document::parse(&svg).unwrap();
        assert!(!tree.descendants().any(|node| node.has_tag_name("script")));
    }
    assert!(!report.read("index.html").contains("<script"));
    assert!(!report.terminal.contains('\u{1b}'));
    report.holds("summary.md", r"\<script\>x\</script\>\|\*a\*\[b\](c)\&");
    report.holds("results.csv", "\n\"'=../../<script>");
}

#[test]
fn markdown_escapes_markup_and_nothing_else() {
    assert_eq!(
        markdown::escape("builtin:off+sink 1.5×"),
        "builtin:off+sink 1.5×"
    );
    assert_eq!(
        markdown::escape("- _a_ http://b www.c"),
        r"\- \_a\_ http:\//b www\.c"
    );
    let table = markdown::table(&["a"], &[vec!["b|\nc".into()]]);
    assert_eq!(table, "| a |\n| --- |\n| b\\|\\\\nc |\n");
}

#[test]
fn degenerate_results_still_make_a_report() {
    Report::of(Vec::new()).prints("No point was measured");
    let lone = Report::of(vec![point("hub", "builtin:off", 5, 5)]);
    lone.prints("inconclusive under off: fewer than three sizes finished");

    let extremes = [0, 1, u64::MAX / 32];
    for (size, peak) in [0, 1, u32::MAX]
        .into_iter()
        .flat_map(|n| extremes.map(|peak| (n, peak)))
    {
        let mut points = series("hub", "builtin:off", &GEOMETRIC[..2], |_| 0);
        points.push(point("hub", "builtin:off", size, peak));
        points.push(Point {
            status: Status::Timeout,
            ..point("hub", "opt:opt", size, peak)
        });
        assert!(!Report::of(points).read("index.html").contains("NaN"));
    }
}

#[test]
fn a_new_report_removes_old_plots_and_nothing_else() {
    let report = Report::of(sweep());
    let folder = report.folder.path();
    fs::write(folder.join("mine.heap.svg"), "<svg/>").unwrap();
    fs::copy(folder.join("hub.heap.svg"), folder.join("kept.svg")).unwrap();
    crate::output::write(folder, &Results::default(), None).unwrap();
    let mut drawings = report.names();
    drawings.retain(|name| name.ends_with(".svg"));
    drawings.sort();
    assert_eq!(drawings, ["kept.svg", "mine.heap.svg"]);
}
