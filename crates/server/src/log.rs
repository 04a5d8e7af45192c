//! Telling the host of a trouble, without flooding their log.

use std::fmt::Display;
use std::num::NonZeroU32;
use std::sync::LazyLock;

use battleship_rules::excerpt;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

const LONGEST_QUOTE: usize = 100;

static RECENT: LazyLock<DefaultKeyedRateLimiter<String>> =
    LazyLock::new(|| RateLimiter::keyed(Quota::per_minute(NonZeroU32::MIN)));

/// However many addresses are refused, no more than this is logged of them.
static WARNINGS: LazyLock<DefaultDirectRateLimiter> =
    LazyLock::new(|| RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN.saturating_add(59))));

/// For a trouble of the server's.
pub fn complain(trouble: impl Display) {
    let trouble = trouble.to_string();
    if is_news(&trouble) {
        tracing::error!("{trouble}");
    }
}

/// For what a visitor has caused.
pub fn warn(trouble: impl Display) {
    warn_quoting(trouble, "");
}

/// As [`warn`], with what a visitor has sent. Only the trouble is remembered, so that varying the rest floods nothing.
pub fn warn_quoting(trouble: impl Display, sent: &str) {
    let trouble = trouble.to_string();
    if is_news(&trouble) && WARNINGS.check().is_ok() {
        tracing::warn!("{trouble}{}", excerpt(sent, LONGEST_QUOTE));
    }
}

/// The same trouble is logged once a minute at most.
fn is_news(trouble: &String) -> bool {
    RECENT.check_key(trouble).is_ok()
}

pub fn forget_old() {
    RECENT.retain_recent();
}
