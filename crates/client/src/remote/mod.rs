//! The host at a site, over HTTP and a WebSocket. It is at one table at a time, or else watches the list of games.

mod api;
mod channel;
mod inbox;
mod link;

use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use battleship_language::{Language, Phrase, t};
use battleship_protocol::messages::describe;
use battleship_protocol::wire::{Call, Code, Refused, Route, You};
use battleship_protocol::{GameId, Player, Request, Snapshot, labels_on_screen};
use battleship_rules::Name;
use battleship_table::record;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::Value;
use tokio::runtime::{self, Runtime};
use tokio::sync::mpsc::{self, UnboundedSender};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{sleep, timeout};

use self::api::Api;
pub use self::api::{not_a_site, understand};
use self::channel::{Channel, Outgoing};
use self::inbox::{Inbox, UpdateSender};
pub use self::link::{Destination, SiteAddress, SiteLink};
use crate::host::Host;
use crate::update::{Notify, Update};

const TIME_TO_SIT_DOWN: Duration = Duration::from_secs(20);
const TIME_TO_DELIVER: Duration = Duration::from_secs(3);
const LIST_REFRESHED_EVERY: Duration = Duration::from_secs(5);

pub struct RemoteHost {
    api: Arc<Api>,
    runtime: Runtime,
    notify: Arc<OnceLock<Notify>>,
    inbox: Inbox,
    /// The task that keeps refreshing the list of games.
    watch: Option<AbortHandle>,
    /// The table's channel, and those of tables that were left while a request was on its way.
    channels: JoinSet<()>,
    outbox: Option<UnboundedSender<Outgoing>>,
    /// As the site last described the player.
    you: You,
}

impl RemoteHost {
    pub fn new(address: SiteAddress, secret: Option<String>) -> Result<Self> {
        let notify = Arc::default();
        Ok(Self {
            api: Arc::new(Api::new(address, secret)?),
            runtime: runtime::Builder::new_multi_thread()
                .worker_threads(1)
                .enable_all()
                .build()?,
            inbox: Inbox::new(Arc::clone(&notify)),
            notify,
            watch: None,
            channels: JoinSet::new(),
            outbox: None,
            you: You::default(),
        })
    }

    pub fn address(&self) -> &SiteAddress {
        &self.api.address
    }

    pub fn secret(&self) -> Option<String> {
        self.api.secret()
    }

    pub fn ask_for(&self, language: Language) {
        self.api.ask_for(language);
    }

    pub fn name(&self) -> Option<&Name> {
        self.you.name.as_ref()
    }

    pub fn invitation(&self) -> Option<String> {
        self.inbox.sender.invitation()
    }

    pub fn request(&self, route: Route) -> Result<Value, Refused> {
        self.runtime.block_on(self.api.json(&route))
    }

    pub fn watch_games(&mut self) {
        self.stand_up();
        let (api, sender) = (self.api.clone(), self.inbox.sender.clone());
        let mut first_list = Some(sender.expect_reply());
        let watch = async move {
            let route = Call::Games {
                page: NonZeroU32::MIN,
            }
            .route();
            loop {
                match api.json(&route).await.and_then(understand) {
                    Ok(page) => sender.send(Update::Games(page)).await,
                    Err(refused) if first_list.is_some() => {
                        sender.send(Update::Refused(refused)).await
                    }
                    Err(_) => sender.send(Update::Connected(false)).await,
                }
                first_list = None;
                sleep(LIST_REFRESHED_EVERY).await;
            }
        };
        self.watch = Some(self.runtime.spawn(watch).abort_handle());
    }

    /// Leaves the table, or stops watching the list. A request that is on its way is still delivered.
    fn stand_up(&mut self) {
        if let Some(watch) = self.watch.take() {
            watch.abort();
        }
        self.outbox = None;
        self.inbox = Inbox::new(self.notify.clone());
    }

