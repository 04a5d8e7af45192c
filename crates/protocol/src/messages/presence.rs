//! What is said between friends who are apart: the pace, the clock, and who has come or gone.

use std::time::Duration;

use battleship_rules::Seat;
use jiff::Timestamp;

use super::play::name;
use super::text::count;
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
    seating.seat == Seat::First || seating.allowance.is_none() || is_mere_offer
}

/// What leaving before the start does, as a button says it.
pub fn leaving(seating: &Seating) -> &'static str {
    if leaving_calls_off(seating) {
        "Call the game off"
    } else {
        "Give up your seat"
    }
}

pub fn leaving_question(seating: &Seating) -> &'static str {
    if !leaving_calls_off(seating) {
        "Give up your seat? The game stays open for somebody else."
    } else if seating.allowance.is_none() {
        "Call this game off?"
    } else if seating.prequel.is_some() {
        "Call this rematch off? The running score stays for another."
    } else {
        "Call this game off for both of you? Its link will stop working."
    }
}

/// `5 minutes a move`.
pub fn pace(allowance: u32) -> String {
    let units = [(DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")];
    let whole = units
        .into_iter()
        .find(|(unit, _)| allowance.is_multiple_of(*unit));
    let (unit, noun) = whole.unwrap_or((1, "second"));
    format!("{} a move", count((allowance / unit) as usize, noun))
}

/// For a client that has not been told how long the site's usual pace is.
pub fn pace_in_brief(pace: Pace) -> String {
    match pace {
        Pace::Usual => "the site's usual pace".into(),
        Pace::Minute | Pace::Days => self::pace(pace.allowance(Duration::ZERO).as_secs() as u32),
    }
}

pub fn pace_summary(pace: Pace) -> &'static str {
    match pace {
        Pace::Minute => "a quick game",
        Pace::Usual => "one sitting",
        Pace::Days => "come back when you like",
    }
}

/// `0:42`, `5 hours` or `2 days`.
pub fn time_left(seconds: u32) -> String {
    if seconds < 2 * HOUR {
        format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE)
    } else if seconds < 2 * DAY {
        count((seconds.saturating_add(HOUR / 2) / HOUR) as usize, "hour")
    } else {
        count((seconds.saturating_add(DAY / 2) / DAY) as usize, "day")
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
        return "Your time".into();
    }
    format!("{}'s time", opponent(seating))
}

pub fn out_of_time(seating: &Seating, clock: Clock) -> String {
    let opponent = opponent(seating);
    if clock.yours {
        format!("Your time is up. Until you play, {opponent} can end the game.")
    } else {
        format!("{opponent} is out of time. You can also keep waiting.")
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
        0 if clock.yours => return Some("your time is up".into()),
        0 => return Some("their time is up".into()),
        left if left > shown_below(Some(allowance)) => return None,
        left if left >= 2 * HOUR => time_left(left),
        left => count(left.div_ceil(MINUTE) as usize, "minute"),
    };
    Some(if clock.yours {
        format!("you have about {left}")
    } else {
        format!("they have about {left}")
    })
}

/// Why a seat is free again, for a list.
pub fn vacancy(Parting { who, kind }: &Parting) -> String {
    match kind {
        PartingKind::Declined => format!("{who} declined; the link is open"),
        PartingKind::OutOfTime => format!("{who} ran out of time; the link is open"),
        PartingKind::Left | PartingKind::CalledOff | PartingKind::Expired => {
            format!("{who} left; the link is open")
        }
    }
}

pub fn send_this_link(link: &str) -> String {
    format!("Send a friend this link: {link}")
}

/// `Bo is away.` Nothing is said of the computer.
pub fn presence(seating: &Seating) -> Option<String> {
    seating.allowance?;
    let opponent = seating.opponent.as_ref()?;
    let state = if opponent.invited {
        "has been invited"
    } else if opponent.connected {
        "is here"
    } else {
        "is away"
    };
    Some(format!("{} {state}.", opponent.name))
}

/// What the other side has done to the seating, or about a rematch.
pub fn notice(seating: &Seating) -> Option<String> {
    seating.allowance?;
    if seating.rematch_offered {
        return Some(format!("{} offers a rematch.", opponent(seating)));
    }
    let parting = seating
        .parting
        .as_ref()
        .filter(|parting| parting.who != seating.you)?;
    let Parting { who, kind } = parting;
    if seating.opponent.is_some() {
        return Some(farewell(parting));
    }
    Some(match kind {
        PartingKind::Left | PartingKind::CalledOff | PartingKind::Expired => {
            format!("{who} left. The link works for another friend.")
        }
        PartingKind::Declined => format!("{who} declined. The link works for another friend."),
        PartingKind::OutOfTime => {
            format!("{who}'s seat is free. The link works for another friend.")
        }
    })
}

/// Why a game that had not started is no more. Only a rematch ends when a guest goes.
pub fn farewell(Parting { who, kind }: &Parting) -> String {
    match kind {
        PartingKind::CalledOff => format!("{who} called the game off."),
        PartingKind::Expired => format!("{who}'s game was not started in time, and has expired."),
        PartingKind::Left => format!("{who} withdrew from the rematch."),
        PartingKind::Declined => format!("{who} declined the rematch."),
        PartingKind::OutOfTime => format!("The rematch is off: {who} ran out of time."),
    }
}

/// Why a game has gone from a player's list.
pub fn lost_seat(lost: &LostSeat) -> String {
    let game = match &lost.opponent {
        Some(opponent) => format!("Your {} game with {opponent}", lost.rules),
        None => format!("Your invitation to a {} game", lost.rules),
    };
    match lost.why {
        PartingKind::OutOfTime => {
            format!(
                "{game} is off: you ran out of time before the first shot, and your seat was freed."
            )
        }
        PartingKind::Expired => format!("{game} has expired, since it was not started in time."),
        PartingKind::Declined => format!("{game} is off: the rematch was declined."),
        PartingKind::Left | PartingKind::CalledOff => {
            format!("{game} was called off before it started.")
        }
    }
}

/// Why a player who last left a table has no seat at it any more.
pub fn unseated(why: PartingKind) -> &'static str {
    match why {
        PartingKind::OutOfTime => {
            "You ran out of time before the first shot, so your seat was freed."
        }
        PartingKind::Declined => "You declined this game.",
        PartingKind::Left | PartingKind::CalledOff | PartingKind::Expired => "You left this game.",
    }
}

fn opponent(seating: &Seating) -> &str {
    name(seating, seating.seat.other())
}
