//! Asking and telling, a line at a time.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::present::sentence;

/// The most of a typed line that is kept.
const LINE_BYTES: u64 = 1024;

/// The person typed `quit`, or input ended. It travels as an error so that every dialogue can simply `?` it.
#[derive(Debug, thiserror::Error)]
#[error("quit")]
pub struct Quit;

pub struct Console {
    output: anstream::Stdout,
    /// Whether a person is typing and watching, as opposed to a script.
    pub interactive: bool,
}

impl Console {
    /// Runs a dialogue, and takes quitting as its end.
    pub fn run(dialogue: impl FnOnce(&mut Self) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        dialogue(&mut Self {
            output: anstream::stdout(),
            interactive,
        })
        .or_else(|error| error.downcast::<Quit>().map(drop))
    }

    pub fn say(&mut self, line: impl Display) -> anyhow::Result<()> {
        Ok(writeln!(self.output, "{line}")?)
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> anyhow::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Says why something was refused.
    pub fn refuse(&mut self, cause: impl Display) -> anyhow::Result<()> {
        self.say(sentence(cause))
    }

    /// The next line, trimmed. Bytes that are not text become replacement characters, which nothing accepts.
    pub fn read(&mut self, prompt: &str) -> anyhow::Result<String> {
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        input
            .by_ref()
            .take(LINE_BYTES)
            .read_until(b'\n', &mut bytes)?;
        if bytes.len() as u64 == LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            bytes.push(0xff);
        }
        if !self.interactive || bytes.is_empty() {
            self.say("")?;
        }
        let line = String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .trim()
            .to_owned();
        if bytes.is_empty() || line.eq_ignore_ascii_case("quit") {
            Err(Quit.into())
        } else {
            Ok(line)
        }
    }

    /// Reads a line, answering `help` with these words first.
    pub fn ask(&mut self, prompt: &str, help: &str) -> anyhow::Result<String> {
        loop {
            match self.read(prompt)? {
                line if is_help(&line) => self.say(format!("{help} Type quit to leave."))?,
                line => return Ok(line),
            }
        }
    }

    pub fn confirm(&mut self, question: &str) -> anyhow::Result<bool> {
        loop {
            match self
                .ask(
                    &format!("{question} (y/n): "),
                    "Type y for yes, or n or Enter for no.",
                )?
                .to_lowercase()
                .as_str()
            {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "" => return Ok(false),
                _ => self.say("Please type y or n.")?,
            }
        }
    }

    /// Clears the screen and the scrollback. A terminal that knows no escapes can only be scrolled.
    pub fn wipe(&mut self) -> anyhow::Result<()> {
        use crossterm::cursor::MoveTo;
        use crossterm::terminal::{Clear, ClearType};
        match io::stdout().is_terminal() {
            false => Ok(()),
            true if std::env::var("TERM").is_ok_and(|term| term == "dumb") => {
                self.say("\n".repeat(200))
            }
            true => Ok(crossterm::execute!(
                io::stdout(),
                MoveTo(0, 0),
                Clear(ClearType::All),
                Clear(ClearType::Purge)
            )?),
        }
    }
}

pub fn is_help(line: &str) -> bool {
    line == "?" || line.eq_ignore_ascii_case("help")
}

/// A line's first word in lower case, and the rest.
pub fn command(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}
