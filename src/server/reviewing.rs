//! How far each review that is being worked out has got.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use battleship_table::GameId;

#[derive(Default)]
pub struct Reviewing(Mutex<HashMap<GameId, usize>>);

impl Reviewing {
    /// 0 for one that has not begun, or has ended.
    pub fn percent(&self, id: &GameId) -> usize {
        self.lock().get(id).copied().unwrap_or(0)
    }

    pub fn set(&self, id: &GameId, percent: usize) {
        self.lock().insert(id.clone(), percent);
    }

    pub fn remove(&self, id: &GameId) {
        self.lock().remove(id);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
