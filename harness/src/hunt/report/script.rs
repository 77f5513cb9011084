//! A finding's `reproduce.sh`, which writes the program for any size and compiles it both ways.

use dbgstress_generators::internal::script_of;

use crate::model::Symptom;
use crate::model::hunt::{Find, SubjectPair};
use crate::output::hunt::sides;
use crate::report::Script;
use crate::subject::plain_compile;
use crate::toolchain::release_in;

pub(super) fn script(subjects: &SubjectPair, find: &Find) -> String {
    let (input, mut script) = (find.input_name(Script::variable("n")), Script::default());
    script.line(&format!("n=${{1:-{}}}", find.size()));
    let printer = script_of(&find.proof.family.template);
    script.line(&format!("{{\n{printer}}} >{}", Script::quoted(&input)));
    let compares_code = find.target.symptom == Symptom::CodeChange;
    if compares_code {
        // GNU's reads only the code of its own machine.
        let release = release_in(&subjects.suspect.version).unwrap_or_default();
        script.line(&format!("OBJDUMP=${{OBJDUMP:-$(command -v llvm-objdump-{release} || command -v llvm-objdump || echo objdump)}}"));
    }
    let [suspect, control] = sides(subjects);
    // The control goes first, because a crash ends the script.
    let runs = [
        (&subjects.control, control, "without.txt"),
        (&subjects.suspect, suspect, "with.txt"),
    ];
    for (compiler, side, listing) in runs {
        let compile = plain_compile(
            &compiler.id.with_flags(&find.proof.family.grammar.flags),
            &input,
        );
        compile
            .iter()
            .for_each(|compile| script.timed_compile(&side, compile));
        if compares_code {
            script.line(&format!("\"$OBJDUMP\" -dr output >{listing}"));
        } else if find.target.symptom == Symptom::Size {
            script.line("wc -c output");
        }
    }
    if compares_code {
        script.line("diff -u without.txt with.txt");
    }
    script.text()
}
