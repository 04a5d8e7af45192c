//! What has happened in a game, as lines of text.

use battleship_client::Client;
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::play::{self, Voice};
use battleship_protocol::messages::rules::label;
use battleship_protocol::messages::{ending, list, percent, placing};
use battleship_protocol::{Event, Firing, Shot, ShotOutcome};
use battleship_rules::Seat;
use battleship_text::plain::{BOLD, HIT, paint};
use jiff::tz::TimeZone;

use super::boards;
use crate::line::console::output_mode::OutputMode;

/// All that has happened between two snapshots.
pub fn since(earlier: &Firing, now: &Firing, mode: OutputMode) -> Vec<String> {
    match mode {
        OutputMode::Drawn => drawn(earlier, now),
        OutputMode::Spoken => spoken(earlier, now),
    }
}

/// A sentence for each shot, so that a salvo's misses have their cells too.
fn spoken(earlier: &Firing, now: &Firing) -> Vec<String> {
    let told = |event| match event {
        Event::Shot(shot) => format!("{}.", play::shot(now, &shot)),
        Event::Undone { .. } => {
            let own = earlier
                .log
                .iter()
                .filter(|shot| shot.seat == now.seating.seat && !now.log.contains(shot));
            format!(
                "{} {}",
                play::undone(),
                t!(
                    "line-not-fired-at",
                    cells = list(own.map(|shot| label(now.rules(), shot.cell)))
                )
            )
        }
    };
    now.events_since(earlier).into_iter().map(told).collect()
}

fn drawn(earlier: &Firing, now: &Firing) -> Vec<String> {
    let mut lines = Vec::new();
    let mut last_to_act = None;
    for event in now.events_since(earlier) {
        match event {
            Event::Shot(shot) => {
                lines.extend(shot_lines(now, &shot));
                last_to_act = Some(shot.seat);
            }
            Event::Undone { rounds } => {
                lines.push(t!("line-undone", rounds));
                last_to_act = Some(now.seating.seat);
            }
        }
    }
    if let Some(seat) = last_to_act {
        lines.extend(round_end_lines(now, seat));
    }
    lines
}

fn shot_lines(firing: &Firing, shot: &Shot) -> Vec<String> {
    let call = play::call(&firing.seating, shot);
    let mut lines = vec![call.aim];
    match shot.outcome {
        ShotOutcome::Miss => lines.push(call.answer),
        ShotOutcome::Hit | ShotOutcome::Sunk => lines.push(paint(HIT, call.answer)),
    }
    match call.damage {
        Some(damage) if shot.outcome == ShotOutcome::Sunk => lines.push(paint(HIT, damage)),
        Some(damage) => lines.push(damage),
        None => {}
    }
    lines
}

/// The lines that end a round: the seat's remaining supplies, unless it fires again, and on a shared screen its target
/// grid.
fn round_end_lines(firing: &Firing, seat: Seat) -> Vec<String> {
    let mut lines = Vec::new();
    if !firing.turn.is_some_and(|turn| turn.earned)
        && let Some(target) = firing.waters(seat.other())
        && let Some(supplies) = play::supplies(firing.rules(), target)
    {
        lines.push(t!(
            "line-supplies-of",
            name = play::name(&firing.seating, seat),
            supplies
        ));
    }
    if firing.seating.shared && firing.turn.is_some_and(|turn| turn.seat != seat) {
        lines.extend(boards::target(firing, seat));
    }
    lines
}

/// Both fleets and the result, at the end of a game.
pub fn conclusion(firing: &Firing, client: &mut Client, mode: OutputMode) -> Vec<String> {
    let (mut lines, voice) = match mode {
        OutputMode::Drawn => (
            boards::both(firing, |name| t!("fleet-of", name)),
            Voice::ByName,
        ),
        OutputMode::Spoken => (Vec::new(), Voice::of(&firing.seating)),
    };
    lines.push(paint(BOLD, ending::headline(firing, voice)));
    lines.extend(ending::lines(firing, voice));
    if mode == OutputMode::Spoken && !firing.seating.shared {
        let survivors = firing.target.ships.iter().filter(|ship| !ship.sunk);
        lines.extend(survivors.map(|ship| {
            t!(
                "line-not-sunk",
                whereabouts = placing::whereabouts(firing.rules(), ship.slot, ship.location)
            )
        }));
    }
    if firing.seating.is_solo() {
        let guesses = firing.target.shots();
        let accuracy = percent(firing.target.accuracy());
        let mut line = t!("line-guesses", guesses, accuracy);
        if firing.seating.daily.is_none() {
            line += &format!(" {}", ending::best(client.fewest_shots(&firing.seating.id)));
        }
        lines.push(line);
    } else {
        lines.push(ending::times(firing, &TimeZone::system()));
    }
    lines
}

/// A stored game, from its first round to where it stands.
pub fn whole_game(firing: &Firing) -> Vec<String> {
    let seating = &firing.seating;
    let mut lines = vec![
        t!(
            "line-game-heading",
            id = seating.id,
            rules = names::rule_set(seating.rules.name()),
            pairing = play::pairing(seating)
        ),
        ending::times(firing, &TimeZone::system()),
    ];
    lines.extend(play::rounds(firing));
    lines.extend(boards::both(firing, |name| t!("waters-of", name)));
    lines.push(match firing.result {
        Some(_) => ending::headline_by_name(firing),
        None => ending::status(firing, Voice::ByName),
    });
    lines.extend(ending::lines(firing, Voice::ByName));
    lines
}
