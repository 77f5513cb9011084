//! What figures mean.

pub(crate) mod fit;
pub(crate) mod gate;
