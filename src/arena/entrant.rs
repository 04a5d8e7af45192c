//! A bot as the command line names it.

use std::str::FromStr;

use battleship_engine::Level;

use super::yardstick::Yardstick;

#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    pub kind: EntrantKind,
}

#[derive(Clone, Debug)]
pub enum EntrantKind {
    House(Level, Option<Yardstick>),
    Command(String, Vec<String>),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let kind = match (text.parse(), Yardstick::named(text)) {
            (Ok(level), _) => EntrantKind::House(level, None),
            (_, Some(yardstick)) => EntrantKind::House(Level::Random, Some(yardstick)),
            _ => {
                let words = shlex::split(text).ok_or("the command line has an unclosed quote")?;
                let (program, arguments) =
                    words.split_first().ok_or("the command line is empty")?;
                EntrantKind::Command(program.clone(), arguments.to_vec())
            }
        };
        Ok(Self {
            name: text.to_owned(),
            kind,
        })
    }
}
