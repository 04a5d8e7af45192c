//! Which try at a daily hunt counts, and its result.

use std::collections::{BTreeMap, HashMap, HashSet};

use battleship_engine::{Judgement, Review};
use battleship_protocol::wire::{DailyBody, Reply};
use battleship_protocol::{
    DailyEntry, DailyOutcome, DailyResult, DailyState, GameId, Origin, PlayerId, Summary,
};
use battleship_rules::{Name, Seat, Verdict};
use battleship_table::Game;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::jobs::Job;
use crate::session::{Outcome, Session};
use crate::store::DailyTries;

/// How many players' results are listed for one date.
const PLAYERS_LISTED: usize = 50;

/// The time zones in which a date begins first, and ends last.
const EARLIEST_ZONE: Offset = Offset::constant(14);
const LATEST_ZONE: Offset = Offset::constant(-12);

/// One of a player's tries at a daily hunt.
pub struct DailyTry {
    pub id: GameId,
    pub player: Name,
    pub date: Date,
    pub origin: Origin,
    pub started: Timestamp,
    pub ended: Option<Timestamp>,
    pub assisted: bool,
    pub sank: bool,
    pub shots: u32,
    /// Whether release 0.1.0 stored the try as finished. That release counted the first try to be finished without
    /// help, on any date, and its results stay.
    pub grandfathered: bool,
}

impl DailyTry {
    /// A site cannot know a visitor's time zone, so it accepts any date that is today somewhere. At a terminal the
    /// league's owner chooses the date.
    fn was_begun_on_its_date(&self) -> bool {
        let date_in = |zone: Offset| zone.to_datetime(self.started).date();
        let dates = date_in(LATEST_ZONE)..=date_in(EARLIEST_ZONE);
        self.grandfathered || self.origin != Origin::Browser || dates.contains(&self.date)
    }

    fn state(&self) -> DailyState {
        match self.ended {
            _ if self.assisted => DailyState::Assisted,
            None => DailyState::Unfinished,
            Some(_) if self.sank => DailyState::Sank { shots: self.shots },
            Some(_) => DailyState::GaveUp,
        }
    }

    fn adds_to_streak(&self) -> bool {
        self.sank && !self.assisted && self.was_begun_on_its_date()
    }
}

/// How one player stands with one date's hunt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DailyStanding {
    date: Date,
    /// The latest try that can be continued.
    pub unfinished: Option<GameId>,
    /// The try that counts, however it stands.
    first: Option<GameId>,
    /// The try that counts, once it has been finished without help.
    pub counted: Option<GameId>,
    /// Whether the try that counts has had help.
    pub assisted: bool,
    on_its_date: bool,
    pub streak: u32,
    /// The streak as it stood on the day before.
    pub earlier_streak: u32,
}

impl DailyStanding {
    /// `tries` are all of a player's, in the order that they were begun. Only one from `origin` can be continued.
    pub fn of(tries: &[DailyTry], date: Date, origin: Origin) -> Self {
        let counted = counted_tries(tries);
        let first = counted.get(&date);
        let streak_up_to = |last: Option<Date>| {
            let dates = std::iter::successors(last, |date| date.yesterday().ok());
            let kept = dates
                .take_while(|date| counted.get(date).is_some_and(|each| each.adds_to_streak()));
            kept.count() as u32
        };
        let unfinished = tries
            .iter()
            .rfind(|each| each.date == date && each.ended.is_none() && each.origin == origin);
        Self {
            date,
            unfinished: unfinished.map(|each| each.id.clone()),
            first: first.map(|first| first.id.clone()),
            counted: first
                .filter(|first| first.ended.is_some() && !first.assisted)
                .map(|first| first.id.clone()),
            assisted: first.is_some_and(|first| first.assisted),
            on_its_date: first.is_none_or(|first| first.was_begun_on_its_date()),
            streak: streak_up_to(Some(date)),
            earlier_streak: streak_up_to(date.yesterday().ok()),
        }
    }

