//! What the service needs of whatever keeps its players and games. A store keeps and finds, and decides nothing.
//!
//! A host makes each call that writes one transaction.

use std::collections::BTreeMap;

use battleship_engine::Level;
use battleship_language::{Language, Phrase, phrase};
use battleship_protocol::messages::Explain;
use battleship_protocol::{
    Analysis, GameId, Glicko, HuntLoss, LostSeat, Origin, Parting, Player, PlayerId, Results,
    Rivalry, Score, Summary,
};
use battleship_rules::{Coordinates, Name, RuleSet, Seat, Verdict};
use battleship_table::{Game, Step, Table, TableConfig};
use jiff::Timestamp;
use jiff::civil::Date;

use crate::daily::DailyTry;
use crate::settings::Setting;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.explain())]
pub enum StoreError {
    /// Another program has changed or removed the game.
    Stale(GameId),
    /// The disk is full or out of reach, and may recover.
    Unavailable(Phrase),
    /// One game does not replay. The rest of the store is sound.
    UnreadableGame(GameId, String),
    /// What is stored is damaged, or is from a newer version.
    Unreadable(Phrase),
}

impl Explain for StoreError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Stale(id) => phrase!("error-moved-on", id),
            Self::UnreadableGame(id, cause) => phrase!("error-only-removable", id, cause),
            Self::Unavailable(cause) | Self::Unreadable(cause) => cause.clone(),
        }
    }
}

pub trait Store: PlayerStore + GameStore + ResultStore + TableStore {}

impl<T: PlayerStore + GameStore + ResultStore + TableStore> Store for T {}

pub trait PlayerStore {
    fn player(&self, id: PlayerId) -> Result<Option<Player>>;

    /// In any letter case.
    fn player_named(&self, name: &Name) -> Result<Option<Player>>;

    /// Every player whose name could be taken for this one, and perhaps others.
    fn players_like(&self, name: &Name) -> Result<Vec<Player>>;

    /// In the order of their names.
    fn players(&self) -> Result<Vec<Player>>;

    /// The newest of the people who play in a browser.
    fn browser_players(&self, limit: u32) -> Result<Vec<Name>>;

    /// Only a server bans.
    fn is_banned(&self, _: PlayerId) -> Result<bool> {
        Ok(false)
    }

    fn add_player(&self, name: &Name) -> Result<PlayerId>;

    /// The name changes in all of the player's games too.
    fn rename_player(&self, id: PlayerId, name: &Name) -> Result<()>;

    fn remove_player(&self, id: PlayerId) -> Result<()>;

    fn labels(&self, id: PlayerId) -> Result<Option<Coordinates>>;

    fn set_labels(&self, id: PlayerId, style: Option<Coordinates>) -> Result<()>;

    fn language(&self, id: PlayerId) -> Result<Option<Language>>;

    fn set_language(&self, id: PlayerId, language: Option<Language>) -> Result<()>;

    fn setting(&self, setting: Setting) -> Result<Option<String>>;

    fn set_setting(&self, setting: Setting, value: &str) -> Result<()>;
}

/// Which games to list. The default is all that have started.
#[derive(Clone, Copy, Default)]
pub struct Filter<'a> {
    pub id: Option<&'a GameId>,
    pub player: Option<PlayerId>,
    pub winner: Option<PlayerId>,
    pub finished: Option<bool>,
    pub origin: Option<Origin>,
    pub limit: Option<u32>,
    /// How many to pass over first.
    pub skipped: u32,
}

/// Games that have started.
pub trait GameStore {
    /// Enrols any of its people who are not members yet.
    fn add_game(&self, game: &Game) -> Result<()>;

    /// Stores the entries after the first `stored`. Fails as `Stale` if the store has any other number of them.
    fn extend_game(&self, game: &Game, stored: usize) -> Result<()>;

    fn game(&self, id: &GameId) -> Result<Option<Game>>;

    /// The first two ids, in order, that start with this text.
    fn ids_starting_with(&self, start: &GameId) -> Result<Vec<GameId>>;

