//! The suspect and its control, as the search sees them.

use std::time::Instant;

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::HuntOptions;
use super::examine::{differing_functions, examine};
use super::flags::FlagMenu;
use crate::model::hunt::{Compiler, Find, SizePair, SubjectPair};
use crate::model::{Language, Limits, Measurement};
use crate::runner::Runner;
use crate::workload::Program;
use crate::workload::template::render_own;

/// Which of the two compiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Suspect,
    Control,
}

impl SizePair {
    /// What `measure` gives for each role at `size`.
    pub(super) fn of(
        size: u32,
        mut measure: impl FnMut(Role) -> Result<Measurement>,
    ) -> Result<Self> {
        Ok(Self {
            size,
            suspect: measure(Role::Suspect)?,
            control: measure(Role::Control)?,
        })
    }
}

/// Who is to compile which size of a family.
pub(super) type Trial<'a> = (Role, &'a Family, u32);

/// All that the search asks of the world. Its tests put a simulation here.
pub(super) trait Compilers: Sync {
    fn subjects(&self) -> &SubjectPair;

    /// Seconds since some moment, by which the search shares out its time.
    fn clock(&self) -> f64;

    /// What an empty program costs.
    fn idle(&self, role: Role) -> &Measurement;

    fn measure(&self, trial: Trial, limits: Limits) -> Result<Measurement>;

    /// The command that a person would type: no probe is loaded, and no pass is announced.
    fn bare(&self, trial: Trial, limits: Limits) -> Result<Measurement>;

    /// The functions in which the trial's object differs from a fresh one of the control.
    /// `None` if the two could not be compared.
    fn differences(&self, trial: Trial, limits: Limits) -> Result<Option<Vec<String>>>;

    /// Adds its sites, its releases and its advice to a finding, or the pass that changes its code.
    fn examine(&self, find: Find, limits: Limits) -> Result<Find>;
}

/// Real compilers.
pub(super) struct Runners {
    pub by_role: [Runner; 2],
    idle: [Measurement; 2],
    subjects: SubjectPair,
    started: Instant,
}

impl Runners {
    pub fn new(options: &HuntOptions, language: Language) -> Result<Self> {
        let runner = |role: Role| Runner::new(options.subjects[role as usize].clone(), language);
        let by_role = [runner(Role::Suspect)?, runner(Role::Control)?];
        let empty = Program::empty(language)?;
        let idle = |runner: &Runner| -> Result<Measurement> {
            let mut idle = runner.sample(&empty, Limits::default())?;
            idle.add_sample(&runner.sample(&empty, Limits::default())?);
            Ok(idle)
        };
        let [suspect, control] = by_role.each_ref().map(|runner| Compiler {
            id: runner.id.clone(),
            version: runner.tool.version.clone(),
            build: runner.build.clone(),
        });
        Ok(Self {
            idle: [idle(&by_role[0])?, idle(&by_role[1])?],
            subjects: SubjectPair { suspect, control },
            started: Instant::now(),
            by_role,
        })
    }

    /// The flags that are left to search. A `--command` has all of its own.
    pub fn flag_menu(&self, language: Language) -> Result<FlagMenu> {
        let builds = &self.by_role[..1 + usize::from(self.subjects.has_rival())];
        if builds.iter().any(|runner| runner.kind.takes_any_tool()) {
            return Ok(FlagMenu::default());
        }
        let args = Vec::from_iter(builds.iter().flat_map(|runner| runner.id.args.clone()));
        let empty = Program::empty(language)?;
        FlagMenu::new(builds[0].tool.kind.facts().flag_choices, &args, |flag| {
            builds.iter().try_fold(true, |so_far, runner| {
                let varied = runner.with_flags(&[flag.to_owned()]);
                Ok(so_far && varied.bare(&empty, Limits::default())?.is_ok())
            })
        })
    }

    /// The search's families are all the grammar's, however they were stored.
    fn prepare(&self, (role, family, size): Trial) -> Result<(Runner, Program)> {
        let runner = self.by_role[role as usize].with_flags(&family.flags());
        let program = render_own(&family.template(), family.language().into(), size)?;
        Ok((runner, program))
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

    fn measure(&self, trial: Trial, limits: Limits) -> Result<Measurement> {
        let (runner, program) = self.prepare(trial)?;
        runner.sample(&program, limits)
    }

    fn bare(&self, trial: Trial, limits: Limits) -> Result<Measurement> {
        let (runner, program) = self.prepare(trial)?;
        runner.bare(&program, limits)
    }

    fn differences(&self, trial: Trial, limits: Limits) -> Result<Option<Vec<String>>> {
        let (runner, program) = self.prepare(trial)?;
        differing_functions(&runner, &program, limits)
    }

    fn examine(&self, find: Find, limits: Limits) -> Result<Find> {
        examine(&self.by_role[0], self.subjects.has_rival(), find, limits)
    }
}
