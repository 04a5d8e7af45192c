//! The game that a tab has open: its requests in, and every change of its table out.

use battleship_language::phrase;
use battleship_protocol::wire::{Code, Feed, Message, Refused};
use battleship_protocol::{GameId, Request, Snapshot, labels_on_screen};
use battleship_rules::Seat;
use battleship_service::{Change, Result, Session, Store, history};
use battleship_table::{Job, TableError};

use crate::jobs::WorkerJob;
use crate::json;
use crate::orders::{Context, Effects};

pub(crate) struct OpenGame {
    id: GameId,
    feed: Feed,
    /// The seat that the last welcome was for. A shared screen gets a new welcome whenever the seat to act changes.
    welcomed: Option<Seat>,
}

pub(crate) fn no_seat() -> Refused {
    Refused::new(Code::Forbidden, phrase!("error-no-seat"))
}

impl OpenGame {
    pub fn new(session: &Session, id: GameId) -> Result<Self> {
        let you = session.user.player.as_ref().ok_or_else(no_seat)?;
        session
            .table(&id)?
            .game()
            .seat_of(you)
            .ok_or_else(no_seat)?;
        Ok(Self {
            id,
            feed: Feed::default(),
            welcomed: None,
        })
    }

    /// Adds the table's state to the messages, if it has changed.
    pub fn look(
        &mut self,
        session: &Session,
        context: &mut Context,
        effects: &mut Effects,
    ) -> Result<()> {
        let snapshot = self.snapshot(session, context, effects)?;
        effects
            .messages
            .extend(self.feed.news(snapshot, context.now));
        Ok(())
    }

    pub fn request(
        &mut self,
        request: Request,
        seat: Seat,
        session: &Session,
        context: &mut Context,
        effects: &mut Effects,
    ) -> Result<()> {
        self.arrive(session, context)?;
        let table = session.table(&self.id)?;
        let viewer = table.one_screen();
        if table.seat_of(viewer) != seat {
            return Err(TableError::Stale.into());
        }
        let asks_for_rematch = request == Request::Rematch;
        let job = self.change(
            Change::Request {
                viewer,
                request,
                ticket: None,
            },
            session,
            context,
        )?;

        let snapshot = self.snapshot(session, context, effects)?;
        let seating = snapshot.seating().clone();
        effects
            .messages
            .push(self.feed.state(snapshot, context.now));
        if let Some(Job::Hint(_)) = job {
            let game = Box::new(session.game(&self.id)?);
            let labelled = seating.rules;
            effects.job = Some(json(&WorkerJob::Hint {
                game,
                seat,
                labelled,
            }));
        }
        if asks_for_rematch && let Some(id) = seating.rematch {
            effects.messages.push(Message::Rematch { id });
        }
        Ok(())
    }

    /// Does nothing if another tab has made the move.
    pub fn move_for_computer(
        &self,
        session: &Session,
        store: &dyn Store,
        context: &mut Context,
    ) -> Result<()> {
        if let Some(Job::Move(job)) = self.arrive(session, context)? {
            let decided = job.run(&history(store, job.history_query())?);
            self.change(Change::Move(decided), session, context)?;
        }
        Ok(())
    }

    /// A table that another tab has stored does not know that anyone is at it, so it is told each time.
    fn arrive(&self, session: &Session, context: &mut Context) -> Result<Option<Job>> {
        let viewer = session.table(&self.id)?.one_screen();
        self.change(Change::Arrive(viewer), session, context)
    }

    fn change(
        &self,
        change: Change,
        session: &Session,
        context: &mut Context,
    ) -> Result<Option<Job>> {
        session.change(&self.id, change, &mut context.dice, &context.spare_id)
    }

    /// The table as it stands, after any welcome that is due.
    fn snapshot(
        &mut self,
        session: &Session,
        context: &mut Context,
        effects: &mut Effects,
    ) -> Result<Snapshot> {
        effects.is_computers_turn = matches!(self.arrive(session, context)?, Some(Job::Move(_)));
        let table = session.table(&self.id)?;
        let style = labels_on_screen(table.game().rules(), session.labels()?);
        let snapshot = table.snapshot(table.one_screen())?.labelled(style);
        let seating = snapshot.seating();
        if self.welcomed.replace(seating.seat) != Some(seating.seat) {
            effects.messages.push(Message::welcome(seating, None));
        }
        Ok(snapshot)
    }
}
