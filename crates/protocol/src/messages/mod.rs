//! All that is said about a game. Sentences are chosen here from data and worded by the catalogues, in the thread's
//! language. No code anywhere takes one apart.

pub mod advice;
pub mod anyone;
pub mod daily;
pub mod ending;
mod errors;
pub mod league;
pub mod lessons;
pub mod names;
pub mod placing;
pub mod play;
pub mod presence;
pub mod progress;
pub mod reasons;
pub mod review;
pub mod rules;
pub mod shapes;
pub mod situation;
mod text;

pub use errors::{Explain, describe, on_line};
pub use text::{date, list, percent, sentence};
