//! Who is looking, and whom they are playing.

use battleship_engine::Level;
use battleship_rules::{Name, RuleSet, Seat};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::presence::{Clock, Parting};
use crate::game::GameId;

/// Whom a snapshot is for, or a request from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(Seat),
    /// A screen that anyone may be looking at. It stands for whichever person is to act, and shows a fleet only while
    /// that person is placing it, or once the game is over.
    Shared,
}

/// What a snapshot says at every stage.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Seating {
    pub id: GameId,
    /// A socket sends the rules once, in its welcome, and its reader puts them here.
    #[serde(skip, default = "RuleSet::classic")]
    pub rules: RuleSet,
    /// The date whose hunt it is.
    #[ts(type = "string | null")]
    pub daily: Option<Date>,
    /// The viewer's seat. All that is "you" or "own" in the snapshot is this seat's.
    pub seat: Seat,
    /// Whether two people share the screen, so that "you" is whichever is to act.
    pub shared: bool,
    pub you: Name,
    /// Nobody in a one-player game, or until a friend accepts.
    pub opponent: Option<Opponent>,
    /// The running score, this game included: yours, then the opponent's.
    pub wins: [u32; 2],
    /// The next game, once either player has asked for it.
    pub rematch: Option<GameId>,
    /// Whether it was the opponent who asked.
    pub rematch_offered: bool,
    /// The game that this is the rematch of.
    pub prequel: Option<GameId>,
    /// Whether the opponent is whoever asked to play anyone. Such a game is rated.
    pub with_anyone: bool,
    /// The seconds that a move may take, between friends who are apart.
    pub allowance: Option<u32>,
    #[serde(skip_serializing)]
    #[ts(skip)]
    pub clock: Option<Clock>,
    /// Who last left this table, or its rematch.
    pub parting: Option<Parting>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Opponent {
    pub name: Name,
    /// The computer's level; none for a person.
    pub level: Option<Level>,
    pub connected: bool,
    pub ready: bool,
    /// Whether they have yet to answer a challenge, or the offer of this rematch.
    pub invited: bool,
}

impl Seating {
    /// Nobody sits with a one-player game's hidden fleet.
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        if seat == self.seat {
            Some(&self.you)
        } else {
            Some(&self.opponent.as_ref()?.name)
        }
    }

    /// The seated players, in seat order.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &Name)> {
        let seats = Seat::BOTH.into_iter();
        seats.filter_map(|seat| Some((seat, self.name(seat)?)))
    }

    pub fn wins_of(&self, seat: Seat) -> u32 {
        let [own, theirs] = self.wins;
        if seat == self.seat { own } else { theirs }
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.opponent.as_ref()?.level
    }

    /// Whether the viewer is waiting for anyone at all.
    pub fn is_seeking(&self) -> bool {
        self.with_anyone && self.opponent.is_none()
    }

    pub fn is_solo(&self) -> bool {
        self.rules.players() == 1
    }
}
