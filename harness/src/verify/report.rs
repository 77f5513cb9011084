//! The bug report for a real compiler that failed.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::conclusion::Conclusion;
use super::{Verification, disassembly, tool};
use crate::model::Language;
use crate::model::text::shell_words;
use crate::model::verify::{Changed, Counterexample, Failure};
use crate::output::bug_report::Expected;
use crate::output::progress::Progress;
use crate::output::verify::{LIT_TEST, bug_report};
use crate::report::bug_report::{free_folder, publish};
use crate::report::{PLUGIN, Script};
use crate::subject::plain_compile;
use crate::workload::Program;

/// Metadata and attributes are numbered otherwise where there was debug info.
const WITHOUT_NUMBERS: &str = r"sed -E '/^(!|attributes|source_filename|$)/d; s/([!#])[0-9]+/\1/g'";

impl Verification<'_> {
    /// Returns the path of `report.md`.
    pub(super) fn report(&self, program: &Program, found: &Counterexample) -> Result<PathBuf> {
        let (runner, limits, changed) = (self.runner, self.limits, found.failure.changed.as_ref());
        let folder = free_folder(&(self.folder)()?, Some(&program.path))?;
        let (text, is_preprocessed) = self.input(program, &found.failure)?;
        let bitcode = program.is_bitcode.then_some("bc");
        let extension = bitcode.unwrap_or(program.language.extension());
        let mut inputs = vec![(format!("program.{extension}"), text)];
        if program.language == Language::Ir
            && let Ok(stripped) = program.stripped(Some(&runner.tool), limits)?
        {
            inputs.push((format!("stripped.{extension}"), fs::read(&stripped.path)?));
        }
        let script = self.script(changed, [&inputs[inputs.len() - 1].0, &inputs[0].0]);
        if let Some(plugin) = runner.plugin() {
            inputs.push((PLUGIN.to_owned(), fs::read(plugin)?));
        }
        let pass = found.pass.as_ref().filter(|_| runner.tool.kind.has_llvm());
        let test = (changed.zip(pass)).map(|(changed, pass)| {
            let (compile, bar) = (runner.plain_compile(program)?, Progress::new(0));
            let pass = pass.as_ref().ok();
            super::lit_test(&compile, changed, pass, limits, self.reduce_time, &bar)
        });
        let names = [runner.id.label.as_str(), &self.workload.id.name];
        let mut report = bug_report(names, found, is_preprocessed, test.as_ref());
        if let Some(Ok(text)) = test {
            inputs.push((LIT_TEST.to_owned(), text.into()));
        }
        report.version.clone_from(&runner.tool.version);
        (report.inputs, report.script) = (inputs, script);
        let expected = changed.map_or(Expected::Crash, |_| Expected::Difference);
        publish(report, &folder, expected, limits)
    }

    /// Source that includes other files is preprocessed, if it then fails alike. This tells if it was.
    fn input(&self, program: &Program, failure: &Failure) -> Result<(Vec<u8>, Option<bool>)> {
        let (language, limits, text) = (program.language, self.limits, fs::read(&program.path)?);
        let includes = String::from_utf8_lossy(&text).lines().any(|line| {
            let directive = line.trim_start().strip_prefix('#');
            directive.is_some_and(|directive| directive.trim_start().starts_with("include"))
        });
        if !includes || ![Language::C, Language::Cpp].contains(&language) {
            return Ok((text, None));
        }
        let preprocessor = self.runner.varied(|id| id.args.push("-E".to_owned()));
        if let Ok(Ok(whole)) = preprocessor.product(program, limits)
            && let program = Program::of_text(&whole, language)?
            && let Conclusion::Failed(own) = tool::check(self.runner, &program, limits)?
            && own.changed == failure.changed
        {
            return Ok((whole, Some(true)));
        }
        Ok((text, Some(false)))
    }

    /// Commands that exit with a status other than 0 for as long as the fault is there.
    fn script(&self, changed: Option<&Changed>, inputs: [&str; 2]) -> String {
        let (tool, mut script) = (&self.runner.tool, Script::default());
        let printer = changed.map(|changed| {
            let objdump = disassembly::objdump(tool);
            let objdump = shell_words([&*objdump].into_iter().chain(disassembly::flags(changed)));
            match changed {
                Changed::Binding(name) => {
                    format!("{objdump} output | grep -w -F -e {}", shell_words([name]))
                }
                Changed::Ir(_) => {
                    let opt = shell_words([tool.sibling("opt", &[]).unwrap_or("opt".to_owned())]);
                    format!("{opt} -strip-debug -S -o - output | {WITHOUT_NUMBERS}")
                }
                _ => format!("{objdump} output"),
            }
        });
        for (side, input) in ["without", "with"].into_iter().zip(inputs) {
            let mut id = self.runner.id.clone();
            id.debug_info = side == "with";
            if let Some(compile) = plain_compile(&id, input) {
                script.compile(&compile);
            }
            if let Some(printer) = &printer {
                script.line(&format!("{printer} > {side}.txt"));
            }
        }
        if changed.is_some() {
            script.line("diff -u without.txt with.txt");
        }
        script.text()
    }
}
