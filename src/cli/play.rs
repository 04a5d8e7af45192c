//! `battleship play` and `battleship resume`.

use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;

use anyhow::Result;
use battleship_engine::Level;
use battleship_rules::Coordinates;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Data, io};
use crate::league::Player;
use crate::table::{Sitting, Wishes};
use crate::{line, screen};

#[derive(clap::Args, Default, PartialEq)]
pub struct Play {
    /// A built-in rule set or a rule file [default: classic]
    #[arg(long, value_name = "R")]
    rules: Option<PathBuf>,
    /// How well the computer plays [default: normal]
    #[arg(long, value_name = "L", value_parser = super::levels(), ignore_case = true)]
    level: Option<Level>,
    /// The first player's name
    #[arg(long, value_parser = Player::human)]
    name: Option<Player>,
    /// Makes the run repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    manner: Manner,
}

#[derive(clap::Args)]
pub struct Resume {
    /// The game's id, or the start of it [default: the latest unfinished game]
    id: Option<String>,
    #[command(flatten)]
    manner: Manner,
}

#[derive(clap::Args, Default, PartialEq)]
struct Manner {
    /// Line mode, which also suits screen readers
    #[arg(long)]
    plain: bool,
    /// Draw the full screen with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Skip placing
    #[arg(long)]
    random_fleets: bool,
    /// How cells are labelled and typed: 16, B7 or 7 2
    #[arg(long, value_name = "STYLE", value_parser = styles())]
    coordinates: Option<Coordinates>,
}

fn styles() -> impl TypedValueParser<Value = Coordinates> {
    PossibleValuesParser::new(["index", "letters", "xy"])
        .try_map(|name| serde_json::from_value::<Coordinates>(name.into()))
}

impl Manner {
    fn is_full_screen(&self) -> bool {
        !self.plain
            && stdin().is_terminal()
            && stdout().is_terminal()
            && !std::env::var("TERM").is_ok_and(|term| term == "dumb")
    }

    fn wishes(&self) -> Wishes {
        Wishes {
            random_fleets: self.random_fleets,
            coordinates: self.coordinates,
            ..Wishes::default()
        }
    }
}

impl Play {
    pub fn run(self, data: &Data) -> Result<()> {
        let rules = self.rules.as_deref().map(io::rule_set).transpose()?;
        let wishes = Wishes {
            rules,
            level: self.level,
            player: self.name,
            ..self.manner.wishes()
        };
        let mut sitting = Sitting::open(&data.folder()?, self.seed, wishes)?;
        if self.manner.is_full_screen() {
            screen::run(sitting, None, self.manner.ascii)
        } else {
            line::play(&mut sitting)
        }
    }
}

impl Resume {
    pub fn run(self, data: &Data) -> Result<()> {
        let mut sitting = Sitting::open(&data.folder()?, None, self.manner.wishes())?;
        let table = sitting.resume(self.id.as_deref())?;
        match self.manner.is_full_screen() {
            true => screen::run(sitting, Some(table), self.manner.ascii),
            false => line::resume(&mut sitting, table),
        }
    }
}
