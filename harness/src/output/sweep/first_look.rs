//! What a bare `dbgstress` prints.

use super::{SweepReport, overview, warnings};
use crate::analysis::Provenance;
use crate::output::Page;

const CLEANUPS: &str = "at-end is what LLVM ships today: one cleanup, at the end. off never cleans, \
    in-loop does all along, and amortized when records pile up.";

impl SweepReport<'_> {
    /// The core experiment, and what `-g` costs this machine's compilers.
    pub fn first_look(&self) -> Page {
        let shapes = || (self.every_series()).filter(|(_, series)| series.variant().is_some());
        let growth = match Provenance::shared_by(shapes().map(|(_, series)| series)) {
            Some(Provenance::Builtin) => "Our own jump threading, on generated IR",
            _ => "LLVM's jump threading, on generated IR",
        };
        let cost = "What -g costs this machine's compilers, on programs that were made to hurt";
        let mut page = Page::default();
        warnings::add_warnings(&mut page, self);
        page.tables(overview::growths(growth, shapes()).map(|table| table.noting(CLEANUPS)))
            .tables(overview::costs(cost, self));
        warnings::add_small_print(&mut page, self, false);
        page
    }
}
