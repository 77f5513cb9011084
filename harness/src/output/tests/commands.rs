//! The commands that a report offers.

use super::*;
use crate::model::Limits;
use crate::output::reproduce::command_for;
use crate::subject::plain_command;

#[test]
fn subjects_and_sizes_share_a_command() {
    let points = ["builtin:off", "new=opt:my opt"].map(|s| series("hub", s, &[8, 16], LINEAR));
    let points = changed(points.concat(), |point| {
        point.limits = Some(Limits::default());
        if point.subject.label == "new" {
            point.subject.args = vec!["-O2".into()];
        }
    });
    assert_eq!(
        command_for("check", &points),
        "dbgstress check --shape hub --subject 'builtin:off,new=opt:my opt' --subject-arg new=-O2 \
         --sizes 8,16 --passes jump-threading --seed 1 --memory-limit 2048MiB --timeout 30s"
    );
}

#[test]
fn a_compiler_of_source_gets_its_sides_and_no_passes() {
    let points = compiles("a.c", "gcc=gcc {debug} -c {input}", [LINEAR; 3]);
    let start = "dbgstress run --family a.c.jinja --command 'gcc=gcc {debug} -c {input}' \
                 --sizes 250,500,1000,2000 --debug-info";
    assert_eq!(command_for("run", &points), format!("{start} both"));
    assert_eq!(command_for("run", &points[..4]), format!("{start} on"));
    assert_eq!(command_for("run", &points[4..]), format!("{start} off"));
}

#[test]
fn no_name_passes_for_a_flag() {
    let input = command_for("run", &[file("-x.ll", "builtin:off", "f", 1)]);
    assert!(input.contains("--input ./-x.ll "), "{input}");
    let family = WrittenReport::of(compiles("-x.c", "clang:clang", [LINEAR; 3]));
    family.holds("summary.md", "run --family=-x.c.jinja ");
    family.holds(
        "summary.md",
        "gen --family=-x.c.jinja --size 2000 -o ./-x-2000.c\n",
    );
}

#[test]
fn the_plain_command_follows_the_one_that_makes_its_file() {
    let points = blamed();
    let [with, without] = [0, 4].map(|n| plain_command(&points[n].subject, "a-2000.c").unwrap());
    let make = "dbgstress gen --family a.c.jinja --size 2000 -o a-2000.c";
    let report = WrittenReport::of(points);
    report.holds("summary.md", &format!("{make}\n{with}\n{without}\n"));
    report.holds("index.html", make);
    let make = "dbgstress gen hub --size 2000 --seed 1 -o hub-2000.ll";
    WrittenReport::of(sweep()).holds("index.html", make);
}
