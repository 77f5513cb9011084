//! The settings that every shape shares.

use crate::GenerateError;

const MAX_VARIABLES: u32 = 10_000;
const MAX_INLINE_DEPTH: u32 = 1_000_000;

/// How much debug info each inlined call brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Params {
    pub(crate) variables: u32,
    pub(crate) inline_depth: u32,
}

impl Default for Params {
    fn default() -> Self {
        Params {
            variables: 4,
            inline_depth: 2,
        }
    }
}

impl Params {
    /// Sets `variables`, the number per callee, or `inline-depth`, the length of an inlinedAt chain.
    pub fn set(&mut self, name: &str, value: u32) -> Result<(), GenerateError> {
        let (field, most) = match name {
            "variables" => (&mut self.variables, MAX_VARIABLES),
            "inline-depth" => (&mut self.inline_depth, MAX_INLINE_DEPTH),
            _ => {
                return Err(GenerateError(format!(
                    "unknown parameter `{name}`; there are `variables` and `inline-depth`"
                )));
            }
        };
        if !(1..=most).contains(&value) {
            return Err(GenerateError(format!(
                "{name} is {value}, outside its limits of 1 to {most}"
            )));
        }
        *field = value;
        Ok(())
    }

    /// Each parameter's name and value.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, u32)> + use<> {
        [
            ("variables", self.variables),
            ("inline-depth", self.inline_depth),
        ]
        .into_iter()
    }
}
