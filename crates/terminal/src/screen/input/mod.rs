//! Keyboard, mouse and paste input.

pub mod keys;
pub mod layout;
pub mod mouse;
pub mod paste;
