//! Checking the snapshots and hints that a socket brings.
//!
//! A server is not trusted. Its sentences are dropped, since they can be made again, and whatever does not fit the
//! game's rules is refused, so that a front end can rely on a snapshot wherever it came from.

use battleship_language::{Phrase, phrase};
use battleship_rules::{Cell, RuleSet};
use jiff::Timestamp;
use serde::Deserialize;

use super::message::{HintMessage, Welcome};
use crate::advice::{Advice, Basis, Heat, Hint};
use crate::messages::Explain;
use crate::snapshot::{Firing, PlacedShip, ShipStatus, Shot, Snapshot, Waters, ship_name};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
pub struct InvalidState;

impl Explain for InvalidState {
    fn explain(&self) -> Phrase {
        phrase!("error-invalid-state")
    }
}

/// A `state` message without its sentences.
#[derive(Deserialize)]
pub struct ReceivedState {
    #[serde(flatten)]
    snapshot: Snapshot,
    now: Timestamp,
    #[serde(default)]
    log_from: usize,
}

/// The other end of a [`Feed`](super::Feed).
pub struct Reader {
    rules: RuleSet,
    log: Vec<Shot>,
}

fn require(condition: bool) -> Result<(), InvalidState> {
    if condition { Ok(()) } else { Err(InvalidState) }
}

impl Reader {
    pub fn new(welcome: &Welcome) -> Self {
        Self {
            rules: welcome.rules.file.clone(),
            log: Vec::new(),
        }
    }

    /// `now` is the client's own time, which need not be the server's.
    pub fn snapshot(
        &mut self,
        state: ReceivedState,
        now: Timestamp,
    ) -> Result<Snapshot, InvalidState> {
        let mut snapshot = state.snapshot;
        let seating = match &mut snapshot {
            Snapshot::Placing(placing) => {
                self.log.clear();
                self.check_ships(&placing.ships)?;
                &mut placing.seating
            }
            Snapshot::Firing(firing) => {
                require(state.log_from <= self.log.len())?;
                self.log.truncate(state.log_from);
                self.log.append(&mut firing.log);
                firing.log = self.log.clone();
                self.check_firing(firing)?;
                &mut firing.seating
            }
        };
        require(!seating.shared)?;
        seating.rules = self.rules.clone();
        if let Some(clock) = &mut seating.clock {
            let left = clock.deadline.duration_since(state.now);
            clock.deadline = now.checked_add(left).map_err(|_| InvalidState)?;
        }
        Ok(snapshot)
    }

    pub fn hint(&self, message: HintMessage) -> Result<Hint, InvalidState> {
        let rows = message.odds.0;
        require(rows.len() == self.rules.rows())?;
        require(rows.iter().all(|row| row.len() == self.rules.columns()))?;
        require(
            rows.iter()
                .flatten()
                .all(|share| (0.0..=1.0).contains(share)),
        )?;
        require(message.best.len() <= self.rules.board().len())?;
        self.check_cells(message.best.iter().copied().chain(message.likeliest))?;
        let layouts = message.layouts.and_then(|layouts| layouts.parse().ok());
        Ok(Hint {
            sequence: message.sequence,
            shots: message.shots,
            advice: Advice {
                odds: Heat {
                    rows,
                    likeliest: message.likeliest,
                },
                basis: Basis::of(layouts, message.error),
                best: message.best,
                error: message.error,
                motive: None,
                sizes_afloat: None,
            },
        })
    }

    fn check_firing(&self, firing: &Firing) -> Result<(), InvalidState> {
        let cells = self.rules.board().len();
        require(firing.turn.is_some() != firing.result.is_some())?;
        require(
            firing
                .turn
                .is_none_or(|turn| (1..=cells).contains(&turn.shots)),
        )?;
        require(firing.own.is_some() == (self.rules.players() == 2))?;
        require(firing.log.len() <= 2 * cells)?;
        require(firing.log.is_sorted_by_key(|shot| shot.round))?;
        for shot in &firing.log {
            require(shot.round <= 2 * cells)?;
            require(shot.wreck.as_ref().is_none_or(|wreck| wreck.len() <= cells))?;
            self.check_cells(shot.wreck.iter().flatten().copied().chain([shot.cell]))?;
        }
        self.check_waters(&firing.target)?;
        firing
            .own
            .as_ref()
            .map_or(Ok(()), |own| self.check_waters(own))
    }

    fn check_waters(&self, waters: &Waters) -> Result<(), InvalidState> {
        require(waters.fits(&self.rules))?;
        self.check_cells(waters.last)?;
        self.check_ships(&waters.ships)?;
        self.check_ships(&waters.wrecks)?;
        require(waters.named.len() <= self.rules.board().len())?;
        require(waters.roster.len() == self.rules.fleet().count())?;
        for (ship, class) in waters.roster.iter().zip(self.rules.fleet()) {
            let ShipStatus {
                size, value, hits, ..
            } = *ship;
            require(size == class.size() && value == class.value() && hits <= size)?;
            require(ship.letter.is_alphanumeric())?;
        }
        Ok(())
    }

    fn check_ships(&self, ships: &[PlacedShip]) -> Result<(), InvalidState> {
        require(ships.is_sorted_by(|one, next| one.slot < next.slot))?;
        for ship in ships {
            let class = self.rules.fleet().nth(ship.slot).ok_or(InvalidState)?;
            require(ship.size == class.size() && ship.name == ship_name(&self.rules, ship.slot))?;
            require(class.shapes().can_cover(ship.cells()))?;
            self.check_cells(ship.cells().iter())?;
        }
        Ok(())
    }

    fn check_cells(&self, cells: impl IntoIterator<Item = Cell>) -> Result<(), InvalidState> {
        require(
            cells
                .into_iter()
                .all(|cell| self.rules.board().contains(cell)),
        )
    }
}
