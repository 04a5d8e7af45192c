//! The full-screen game.

mod adviser;
mod app;
mod battle;
mod board;
mod daily;
mod history;
mod input;
mod menu;
mod navigation;
mod placing;
mod presence;
mod progress;
mod review;
mod rules;
mod sayings;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use terminal::run;
pub use theme::Glyphs;
