//! All that a front end in a terminal can reach: the service, in this process or at a site.
//!
//! A front end sees fleets only through snapshots.
//!
//! **This crate is internal.** Its interface may change in any release.
#![allow(
    missing_docs,
    reason = "the crate is internal, and documents what its names do not say"
)]

mod choices;
mod host;
mod language;
mod local;
mod remote;
mod rule_file;
mod settings;
mod site;
mod update;

use std::path::Path;

use anyhow::{Context, Result};
use battleship_language::t;
use battleship_protocol::messages::league::{Column, Listing};
use battleship_protocol::wire::{
    Call, Created, DailyBody, LabelChoice, ListedGame, NewGame, Refused, RulesChoice,
    StandingsPage, StandingsTable, You,
};
use battleship_protocol::{GameId, Player, Request, Snapshot, Summary};
use battleship_rules::{Coordinates, RuleSet};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::de::DeserializeOwned;

pub use self::choices::{Choices, Presets};
use self::host::Host;
pub use self::language::LanguageSource;
use self::local::LocalHost;
pub use self::local::{LocalOptions, login_names};
use self::remote::RemoteHost;
pub use self::remote::{Destination, SiteLink};
pub use self::rule_file::write_rule_file;
pub use self::update::{BoardAdvice, Fit, Notify, Update};

/// What a front end opens on.
pub enum FirstScreen {
    Home,
    Game(Snapshot),
    Daily(Date),
}

/// Today's date in the system's time zone.
pub fn today() -> Date {
    TimeZone::system().to_datetime(Timestamp::now()).date()
}

pub struct Client {
    /// The local host. Even when playing at a site, it keeps the player's settings and rule sets.
    home: LocalHost,
    /// The site that holds the games, when the player has joined one.
    site: Option<RemoteHost>,
    languages: LanguageSource,
    /// Whether opponents' set phrases are dropped.
    pub is_muted: bool,
}

/// Getting into a game.
impl Client {
    /// A client of the league in a folder.
    pub fn at_home(folder: &Path, options: LocalOptions) -> Result<Self> {
        Ok(Self {
            languages: options.languages,
            home: LocalHost::new(folder, options)?,
            site: None,
            is_muted: false,
        })
    }

    /// Opens a table for these players, in seat order. At a site, the first is whoever is signed in.
    pub fn open(&mut self, rules: &RuleSet, players: &[Player]) -> Result<Snapshot> {
        let level = players.iter().find_map(Player::level);
        let mut people = players.iter().filter(|player| player.is_human());
        let first = people.next();
        let game = NewGame {
            rules: Some(RulesChoice::of(rules)),
            opponent: Some(level.map_or(NewGame::FRIEND, |level| level.name()).into()),
            challenge: people.next().map(|friend| friend.name().to_string()),
            ..NewGame::default()
        };
        self.create(first, game)
    }

    /// Takes up a player's unfinished try at a date's hunt, or else starts one.
    pub fn open_daily(&mut self, player: &Player, date: Date) -> Result<Snapshot> {
        if let Some(id) = self.daily(player, date)?.unfinished {
            return self.host().sit(&id);
        }
        let daily = Some(date);
        self.create(
            Some(player),
            NewGame {
                daily,
                ..NewGame::default()
            },
        )
    }

    fn create(&mut self, player: Option<&Player>, game: NewGame) -> Result<Snapshot> {
        let Created { id } = self.ask(player, Call::NewGame(game))?;
        self.host().sit(&id)
    }

    pub fn resume(&mut self, id: &GameId) -> Result<Snapshot> {
        self.host().sit(id)
    }

    /// Takes up the game at home whose id starts so, or else the latest that is unfinished.
    pub fn resume_at_home(&mut self, start_of_id: Option<&str>) -> Result<Snapshot> {
        let id = match start_of_id {
            Some(text) => self.home.session(None).find_game(text)?,
            None => {
                self.unfinished_game()
                    .with_context(|| t!("saving-nothing-to-resume"))?
                    .id
            }
        };
        self.home.sit(&id)
    }

    /// The latest game that could be resumed at home.
    pub fn unfinished_game(&self) -> Option<Summary> {
        self.home.unfinished_game().ok()?
    }

