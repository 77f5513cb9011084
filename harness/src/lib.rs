//! Measures how compiler passes' memory and time grow as debug values pile up.
