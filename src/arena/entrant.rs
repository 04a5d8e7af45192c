//! A bot as the command line names it.

use std::str::FromStr;

use battleship_engine::Level;
use battleship_rules::excerpt;

use super::yardstick::Yardstick;

/// How many characters of an entrant's name are shown. It may be a whole command line.
const SHOWN_NAME: usize = 200;

#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    pub kind: EntrantKind,
}

#[derive(Clone, Debug)]
pub enum EntrantKind {
    Level(Level),
    Yardstick(Yardstick),
    Command {
        program: String,
        arguments: Vec<String>,
    },
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self {
            name: text.to_owned(),
            kind: EntrantKind::named(text)?,
        })
    }
}

impl EntrantKind {
    fn named(text: &str) -> Result<Self, &'static str> {
        if let Ok(level) = text.parse() {
            return Ok(Self::Level(level));
        }
        if let Some(yardstick) = Yardstick::named(text) {
            return Ok(Self::Yardstick(yardstick));
        }
        let words = shlex::split(text).ok_or("the command line has an unclosed quote")?;
        let (program, arguments) = words.split_first().ok_or("the command line is empty")?;
        Ok(Self::Command {
            program: program.clone(),
            arguments: arguments.to_vec(),
        })
    }
}

/// An entrant's name, made safe to print.
pub fn shown_name(name: &str) -> String {
    excerpt(name, SHOWN_NAME)
}
