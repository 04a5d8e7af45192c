//! `battleship progress`.

use anyhow::Result;
use battleship_client::login_names;
use battleship_language::t;
use battleship_protocol::wire::Reply;
use battleship_terminal::line::{self, OutputMode};

use super::data::{DataFolder, run_job, session};
use super::io;

#[derive(clap::Args)]
pub struct ProgressArgs {
    #[arg(long, help = t!("help-progress-name"))]
    name: Option<String>,
    #[arg(long, help = t!("help-json"))]
    json: bool,
}

impl ProgressArgs {
    pub fn run(self, data: &DataFolder, mode: OutputMode) -> Result<()> {
        let league = data.league_to_read()?;
        let session = session(&league);
        let player = match &self.name {
            Some(name) => session.member(name)?,
            None => session.usual_player(&login_names())?,
        };
        let Reply::Progress(Some(progress)) =
            run_job(session.progress_job(&player)?, Some(&league))?
        else {
            unreachable!("a progress job replies with progress");
        };
        if self.json {
            io::print_json(&progress)
        } else {
            io::print(line::progress_lines(&progress, mode))
        }
    }
}
