//! Line mode: the game as a dialogue, for pipes, plain terminals and screen readers.

mod adviser;
mod battle;
mod console;
mod menu;
mod placing;
mod readout;
mod review;

pub use self::adviser::advise;
pub use self::menu::{play, resume};
pub use self::review::review_lines;
