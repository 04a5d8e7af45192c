//! Choosing shots. `docs/internals/computer.md` explains the method, and `shortlist.rs` follows it step by step.

mod appraisal;
#[cfg(feature = "fit")]
pub(crate) mod fit;
mod goal;
mod motive;
mod playout;
mod score;
mod shortlist;
pub(crate) mod simple;
mod survey;

pub(crate) use self::appraisal::Appraisal;
pub use self::motive::Motive;
pub(crate) use self::shortlist::Aim;
