//! The game that a tab has open: its requests in, and every change of its table out.

use battleship_rules::Seat;
use battleship_table::wire::{Code, Feed, Message, Refused};
use battleship_table::{
    Accepted, GameId, Job, Origin, Refusal, Request, Snapshot, Step, Table, labels_on_screen,
};

use crate::archive::Archive;
use crate::documents::KeptGame;
use crate::json::json;
use crate::orders::{Effects, Occasion};
use crate::past;
use crate::thought::Thought;

pub(crate) struct Sitting {
    id: GameId,
    feed: Feed,
    /// A screen that two people share is welcomed again for each, since a welcome speaks to one.
    welcomed: Option<Seat>,
}

pub(crate) fn no_seat() -> Refused {
    Refused::new(Code::Forbidden, "you have no seat in this game")
}

/// A game that came from a record can only be reviewed.
pub(crate) fn playable<'a>(archive: &'a Archive, id: &GameId) -> Result<&'a Table, Refused> {
    let table = archive.table(id)?;
    if table.game().origin() == Origin::Record {
        let cause = "that game was played elsewhere: its review is among your games";
        return Err(Refused::new(Code::Missing, cause));
    }
    Ok(table)
}

impl Sitting {
    pub fn at(archive: &Archive, id: GameId) -> Result<Self, Refused> {
        let you = archive.you().ok_or_else(no_seat)?;
        let table = playable(archive, &id)?;
        table.game().seat_of(&you).ok_or_else(no_seat)?;
        Ok(Self {
            id,
            feed: Feed::default(),
            welcomed: None,
        })
    }

    /// Tells of the table, if it has changed.
    pub fn look(
        &mut self,
        archive: &mut Archive,
        occasion: &mut Occasion,
        effects: &mut Effects,
    ) -> Result<(), Refused> {
        let snapshot = self.observe(archive, occasion, effects)?;
        effects
            .messages
            .extend(self.feed.news(&snapshot, occasion.now));
        Ok(())
    }

    pub fn request(
        &mut self,
        request: Request,
        seat: Seat,
        archive: &mut Archive,
        occasion: &mut Occasion,
        effects: &mut Effects,
    ) -> Result<(), Refused> {
        self.arrive(archive, occasion)?;
        let mut table = archive.table(&self.id)?.clone();
        if table.seat_of(table.one_screen()) != seat {
            return Err(Refusal::Stale.into());
        }
        let asks_for_rematch = request == Request::Rematch;
        if asks_for_rematch {
            let next = table.rematch().and_then(|id| archive.table(id).ok());
            table = table.with_rematch_at(next);
        }
        let accepted = table.apply(table.one_screen(), request, occasion.now)?;
        let job = commit(accepted, archive, occasion)?;

        let snapshot = self.observe(archive, occasion, effects)?;
        effects
            .messages
            .push(self.feed.state(&snapshot, occasion.now));
        let table = archive.table(&self.id)?;
        if let Some(Job::Hint(_)) = job {
            effects.thought = Some(json(&Thought::Hint {
                game: KeptGame::of(table, occasion.now),
                labels: archive.labels(),
            }));
        }
        if asks_for_rematch && let Some(id) = table.rematch().cloned() {
            effects.messages.push(Message::Rematch { id });
        }
        Ok(())
    }

    /// It does nothing if another tab has made the move.
    pub fn move_for_computer(
        &mut self,
        archive: &mut Archive,
        occasion: &mut Occasion,
        effects: &mut Effects,
    ) -> Result<(), Refused> {
        if let Some(Job::Move(job)) = self.arrive(archive, occasion)? {
            let decided = job.run(&past::history(archive, job.lessons()));
            let step = archive.table(&self.id)?.play(decided, occasion.now)?;
            save(step, archive, occasion);
        }
        self.look(archive, occasion, effects)
    }

    /// A table that another tab has stored does not know that anyone is at it, so it is told each time.
    fn arrive(
        &self,
        archive: &mut Archive,
        occasion: &mut Occasion,
    ) -> Result<Option<Job>, Refused> {
        let mut table = archive.table(&self.id)?.clone();
        for seat in Seat::BOTH {
            let last_game = past::history(archive, table.last_game_wanted(seat).as_ref());
            table = table.with_last_game(seat, &last_game);
        }
        let accepted = table.arrive(table.one_screen(), occasion.now);
        commit(accepted, archive, occasion)
    }

    /// The table as it stands, with any welcome that is due.
    fn observe(
        &mut self,
        archive: &mut Archive,
        occasion: &mut Occasion,
        effects: &mut Effects,
    ) -> Result<Snapshot, Refused> {
        effects.is_computers_turn = matches!(self.arrive(archive, occasion)?, Some(Job::Move(_)));
        let table = archive.table(&self.id)?;
        let style = labels_on_screen(table.game().rules(), archive.labels());
        let snapshot = table
            .snapshot(table.one_screen(), occasion.now)?
            .labelled(style);
        let seating = snapshot.seating();
        if self.welcomed.replace(seating.seat) != Some(seating.seat) {
            effects.messages.push(Message::welcome(seating, None));
        }
        Ok(snapshot)
    }
}

/// Rolls any dice, saves the step that comes of it, and gives its job.
fn commit(
    accepted: Accepted,
    archive: &mut Archive,
    occasion: &mut Occasion,
) -> Result<Option<Job>, Refused> {
    let step = match accepted {
        Accepted::Step(step) => step,
        Accepted::Draw(draw) => {
            let history = past::history(archive, draw.lessons().as_ref());
            let spare_id = occasion.spare_id.clone();
            draw.run(&history, &mut occasion.dice, spare_id, occasion.now)?
        }
    };
    Ok(save(step, archive, occasion))
}

fn save(step: Step, archive: &mut Archive, occasion: &Occasion) -> Option<Job> {
    if let Some(sequel) = step.sequel() {
        archive.put_table(sequel.clone(), occasion.now);
    }
    if step.is_called_off() {
        call_off(&step.table, archive, occasion);
    } else if step.saves.is_empty() {
        archive.hold_table(step.table);
    } else {
        archive.put_table(step.table, occasion.now);
    }
    step.job
}

/// If it was a rematch, the game before it can then have another.
fn call_off(table: &Table, archive: &mut Archive, occasion: &Occasion) {
    let id = table.game().id();
    archive.remove_table(id);
    if let Some(prequel) = table.prequel()
        && let Ok(earlier) = archive.table(prequel)
    {
        save(earlier.forget_rematch(id, None), archive, occasion);
    }
}
