//! Small parts that several screens use.

pub mod name_input;
pub mod ship;
pub mod text_page;
pub mod viewport;
