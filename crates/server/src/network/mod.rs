//! Where the server listens, and the connections that it accepts.

pub mod address;
pub mod connection;
pub mod files;
pub mod guard;
pub mod lan;
pub mod listener;
pub mod proxies;
pub mod public_url;
pub mod qr;
pub mod reach;
pub mod signals;
pub mod stream;
#[cfg_attr(not(feature = "tls"), path = "no_tls.rs")]
pub mod tls;
pub mod tunnel;
