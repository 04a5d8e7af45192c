//! What a game is known by.

use std::fmt;

use battleship_language::{Phrase, ToPhrase};
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

/// No two of these are easily taken for each other.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const BITS_PER_DIGIT: usize = 5;
const LENGTH: usize = 12;
/// A record may bring an id of its own, up to this long.
const LONGEST: usize = 64;

/// Unique across leagues, so that a record can travel.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
pub struct GameId(String);

impl GameId {
    /// The id that the low 60 bits stand for.
    pub fn from_bits(mut bits: u64) -> Self {
        let mut id = String::new();
        for _ in 0..LENGTH {
            id.push(char::from(DIGITS[bits as usize % DIGITS.len()]));
            bits >>= BITS_PER_DIGIT;
        }
        Self(id)
    }

    /// Reads letters, digits and dashes, in any letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-';
        let is_valid = (1..=LONGEST).contains(&text.len()) && text.chars().all(is_allowed);
        is_valid.then(|| Self(text.to_ascii_lowercase()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| de::Error::custom("that is not a game's id"))
    }
}

impl ToPhrase for GameId {
    fn to_phrase(&self) -> Phrase {
        Phrase::plain(self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
