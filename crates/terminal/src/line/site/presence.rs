//! Reporting changes in a remote opponent's presence and in the clock.

use battleship_language::t;
use battleship_protocol::Seating;
use battleship_protocol::messages::{anyone, presence};
use jiff::Timestamp;

/// The clock is reported when it first shows, again with this many seconds left, and when it runs out.
const LAST_WARNING: u32 = 10;

/// What was last reported about the opponent, so that nothing is repeated.
#[derive(Default)]
pub struct PresenceTracker {
    presence: Option<String>,
    notice: Option<String>,
    urgency: Option<Urgency>,
    /// When to offer the computer to somebody who is waiting for anyone.
    offer_at: Option<Timestamp>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Urgency {
    InView { yours: bool },
    NearlyOut { yours: bool },
    Out { yours: bool },
}

fn urgency(seating: &Seating, now: Timestamp) -> Option<Urgency> {
    let clock = seating.clock?;
    let yours = clock.yours;
    match clock.seconds_left(now) {
        left if left > presence::shown_below(seating.allowance) => None,
        0 => Some(Urgency::Out { yours }),
        1..=LAST_WARNING => Some(Urgency::NearlyOut { yours }),
        _ => Some(Urgency::InView { yours }),
    }
}

impl PresenceTracker {
    pub fn news(&mut self, seating: &Seating, now: Timestamp) -> Vec<String> {
        let mut latest = Self {
            offer_at: seating
                .is_seeking()
                .then(|| self.offer_at.unwrap_or(now + anyone::PATIENCE)),
            presence: presence::presence(seating),
            notice: presence::notice(seating),
            urgency: urgency(seating, now),
        };
        let mut lines = Vec::new();
        if latest.offer_at.is_some_and(|time| time <= now) {
            latest.offer_at = Some(Timestamp::MAX);
            lines.extend([anyone::nobody_yet(), t!("site-type-computer")]);
        }
        if latest.notice != self.notice {
            lines.extend(latest.notice.clone());
        }
        // An opponent who offered a rematch has moved to that game, so their absence is not news.
        if latest.presence != self.presence && !seating.rematch_offered {
            lines.extend(latest.presence.clone());
        }
        if latest.urgency != self.urgency {
            lines.extend(presence::clock(seating, now));
            if let (Some(Urgency::Out { .. }), Some(clock)) = (latest.urgency, seating.clock) {
                let claim = if clock.claim_calls_off {
                    t!("site-claim-call-off")
                } else {
                    t!("site-claim-win")
                };
                lines.extend(clock.can_claim.then_some(claim));
                lines.extend(clock.can_free.then(|| t!("site-free")));
            }
        }
        *self = latest;
        lines
    }
}
