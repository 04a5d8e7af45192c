//! What a table is, and how one is opened.

use std::sync::Arc;
use std::time::Duration;

use battleship_engine::{Computer, Level};
use battleship_protocol::{GameId, Origin, Pace, Parting, Player, Viewer};
use battleship_rules::{BySeat, Dice, Grid, Place, RuleSet, Seat};
use jiff::Timestamp;
use jiff::civil::Date;

use super::error::TableError;
use crate::model::{Game, GameType, daily};

/// What a host decides for all of its tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableConfig {
    pub origin: Origin,
    /// Whether the host's dice come from a seed that the player chose.
    pub seeded: bool,
    /// How long a move may take at the usual pace. Without it there is no clock.
    pub claim_after: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Waiting for a guest or for the fleets.
    Placing,
    Playing,
    Over,
}

/// A game, with all that surrounds it: who is ready, who is there, the running score and the rematch.
///
/// A table is immutable: a request and the time go in, and a [`Step`](crate::Step) comes out.
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) game: Game,
    pub(super) config: TableConfig,
    /// Who has accepted their fleet. It matters only until the game starts.
    pub(super) ready: BySeat<bool>,
    /// The slots of the ships that lie where their owner put them, and not where the dice did.
    pub(super) placed_by_hand: BySeat<Vec<usize>>,
    /// The slot and the former position of a ship that has just been turned.
    pub(super) before_turning: BySeat<Option<(usize, Place)>>,
    /// The fleet of each person's last game under these rules, if their host has one.
    pub(super) last_fleets: BySeat<Option<Grid>>,
    /// Each seat's wins in the games that led to this one.
    pub(super) earlier_wins: BySeat<u32>,
    pub(super) rematch: Option<GameId>,
    pub(super) rematch_by: Option<Seat>,
    pub(super) prequel: Option<GameId>,
    pub(super) present: BySeat<bool>,
    pub(super) unanswered: Option<Seat>,
    pub(super) parting: Option<Parting>,
    pub(super) pace: Pace,
    /// Whether the second seat is for whoever asks next to play anyone, and not for a friend.
    pub(super) with_anyone: bool,
    /// When the latest thing happened that could have started a clock.
    pub(super) waiting_since: Timestamp,
    /// The end of the latest outage that has been taken off the clock.
    pub(super) forgiven_until: Timestamp,
    /// The tickets of each seat's latest requests, oldest first.
    pub(super) tickets: BySeat<Vec<u32>>,
    /// The computer, kept once it has studied its opponent, which it need do only once.
    pub(super) computer: Option<Arc<Computer>>,
}

impl Table {
    /// A table with nobody at it but the computer, if a `level` is given and the rules are for two. A random fleet
    /// waits at each seat where a person will place one.
    pub fn open(
        id: GameId,
        rules: &RuleSet,
        level: Option<Level>,
        config: TableConfig,
        dice: &mut Dice,
    ) -> Result<Self, TableError> {
        let mut game = Game::new(id, rules, config.origin);
        if let Some(level) = level
            && rules.players() == 2
        {
            game.add_player(Seat::Second, Player::computer(level))?;
        }
        let mut table = Self::around(game, config, Timestamp::UNIX_EPOCH);
        for seat in Seat::BOTH {
            if table.places_fleet(seat) {
                table.game.add_grid(seat, Grid::random(rules, dice)?)?;
            }
        }
        Ok(table)
    }

    /// A table for the hunt of a date, with nobody at it.
    pub fn daily(id: GameId, date: Date, config: TableConfig) -> Self {
        let game = Game::new(id, &daily::rules(), config.origin).with_daily(Some(date));
        Self::around(game, config, Timestamp::UNIX_EPOCH)
    }

    /// The table for a game as it stands. Its players are away until they arrive.
    pub fn around(game: Game, config: TableConfig, waiting_since: Timestamp) -> Self {
        Self {
            game,
            config,
            ready: BySeat::default(),
            placed_by_hand: BySeat::default(),
            before_turning: BySeat::default(),
            last_fleets: BySeat::default(),
            earlier_wins: BySeat::default(),
            rematch: None,
            rematch_by: None,
            prequel: None,
            present: BySeat::default(),
            unanswered: None,
            parting: None,
            pace: Pace::default(),
            with_anyone: false,
            waiting_since,
            forgiven_until: Timestamp::MIN,
            tickets: BySeat::default(),
            computer: None,
        }
    }

