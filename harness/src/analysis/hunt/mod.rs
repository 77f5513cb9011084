//! What the figures of a hunt mean.

pub(crate) mod excess_growth;
pub(crate) mod precision;
pub(crate) mod root_cause;
