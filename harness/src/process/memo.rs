//! What is costly to find out, and the same for every thread that asks.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

pub(crate) struct Memo<K, V>(Mutex<BTreeMap<K, Arc<Mutex<Option<V>>>>>);

impl<K: Ord, V: Clone> Memo<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// What `make` gave when it first succeeded for `key`. Only those who want that key wait for it.
    pub fn get(&self, key: K, make: impl FnOnce() -> Result<V>) -> Result<V> {
        let slot = Arc::clone(locked(&self.0).entry(key).or_default());
        let mut slot = locked(&slot);
        let value = slot.take().map_or_else(make, Ok)?;
        Ok(slot.insert(value).clone())
    }
}

/// A panic under a lock ends the whole command, so what it guards is never relied on again.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
