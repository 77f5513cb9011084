//! Seeded generators of control-flow graphs that make debug values pile up.
//!
//! ```
//! use dbgstress_generators::{Params, Shape};
//!
//! let hub = Shape::from_name("hub").unwrap().generate(100, 7, &Params::default())?;
//! assert_eq!(hub.census().debug_values, 100);
//! # Ok::<(), dbgstress_generators::GenerateError>(())
//! ```

mod draft;
mod family;
mod params;
mod shapes;

use dbgstress_ir::Module;

use draft::Draft;
pub use params::Params;

/// What the harness's search needs. It may change at any time.
#[doc(hidden)]
pub mod internal {
    pub use crate::family::{Family, Language, Pair, PartNames, PieceNames, script_of};
}

/// The most that size × (variables + inline depth) may be, which keeps the text under 2 GiB.
const MAX_VOLUME: u64 = 1 << 23;

/// A family of functions, one per size and seed. A seed changes the bytes, never the growth.
#[derive(Clone, Copy)]
pub struct Shape(&'static shapes::Definition);

/// Why a shape cannot be generated as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GenerateError(String);

impl Shape {
    /// Every shape.
    pub const ALL: &[Shape] = shapes::ALL;

    /// The shape of that name.
    pub fn from_name(name: &str) -> Option<Shape> {
        Shape::ALL
            .iter()
            .copied()
            .find(|shape| shape.name() == name)
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// What it provokes, in a sentence or two.
    pub fn stresses(self) -> &'static str {
        self.0.stresses
    }

    /// The name of the built-in pass that it stresses.
    pub fn pass(self) -> &'static str {
        self.0.pass
    }

    /// The counterpart of that pass in LLVM's `opt`.
    pub fn opt_passes(self) -> &'static str {
        self.0.opt_passes
    }

    /// Sizes that show its growth in a few seconds.
    pub fn default_sizes(self) -> &'static [u32] {
        self.0.default_sizes
    }

    /// The largest size that it can have, with the default parameters.
    pub fn max_size(self) -> u32 {
        1 << 20
    }

    /// The module for this size and seed. It is always the same one.
    pub fn generate(self, size: u32, seed: u64, params: &Params) -> Result<Module, GenerateError> {
        self.check_limits(size, params)?;
        let mut draft = Draft::new(seed, *params);
        (self.0.draw)(&mut draft, size);
        dbgstress_ir::read(draft.finish().as_bytes())
            .map_err(|error| GenerateError(format!("{self:?} at size {size}: {}", error.cause)))
    }

    /// Fails as [`generate`](Self::generate) would for a size that is too large, but at once.
    pub fn check_limits(self, size: u32, params: &Params) -> Result<(), GenerateError> {
        let (name, most) = (self.name(), self.max_size());
        if !(1..=most).contains(&size) {
            Err(GenerateError(format!(
                "size {size} is outside the limits of {name}, 1 to {most}"
            )))
        } else if u64::from(size) * u64::from(params.variables + params.inline_depth) > MAX_VOLUME {
            Err(GenerateError(format!(
                "size × (variables + inline-depth) is past the limit of {MAX_VOLUME}"
            )))
        } else {
            Ok(())
        }
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Shape {}

impl std::fmt::Debug for Shape {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name())
    }
}
