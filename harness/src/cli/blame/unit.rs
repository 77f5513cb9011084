//! `dbgstress blame` on one compile or link.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

use super::{BlameFlags, conclude};
use crate::blame::project::Project;
use crate::blame::reproducer::Reportable;
use crate::blame::{self, Measured, Passes, publish, remedies};
use crate::cli::{show, show_with_path};
use crate::compare::budget::Budget;
use crate::compile::Compile;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::text::printable;
use crate::output::Page;
use crate::output::blame as wording;
use crate::output::blame::next::UnitSource;
use crate::output::progress::Progress;
use crate::process::{cores, set_interrupt_hint};
use crate::report::bug_report::free_folder;
use crate::report::{OutputFolder, Owner};

impl BlameFlags {
    /// Each step's result is written before the next and slower one begins. A unit of a project has a
    /// `name` there.
    pub(super) fn examine(
        &self,
        compile: &Compile,
        name: Option<(&Project, &str)>,
        origin: UnitSource,
        out: Option<&Path>,
        budget: &Budget,
    ) -> Result<ExitCode> {
        // A folder that cannot be used should not come to light after a long compile.
        let open = |chosen| OutputFolder::open(Owner::Blame, chosen);
        let chosen = out.map(|path| open(Some(path))).transpose()?;
        let (limits, input) = (self.limits(1), printable(compile.name()));
        let begin = |debug_info| {
            eprintln!(
                "compiling {input} {} -g",
                if debug_info { "with" } else { "without" }
            )
        };
        let passes = if self.no_bug_report {
            Passes::Announced
        } else {
            Passes::Numbered
        };
        let Measured { mut unit, outputs } = blame::measure(compile, limits, passes, begin)?;
        name.inspect(|(_, name)| unit.name = name.to_string());
        show(&wording::unit_verdict(&unit))?;
        let out = chosen.map_or_else(|| open(None), Ok)?;
        // A reproducer may be blamed in its turn, so its own folder is not reused.
        let report_folder =
            free_folder(&out.path().join("bug-report"), Some(&compile.input_path()))?;
        let page = publish::unit(&out, &unit)?;
        let begin = || eprintln!("compiling {input} for the causes");
        blame::causes::explain(compile, &mut unit, outputs.folders().with, limits, begin);
        show(&wording::unit_details(&unit)?)?;
        publish::unit(&out, &unit)?;
        if self.remedies {
            let jobs = self.jobs.map_or_else(cores, usize::from);
            let progress = Progress::new(0);
            unit.goal = self.goal;
            unit.remedies = Some(remedies::measure(
                compile, &unit, &outputs, limits, jobs, &progress,
            )?);
            publish::unit(&out, &unit)?;
            show(&wording::remedies::part("Remedies", &unit))?;
            if let Some((project, _)) = name {
                show(&publish::patch(
                    &out,
                    project,
                    std::slice::from_ref(&unit),
                    &Default::default(),
                )?)?;
            }
        }
        show_with_path(Page::default(), "Report", &page)?;
        self.report_bug(compile, &unit, &out, &report_folder)?;
        let next = wording::next::after_unit(&unit, origin);
        let ranking = Ranking {
            units: vec![unit],
            ..Ranking::default()
        };
        conclude(&out, &ranking, budget, next)
    }

    fn report_bug(
        &self,
        compile: &Compile,
        unit: &BlamedUnit,
        out: &OutputFolder,
        report_folder: &Path,
    ) -> Result<()> {
        let limits = self.limits(1);
        let Some(fault) = Reportable::of(compile, unit, limits).filter(|_| !self.no_bug_report)
        else {
            return Ok(());
        };
        eprintln!("making a reproducer");
        let write =
            |reproducer: &_| publish::bug_report(out, report_folder, unit, &fault, reproducer);
        let mut reproducer = fault.reproduce();
        let report = write(&reproducer)?;
        if self.reduce {
            let so_far = report.with_file_name(reproducer.name_while_reducing());
            set_interrupt_hint(format!(
                "The bug report is not reduced: {}\nThe smallest module so far, if any, is {}",
                report.display(),
                so_far.display()
            ));
            reproducer.reduce(limits, self.reduce_time, &so_far);
            write(&reproducer)?;
        }
        let place = format!("Bug report: {}", report.display());
        let sentences = wording::reproduction(&fault.test, &reproducer.history);
        show(Page::default().paragraph(place).list(sentences))
    }
}
