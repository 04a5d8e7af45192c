//! One run of the program at a terminal: it starts games, saves every action, and plays on if it cannot.

use std::collections::HashMap;
use std::path::Path;

use anyhow::bail;
use battleship_engine::Level;
use battleship_rules::{Coordinates, Dice, Grid, Name, PlaceError, RuleSet, Seat};
use jiff::Timestamp;

use super::{Event, Table, computer_for, start};
use crate::league::{
    Action, Game, GameError, GameId, League, LeagueError, Origin, Player, Setting, Summary,
    usual_player,
};

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Refused(#[from] GameError),
    /// The table has been replaced by the stored game.
    #[error(
        "this game has moved on in another window, so that was not played; here is how it stands now"
    )]
    Overtaken,
}

/// What the command line asked for. A front end asks about the rest, or assumes it.
#[derive(Default)]
pub struct Wishes {
    pub rules: Option<RuleSet>,
    pub level: Option<Level>,
    pub player: Option<Player>,
    pub random_fleets: bool,
    pub coordinates: Option<Coordinates>,
}

pub struct Sitting {
    pub wishes: Wishes,
    league: Option<League>,
    pub dice: Dice,
    seeded: bool,
    /// How many entries of the game in play are stored, if the game is.
    saved: Option<usize>,
    /// Why saving first failed, until the person has been told; and whether it has ever failed.
    warning: Option<String>,
    warned: bool,
    /// Each player's wins since the program started, by their name's key.
    wins: HashMap<String, u32>,
}

impl Sitting {
    /// A disk that cannot be written is no reason not to play. A damaged or newer league is an error.
    pub fn open(folder: &Path, seed: Option<u64>, wishes: Wishes) -> anyhow::Result<Self> {
        let dice = Dice::new(seed.map_or_else(getrandom::u64, Ok)?);
        let (saved, warning, wins) = (None, None, HashMap::new());
        let mut sitting = Self {
            wishes,
            league: None,
            dice,
            seeded: seed.is_some(),
            saved,
            warning,
            warned: false,
            wins,
        };
        // Damage that opening does not touch shows in the first reads.
        let sound = |league: League| {
            league
                .unfinished_game()
                .and(league.setting(Setting::Name))
                .map(|_| league)
        };
        match League::open(folder).and_then(sound) {
            Ok(league) => sitting.league = Some(league),
            Err(error @ LeagueError::Unavailable { .. }) => sitting.warn(&error),
            Err(error) => return Err(error.into()),
        }
        Ok(sitting)
    }

    pub fn league(&self) -> Option<&League> {
        self.league.as_ref()
    }

    /// Given once, after the first failure to save.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// Whether all of the table's game is on disk.
    pub fn is_saved(&self, table: &Table) -> bool {
        self.saved == Some(table.sequence())
    }

    /// A choice made in an earlier run.
    pub fn recall(&self, key: Setting) -> Option<String> {
        self.league.as_ref()?.setting(key).ok()?
    }

    pub fn remember(&mut self, key: Setting, value: &str) {
        let changed = self.recall(key).as_deref() != Some(value);
        if let Some(Err(error)) = self
            .league
            .as_ref()
            .filter(|_| changed)
            .map(|league| league.set_setting(key, value))
        {
            self.warn(&error);
        }
    }

    /// The latest game that could be resumed.
    pub fn unfinished(&self) -> Option<Summary> {
        self.league.as_ref()?.unfinished_game().ok()?
    }

    /// The rules, labelled in the style that was asked for.
    pub fn styled(&self, rules: &RuleSet) -> RuleSet {
        self.wishes
            .coordinates
            .map_or_else(|| rules.clone(), |style| rules.with_coordinates(style))
    }

    /// The first player, unless they say otherwise.
    pub fn usual_player(&self) -> Result<Player, GameError> {
        self.wishes
            .player
            .clone()
            .map_or_else(|| usual_player(self.league()), Ok)
    }

    pub fn wins(&self, name: &Name) -> u32 {
        self.wins.get(&name.key()).copied().unwrap_or(0)
    }

    /// A player's fewest shots in a one-player game.
    pub fn best(&self, game: &Game) -> Option<u32> {
        self.league
            .as_ref()?
            .fewest_shots(game.player(Seat::First)?, game.rules())
            .ok()?
    }

