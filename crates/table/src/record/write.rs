//! Writing a record.

use battleship_protocol::house::{literal, rule_file_lines};
use battleship_protocol::{GameError, Player};
use battleship_rules::{Location, Position, RuleSet, Seat};

use super::notation::{VERSIONS, result, seat_number};
use crate::model::{Action, Game, Placement, Start};

/// The built-in rule sets that every release knows by name.
const KNOWN_BY_NAME: [&str; 6] = ["classic", "torpedo", "solo", "hasbro", "salvo", "russian"];

/// A finished game's record. An unfinished game has none, since a record shows the fleets.
pub fn write(game: &Game) -> Result<String, GameError> {
    let (Some(start), Some(ended), Some(outcome)) = (game.start(), game.ended(), game.outcome())
    else {
        return Err(GameError::Unfinished(game.id().clone()));
    };
    let mut lines = vec![
        format!("battleship record {}", VERSIONS.end()),
        format!("id: {}", game.id()),
    ];
    lines.extend(rules(game.rules()));
    for (seat, player) in Seat::BOTH.into_iter().zip(game.players()) {
        let name = quoted(player.name().as_str());
        lines.push(format!("player {}: {name}", seat_number(seat)));
    }
    if let Some(level) = game.level() {
        lines.push(format!("level: {level}"));
    }
    let bots = game
        .seats()
        .filter(|&seat| game.player(seat).is_some_and(Player::is_bot));
    let bots: Vec<String> = bots.map(|seat| seat_number(seat).to_string()).collect();
    if !bots.is_empty() {
        lines.push(format!("bots: {}", bots.join(" ")));
    }
    if start.seeded {
        lines.push("seeded: yes".into());
    }
    if let Some(date) = game.daily() {
        lines.push(format!("daily: {date}"));
    }
    lines.push(format!("first: {}", seat_number(start.first)));
    lines.push(format!("started: {:.0}", start.time));
    lines.push(format!("ended: {ended:.0}"));
    lines.push(format!("result: {}", result(outcome)));
    for (seat, grid) in game.grids() {
        lines.push(format!("\nfleet {}:", seat_number(seat)));
        lines.extend(Placement::list(grid).into_iter().map(ship_line));
    }
    lines.push("\nshots:".into());
    lines.extend(moves(game, start)?);
    Ok(lines.join("\n") + "\n")
}

fn ship_line(Placement { ship, location }: Placement) -> String {
    match location {
        Location::Line(Position { at, direction }) => format!("{ship} {at} {direction}"),
        Location::Cells(cells) => cells
            .iter()
            .fold(ship, |line, cell| format!("{line} {cell}")),
    }
}

/// Every entry of the log, undone shots included, which only a replay has the answers to.
fn moves(game: &Game, start: Start) -> Result<Vec<String>, GameError> {
    let mut replay = game.unstarted(game.id().clone(), game.rules())?;
    replay.begin(start)?;
    let plain = game.rules().with_plain_lettering();
    let mut lines = Vec::new();
    for entry in game.log() {
        let number = seat_number(entry.seat);
        for shot in replay.act(entry.clone(), start.time)? {
            lines.push(format!("{number} {}", shot.notation(&plain)));
        }
        if !matches!(entry.action, Action::Fire(_)) {
            lines.push(format!("{number} {}", entry.action));
        }
    }
    Ok(lines)
}

/// By name, or else as the lines of a rule file.
fn rules(rules: &RuleSet) -> Vec<String> {
    let name = rules.name().as_str();
    if KNOWN_BY_NAME.contains(&name) && RuleSet::named(name).as_ref() == Some(rules) {
        return vec![format!("rules: {name}")];
    }
    let lines = rule_file_lines(rules).into_iter();
    lines.map(|line| format!("rule: {line}")).collect()
}

/// A name that could be taken for a comment or a separator is written as a JSON string.
fn quoted(name: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || " .'-_".contains(character);
    if name.chars().all(is_plain) {
        return name.to_owned();
    }
    literal(&name.into())
}
