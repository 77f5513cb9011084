//! The bug report for a real compiler that failed.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::conclusion::Conclusion;
use super::{disassembly, tool};
use crate::model::text::shell_words;
use crate::model::verify::{Changed, Failure, Headers};
use crate::model::{Language, Limits, SubjectId};
use crate::output::bug_report::{BugReport, Expected};
use crate::output::verify as wording;
use crate::report::bug_report::{free_folder, publish};
use crate::report::{PLUGIN, Script};
use crate::runner::Runner;
use crate::subject::plain_compile;
use crate::workload::Program;

type NamedFile = (String, Vec<u8>);

/// A failure, with all that was learnt of it.
pub(super) struct Report<'a> {
    pub runner: &'a Runner,
    pub program: &'a Program,
    pub workload: &'a str,
    pub size: Option<u32>,
    pub failure: &'a Failure,
    pub pass: Option<String>,
    pub limits: Limits,
}

impl Report<'_> {
    /// Returns the path of `report.md`.
    pub fn write(self, folder: &Path) -> Result<PathBuf> {
        let (input, headers) = self.input()?;
        let mut inputs = vec![input];
        let id = &self.runner.id;
        if self.program.language == Language::Ir
            && let Ok(stripped) = self
                .program
                .stripped(Some(&self.runner.tool), self.limits)?
        {
            inputs.push((
                inputs[0].0.replace("program", "stripped"),
                std::fs::read(&stripped.path)?,
            ));
        }
        let script = self.script([&inputs[inputs.len() - 1].0, &inputs[0].0]);
        if let Some(plugin) = self.runner.plugin() {
            inputs.push((PLUGIN.to_owned(), std::fs::read(plugin)?));
        }
        let report = BugReport {
            version: self.runner.tool.version.clone(),
            pass: self.pass,
            inputs,
            script,
            ..wording::bug_report(&id.label, self.workload, self.size, self.failure, headers)
        };
        let expected = match self.failure.changed {
            Some(_) => Expected::Difference,
            None => Expected::Crash,
        };
        publish(
            report,
            &free_folder(folder, Some(&self.program.path))?,
            expected,
            self.limits,
        )
    }

    /// The input's name and contents. Source that includes other files is preprocessed, if it then
    /// fails alike.
    fn input(&self) -> Result<(NamedFile, Option<Headers>)> {
        let (language, text) = (self.program.language, std::fs::read(&self.program.path)?);
        let extension = if self.program.is_bitcode {
            "bc"
        } else {
            language.extension()
        };
        let name = format!("program.{extension}");
        let includes = String::from_utf8_lossy(&text).lines().any(|line| {
            let directive = line.trim_start().strip_prefix('#');
            directive.is_some_and(|directive| directive.trim_start().starts_with("include"))
        });
        if !includes || ![Language::C, Language::Cpp].contains(&language) {
            return Ok(((name, text), None));
        }
        let preprocessor = self.runner.varied(|id| id.args.push("-E".to_owned()));
        if let Ok(Ok(whole)) = preprocessor.product(self.program, self.limits)
            && let Conclusion::Failed(failure) = tool::check(
                self.runner,
                &Program::of_text(&whole, language)?,
                self.limits,
            )?
            && failure.changed == self.failure.changed
        {
            return Ok(((name, whole), Some(Headers::Preprocessed)));
        }
        Ok(((name, text), Some(Headers::Missing)))
    }

    /// Commands that exit with a status other than 0 for as long as the fault is there.
    fn script(&self, inputs: [&str; 2]) -> String {
        let (id, tool, mut script) = (&self.runner.id, &self.runner.tool, Script::default());
        for (side, input) in ["without", "with"].into_iter().zip(inputs) {
            let id = SubjectId {
                debug_info: side == "with",
                ..id.clone()
            };
            plain_compile(&id, input)
                .iter()
                .for_each(|compile| script.compile(compile));
            let printer = match &self.failure.changed {
                None => continue,
                Some(Changed::Ir(_)) => {
                    let opt = tool
                        .sibling("opt", &[])
                        .unwrap_or_else(|_| "opt".to_owned());
                    shell_words([&opt, "-strip-debug", "-S", "-o", "-"])
                }
                Some(changed) => shell_words(disassembly::command(tool, changed)),
            };
            // Metadata and attributes are numbered otherwise where there was debug info.
            let filter = match &self.failure.changed {
                Some(Changed::Binding(name)) => {
                    &format!(" | grep -w -F -e {}", shell_words([name]))
                }
                Some(Changed::Ir(_)) => {
                    " | sed -E '/^(!|attributes|source_filename|$)/d; s/([!#])[0-9]+/\\1/g'"
                }
                _ => "",
            };
            script.line(&format!("{printer} output{filter} > {side}.txt"));
        }
        if self.failure.changed.is_some() {
            script.line("diff -u without.txt with.txt");
        }
        script.text()
    }
}
