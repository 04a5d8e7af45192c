//! Running the service's jobs, each on the pool that suits it, and none twice.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use battleship_language::Language;
use battleship_protocol::wire::ReviewProgress;
use battleship_protocol::{GameId, Hint};
use battleship_service::Job;
use battleship_table::HintJob;
use moka::future::Cache;

use crate::error::ApiError;
use crate::routes::GameInPath;
use crate::site::Site;
use crate::visitors::client_id::ClientId;

const HINTS_KEPT: u64 = 256;
const ANSWER_BYTES_KEPT: u64 = 8 << 20;

/// What jobs have worked out, and how far those that are running have got.
pub struct JobCache {
    /// By game and sequence.
    hints: Cache<(GameId, usize), Hint>,
    /// Reviews and odds as JSON, by all that they depend on.
    answers: Cache<String, Bytes>,
    /// In percent.
    reviewing: Mutex<HashMap<GameId, usize>>,
}

impl JobCache {
    pub fn new() -> Self {
        let weight = |key: &String, json: &Bytes| (key.len() + json.len()) as u32;
        Self {
            hints: Cache::new(HINTS_KEPT),
            answers: Cache::builder()
                .max_capacity(ANSWER_BYTES_KEPT)
                .weigher(weight)
                .build(),
            reviewing: Mutex::default(),
        }
    }

    /// A removed game's id can be used again, and its hints must not be.
    pub fn forget_hints(&self) {
        self.hints.invalidate_all();
    }

    fn reviewing(&self) -> MutexGuard<'_, HashMap<GameId, usize>> {
        self.reviewing
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl Site {
    /// The job's reply, as JSON.
    pub async fn run_job(
        self: &Arc<Self>,
        job: Job,
        client_id: ClientId,
        language: Language,
    ) -> Result<Bytes, ApiError> {
        let (pools, key) = match &job {
            Job::Review { game, style, .. } => (
                &self.reviews,
                serde_json::to_string(&(game, style, language)).ok(),
            ),
            Job::Odds(query) => (&self.hints, serde_json::to_string(&(query, language)).ok()),
            Job::Progress(_) => (&self.reviews, None),
            Job::Daily { .. } => (&self.hints, None),
            Job::CheckRules { .. } | Job::ReadRules(_) => (&self.moves, None),
        };
        let pool = pools.under_all(job.rules());
        let site = self.clone();
        let running = async {
            pool.run(client_id, move |(): &()| {
                language.speak(|| site.work_out(job))
            })
            .await?
        };
        match key {
            Some(key) => Ok(self.jobs.answers.try_get_with(key, running).await?),
            None => running.await,
        }
    }

    /// Runs a job, and stores what it says to cache, even if the client has gone by then.
    fn work_out(&self, job: Job) -> Result<Bytes, ApiError> {
        let reviewed = match &job {
            Job::Review { game, .. } => Some(game.id().clone()),
            _ => None,
        };
        let result = job.run(&|percent| {
            self.jobs
                .reviewing()
                .extend(reviewed.clone().zip(Some(percent)))
        });
        if let Some(id) = &reviewed {
            self.jobs.reviewing().remove(id);
        }
        let result = result?;
        for cached in result.cached {
            self.disk.keep(move |league| cached.keep(league));
        }
        Ok(serde_json::to_vec(&result.reply)
            .map_err(ApiError::failure)?
            .into())
    }

    pub async fn hint(
        &self,
        game: &GameId,
        job: Box<HintJob>,
        client_id: ClientId,
    ) -> Result<Hint, ApiError> {
        let (key, pool) = (
            (game.clone(), job.sequence()),
            self.hints.under(job.rules()),
        );
        let running = async {
            pool.run(client_id, move |(): &()| {
                job.run().map_err(ApiError::failure)
            })
            .await?
        };
        Ok(self.jobs.hints.try_get_with(key, running).await?)
    }
}

/// 0 for a review that has not begun, or has ended.
pub async fn review_progress(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
) -> Json<ReviewProgress> {
    let percent = site.jobs.reviewing().get(&id).copied().unwrap_or(0);
    Json(ReviewProgress { percent })
}
