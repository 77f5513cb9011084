//! The commands that compile a point's program with the compiler alone.

use std::path::Path;

use indexmap::{IndexMap, IndexSet};

use crate::analysis::{Series, Study};
use crate::model::text::{path_word, shell_words};
use crate::model::{Language, Origin, Point};
use crate::output::reproduce::{flag, seed_and_param_flags};
use crate::subject::plain_command;
use crate::workload::language_of;

/// A point's program as a file.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct ProgramFile {
    /// Safe as an argument.
    pub file: String,
    /// The command that makes the file, unless the user has it already.
    pub maker: Option<String>,
}

/// One command to a line, for each real compiler at its most telling size. Empty if there is none.
pub(super) fn commands(study: &Study) -> String {
    let mut groups = IndexMap::<_, IndexSet<_>>::new();
    for series in &study.series {
        // A twin is compiled at the size that it is compared at.
        let mut all = study.series.iter();
        let leader = all.find(|other| other.subject().has_twin(series.subject()));
        let program = ProgramFile::of(telling_point(leader.unwrap_or(series)));
        if let Some(command) = plain_command(series.subject(), &program.file) {
            groups.entry(program).or_default().insert(command);
        }
    }
    let lines = groups
        .into_iter()
        .flat_map(|(program, commands)| program.maker.into_iter().chain(commands));
    lines.collect::<Vec<_>>().join("\n")
}

/// The point that failed, or else the largest that finished. A point that hit a limit comes last,
/// because nothing limits a plain command.
pub(super) fn telling_point<'a>(series: &Series<'a>) -> &'a Point {
    let failure = series.stop().filter(|stop| !stop.status().is_limit());
    failure
        .or_else(|| series.finished().next_back())
        .unwrap_or(series.points[0])
}

impl ProgramFile {
    pub fn of(point: &Point) -> Self {
        let (workload, size) = (&point.workload, point.size.unwrap_or_default());
        let existing = |path: &Path| Self {
            file: path_word(path),
            maker: None,
        };
        let source = match &workload.origin {
            Origin::Input(path) => return existing(path),
            Origin::Family(pattern) if pattern.contains("{n}") => {
                // A point does not keep the zeros that pad a file's number.
                let padded = |width| pattern.replace("{n}", &format!("{size:0width$}"));
                let found = (1..=10).map(padded).find(|path| Path::new(path).exists());
                return existing(found.unwrap_or_else(|| padded(1)).as_ref());
            }
            Origin::Shape(name) => vec![name.clone()],
            origin => flag(origin.flag().0, origin.flag().1),
        };
        // The size in the name keeps it from overwriting the user's own `NAME.EXT`.
        let stem = Path::new(&workload.name).file_stem().unwrap_or_default();
        let language = language_of(&workload.origin).unwrap_or(Language::Ir);
        let (stem, extension) = (stem.display(), language.extension());
        let file = path_word(format!("{stem}-{size}.{extension}").as_ref());
        let words = [
            source,
            flag("--size", size),
            seed_and_param_flags(workload),
            flag("-o", &file),
        ];
        let maker = Some(format!("dbgstress gen {}", shell_words(words.concat())));
        Self { file, maker }
    }
}
