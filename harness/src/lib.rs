//! Measures how compiler passes' memory and time grow as debug values pile up.

#[allow(dead_code, unused_imports)]
mod fit;
#[allow(dead_code, unused_imports)]
mod report;
#[allow(dead_code, unused_imports)]
mod store;
