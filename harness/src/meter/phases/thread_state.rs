//! Follows one thread from pass to pass.

use super::clock::Clock;
use super::gcc::GccState;
use super::pass_costs::{Function, PassCosts, PassRun};
use super::{TALK_BYTES, add_talk};
use crate::meter::announcement::Announcement;
use crate::model::{Phase, Stage};

/// What these do is no part of the passes that are measured.
const OUTSIDE: [&str; 2] = ["NoOpFunctionPass", "MIR Printing Pass"];
const PRINTER: &str = "Assembly Printer";
const MACHINE_CODE_FREER: &str = "Free MachineFunction";
/// Of the legacy manager's pipelines, only one that makes machine code lists this.
const BACK_END_MARK: &str = " -machinemoduleinfo";

/// A thread that writes to standard error.
#[derive(Default)]
pub(super) struct ThreadState {
    /// The start of the line that it is writing.
    pub line: Vec<u8>,
    /// `None` outside the passes.
    pub run: Option<PassRun>,
    pub clock: Clock,
    /// Its page faults at the last reading.
    pub faults: u64,
    /// The log's count of announcements when it last made one.
    pub last_announcement: u64,
    /// Its process's CPU time that no thread had reported, at its own last reading.
    pub unreported_seconds: f64,
    /// The last function that a pass was announced on.
    function: Option<Function>,
    /// The stage whose passes the legacy manager runs, if it was the last to speak.
    legacy_stage: Option<Stage>,
    /// Whether the optimizer's pass manager talks. Then bisection only lends its numbers.
    hears_manager: bool,
    /// The last number that bisection gave, and until its pass starts, the name that came with it.
    number: Option<u32>,
    alias: Option<String>,
    gcc: GccState,
    has_embedded: bool,
    has_printed: bool,
    /// The lines since the legacy manager began to list a pipeline. They are that list if a pass
    /// follows, and may hold an error if none does.
    listing: Option<String>,
}

impl ThreadState {
    /// Moves the time before `line` to another account, where the line shows that it belongs there.
    pub fn look_back(&mut self, heard: Announcement, line: &str, costs: &mut PassCosts) {
        if let Announcement::Gcc {
            event, function, ..
        } = heard
        {
            self.run = self
                .gcc
                .ended_by(event, function, costs)
                .or(self.run.take());
        }
        // Nothing marks the optimizer's end, and its last pass only prints remarks.
        if heard == Announcement::Pipeline && line.contains(BACK_END_MARK) && self.run.is_some() {
            self.run = Some(self.set_up(costs));
        }
    }

    /// Since its last announcement, rustc has turned the module's bitcode into assembly text.
    pub fn note_embedding(&mut self, costs: &mut PassCosts) {
        self.has_embedded = true;
        if self.run.is_some() {
            self.run = Some(self.set_up(costs));
        }
    }

    /// The back end assembles embedded bitcode as it sets itself up, and nothing divides the two.
    fn set_up(&self, costs: &mut PassCosts) -> PassRun {
        let phase = if self.has_embedded {
            Phase::EMBEDDING
        } else {
            Phase::BACK_END_SET_UP
        };
        costs.start(phase, Stage::BackEnd, None)
    }

    /// Takes in an announcement.
    pub fn hear(&mut self, heard: Announcement, line: &str, costs: &mut PassCosts) {
        match heard {
            Announcement::Pass {
                name,
                function,
                is_legacy,
                on_loop,
            } => {
                self.listing = None;
                self.has_printed |= name.ends_with(PRINTER);
                if name == MACHINE_CODE_FREER {
                    // Only what the printer has made outlives a function's machine code.
                    costs.forget_kept(|pass, stage| {
                        stage == Stage::BackEnd && !pass.ends_with(PRINTER)
                    });
                }
                self.legacy_stage = is_legacy.then(|| self.legacy_stage.unwrap_or(Stage::BackEnd));
                if !is_legacy && !self.hears_manager {
                    self.hears_manager = true;
                    // Bisection speaks first, so the first pass was entered under its alias.
                    if let Some(run) = self.run.as_ref().filter(|_| self.alias.is_some()) {
                        costs.rename(run, name);
                    }
                }
                self.enter(name, function, on_loop, costs);
                self.alias = None;
            }
            Announcement::Numbered {
                number,
                name,
                function,
                on_loop,
            } if self.legacy_stage.is_none() => {
                (self.number, self.alias) = (Some(number), Some(name.to_owned()));
                if !self.hears_manager {
                    self.enter(name, function, on_loop, costs);
                }
            }
            Announcement::Gcc {
                event,
                pass,
                function,
            } => {
                self.hears_manager = true;
                self.run = self.gcc.started_by(event, pass, function, costs);
            }
            Announcement::Pipeline => {
                let is_back_end = line.contains(BACK_END_MARK);
                self.legacy_stage = Some(if is_back_end {
                    Stage::BackEnd
                } else {
                    Stage::Optimizer
                });
                self.run = is_back_end.then(|| self.set_up(costs));
                self.listing = Some(String::new());
            }
            Announcement::ModuleFreed if self.has_printed => {
                self.run = Some(costs.start(Phase::EMISSION, Stage::Emission, None));
            }
            _ => {}
        }
    }

    /// Takes in a line that announces nothing.
    pub fn say(&mut self, line: &str, talk: &mut String) {
        add_talk(self.listing.as_mut().unwrap_or(talk), line);
    }

    /// Takes in a part of a line. One that never ends must not fill the memory.
    pub fn begin_line(&mut self, text: &[u8], talk: &mut String) {
        self.line.extend_from_slice(text);
        if self.line.len() > 4 * TALK_BYTES {
            let line = std::mem::take(&mut self.line);
            self.say(&String::from_utf8_lossy(&line), talk);
        }
    }

    /// A loop whose function is not named belongs to the last one that was.
    fn enter(&mut self, pass: &str, name: Option<&str>, on_loop: bool, costs: &mut PassCosts) {
        if let Some(name) = name
            && self
                .function
                .as_ref()
                .is_none_or(|last| *last.name != *name)
        {
            self.function = Some(Function::new(name));
        }
        let function = self.function.clone().filter(|_| name.is_some() || on_loop);
        let stage = self.legacy_stage.unwrap_or(Stage::Optimizer);
        self.run = (!OUTSIDE.contains(&pass)).then(|| costs.start(pass, stage, function));
        if let Some(run) = self.run.as_mut().filter(|_| self.legacy_stage.is_none()) {
            // A pass that cannot be skipped gets no number, so all the numbered runs precede it.
            let own = u32::from(self.alias.is_some());
            run.runs_before = self.number.map(|last| last.saturating_sub(own));
            if let Some(alias) = &self.alias {
                costs.note_alias(run, alias);
            }
        }
    }

    /// Bisection does not say when a pass ends, and after the last one rustc writes bitcode.
    pub fn leave(&mut self, costs: &mut PassCosts) {
        if self.run.is_some() && self.legacy_stage.is_none() && !self.hears_manager {
            self.run = Some(costs.start(Phase::HAND_OVER, Stage::Optimizer, None));
        }
    }

    /// What it had said that is not yet in the talk.
    pub fn unfinished(&self) -> String {
        let listing = self.listing.as_deref().unwrap_or_default();
        // A pass's name has no colon.
        let complaints = listing
            .split_inclusive('\n')
            .skip_while(|line| !line.contains(": "));
        complaints.collect::<String>() + &String::from_utf8_lossy(&self.line)
    }
}
