//! The work and the memory that one sweep may still use.

use std::sync::MutexGuard;

use crate::count::memory::MemoryBudget;
use crate::work::{OutOfWork, Work};

pub(super) struct Allowance {
    pub work: Work,
    /// The memory of what is kept for the way back.
    pub kept_bytes: usize,
    most_bytes: usize,
    budget: &'static MemoryBudget,
    /// The sweep's turn to use much memory, once it has needed that.
    turn: Option<MutexGuard<'static, ()>>,
}

impl Allowance {
    pub fn new(work: Work, budget: &'static MemoryBudget) -> Self {
        Self {
            work,
            kept_bytes: 0,
            most_bytes: budget.most_bytes,
            budget,
            turn: None,
        }
    }

    /// Allows so much memory besides what is kept, perhaps after a wait.
    #[inline]
    pub fn hold(&mut self, bytes: usize) -> Result<(), OutOfWork> {
        let in_all = self.kept_bytes + bytes;
        if in_all > self.most_bytes {
            return Err(OutOfWork);
        }
        if self.turn.is_none() {
            self.turn = self.budget.wait_to_exceed(in_all);
        }
        Ok(())
    }

    /// Lifts the limits for the way back, which the way forward has paid for.
    pub fn lift_limits(&mut self) {
        self.work = Work::new(u64::MAX);
        self.most_bytes = usize::MAX;
    }
}
