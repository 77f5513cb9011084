//! Adds up the conclusions of one series.

use super::conclusion::Conclusion;
use crate::model::verify::{Failure, Note, Summary};

impl Summary {
    fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn add(&mut self, size: Option<u32>, conclusion: Conclusion) {
        let note = match conclusion {
            Conclusion::Held {
                had_debug_info,
                functions,
                agreement,
            } => {
                match agreement {
                    Some(Ok(share)) if self.agreement.as_ref().is_none_or(|low| share < low.0) => {
                        self.agreement = Some((share, size));
                    }
                    Some(Err(reason)) => self.note(Note::NoAgreement(size, reason)),
                    _ => {}
                }
                let is_real_tool = functions.is_empty();
                let is_whole = functions
                    .iter()
                    .all(|function| function.reservation.is_none())
                    && (had_debug_info || !is_real_tool);
                *if is_whole {
                    &mut self.passed
                } else {
                    &mut self.partly_checked
                } += 1;
                for function in functions {
                    self.blocks += function.blocks;
                    self.blocks_executed += function.blocks_executed;
                    match function.reservation {
                        Some(cause) => self
                            .reservations
                            .entry(cause)
                            .or_default()
                            .extend([function.name]),
                        None => self.functions_passed += 1,
                    }
                }
                if !had_debug_info && (size.is_none() || is_real_tool) {
                    self.note(Note::NoDebugInfo);
                }
                return;
            }
            Conclusion::HitLimit(status) => Note::HitLimit(size, status),
            Conclusion::Unreadable(cause) | Conclusion::Failed(Failure { cause, .. }) => {
                self.any_unreadable = true;
                Note::Unreadable(size, cause)
            }
        };
        self.unchecked += 1;
        self.note(note);
    }
}
