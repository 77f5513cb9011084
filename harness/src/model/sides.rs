//! One of a thing for each side of a comparison.

use serde::{Deserialize, Serialize};

/// With debug info and without. Where two builds of a compiler are compared, the suspect stands for
/// the first and its control for the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sides<T> {
    pub with: T,
    pub without: T,
}

impl<T> Sides<T> {
    pub fn new(with: T, without: T) -> Self {
        Self { with, without }
    }

    pub fn as_ref(&self) -> Sides<&T> {
        Sides::new(&self.with, &self.without)
    }

    pub fn as_mut(&mut self) -> Sides<&mut T> {
        Sides::new(&mut self.with, &mut self.without)
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Sides<U> {
        Sides::new(change(self.with), change(self.without))
    }

    /// Runs both sides, the one with debug info first.
    pub fn try_map<U, E>(self, mut run: impl FnMut(T) -> Result<U, E>) -> Result<Sides<U>, E> {
        Ok(Sides::new(run(self.with)?, run(self.without)?))
    }
}

impl<T> IntoIterator for Sides<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        [self.with, self.without].into_iter()
    }
}
