//! What several commands' arguments share.

use battleship_engine::Level;
use battleship_protocol::messages::rules::level_summary;
use battleship_rules::Coordinates;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Arguments that make no sense together. It ends the program as any other wrong usage does.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misuse(pub String);

pub fn levels() -> impl TypedValueParser<Value = Level> {
    let levels = Level::ALL
        .iter()
        .map(|&level| PossibleValue::new(level.name()).help(level_summary(level)));
    PossibleValuesParser::new(levels).try_map(|name| name.parse::<Level>())
}

pub fn styles() -> impl TypedValueParser<Value = Coordinates> {
    PossibleValuesParser::new(["index", "letters", "xy"])
        .try_map(|name| serde_json::from_value::<Coordinates>(name.into()))
}
