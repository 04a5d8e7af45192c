//! Who is asking.

pub mod client_id;
pub mod cookies;
pub mod language;
pub mod sign_in;
pub mod visitor;
