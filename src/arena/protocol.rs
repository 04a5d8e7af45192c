//! The bot protocol's messages: JSON, one a line. `docs/bots.md` describes them.

use battleship_rules::{Cell, RuleSet, Verdict};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::shot_message::ShotMessage;
use crate::league::Berth;

pub const VERSION: u32 = 1;
/// The longest line that either side reads.
pub const LINE_BYTES: u64 = 64 * 1024;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum BotMessage {
    Start {
        #[serde(default)]
        protocol: u32,
        #[serde(deserialize_with = "known_rules")]
        rules: RuleSet,
        #[serde(default)]
        opponent: String,
        #[serde(default)]
        seed: u64,
    },
    Place,
    Shoot {
        #[serde(default = "one")]
        count: usize,
    },
    Result(ShotMessage),
    Incoming(ShotMessage),
    End {
        outcome: Option<Verdict>,
        #[serde(default)]
        enemy_fleet: Vec<Berth>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct BotReply {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Vec<Berth>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<Cell>>,
}

impl BotMessage {
    /// Its type, if it is one that is answered.
    pub fn question(&self) -> Option<&'static str> {
        match self {
            Self::Place => Some("place"),
            Self::Shoot { .. } => Some("shoot"),
            _ => None,
        }
    }
}

fn one() -> usize {
    1
}

/// A rule file refuses a field that it does not know, to catch a misspelling. The protocol ignores it.
fn known_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RuleSet, D::Error> {
    fn keep_known(value: &mut Value, model: &Value) {
        match (value, model) {
            (Value::Object(fields), Value::Object(known)) => fields.retain(|name, field| {
                known
                    .get(name)
                    .map(|model| keep_known(field, model))
                    .is_some()
            }),
            (Value::Array(items), Value::Array(known)) => items
                .iter_mut()
                .for_each(|item| keep_known(item, &known[0])),
            _ => {}
        }
    }
    let mut value = Value::deserialize(deserializer)?;
    let with_every_field =
        serde_json::to_value(RuleSet::named("torpedo")).map_err(serde::de::Error::custom)?;
    keep_known(&mut value, &with_every_field);
    serde_json::from_value(value).map_err(serde::de::Error::custom)
}
