//! A finding's `reproduce.sh`, which writes the program for any size and compiles it both ways.

use std::fmt::Display;

use dbgstress_generators::internal::script_of;

use crate::model::SubjectName;
use crate::model::Symptom;
use crate::model::hunt::{Compiler, Find, SubjectPair};
use crate::model::text::shell_words;
use crate::output::hunt::sides;
use crate::subject::plain_command;

/// Stands for the input while the command is quoted.
const INPUT: &str = "dbgstress-input";

pub(super) fn input_name(find: &Find, size: impl Display) -> String {
    format!("size-{size}.{}", find.proof.family.language.extension())
}

pub(super) fn script(subjects: &SubjectPair, find: &Find) -> String {
    let input = format!("\"{}\"", input_name(find, "$n"));
    let mut script = format!(
        "n=${{1:-{}}}\n{{\n{}}} >{input}\n",
        find.size(),
        script_of(&find.proof.family.template)
    );
    let compares_code = find.target.symptom == Symptom::CodeChange;
    let [suspect, control] = sides(subjects);
    // The control goes first, because a crash ends the script.
    let runs = [
        (&subjects.control, control, "without.txt"),
        (&subjects.suspect, suspect, "with.txt"),
    ];
    for (compiler, side, listing) in runs {
        let side = side.replace('\\', r"\\").replace('%', "%%");
        let format = format!("{side}: %U s user, %S s system, %M KiB");
        let time = shell_words(["/usr/bin/time", "-f", &format]);
        script += &format!("{time} {}\n", command(compiler).replace(INPUT, &input));
        if compares_code {
            script += &format!("\"${{OBJDUMP:-objdump}}\" -dr output >{listing}\n");
        }
    }
    if compares_code {
        script += "diff -u without.txt with.txt\n";
    }
    script
}

fn command(compiler: &Compiler) -> String {
    let command = plain_command(&compiler.id, INPUT).unwrap_or_default();
    // The plugin's command begins by setting variables, which `time` cannot do.
    match compiler.id.name.kind.as_str() {
        SubjectName::PLUGIN => format!("env {command}"),
        _ => command,
    }
}
