//! Debug sections that are out of all proportion to the code that they describe.

use super::{Comparison, Costs};
use crate::model::{Measurement, Metric};

/// Anyone would notice debug sections of this many bytes, and this many times the code.
pub(crate) const PLAIN_BYTES: f64 = (4 << 20) as f64;
pub(crate) const PLAIN_RATIO: f64 = 20.0;

impl Comparison<'_> {
    /// The bytes of one debug section, or with `None` of them all.
    pub fn of_section(self, section: Option<&str>) -> Costs {
        let bytes = |side: &Measurement| match section {
            Some(name) => side.debug_sections.get(name).map(|&bytes| bytes as f64),
            None => side.get(Metric::DebugSectionBytes),
        };
        self.map(|side| bytes(side).unwrap_or(0.0))
    }

    /// The section to which the first side adds most.
    pub fn largest_section(&self) -> Option<&str> {
        let names = self.with.debug_sections.keys().map(String::as_str);
        let added = |name: &str| self.of_section(Some(name)).excess();
        names.max_by(|a, b| added(a).total_cmp(&added(b)))
    }

    pub fn has_outsized_sections(self) -> bool {
        let code = self
            .without
            .get(Metric::CodeBytes)
            .filter(|_| self.is_finished());
        code.is_some_and(|code| {
            self.of_section(None).excess() > PLAIN_BYTES.max(PLAIN_RATIO * code)
        })
    }
}
