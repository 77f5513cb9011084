//! The words that every other module speaks.

pub(crate) mod metric;
pub(crate) mod suggest;
pub(crate) mod text;
