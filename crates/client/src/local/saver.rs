//! Saving what can be saved. A disk that cannot be written is no reason not to play, and one that recovers catches up.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use battleship_language::t;
use battleship_league::{League, LeagueError};
use battleship_protocol::{GameId, Player};
use battleship_service::settings::Setting;
use battleship_service::{Error, Result, Store, StoreError};
use battleship_table::Game;

/// While the disk fails, play goes on in a copy of the league, and each write waits to be made on the disk too.
pub struct Saver {
    folder: PathBuf,
    /// `None` until the league has been opened for writing.
    disk: Option<League>,
    /// What is read while the disk is behind, or has no league yet.
    copy: Option<League>,
    /// The oldest first.
    waiting: VecDeque<Write>,
    /// The games that will never be saved in full, since another program has changed or removed them.
    lost: HashSet<GameId>,
    last_failure: Option<String>,
    /// The first failure, until the player has been told.
    warning: Option<String>,
}

struct Write {
    game: Option<GameId>,
    apply: Box<Apply>,
}

type Apply = dyn Fn(&dyn Store) -> Result<()>;

impl Saver {
    /// A damaged or newer league is an error. Where there is none, the first write creates it.
    pub fn open(folder: &Path) -> std::result::Result<Self, LeagueError> {
        let mut saver = Self {
            folder: folder.to_owned(),
            disk: None,
            copy: None,
            waiting: VecDeque::new(),
            lost: HashSet::new(),
            last_failure: None,
            warning: None,
        };
        if !League::exists(folder) {
            saver.copy = Some(League::in_memory()?);
        } else {
            match League::open(folder) {
                Ok(league) => saver.disk = Some(league),
                Err(error @ LeagueError::Unavailable { .. }) => {
                    saver.note_failure(&error);
                    saver.copy_league()?;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(saver)
    }

    /// The league, with every write of this run in it.
    pub fn store(&self) -> &dyn Store {
        match &self.disk {
            Some(disk) if self.waiting.is_empty() => disk,
            _ => self.copy(),
        }
    }

    fn copy(&self) -> &League {
        self.copy
            .as_ref()
            .unwrap_or_else(|| unreachable!("a copy is made before the disk falls behind"))
    }

    /// Makes a write now, or else once the disk has recovered. A refusal by the service is still an error.
    pub fn write<T>(&mut self, write: impl Fn(&dyn Store) -> Result<T> + 'static) -> Result<T> {
        self.write_for(None, write)
    }

    fn write_for<T>(
        &mut self,
        game: Option<GameId>,
        write: impl Fn(&dyn Store) -> Result<T> + 'static,
    ) -> Result<T> {
        self.catch_up();
        if self.waiting.is_empty() {
            match self.on_disk(&write) {
                Err(error) if is_disks_fault(&error) => {
                    self.note_failure(&error);
                    self.copy_league()?;
                }
                written => return written,
            }
        }
        let value = self.copy().atomically(|| write(self.copy()))?;
        let apply = Box::new(move |store: &dyn Store| write(store).map(drop));
        self.waiting.push_back(Write { game, apply });
        Ok(value)
    }

    fn on_disk<T>(&mut self, write: &dyn Fn(&dyn Store) -> Result<T>) -> Result<T> {
        let league = match &mut self.disk {
            Some(league) => league,
            unopened => unopened.insert(League::open(&self.folder)?),
        };
        league.atomically(|| write(league))
    }

    /// If the league cannot even be read, play goes on with the copy that there is, or with an empty one.
    fn copy_league(&mut self) -> std::result::Result<(), LeagueError> {
        let copy = League::open_copy(&self.folder).ok().or(self.copy.take());
        self.copy = Some(copy.map_or_else(League::in_memory, Ok)?);
        Ok(())
    }

    /// Tries the writes that are waiting once more.
    pub fn catch_up(&mut self) {
        while let Some(write) = self.waiting.pop_front() {
            match self.on_disk(&write.apply) {
                Ok(()) => {}
                Err(error) if is_disks_fault(&error) => return self.waiting.push_front(write),
                Err(error) => self.note_loss(write.game, &error),
            }
        }
    }

    /// Writes what could be worked out again, so a failure is not worth telling of.
    pub fn keep(&self, write: impl FnOnce(&dyn Store) -> std::result::Result<(), StoreError>) {
        let _ = write(self.store());
    }

    fn note_failure(&mut self, cause: &dyn std::error::Error) {
        if self.last_failure.replace(cause.to_string()).is_none() {
            self.warning = Some(t!("saving-failing", cause = cause.to_string()));
        }
    }

    pub fn note_loss(&mut self, game: Option<GameId>, cause: &Error) {
        self.note_failure(cause);
        self.lost.extend(game);
    }

    /// The warning that saving has failed. It is returned only once, after the first failure.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }
}

fn is_disks_fault(error: &Error) -> bool {
    matches!(
        error,
        Error::Store(StoreError::Unavailable(_) | StoreError::Unreadable(_))
    )
}

/// Games.
impl Saver {
    pub fn add_game(&mut self, game: &Game) -> Result<()> {
        let mut game = game.clone();
        // A member's id in the copy need not be their id on the disk, so they go by their name.
        if !self.waiting.is_empty() {
            let by_name: Vec<Player> = game.players().cloned().map(Player::without_id).collect();
            game = game.played_by(&by_name)?;
        }
        self.write_for(Some(game.id().clone()), move |store| {
            Ok(store.add_game(&game)?)
        })
    }

    /// Stores the entries after the first `stored`.
    pub fn extend_game(&mut self, game: &Game, stored: usize) -> Result<()> {
        let game = game.clone();
        self.write_for(Some(game.id().clone()), move |store| {
            Ok(store.extend_game(&game, stored)?)
        })
    }

    /// The games that the disk does not have in full.
    pub fn unsaved_games(&self) -> HashSet<&GameId> {
        let waiting = self.waiting.iter().filter_map(|write| write.game.as_ref());
        waiting.chain(&self.lost).collect()
    }

    /// The message to show on leaving, if a save has failed: whether saving caught up, or games were lost.
    pub fn last_word(&self) -> Option<String> {
        let cause = self.last_failure.as_ref()?;
        match self.unsaved_games().len() {
            0 if self.disk.is_none() || !self.waiting.is_empty() => None,
            0 => Some(t!("saving-caught-up")),
            1 => Some(t!("saving-lost-one", cause)),
            games => Some(t!("saving-lost-several", games, cause)),
        }
    }
}

/// Settings.
impl Saver {
    pub fn recall(&self, setting: Setting) -> Option<String> {
        self.store().setting(setting).ok()?
    }

    pub fn remember(&mut self, setting: Setting, value: &str) {
        if self.recall(setting).as_deref() != Some(value) {
            let value = value.to_owned();
            if let Err(error) = self.write(move |store| Ok(store.set_setting(setting, &value)?)) {
                self.note_failure(&error);
            }
        }
    }
}
