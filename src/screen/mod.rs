//! The full-screen game.

mod adviser;
mod adviser_view;
mod app;
mod battle;
mod battle_view;
mod board;
mod choices;
mod company;
mod crosshair;
mod daily;
mod editor;
mod editor_view;
mod face;
mod geometry;
mod history;
mod home;
mod keys;
mod mouse;
mod navigation;
mod palette;
mod paste;
mod placing;
mod placing_view;
mod playback;
mod progress;
mod retry;
mod review;
mod review_chart;
mod review_view;
mod roster;
mod rules_list;
mod scrolling;
mod setup;
mod site;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod typing;

pub use terminal::run;
pub use theme::Glyphs;
