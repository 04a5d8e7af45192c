//! The host that is a site somewhere else, for `battleship join`. Nothing that the site sends is trusted.

mod api;
mod channel;
mod dial;
mod host;
mod identity;
mod inbox;
mod link;
mod visit;

pub use link::{Destination, SiteLink};
pub use visit::RemoteHost;
