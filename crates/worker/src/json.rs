//! Everything that enters or leaves the worker is JSON.

use battleship_table::wire::Refused;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Nothing that this crate writes has a key that is not text, so this cannot fail.
pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(crate) fn read<Value: DeserializeOwned>(text: &str) -> Result<Value, Refused> {
    serde_json::from_str(text).map_err(Refused::invalid)
}
