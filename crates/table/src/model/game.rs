//! A game: its rules, its two sides, and an append-only log of actions.

use battleship_engine::Level;
use battleship_protocol::{GameEnding, GameError, GameId, Origin, Player};
use battleship_rules::{
    Battle, BattleError, BySeat, Cell, Chart, Grid, Round, RuleSet, Seat, Torpedo, Verdict, View,
};
use jiff::Timestamp;
use jiff::civil::Date;

use super::action::{Action, Entry};
use super::outcome::GameOutcome;
use super::side::Side;

/// The longest that a log may grow. Without hints and undos, a log is far shorter.
const LONGEST_LOG: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameType {
    TwoHumans,
    HumanAndComputer,
    Solo,
}

/// What is settled as a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub time: Timestamp,
    /// Who fires first. A lone player always does.
    pub first: Seat,
    /// The seed for the computer's shots.
    pub seed: u64,
    /// Whether a ship was laid by dice whose seed a player chose, so that they could know where it is.
    pub seeded: bool,
}

/// A game, from its seating to its end. A refused call changes nothing.
///
/// A `Game` holds both fleets, so it is for hosts. A front end gets a [`Snapshot`](battleship_protocol::Snapshot).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    id: GameId,
    rules: RuleSet,
    origin: Origin,
    /// The date whose hunt it is.
    daily: Option<Date>,
    sides: BySeat<Side>,
    start: Option<Start>,
    ended: Option<Timestamp>,
    log: Vec<Entry>,
    battle: Option<Battle>,
    /// Whether a league has the result in its standings already.
    was_counted: bool,
}

/// Seating and placing.
impl Game {
    pub fn new(id: GameId, rules: &RuleSet, origin: Origin) -> Self {
        Self {
            id,
            rules: rules.clone(),
            origin,
            daily: None,
            sides: BySeat::default(),
            start: None,
            ended: None,
            log: Vec::new(),
            battle: None,
            was_counted: false,
        }
    }

    /// The same game as the hunt of a date, or of none. Its rules and its fleet are left as they are.
    pub fn with_daily(self, daily: Option<Date>) -> Self {
        Self { daily, ..self }
    }

    /// The seats that are played: both, or the first alone.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::BOTH.into_iter().take(self.rules.players())
    }

    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat]
    }

    pub fn add_player(&mut self, seat: Seat, player: Player) -> Result<(), GameError> {
        self.check_unstarted()?;
        if !self.seats().any(|played| played == seat) {
            return Err(GameError::TooManyPlayers(self.rules.players()));
        }
        let leaves_no_human =
            !player.is_human() && (self.rules.players() == 1 || self.has_machine());
        // The arena's games can be read and reviewed, though no league takes them.
        let is_from_arena = self.origin == Origin::Record && player.is_bot();
        if leaves_no_human && !is_from_arena {
            return Err(GameError::NoHuman);
        }
        if self.seat_of(&player).is_some() {
            return Err(GameError::SamePlayer);
        }
        self.sides[seat].add_player(player)
    }

    pub fn remove_player(&mut self, seat: Seat) -> Result<Player, GameError> {
        self.check_unstarted()?;
        self.sides[seat].remove_player()
    }

    /// Puts a member in their own seat again, under a new name.
    pub fn rename_player(&mut self, seat: Seat, member: Player) {
        self.sides[seat].player = Some(member);
    }

    /// The seated players, in seat order.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.seats().filter_map(|seat| self.player(seat))
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.sides[seat].player()
    }

    pub fn seat_of(&self, player: &Player) -> Option<Seat> {
        self.seats()
            .find(|&seat| self.player(seat).is_some_and(|seated| seated.is(player)))
    }

    /// Gives a seat the waters that it defends.
    pub fn add_grid(&mut self, seat: Seat, grid: Grid) -> Result<(), GameError> {
        self.check_unstarted()?;
        if self.game_type() == GameType::Solo && seat == Seat::First {
            return Err(GameError::LoneFleet);
        }
        if *grid.rules() != self.rules {
            return Err(GameError::OtherRules);
        }
        self.sides[seat].add_grid(grid)
    }

    pub fn remove_grid(&mut self, seat: Seat) -> Result<Grid, GameError> {
        self.check_unstarted()?;
        self.sides[seat].remove_grid()
    }

    /// Each grid, with the seat that defends it.
    pub fn grids(&self) -> impl Iterator<Item = (Seat, &Grid)> {
        let seats = Seat::BOTH.into_iter();
        seats.filter_map(|seat| Some((seat, self.sides[seat].grid()?)))
    }

    /// A seat's grid, while its ships may still be moved.
    pub(crate) fn grid_mut(&mut self, seat: Seat) -> Result<&mut Grid, GameError> {
        self.check_unstarted()?;
        self.sides[seat].grid_mut()
    }

    pub(crate) fn check_unstarted(&self) -> Result<(), GameError> {
        match self.battle {
            Some(_) => Err(GameError::Started),
            None => Ok(()),
        }
    }
}

