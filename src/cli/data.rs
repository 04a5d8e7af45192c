//! Where the league lives.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use battleship_language::t;
use battleship_league::{League, relocate};
use battleship_protocol::messages::{describe, list, names};
use battleship_protocol::wire::Reply;
use battleship_rules::RuleSet;
use battleship_service::settings::{self, Setting};
use battleship_service::store::PlayerStore;
use battleship_service::{Job, Place, Service, Session, User};
use battleship_terminal::line::OutputMode;
use battleship_text::meter::ProgressMeter;
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use jiff::Timestamp;

use super::io;

const YES: &str = "yes";

/// The service on a league, for whoever is at the terminal.
pub fn session(league: &League) -> Session<'_> {
    static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(Place::Terminal));
    SERVICE.session(league, User::default(), Timestamp::now())
}

/// Runs a job, with a meter if it is slow, and keeps what it has worked out.
pub fn run_job(job: Job, league: Option<&League>) -> Result<Reply> {
    let meter = ProgressMeter::new();
    let result = job.run(&|percent| meter.show(percent))?;
    if let Some(league) = league {
        // What cannot be kept is worked out again next time.
        let _ = result
            .cached
            .iter()
            .try_for_each(|cached| cached.keep(league));
    }
    Ok(result.reply)
}

/// The folder that the user named, if they did.
pub struct DataFolder(Option<PathBuf>);

impl DataFolder {
    pub fn named(folder: Option<OsString>) -> Self {
        Self(
            folder
                .filter(|folder| !folder.is_empty())
                .map(PathBuf::from),
        )
    }

    pub fn path(&self) -> Result<PathBuf> {
        if let Some(named) = &self.0 {
            return Ok(named.clone());
        }
        let platform = choose_native_strategy().with_context(|| t!("data-no-home"))?;
        let usual = platform.data_dir().join("battleship");
        if !cfg!(windows) {
            return Ok(usual);
        }
        // The usual folder on Windows roams, and may be on a network share, where SQLite is not safe.
        let local = platform.cache_dir().join("battleship");
        relocate(&usual, &local)
            .with_context(|| t!("data-cannot-move", folder = local.display()))?;
        Ok(local)
    }

    pub fn league(&self) -> Result<League> {
        Ok(League::open(&self.path()?)?)
    }

    pub fn remember_mode(&self, mode: OutputMode) {
        let value = if mode == OutputMode::Spoken {
            YES
        } else {
            "no"
        };
        if let Err(error) = self
            .league()
            .and_then(|league| Ok(league.set_setting(Setting::Speech, value)?))
        {
            battleship_text::complain(t!("data-speech-not-kept", cause = describe(&*error)));
        }
    }

    pub fn remembered_mode(&self) -> OutputMode {
        let league = self.league_to_read().ok();
        match league
            .and_then(|league| league.setting(Setting::Speech).ok()?)
            .as_deref()
        {
            Some(YES) => OutputMode::Spoken,
            _ => OutputMode::Drawn,
        }
    }

    /// A built-in rule set, a rule file, or a rule set that the user has made, in that order.
    pub fn rule_set(&self, name: &Path) -> Result<RuleSet> {
        let text = name.to_string_lossy();
        if let Some(rules) = RuleSet::named(&text) {
            return Ok(rules);
        }
        if name.exists() {
            return io::read_rules(name);
        }
        let own = settings::own_rules(&self.league_to_read()?)?;
        let mut all = own.iter().cloned().chain(RuleSet::built_in());
        if let Some(rules) = all.find(|rules| names::is_rule_set(rules.name(), &text)) {
            return Ok(rules);
        }
        let known = list(
            RuleSet::built_in()
                .chain(own)
                .map(|rules| rules.name().clone()),
        );
        bail!(t!("data-unknown-rules", name = io::shown(name), known));
    }

    pub fn existing_league(&self) -> Result<League> {
        Ok(League::open_existing(&self.path()?)?)
    }

    pub fn league_to_read(&self) -> Result<League> {
        Ok(League::open_to_read(&self.path()?)?)
    }
}
