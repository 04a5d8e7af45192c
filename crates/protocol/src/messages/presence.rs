//! What is said between friends who are apart: the pace, the clock, and who has come or gone.

use std::time::Duration;

use battleship_language::{Phrase, phrase, t};
use battleship_rules::Seat;
use jiff::Timestamp;

use super::names;
use super::play::name;
use crate::game::Pace;
use crate::snapshot::{Clock, LostSeat, Parting, PartingKind, Seating};

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;

/// Only a guest can leave a game that then goes on without them.
fn leaving_calls_off(seating: &Seating) -> bool {
    let is_mere_offer = seating
        .opponent
        .as_ref()
        .is_some_and(|opponent| opponent.invited);
    seating.seat == Seat::First
        || seating.allowance.is_none()
        || is_mere_offer
        || seating.with_anyone
}

/// What leaving before the start does, as a button says it.
pub fn leaving(seating: &Seating) -> String {
    if leaving_calls_off(seating) {
        t!("leave-call-off")
    } else {
        t!("leave-seat")
    }
}

pub fn leaving_question(seating: &Seating) -> String {
    if !leaving_calls_off(seating) {
        t!("leave-seat-question")
    } else if seating.allowance.is_none() || seating.with_anyone {
        t!("leave-game-question")
    } else if seating.prequel.is_some() {
        t!("leave-rematch-question")
    } else {
        t!("leave-both-question")
    }
}

/// `5 minutes a move`.
pub fn pace(allowance: u32) -> String {
    if allowance.is_multiple_of(DAY) {
        t!("pace-days", days = allowance / DAY)
    } else if allowance.is_multiple_of(HOUR) {
        t!("pace-hours", hours = allowance / HOUR)
    } else if allowance.is_multiple_of(MINUTE) {
        t!("pace-minutes", minutes = allowance / MINUTE)
    } else {
        t!("pace-seconds", seconds = allowance)
    }
}

/// For a client that has not been told how long the site's usual pace is.
pub fn pace_in_brief(pace: Pace) -> String {
    match pace {
        Pace::Usual => t!("pace-usual"),
        Pace::Minute | Pace::Days => self::pace(pace.allowance(Duration::ZERO).as_secs() as u32),
    }
}

pub fn pace_summary(pace: Pace) -> String {
    match pace {
        Pace::Minute => t!("pace-minute-summary"),
        Pace::Usual => t!("pace-usual-summary"),
        Pace::Days => t!("pace-days-summary"),
    }
}

/// `0:42`, `5 hours` or `2 days`.
pub fn time_left(seconds: u32) -> String {
    if seconds < 2 * HOUR {
        format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE)
    } else if seconds < 2 * DAY {
        t!(
            "count-hours",
            hours = seconds.saturating_add(HOUR / 2) / HOUR
        )
    } else {
        t!("count-days", days = seconds.saturating_add(DAY / 2) / DAY)
    }
}

/// A clock is shown once it has no more than so many seconds left. A short one that ticked from the start would only
/// hurry people, but someone who comes back to a long one wants to know how it stands.
pub fn shown_below(allowance: Option<u32>) -> u32 {
    match allowance.unwrap_or(0) {
        long @ HOUR.. => long,
        short => short.div_ceil(2),
    }
}

/// `Your time`, or `Bo's time`.
pub fn clock_label(seating: &Seating, clock: Clock) -> String {
    if clock.yours {
        return t!("clock-yours");
    }
    t!("clock-theirs", name = opponent(seating))
}

pub fn out_of_time(seating: &Seating, clock: Clock) -> String {
    let opponent = opponent(seating);
    if clock.yours {
        t!("clock-you-are-out", opponent)
    } else {
        t!("clock-they-are-out", opponent)
    }
}

/// How the clock stands, when that matters.
pub fn clock(seating: &Seating, now: Timestamp) -> Option<String> {
    let clock = seating.clock?;
    match clock.seconds_left(now) {
        0 => Some(out_of_time(seating, clock)),
        left if left > shown_below(seating.allowance) => None,
        left => Some(format!(
            "{}: {}",
            clock_label(seating, clock),
            time_left(left)
        )),
    }
}

