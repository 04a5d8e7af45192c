//! The host for a network, and the page that it embeds. `docs/web-api.md` describes the routes.

mod address;
mod admission;
mod asker;
mod assets;
mod connection;
mod cookies;
mod disk;
mod files;
mod guard;
mod hosting;
mod lan;
mod limits;
mod listener;
mod log;
mod offered;
mod openings;
mod public_url;
mod qr;
mod rejection;
mod requests;
mod room;
mod routes;
mod signals;
mod site;
mod socket;
mod standings;
mod startup;
mod stream;
mod sweep;
mod visitor;
mod work;

pub use address::{PORT, sign_in_url};
pub use limits::Limits;
pub use offered::{HouseRules, offered_rule_sets};
pub use public_url::PublicUrl;
pub use startup::{ServerOptions, serve};
