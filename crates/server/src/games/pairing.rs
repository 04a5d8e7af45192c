//! Pairing those who ask to play anyone.
//!
//! At most one table waits under each rule set and pace. The next to ask takes its free seat, or takes its place if its
//! host has gone.

use std::sync::Arc;
use std::time::Duration;

use battleship_language::phrase;
use battleship_league::League;
use battleship_protocol::messages::anyone;
use battleship_protocol::wire::{Refused, Seeker};
use battleship_protocol::{GameId, Player};
use battleship_rules::Seat;
use battleship_service::{Change, Opening, Session};
use battleship_table::Table;
use jiff::Timestamp;
use moka::future::Cache;
use tokio::sync::Mutex;

use crate::error::ApiError;
use crate::site::Site;
use crate::visitors::visitor::Visitor;

/// How long somebody who has just asked counts as there, before their socket opens.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(15);
/// How long a request whose answer was lost may be sent again.
const TIME_TO_REPEAT: Duration = Duration::from_mins(10);

pub struct Pairing {
    turn: Mutex<()>,
    /// The tables whose hosts are on their way.
    pub expected: Cache<GameId, ()>,
    /// The game that each request was given, by the id that it would have opened.
    answered: Cache<GameId, GameId>,
}

impl Pairing {
    pub fn new() -> Self {
        Self {
            turn: Mutex::default(),
            expected: Cache::builder().time_to_live(TIME_TO_ARRIVE).build(),
            answered: Cache::builder().time_to_live(TIME_TO_REPEAT).build(),
        }
    }
}

fn host_of(table: &Table) -> Option<&Player> {
    table.game().player(Seat::First)
}

impl Site {
    pub async fn pair(
        self: Arc<Self>,
        visitor: Visitor,
        opening: Opening,
    ) -> Result<(Visitor, GameId), ApiError> {
        let _turn = self.pairing.turn.lock().await;
        let request = visitor.new_game_id()?;
        if let Some(id) = self.pairing.answered.get(&request).await {
            return Ok((self.recognise(visitor).await?, id));
        }
        let (visitor, id) = match self.join_waiting(visitor, &opening).await? {
            (visitor, Some(id)) => (visitor, id),
            (visitor, None) => self.open(visitor, opening).await?,
        };
        self.pairing.expected.insert(id.clone(), ()).await;
        self.pairing.answered.insert(request, id.clone()).await;
        Ok((visitor, id))
    }

    /// Gives the game that waits under the same rules and pace, if the visitor has a seat in it afterwards.
    async fn join_waiting(
        self: &Arc<Self>,
        visitor: Visitor,
        opening: &Opening,
    ) -> Result<(Visitor, Option<GameId>), ApiError> {
        let (client_id, config) = (visitor.client_id, self.service.config);
        let seeking = move |league: &League| Ok(league.seeking_tables(config, Timestamp::now())?);
        let seeking = self.disk.read(client_id, seeking).await?;
        let Some(waiting) = seeking.iter().find(|table| opening.is_sought_at(table)) else {
            return Ok((visitor, None));
        };
        let room = self.rooms.get(waiting.game().id());
        let mut locked = self.lock(&room, client_id).await;
        // Its host may have called it off meanwhile.
        let Ok(table) = locked.table().await else {
            return Ok((visitor, None));
        };
        let is_there =
            table.is_present(Seat::First) || self.pairing.expected.contains_key(&room.id);
        let opening = opening.clone();
        let guest = move |session: &mut Session| {
            let you = session.identify_for(&opening)?;
            // Two names at one device may be one person.
            let is_seated = |player: &Player| table.game().seat_of(player).is_some();
            if is_there
                && let Some(other) = session.user.others.iter().find(|other| is_seated(other))
            {
                let cause = phrase!("server-same-device", name = other.name().as_str());
                return Err(Refused::invalid(cause).into());
            }
            Ok((is_there && !is_seated(&you)).then_some(you))
        };
        let visitor = locked.seat(visitor, guest).await?;
        let game = locked.table().await?;
        if visitor
            .player()
            .is_some_and(|you| game.game().seat_of(you).is_some())
        {
            return Ok((visitor, Some(room.id.clone())));
        }
        locked.change(Change::StopSeeking, None).await?;
        Ok((visitor, None))
    }

    /// Those who are waiting, other than a player.
    pub fn seekers(&self, you: Option<&Player>) -> Vec<Seeker> {
        let is_waiting = |table: &Table| {
            table.is_seeking() && table.is_present(Seat::First) && host_of(table) != you
        };
        let mut seekers = Vec::new();
        for table in self
            .rooms
            .holding(is_waiting)
            .iter()
            .filter_map(|room| room.table())
        {
            let rules = table.game().rules().name().clone();
            let allowance = table.pace().allowance(self.limits.claim_after());
            seekers.push(Seeker {
                words: anyone::seeker(&rules, allowance.as_secs() as u32),
                pace: table.pace(),
                rules,
            });
        }
        seekers.sort_by(|one, other| one.words.cmp(&other.words));
        seekers
    }
}
