//! Writing a record.

use battleship_rules::{RuleSet, Seat};
use serde_json::Value;

use super::notation::{VERSION, result, seat_number};
use crate::model::{Action, Game, GameError, Placement, Start};

/// A finished game's record. An unfinished game has none, since a record shows the fleets.
pub fn write(game: &Game) -> Result<String, GameError> {
    let (Some(start), Some(ended), Some(outcome)) = (game.start(), game.ended(), game.outcome())
    else {
        return Err(GameError::Unfinished(game.id().clone()));
    };
    let mut lines = vec![
        format!("battleship record {VERSION}"),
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
    if start.seeded {
        lines.push("seeded: yes".into());
    }
    lines.push(format!("first: {}", seat_number(start.first)));
    lines.push(format!("started: {:.0}", start.time));
    lines.push(format!("ended: {ended:.0}"));
    lines.push(format!("result: {}", result(outcome)));
    for (seat, grid) in game.grids() {
        lines.push(format!("\nfleet {}:", seat_number(seat)));
        for Placement {
            ship,
            at,
            direction,
        } in Placement::list(grid)
        {
            lines.push(format!("{ship} {at} {direction}"));
        }
    }
    lines.push("\nshots:".into());
    lines.extend(moves(game, start)?);
    Ok(lines.join("\n") + "\n")
}

/// Every entry of the log, undone shots included, which only a replay has the answers to.
fn moves(game: &Game, start: Start) -> Result<Vec<String>, GameError> {
    let mut replay = game.unstarted(game.id().clone(), game.rules())?;
    replay.begin(start)?;
    let mut lines = Vec::new();
    for entry in game.log() {
        let number = seat_number(entry.seat);
        for shot in replay.act(entry.clone(), start.time)? {
            lines.push(format!("{number} {}", shot.notation(game.rules())));
        }
        if !matches!(entry.action, Action::Fire(_)) {
            lines.push(format!("{number} {}", entry.action));
        }
    }
    Ok(lines)
}

/// A built-in rule set by name; any other as the lines of its rule file.
fn rules(rules: &RuleSet) -> Vec<String> {
    if RuleSet::named(rules.name().as_str()).as_ref() == Some(rules) {
        return vec![format!("rules: {}", rules.name())];
    }
    let mut lines = Vec::new();
    if let Ok(Value::Object(fields)) = serde_json::to_value(rules) {
        for (field, value) in fields.iter().filter(|(field, _)| *field != "ships") {
            lines.push(format!("rule: {field} = {}", literal(value)));
        }
    }
    lines.push("rule: ships = [".into());
    for class in rules.classes() {
        lines.push(format!(
            "rule:   {{ name = {}, size = {}, count = {}, value = {} }},",
            literal(&class.name().as_str().into()),
            class.size(),
            class.count(),
            class.value()
        ));
    }
    lines.push("rule: ]".into());
    lines
}

/// A name that could be taken for a comment or a separator is written as a JSON string.
fn quoted(name: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || " .'-_".contains(character);
    if name.chars().all(is_plain) {
        return name.to_owned();
    }
    literal(&name.into())
}

/// A number, a string or a boolean, which is the same in JSON as in TOML.
fn literal(value: &Value) -> String {
    // Reading a file turns a no-break space into a plain one, unless it is escaped.
    value.to_string().replace('\u{a0}', "\\u00a0")
}
