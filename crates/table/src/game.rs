//! A game: its rule set, its players, their fleets, and an append-only log of actions.

use std::fmt;

use battleship_engine::Level;
use battleship_rules::{
    Battle, BattleError, BySeat, Cell, Grid, NameError, Outcome, PlaceError, Round, RuleSet, Seat,
    View,
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Action, Entry, Player};

/// Without hints and undos a log is far shorter than this.
const LONGEST_LOG: usize = 5000;

/// Unique across leagues, so that a record can travel.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub String);

impl GameId {
    /// Twelve characters, none of them easily taken for another.
    pub fn from_bits(bits: u64) -> Self {
        let digits = b"0123456789abcdefghjkmnpqrstvwxyz";
        Self(
            (0..12)
                .map(|place| char::from(digits[(bits >> (5 * place)) as usize % 32]))
                .collect(),
        )
    }

    pub fn parse(text: &str) -> Option<Self> {
        let valid = (1..=64).contains(&text.len())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        valid.then(|| Self(text.to_ascii_lowercase()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Where a game is played, which is the only place that it can be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Terminal,
    Browser,
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameType {
    TwoHumans,
    HumanAndComputer,
    Solo,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("the name Computer is the computer's: choose another")]
    ReservedName,
    #[error("the computer cannot be renamed, or be played by a browser")]
    NotHuman,
    #[error("this game is played by at most {0}")]
    TooManyPlayers(usize),
    #[error("this game needs exactly {0} to start, and has {1}")]
    TooFewPlayers(usize, usize),
    #[error("a game needs at least 1 human")]
    NoHuman,
    #[error("the two players need different names")]
    SamePlayer,
    #[error("there is no player in that seat")]
    EmptySeat,
    #[error("a player defends exactly 1 grid, and this one has {0}")]
    Grids(usize),
    #[error("the players and fleets are fixed once play starts")]
    Started,
    #[error("the game has not started")]
    NotStarted,
    #[error("hints and undo are for games against the computer and one-player games")]
    NoAssistance,
    #[error("a game takes no more hints or undos after {LONGEST_LOG} actions")]
    LogFull,
    #[error(transparent)]
    Place(#[from] PlaceError),
    #[error(transparent)]
    Battle(#[from] BattleError),
}

/// A game, from its seating to its end. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    rules: RuleSet,
    pub origin: Origin,
    /// For the computer's shots.
    pub seed: u64,
    /// Whether the player chose the seed, and so could know the fleet.
    pub seeded: bool,
    /// In seat order.
    players: Vec<Player>,
    pub grids: BySeat<Option<Grid>>,
    pub first: Seat,
    pub started: Option<Timestamp>,
    pub ended: Option<Timestamp>,
    log: Vec<Entry>,
    battle: Option<Battle>,
}

impl Game {
    pub fn new(id: GameId, rules: &RuleSet, origin: Origin, seed: u64, seeded: bool) -> Self {
        let (players, grids, log) = (Vec::new(), BySeat::default(), Vec::new());
        let (first, started, ended, battle) = (Seat::First, None, None, None);
        Self {
            id,
            rules: rules.clone(),
            origin,
            seed,
            seeded,
            players,
            grids,
            first,
            started,
            ended,
            log,
            battle,
        }
    }

    /// Seats a player in the next free seat.
    pub fn add_player(&mut self, player: Player) -> Result<Seat, GameError> {
        self.check_unstarted()?;
        let seat = *Seat::BOTH[..self.rules.players()]
            .get(self.players.len())
            .ok_or(GameError::TooManyPlayers(self.rules.players()))?;
        if self.players.len() + 1 == self.rules.players()
            && !self.players.iter().chain([&player]).any(Player::is_human)
        {
            return Err(GameError::NoHuman);
        } else if self.players.iter().any(|seated| seated.is(&player)) {
            return Err(GameError::SamePlayer);
        }
        self.players.push(player);
        Ok(seat)
    }

    /// Frees the last seat taken, and discards its grid.
    pub fn remove_player(&mut self) -> Result<Player, GameError> {
        self.check_unstarted()?;
        let player = self.players.pop().ok_or(GameError::EmptySeat)?;
        self.grids.0[self.players.len()] = None;
        Ok(player)
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Nobody sits with a one-player game's hidden fleet.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat as usize)
    }

    /// Gives a seat the waters that it defends.
    pub fn add_grid(&mut self, seat: Seat, grid: Grid) -> Result<(), GameError> {
        self.check_unstarted()?;
        if self.has_grid(seat) {
            return Err(GameError::Grids(1));
        }
        self.grids[seat] = Some(grid);
        Ok(())
    }

    pub fn remove_grid(&mut self, seat: Seat) -> Result<Grid, GameError> {
        self.check_unstarted()?;
        self.grids[seat].take().ok_or(GameError::Grids(0))
    }

    /// The grid itself is seen through [`Game::view`], by those who may see it.
    pub fn has_grid(&self, seat: Seat) -> bool {
        self.grids[seat].is_some()
    }

    pub fn start(&mut self, first: Seat, now: Timestamp) -> Result<(), GameError> {
        self.check_unstarted()?;
        if self.players.len() < self.rules.players() {
            return Err(GameError::TooFewPlayers(
                self.rules.players(),
                self.players.len(),
            ));
        }
        let grid = |seat| self.grids[seat].clone().ok_or(GameError::Grids(0));
        let battle = match self.game_type() {
            GameType::Solo => Battle::hunt(grid(Seat::Second)?)?,
            _ => Battle::duel([grid(Seat::First)?, grid(Seat::Second)?], first)?,
        };
        (self.first, self.started, self.battle) =
            (battle.turn().unwrap_or(first), Some(now), Some(battle));
        Ok(())
    }

    /// Appends an entry to the log, if the rules accept it.
    pub fn act(&mut self, entry: Entry, now: Timestamp) -> Result<(), GameError> {
        if entry.action.is_assistance() && !self.allows_assistance(entry.seat) {
            return Err(GameError::NoAssistance);
        } else if entry.action.is_assistance() && self.log.len() >= LONGEST_LOG {
            return Err(GameError::LogFull);
        }
        match &entry.action {
            Action::Fire(cells) => self.add_round(entry.seat, cells)?,
            Action::Undo => self.remove_rounds(entry.seat)?,
            Action::Resign => self.battle_mut()?.resign(entry.seat)?,
            Action::Hint => self
                .battle_mut()?
                .turn()
                .map(drop)
                .ok_or(BattleError::Over)?,
        }
        self.log.push(entry);
        self.ended = self.outcome().map(|_| now);
        Ok(())
    }

    /// The game as it started, under rules that differ from its own in labels at most.
    pub fn rewound(&self, rules: &RuleSet) -> Result<Self, GameError> {
        let mut game = Self {
            players: self.players.clone(),
            ..Self::new(self.id.clone(), rules, self.origin, self.seed, self.seeded)
        };
        for seat in Seat::BOTH {
            if let Some(old) = &self.grids[seat] {
                let mut grid = Grid::new(rules);
                old.ships()
                    .iter()
                    .try_for_each(|ship| grid.add_ship(ship.class(), ship.position()).map(drop))?;
                game.add_grid(seat, grid)?;
            }
        }
        game.start(self.first, self.started.ok_or(GameError::NotStarted)?)?;
        Ok(game)
    }

    /// The same game, replayed under rules that differ from its own in labels at most.
    pub fn under(&self, rules: &RuleSet) -> Result<Self, GameError> {
        let mut game = self.rewound(rules)?;
        self.log
            .iter()
            .try_for_each(|entry| game.act(entry.clone(), self.ended.unwrap_or_default()))?;
        Ok(game)
    }

    /// Throws torpedoes. That creates a round, unless the thrower's last one is still open.
    fn add_round(&mut self, thrower: Seat, cells: &[Cell]) -> Result<(), GameError> {
        Ok(self.battle_mut()?.fire(thrower, cells).map(drop)?)
    }

    /// Removes the last round again and again, through the thrower's latest.
    fn remove_rounds(&mut self, thrower: Seat) -> Result<(), GameError> {
        Ok(self.battle_mut()?.undo(thrower).map(drop)?)
    }

    pub fn rounds(&self) -> &[Round] {
        self.battle.as_ref().map_or(&[], Battle::rounds)
    }

    /// The rounds that one seat's player has played.
    pub fn rounds_of(&self, seat: Seat) -> impl Iterator<Item = &Round> {
        self.rounds()
            .iter()
            .filter(move |round| round.thrower() == seat)
    }

    pub fn view(&self, seat: Seat) -> Result<View, GameError> {
        Ok(self
            .battle
            .as_ref()
            .ok_or(GameError::NotStarted)?
            .view(seat))
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn started(&self) -> Option<Timestamp> {
        self.started
    }

    pub fn ended(&self) -> Option<Timestamp> {
        self.ended
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.battle.as_ref()?.outcome()
    }

    /// Nobody in a tie, while unfinished, or when a lone player loses.
    pub fn winner(&self) -> Option<&Player> {
        self.player(self.outcome()?.winner()?)
    }

    pub fn game_type(&self) -> GameType {
        match self.level() {
            _ if self.rules.players() == 1 => GameType::Solo,
            Some(_) => GameType::HumanAndComputer,
            None => GameType::TwoHumans,
        }
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.players.iter().find_map(Player::level)
    }

    pub fn is_between_people(&self) -> bool {
        self.game_type() == GameType::TwoHumans
    }

    pub fn allows_assistance(&self, seat: Seat) -> bool {
        !self.is_between_people() && self.player(seat).is_some_and(Player::is_human)
    }

    pub fn is_assisted(&self) -> bool {
        self.log.iter().any(|entry| entry.action.is_assistance())
    }

    /// Whether the result goes into the standings and best scores.
    pub fn is_counted(&self) -> bool {
        !(self.is_assisted() || self.seeded && self.game_type() == GameType::Solo)
    }

    fn battle_mut(&mut self) -> Result<&mut Battle, GameError> {
        self.battle.as_mut().ok_or(GameError::NotStarted)
    }

    fn check_unstarted(&self) -> Result<(), GameError> {
        if self.battle.is_some() {
            Err(GameError::Started)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use battleship_rules::Dice;

    use super::*;

    fn refusal<T: fmt::Debug>(result: Result<T, GameError>) -> String {
        result.unwrap_err().to_string()
    }

    fn game(rules: &str) -> (Game, Grid) {
        let rules = RuleSet::named(rules).unwrap();
        let grid = Grid::random(&rules, &mut Dice::new(1)).unwrap();
        (
            Game::new(GameId::from_bits(1), &rules, Origin::Terminal, 0, false),
            grid,
        )
    }

    fn human(name: &str) -> Player {
        Player::human(name).unwrap()
    }

    #[test]
    fn a_game_is_played_by_exactly_its_number_of_players() {
        let (mut game, _) = game("torpedo");
        assert_eq!(
            refusal(game.remove_player()),
            "there is no player in that seat"
        );
        game.add_player(human("Ada")).unwrap();
        let early = game.start(Seat::First, Timestamp::UNIX_EPOCH);
        assert_eq!(
            refusal(early),
            "this game needs exactly 2 to start, and has 1"
        );
        assert_eq!(
            refusal(game.add_player(human("ADA"))),
            "the two players need different names"
        );
        game.add_player(human("Bo")).unwrap();
        assert_eq!(
            refusal(game.add_player(human("Cy"))),
            "this game is played by at most 2"
        );
        assert_eq!(game.remove_player(), Ok(human("Bo")));
        assert_eq!(game.players(), [human("Ada")]);
    }

    #[test]
    fn a_game_has_a_human_who_is_not_called_computer() {
        assert_eq!(
            refusal(game("solo").0.add_player(Player::computer(Level::Easy))),
            "a game needs at least 1 human"
        );
        assert_eq!(
            refusal(Player::human("cOMPUTER")),
            "the name Computer is the computer's: choose another"
        );
    }

    #[test]
    fn each_player_defends_one_grid_and_all_is_fixed_at_the_start() {
        let ((mut game, grid), now) = (game("classic"), Timestamp::UNIX_EPOCH);
        for name in ["Ada", "Bo"] {
            game.add_player(human(name)).unwrap();
        }
        game.add_grid(Seat::First, grid.clone()).unwrap();
        assert_eq!(
            refusal(game.add_grid(Seat::First, grid.clone())),
            "a player defends exactly 1 grid, and this one has 1"
        );
        assert_eq!(
            refusal(game.start(Seat::First, now)),
            "a player defends exactly 1 grid, and this one has 0"
        );
        game.add_grid(Seat::Second, grid).unwrap();
        game.start(Seat::First, now).unwrap();
        assert_eq!(
            refusal(game.remove_player()),
            "the players and fleets are fixed once play starts"
        );
        assert_eq!(game.remove_grid(Seat::First), Err(GameError::Started));
        assert_eq!(
            game.act(
                Entry {
                    seat: Seat::First,
                    action: Action::Hint
                },
                now
            ),
            Err(GameError::NoAssistance)
        );
        assert_eq!(game.winner(), None);
        game.act(
            Entry {
                seat: Seat::First,
                action: Action::Resign,
            },
            now,
        )
        .unwrap();
        assert_eq!(
            (game.winner(), game.ended()),
            (Some(&human("Bo")), Some(now))
        );
    }
}