    /// The latest first: by their end if only finished games are asked for, and otherwise by their start.
    fn games(&self, filter: Filter) -> Result<Vec<Summary>>;

    fn games_played(&self, player: PlayerId) -> Result<u32>;

    /// The games that are known to be unreadable, and are in no list.
    fn unreadable_games(&self) -> Result<Vec<GameId>>;

    /// Removes a game and its table without reading either, and says whether there was one.
    fn remove_game(&self, id: &GameId) -> Result<bool>;
}

/// One player's part in a finished game.
pub struct Part {
    pub game: GameId,
    pub seat: Seat,
    pub rules: Name,
    /// The rules' identity.
    pub identity: String,
    pub level: Option<Level>,
    pub ended: Timestamp,
    /// None if the game was called off.
    pub verdict: Option<Verdict>,
    pub shots: u32,
    /// Whether a shot ended the game, and not a resignation or a clock.
    pub was_played_out: bool,
    pub assisted: bool,
    /// If it has been worked out.
    pub loss: Option<HuntLoss>,
}

#[derive(Clone, Copy)]
pub enum DailyTries {
    Of(PlayerId),
    /// Everyone's, at one date's hunt.
    On(Date),
}

/// What is summed from finished games. Whether a game counts is a fact that it is stored with.
pub trait ResultStore {
    /// The counted results under one rule set or each, in the order that the rule sets were first played.
    fn results(&self, only: Option<&RuleSet>) -> Result<Vec<(RuleSet, Vec<Results>)>>;

    /// The pairs of people with the most counted games: all, or those of one player, who then comes first in each.
    fn rivalries(&self, of: Option<PlayerId>, limit: u32) -> Result<Vec<Rivalry>>;

    fn results_against_levels(&self, player: PlayerId) -> Result<BTreeMap<Level, Score>>;

    /// Only a server rates.
    fn rating(&self, _: &Player, _: &RuleSet) -> Result<Option<Glicko>> {
        Ok(None)
    }

    /// The shortest counted win in a one-player game.
    fn fewest_shots(&self, player: PlayerId, rules: &RuleSet) -> Result<Option<u32>>;

    /// The latest first, under one rule set or all.
    fn parts(
        &self,
        player: PlayerId,
        rules: Option<&RuleSet>,
        skipped: u32,
        limit: u32,
    ) -> Result<Vec<Part>>;

    /// In the order that they were begun.
    fn daily_tries(&self, which: DailyTries) -> Result<Vec<DailyTry>>;

    /// A store may forget an analysis or a loss at any time, since either can be worked out again.
    fn analysis(&self, id: &GameId) -> Result<Option<Analysis>>;

    fn keep_analysis(&self, id: &GameId, analysis: &Analysis) -> Result<()>;

    fn keep_loss(&self, id: &GameId, seat: Seat, loss: &HuntLoss) -> Result<()>;
}

/// Some of a player's tables.
#[derive(Clone, Copy)]
pub enum Tables {
    Unstarted,
    Unfinished,
    /// Unfinished tables that have two people.
    WithFriends,
}

/// Games that are played in a browser, whose seats and placing are kept too.
pub trait TableStore {
    fn add_table(&self, table: &Table, now: Timestamp) -> Result<()>;

    /// Makes a step's saves.
    fn save_step(&self, step: &Step, now: Timestamp) -> Result<()>;

    fn table(&self, id: &GameId, config: TableConfig, now: Timestamp) -> Result<Option<Table>>;

    /// Why a table has lately been removed.
    fn parting(&self, id: &GameId) -> Result<Option<Parting>>;

    /// The latest first. Those that cannot be read are left out.
    fn tables_of(
        &self,
        player: PlayerId,
        which: Tables,
        config: TableConfig,
        now: Timestamp,
    ) -> Result<Vec<Table>>;

    /// The seats that a player has lately lost without leaving them, the latest first.
    fn lost_seats(&self, player: PlayerId, now: Timestamp) -> Result<Vec<LostSeat>>;
}
