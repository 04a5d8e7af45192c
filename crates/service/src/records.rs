//! Games in and out, as records.

use std::collections::HashMap;
use std::num::NonZeroU32;

use battleship_protocol::Player;
use battleship_protocol::messages::league;
use battleship_rules::{MAX_FILE_BYTES, Name};
use battleship_table::{Game, record};

use crate::error::{Error, Result};
use crate::games::readable_game;
use crate::session::Session;
use crate::store::Filter;

const RECORDS_PER_PAGE: u32 = 200;

/// What became of one record.
pub struct Imported {
    /// As it is now stored.
    pub game: Game,
    /// One for each person. There are none if the game was here already.
    pub credits: Vec<Credit>,
}

/// Whom one person's part in a record went to.
pub struct Credit {
    pub recorded: Name,
    pub member: Player,
    pub is_newcomer: bool,
}

impl Imported {
    pub fn is_new(&self) -> bool {
        !self.credits.is_empty()
    }

    /// What came of a whole file, in words.
    pub fn report(all: &[Self]) -> String {
        let mut people: Vec<Name> = Vec::new();
        for credit in all.iter().flat_map(|each| &each.credits) {
            if !people.contains(credit.member.name()) {
                people.push(credit.member.name().clone());
            }
        }
        let added = all.iter().filter(|each| each.is_new()).count();
        league::imported(added, &people, all.len() - added)
    }
}

impl Session<'_> {
    /// Adds the games that are not here yet. Each person's part goes to the player whom `chosen` gives for them, or
    /// else to the player of their name. A user who is nobody yet becomes the one who played the most.
    pub fn import(
        &mut self,
        games: &[Game],
        chosen: &dyn Fn(&Player) -> Option<Player>,
    ) -> Result<Vec<Imported>> {
        if !games
            .iter()
            .all(|game| game.players().any(Player::is_human))
        {
            return Err(Error::NoHuman);
        }
        let renamed = self.players_in_known_games(games)?;
        let credited = |recorded: &Player| {
            let known = || renamed.get(&recorded.name().key()).cloned();
            chosen(recorded).or_else(known).unwrap_or(recorded.clone())
        };
        let mut imported = Vec::new();
        for game in games {
            imported.push(match self.stored_copy(game)? {
                Some(game) => Imported {
                    game,
                    credits: Vec::new(),
                },
                None => self.add_record(game, &credited)?,
            });
        }
        if self.user.player.is_none() {
            self.user.player = most_frequent_player(&imported);
        }
        Ok(imported)
    }

    fn stored_copy(&self, game: &Game) -> Result<Option<Game>> {
        let stored = self.store.game(game.id())?;
        if let Some(stored) = &stored {
            game.check_same_play(stored)?;
        }
        Ok(stored)
    }

    /// A game that is here already shows who its people are here, even if they have been renamed on either side. They
    /// are found by the key of their recorded name.
    fn players_in_known_games(&self, games: &[Game]) -> Result<HashMap<String, Player>> {
        let mut players = HashMap::new();
        for game in games {
            if let Some(stored) = self.stored_copy(game)? {
                for (recorded, member) in game.players().zip(stored.players()) {
                    if recorded.is_human() && member.is_human() {
                        players.insert(recorded.name().key(), member.clone());
                    }
                }
            }
        }
        Ok(players)
    }

    fn add_record(
        &mut self,
        game: &Game,
        credited: &dyn Fn(&Player) -> Player,
    ) -> Result<Imported> {
        let mut players = Vec::new();
        let mut credits = Vec::new();
        for recorded in game.players() {
            if !recorded.is_human() {
                players.push(recorded.clone());
                continue;
            }
            let person = credited(recorded);
            let admitted = self.admit(&person, &[]).map_err(|error| match error {
                Error::NameTaken(clash) => Error::NotCreditable {
                    recorded: recorded.name().clone(),
                    name: person.name().clone(),
                    clash,
                },
                error => error,
            })?;
            let is_newcomer = admitted.id().is_none();
            let member = self.enrol(admitted)?;
            players.push(member.clone());
            credits.push(Credit {
                recorded: recorded.name().clone(),
                member,
                is_newcomer,
            });
        }
        let game = game.played_by(&players)?;
        self.store.add_game(&game)?;
        Ok(Imported { game, credits })
    }

    /// Every finished game's record, oldest first, in as few files as can each be read again.
    pub fn export(&self) -> Result<Vec<String>> {
        let finished = Filter {
            finished: Some(true),
            ..Filter::default()
        };
        let mut files: Vec<String> = Vec::new();
        for summary in self.store.games(finished)?.iter().rev() {
            let record = record::write(&self.game(&summary.id)?)?;
            match files.last_mut() {
                Some(file) if file.len() + record.len() < MAX_FILE_BYTES => {
                    file.push('\n');
                    file.push_str(&record);
                }
                _ => files.push(record),
            }
        }
        Ok(files)
    }

    /// One page of the user's finished games as a file of records, the latest page first. Past the last it is empty.
    pub fn export_own(&self, page: NonZeroU32) -> Result<String> {
        let games = self.store.games(Filter {
            player: Some(self.user_id()?.ok_or(Error::NotSignedIn)?),
            finished: Some(true),
            limit: Some(RECORDS_PER_PAGE),
            skipped: (page.get() - 1).saturating_mul(RECORDS_PER_PAGE),
            ..Filter::default()
        })?;
        let mut records = Vec::new();
        for summary in games.iter().rev() {
            if let Some(game) = readable_game(self.store, &summary.id)? {
                records.push(record::write(&game)?);
            }
        }
        Ok(records.join("\n"))
    }
}

/// Of those who played equally often, the one who played last.
fn most_frequent_player(imported: &[Imported]) -> Option<Player> {
    let credits = imported.iter().flat_map(|each| each.credits.iter().rev());
    let mut games = HashMap::new();
    for credit in credits.clone() {
        *games.entry(credit.member.id()).or_insert(0) += 1;
    }
    let most = credits.max_by_key(|credit| games[&credit.member.id()])?;
    Some(most.member.clone())
}