    /// The same table, with the running score starting from these wins.
    pub fn with_earlier_wins(self, earlier_wins: BySeat<u32>) -> Self {
        Self {
            earlier_wins,
            ..self
        }
    }

    pub fn with_pace(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    pub fn with_anyone(self, with_anyone: bool) -> Self {
        Self {
            with_anyone,
            ..self
        }
    }

    /// Only a game that nobody could choose their opponent for is rated, so a rematch is not.
    pub fn is_rated(&self) -> bool {
        self.with_anyone
    }

    pub fn is_seeking(&self) -> bool {
        self.with_anyone && self.free_seat().is_some()
    }

    pub fn is_present(&self, seat: Seat) -> bool {
        self.present[seat]
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// The game, for a host to save. It holds both fleets.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        if self.game.start().is_none() {
            Stage::Placing
        } else if self.game.outcome().is_none() {
            Stage::Playing
        } else {
            Stage::Over
        }
    }

    /// The running score, this game included. There is none while a seat is free.
    pub fn wins(&self, seat: Seat) -> u32 {
        if self.free_seat().is_some() {
            return 0;
        }
        let winner = self.game.outcome().and_then(|outcome| outcome.winner);
        self.earlier_wins[seat] + u32::from(winner == Some(seat))
    }

    /// The next game, once either player has asked for it.
    pub fn rematch(&self) -> Option<&GameId> {
        self.rematch.as_ref()
    }

    pub fn free_seat(&self) -> Option<Seat> {
        self.game
            .seats()
            .find(|&seat| self.game.player(seat).is_none())
    }

    /// Whether whoever has its link may take a seat.
    pub fn is_invitation(&self) -> bool {
        self.free_seat().is_some() && !self.with_anyone
    }

    /// The viewer for a screen at which all of this table's people sit.
    pub fn one_screen(&self) -> Viewer {
        match self.game.game_type() {
            GameType::TwoHumans => Viewer::Shared,
            GameType::HumanAndComputer | GameType::Solo => {
                Viewer::Seat(self.seat_of(Viewer::Shared))
            }
        }
    }

    /// The seat that a viewer stands for now.
    pub fn seat_of(&self, viewer: Viewer) -> Seat {
        if let Viewer::Seat(seat) = viewer {
            return seat;
        }
        let to_act = match self.stage() {
            Stage::Placing => self.people().find(|&seat| !self.is_ready(seat)),
            Stage::Playing | Stage::Over => {
                self.people().find(|&seat| self.game.turn() == Some(seat))
            }
        };
        to_act.or(self.people().next()).unwrap_or(Seat::First)
    }

    /// The seats that humans have taken.
    pub(super) fn people(&self) -> impl Iterator<Item = Seat> {
        let seats = self.game.seats();
        seats.filter(|&seat| self.game.player(seat).is_some_and(Player::is_human))
    }

    /// Whether a person chooses this seat's fleet. The computer's and a hidden one are laid at the start.
    pub(super) fn places_fleet(&self, seat: Seat) -> bool {
        self.game.game_type() != GameType::Solo
            && self.game.player(seat).is_none_or(Player::is_human)
    }

    pub(super) fn is_ready(&self, seat: Seat) -> bool {
        self.ready[seat] || !self.places_fleet(seat) || self.stage() != Stage::Placing
    }

    /// Whether the dice laid any ship, as they do all of the computer's and of a hidden fleet.
    pub(super) fn has_random_ship(&self) -> bool {
        let fleet = self.game.rules().fleet().count();
        let mut seats = Seat::BOTH.into_iter();
        seats.any(|seat| self.placed_by_hand[seat].len() < fleet)
    }

    pub(super) fn can_start(&self) -> bool {
        let all_ready = Seat::BOTH.into_iter().all(|seat| self.is_ready(seat));
        self.stage() == Stage::Placing && self.free_seat().is_none() && all_ready
    }

    /// The number that the next entry of the log will have.
    pub(super) fn sequence(&self) -> usize {
        self.game.log().len()
    }
}
