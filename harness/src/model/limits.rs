//! What one run of a program may use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{StoredAs, StoredSeconds};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Limits {
    #[serde(rename = "memory_limit_bytes")]
    pub memory_bytes: u64,
    #[serde(rename = "timeout_seconds", with = "StoredAs::<StoredSeconds>")]
    pub timeout: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            memory_bytes: 2 << 30,
            timeout: Duration::from_secs(30),
        }
    }
}

impl Limits {
    /// The RSS at which to kill a process whose heap is counted and limited by other means. It
    /// leaves room for code and for the allocator's overhead.
    pub fn rss_backstop(self) -> u64 {
        let overhead = self.memory_bytes / 2 + (256 << 20);
        self.memory_bytes.saturating_add(overhead)
    }

    /// These limits for a run that is not measured, and may take `factor` times as long.
    pub fn relaxed(self, factor: u32) -> Self {
        Self {
            memory_bytes: self.rss_backstop(),
            timeout: self.timeout.saturating_mul(factor),
        }
    }
}
