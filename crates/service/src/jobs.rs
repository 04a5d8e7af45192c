//! Work that can take seconds. A job carries all that it needs, so a host can run it on any thread or in another worker.

use battleship_protocol::wire::{
    OddsQuery, Refused, Reply, RuleFileText, RulesSheet, check_playable,
};
use battleship_protocol::{Analysis, DailyEntry, GameError, GameId, HuntLoss};
use battleship_rules::{Coordinates, RuleSet, Seat};
use battleship_table::Game;
use serde::{Deserialize, Serialize};

use crate::daily::DailyStanding;
use crate::error::Result;
use crate::progress::ProgressJob;
use crate::session::Session;
use crate::store::{self, Store};

#[derive(Serialize, Deserialize)]
pub enum Job {
    Review {
        game: Box<Game>,
        style: Coordinates,
        /// The cached analysis, if the store has one.
        analysis: Option<Analysis>,
    },
    Progress(ProgressJob),
    Daily {
        standing: DailyStanding,
        counted: Box<Game>,
        everyone: Vec<DailyEntry>,
    },
    CheckRules {
        rules: RuleSet,
        offered: Vec<RuleSet>,
    },
    ReadRules(RuleFileText),
    Odds(OddsQuery),
}

pub struct JobResult {
    pub reply: Reply,
    /// For the host to keep, if it can.
    pub cached: Vec<Cached>,
}

/// A result that a host can cache, so that later jobs need not work it out again.
#[derive(Serialize, Deserialize)]
pub enum Cached {
    Analysis(GameId, Analysis),
    Loss(GameId, Seat, HuntLoss),
}

impl Cached {
    pub fn keep(&self, store: &dyn Store) -> store::Result<()> {
        match self {
            Self::Analysis(id, analysis) => store.keep_analysis(id, analysis),
            Self::Loss(id, seat, loss) => store.keep_loss(id, *seat, loss),
        }
    }
}

impl Session<'_> {
    /// The job that reviews a finished game, with its boards labelled in a style.
    pub fn review(&self, game: Game, style: Coordinates) -> Result<Job> {
        if game.outcome().is_none() {
            return Err(GameError::Unfinished(game.id().clone()).into());
        }
        Ok(Job::Review {
            analysis: self.store.analysis(game.id())?,
            game: Box::new(game),
            style,
        })
    }
}

impl Job {
    /// The rule sets that the job works under, or `None` if that cannot be known beforehand.
    pub fn rules(&self) -> Option<Vec<&RuleSet>> {
        Some(match self {
            Self::Review { game, .. } | Self::Daily { counted: game, .. } => vec![game.rules()],
            Self::Progress(job) => job.rules(),
            Self::CheckRules { rules, .. } => vec![rules],
            Self::Odds(query) => vec![query.rules()],
            Self::ReadRules(_) => return None,
        })
    }

    /// A review tells `progress` how far it is, in percent.
    pub fn run(self, progress: &dyn Fn(usize)) -> Result<JobResult> {
        let mut cached = Vec::new();
        let reply = match self {
            Self::Review {
                game,
                style,
                analysis,
            } => {
                let analysis = match analysis {
                    Some(kept) => kept,
                    None => {
                        let analysis = game.analyse(progress)?;
                        cached.push(Cached::Analysis(game.id().clone(), analysis.clone()));
                        analysis
                    }
                };
                Reply::Review(game.relabelled(style)?.report(analysis)?.into())
            }
            Self::Progress(job) => return job.run(),
            Self::Daily {
                standing,
                counted,
                everyone,
            } => standing.with_result(&counted, &everyone)?,
            Self::CheckRules { rules, offered } => {
                check_playable(&rules, &offered)?;
                Reply::Rules(Box::new(RulesSheet::new(&rules)))
            }
            Self::ReadRules(file) => {
                let rules = RuleSet::from_toml(&file.text, &file.name).map_err(Refused::invalid)?;
                Reply::Rules(Box::new(RulesSheet::new(&rules)))
            }
            Self::Odds(query) => Reply::AdviserOdds(query.odds()?),
        };
        Ok(JobResult { reply, cached })
    }
}
