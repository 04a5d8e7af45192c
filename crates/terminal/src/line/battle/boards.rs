//! The grids that line mode prints in a battle.

use battleship_language::t;
use battleship_protocol::Firing;
use battleship_protocol::messages::play;
use battleship_rules::Seat;
use battleship_text::columns::beside;
use battleship_text::plain;

/// A board's title, from its owner's name.
type Title = fn(String) -> String;

fn titled(firing: &Firing, owner: Seat, title: Title) -> Option<Vec<String>> {
    let title = title(play::name(&firing.seating, owner));
    Some(plain::board(&title, firing.rules(), firing.waters(owner)?))
}

/// The grid that a seat fires at.
pub fn target(firing: &Firing, shooter: Seat) -> Vec<String> {
    titled(firing, shooter.other(), |name| t!("board-grid", name)).unwrap_or_default()
}

/// What the viewer sees before a shot: the target and, against the computer, their own fleet beside it.
pub fn position(firing: &Firing) -> Vec<String> {
    let rules = firing.rules();
    let seating = &firing.seating;
    let mut lines = match &firing.own {
        None => plain::grid(rules, &firing.target),
        Some(_) if seating.shared => target(firing, seating.seat),
        Some(own) => beside(
            target(firing, seating.seat),
            plain::board(&t!("your-fleet"), rules, own),
        ),
    };
    lines.push(play::afloat(&firing.target));
    if let Some(supplies) = play::supplies(rules, &firing.target) {
        lines.push(t!("line-supplies", supplies));
    }
    lines
}

/// Each seat's waters, in seat order, under a title.
pub fn both(firing: &Firing, title: Title) -> Vec<String> {
    let second = titled(firing, Seat::Second, title).unwrap_or_default();
    match titled(firing, Seat::First, title) {
        Some(first) => beside(first, second),
        None => second,
    }
}
