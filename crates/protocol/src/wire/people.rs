//! The bodies of the routes that are about the visitor.

use battleship_language::{Language, phrase};
use battleship_rules::{Coordinates, Name};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use super::refused::{Code, Refused};
use super::routes::ListedGame;
use crate::game::{GameId, Pace, Player};

/// Who a client is, and who is waiting for them.
#[derive(Default, Serialize, Deserialize, TS)]
pub struct You {
    /// The player's id, which a request sends to say whom it is meant for. A rename does not change it.
    pub id: Option<String>,
    pub name: Option<Name>,
    /// The other players that this client has been, and can be again.
    pub others: Vec<Name>,
    /// The players in `others` who have no games, and so can be removed.
    pub unused: Vec<Name>,
    /// How you like boards to be labelled, if you have said.
    #[ts(type = "string | null")]
    pub labels: Option<Coordinates>,
    /// The code of the language that you have chosen, if you have.
    #[ts(type = "string | null")]
    #[serde(default, deserialize_with = "known_language")]
    pub language: Option<Language>,
    /// The games in which a friend is waiting for you.
    pub waiting: Vec<ListedGame>,
}

impl You {
    pub fn id_of(player: &Player) -> Option<String> {
        Some(player.id()?.0.to_string())
    }

    /// Refuses a change that is meant for another player than the one that the client now is.
    pub fn check(meant_for: Option<&str>, player: Option<&Player>) -> Result<(), Refused> {
        if meant_for.is_none() || meant_for == player.and_then(Self::id_of).as_deref() {
            return Ok(());
        }
        let cause = match player {
            Some(player) => phrase!("error-other-player", name = player.name().as_str()),
            None => phrase!("error-no-player"),
        };
        Err(Refused::new(Code::Stale, cause))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ChosenName {
    pub name: String,
}

/// A site may have a language that this program lacks.
fn known_language<'de, D: Deserializer<'de>>(code: D) -> Result<Option<Language>, D::Error> {
    Ok(Option::<String>::deserialize(code)?.and_then(|code| code.parse().ok()))
}

/// A language's code; none for that of the system or the browser.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct LanguageChoice {
    #[ts(type = "string | null")]
    pub language: Option<Language>,
}

/// Some of a player's games. The first page starts with all that are unfinished, those that wait for them first.
#[derive(Default, Serialize, Deserialize, TS)]
pub struct GamesPage {
    pub games: Vec<ListedGame>,
    /// Whether there is another page.
    pub more: bool,
    /// On the first page, why games have lately gone from the list.
    pub notices: Vec<String>,
    /// On the first page, the stored games that cannot be read.
    pub unreadable: Vec<GameId>,
    /// At a server, the others who are waiting to play anyone.
    #[serde(default)]
    pub seekers: Vec<Seeker>,
}

/// Somebody who is waiting. The next to ask for the same is paired with them, so no two wait for the same.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Seeker {
    pub rules: Name,
    pub pace: Pace,
    pub words: String,
}
