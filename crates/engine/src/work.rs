//! Effort, bounded by count so that results repeat.

/// An allowance of work. A unit is roughly a nanosecond on a modest core.
pub(crate) struct Work(pub u64);

/// The allowance ran out.
#[derive(Debug)]
pub(crate) struct Spent;

impl Work {
    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), Spent> {
        let left = self.0.checked_sub(units);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(Spent)
    }
}
