//! A remote opponent's presence and clock, as the placing and battle screens show them.

use battleship_language::t;
use battleship_protocol::messages::presence;
use battleship_protocol::{Clock, Request, Seating};
use crossterm::event::KeyCode;
use jiff::Timestamp;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::input::keys::Key;
use super::theme;

const CLAIM: char = 'w';
const FREE: char = 'v';

fn expired_clock(seating: &Seating) -> Option<Clock> {
    seating
        .clock
        .filter(|clock| clock.seconds_left(Timestamp::now()) == 0)
}

/// The clock when time is short, and otherwise whether the opponent is connected.
pub fn corner_status(seating: &Seating) -> Line<'static> {
    match presence::clock(seating, Timestamp::now()) {
        Some(time) if expired_clock(seating).is_none() => Line::from(time).bold().fg(theme::DANGER),
        _ if seating.rematch_offered => Line::default(),
        _ => Line::from(presence::presence(seating).unwrap_or_default()),
    }
}

/// A timeout or a notice, which replaces the usual status line.
pub fn alert(seating: &Seating) -> Option<Line<'static>> {
    let words = match expired_clock(seating) {
        Some(clock) => presence::out_of_time(seating, clock),
        None => presence::notice(seating)?,
    };
    Some(Line::from(words).bold().fg(theme::ACCENT))
}

/// The keys that are offered when the opponent has run out of time.
pub fn keys(seating: &Seating) -> Vec<Key> {
    let mut keys = Vec::new();
    if let Some(clock) = expired_clock(seating) {
        let claim = if clock.claim_calls_off {
            t!("do-call-off")
        } else {
            t!("do-claim")
        };
        keys.extend(clock.can_claim.then(|| Key::letter(CLAIM, claim)));
        keys.extend(
            clock
                .can_free
                .then(|| Key::letter(FREE, t!("do-free-their-seat"))),
        );
    }
    keys
}

/// The request for one of the keys from [`keys`].
pub fn request(seating: &Seating, key: KeyCode) -> Option<Request> {
    let clock = expired_clock(seating)?;
    match key {
        KeyCode::Char(CLAIM) if clock.can_claim => Some(Request::Claim),
        KeyCode::Char(FREE) if clock.can_free => Some(Request::Free),
        _ => None,
    }
}
