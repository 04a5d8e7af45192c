//! Every way in which a table changes.
//!
//! A change is planned, which may need a look at the store and a roll of the dice, and its step is then saved. A shot
//! needs neither, so a busy server can plan it without leaving the thread that heard it.

use battleship_protocol::{GameId, Parting, Player, Request, Viewer};
use battleship_rules::{Dice, Seat, View};
use battleship_table::{Accepted, ComputerMove, Draw, Job, Step, Table};
use jiff::Timestamp;

use super::finding::history;
use crate::error::Result;
use crate::session::Session;

pub enum Change {
    Sit(Player),
    /// A viewer has opened the game.
    Arrive(Viewer),
    /// A request that comes again with the same ticket is not carried out again.
    Request {
        viewer: Viewer,
        request: Request,
        ticket: Option<u32>,
    },
    Decline(Seat),
    Move(ComputerMove),
    /// Both players have gone to this game's rematch.
    RematchAccepted(GameId),
    RematchOff(GameId, Option<Parting>),
    /// The game has lain untouched for too long before its start.
    Expire,
    /// Whoever was waiting for anyone has gone.
    StopSeeking,
}

/// What is needed next, on the way from a change to its step.
pub enum Plan {
    Ready(Box<Step>),
    Look(Lookup),
    Roll(Box<Roll>),
}

pub type Lookup = Box<dyn FnOnce(&Session) -> Result<Plan> + Send>;

/// A roll of the dice, which under dense rules can take a second.
pub struct Roll {
    draw: Draw,
    history: Vec<View>,
}

impl Roll {
    /// A rematch takes the `spare_id`.
    pub fn run(self, dice: &mut Dice, spare_id: GameId, now: Timestamp) -> Result<Step> {
        Ok(self.draw.run(&self.history, dice, spare_id, now)?)
    }
}

impl Change {
    pub fn plan(self, table: &Table, now: Timestamp) -> Result<Plan> {
        let step = match self {
            Self::Sit(player) => table.sit(player, now)?,
            Self::Arrive(viewer) => {
                return Ok(look(table, move |session, table| {
                    arrive(session, table, viewer)
                }));
            }
            Self::Request {
                viewer,
                request: Request::Rematch,
                ..
            } => {
                return Ok(look(table, move |session, table| {
                    rematch(session, &table, viewer)
                }));
            }
            Self::Request {
                viewer: Viewer::Seat(seat),
                request,
                ticket: Some(ticket),
            } => {
                return Ok(table.apply_once(seat, ticket, request, now)?.into());
            }
            Self::Request {
                viewer, request, ..
            } => return Ok(table.apply(viewer, request, now)?.into()),
            Self::Decline(seat) => {
                return Ok(table.apply(Viewer::Seat(seat), Request::Leave, now)?.into());
            }
            Self::Move(decided) => table.play(decided, now)?,
            Self::RematchAccepted(rematch) => table.rematch_accepted(&rematch),
            Self::RematchOff(rematch, why) => table.forget_rematch(&rematch, why),
            Self::StopSeeking => table.stop_seeking()?,
            Self::Expire => table.expire()?,
        };
        Ok(Plan::Ready(Box::new(step)))
    }
}

fn look(
    table: &Table,
    lookup: impl FnOnce(&Session, Table) -> Result<Plan> + Send + 'static,
) -> Plan {
    let table = table.clone();
    Plan::Look(Box::new(|session| lookup(session, table)))
}

/// Whoever arrives is offered the fleet of their last game.
fn arrive(session: &Session, mut table: Table, viewer: Viewer) -> Result<Plan> {
    for seat in Seat::BOTH {
        if viewer == Viewer::Shared || viewer == Viewer::Seat(seat) {
            let last_game = history(session.store, table.last_game_wanted(seat).as_ref())?;
            table = table.with_last_game(seat, &last_game);
        }
    }
    Ok(table.arrive(viewer, session.now).into())
}

/// The rematch that a table names may have broken up since, and then another is set up.
fn rematch(session: &Session, table: &Table, viewer: Viewer) -> Result<Plan> {
    for player in table.game().players() {
        session.check_not_banned(player)?;
    }
    let next = match table.rematch() {
        Some(id) => session
            .store
            .table(id, session.service.config, session.now)?,
        None => None,
    };
    let table = table.with_rematch_at(next.as_ref());
    Ok(table.apply(viewer, Request::Rematch, session.now)?.into())
}

impl From<Accepted> for Plan {
    fn from(accepted: Accepted) -> Self {
        let roll = |draw, history| Self::Roll(Box::new(Roll { draw, history }));
        match accepted {
            Accepted::Step(step) => Self::Ready(Box::new(step)),
            Accepted::Draw(draw) => match draw.history_query() {
                None => roll(draw, Vec::new()),
                Some(wanted) => Self::Look(Box::new(move |session| {
                    Ok(roll(draw, history(session.store, Some(&wanted))?))
                })),
            },
        }
    }
}

/// A change that a step at a rematch causes in the game before it. If the host fails to make it, the next request
/// for a rematch corrects that.
pub struct FollowUp {
    pub game: GameId,
    pub change: Change,
}

impl FollowUp {
    pub fn of(before: &Table, step: &Step) -> Option<Self> {
        let (game, after) = (before.prequel()?.clone(), &step.table);
        let rematch = before.game().id().clone();
        let change = if step.is_called_off() || after.prequel().is_none() {
            Change::RematchOff(rematch, after.parting().cloned())
        } else if before.unanswered().is_some() && after.unanswered().is_none() {
            Change::RematchAccepted(rematch)
        } else {
            return None;
        };
        Some(Self { game, change })
    }
}

/// For a host that does one thing at a time.
impl Session<'_> {
    /// The step that comes of a change. Nothing is saved.
    pub fn step(
        &self,
        table: &Table,
        change: Change,
        dice: &mut Dice,
        spare_id: &GameId,
    ) -> Result<Step> {
        let mut plan = change.plan(table, self.now)?;
        loop {
            plan = match plan {
                Plan::Ready(step) => return Ok(*step),
                Plan::Look(lookup) => lookup(self)?,
                Plan::Roll(roll) => return roll.run(dice, spare_id.clone(), self.now),
            };
        }
    }

    /// Makes a change to a stored table and saves it, and gives the job that it leaves.
    pub fn change(
        &self,
        id: &GameId,
        change: Change,
        dice: &mut Dice,
        spare_id: &GameId,
    ) -> Result<Option<Job>> {
        let table = self.table(id)?;
        let step = self.step(&table, change, dice, spare_id)?;
        self.store.save_step(&step, self.now)?;
        if let Some(FollowUp { game, change }) = FollowUp::of(&table, &step) {
            let _ = self.change(&game, change, dice, spare_id); // That game may have been removed.
        }
        Ok(step.job)
    }
}