    /// Runs `work` on another thread, and sends its update or its error to the front end.
    fn answer_later(&self, work: impl FnOnce(&UpdateSender) -> Result<Update> + Send + 'static) {
        let sender = self.inbox.sender.clone();
        let pending = sender.expect_reply();
        let language = Language::current();
        thread::spawn(move || {
            language.adopt();
            let failure = |error: anyhow::Error| {
                Update::Refused(Refused::new(
                    Code::Unavailable,
                    Phrase::plain(describe(&*error)),
                ))
            };
            sender.send_blocking(work(&sender).unwrap_or_else(failure));
            drop(pending);
        });
    }
}

impl Host for RemoteHost {
    fn call(&mut self, _: Option<&Player>, call: Call) -> Result<Value, Refused> {
        let reply = self.request(call.route())?;
        if matches!(call, Call::You | Call::PlayAs(_) | Call::SetLabels(_)) {
            self.you = understand(reply.clone())?;
        }
        Ok(reply)
    }

    /// The site gives the record, which can be checked, and the review is made here.
    fn review(&mut self, game: &GameId) {
        let (api, runtime) = (self.api.clone(), self.runtime.handle().clone());
        let (route, preference) = (Call::Record(game.clone()).route(), self.you.labels);
        self.answer_later(move |sender| {
            let text = runtime.block_on(api.bytes(&route))?;
            let game = record::read(str::from_utf8(&text)?, Timestamp::now(), &TimeZone::UTC)?;
            let game = game.relabelled(labels_on_screen(game.rules(), preference))?;
            let analysis =
                game.analyse(|percent| sender.send_blocking(Update::Reviewing(percent)))?;
            Ok(Update::Review(game.report(analysis)?.into()))
        });
    }

    fn progress(&mut self, _: &Player) {
        let (api, runtime) = (self.api.clone(), self.runtime.handle().clone());
        self.answer_later(move |_| {
            let reply = runtime.block_on(api.json(&Call::Progress.route()))?;
            Ok(Update::Progress(understand(reply)?))
        });
    }

    fn sit(&mut self, id: &GameId) -> Result<Snapshot> {
        // A plain request fails sooner than a socket does, and says why.
        self.request(Call::About(id.clone()).route())?;
        self.stand_up();
        let (outbox, incoming) = mpsc::unbounded_channel();
        let channel = Channel::new(
            self.api.clone(),
            id.clone(),
            self.inbox.sender.clone(),
            incoming,
        );
        self.channels.spawn_on(channel.run(), self.runtime.handle());
        self.outbox = Some(outbox);
        let first_snapshot = async {
            loop {
                match self.inbox.wait().await {
                    Some(Update::Snapshot(snapshot)) => return Ok(snapshot),
                    Some(Update::Halted(cause)) => bail!(cause),
                    _ => {}
                }
            }
        };
        let seated = self
            .runtime
            .block_on(async { timeout(TIME_TO_SIT_DOWN, first_snapshot).await });
        let seated = seated.with_context(|| t!("site-no-socket"));
        seated.flatten().inspect_err(|_| self.watch_games())
    }

    fn send(&mut self, request: Request) {
        let (Some(outbox), Ok(ticket)) = (&self.outbox, getrandom::u32()) else {
            return self.answer_later(|_| bail!(t!("saving-no-game")));
        };
        let _pending = self.inbox.sender.expect_reply();
        // If the channel has stopped, it has said why.
        let _ = outbox.send(Outgoing {
            ticket,
            request,
            _pending,
        });
    }

    fn next_update(&mut self) -> Option<Update> {
        self.inbox.next()
    }

    fn notify(&mut self, notify: Notify) {
        self.notify.get_or_init(|| notify);
    }

    fn leave(&mut self) -> Option<String> {
        self.stand_up();
        let delivered = std::mem::take(&mut self.channels).join_all();
        let delivery = self
            .runtime
            .block_on(async { timeout(TIME_TO_DELIVER, delivered).await });
        let kept = t!("site-keeps-games", site = self.address().to_string());
        Some(match delivery {
            Ok(_) => kept,
            Err(_) => format!("{} {kept}", t!("site-undelivered")),
        })
    }
}
