//! Choosing shots. `docs/computer.md` explains the method, and `shortlist.rs` follows it step by step.

mod appraisal;
mod candidates;
mod case;
mod claim;
mod crowds;
mod features;
#[cfg(feature = "fit")]
pub(crate) mod fit;
mod goal;
mod lattice;
mod listing;
mod motive;
mod net;
mod packing;
mod playout;
mod prospects;
mod score;
mod shortlist;
pub(crate) mod simple;
mod stage;
mod sums;
mod surroundings;
mod survey;
mod weights;
#[cfg(any(test, feature = "fit"))]
mod weights_source;

pub(crate) use self::appraisal::Appraisal;
pub use self::appraisal::Reason;
pub use self::motive::Motive;
pub(crate) use self::shortlist::Aim;
