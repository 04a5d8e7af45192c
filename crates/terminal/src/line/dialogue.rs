//! Line mode's two ends: the person at the console, and the client.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use battleship_client::{Client, Update};
use battleship_language::t;
use battleship_protocol::messages::anyone::said;
use battleship_protocol::{Request, Snapshot};
use battleship_text::meter::ProgressMeter;

use super::console::Console;
use super::console::output_mode::OutputMode;
use super::site::presence::PresenceTracker;
use crate::attention::Attention;

const SHORT_OUTAGE: Duration = Duration::from_secs(10);
const MOST_LINES_AHEAD: usize = 10_000;

pub struct Dialogue<'a> {
    pub console: Console,
    pub client: &'a mut Client,
    /// A line that a script gave while it was a friend's turn.
    pub typed_ahead: Option<String>,
    pub presence: PresenceTracker,
    /// When the site was lost, until it is found again.
    cut_off_since: Option<Instant>,
    attention: Attention,
}

impl<'a> Dialogue<'a> {
    pub fn new(client: &'a mut Client, mode: OutputMode) -> Result<Self> {
        Ok(Self {
            console: Console::new(mode)?,
            client,
            typed_ahead: None,
            presence: PresenceTracker::default(),
            cut_off_since: None,
            attention: Attention::default(),
        })
    }

    /// Lets the user quit while the host is slow to answer. A script keeps its remaining moves through a short outage.
    pub fn look_for_quit(&mut self) -> Result<()> {
        let lines = match self.cut_off_since {
            _ if self.console.interactive => MOST_LINES_AHEAD,
            Some(since) if since.elapsed() > SHORT_OUTAGE => MOST_LINES_AHEAD,
            Some(_) if self.typed_ahead.is_none() => 1,
            _ => 0,
        };
        self.console.look_for_quit(lines)
    }

    fn report_connection(&mut self, is_connected: bool) -> Result<()> {
        self.cut_off_since =
            (!is_connected).then(|| self.cut_off_since.unwrap_or_else(Instant::now));
        self.console.say(if is_connected {
            t!("line-connected")
        } else {
            t!("reconnecting")
        })
    }

    /// Sends a request and waits for its answer. Prints a refusal, and returns `None` for it.
    pub fn request(&mut self, request: Request) -> Result<Option<Snapshot>> {
        self.client.send(request);
        let answer = self.wait_for(|update| match update {
            Update::Snapshot(snapshot) => Some(snapshot),
            _ => None,
        })?;
        Ok(answer.inspect(|snapshot| self.attend_to(snapshot, true)))
    }

    fn attend_to(&mut self, snapshot: &Snapshot, quietly: bool) {
        if self.console.interactive {
            self.attention.update(snapshot.awaits_viewer(), quietly);
        }
    }

    /// Waits for the first update that `wanted` accepts. Prints a refusal, and returns `None` for it.
    pub fn wait_for<T>(&mut self, wanted: impl Fn(Update) -> Option<T>) -> Result<Option<T>> {
        let meter = ProgressMeter::new();
        loop {
            match self
                .client
                .next_update()
                .with_context(|| t!("line-game-stopped"))?
            {
                Update::NotSaved(warning) => self.console.say(warning)?,
                Update::Said(name, phrase) => self.console.say(said(&name, phrase))?,
                Update::Halted(cause) => bail!(cause),
                Update::Left => bail!(t!("line-left")),
                Update::Delayed => self.look_for_quit()?,
                Update::Connected(is_connected) => self.report_connection(is_connected)?,
                Update::Reviewing(percent) => meter.show(percent),
                Update::Refused(refused) => {
                    self.console.say(refused)?;
                    return Ok(None);
                }
                update => {
                    if let Some(value) = wanted(update) {
                        return Ok(Some(value));
                    }
                }
            }
        }
    }

    /// The next snapshot that no request asked for, such as the computer's move, if one is pending.
    pub fn next_snapshot(&mut self) -> Result<Option<Snapshot>> {
        while let Some(update) = self.client.next_update() {
            match update {
                Update::Snapshot(snapshot) => {
                    self.attend_to(&snapshot, false);
                    return Ok(Some(snapshot));
                }
                Update::NotSaved(warning) => self.console.say(warning)?,
                Update::Said(name, phrase) => self.console.say(said(&name, phrase))?,
                Update::Halted(cause) => bail!(cause),
                Update::Left => bail!(t!("line-left")),
                Update::Delayed => self.look_for_quit()?,
                Update::Connected(is_connected) => self.report_connection(is_connected)?,
                Update::Refused(refused) => self.console.say(refused)?,
                _ => {}
            }
        }
        Ok(None)
    }
}
