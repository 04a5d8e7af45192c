//! Blocking work, kept off the threads that carry messages and shared fairly among those who ask for it.

mod gate;
mod lanes;
mod memo;
mod pool;
mod turns;

pub use lanes::Lanes;
pub use memo::Memo;
pub use pool::{Pool, Urgency};
