//! The updates that a host sends to a front end asynchronously.

use std::sync::Arc;

use battleship_engine::Impossible;
use battleship_protocol::wire::{GamesPage, ProgressBody, Refused};
use battleship_protocol::{Advice, Hint, Pegboard, Report, Saying, Snapshot};
use battleship_rules::{Name, RulesError};

pub enum Update {
    /// The table has changed, or has accepted a request. After a rematch it is the next game's.
    Snapshot(Snapshot),
    Refused(Refused),
    Hint(Hint),
    /// A review has got so far, in percent.
    Reviewing(usize),
    Review(Arc<Report>),
    Progress(Arc<ProgressBody>),
    Fit(Fit),
    Advice(Box<BoardAdvice>),
    /// A site's first page of the person's games.
    Games(GamesPage),
    /// The opponent has sent a set phrase.
    Said(Name, Saying),
    /// Whether a site can be reached. While it cannot, requests wait, and the host keeps trying.
    Connected(bool),
    /// An answer is taking long. A front end that waits for it should see whether the person still wants to.
    Delayed,
    /// The game cannot go on, for this reason, which may run to several lines. What has been played is saved.
    Halted(String),
    /// The person has given up their seat, as they asked to.
    Left,
    /// Saving has failed, for this reason. That is said once, and play goes on.
    NotSaved(String),
}

/// Whether the fleet of some rules fits their board.
#[derive(Clone)]
pub struct Fit {
    /// The identity of the rules that were checked.
    pub identity: String,
    pub problem: Option<RulesError>,
}

/// The advice on a pegboard, for so many shots.
#[derive(Clone)]
pub struct BoardAdvice {
    pub board: Pegboard,
    pub shots: usize,
    pub advice: Result<Advice, Impossible>,
}

/// Called, from any thread, when an update is ready.
pub type Notify = Arc<dyn Fn() + Send + Sync>;
