//! The service, and one user's call to it.

use std::time::Duration;

use battleship_protocol::wire::{Call, Created, Lobby, Reply, StandingsTable};
use battleship_protocol::{GameId, Origin, Player, labels_on_screen};
use battleship_rules::RuleSet;
use battleship_table::{Table, TableConfig, record};
use jiff::Timestamp;

use crate::error::Result;
use crate::games::{Change, Opening};
use crate::jobs::Job;
use crate::standings::divisions;
use crate::store::Store;

/// Where the service runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Terminal,
    /// The static site.
    Browser,
    Server,
}

impl Place {
    /// At one device, friends share the screen, and whoever is there owns every player and game.
    pub fn is_one_device(self) -> bool {
        self != Self::Server
    }

    /// A terminal stores neither a game nor a newcomer until the game starts, so it can play on a full disk.
    pub fn stores_tables(self) -> bool {
        self != Self::Terminal
    }
}

/// The settings that a host uses for all of its calls.
#[derive(Clone)]
pub struct Service {
    pub place: Place,
    pub config: TableConfig,
    /// The rule sets that can be asked for by name.
    pub rule_sets: Vec<RuleSet>,
}

/// Who is asking. A call may change that, and the host then remembers it for the device.
#[derive(Clone, Debug, Default)]
pub struct User {
    /// `None` until the device first takes a name or a seat.
    pub player: Option<Player>,
    /// At a server, the other players that the device has been, and can be again.
    pub others: Vec<Player>,
}

/// What a call has changed, that a host may have to act on.
#[derive(Debug)]
pub enum Event {
    Enrolled(Player),
    Renamed,
    /// A table that is the host's to hold, since the store does not.
    Opened(Box<Table>),
    Removed(GameId),
}

/// What comes of a call.
pub enum Outcome {
    Reply(Reply),
    /// The job's result holds the reply.
    Job(Job),
    /// The fleets are to be dealt, and the table then given to [`Session::seat`].
    Open(Opening),
    /// The change is to be made to that game's table, and the reply is then its id.
    Change(GameId, Change),
}

/// One user's access to a store, at one moment.
pub struct Session<'a> {
    pub(crate) service: &'a Service,
    pub(crate) store: &'a dyn Store,
    pub(crate) now: Timestamp,
    pub user: User,
    pub events: Vec<Event>,
}

impl Service {
    /// The service with the built-in rule sets, and no clock.
    pub fn new(place: Place) -> Self {
        let origin = match place {
            Place::Terminal => Origin::Terminal,
            Place::Browser | Place::Server => Origin::Browser,
        };
        Self {
            place,
            config: TableConfig {
                origin,
                seeded: false,
                claim_after: None,
            },
            rule_sets: RuleSet::built_in().collect(),
        }
    }

    pub fn session<'a>(&'a self, store: &'a dyn Store, user: User, now: Timestamp) -> Session<'a> {
        Session {
            service: self,
            store,
            now,
            user,
            events: Vec::new(),
        }
    }
}

impl Session<'_> {
    pub fn call(&mut self, call: Call) -> Result<Outcome> {
        let offered = &self.service.rule_sets;
        let reply = match call {
            Call::Lobby => {
                let usual_pace = self.service.config.claim_after.unwrap_or(Duration::ZERO);
                Reply::Lobby(Lobby::new(self.user.player.as_ref(), offered, usual_pace))
            }
            Call::You => Reply::You(self.you()?),
            Call::Members => Reply::Members(self.members()?),
            Call::Rename(chosen) => self.then_you(|session| session.rename(&chosen.name))?,
            Call::PlayAs(chosen) => self.then_you(|session| session.play_as(&chosen.name))?,
            Call::Forget(chosen) => {
                self.forget(&chosen.name);
                Reply::You(self.you()?)
            }
            Call::RemovePlayer(chosen) => {
                self.then_you(|session| session.remove_player(&chosen.name))?
            }
            Call::SetLabels(choice) => self.then_you(|session| session.set_labels(choice.style))?,
            Call::SetLanguage(choice) => {
                self.then_you(|session| session.set_language(choice.language))?
            }

            Call::Games { page } => Reply::Games(self.games(page)?),
            Call::History => Reply::History(self.history()?),
            Call::Standings(page) => {
                Reply::Standings(StandingsTable::page(&divisions(self.store, None)?, page))
            }
            Call::Records { page } => Reply::Record(self.export_own(page)?),
            Call::Rivals => Reply::Rivals(self.rivals()?),
            Call::Progress => return self.progress(),
            Call::Daily(date) => return self.daily(date),

            Call::NewGame(asked) => return Ok(Outcome::Open(self.opening(asked)?)),
            Call::About(id) => Reply::About(Box::new(self.about(&id)?)),
            Call::Accept(id, accept) => return self.accept(id, &accept),
            Call::Decline(id) => return self.decline(id),
            Call::RemoveGame(id) => {
                self.remove_game(&id)?;
                Reply::Game(Created { id })
            }
            Call::Best(id) => Reply::Best(self.best(&id)?),
            Call::Review(id) => {
                let game = self.game(&id)?;
                let style = labels_on_screen(game.rules(), self.labels()?);
                return Ok(Outcome::Job(self.review(game, style)?));
            }
            Call::Record(id) => Reply::Record(record::write(&self.game(&id)?)?),

            Call::EditRules(edit) => Reply::EditedRules(Box::new(edit.apply(offered)?)),
            Call::CheckRules(choice) => {
                let (rules, offered) = (choice.among(offered)?, offered.clone());
                return Ok(Outcome::Job(Job::CheckRules { rules, offered }));
            }
            Call::ReadRules(file) => return Ok(Outcome::Job(Job::ReadRules(file))),
            Call::AdviserBoard(request) => {
                Reply::AdviserBoard(Box::new(request.read(offered)?.board()?))
            }
            Call::AdviserOdds(request) => {
                return Ok(Outcome::Job(Job::Odds(request.read(offered)?)));
            }
        };
        Ok(Outcome::Reply(reply))
    }

    /// Makes a change to the user, and describes them as they then are.
    fn then_you<T>(&mut self, change: impl FnOnce(&mut Self) -> Result<T>) -> Result<Reply> {
        change(self)?;
        Ok(Reply::You(self.you()?))
    }
}
