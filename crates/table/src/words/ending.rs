//! What is said of how a game stands, and of how it ended.

use battleship_rules::{Ending, Seat, Verdict};
use jiff::tz::TimeZone;

use super::play::{self, Voice, name};
use super::rules::UNDESCRIBED;
use super::text::{count, list, local_time, percent};
use crate::snapshot::{Conclusion, Firing, Seating, Waters};

/// Whose turn it is, or the result.
pub fn status(firing: &Firing, voice: Voice) -> String {
    match firing.turn {
        Some(turn) => play::turn(firing, turn, voice),
        None => headline(firing),
    }
}

/// The result in a few words.
pub fn headline(firing: &Firing) -> String {
    let Some(result) = firing.result else {
        return "The game is unfinished.".into();
    };
    if firing.seating.is_solo() {
        return match result.verdict {
            Verdict::Won => "You sank the fleet!".into(),
            Verdict::Tied | Verdict::Lost => "The fleet got away.".into(),
        };
    }
    match result.winner {
        Some(winner) if result.on_time => {
            format!("{} wins on time!", name(&firing.seating, winner))
        }
        Some(winner) => format!("{} wins!", name(&firing.seating, winner)),
        None => "It's a tie!".into(),
    }
}

/// As [`headline`], for somebody who may not have played.
pub fn headline_by_name(firing: &Firing) -> String {
    match firing.result {
        Some(result) if firing.seating.is_solo() && result.verdict == Verdict::Won => {
            format!("{} sank the fleet.", firing.seating.you)
        }
        _ => headline(firing),
    }
}

/// How a finished game was decided, and what it scores.
pub fn lines(firing: &Firing) -> Vec<String> {
    let Some(result) = firing.result else {
        return Vec::new();
    };
    let mut lines = vec![decision(firing, result)];
    lines.extend(why_uncounted(firing).map(String::from));
    if let Some(points) = result.points {
        let scored = firing.seating.players().zip(points);
        let scored = scored.map(|((_, name), points)| format!("{name} {points}"));
        lines.push(format!("Points: {}.", list(scored)));
    }
    lines
}

/// Why a finished game is not in the standings, if it is not.
pub fn why_uncounted(firing: &Firing) -> Option<&'static str> {
    if firing.assisted {
        Some("The game was assisted, so it is not in the standings.")
    } else if firing.daily.is_some() {
        Some("The daily hunt is the same for everyone, so it is not in the standings.")
    } else if firing.has_bot {
        Some("A bot played, so the game is not in the standings.")
    } else if firing.seeded {
        Some("The game was seeded, so it is not in the standings.")
    } else {
        None
    }
}

pub(super) fn decision(firing: &Firing, result: Conclusion) -> String {
    // In a tie either may be named first.
    let winner = result.winner.unwrap_or(Seat::First);
    let loser = winner.other();
    let value_lost_by = |owner| firing.waters(owner).map_or(0, Waters::value_sunk);
    match result.ending {
        Ending::Resigned if result.on_time => {
            format!("{} lost on time.", name(&firing.seating, loser))
        }
        Ending::Resigned => format!("{} resigned.", name(&firing.seating, loser)),
        Ending::OutOfTorpedoes if firing.seating.is_solo() => "The torpedoes ran out.".into(),
        Ending::OutOfTorpedoes => format!(
            "The torpedoes ran out. Value sunk: {} to {}.",
            value_lost_by(loser),
            value_lost_by(winner)
        ),
        Ending::FleetSunk if result.winner.is_none() => {
            "Both fleets sank in the same round.".into()
        }
        Ending::FleetSunk => {
            let wrecked = firing.waters(loser).unwrap_or(&firing.target);
            let shots = count(wrecked.shots(), "shot");
            format!(
                "{} sank the whole fleet in {shots}, {} of them hits.",
                name(&firing.seating, winner),
                percent(wrecked.accuracy())
            )
        }
        _ => format!("How the game ended is {UNDESCRIBED}."),
    }
}

pub fn times(firing: &Firing, zone: &TimeZone) -> String {
    let time = |time| local_time(time, zone, "%F %T");
    let ended = firing
        .result
        .map_or("not yet".into(), |result| time(result.ended));
    format!("Started {}, ended {ended}.", time(firing.started))
}

/// The running score.
pub fn games_won(seating: &Seating) -> String {
    let wins = seating
        .players()
        .map(|(seat, name)| format!("{name} {}", seating.wins_of(seat)));
    format!("Games won: {}.", list(wins))
}

/// A lone player's fewest shots.
pub fn best(shots: Option<u32>) -> String {
    match shots {
        Some(shots) => format!("Your best: {}.", count(shots as usize, "shot")),
        None => "Your best: none yet.".into(),
    }
}
