//! The commands that compile a point's program with the compiler alone.

use std::path::Path;

use indexmap::IndexSet;

use crate::analysis::{Series, Study};
use crate::model::text::{path_word, shell_words};
use crate::model::{Language, Origin, Point};
use crate::output::reproduce::{flag, seed_and_param_flags};
use crate::subject::plain_command;
use crate::workload::language_of;

/// One command to a line, for each real compiler at its most telling size. Empty if there is none.
pub(super) fn commands(study: &Study) -> String {
    let mut lines = IndexSet::new();
    for series in &study.series {
        // A twin is compiled at the size that it is compared at.
        let (file, maker) = program_of(telling_point(study.leader(series).unwrap_or(series)));
        if let Some(command) = plain_command(series.subject(), &file) {
            lines.extend(maker.into_iter().chain([command]));
        }
    }
    Vec::from_iter(lines).join("\n")
}

/// The point that failed, or else the largest that finished. A point that hit a limit comes last,
/// because nothing limits a plain command.
fn telling_point<'a>(series: &Series<'a>) -> &'a Point {
    let failure = series.stop().filter(|stop| !stop.status().is_limit());
    (failure.or(series.finished().next_back())).unwrap_or(series.points[0])
}

/// A point's program as an argument, and the command that makes it unless the user has it already.
fn program_of(point: &Point) -> (String, Option<String>) {
    let (workload, size) = (&point.workload, point.size.unwrap_or_default());
    let source = match &workload.origin {
        Origin::Input(path) => return (path_word(path), None),
        Origin::Family(pattern) if pattern.contains("{n}") => {
            // A point does not keep the zeros that pad a file's number.
            let padded = |width| pattern.replace("{n}", &format!("{size:0width$}"));
            let found = (1..=10).map(padded).find(|path| Path::new(path).exists());
            return (path_word(found.unwrap_or(padded(1)).as_ref()), None);
        }
        Origin::Shape(name) => vec![name.clone()],
        origin => flag(origin.flag().0, origin.flag().1),
    };
    // The size in the name keeps it from overwriting the user's own `NAME.EXT`.
    let stem = Path::new(&workload.name).file_stem().unwrap_or_default();
    let language = language_of(&workload.origin).unwrap_or(Language::Ir);
    let file = path_word(format!("{}-{size}.{}", stem.display(), language.extension()).as_ref());
    let settings = seed_and_param_flags(workload);
    let words = [source, flag("--size", size), settings, flag("-o", &file)].concat();
    (file, Some(format!("dbgstress gen {}", shell_words(words))))
}
