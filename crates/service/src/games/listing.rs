//! Lists of games, what anyone may know of one, and removing one.

use std::collections::HashSet;
use std::num::NonZeroU32;

use battleship_language::t;
use battleship_protocol::messages::{anyone, daily, league, presence};
use battleship_protocol::wire::{About, GamesPage, ListedGame, RulesSheet};
use battleship_protocol::{GameId, Glicko, Summary, labels_on_screen};
use battleship_rules::Seat;
use battleship_table::{Stage, Table};

use super::finding::seat_of;
use crate::error::{Error, Result};
use crate::session::{Event, Place, Session};
use crate::store::{Filter, StoreError, Tables};

const FINISHED_PER_PAGE: u32 = 50;
/// How many games that have started are in a history.
const OWN_HISTORY: u32 = 200;
const EVERYBODYS_HISTORY: u32 = 500;

impl Session<'_> {
    /// The first page starts with all of the user's unfinished games, those that wait for them first.
    pub(crate) fn games(&self, page: NonZeroU32) -> Result<GamesPage> {
        let mut listed = GamesPage::default();
        let earlier_pages = page.get() - 1;
        if earlier_pages == 0 {
            listed.unreadable = self.store.unreadable_games()?;
        }
        let Some(player) = self.user_id()? else {
            return Ok(listed);
        };
        if earlier_pages == 0 {
            let lost_seats = self.store.lost_seats(player, self.now)?;
            listed.notices = lost_seats.iter().map(presence::lost_seat).collect();
            let tables = self.listed_tables(Tables::Unfinished)?.into_iter();
            let (yours, others): (Vec<_>, Vec<_>) = tables.partition(|game| game.yours);
            listed.games = yours;
            listed.games.extend(others);
            let unfinished = self.store.games(Filter {
                player: Some(player),
                finished: Some(false),
                origin: Some(self.service.config.origin),
                ..Filter::default()
            })?;
            for Summary { id, .. } in unfinished {
                if listed.games.iter().all(|game| game.summary.id != id) && self.is_unreadable(&id)
                {
                    listed.unreadable.push(id);
                }
            }
        }
        let mut finished = self.listed_games(Filter {
            player: Some(player),
            finished: Some(true),
            limit: Some(FINISHED_PER_PAGE + 1),
            skipped: earlier_pages.saturating_mul(FINISHED_PER_PAGE),
            ..Filter::default()
        })?;
        listed.more = finished.len() > FINISHED_PER_PAGE as usize;
        finished.truncate(FINISHED_PER_PAGE as usize);
        listed.games.append(&mut finished);
        Ok(listed)
    }

    /// The user's games that have not started, and then their latest. A terminal shows everybody's latest.
    pub(crate) fn history(&self) -> Result<Vec<ListedGame>> {
        let latest = |player, limit| Filter {
            player,
            limit: Some(limit),
            ..Filter::default()
        };
        if self.service.place == Place::Terminal {
            return self.listed_games(latest(None, EVERYBODYS_HISTORY));
        }
        let mut games = self.listed_tables(Tables::Unstarted)?;
        if let player @ Some(_) = self.user_id()? {
            games.extend(self.listed_games(latest(player, OWN_HISTORY))?);
        }
        Ok(games)
    }

    fn listed_games(&self, filter: Filter) -> Result<Vec<ListedGame>> {
        let summaries = self.store.games(filter)?;
        let practice = self.practice_among(summaries.iter())?;
        Ok(summaries
            .into_iter()
            .map(|summary| self.listed(summary, &practice))
            .collect())
    }

    fn listed(&self, summary: Summary, practice: &HashSet<GameId>) -> ListedGame {
        let which_try =
            |date| daily::which_try(date, practice.contains(&summary.id), summary.assisted);
        ListedGame {
            which_try: summary
                .daily
                .filter(|_| summary.started.is_some())
                .map(which_try),
            time: None,
            claimable: false,
            pairing: league::pairing(&summary),
            result: league::result(&summary),
            yours: false,
            invited: false,
            removable: self.may_remove(&summary),
            summary,
        }
    }

    pub(crate) fn listed_tables(&self, which: Tables) -> Result<Vec<ListedGame>> {
        let Some(you) = &self.user.player else {
            return Ok(Vec::new());
        };
        let mut games = Vec::new();
        let tables = self.tables_of(you, which)?;
        let summaries: Vec<Summary> = tables.iter().map(Table::summary).collect();
        let practice = self.practice_among(summaries.iter())?;
        for (table, summary) in tables.into_iter().zip(summaries) {
            let seat = seat_of(&table, you)?;
            let clock = table.clock(seat);
            let timing = clock.zip(table.allowance());
            games.push(ListedGame {
                time: timing.and_then(|(clock, allowance)| {
                    presence::clock_in_brief(clock, allowance.as_secs() as u32, self.now)
                }),
                claimable: clock.is_some_and(|clock| {
                    (clock.can_claim || clock.can_free) && clock.seconds_left(self.now) == 0
                }),
                result: state_of_play(&table, seat),
                yours: table.allowance().is_some() && table.awaits(seat),
                invited: table.unanswered() == Some(seat),
                ..self.listed(summary, &practice)
            });
        }
        Ok(games)
    }

    pub(crate) fn about(&self, id: &GameId) -> Result<About> {
        let table = self.table(id)?;
        let summary = table.summary();
        let rules = table.game().rules();
        let you = self.user.player.as_ref();
        let seat = you.map(|you| seat_of(&table, you));
        Ok(About {
            you: you.map(|you| you.name().clone()),
            seated: matches!(seat, Some(Ok(_))),
            challenged: matches!(seat, Some(Ok(seat)) if table.unanswered() == Some(seat)),
            prequel: table.prequel().cloned(),
            open: table.is_invitation(),
            over: table.stage() == Stage::Over,
            pairing: league::pairing(&summary),
            players: summary.players,
            rules: RulesSheet::new(&rules.with_coordinates(labels_on_screen(rules, None))),
            pace: table
                .allowance()
                .map(|allowance| presence::pace(allowance.as_secs() as u32)),
            ratings: self.ratings_at(&table)?,
            notice: match seat {
                Some(Err(Error::Unseated(Some(why)))) => Some(presence::unseated(why).to_string()),
                _ => None,
            },
        })
    }

    fn ratings_at(&self, table: &Table) -> Result<Option<String>> {
        if !table.is_rated() {
            return Ok(None);
        }
        let mut ratings = Vec::new();
        for player in table.game().players() {
            let rating = self.store.rating(player, table.game().rules())?;
            ratings.push((
                player.name().clone(),
                rating.unwrap_or(Glicko::newcomer(self.now)),
            ));
        }
        Ok(Some(anyone::ratings(&ratings)))
    }

    fn is_unreadable(&self, id: &GameId) -> bool {
        matches!(self.store.game(id), Err(StoreError::UnreadableGame(..)))
    }

    /// A device's owner may remove any game. A visitor to a server may not remove a game that has another person in it,
    /// or that standings or a streak depend on.
    fn may_remove(&self, game: &Summary) -> bool {
        let is_alone = game.players.len() == 1 || game.level.is_some();
        let is_private = is_alone && !game.counted && game.daily.is_none();
        self.service.place.is_one_device() || is_private
    }

    /// The game is not read, so one that is unreadable can be removed too.
    pub fn remove_game(&mut self, id: &GameId) -> Result<()> {
        if !self.service.place.is_one_device() {
            let player = self.signed_in()?.id();
            let yours = self.store.games(Filter {
                id: Some(id),
                player,
                ..Filter::default()
            })?;
            let is_allowed = match yours.first() {
                Some(game) => self.may_remove(game) || (!game.counted && self.is_unreadable(id)),
                None => {
                    let table = self.table(id)?;
                    seat_of(&table, &self.signed_in()?).is_ok() && self.may_remove(&table.summary())
                }
            };
            if !is_allowed {
                return Err(Error::NotRemovable);
            }
        }
        if !self.store.remove_game(id)? {
            return Err(Error::NoSuchGame);
        }
        self.events.push(Event::Removed(id.clone()));
        Ok(())
    }
}

/// How a game that is not over stands, for the player in a seat.
fn state_of_play(table: &Table, seat: Seat) -> String {
    if table.is_seeking() {
        return t!("listed-awaits-anyone");
    }
    if table.free_seat().is_some() {
        let declined = table.parting().map(presence::vacancy);
        return declined.unwrap_or_else(|| t!("listed-awaits-friend"));
    }
    match (table.stage(), table.awaits(seat)) {
        (Stage::Placing, true) if table.unanswered().is_none() => t!("listed-place"),
        (Stage::Placing, true) if table.prequel().is_some() => t!("listed-rematch"),
        (Stage::Placing, true) => t!("listed-challenged"),
        (Stage::Placing, false) if table.game().rules().players() == 1 => t!("listed-not-started"),
        (Stage::Placing, false) if table.unanswered().is_some() => t!("listed-awaits-answer"),
        (Stage::Placing, false) => t!("listed-awaits-fleet"),
        (Stage::Playing | Stage::Over, true) => t!("listed-your-turn"),
        (Stage::Playing | Stage::Over, false) => t!("listed-their-turn"),
    }
}
