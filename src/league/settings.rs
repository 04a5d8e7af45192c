//! What is remembered from one run to the next.

use battleship_table::{GameError, Player};

use super::error::LeagueError;
use super::store::League;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    /// The first player's name, as last used at the terminal.
    Name,
    SecondName,
    /// The rule set last chosen, as JSON.
    Rules,
    /// The rule sets that have been made at the terminal, as a JSON list.
    OwnRules,
    /// The positions that `odds` was left at, as a JSON list.
    Positions,
    /// The full screen's adviser: its rules and its board's code, as JSON.
    Pegboard,
    /// A level's name, or `person`.
    Opponent,
    /// Where the site was last served.
    Address,
    /// When the server was last known to be up.
    Served,
    /// The sites that `join` has been to, and its cookie for each, as JSON.
    Sites,
    /// `yes` once `--speech` has been chosen.
    Speech,
}

impl Setting {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::SecondName => "second name",
            Self::Rules => "rules",
            Self::OwnRules => "own rules",
            Self::Positions => "positions",
            Self::Pegboard => "pegboard",
            Self::Opponent => "opponent",
            Self::Address => "address",
            Self::Served => "served",
            Self::Sites => "sites",
            Self::Speech => "speech",
        }
    }
}

impl League {
    pub fn setting(&self, setting: Setting) -> Result<Option<String>, LeagueError> {
        self.attempt(|| self.value("SELECT value FROM settings WHERE key = ?", [setting.key()]))
    }

    pub fn set_setting(&self, setting: Setting, value: &str) -> Result<(), LeagueError> {
        self.write(|| {
            self.execute(
                "REPLACE INTO settings VALUES (?, ?)",
                [setting.key(), value],
            )
        })?;
        Ok(())
    }
}

/// Whoever last played at the terminal, or else the person who is logged in.
pub fn usual_player(league: Option<&League>) -> Result<Player, GameError> {
    let last = league.and_then(|league| league.setting(Setting::Name).ok()?);
    let logins = ["USER", "USERNAME", "LOGNAME"].map(|variable| std::env::var(variable).ok());
    for name in [last].into_iter().chain(logins).flatten() {
        if let Ok(player) = Player::human(&name)
            && league.is_none_or(|league| league.admit(&player).is_ok())
        {
            return Ok(player);
        }
    }
    Player::human("Player")
}
