//! What is said of how a game stands, and of how it ended.

use battleship_language::t;
use battleship_rules::{Seat, Verdict};
use jiff::tz::TimeZone;

use super::names;
use super::play::{self, Voice, name};
use super::text::{list, percent, to_the_second};
use crate::game::GameEnding;
use crate::snapshot::{Conclusion, Firing, Seating, Waters};

/// Whose turn it is, or the result.
pub fn status(firing: &Firing, voice: Voice) -> String {
    match firing.turn {
        Some(turn) => play::turn(firing, turn, voice),
        None => headline(firing, voice),
    }
}

/// The result in a few words.
pub fn headline(firing: &Firing, voice: Voice) -> String {
    let Some(result) = firing.result else {
        return t!("result-unfinished");
    };
    let Some(verdict) = result.verdict else {
        return t!("result-called-off");
    };
    if firing.seating.is_solo() {
        return match verdict {
            Verdict::Won => t!("result-hunt-won"),
            Verdict::Tied | Verdict::Lost => t!("result-hunt-lost"),
        };
    }
    let Some(winner) = result.winner else {
        return t!("result-tie");
    };
    match (voice.name(&firing.seating, winner), result.on_time) {
        (None, false) => t!("result-you-win"),
        (None, true) => t!("result-you-win-on-time"),
        (Some(name), false) => t!("result-wins", name),
        (Some(name), true) => t!("result-wins-on-time", name),
    }
}

/// As [`headline`], for somebody who may not have played.
pub fn headline_by_name(firing: &Firing) -> String {
    match firing.result {
        Some(result) if firing.seating.is_solo() && result.verdict == Some(Verdict::Won) => {
            t!(
                "result-hunt-won-by",
                name = names::player(&firing.seating.you)
            )
        }
        _ => headline(firing, Voice::ByName),
    }
}

/// How a finished game was decided, and what it scores.
pub fn lines(firing: &Firing, voice: Voice) -> Vec<String> {
    let Some(result) = firing.result else {
        return Vec::new();
    };
    let mut lines = vec![decision(firing, result, voice)];
    if result.ending == GameEnding::CalledOff {
        return lines;
    }
    lines.extend(losers_shooting(firing, result, voice));
    lines.extend(why_uncounted(firing));
    if let Some(points) = result.points {
        let scored = firing.seating.players().zip(points);
        let scored = scored.map(
            |((seat, _), points)| match voice.name(&firing.seating, seat) {
                None => t!("result-points-yours", points),
                Some(name) => t!("result-points-theirs", points, name),
            },
        );
        lines.push(t!("result-points", points = list(scored)));
    }
    lines
}

/// Why a finished game is not in the standings, if it is not.
pub fn why_uncounted(firing: &Firing) -> Option<String> {
    if firing.assisted {
        Some(t!("result-assisted"))
    } else if firing.seating.daily.is_some() {
        Some(t!("result-daily"))
    } else if firing.has_bot {
        Some(t!("result-bot"))
    } else if firing.seeded {
        Some(t!("result-seeded"))
    } else {
        None
    }
}

pub(super) fn decision(firing: &Firing, result: Conclusion, voice: Voice) -> String {
    let seating = &firing.seating;
    // In a tie either may be named first.
    let winner = result.winner.unwrap_or(Seat::First);
    let loser = winner.other();
    let value_sunk_by = |seat: Seat| {
        let value = firing.waters(seat.other()).map_or(0, Waters::value_sunk);
        match voice.name(seating, seat) {
            None => t!("result-value-yours", value),
            Some(name) => t!("result-value-theirs", value, name),
        }
    };
    match (result.ending, voice.name(seating, loser)) {
        (GameEnding::CalledOff, _) => t!("result-barely-begun"),
        (GameEnding::Timeout, None) => t!("result-you-timed-out"),
        (GameEnding::Timeout, Some(name)) => t!("result-timed-out", name),
        (GameEnding::Forfeit, _) => t!("result-forfeit", name = name(seating, loser)),
        (GameEnding::Resigned, None) => t!("result-you-resigned"),
        (GameEnding::Resigned, Some(name)) => t!("result-resigned", name),
        (GameEnding::OutOfTorpedoes, _) if seating.is_solo() => t!("result-no-torpedoes"),
        (GameEnding::OutOfTorpedoes, _) => t!(
            "result-by-value",
            first = value_sunk_by(winner),
            second = value_sunk_by(loser)
        ),
        (GameEnding::FleetSunk, _) if result.winner.is_none() => t!("result-both-sank"),
        (GameEnding::FleetSunk, _) => sinking(firing, winner, voice),
    }
}

fn sinking(firing: &Firing, winner: Seat, voice: Voice) -> String {
    let waters = firing.waters(winner.other()).unwrap_or(&firing.target);
    let (shots, accuracy) = (waters.shots(), percent(waters.accuracy()));
    match voice.name(&firing.seating, winner) {
        None => t!("result-you-sank", shots, accuracy),
        Some(name) if voice.addresses(&firing.seating, winner.other()) => {
            t!("result-sank-yours", name, shots, accuracy)
        }
        Some(name) => t!("result-sank", name, shots, accuracy),
    }
}

/// So that a loser does not take the winner's figures for their own.
fn losers_shooting(firing: &Firing, result: Conclusion, voice: Voice) -> Option<String> {
    let has_lost = voice.addresses(&firing.seating, result.winner?.other());
    let (shots, accuracy) = (firing.target.shots(), percent(firing.target.accuracy()));
    (has_lost && result.ending == GameEnding::FleetSunk)
        .then(|| t!("result-you-fired", shots, accuracy))
}

pub fn times(firing: &Firing, zone: &TimeZone) -> String {
    let started = to_the_second(firing.started, zone);
    match firing.result {
        Some(result) => t!(
            "game-times",
            started,
            ended = to_the_second(result.ended, zone)
        ),
        None => t!("game-started", started),
    }
}

/// The running score, once a game has been won.
pub fn games_won(seating: &Seating) -> Option<String> {
    let [own, theirs] = seating.wins;
    if seating.is_solo() || seating.wins == [0, 0] {
        return None;
    }
    let ahead = if own > theirs {
        seating.seat
    } else {
        seating.seat.other()
    };
    let score = format!("{}-{}", own.max(theirs), own.min(theirs));
    Some(if own == theirs {
        t!("score-level", score)
    } else if Voice::of(seating).addresses(seating, ahead) {
        t!("score-you-lead", score)
    } else {
        t!("score-leads", name = name(seating, ahead), score)
    })
}

/// A lone player's fewest shots.
pub fn best(shots: Option<u32>) -> String {
    match shots {
        Some(shots) => t!("best-score", shots),
        None => t!("best-score-none"),
    }
}
