//! The host in this process: it takes calls to the service, saves, and runs jobs on threads.

mod bot;
mod saver;
mod table;
mod tasks;

use std::collections::{HashMap, VecDeque};
use std::path::Path;

use anyhow::Result;
use battleship_arena::Entrant;
use battleship_language::{Phrase, phrase};
use battleship_protocol::wire::{Call, Code, Refused, Reply};
use battleship_protocol::{GameId, Hint, Origin, Player, Request, Snapshot, Summary};
use battleship_rules::{Coordinates, Dice};
use battleship_service::settings::Setting;
use battleship_service::store::Filter;
use battleship_service::{
    Event, Job, JobResult, Opening, Outcome, Place, Service, Session, Store, User,
};
use battleship_table::{ComputerMove, Table};
use jiff::Timestamp;
use serde_json::{Value, json};

use self::bot::SharedBot;
use self::saver::Saver;
use self::tasks::Tasks;
use crate::LanguageSource;
use crate::host::Host;
use crate::update::{Notify, Update};

#[derive(Default)]
pub struct LocalOptions {
    /// In place of dice from the system's randomness.
    pub dice: Option<Dice>,
    /// Whether the player knows the dice's seed, which keeps games out of the standings.
    pub seeded: bool,
    /// Whether everybody accepts the fleet that they are dealt, unseen.
    pub random_fleets: bool,
    pub coordinates: Option<Coordinates>,
    /// Whether rules that number every cell are shown so, as line mode shows them.
    pub keeps_numbers: bool,
    /// A program that plays in place of the computer or a friend.
    pub bot: Option<Entrant>,
    pub languages: LanguageSource,
}

pub struct LocalHost {
    options: LocalOptions,
    service: Service,
    pub(super) saver: Saver,
    dice: Dice,
    bot: Option<SharedBot>,
    /// A new table, until the client sits down at it.
    opened: Option<Table>,
    /// The table in play.
    table: Option<Table>,
    /// The running score of everyone who has played in this run, by their name's key.
    wins: HashMap<String, u32>,
    tasks: Tasks<Finished>,
    updates: VecDeque<Update>,
}

/// The result of a task that ran on another thread.
enum Finished {
    Move(ComputerMove),
    Hint(GameId, Hint),
    Job(battleship_service::Result<JobResult>),
    Update(Update),
}

/// What the person who is logged in is called, for a league in which nobody has played yet.
pub fn login_names() -> Vec<String> {
    let variables = ["USER", "USERNAME", "LOGNAME"].into_iter();
    variables
        .filter_map(|variable| std::env::var(variable).ok())
        .collect()
}

fn fresh_id() -> Result<GameId, Refused> {
    let bits =
        getrandom::u64().map_err(|error| Refused::new(Code::Unavailable, Phrase::plain(error)))?;
    Ok(GameId::from_bits(bits))
}

fn session<'a>(service: &'a Service, store: &'a dyn Store, player: Option<Player>) -> Session<'a> {
    let user = User {
        player,
        others: Vec::new(),
    };
    service.session(store, user, Timestamp::now())
}

impl LocalHost {
    pub fn new(folder: &Path, mut options: LocalOptions) -> Result<Self> {
        let mut service = Service::new(Place::Terminal);
        service.config.seeded = options.seeded;
        let host = Self {
            service,
            saver: Saver::open(folder)?,
            dice: options
                .dice
                .take()
                .map_or_else(|| getrandom::u64().map(Dice::new), Ok)?,
            bot: options.bot.as_ref().map(SharedBot::new),
            opened: None,
            table: None,
            wins: HashMap::new(),
            tasks: Tasks::new(),
            updates: VecDeque::new(),
            options,
        };
        // Damage in what every run reads is found before anything is written.
        host.unfinished_game()?;
        host.saver.store().setting(Setting::Name)?;
        Ok(host)
    }

