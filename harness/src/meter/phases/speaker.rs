//! Follows one thread from pass to pass.

use super::ledger::{Ledger, PlaceId};
use crate::meter::announcement::{Announcement, is_about_a_loop};
use crate::model::Phase;

/// What these do is no part of the passes that are measured.
const OUTSIDE: [&str; 2] = ["NoOpFunctionPass", "MIR Printing Pass"];
const PRINTER: &str = "Assembly Printer";

/// A thread that writes to standard error.
#[derive(Default)]
pub(super) struct Speaker {
    /// The line that it is writing.
    pub line: Vec<u8>,
    /// `None` outside the passes.
    pub place: Option<PlaceId>,
    /// Its clock and its page faults at the last reading.
    pub nanoseconds: u64,
    pub faults: u64,
    /// Its process's count of announcements when it last made one.
    pub last_announcement: u64,
    /// Its process's CPU time that no thread had reported, at its own last reading.
    pub unreported_seconds: f64,
    pub process: usize,
    in_back_end: bool,
    /// Whether the optimizer's pass manager talks. Then bisection only lends its numbers.
    hears_manager: bool,
    /// The last number that bisection gave, and until its pass starts, the name that came with it.
    number: Option<u32>,
    alias: Option<String>,
    has_printed: bool,
    /// The lines since the back end began to list its pipeline. They are that list if a pass
    /// follows, and may hold an error if none does.
    listing: Option<String>,
}

/// What a line meant.
pub(super) struct Heard {
    /// Whose cost the time before the line is.
    pub charged: Option<PlaceId>,
    pub is_announcement: bool,
}

impl Speaker {
    /// Takes in the line that has just ended.
    pub fn hear(&mut self, ledger: &mut Ledger, talk: &mut String, pipeline: &mut String) -> Heard {
        let mut bytes = std::mem::take(&mut self.line);
        let line = String::from_utf8_lossy(&bytes);
        let announcement = Announcement::parse(&line);
        let mut charged = self.place;
        let function_before = self.place.and_then(|place| place.function);
        match announcement {
            Some(Announcement::Pass {
                name,
                function,
                in_back_end,
            }) => {
                self.listing = None;
                self.has_printed |= name.ends_with(PRINTER);
                if !in_back_end && !self.hears_manager {
                    self.hears_manager = true;
                    // Bisection speaks first, so the first pass was entered under its alias.
                    if let Some(place) = self.place.filter(|_| self.alias.is_some()) {
                        ledger.rename(place, name);
                    }
                }
                self.enter(name, function, in_back_end, ledger);
                self.number_the_run(ledger);
                self.alias = None;
            }
            Some(Announcement::Numbered {
                number,
                name,
                function,
            }) if !self.in_back_end => {
                (self.number, self.alias) = (Some(number), Some(name.to_owned()));
                if !self.hears_manager {
                    self.enter(name, function, false, ledger);
                    self.number_the_run(ledger);
                }
            }
            Some(Announcement::Pipeline) => {
                // Nothing marks the optimizer's end, and its last pass only prints remarks.
                charged = charged.map(|_| ledger.place(Phase::BACK_END_SET_UP, None));
                self.enter(Phase::BACK_END_SET_UP, None, true, ledger);
                self.listing = Some(String::new());
                pipeline.clear();
                pipeline.push_str(&line);
            }
            Some(Announcement::ModuleFreed) if self.has_printed => {
                self.enter(Phase::EMISSION, None, true, ledger);
            }
            Some(_) => {}
            None => self.listing.as_mut().unwrap_or(talk).push_str(&line),
        }
        let is_announcement = announcement.is_some();
        if let Some(place) = &mut self.place
            && is_announcement
            && place.function.is_none()
            && is_about_a_loop(&line)
        {
            place.function = function_before;
        }
        bytes.clear();
        self.line = bytes;
        Heard {
            charged,
            is_announcement,
        }
    }

    fn enter(
        &mut self,
        pass: &str,
        function: Option<&str>,
        in_back_end: bool,
        ledger: &mut Ledger,
    ) {
        self.in_back_end = in_back_end;
        self.place = (!OUTSIDE.contains(&pass)).then(|| ledger.place(pass, function));
        if let Some(place) = self.place.filter(|_| in_back_end) {
            ledger.note_back_end(place);
        }
    }

    /// A pass that cannot be skipped gets no number, so all the numbered runs so far precede it.
    fn number_the_run(&mut self, ledger: &mut Ledger) {
        let Some(place) = self.place.as_mut().filter(|_| !self.in_back_end) else {
            return;
        };
        let own = u32::from(self.alias.is_some());
        place.runs_before = self.number.map(|last| last.saturating_sub(own));
        if let Some(alias) = &self.alias {
            ledger.note_alias(*place, alias);
        }
    }

    /// Bisection does not say when a pass ends, and after the last one rustc writes bitcode.
    pub fn leave(&mut self, ledger: &mut Ledger) {
        if self.place.is_some() && !self.in_back_end && !self.hears_manager {
            self.place = Some(ledger.place(Phase::HAND_OVER, None));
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
