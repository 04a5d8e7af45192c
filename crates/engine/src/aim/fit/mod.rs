//! Fitting the engine's weights. It is a tool for this repository, and no part of the library's interface.

mod aiming;
mod episode;
mod novice;
mod novice_trial;
mod regression;
mod reviewing;

pub use self::aiming::fit_aim;
pub use self::reviewing::fit_review;
