//! The suspect and its control, as the search sees them.

use std::time::Instant;

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::advice;
use super::flags::FlagMenu;
use crate::model::hunt::{Advice, Compiler, Find, SizePair, SubjectPair};
use crate::model::verify::Part;
use crate::model::{Language, Limits, Measurement, Sides, SubjectId, Symptom};
use crate::runner::Runner;
use crate::verify::first_differing_pass;
use crate::verify::object;
use crate::workload::Program;
use crate::workload::template::render_own;

/// Which of the two compiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Suspect,
    Control,
}

impl SizePair {
    /// What `measure` gives for each role at `size`.
    pub(super) fn of(size: u32, measure: impl FnMut(Role) -> Result<Measurement>) -> Result<Self> {
        let Sides {
            with: suspect,
            without: control,
        } = Sides::new(Role::Suspect, Role::Control).try_map(measure)?;
        Ok(Self {
            size,
            suspect,
            control,
        })
    }
}

/// All that the search asks of the world. Its tests put a simulation here.
pub(super) trait Compilers: Sync {
    fn subjects(&self) -> &SubjectPair;

    /// Seconds since some moment, by which the search shares out its time.
    fn clock(&self) -> f64;

    /// What an empty program costs.
    fn idle(&self, role: Role) -> &Measurement;

    fn measure(&self, role: Role, family: &Family, n: u32, limits: Limits) -> Result<Measurement>;

    /// The command that a person would type: no probe is loaded, and no pass is announced.
    fn bare(&self, role: Role, family: &Family, n: u32, limits: Limits) -> Result<Measurement>;

    /// The functions in which the object of `role` differs from a fresh one of the control.
    /// `None` if the two could not be compared.
    fn differences(
        &self,
        role: Role,
        family: &Family,
        n: u32,
        limits: Limits,
    ) -> Result<Option<Vec<String>>>;

    /// The pass from which on debug info makes `function` differ, if that can be told.
    fn swayed_pass(
        &self,
        function: &str,
        family: &Family,
        n: u32,
        limits: Limits,
    ) -> Result<Option<String>>;

    /// The causes and the best remedy of a cost or a crash.
    fn advice(&self, find: &Find, limits: Limits) -> Result<Option<Advice>>;
}

/// Real compilers.
pub(super) struct Runners {
    runners: [Runner; 2],
    idle: [Measurement; 2],
    subjects: SubjectPair,
    started: Instant,
}

impl Runners {
    /// The plugin that they load, if any.
    pub fn plugin(&self) -> Option<&std::path::Path> {
        self.runners.iter().find_map(Runner::plugin)
    }

    /// The flags that are left to search. A `--command` has all of its own.
    pub fn flag_menu(&self, language: Language) -> Result<FlagMenu> {
        let (suspect, empty) = (
            &self.runners[Role::Suspect as usize],
            Program::empty(language)?,
        );
        if self
            .runners
            .iter()
            .any(|runner| runner.kind.takes_any_tool())
        {
            return Ok(FlagMenu::default());
        }
        let builds = &self.runners[..1 + usize::from(self.subjects.has_rival())];
        let args = Vec::from_iter(builds.iter().flat_map(|runner| runner.id.args.clone()));
        FlagMenu::new(suspect.tool.kind.facts().flag_choices, &args, |flag| {
            builds.iter().try_fold(true, |so_far, runner| {
                let varied = runner.with_flags(&[flag.to_owned()]);
                Ok(so_far && varied.bare(&empty, Limits::default())?.is_ok())
            })
        })
    }

    pub fn measure_program(
        &self,
        role: Role,
        program: &Program,
        flags: &[String],
        limits: Limits,
    ) -> Result<Measurement> {
        let runner = self.runners[role as usize].with_flags(flags);
        runner.sample(program, limits)
    }

    fn runner(&self, role: Role, family: &Family) -> Runner {
        self.runners[role as usize].with_flags(&family.flags())
    }

    pub fn new(suspect: SubjectId, control: SubjectId, language: Language) -> Result<Self> {
        let runners = [
            Runner::new(suspect, language)?,
            Runner::new(control, language)?,
        ];
        let empty = Program::empty(language)?;
        let idle = |runner: &Runner| -> Result<Measurement> {
            let mut idle = runner.sample(&empty, Limits::default())?;
            idle.add_sample(&runner.sample(&empty, Limits::default())?);
            Ok(idle)
        };
        let [suspect, control] = runners.each_ref().map(|runner| Compiler {
            id: runner.id.clone(),
            version: runner.tool.version.clone(),
            build: runner.build.clone(),
        });
        Ok(Self {
            idle: [idle(&runners[0])?, idle(&runners[1])?],
            subjects: SubjectPair { suspect, control },
            started: Instant::now(),
            runners,
        })
    }
}

impl Compilers for Runners {
    fn subjects(&self) -> &SubjectPair {
        &self.subjects
    }

    fn clock(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn idle(&self, role: Role) -> &Measurement {
        &self.idle[role as usize]
    }

    fn measure(&self, role: Role, family: &Family, n: u32, limits: Limits) -> Result<Measurement> {
        self.measure_program(role, &program(family, n)?, &family.flags(), limits)
    }

    fn bare(&self, role: Role, family: &Family, n: u32, limits: Limits) -> Result<Measurement> {
        self.runner(role, family).bare(&program(family, n)?, limits)
    }

    fn differences(
        &self,
        role: Role,
        family: &Family,
        n: u32,
        limits: Limits,
    ) -> Result<Option<Vec<String>>> {
        let program = program(family, n)?;
        let product = |role| self.runner(role, family).product(&program, limits);
        let (Ok(first), Ok(second)) = (product(role)?, product(Role::Control)?) else {
            return Ok(None);
        };
        // With flags such as `-flto` the product is no object, and there is no code to compare.
        let Ok(diff) = object::compare(&first, &second, limits)? else {
            return Ok(None);
        };
        let functions = (diff.differences.into_iter()).filter(|found| found.part == Part::Function);
        Ok(Some(functions.map(|function| function.name).collect()))
    }

    fn swayed_pass(
        &self,
        function: &str,
        family: &Family,
        n: u32,
        limits: Limits,
    ) -> Result<Option<String>> {
        let suspect = &self.runner(Role::Suspect, family);
        Ok(first_differing_pass(suspect, &program(family, n)?, function, limits)?.ok())
    }

    fn advice(&self, find: &Find, limits: Limits) -> Result<Option<Advice>> {
        match self.subjects.has_rival() || find.target.symptom == Symptom::CodeChange {
            true => Ok(None),
            false => advice::of(&self.runners[Role::Suspect as usize], find, limits),
        }
    }
}

/// The search's families are all the grammar's, however they were stored.
fn program(family: &Family, size: u32) -> Result<Program> {
    render_own(&family.template(), family.language().into(), size)
}
