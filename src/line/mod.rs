//! Line mode: the game as a dialogue, for pipes, plain terminals and screen readers.

mod adviser;
mod aiming;
mod battle;
mod boards;
mod commentary;
mod company;
mod console;
mod dialogue;
mod form;
mod keyboard;
mod mentioned;
mod menu;
mod placing;
mod progress;
mod readout;
mod retry;
mod review;
mod ship_command;
mod site;

pub use adviser::{Notebook, advise};
pub use commentary::whole_game;
pub use form::Form;
pub use menu::{daily, play, resume};
pub use progress::progress_lines;
pub use retry::try_again;
pub use review::{Detail, review_lines};
pub use site::visit;