    /// A random fleet for each human who has one to place.
    pub fn offer_fleets(
        &mut self,
        rules: &RuleSet,
        players: &[Player],
    ) -> Result<Vec<Grid>, PlaceError> {
        let placers = players
            .iter()
            .filter(|player| player.is_human() && rules.players() == 2);
        placers
            .map(|_| Grid::random(rules, &mut self.dice))
            .collect()
    }

    /// Starts a game. `fleets` are the humans', in seat order.
    pub fn start(
        &mut self,
        rules: &RuleSet,
        players: &[Player],
        fleets: Vec<Grid>,
    ) -> anyhow::Result<Table> {
        let id = GameId::from_bits(getrandom::u64()?);
        let mut game = Game::new(id, rules, Origin::Terminal);
        for (seat, player) in Seat::BOTH.into_iter().zip(players) {
            // Someone already enrolled keeps the spelling that they enrolled with.
            let enrolled = self
                .league()
                .filter(|_| player.is_human())
                .and_then(|l| l.player(player.name().as_str()).ok());
            game.add_player(seat, enrolled.unwrap_or_else(|| player.clone()))?;
        }
        Seat::BOTH
            .into_iter()
            .zip(fleets)
            .try_for_each(|(seat, fleet)| game.add_grid(seat, fleet))?;
        let computer = computer_for(&game, self.league())?;
        let table = start(
            game,
            computer,
            self.seeded,
            &mut self.dice,
            Timestamp::now(),
        )?;
        self.saved = None;
        if let Err(error) = self.save(table.game()) {
            self.warn(&error);
        }
        if let Some(first) = players.first() {
            self.remember(Setting::Name, first.name().as_str());
        }
        Ok(table)
    }

    /// Takes up a stored game: the one with this id, or the latest that is unfinished.
    pub fn resume(&mut self, id: Option<&str>) -> anyhow::Result<Table> {
        let Some(league) = &self.league else {
            bail!(
                self.warning
                    .take()
                    .unwrap_or_else(|| "no games are saved".into())
            )
        };
        let id = match id {
            Some(id) => league.find_game(id)?,
            None => {
                league
                    .unfinished_game()?
                    .ok_or_else(|| anyhow::anyhow!("there is no unfinished game to resume"))?
                    .id
            }
        };
        let game = league.game(&id)?;
        if game.outcome().is_some() {
            bail!("game {id} is over: `battleship review {id}` reviews it");
        } else if game.origin() != Origin::Terminal {
            bail!("game {id} is being played in a browser, and can be continued only there");
        }
        Ok(self.take_up(game)?)
    }

    fn take_up(&mut self, game: Game) -> Result<Table, LeagueError> {
        let game = game.relabelled(self.styled(game.rules()).coordinates())?;
        let computer = computer_for(&game, self.league())?;
        self.saved = Some(game.log().len());
        Ok(Table::new(game, computer)?)
    }

    /// Plays an action, and saves it before it can be shown.
    pub fn act(
        &mut self,
        table: &mut Table,
        seat: Seat,
        action: Action,
    ) -> Result<Vec<Event>, PlayError> {
        let (next, events) = table.after(seat, action, Timestamp::now())?;
        if let Err(error) = self.save(next.game()) {
            let stale = self
                .league
                .as_ref()
                .filter(|_| matches!(error, LeagueError::Stale(_)));
            match stale
                .map(|league| league.game(next.game().id()))
                .map(|game| self.take_up(game?))
            {
                Some(Ok(stored)) => {
                    *table = stored;
                    return Err(PlayError::Overtaken);
                }
                Some(Err(error)) => self.warn(&error),
                None => self.warn(&error),
            }
        }
        if let Some(winner) = next.game().winner() {
            *self.wins.entry(winner.name().key()).or_default() += 1;
        }
        *table = next;
        Ok(events)
    }

    /// Stores whatever of the game is not yet stored, so that a disk that recovers catches up.
    fn save(&mut self, game: &Game) -> Result<(), LeagueError> {
        let Some(league) = &self.league else {
            return Ok(());
        };
        match self.saved {
            None => league.add_game(game)?,
            Some(saved) => league.extend_game(game, saved)?,
        }
        self.saved = Some(game.log().len());
        Ok(())
    }

    fn warn(&mut self, error: &LeagueError) {
        if !std::mem::replace(&mut self.warned, true) {
            self.warning = Some(format!("This game is not being saved: {error}."));
        }
    }
}
