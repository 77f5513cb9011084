//! The suspect and its control, as the search sees them.

use anyhow::Result;
use dbgstress_generators::internal::Family;

use crate::model::hunt::{Compiler, SubjectPair};
use crate::model::verify::Part;
use crate::model::{Language, Limits, Measurement, SubjectId};
use crate::runner::{Runner, Settings};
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

/// All that the search asks of the world. Its tests put a simulation here.
pub(super) trait Compilers: Sync {
    fn subjects(&self) -> &SubjectPair;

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
}

/// Real compilers.
pub(super) struct Runners {
    runners: [Runner; 2],
    idle: [Measurement; 2],
    subjects: SubjectPair,
}

impl Runners {
    /// The plugin that they load, if any.
    pub fn plugin(&self) -> Option<&std::path::Path> {
        self.runners.iter().find_map(Runner::plugin)
    }

    pub fn measure_program(
        &self,
        role: Role,
        program: &Program,
        limits: Limits,
    ) -> Result<Measurement> {
        let settings = Settings {
            limits,
            ..Settings::default()
        };
        self.runners[role as usize].sample(program, settings)
    }

    pub fn new(suspect: SubjectId, control: SubjectId, language: Language) -> Result<Self> {
        let runners = [
            Runner::new(suspect, language)?,
            Runner::new(control, language)?,
        ];
        let empty = Program::empty(language)?;
        let idle = |runner: &Runner| -> Result<Measurement> {
            let mut idle = runner.sample(&empty, Settings::default())?;
            idle.add_sample(&runner.sample(&empty, Settings::default())?);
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
            runners,
        })
    }
}

impl Compilers for Runners {
    fn subjects(&self) -> &SubjectPair {
        &self.subjects
    }

    fn idle(&self, role: Role) -> &Measurement {
        &self.idle[role as usize]
    }

    fn measure(&self, role: Role, family: &Family, n: u32, limits: Limits) -> Result<Measurement> {
        self.measure_program(role, &program(family, n)?, limits)
    }

    fn bare(&self, role: Role, family: &Family, n: u32, limits: Limits) -> Result<Measurement> {
        self.runners[role as usize].bare(&program(family, n)?, limits)
    }

    fn differences(
        &self,
        role: Role,
        family: &Family,
        n: u32,
        limits: Limits,
    ) -> Result<Option<Vec<String>>> {
        let program = program(family, n)?;
        let product = |role| self.runners[role as usize].product(&program, limits);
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
        let suspect = &self.runners[Role::Suspect as usize];
        Ok(first_differing_pass(suspect, &program(family, n)?, function, limits)?.ok())
    }
}

/// The search's families are all the grammar's, however they were stored.
fn program(family: &Family, size: u32) -> Result<Program> {
    render_own(&family.template(), family.language().into(), size)
}
