//! Who plays.

use battleship_engine::Level;
use battleship_rules::Name;

use crate::GameError;

pub const COMPUTER: &str = "Computer";

/// A member of the league, whatever they are called now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(pub i64);

/// A human or the computer. Wins and points are derived from their games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// `None` until the league has enrolled them.
    pub id: Option<PlayerId>,
    pub name: Name,
    /// The computer's level in this game; `None` for a human.
    pub level: Option<Level>,
}

impl Player {
    pub fn human(name: &str) -> Result<Self, GameError> {
        let name: Name = name.parse()?;
        if name.matches(COMPUTER) {
            return Err(GameError::ReservedName);
        }
        Ok(Self {
            id: None,
            name,
            level: None,
        })
    }

    #[expect(clippy::expect_used, reason = "the name is a constant")]
    pub fn computer(level: Level) -> Self {
        Self {
            id: None,
            name: COMPUTER.parse().expect("the computer's name is valid"),
            level: Some(level),
        }
    }

    pub fn id(&self) -> Option<PlayerId> {
        self.id
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// Members are told apart by id, since either may have been renamed; anyone else by name.
    pub fn is(&self, other: &Self) -> bool {
        self.id
            .zip(other.id)
            .map_or_else(|| self.name.matches(other.name.as_str()), |(a, b)| a == b)
    }

    pub fn is_human(&self) -> bool {
        self.level.is_none()
    }
}
