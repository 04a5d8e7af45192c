//! What all of the server's tasks share.

use std::io;
use std::num::NonZeroUsize;

use axum::body::Bytes;
use battleship_rules::RuleSet;
use battleship_table::wire::{AdviserOdds, Consultation};
use battleship_table::{GameId, Hint, Origin, Terms};
use governor::{DefaultKeyedRateLimiter, RateLimiter};

use super::address::Address;
use super::asker::Source;
use super::disk::Disk;
use super::limits::{Limits, per_second};
use super::openings::Openings;
use super::reviewing::Reviewing;
use super::room::Rooms;
use super::standings::Noticeboard;
use super::work::{Lanes, Memo, Urgency};

const HINTS_KEPT: NonZeroUsize = NonZeroUsize::new(256).unwrap();
const REVIEWS_KEPT: NonZeroUsize = NonZeroUsize::new(32).unwrap();

pub struct Site {
    pub address: Address,
    pub limits: Limits,
    pub rule_sets: Vec<RuleSet>,
    pub disk: Disk,
    pub rooms: Rooms,
    /// For the computer's moves and for random fleets, which are quick.
    pub moves: Lanes,
    /// Hints are slower, and must hold up no move.
    pub hints: Lanes,
    /// Reviews are slower still, and must hold up no hint.
    pub reviews: Lanes,
    /// By game and sequence.
    pub known_hints: Memo<(GameId, usize), Hint>,
    /// For the adviser.
    pub known_odds: Memo<Consultation, AdviserOdds>,
    /// As JSON, by its labels and the game's record, which changes if a player is renamed.
    pub known_reviews: Memo<String, Bytes>,
    pub reviewing: Reviewing,
    pub standings: Noticeboard,
    pub openings: Openings,
    pub requests: DefaultKeyedRateLimiter<Source>,
}

impl Site {
    pub fn new(
        address: Address,
        limits: Limits,
        rule_sets: Vec<RuleSet>,
        disk: Disk,
    ) -> io::Result<Self> {
        Ok(Self {
            address,
            limits,
            rule_sets,
            disk,
            rooms: Rooms::default(),
            moves: Lanes::start(Urgency::Play)?,
            hints: Lanes::start(Urgency::Advice)?,
            reviews: Lanes::start(Urgency::Leisure)?,
            known_hints: Memo::keeping(HINTS_KEPT),
            known_odds: Memo::keeping(HINTS_KEPT),
            known_reviews: Memo::keeping(REVIEWS_KEPT),
            reviewing: Reviewing::default(),
            standings: Noticeboard::default(),
            openings: Openings::default(),
            requests: RateLimiter::keyed(per_second(limits.max_request_rate)),
        })
    }

    pub fn terms(&self) -> Terms {
        Terms {
            origin: Origin::Browser,
            seeded: false,
            claim_after: Some(self.limits.claim_after()),
        }
    }
}
