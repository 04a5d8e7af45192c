//! All that is said about a game. Sentences are made here from data, and no code anywhere takes one apart.

pub mod advice;
pub mod daily;
pub mod ending;
pub mod league;
pub mod lessons;
pub mod placing;
pub mod play;
pub mod presence;
pub mod progress;
pub mod reasons;
pub mod review;
pub mod rules;
pub mod situation;
mod text;

pub use text::{count, list, percent, sentence};
