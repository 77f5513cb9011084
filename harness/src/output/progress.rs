//! The progress bar on standard error. It is drawn only on a terminal, and vanishes when dropped.

use std::ops::Deref;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::model::text::printable;

const BAR: &str = "[{bar:24}] {pos}/{len} {elapsed:>3} {wide_msg}";

pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub fn new(length: u64) -> Self {
        let style = ProgressStyle::with_template(BAR).expect("the template is valid");
        let bar = ProgressBar::new(length).with_style(style.progress_chars("=> "));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// For work that is part of something with a bar of its own.
    pub fn silent() -> Self {
        Self(ProgressBar::hidden())
    }

    /// Shows what is being done: on the bar, or on a line where there is no terminal.
    pub fn begin(&self, work: &str) {
        self.set_message(work);
        // Only a silent one has no length.
        if self.is_hidden() && self.0.length().is_some() {
            self.say(&printable(work));
        }
    }

    pub fn set_message(&self, message: &str) {
        self.0.set_message(printable(message));
    }

    /// Prints `text` above the bar, whether or not that is drawn.
    pub fn say(&self, text: &str) {
        self.0.suspend(|| eprintln!("{text}"));
    }
}

impl Deref for Progress {
    type Target = ProgressBar;

    fn deref(&self) -> &ProgressBar {
        &self.0
    }
}