    /// Says whether a person may play at home under their name, at a table with some `others`.
    pub fn check_name(&self, person: &Player, others: &[Player]) -> Result<()> {
        self.home.session(None).admit(person, others)?;
        Ok(())
    }
}

/// Playing.
impl Client {
    fn host(&mut self) -> &mut dyn Host {
        match &mut self.site {
            Some(site) => site,
            None => &mut self.home,
        }
    }

    fn ask<Reply: DeserializeOwned>(
        &mut self,
        player: Option<&Player>,
        call: Call,
    ) -> Result<Reply, Refused> {
        remote::understand(self.host().call(player, call)?)
    }

    /// The answer is a snapshot or a refusal.
    pub fn send(&mut self, request: Request) {
        self.host().send(request);
    }

    /// Waits for an update that is on its way, unless [`Client::notify`] has been called.
    pub fn next_update(&mut self) -> Option<Update> {
        loop {
            match self
                .home
                .next_update()
                .or_else(|| self.site.as_mut()?.next_update())
            {
                Some(Update::Said(..)) if self.is_muted => {}
                update => return update,
            }
        }
    }

    /// From now on the client never keeps its front end waiting for an update, and tells it when to ask for one.
    pub fn notify(&mut self, notify: Notify) {
        if let Some(site) = &mut self.site {
            site.notify(notify.clone());
        }
        self.home.notify(notify);
    }

    /// Saves or sends whatever is left, however the run is ending, and gives what the player should know of that.
    pub fn leave(&mut self) -> Option<String> {
        self.host().leave()
    }

    /// Whether a game at home is unfinished, and all of it is saved.
    pub fn can_resume_later(&self) -> bool {
        self.home.can_resume_later()
    }
}

/// Looking back.
impl Client {
    /// The answer is an [`Update::Review`], or a refusal.
    pub fn review(&mut self, game: &GameId) {
        self.host().review(game);
    }

    /// The answer is an [`Update::Progress`], or a refusal.
    pub fn progress(&mut self, player: &Player) {
        self.host().progress(player);
    }

    pub fn daily(&mut self, player: &Player, date: Date) -> Result<DailyBody> {
        let mut daily: DailyBody = self.ask(Some(player), Call::Daily(date))?;
        daily.everyone = daily.everyone.squared();
        Ok(daily)
    }

    /// The latest first.
    pub fn games(&mut self) -> Result<Vec<ListedGame>> {
        Ok(self.ask(None, Call::History)?)
    }

    /// The first page of the standings, and the records head to head.
    pub fn standings(&mut self) -> Result<Vec<Listing>> {
        let tables: Vec<StandingsTable> = self.ask(None, Call::Standings(StandingsPage::FIRST))?;
        let has_more = tables
            .iter()
            .any(|table| table.pages > 1 || table.table_pages > 1);
        let mut listings: Vec<Listing> = tables.into_iter().map(|table| table.listing).collect();
        listings.push(self.ask(None, Call::Rivals)?);
        listings.retain(|listing| !listing.rows.is_empty());
        if has_more {
            let place = match self.site_address() {
                Some(address) => format!("{address}/standings"),
                None => "battleship standings".into(),
            };
            listings.push(Listing {
                title: t!("standings-more"),
                columns: vec![Column::text(t!("standings-more-at"))],
                rows: vec![vec![place]],
            });
        }
        Ok(listings.into_iter().map(Listing::squared).collect())
    }

    /// The best score of a one-player game's player, under its rules.
    pub fn fewest_shots(&mut self, game: &GameId) -> Option<u32> {
        self.ask(None, Call::Best(game.clone())).ok()?
    }

    /// How a player likes boards to be labelled; `None` for as the rules have it.
    pub fn label_preference(&mut self, player: &Player) -> Option<Coordinates> {
        self.ask::<You>(Some(player), Call::You).ok()?.labels
    }

    pub fn prefer_labels(&mut self, player: &Player, style: Option<Coordinates>) -> Result<()> {
        self.ask::<You>(Some(player), Call::SetLabels(LabelChoice { style }))?;
        Ok(())
    }
}
