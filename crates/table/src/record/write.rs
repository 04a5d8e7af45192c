//! Writing a record.

use battleship_rules::{RuleSet, Seat};
use serde_json::Value;

use super::{VERSION, number, result};
use crate::{Action, Game, GameError, GameId, berths};

#[derive(Debug, thiserror::Error)]
#[error("game {0} is unfinished, and its fleets stay hidden until it ends")]
pub struct Unfinished(pub GameId);

pub fn write(game: &Game) -> Result<String, Unfinished> {
    let unfinished = || Unfinished(game.id.clone());
    let (Some(outcome), Some(started), Some(ended)) = (game.outcome(), game.started, game.ended)
    else {
        return Err(unfinished());
    };
    let mut lines = vec![
        format!("battleship record {VERSION}"),
        format!("id: {}", game.id),
    ];
    lines.extend(rules(game.rules()));
    for (seat, player) in Seat::BOTH.into_iter().zip(game.players()) {
        lines.push(format!(
            "player {}: {}",
            number(seat),
            quoted(player.name().as_str())
        ));
    }
    lines.extend(game.level().map(|level| format!("level: {level}")));
    lines.extend(game.seeded.then(|| "seeded: yes".to_owned()));
    lines.push(format!("first: {}", number(game.first)));
    lines.push(format!(
        "started: {started:.0}\nended: {ended:.0}\nresult: {}",
        result(outcome)
    ));
    for seat in Seat::BOTH {
        if let Some(grid) = &game.grids[seat] {
            lines.push(format!("\nfleet {}:", number(seat)));
            lines.extend(
                berths(grid)
                    .iter()
                    .map(|berth| format!("{} {} {}", berth.ship, berth.at, berth.direction)),
            );
        }
    }
    lines.push("\nshots:".into());
    lines.extend(moves(game).map_err(|_| unfinished())?);
    Ok(lines.join("\n") + "\n")
}

/// Every entry of the log, undone shots included, which only a replay has the answers to.
fn moves(game: &Game) -> Result<Vec<String>, GameError> {
    let mut replay = game.rewound(game.rules())?;
    let mut lines = Vec::new();
    for entry in game.log() {
        let before = replay
            .rounds_of(entry.seat)
            .flat_map(|round| round.torpedoes())
            .count();
        replay.act(entry.clone(), jiff::Timestamp::UNIX_EPOCH)?;
        let thrown = replay
            .rounds_of(entry.seat)
            .flat_map(|round| round.torpedoes())
            .skip(before);
        match &entry.action {
            Action::Fire(_) => lines.extend(
                thrown
                    .map(|shot| format!("{} {}", number(entry.seat), shot.notation(game.rules()))),
            ),
            other => lines.push(format!("{} {other}", number(entry.seat))),
        }
    }
    Ok(lines)
}

/// A built-in rule set by name; any other as the lines of its rule file.
fn rules(rules: &RuleSet) -> Vec<String> {
    if RuleSet::named(rules.name().as_str()).as_ref() == Some(rules) {
        return vec![format!("rules: {}", rules.name())];
    }
    let Ok(Value::Object(mut fields)) = serde_json::to_value(rules) else {
        return Vec::new();
    };
    fields.remove("ships");
    let mut lines: Vec<String> = fields
        .iter()
        .map(|(field, value)| format!("{field} = {value}"))
        .collect();
    lines.push("ships = [".into());
    for class in rules.classes() {
        let (name, size, count, value) = (
            Value::from(class.name().as_str()),
            class.size(),
            class.count(),
            class.value(),
        );
        lines.push(format!(
            "  {{ name = {name}, size = {size}, count = {count}, value = {value} }},"
        ));
    }
    lines.push("]".into());
    lines
        .into_iter()
        .map(|line| format!("rule: {line}"))
        .collect()
}

/// A name that could be taken for a comment or a separator is written as a JSON string.
fn quoted(name: &str) -> String {
    let plain = name
        .chars()
        .all(|c| c.is_alphanumeric() || " .'-_".contains(c));
    if plain {
        name.to_owned()
    } else {
        Value::from(name).to_string().replace('\u{a0}', "\\u00a0")
    }
}