/// Playing.
impl Game {
    /// Fixes the players and the fleets, and starts play.
    pub fn begin(&mut self, mut start: Start) -> Result<(), GameError> {
        self.check_unstarted()?;
        let needed = self.rules.players();
        let seated = self.players().count();
        if seated < needed {
            return Err(GameError::TooFewPlayers { needed, seated });
        }
        let grid = |seat| self.side(seat).grid().cloned().ok_or(GameError::Grids(0));
        let battle = if self.game_type() == GameType::Solo {
            start.first = Seat::First;
            Battle::hunt(grid(Seat::Second)?)?
        } else {
            Battle::duel([grid(Seat::First)?, grid(Seat::Second)?], start.first)?
        };
        self.start = Some(start);
        self.battle = Some(battle);
        self.take_stock()
    }

    /// Appends an entry to the log, if the rules accept it, and gives the torpedoes that it threw.
    pub fn act(&mut self, entry: Entry, now: Timestamp) -> Result<Vec<Torpedo>, GameError> {
        if entry.action.is_assistance() {
            self.check_assistance(entry.seat)?;
        }
        let mut thrown = Vec::new();
        match &entry.action {
            Action::Fire(cells) => thrown = self.add_round(entry.seat, cells)?,
            Action::Undo => self.remove_rounds(entry.seat)?,
            Action::Resign | Action::Timeout | Action::Forfeit | Action::CallOff => {
                self.battle_mut()?.resign(entry.seat)?;
            }
            Action::Hint => {}
        }
        // A game is copied for each entry, so room for more would never be used.
        self.log.reserve_exact(1);
        self.log.push(entry);
        if self.outcome().is_some() {
            self.ended = Some(now);
        }
        self.take_stock()?;
        Ok(thrown)
    }

    /// Throws torpedoes. That creates a round, unless the thrower's last one is still open.
    fn add_round(&mut self, thrower: Seat, cells: &[Cell]) -> Result<Vec<Torpedo>, GameError> {
        Ok(self.battle_mut()?.fire(thrower, cells)?.to_vec())
    }

