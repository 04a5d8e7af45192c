//! The server's limits. Each is set well above real play.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;

/// A rate allows this many seconds' worth at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(3).unwrap();
/// A limiter counts in nanoseconds, so it cannot tell faster rates apart.
const FASTEST_RATE: NonZeroU32 = NonZeroU32::new(1_000_000).unwrap();

/// How often one player is sent a push message.
pub const REMINDERS: Quota = Quota::per_minute(NonZeroU32::new(12).unwrap());
/// How often one player may send a set phrase.
pub const SAYINGS: Quota =
    Quota::per_minute(NonZeroU32::new(6).unwrap()).allow_burst(NonZeroU32::new(3).unwrap());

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
    /// New games and rematches an hour from one address
    #[arg(long, value_name = "N", default_value = "300")]
    pub max_games_per_hour: NonZeroU32,
    /// New players and newly signed-in devices an hour from one address
    #[arg(long, value_name = "N", default_value = "300")]
    pub max_sign_ins_per_hour: NonZeroU32,
    /// Unfinished games in all: those that somebody is at, and those that the asker's address opened in the last hour
    #[arg(long, value_name = "N", default_value = "5000")]
    pub max_games: NonZeroU32,
    /// How long a client may be silent, or take to send a request or to read an answer
    #[arg(long, value_name = "SECONDS", default_value = "45")]
    pub idle_seconds: NonZeroU32,
    /// How long an invitation, or any game that has not started, lasts untouched; and then a visitor who has never played
    #[arg(long, value_name = "SECONDS", default_value = "86400")]
    pub invitation_seconds: NonZeroU32,
    /// How long an unfinished game lasts that nobody opens
    #[arg(long, value_name = "SECONDS", default_value = "7776000")]
    pub abandoned_seconds: NonZeroU32,
    /// How long a move may take at the usual pace, before the other player can claim the game
    #[arg(long, value_name = "SECONDS", default_value = "300")]
    pub claim_seconds: NonZeroU32,
}

impl Limits {
    pub fn message_bytes(&self) -> usize {
        self.max_message_bytes.get() as usize
    }

    pub fn idle(&self) -> Duration {
        seconds(self.idle_seconds)
    }

    pub fn invitation_life(&self) -> Duration {
        seconds(self.invitation_seconds)
    }

    pub fn abandoned_after(&self) -> Duration {
        seconds(self.abandoned_seconds)
    }

    pub fn claim_after(&self) -> Duration {
        seconds(self.claim_seconds)
    }
}

fn seconds(limit: NonZeroU32) -> Duration {
    Duration::from_secs(limit.get().into())
}

pub fn per_second(rate: NonZeroU32) -> Quota {
    let rate = rate.min(FASTEST_RATE);
    Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS))
}
