//! Who is asking.

pub mod account;
pub mod client_id;
pub mod cookies;
pub mod language;
pub mod sign_in;
pub mod strangers;
pub mod visitor;
