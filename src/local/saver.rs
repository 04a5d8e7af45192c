//! Saving what can be saved. A disk that cannot be written is no reason not to play.

use std::path::Path;

use battleship_table::Game;

use crate::league::{League, LeagueError, Setting};

pub struct Saver {
    league: Option<League>,
    /// How many entries of the game in play are stored, if the game is.
    saved: Option<usize>,
    /// Why saving first failed, until the person has been told.
    warning: Option<String>,
    has_failed: bool,
}

/// Another window has added to the game, so what was to be saved is not.
pub struct Overtaken;

impl Saver {
    /// A damaged or newer league is an error.
    pub fn open(folder: &Path) -> Result<Self, LeagueError> {
        let mut saver = Self {
            league: None,
            saved: None,
            warning: None,
            has_failed: false,
        };
        match open_soundly(folder) {
            Ok(league) => saver.league = Some(league),
            Err(error @ LeagueError::Unavailable { .. }) => saver.warn(&error),
            Err(error) => return Err(error),
        }
        Ok(saver)
    }

    pub fn league(&self) -> Option<&League> {
        self.league.as_ref()
    }

    /// The game in play is now a new one.
    pub fn begin_new(&mut self) {
        self.saved = None;
    }

    /// The game in play is now this one, as it is stored.
    pub fn begin_from(&mut self, game: &Game) {
        self.saved = Some(game.log().len());
    }

    /// Stores whatever of the game is not yet stored, so that a disk that recovers catches up.
    pub fn save(&mut self, game: &Game) -> Result<(), Overtaken> {
        let Some(league) = &self.league else {
            return Ok(());
        };
        let stored = match self.saved {
            None => league.add_game(game),
            Some(saved) => league.extend_game(game, saved),
        };
        match stored {
            Ok(()) => self.begin_from(game),
            Err(LeagueError::Stale(_)) => return Err(Overtaken),
            Err(error) => self.warn(&error),
        }
        Ok(())
    }

    pub fn is_saved(&self, game: &Game) -> bool {
        self.saved == Some(game.log().len())
    }

    pub fn recall(&self, setting: Setting) -> Option<String> {
        self.league.as_ref()?.setting(setting).ok()?
    }

    pub fn remember(&mut self, setting: Setting, value: &str) {
        if self.recall(setting).as_deref() != Some(value)
            && let Some(league) = &self.league
            && let Err(error) = league.set_setting(setting, value)
        {
            self.warn(&error);
        }
    }

    pub fn warn(&mut self, error: &LeagueError) {
        if !self.has_failed {
            self.has_failed = true;
            self.warning = Some(format!("This game is not being saved: {error}."));
        }
    }

    /// Given once, after the first failure.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }
}

/// Damage that opening does not touch shows in the first reads.
fn open_soundly(folder: &Path) -> Result<League, LeagueError> {
    let league = League::open(folder)?;
    league.unfinished_game()?;
    league.setting(Setting::Name)?;
    Ok(league)
}
