//! Taking a page's orders to the service.

use battleship_protocol::PlayerId;
use battleship_protocol::wire::{Call, Created, Refused, Reply, Route, You};
use battleship_rules::decode;
use battleship_service::settings::{self, Setting};
use battleship_service::store::PlayerStore;
use battleship_service::{
    Cached, Document, Imported, MemoryStore, Outcome, Place, Result, Service, Session, Unreadable,
    User,
};
use battleship_table::record;
use jiff::tz::{Offset, TimeZone};

use crate::jobs::WorkerJob;
use crate::json;
use crate::open_game::{OpenGame, no_seat};
use crate::orders::{Context, Effects, Order};

/// One tab's copy of a browser's players and games, and the game that the tab has open.
pub struct BrowserHost {
    service: Service,
    store: MemoryStore,
    open_game: Option<OpenGame>,
}

impl Default for BrowserHost {
    fn default() -> Self {
        Self {
            service: Service::new(Place::Browser),
            store: MemoryStore::default(),
            open_game: None,
        }
    }
}

impl BrowserHost {
    /// Takes in a stored document. Before each order, the host must be given all that have changed since the last.
    pub fn load(&self, document: &Document) -> std::result::Result<(), Unreadable> {
        self.store.load(document)
    }

    pub fn carry_out(&mut self, order: Order, mut context: Context) -> Effects {
        let mut effects = Effects::default();
        effects.refusal = self
            .try_order(order, &mut context, &mut effects)
            .err()
            .map(Refused::from);
        effects.documents = self.store.take_unsaved();
        effects
    }

    fn try_order(
        &mut self,
        order: Order,
        context: &mut Context,
        effects: &mut Effects,
    ) -> Result<()> {
        let store = &self.store;
        store.number_players_from(context.dice.seed().cast_signed());
        let you = settings::read(store, Setting::You)?.map(PlayerId);
        let user = User {
            player: you.map_or(Ok(None), |id| store.player(id))?,
            others: Vec::new(),
        };
        let session = &mut self.service.session(store, user, context.now);
        let open_game = &mut self.open_game;
        match order {
            Order::Route { path, body, player } => {
                You::check(player.as_deref(), session.user.player.as_ref())?;
                let route = Route {
                    address: path,
                    body,
                };
                store.atomically(|| call(session, &route, context, effects))?;
            }
            Order::Import { bytes, offset } => {
                let report = store.atomically(|| import(session, &bytes, offset, context))?;
                effects.answer = Some(json(&report));
            }
            Order::Export => effects.answer = Some(json(&session.export()?)),
            Order::Keep { cached } => {
                for each in
                    serde_json::from_str::<Vec<Cached>>(&cached).map_err(Refused::invalid)?
                {
                    each.keep(store)?;
                }
            }
            Order::Sit { id } => {
                *open_game = None;
                open_game
                    .insert(OpenGame::new(session, id)?)
                    .look(session, context, effects)?;
            }
            Order::Rise => *open_game = None,
            Order::Request { request, seat } => {
                let game = open_game.as_mut().ok_or_else(no_seat)?;
                game.request(request, seat, session, context, effects)?;
            }
            Order::Look | Order::Move => {
                if let Some(game) = open_game {
                    if matches!(order, Order::Move) {
                        game.move_for_computer(session, store, context)?;
                    }
                    game.look(session, context, effects)?;
                }
            }
        }
        match session.user.player.as_ref().and_then(|player| player.id()) {
            Some(id) if Some(id) != you => settings::write(store, Setting::You, &id.0),
            _ => Ok(()),
        }
    }
}

fn call(
    session: &mut Session,
    route: &Route,
    context: &mut Context,
    effects: &mut Effects,
) -> Result<()> {
    let reply = match session.call(Call::from_route(route)?.ok_or_else(Refused::nothing_here)?)? {
        Outcome::Reply(reply) => reply,
        Outcome::Open(opening) => {
            session.seat(opening.deal(context.spare_id.clone(), &mut context.dice)?)?
        }
        Outcome::Change(id, change) => {
            session.change(&id, change, &mut context.dice, &context.spare_id)?;
            Reply::Game(Created { id })
        }
        Outcome::Job(job) => {
            effects.job = Some(json(&WorkerJob::Call(job)));
            return Ok(());
        }
    };
    effects.answer = Some(json(&reply));
    Ok(())
}

/// Imports a file of records, and returns the report to show.
fn import(session: &mut Session, bytes: &[u8], offset: i32, context: &Context) -> Result<String> {
    let text = decode(bytes).map_err(Refused::invalid)?;
    let zone = TimeZone::fixed(Offset::from_seconds(offset).unwrap_or(Offset::UTC));
    let games = record::read_all(&text, context.now, &zone).map_err(Refused::invalid)?;
    Ok(Imported::report(&session.import(&games, &|_| None)?))
}