    /// Reviews the try that counts, which takes a while.
    pub(crate) fn with_result(self, counted: &Game, everyone: &[DailyEntry]) -> Result<Reply> {
        let review = Review::of(&counted.view(Seat::First)?, Seat::First);
        let result = DailyResult {
            date: self.date,
            id: counted.id().clone(),
            sank: counted.verdict(Seat::First) == Some(Verdict::Won),
            shots: review.shots().len(),
            lost: review.lost(),
            par: review.par(),
            on_its_date: self.on_its_date,
            streak: self.streak,
            grades: review.shots().iter().map(Judgement::grade).collect(),
        };
        Ok(self.reply(&DailyOutcome::Finished(result), everyone))
    }

    fn reply(self, outcome: &DailyOutcome, everyone: &[DailyEntry]) -> Reply {
        Reply::Daily(DailyBody::new(
            self.first,
            self.unfinished,
            outcome,
            everyone,
        ))
    }
}

impl Session<'_> {
    pub(crate) fn daily(&self, date: Date) -> Result<Outcome> {
        let tries = match self.user_id()? {
            Some(player) => self.store.daily_tries(DailyTries::Of(player))?,
            None => Vec::new(),
        };
        let standing = DailyStanding::of(&tries, date, self.service.config.origin);
        let everyone = everyones_first_try(&self.store.daily_tries(DailyTries::On(date))?);
        if let Some(id) = &standing.counted {
            let counted = Box::new(self.game(id)?);
            return Ok(Outcome::Job(Job::Daily {
                standing,
                counted,
                everyone,
            }));
        }
        let outcome = if standing.assisted {
            DailyOutcome::Assisted
        } else {
            DailyOutcome::Undecided {
                streak: standing.earlier_streak,
            }
        };
        Ok(Outcome::Reply(standing.reply(&outcome, &everyone)))
    }

    /// A player's daily tries that are not the one that counts for their date.
    pub(crate) fn practice_tries(&self, player: PlayerId) -> Result<HashSet<GameId>> {
        let tries = self.store.daily_tries(DailyTries::Of(player))?;
        let counted = counted_tries(&tries);
        let practice = tries
            .iter()
            .filter(|each| counted[&each.date].id != each.id);
        Ok(practice.map(|each| each.id.clone()).collect())
    }

    /// Those of some games that are daily hunts played as practice.
    pub(crate) fn practice_among<'a>(
        &self,
        games: impl Iterator<Item = &'a Summary>,
    ) -> Result<HashSet<GameId>> {
        let hunts = games.filter(|game| game.daily.is_some());
        let hunters: HashSet<&Name> = hunts.flat_map(|game| &game.players).collect();
        let mut practice = HashSet::new();
        for name in hunters {
            if let Some(id) = self
                .store
                .player_named(name)?
                .and_then(|player| player.id())
            {
                practice.extend(self.practice_tries(id)?);
            }
        }
        Ok(practice)
    }
}

/// `tries` are all at one date's hunt, in the order that they were begun.
fn everyones_first_try(tries: &[DailyTry]) -> Vec<DailyEntry> {
    let mut by_player: HashMap<&Name, Vec<&DailyTry>> = HashMap::new();
    for each in tries {
        by_player.entry(&each.player).or_default().push(each);
    }
    let counted = by_player
        .into_values()
        .flat_map(|tries| counted_tries(tries).into_values());
    let in_time = counted.filter(|each| each.was_begun_on_its_date());
    let mut best_first = BTreeMap::new();
    for each in in_time {
        best_first.insert((each.state(), each.player.as_str()), &each.player);
    }
    let entries = best_first.into_iter().map(|((state, _), name)| DailyEntry {
        state,
        name: name.clone(),
    });
    entries.take(PLAYERS_LISTED).collect()
}

/// For each date, the first try that was begun, unless release 0.1.0 had counted another.
fn counted_tries<'a>(tries: impl IntoIterator<Item = &'a DailyTry>) -> HashMap<Date, &'a DailyTry> {
    let was_counted = |each: &DailyTry| each.grandfathered && !each.assisted;
    let mut counted = HashMap::new();
    for each in tries {
        let held = counted.entry(each.date).or_insert(each);
        if was_counted(each) && (!was_counted(held) || each.ended < held.ended) {
            *held = each;
        }
    }
    counted
}
