//! The files are well formed, whatever the points and their names.

use std::collections::HashSet;

use super::*;
use crate::analysis::Series;
use crate::output::page::markdown;
use crate::output::plot::Styles;

#[test]
fn growth_json_has_the_promised_fields() {
    let report = WrittenReport::of(sweep());
    report.holds("growth.json", r#"{"format": 1,"#);
    let fits = report.of_heap(
        "fits",
        &["workload", "subject", "class", "exponent", "base"],
    );
    assert!(fits.contains(&json!(["hub", "opt:opt-22", "quadratic", 2.0, null])));
    assert!(fits.contains(&json!([
        "braid",
        "builtin:off+sink",
        "exponential",
        null,
        2.0
    ])));
    assert!(fits.iter().all(|fit| fit[0] != "lexer.ll"));

    let intervals = report.of_heap("fits", &["workload", "exponent_interval"]);
    let interval = |workload: &str| &intervals.iter().find(|fit| fit[0] == workload).unwrap()[1];
    let [low, high] = [0, 1].map(|end| interval("hub")[end].as_f64().unwrap());
    assert!(1.5 < low && low <= 2.0, "{low}");
    assert!((2.0..2.5).contains(&high), "{high}");
    assert!(interval("braid")[1].is_null());
}

#[test]
fn the_csv_has_its_released_columns_a_row_for_each_point_and_blanks_for_missing_figures() {
    let text = WrittenReport::of(sweep()).read("results.csv");
    let released = include_str!("../../../tests/cli/fixtures/44b76ef/results/results.csv");
    let header = format!("{},debug_info,", released.lines().next().unwrap());
    assert!(text.starts_with(&header));
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows: Vec<std::collections::HashMap<String, String>> =
        reader.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), sweep().len());
    assert_eq!(rows[0]["peak_heap_bytes"], "1004096");
    assert_eq!(rows[0]["allocations"], "");
}

#[test]
fn each_plot_stands_alone() {
    let report = WrittenReport::of(sweep());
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
    points.extend(compiles("a.c", "clang:clang", [LINEAR; 3]));
    points.push(point("hub", "llvm:off@opt", 1, 1));
    let all = Series::all(&points);
    let (styles, labels) = (Styles::new(&all), all.iter().map(|series| &series.label));
    let labels: HashSet<_> = labels.collect();
    let looks: HashSet<_> = labels.iter().flat_map(|label| styles.get(label)).collect();
    assert_eq!(looks.len(), labels.len());
}

#[test]
fn names_stay_text_and_cannot_steer_a_path() {
    let name = "=../../<script>x</script>|*a*[b](c)&\"\u{1b}[2J\n";
    let mut points = changed(series(name, "opt:opt", GEOMETRIC, QUADRATIC), |point| {
        point.subject.label = name.into();
        point.measurement.add_note(name);
        point.measurement.phases = vec![phase(name, point.size.unwrap().into())];
    });
    points.push(file(&format!("/{name}"), "builtin:off", name, 900));
    let report = WrittenReport::of(points);

    let plots = report.plots();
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
    for (text, escaped) in [
        ("builtin:off+sink 1.5×", "builtin:off+sink 1.5×"),
        ("- _a_ http://b www.c", r"\- \_a\_ http:\//b www\.c"),
        ("1. x.ll", r"1\. x.ll"),
        ("  20) x", r"20\) x"),
        ("1.5 MiB", "1.5 MiB"),
    ] {
        assert_eq!(markdown::escape(text), escaped);
    }
}

#[test]
fn degenerate_results_still_make_a_report() {
    WrittenReport::of(Vec::new()).prints("No point was measured");
    let lone = WrittenReport::of(vec![point("hub", "builtin:off", 5, 5)]);
    lone.prints("inconclusive under builtin:off: fewer than three sizes finished");

    let extremes = [0, 1, u64::MAX / 32];
    for (size, peak) in [0, 1, u32::MAX]
        .into_iter()
        .flat_map(|n| extremes.map(|peak| (n, peak)))
    {
        let mut points = series("hub", "builtin:off", &GEOMETRIC[..2], |_| 0);
        points.push(point("hub", "builtin:off", size, peak));
        points.push(Point {
            measurement: Measurement::ended(Status::Timeout),
            ..point("hub", "opt:opt", size, peak)
        });
        assert!(!WrittenReport::of(points).read("index.html").contains("NaN"));
    }
}

#[test]
fn a_new_report_removes_old_plots_and_nothing_else() {
    let report = WrittenReport::of(sweep());
    let folder = report.folder.path();
    fs::write(folder.join("mine.heap.svg"), "<svg/>").unwrap();
    fs::copy(folder.join("hub.heap.svg"), folder.join("kept.svg")).unwrap();
    crate::output::Page::default().write_plots(folder).unwrap();
    assert_eq!(report.plots(), ["kept.svg", "mine.heap.svg"]);
}

#[test]
fn no_separator_starts_a_formula() {
    let points = ["a;=1+1.ll", "b;\"@x,.ll"].map(|name| file(name, "builtin:off", "f", 1));
    let report = WrittenReport::of(points.into());
    report.holds("results.csv", "\na;'=1+1.ll,");
    report.holds("results.csv", "\n\"b;'\"\"@x,.ll\",");
}

#[test]
fn sizes_sort_as_numbers() {
    let report = WrittenReport::of(series("hub", "builtin:off", &[100, 9, 10], LINEAR));
    let csv = report.read("results.csv");
    let sizes: Vec<_> = csv
        .lines()
        .filter_map(|row| row.split(',').nth(1))
        .collect();
    assert_eq!(sizes, ["size", "9", "10", "100"]);
    report.holds("summary.md", "--sizes 9,10,100");
}

#[test]
fn summaries_stay_short_however_large_the_sweep() {
    let name = |index| format!("{}{index}.ll", "folder/".repeat(20));
    let mut points: Vec<_> = (0..500)
        .map(|n| file(&name(n), "builtin:off", "f", n))
        .collect();
    for index in 0..6 {
        let (name, laws) = (name(index) + ".c", [QUADRATIC, LINEAR, LINEAR]);
        points.extend(compiles(&name, "clang:clang", laws));
    }
    let report = WrittenReport::budgeted(points, Some((1 << 30, 1.0)));
    let (summary, text) = (report.read("summary.md"), report.short);
    assert!((60_000..=65_536).contains(&summary.len()));
    assert!(summary.ends_with("has the rest.\n"));
    assert!(
        text.lines().count() <= 45 && text.contains("488 more rows"),
        "{text}"
    );
}

#[test]
fn a_long_title_of_a_plot_is_wrapped() {
    let name = "records-of-inlined-calls-in-a-loop-of-switches";
    let report = WrittenReport::of(series(name, "builtin:off", GEOMETRIC, LINEAR));
    let file = format!("{name}.heap.svg");
    report.holds(&file, ">records-of-inlined-calls-in-a-loop-of-</text>");
    report.holds(&file, ">switches: peak heap</text>");
}

#[test]
fn a_final_count_is_never_drawn_as_a_peak() {
    let subjects = ["builtin:off", "opt:opt-22", "llvm:stock@opt-19"];
    let report = WrittenReport::of(hub(&subjects.map(|name| (name, QUADRATIC))));
    report.holds("hub.values.svg", "llvm:stock@opt-19");
    assert!(!report.read("hub.values.svg").contains("opt:opt-22"));
    report.holds("hub.left.svg", "debug values left");
    report.holds("hub.left.svg", "opt:opt-22");
}
