//! Waiting for a typed line and for a remote opponent at the same time.

use std::time::Duration;

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::messages::anyone;
use battleship_protocol::{Request, Saying, Seating, Snapshot};
use jiff::Timestamp;

use crate::line::console::{command, in_english};
use crate::line::dialogue::Dialogue;

/// How often to check for updates while waiting for a line.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// The user asked for their list of games. Like [`Quit`](crate::line::console::Quit), this is an error so that `?`
/// unwinds the dialogue.
#[derive(Debug, thiserror::Error)]
#[error("back to the list of games")]
pub struct BackToGames;

pub enum Input {
    Line(String),
    Snapshot(Snapshot),
}

impl Dialogue<'_> {
    /// The answer to a prompt; or, at a site, a change to the table that comes first.
    pub fn read_input(&mut self, prompt: &str, seating: &Seating) -> Result<Input> {
        if !self.client.is_at_site() {
            return Ok(Input::Line(self.console.read(prompt)?));
        }
        if let Some(line) = self.typed_ahead.take() {
            self.console.say(format!("{prompt} "))?;
            return Ok(Input::Line(line));
        }
        self.poll(prompt, seating)
    }

    /// Waits for the other side. A script's next line is meant for its next turn, so it is kept until then.
    pub fn wait_for_opponent(&mut self, prompt: &str, seating: &Seating) -> Result<Input> {
        loop {
            let line = match self.poll(prompt, seating)? {
                Input::Line(line) => line,
                snapshot => return Ok(snapshot),
            };
            let request = match in_english(&line).as_str() {
                "claim" => Request::Claim,
                "free" => Request::Free,
                "leave" => Request::Leave,
                _ if self.console.interactive => return Ok(Input::Line(line)),
                _ => {
                    self.typed_ahead = Some(line);
                    continue;
                }
            };
            if let Some(snapshot) = self.request(request)? {
                return Ok(Input::Snapshot(snapshot));
            }
        }
    }

    fn poll(&mut self, prompt: &str, seating: &Seating) -> Result<Input> {
        loop {
            if let Some(snapshot) = self.next_snapshot()? {
                return Ok(Input::Snapshot(snapshot));
            }
            self.console
                .say_all(self.presence.news(seating, Timestamp::now()))?;
            self.console.prompt(prompt)?;
            if self.typed_ahead.is_some() && !self.console.interactive {
                self.look_for_quit()?;
                std::thread::sleep(POLL_INTERVAL);
            } else if let Some(line) = self.console.read_within(POLL_INTERVAL)? {
                let (word, rest) = command(&line);
                match word.as_str() {
                    "games" => return Err(BackToGames.into()),
                    "computer" if seating.is_seeking() => {
                        return Ok(Input::Snapshot(
                            self.client.play_computer_instead(&seating.rules)?,
                        ));
                    }
                    "say" => {
                        if let Some(snapshot) = self.say_to_opponent(rest)? {
                            return Ok(Input::Snapshot(snapshot));
                        }
                    }
                    "mute" => self.toggle_muting()?,
                    _ => return Ok(Input::Line(line)),
                }
            }
        }
    }

    /// Sends the phrase of a number, or else lists them.
    fn say_to_opponent(&mut self, number: &str) -> Result<Option<Snapshot>> {
        let numbered = (1_u8..).zip(Saying::ALL);
        if let Some((_, phrase)) = numbered
            .clone()
            .find(|(each, _)| number.parse() == Ok(*each))
        {
            return self.request(Request::Say { phrase });
        }
        let choices =
            numbered.map(|(number, phrase)| format!("{number}. {}", anyone::saying(phrase)));
        self.console.say_all(choices)?;
        self.console.say(t!("site-say-how"))?;
        Ok(None)
    }

    fn toggle_muting(&mut self) -> Result<()> {
        self.client.is_muted = !self.client.is_muted;
        self.console.say(if self.client.is_muted {
            t!("site-muted")
        } else {
            t!("site-unmuted")
        })
    }
}
