//! Finds the smallest input and the plainest command that still show what was found.
//!
//! Each candidate is run before it is believed. The first that passes the test is taken:
//!
//! ```text
//! the guilty function ─► with its callees ─► the whole module     under opt or llc
//! the preprocessed source ─► a copy ─► the source where it lies   under the compiler
//! ```

pub(crate) mod capture;
mod module;
pub(crate) mod reduce;
mod source;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use indexmap::IndexMap;

use crate::compare::{Comparison, ReproductionTest, Thresholds};
use crate::compile::{Compile, defines};
use crate::meter::Detail;
use crate::model::blame::{BlamedUnit, ModuleMoment, ReproducerSource, Reproduction};
use crate::model::text::{printable, shell_words};
use crate::model::{Limits, Measurement, Quantity, Secrets, Symptom};
use crate::process::Scratch;
use crate::profile::sites_of_run;
use crate::report::Script;
use crate::runner::Watch;
use crate::toolchain::modules;

/// A reproducer keeps this share of the excess. Another process, with other peaks before the pass,
/// cannot be expected to match it.
const KEPT_SHARE: f64 = 0.5;

/// An input and a command that show a fault.
pub(crate) struct Reproducer {
    /// Its input is `file`, in the folder where it runs.
    compile: Compile,
    pub file: Option<(String, Vec<u8>)>,
    /// What a smaller one must show too.
    test: ReproductionTest,
    pub history: Reproduction,
}

/// What a bug report is about.
pub(crate) struct Reportable<'a> {
    compile: &'a Compile,
    comparison: Comparison<'a>,
    pub test: ReproductionTest,
    pub limits: Limits,
}

impl<'a> Reportable<'a> {
    /// A crash, or else the worse of memory and time. `None` if debug info does nothing of note.
    pub fn of(compile: &'a Compile, unit: &'a BlamedUnit, limits: Limits) -> Option<Self> {
        let comparison = unit.comparison()?;
        let test = ReproductionTest::of(comparison, unit.thresholds())?;
        Some(Self {
            compile,
            comparison,
            test,
            limits,
        })
    }

    pub fn reproduce(&self) -> Reproducer {
        let source = ReproducerSource::InPlace;
        let mut found = Reproducer::new(self.compile.clone(), self.test.clone(), source);
        // A link reads many files, so it is reproduced where they lie.
        if self.compile.is_link() {
            return found;
        }
        let place = (self.test.place.as_ref()).filter(|_| self.compile.tool.kind.has_llvm());
        let no_module = match place.map(|place| module::find(self, place)) {
            Some(Ok(module)) => return module,
            tried => tried.and_then(Result::err),
        };
        match source::find(self) {
            Ok(copy) => found = copy,
            Err(why) => found.history.no_copy = Some(format!("{why:#}")),
        }
        found.history.no_module = no_module.map(|why| format!("{why:#}"));
        found
    }

    /// Runs `compile`, and makes a reproducer of it if it passes `test`.
    fn check(
        &self,
        compile: Compile,
        test: &ReproductionTest,
        source: ReproducerSource,
    ) -> Result<Option<Reproducer>> {
        let contents = std::fs::read(compile.input_path())?;
        let is_copy = matches!(source, ReproducerSource::Copy);
        let is_given =
            is_copy || matches!(source, ReproducerSource::Module(ModuleMoment::Given, _));
        if !is_given && let Some(name) = self.compile.secrets().spelled_out_in(&contents) {
            bail!("it would hold the value that the build gave to {name}");
        }
        let culprits = self
            .comparison
            .culprits(Quantity::Bytes, Thresholds::NOTABLE);
        let holds_much = (culprits.iter()).any(|one| Some(&*one.place.pass) == test.pass());
        let detail = match holds_much || test.symptom == Symptom::Memory {
            true => Detail::Sites,
            false => Detail::Functions,
        };
        let measured = numbered(&compile, detail, self.limits)?;
        let Some(cost) = test.shown_by(&measured, KEPT_SHARE) else {
            return Ok(None);
        };
        // A Makefile that looks for its sources must not find ours.
        let ending = if is_copy { ".txt" } else { "" };
        let file = (format!("{}{ending}", compile.input.path), contents);
        let mut found = Reproducer::new(compile, test.clone(), source);
        (found.test.cost, found.history.cost) = (cost, cost);
        (found.file, found.history.is_cut_off) = (Some(file), measured.status.is_limit());
        let mut passes = measured.heap_samples.passes.keys().map(String::as_str);
        let pass = passes.find(|pass| test.is_about(pass, &measured));
        found.history.sites = sites_of_run(&measured, pass);
        Ok(Some(found))
    }
}

impl Reproducer {
    fn new(compile: Compile, test: ReproductionTest, source: ReproducerSource) -> Self {
        let history = Reproduction {
            source,
            cost: test.cost,
            ..Reproduction::default()
        };
        Self {
            compile,
            file: None,
            test,
            history,
        }
    }

    /// The commands of `reproduce.sh`, and the variables that it takes from whoever runs it.
    pub fn script(&self) -> (String, Vec<(String, String)>) {
        let (mut script, mut compile) = (Script::default(), self.compile.clone());
        let mut taken: IndexMap<_, _> = (compile.env)
            .extract_if(.., |(_, value)| Secrets::could_be(value))
            .collect();
        let arguments = &mut compile.arguments;
        for flags in [&mut arguments.flags, &mut arguments.preprocessor_flags] {
            *flags = defines::with_values(flags, |name, value| {
                // A macro called PATH must not get the shell's.
                let other = (taken.get(name).cloned()).or(std::env::var(name).ok());
                let is_taken = other.is_some_and(|other| other != value);
                let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
                let name = format!("{}{name}", if is_taken { "DEFINE_" } else { "" });
                taken.insert(name.clone(), value.to_owned());
                Script::variable(&format!("{{{name}-}}"))
            });
        }
        if !taken.is_empty() {
            script.line("# The build gave values to these. Set those that the source needs:");
            script.line(&format!("# {}", printable(&shell_words(taken.keys()))));
        }
        match &self.file {
            Some((name, _)) if *name != compile.input.path => {
                script.line(&shell_words(["cp", name, &compile.input.path]));
                script.compile(&compile);
            }
            Some(_) => script.compile(&compile),
            None => script.compile_in_place(&compile),
        }
        (script.text(), Vec::from_iter(taken))
    }

    /// Whether to run the script. A command that is all ours has just been run as the script has it,
    /// and gcc would write a C++ module among the user's files.
    pub fn is_to_be_tried(&self) -> bool {
        let words = self.compile.words(Path::new("output"));
        let writes_module = || !modules::written_by(&words, &self.compile.input_path()).is_empty();
        !self.compile.given.is_empty() && (self.file.is_some() || !writes_module())
    }

    /// The name under which to keep its module while that is being reduced.
    pub fn name_while_reducing(&self) -> PathBuf {
        let extension = Path::new(&self.compile.input.path).extension();
        Path::new("reduced").with_extension(extension.unwrap_or_default())
    }
}

/// One run by pass, in which bisection numbers the optimizer's runs. Only its passes count, so its
/// totals may be distorted.
fn numbered(compile: &Compile, detail: Detail, limits: Limits) -> Result<Measurement> {
    let watch = Watch {
        numbers: true,
        ..Watch::closest(limits, detail)
    };
    let run = |watch: Watch| watch.run(compile, &Scratch::new()?.path("output"));
    Ok(watch.settle(run)?.1.measurement)
}