/// For a list, which is not drawn again every second.
pub fn clock_in_brief(clock: Clock, allowance: u32, now: Timestamp) -> Option<String> {
    let left = match clock.seconds_left(now) {
        0 if clock.yours => return Some(t!("clock-brief-you-are-out")),
        0 => return Some(t!("clock-brief-they-are-out")),
        left if left > shown_below(Some(allowance)) => return None,
        left if left >= 2 * HOUR => time_left(left),
        left => t!("count-minutes", minutes = left.div_ceil(MINUTE)),
    };
    Some(if clock.yours {
        t!("clock-brief-yours", left)
    } else {
        t!("clock-brief-theirs", left)
    })
}

/// Why a seat is free again, for a list.
pub fn vacancy(Parting { who, kind }: &Parting) -> String {
    let who = who.as_str();
    match kind {
        PartingKind::Declined => t!("vacancy-declined", who),
        PartingKind::OutOfTime => t!("vacancy-out-of-time", who),
        PartingKind::Left | PartingKind::CalledOff | PartingKind::Expired | PartingKind::Away => {
            t!("vacancy-left", who)
        }
    }
}

pub fn send_this_link(link: &str) -> String {
    t!("send-this-link", link)
}

/// `Bo is away.` Nothing is said of the computer.
pub fn presence(seating: &Seating) -> Option<String> {
    seating.allowance?;
    let opponent = seating.opponent.as_ref()?;
    let name = opponent.name.as_str();
    Some(if opponent.invited {
        t!("presence-invited", name)
    } else if opponent.connected {
        t!("presence-here", name)
    } else {
        t!("presence-away", name)
    })
}

/// What the other side has done to the seating, or about a rematch.
pub fn notice(seating: &Seating) -> Option<String> {
    seating.allowance?;
    if seating.rematch_offered {
        return Some(t!("notice-rematch", name = opponent(seating)));
    }
    let parting = seating
        .parting
        .as_ref()
        .filter(|parting| parting.who != seating.you)?;
    let (who, kind) = (parting.who.as_str(), parting.kind);
    if seating.opponent.is_some() {
        return Some(farewell(parting).to_string());
    }
    Some(match kind {
        PartingKind::Left | PartingKind::CalledOff | PartingKind::Expired | PartingKind::Away => {
            t!("notice-left", who)
        }
        PartingKind::Declined => t!("notice-declined", who),
        PartingKind::OutOfTime => {
            t!("notice-seat-free", who)
        }
    })
}

/// Why a game that had not started is no more. Only a rematch ends when a guest goes.
pub fn farewell(Parting { who, kind }: &Parting) -> Phrase {
    let who = who.as_str();
    match kind {
        PartingKind::CalledOff => phrase!("farewell-called-off", who),
        PartingKind::Expired => phrase!("farewell-expired", who),
        PartingKind::Away => phrase!("farewell-away", who),
        PartingKind::Left => phrase!("farewell-withdrew", who),
        PartingKind::Declined => phrase!("farewell-declined", who),
        PartingKind::OutOfTime => phrase!("farewell-out-of-time", who),
    }
}

/// Why a game has gone from a player's list.
pub fn lost_seat(lost: &LostSeat) -> String {
    let rules = names::rule_set(&lost.rules);
    let Some(name) = lost.opponent.as_ref().map(names::player) else {
        return match lost.why {
            PartingKind::Expired => t!("lost-invitation-expired", rules),
            PartingKind::OutOfTime
            | PartingKind::Away
            | PartingKind::Declined
            | PartingKind::Left
            | PartingKind::CalledOff => t!("lost-invitation", rules),
        };
    };
    match lost.why {
        PartingKind::OutOfTime => t!("lost-game-out-of-time", rules, name),
        PartingKind::Expired => t!("lost-game-expired", rules, name),
        PartingKind::Declined => t!("lost-game-declined", rules, name),
        PartingKind::Left | PartingKind::CalledOff | PartingKind::Away => {
            t!("lost-game-called-off", rules, name)
        }
    }
}

/// Why a player who last left a table has no seat at it any more.
pub fn unseated(why: PartingKind) -> Phrase {
    match why {
        PartingKind::OutOfTime => {
            phrase!("unseated-out-of-time")
        }
        PartingKind::Declined => phrase!("unseated-declined"),
        PartingKind::Left | PartingKind::CalledOff | PartingKind::Expired | PartingKind::Away => {
            phrase!("unseated-left")
        }
    }
}

fn opponent(seating: &Seating) -> String {
    name(seating, seating.seat.other())
}
