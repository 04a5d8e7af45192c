//! What all of the server's tasks share.

use std::net::IpAddr;
use std::thread::available_parallelism;

use battleship_rules::RuleSet;
use battleship_table::{Origin, Terms};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::address::Address;
use super::disk::Disk;
use super::limits::{Limits, per_second};
use super::pool::Pool;
use super::room::Rooms;

const MOVES_WAITING: usize = 4096;
const HINTS_WAITING: usize = 64;
const REVIEWS_WAITING: usize = 16;

pub struct Site {
    pub address: Address,
    pub limits: Limits,
    pub rule_sets: Vec<RuleSet>,
    pub disk: Disk,
    pub rooms: Rooms,
    /// For the computer's moves and for random fleets, which are quick.
    pub moves: Pool,
    /// Hints are slower, and must hold up no move.
    pub hints: Pool,
    /// Reviews are slower still, and must hold up no hint.
    pub reviews: Pool,
    pub new_games: DefaultKeyedRateLimiter<IpAddr>,
    pub requests: DefaultKeyedRateLimiter<IpAddr>,
}

impl Site {
    pub fn new(address: Address, limits: Limits, rule_sets: Vec<RuleSet>, disk: Disk) -> Self {
        let half_the_cores = available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self {
            address,
            limits,
            rule_sets,
            disk,
            rooms: Rooms::default(),
            moves: Pool::new(half_the_cores, MOVES_WAITING),
            hints: Pool::new(half_the_cores, HINTS_WAITING),
            reviews: Pool::new(half_the_cores, REVIEWS_WAITING),
            new_games: RateLimiter::keyed(Quota::per_hour(limits.max_games_per_hour)),
            requests: RateLimiter::keyed(per_second(limits.max_request_rate)),
        }
    }

    pub fn terms(&self) -> Terms {
        Terms {
            origin: Origin::Browser,
            seeded: false,
            claim_after: Some(self.limits.claim_after()),
        }
    }
}
