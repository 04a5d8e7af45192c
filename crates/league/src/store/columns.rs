//! How values are kept in columns. These forms are released, and never change.

use std::fmt::Display;
use std::str::FromStr;

use battleship_engine::Level;
use battleship_protocol::{GameId, Origin, Player, PlayerId};
use battleship_rules::{Seat, Verdict};
use battleship_table::Action;
use jiff::Timestamp;
use rusqlite::Row;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{QueryError, invalid_value};

pub fn origin_name(origin: Origin) -> &'static str {
    match origin {
        Origin::Terminal => "terminal",
        Origin::Browser => "browser",
        Origin::Record => "record",
    }
}

pub fn origin(row: &Row) -> Result<Origin, QueryError> {
    let name: String = row.get("origin")?;
    let origins = [Origin::Terminal, Origin::Browser, Origin::Record];
    let origin = origins
        .into_iter()
        .find(|&origin| origin_name(origin) == name);
    origin.ok_or_else(|| invalid_value("a game has no origin"))
}

pub fn seat_number(seat: Seat) -> u8 {
    match seat {
        Seat::First => 0,
        Seat::Second => 1,
    }
}

pub fn seat(row: &Row, column: &str) -> Result<Seat, QueryError> {
    let number: u8 = row.get(column)?;
    let seat = Seat::BOTH
        .into_iter()
        .find(|&seat| seat_number(seat) == number);
    seat.ok_or_else(|| invalid_value("a game has a third seat"))
}

pub fn verdict(row: &Row) -> Result<Verdict, QueryError> {
    let points: u32 = row.get("points")?;
    let mut verdicts = [Verdict::Won, Verdict::Tied, Verdict::Lost].into_iter();
    let verdict = verdicts.find(|verdict| verdict.points() == points);
    verdict.ok_or_else(|| invalid_value("a game scores impossible points"))
}

/// What to select from `games` for [`last_action`].
pub const LAST_ACTION: &str = "(SELECT action FROM entries WHERE entries.game = number AND sequence = games.entries - 1) AS last_action";

pub fn last_action(row: &Row) -> Result<Option<Action>, QueryError> {
    let text: Option<String> = row.get("last_action")?;
    Ok(text.as_deref().and_then(Action::parse))
}

pub fn game_id(row: &Row) -> Result<GameId, QueryError> {
    let text: String = row.get("id")?;
    GameId::parse(&text).ok_or_else(|| invalid_value("a game's id is malformed"))
}

/// From the columns `id` and `name`. If it is the computer, it plays at `level`.
pub fn player(row: &Row, level: Level) -> Result<Player, QueryError> {
    let player = Player::named(text(row, "name")?, level);
    Ok(player.with_id(PlayerId(row.get("id")?)))
}

pub fn time(row: &Row, column: &str) -> Result<Option<Timestamp>, QueryError> {
    let Some(second) = row.get(column)? else {
        return Ok(None);
    };
    Ok(Some(Timestamp::from_second(second).map_err(invalid_value)?))
}

/// A value that is kept as its text, such as a name or a level.
pub fn text<T: FromStr<Err: Display>>(row: &Row, column: &str) -> Result<T, QueryError> {
    row.get::<_, String>(column)?.parse().map_err(invalid_value)
}

pub fn optional_text<T: FromStr<Err: Display>>(
    row: &Row,
    column: &str,
) -> Result<Option<T>, QueryError> {
    let Some(text) = row.get::<_, Option<String>>(column)? else {
        return Ok(None);
    };
    Ok(Some(text.parse().map_err(invalid_value)?))
}

pub fn to_json(value: &impl Serialize) -> Result<String, QueryError> {
    serde_json::to_string(value).map_err(invalid_value)
}

/// A null column is read as JSON's null.
pub fn json<T: DeserializeOwned>(row: &Row, column: &str) -> Result<T, QueryError> {
    let text: Option<String> = row.get(column)?;
    serde_json::from_str(text.as_deref().unwrap_or("null")).map_err(invalid_value)
}
