//! A finding's `reproduce.sh`, which writes the program for any size and compiles it both ways.

use std::fmt::Display;

use dbgstress_generators::internal::script_of;

use crate::model::Symptom;
use crate::model::hunt::{Find, SubjectPair};

use crate::output::hunt::sides;
use crate::report::Script;
use crate::subject::plain_compile;

pub(super) fn input_name(find: &Find, size: impl Display) -> String {
    format!("size-{size}.{}", find.proof.family.language.extension())
}

pub(super) fn script(subjects: &SubjectPair, find: &Find) -> String {
    let (input, mut script) = (input_name(find, Script::variable("n")), Script::default());
    script.line(&format!("n=${{1:-{}}}", find.size()));
    let printer = script_of(&find.proof.family.template);
    script.line(&format!("{{\n{printer}}} >{}", Script::quoted(&input)));
    let compares_code = find.target.symptom == Symptom::CodeChange;
    let [suspect, control] = sides(subjects);
    // The control goes first, because a crash ends the script.
    let runs = [
        (&subjects.control, control, "without.txt"),
        (&subjects.suspect, suspect, "with.txt"),
    ];
    for (compiler, side, listing) in runs {
        let compile = plain_compile(&compiler.id, &input);
        compile
            .iter()
            .for_each(|compile| script.timed_compile(&side, compile));
        if compares_code {
            script.line(&format!("\"${{OBJDUMP:-objdump}}\" -dr output >{listing}"));
        }
    }
    if compares_code {
        script.line("diff -u without.txt with.txt");
    }
    script.text()
}