    /// Removes the last round again and again, through the thrower's latest.
    fn remove_rounds(&mut self, thrower: Seat) -> Result<(), GameError> {
        self.battle_mut()?.undo(thrower)?;
        Ok(())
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

    /// How many shots stand, of both seats together.
    pub fn shots(&self) -> usize {
        let rounds = self.rounds().iter();
        rounds.map(|round| round.torpedoes().len()).sum()
    }

    /// Whose shot it is; `None` before the start and after the end.
    pub fn turn(&self) -> Option<Seat> {
        self.battle.as_ref()?.turn()
    }

    /// The shots that a seat has fired.
    pub fn chart(&self, seat: Seat) -> Result<&Chart, GameError> {
        Ok(self.battle()?.chart(seat))
    }

    /// All that one seat may know.
    pub fn view(&self, seat: Seat) -> Result<View, GameError> {
        Ok(self.battle()?.view(seat))
    }

    fn take_stock(&mut self) -> Result<(), GameError> {
        if self.rules.torpedoes().is_some() {
            let view = self.view(Seat::First)?;
            for seat in self.seats() {
                self.sides[seat].stock = view.stock(seat);
            }
        }
        Ok(())
    }

    fn battle(&self) -> Result<&Battle, GameError> {
        self.battle.as_ref().ok_or(GameError::NotStarted)
    }

    fn battle_mut(&mut self) -> Result<&mut Battle, GameError> {
        self.battle.as_mut().ok_or(GameError::NotStarted)
    }
}

/// Assistance.
impl Game {
    /// Whether this is a game in which the seat may have hints and undo.
    pub fn allows_assistance(&self, seat: Seat) -> bool {
        self.game_type() != GameType::TwoHumans && self.player(seat).is_some_and(Player::is_human)
    }

    /// Says whether the seat may have assistance now.
    pub(crate) fn check_assistance(&self, seat: Seat) -> Result<(), GameError> {
        if self.battle()?.outcome().is_some() {
            return Err(BattleError::Over.into());
        }
        if !self.allows_assistance(seat) {
            return Err(GameError::NoAssistance);
        }
        if self.log.len() >= LONGEST_LOG {
            return Err(GameError::LogFull(LONGEST_LOG));
        }
        Ok(())
    }

    pub fn can_undo(&self, seat: Seat) -> bool {
        self.check_assistance(seat).is_ok() && self.rounds_of(seat).next().is_some()
    }

    pub fn is_assisted(&self) -> bool {
        self.log.iter().any(|entry| entry.action.is_assistance())
    }

    pub fn is_seeded(&self) -> bool {
        self.start.is_some_and(|start| start.seeded)
    }

    /// Whether the result goes into the standings and best scores.
    pub fn is_counted(&self) -> bool {
        let could_be_rigged = self.is_seeded() || self.daily.is_some() || self.bot_seat().is_some();
        let was_called_off = self.ending() == Some(GameEnding::CalledOff);
        self.was_counted || !(self.is_assisted() || could_be_rigged || was_called_off)
    }

    /// A result that is in the standings stays there, though release 0.1.0 counted seeded games that now would not be.
    pub fn keep_counted(&mut self) {
        self.was_counted = true;
    }
}

/// What there is to know.
impl Game {
    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn daily(&self) -> Option<Date> {
        self.daily
    }

    pub fn start(&self) -> Option<Start> {
        self.start
    }

    pub fn ended(&self) -> Option<Timestamp> {
        self.ended
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// `None` while the game is unfinished.
    pub fn outcome(&self) -> Option<GameOutcome> {
        let outcome = self.battle.as_ref()?.outcome()?;
        Some(GameOutcome::new(outcome, &self.log.last()?.action))
    }

    pub fn ending(&self) -> Option<GameEnding> {
        Some(self.outcome()?.ending)
    }

    /// `None` while the game is unfinished, or if it was called off.
    pub fn verdict(&self, seat: Seat) -> Option<Verdict> {
        self.outcome()?.verdict(seat)
    }

    /// Nobody in a tie, while unfinished, or when a lone player loses.
    pub fn winner(&self) -> Option<&Player> {
        self.player(self.outcome()?.winner?)
    }

    pub fn game_type(&self) -> GameType {
        if self.rules.players() == 1 {
            GameType::Solo
        } else if self.has_machine() {
            GameType::HumanAndComputer
        } else {
            GameType::TwoHumans
        }
    }

    fn has_machine(&self) -> bool {
        self.players().any(|player| !player.is_human())
    }

    /// The first seat that a bot has.
    pub fn bot_seat(&self) -> Option<Seat> {
        self.seats()
            .find(|&seat| self.player(seat).is_some_and(Player::is_bot))
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.players().find_map(Player::level)
    }
}
