//! `battleship review`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use battleship_client::login_names;
use battleship_language::t;
use battleship_league::League;
use battleship_protocol::wire::{Reply, ReviewBody};
use battleship_protocol::{GameId, Report, labels_on_screen};
use battleship_rules::Coordinates;
use battleship_service::Job;
use battleship_service::store::{Filter, GameStore};
use battleship_table::Game;
use battleship_terminal::line::{self, Detail, OutputMode};

use super::data::{DataFolder, run_job, session};
use super::io;

#[derive(clap::Args)]
pub struct ReviewArgs {
    #[arg(value_name = "ID|FILE", help = t!("help-review-game"))]
    game: Option<String>,
    #[arg(long, help = t!("help-json"))]
    json: bool,
    #[arg(long, conflicts_with = "json", help = t!("help-review-retry"))]
    retry: bool,
}

impl ReviewArgs {
    pub fn run(self, data: &DataFolder, mode: OutputMode) -> Result<()> {
        // JSON is for programs, which no preference must surprise.
        let style = |game: &Game, preference: Option<Coordinates>| match mode {
            _ if self.json => game.rules().coordinates(),
            OutputMode::Spoken => labels_on_screen(game.rules(), preference),
            OutputMode::Drawn => preference.unwrap_or(game.rules().coordinates()),
        };
        let (report, reader) = match self.game.as_deref() {
            Some(file) if names_a_file(file) => {
                let game = Box::new(io::read_record(file.as_ref())?);
                let style = style(&game, None);
                (
                    review(
                        Job::Review {
                            game,
                            style,
                            analysis: None,
                        },
                        None,
                    )?,
                    None,
                )
            }
            id => {
                let league = data.league_to_read()?;
                let mut session = session(&league);
                let id = match id {
                    Some(id) => session.find_game(id)?,
                    None => last_finished(&league)?,
                };
                let game = session.game(&id)?;
                let person = session.usual_player(&login_names())?;
                session.user.player = Some(person.clone());
                let style = style(&game, session.labels()?);
                let report = review(session.review(game, style)?, Some(&league))?;
                let reader = report.lone_person(person.name().as_str());
                (report, reader)
            }
        };
        if self.json {
            io::print_json(&ReviewBody::new(&report))
        } else if self.retry {
            line::try_again(&report, mode)
        } else {
            io::print(line::review_lines(&report, Detail::EveryShot, reader, mode))
        }
    }
}

fn review(job: Job, league: Option<&League>) -> Result<Arc<Report>> {
    let Reply::Review(report) = run_job(job, league)? else {
        unreachable!("a review job replies with a review");
    };
    Ok(report)
}

/// No id has a dot or a slash in it, so a file that is missing is still called a file.
fn names_a_file(text: &str) -> bool {
    text == io::STANDARD_INPUT || text.contains(['.', '/']) || Path::new(text).is_file()
}

fn last_finished(league: &League) -> Result<GameId> {
    let filter = Filter {
        finished: Some(true),
        limit: Some(1),
        ..Filter::default()
    };
    let last = league
        .games(filter)?
        .pop()
        .with_context(|| t!("review-nothing"))?;
    Ok(last.id)
}
