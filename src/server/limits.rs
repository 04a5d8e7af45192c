//! What the server puts up with. Each limit is set well above real play.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// The largest message or request body
    #[arg(long, value_name = "BYTES", default_value = "4096")]
    pub max_message_bytes: NonZeroU32,
    /// Messages a second on one socket; three seconds' worth may come at once
    #[arg(long, value_name = "N", default_value = "30")]
    pub max_message_rate: NonZeroU32,
    /// API requests a second from one address; three seconds' worth may come at once
    #[arg(long, value_name = "N", default_value = "50")]
    pub max_request_rate: NonZeroU32,
    /// Open connections in all
    #[arg(long, value_name = "N", default_value = "10000")]
    pub max_connections: NonZeroU32,
    /// Open connections from one address other than this computer's
    #[arg(long, value_name = "N", default_value = "200")]
    pub max_connections_per_address: NonZeroU32,
    /// Unfinished games for one visitor
    #[arg(long, value_name = "N", default_value = "50")]
    pub max_games_per_visitor: NonZeroU32,
    /// New games an hour from one address
    #[arg(long, value_name = "N", default_value = "300")]
    pub max_games_per_hour: NonZeroU32,
    /// Unfinished games in all, of those set up in the last day
    #[arg(long, value_name = "N", default_value = "5000")]
    pub max_games: NonZeroU32,
    /// How long a client may be silent, or take to send a request or to read an answer
    #[arg(long, value_name = "SECONDS", default_value = "45")]
    pub idle_seconds: NonZeroU32,
    /// How long an invitation, or any game that has not started, lasts untouched
    #[arg(long, value_name = "SECONDS", default_value = "86400")]
    pub invitation_seconds: NonZeroU32,
    /// How long a player must be away before the other can claim the game
    #[arg(long, value_name = "SECONDS", default_value = "300")]
    pub claim_seconds: NonZeroU32,
}

pub fn seconds(limit: NonZeroU32) -> Duration {
    Duration::from_secs(limit.get().into())
}

pub fn quota(rate: NonZeroU32) -> Quota {
    let rate = rate.min(NonZeroU32::MIN.saturating_add(1_000_000));
    Quota::per_second(rate).allow_burst(rate.saturating_mul(NonZeroU32::MIN.saturating_add(2)))
}
