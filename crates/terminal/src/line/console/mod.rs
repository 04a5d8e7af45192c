//! Reading and printing, a line at a time.

mod commands;
mod keyboard;
pub mod output_mode;
pub mod readout;

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::messages::{describe, sentence};
use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

pub use commands::{command, in_english, is_help};
use keyboard::Keyboard;
use output_mode::OutputMode;

/// Enough blank lines to scroll any screen clear.
const SCREENFUL: usize = 200;

/// The user typed `quit`, input ended, or a signal arrived. This is an error so that `?` unwinds the dialogue.
#[derive(Debug, thiserror::Error)]
#[error("quit")]
pub struct Quit;

/// Treats [`Quit`] as success.
pub fn until_quit(ended: Result<()>) -> Result<()> {
    match ended {
        Err(error) if error.is::<Quit>() => Ok(()),
        other => other,
    }
}

pub struct Console {
    keyboard: Keyboard,
    /// Lines that have been read in search of `quit`, and wait for their prompts.
    ahead: VecDeque<String>,
    output: anstream::Stdout,
    /// The prompt on the current line, while it waits for an answer.
    open_prompt: Option<String>,
    /// Whether a person is typing and watching, as opposed to a script.
    pub interactive: bool,
    pub mode: OutputMode,
}

impl Console {
    pub fn new(mode: OutputMode) -> Result<Self> {
        Ok(Self {
            keyboard: Keyboard::new()?,
            ahead: VecDeque::new(),
            output: anstream::stdout(),
            open_prompt: None,
            mode,
            interactive: io::stdin().is_terminal() && io::stdout().is_terminal(),
        })
    }

    pub fn say(&mut self, line: impl Display) -> Result<()> {
        self.end_prompt()?;
        Ok(writeln!(self.output, "{line}")?)
    }

    pub fn is_spoken(&self) -> bool {
        self.mode == OutputMode::Spoken
    }

    fn end_prompt(&mut self) -> Result<()> {
        if self.open_prompt.take().is_some() {
            writeln!(self.output)?;
        }
        Ok(())
    }

    /// Shows a prompt, unless it is showing already.
    pub fn prompt(&mut self, prompt: &str) -> Result<()> {
        if self.open_prompt.as_deref() != Some(prompt) {
            self.end_prompt()?;
            write!(self.output, "{prompt} ")?;
            self.output.flush()?;
            self.open_prompt = Some(prompt.to_owned());
        }
        Ok(())
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
        for line in lines {
            self.say(line)?;
        }
        Ok(())
    }

    /// Says why something was refused.
    pub fn refuse(&mut self, error: impl Into<anyhow::Error>) -> Result<()> {
        self.say(sentence(describe(&*error.into())))
    }

    /// The next line, trimmed.
    pub fn read(&mut self, prompt: &str) -> Result<String> {
        self.prompt(prompt)?;
        let line = match self.ahead.pop_front() {
            Some(line) => Some(line),
            None => self.keyboard.next_line()?,
        };
        self.accept(line)
    }

    /// The answer to the prompt that is showing, if it comes in time.
    pub fn read_within(&mut self, time: Duration) -> Result<Option<String>> {
        if let Some(line) = self.ahead.pop_front() {
            return self.accept(Some(line)).map(Some);
        }
        match self.keyboard.next_line_within(time) {
            Some(line) => Ok(Some(self.accept(line?)?)),
            None => Ok(None),
        }
    }

    /// Quits if `quit` or the end of the input is among so many of the next lines. Other lines are kept.
    pub fn look_for_quit(&mut self, lines: usize) -> Result<()> {
        while self.ahead.len() < lines
            && let Some(line) = self.keyboard.next_line_within(Duration::ZERO)
        {
            let line = self.accept(line?)?;
            self.ahead.push_back(line);
        }
        Ok(())
    }

    fn accept(&mut self, line: Option<String>) -> Result<String> {
        // Only a terminal's echo of Enter ends the prompt's line. Otherwise a newline must be printed.
        if self.interactive && line.is_some() {
            self.open_prompt = None;
        }
        self.end_prompt()?;
        match line {
            Some(line) if in_english(&line) != "quit" => Ok(line),
            _ => Err(Quit.into()),
        }
    }

    /// Reads a line, answering `help` with these words first.
    pub fn ask(&mut self, prompt: &str, help: &str) -> Result<String> {
        loop {
            let line = self.read(prompt)?;
            if !is_help(&line) {
                return Ok(line);
            }
            self.say(format!("{help} {}", t!("line-how-to-quit")))?;
        }
    }

    pub fn confirm(&mut self, question: &str) -> Result<bool> {
        let prompt = t!("line-yes-or-no", question);
        loop {
            let answer = self.ask(&prompt, &t!("line-yes-or-no-help"))?;
            match in_english(&answer).as_str() {
                "yes" => return Ok(true),
                "no" | "" => return Ok(false),
                _ => self.say(t!("line-yes-or-no-again"))?,
            }
        }
    }

    /// Clears the screen and the scrollback. A terminal that knows no escapes can only be scrolled.
    pub fn clear_screen(&mut self) -> Result<()> {
        if !io::stdout().is_terminal() {
            return Ok(());
        }
        if std::env::var("TERM").is_ok_and(|term| term == "dumb") {
            return self.say("\n".repeat(SCREENFUL));
        }
        crossterm::execute!(
            io::stdout(),
            MoveTo(0, 0),
            Clear(ClearType::All),
            Clear(ClearType::Purge)
        )?;
        Ok(())
    }
}
