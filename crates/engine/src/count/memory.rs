//! One budget of memory for all the counts that a process runs at once.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A count that holds no more than this never waits.
const SMALL_BYTES: usize = 1 << 20;

static IS_SHARED: AtomicBool = AtomicBool::new(false);

/// Makes large counts take turns, on every thread of this process, from now on. No result changes.
///
/// One position's odds can take up to 140 MB, so a server that works for many people at once should call this. All
/// counting then takes at most about 160 MB, and 1 MB more for each thread.
pub fn share_memory() {
    IS_SHARED.store(true, Ordering::Relaxed);
}

/// The memory that counts of one size may use. Each size has a queue of its own, so that the computer's move never
/// waits for somebody's odds.
pub(crate) struct MemoryBudget {
    /// Rows are kept whole for the way back until all that is kept takes this much.
    pub whole_rows_bytes: usize,
    /// For all that is kept, and the row that is being swept.
    pub most_bytes: usize,
    in_use: Mutex<()>,
}

pub(crate) static LARGE: MemoryBudget = MemoryBudget {
    whole_rows_bytes: 24 << 20,
    most_bytes: 100 << 20,
    in_use: Mutex::new(()),
};

pub(crate) static SMALL: MemoryBudget = MemoryBudget {
    whole_rows_bytes: 6 << 20,
    most_bytes: 14 << 20,
    in_use: Mutex::new(()),
};

impl MemoryBudget {
    /// Waits, if necessary, until a count may use `bytes` or more. The count may do so while it holds the guard.
    pub fn wait_to_exceed(&self, bytes: usize) -> Option<MutexGuard<'_, ()>> {
        let must_wait = bytes > SMALL_BYTES && IS_SHARED.load(Ordering::Relaxed);
        must_wait.then(|| self.in_use.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
