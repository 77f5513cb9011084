//! Asks gdb and lldb, and judges their answers.

use super::Question::{self, *};
use super::{Build, WRONG};
use crate::sandbox::Sandbox;

/// How the debuggers say that they do not have a value.
const ADMISSIONS: &[&str] = &[
    "optimized out",
    "No symbol",
    "no member named",
    "incomplete type",
    "error:",
    "not available",
    "unavailable",
    "could not evaluate",
    "= {}\n",
];

impl Build {
    /// Builds with `flags` for each command, and returns what gdb and then lldb answer to each question.
    pub fn answers(&self, sandbox: &Sandbox, out: &str, flags: &[String]) -> [Vec<String>; 2] {
        sandbox.shell(&format!("rm -rf {out}; mkdir {out}"));
        for ((file, command), flags) in self.commands.iter().zip(flags) {
            sandbox.shell(
                &match out == "stock" || *file == "program" || !flags.is_empty() {
                    true => format!("{} {flags}", command.replace("{out}", out)),
                    false => format!("cp stock/{file} {out}"),
                },
            );
        }
        let (mut script, mut asked) = (vec![["b stop"; 2].map(String::from)], Vec::new());
        for (index, questions) in self.stops.iter().enumerate() {
            let go = if index == 0 { "run" } else { "continue" };
            script.extend([go, "up"].map(|command| [command; 2].map(String::from)));
            for (question, ..) in *questions {
                asked.push(script.len() + 1);
                script.push(match question {
                    Value(name) => [format!("print {name}"), format!("frame variable {name}")],
                    Type(name) => [format!("ptype {name}"), format!("type lookup {name}")],
                    Backtrace => ["bt 3"; 2].map(String::from),
                    Breakpoint(place) => [0; 2].map(|_| format!("b {place}")),
                });
            }
        }
        let gdb = script
            .iter()
            .map(|[own, _]| format!(" -ex 'echo (gdb) \\n' -ex '{own}'"));
        let gdb = format!(
            "gdb -nx -batch -iex 'set debug-file-directory /none'{}",
            String::from_iter(gdb)
        );
        sandbox.write(
            "script",
            String::from_iter(script.iter().map(|[_, own]| format!("{own}\n"))),
        );
        let lldb = "lldb-22 -x -Q -b -O 'settings set interpreter.stop-command-source-on-error false' \
            -O 'settings set symbols.enable-external-lookup false' -o 'command source -e false -c false -s false script'";
        [(&*gdb, "(gdb) "), (lldb, "(lldb) ")].map(|(debugger, prompt)| {
            let said = sandbox.shell(&format!("{debugger} {out}/program 2>&1 || true"));
            let parts = Vec::from_iter(said.split(prompt));
            assert_eq!(parts.len(), script.len() + 1, "{said}");
            // A command is echoed on the first line.
            Vec::from_iter(
                asked
                    .iter()
                    .map(|&at| parts[at].split_once('\n').unwrap().1.to_owned()),
            )
        })
    }

    /// What is amiss in `answers` for a row that `loses` this, beside those of the `stock` build.
    pub fn faults(
        &self,
        stock: &[Vec<String>; 2],
        answers: &[Vec<String>; 2],
        loses: &str,
    ) -> Vec<String> {
        let mut faults = Vec::new();
        for (stock, answers) in stock.iter().zip(answers) {
            let questions = self.stops.iter().copied().flatten();
            for ((question, right, excuses), (before, after)) in
                questions.zip(stock.iter().zip(answers))
            {
                let is_wrong = |answer: &str| {
                    matches!(question, Value(_))
                        && !ADMISSIONS.iter().any(|word| answer.contains(word))
                };
                if is_right(question, right, after) {
                    continue;
                }
                let is_newly_wrong =
                    is_wrong(after) && (is_right(question, right, before) || !is_wrong(before));
                if is_newly_wrong && !loses.contains(WRONG) {
                    faults.push(format!("wrong, for {right:?}: {after}"));
                }
                let is_excused = excuses.iter().any(|excuse| loses.contains(excuse));
                if !is_wrong(after) && is_right(question, right, before) && !is_excused {
                    faults.push(format!("lost in silence, for {right:?}: {after}"));
                }
            }
        }
        faults
    }
}

pub fn is_right(question: &Question, right: &str, answer: &str) -> bool {
    match question {
        // Both move a breakpoint on to the next line that has code, and name that.
        Breakpoint(place) => {
            answer.contains(&format!("line {right}.")) || answer.contains(&format!("at {place}"))
        }
        _ => answer.contains(right),
    }
}
