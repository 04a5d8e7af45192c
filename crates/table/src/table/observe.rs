//! Taking a snapshot. Every fleet that a front end ever sees gets to it through this file.

use battleship_protocol::{
    Conclusion, Firing, GameEnding, GameError, Opponent, PlacedShip, Placing, Seating, Shot,
    Snapshot, Summary, Turn, Viewer, Waters,
};
use battleship_rules::{CellSet, Grid, Seat, Verdict, View};
use jiff::Timestamp;

use super::error::TableError;
use super::state::{Stage, Table, TableConfig};
use crate::model::{Action, Game, GameType};

impl Table {
    /// The table as a viewer who is seated may see it.
    pub fn snapshot(&self, viewer: Viewer) -> Result<Snapshot, TableError> {
        let seating = self.seating(viewer)?;
        Ok(match self.stage() {
            Stage::Placing => Snapshot::Placing(Box::new(self.placing(seating))),
            Stage::Playing | Stage::Over => Snapshot::Firing(Box::new(self.firing(seating)?)),
        })
    }

    /// What anyone may be told of the table.
    pub fn summary(&self) -> Summary {
        let game = &self.game;
        Summary {
            id: game.id().clone(),
            rules: game.rules().name().clone(),
            players: game.players().map(|player| player.name().clone()).collect(),
            level: game.level(),
            started: game.start().map(|start| start.time),
            ended: game.ended(),
            shots: game.shots() as u32,
            winner: game.winner().map(|winner| winner.name().clone()),
            on_time: game.ending() == Some(GameEnding::Timeout),
            called_off: game.ending() == Some(GameEnding::CalledOff),
            assisted: game.is_assisted(),
            counted: game.ended().is_some() && game.is_counted(),
            daily: game.daily(),
            origin: game.origin(),
        }
    }

    fn seating(&self, viewer: Viewer) -> Result<Seating, GameError> {
        let seat = self.seat_of(viewer);
        let you = self.game.player(seat).ok_or(GameError::EmptySeat)?;
        Ok(Seating {
            id: self.game.id().clone(),
            rules: self.game.rules().clone(),
            daily: self.game.daily(),
            seat,
            shared: viewer == Viewer::Shared,
            you: you.name().clone(),
            opponent: self.opponent(seat.other()),
            wins: [self.wins(seat), self.wins(seat.other())],
            rematch: self.rematch.clone(),
            rematch_offered: self.rematch_by == Some(seat.other()),
            prequel: self.prequel.clone(),
            with_anyone: self.with_anyone,
            allowance: self.allowance().map(|allowance| allowance.as_secs() as u32),
            clock: self.clock(seat),
            parting: self.parting.clone(),
        })
    }

    fn opponent(&self, seat: Seat) -> Option<Opponent> {
        let player = self.game.player(seat)?;
        Some(Opponent {
            name: player.name().clone(),
            level: player.level(),
            connected: !self.is_away(seat),
            ready: self.is_ready(seat),
            invited: self.unanswered == Some(seat),
        })
    }

    fn placing(&self, seating: Seating) -> Placing {
        let ready = self.ready[seating.seat];
        // A shared screen has no business with a fleet that its owner has finished with.
        let is_shown = !(seating.shared && ready);
        let fleet = self.game.side(seating.seat).grid().filter(|_| is_shown);
        let can_reuse = self.last_fleets[seating.seat].is_some();
        Placing {
            seating,
            ready,
            can_reuse,
            ships: fleet.map_or_else(Vec::new, |fleet| PlacedShip::list(fleet, CellSet::EMPTY)),
        }
    }

    /// The boards come from the seat's [`View`], which has no hidden fleet in it.
    fn firing(&self, seating: Seating) -> Result<Firing, GameError> {
        let game = &self.game;
        let seat = seating.seat;
        let view = game.view(seat)?;
        let shows_own_fleet = !seating.shared || self.stage() == Stage::Over;
        let own = view
            .fleet()
            .map(|fleet| self.waters(&view, seat, shows_own_fleet.then_some(fleet)));
        let last_deed = game
            .log()
            .iter()
            .rfind(|entry| entry.action != Action::Hint);
        Ok(Firing {
            seating,
            sequence: self.sequence(),
            started: game.start().ok_or(GameError::NotStarted)?.time,
            turn: Turn::of(&view),
            target: self.waters(&view, seat.other(), view.enemy_fleet()),
            own,
            log: Shot::log(&view),
            can_assist: game.allows_assistance(seat),
            resigning_calls_off: self.resigning_calls_off(),
            can_undo: game.can_undo(seat) && self.may_undo_more(),
            assisted: game.is_assisted(),
            undone: last_deed.is_some_and(|entry| entry.action == Action::Undo),
            seeded: game.is_seeded() && !game.is_counted(),
            has_bot: game.bot_seat().is_some(),
            result: self.conclusion(seat),
        })
    }

    fn conclusion(&self, seat: Seat) -> Option<Conclusion> {
        let outcome = self.game.outcome()?;
        let scores = self.game.is_counted() && self.game.game_type() != GameType::Solo;
        let points = |seat| outcome.verdict(seat).map_or(0, Verdict::points);
        Some(Conclusion {
            verdict: outcome.verdict(seat),
            winner: outcome.winner,
            ending: outcome.ending,
            on_time: outcome.ending == GameEnding::Timeout,
            points: scores.then(|| Seat::BOTH.map(points)),
            ended: self.game.ended()?,
        })
    }

    fn waters(&self, view: &View, owner: Seat, fleet: Option<&Grid>) -> Waters {
        let attacker = owner.other();
        Waters::new(
            view.chart(attacker),
            fleet,
            self.game.side(attacker).stock(),
        )
    }
}

impl Game {
    /// A game that has started, as someone who is not playing it may see it.
    pub fn as_onlooker(&self) -> Result<Firing, GameError> {
        let config = TableConfig {
            origin: self.origin(),
            seeded: false,
            claim_after: None,
        };
        let no_time = Timestamp::UNIX_EPOCH;
        let table = Table::around(self.clone(), config, no_time);
        table.firing(table.seating(Viewer::Shared)?)
    }
}
