//! The bot protocol's messages: JSON, one a line. `docs/bots.md` describes them.

pub mod shot_message;

use std::fmt;
use std::io::{self, BufRead, Read};

use battleship_rules::{Cell, RuleSet, Verdict};
use battleship_table::Placement;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

use shot_message::ShotMessage;

pub const VERSION: u32 = 1;
/// The longest line that either side reads.
pub const LINE_BYTES: u64 = 64 * 1024;

/// A rule file that sets every optional field, so that its JSON lists all the fields that this version knows.
const EVERY_FIELD: &str =
    "ships = [1]\ntorpedoes = 1\nwrecks = 'shown'\nturn = 'salvo'\nshots = 1\nlast_turn = true";
/// The same for a ship's fields, one of which cannot be used with those above.
const EVERY_SHIP_FIELD: &str = "turn = 'salvo'\nships = [{ size = 3, shape = 'any', shots = 2 }]";

/// What a bot is told or asked.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum BotMessage {
    Start {
        #[serde(default)]
        protocol: u32,
        #[serde(deserialize_with = "known_rules")]
        rules: RuleSet,
        /// The rules in play that a bot cannot play well, or at all, by ignoring.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        needs: Vec<String>,
        #[serde(default)]
        opponent: String,
        #[serde(default)]
        seed: u64,
    },
    Place,
    Shoot {
        #[serde(default = "one_shot")]
        count: usize,
    },
    Result(ShotMessage),
    Incoming(ShotMessage),
    End {
        outcome: Option<Verdict>,
        #[serde(default)]
        enemy_fleet: Vec<Placement>,
    },
    #[serde(other)]
    Unknown,
}

/// The types of message that a bot answers.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    Place,
    Shoot,
}

/// A bot's answer. Of `fleet` and `cells`, only the one that was asked for is looked at.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct BotReply {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Vec<Placement>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<Cell>>,
    /// The names of the rules that the bot knows. A value of any other shape is ignored, as an unknown field is.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub knows: Value,
}

impl BotMessage {
    /// The question that this message asks, or `None` if it needs no reply.
    pub fn question(&self) -> Option<Question> {
        match self {
            Self::Place => Some(Question::Place),
            Self::Shoot { .. } => Some(Question::Shoot),
            Self::Start { .. }
            | Self::Result(_)
            | Self::Incoming(_)
            | Self::End { .. }
            | Self::Unknown => None,
        }
    }
}

impl BotReply {
    pub fn knows(&self, rule: &str) -> bool {
        let known = self.knows.as_array();
        known.is_some_and(|known| known.iter().any(|name| name == rule))
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Place => "place",
            Self::Shoot => "shoot",
        })
    }
}

/// The next line, cut short at [`LINE_BYTES`]; `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let length = input.take(LINE_BYTES).read_until(b'\n', &mut line)?;
    Ok((length > 0).then_some(line))
}

/// Whether a line from [`read_line`] reached the limit.
pub fn is_too_long(line: &[u8]) -> bool {
    line.len() as u64 == LINE_BYTES
}

fn one_shot() -> usize {
    1
}

/// Reads a rule set, ignoring unknown fields. A rule file refuses those, to catch misspellings, but here any that
/// matter are listed in the message's `needs`.
fn known_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RuleSet, D::Error> {
    let mut rules = Value::deserialize(deserializer)?;
    let as_json = |file| {
        let rules = RuleSet::from_toml(file, "").map_err(de::Error::custom)?;
        serde_json::to_value(rules).map_err(de::Error::custom)
    };
    let mut model = as_json(EVERY_FIELD)?;
    model["ships"] = as_json(EVERY_SHIP_FIELD)?["ships"].take();
    keep_known(&mut rules, &model);
    serde_json::from_value(rules).map_err(de::Error::custom)
}

/// Removes, at every depth, the fields that the model does not have.
fn keep_known(value: &mut Value, model: &Value) {
    match value {
        Value::Object(fields) => {
            let Value::Object(known) = model else {
                return;
            };
            fields.retain(|name, _| known.contains_key(name));
            for (name, field) in fields {
                keep_known(field, &model[name]);
            }
        }
        Value::Array(items) => {
            for item in items {
                keep_known(item, &model[0]);
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
    }
}
