//! The host for a network, and the page that it embeds. `docs/web-api.md` describes the routes.

mod address;
mod assets;
mod connection;
mod disk;
mod guard;
mod hosting;
mod limits;
mod listener;
mod pool;
mod qr;
mod rejection;
mod requests;
mod room;
mod routes;
mod site;
mod socket;
mod startup;
mod sweep;
mod visitor;

pub use address::{PORT, PublicUrl, sign_in_url};
pub use limits::Limits;
pub use startup::{ServerOptions, serve};