    pub fn session(&self, player: Option<Player>) -> Session<'_> {
        session(&self.service, self.saver.store(), player)
    }

    pub fn unfinished_game(&self) -> Result<Option<Summary>> {
        let latest = Filter {
            finished: Some(false),
            origin: Some(Origin::Terminal),
            limit: Some(1),
            ..Filter::default()
        };
        Ok(self.saver.store().games(latest)?.pop())
    }

    /// Runs `work` on another thread, and passes its update on to the client.
    pub fn work_out(&mut self, work: impl FnOnce() -> Update + Send + 'static) {
        self.tasks.start(move || Finished::Update(work()));
    }

    fn outcome(
        &mut self,
        player: Option<&Player>,
        call: Call,
    ) -> battleship_service::Result<Outcome> {
        let player = player
            .map(|person| self.session(None).admit(person, &[]))
            .transpose()?;
        if !call.writes() {
            return self.session(player).call(call);
        }
        let (service, player) = (self.service.clone(), player.map(Player::without_id));
        self.saver
            .write(move |store| session(&service, store, player.clone()).call(call.clone()))
    }

    fn open(
        &mut self,
        player: Option<&Player>,
        mut opening: Opening,
    ) -> battleship_service::Result<Reply> {
        if let Some(style) = self.options.coordinates {
            opening.rules = opening.rules.with_coordinates(style);
        }
        opening.bot = self
            .options
            .bot
            .as_ref()
            .map(|bot| Player::bot(bot.player_name()));
        let opened = opening.deal(fresh_id()?, &mut self.dice)?;
        let member = player
            .map(|person| self.session(None).admit(person, &[]))
            .transpose()?;
        let mut session = self.session(member);
        let reply = session.seat(opened)?;
        self.opened = session.events.into_iter().find_map(|event| match event {
            Event::Opened(table) => Some(*table),
            Event::Enrolled(_) | Event::Renamed | Event::Removed(_) => None,
        });
        Ok(reply)
    }

    fn start_job(&mut self, job: battleship_service::Result<Job>) {
        self.tasks.start_telling(Box::new(|tell| {
            let progress = |percent| tell(Finished::Update(Update::Reviewing(percent)));
            Finished::Job(job.and_then(|job| job.run(&progress)))
        }));
    }

    /// Keeps what a job has worked out, and gives its reply.
    fn keep(&self, result: JobResult) -> Reply {
        for cached in &result.cached {
            self.saver.keep(|store| cached.keep(store));
        }
        result.reply
    }

    fn finish(&mut self, finished: Finished) {
        let update = match finished {
            Finished::Move(decided) => return self.play_move(decided),
            Finished::Hint(game, _) if !self.is_in_play(&game) => return,
            Finished::Hint(_, hint) => Update::Hint(hint),
            Finished::Job(Ok(result)) => match self.keep(result) {
                Reply::Review(report) => Update::Review(report),
                Reply::Progress(Some(progress)) => Update::Progress(progress.into()),
                _ => return,
            },
            Finished::Job(Err(error)) => Update::Refused(error.into()),
            Finished::Update(update) => update,
        };
        self.updates.push_back(update);
    }
}

impl Host for LocalHost {
    fn call(&mut self, player: Option<&Player>, call: Call) -> Result<Value, Refused> {
        Ok(json!(match self.outcome(player, call)? {
            Outcome::Reply(reply) => reply,
            Outcome::Job(job) => self.keep(job.run(&|_| ())?),
            Outcome::Open(opening) => self.open(player, opening)?,
            Outcome::Change(..) => return Err(Refused::invalid(phrase!("saving-at-a-site"))),
        }))
    }

    fn review(&mut self, id: &GameId) {
        let session = self.session(None);
        let job = session.game(id).and_then(|game| {
            let style = self.style(&game);
            session.review(game, style)
        });
        self.start_job(job);
    }

    fn progress(&mut self, player: &Player) {
        let job = self.session(None).progress_job(player);
        self.start_job(job);
    }

    fn sit(&mut self, id: &GameId) -> Result<Snapshot> {
        match self.opened.take_if(|table| table.game().id() == id) {
            Some(table) => self.start_game(table)?,
            None => self.resume(id)?,
        }
        self.snapshot()
    }

    fn send(&mut self, request: Request) {
        let applied = self.apply(request);
        self.answer(applied);
    }

    fn next_update(&mut self) -> Option<Update> {
        loop {
            if let Some(warning) = self.saver.take_warning() {
                return Some(Update::NotSaved(warning));
            }
            if let Some(update) = self.updates.pop_front() {
                return Some(update);
            }
            let finished = self.tasks.next_result()?;
            self.finish(finished);
        }
    }

    fn notify(&mut self, notify: Notify) {
        self.tasks.run_in_background(notify);
    }

    fn leave(&mut self) -> Option<String> {
        self.saver.catch_up();
        self.saver.last_word()
    }
}
