//! A bot as the command line names it.

use std::fs::File;
use std::io::Read;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::str::FromStr;

use battleship_engine::Level;
use battleship_rules::{Name, excerpt};

use super::baseline::Baseline;
use super::command_line;
use super::python::Python;

/// The most characters shown of an entrant's name, which may be a whole command line.
const SHOWN_NAME: usize = 200;
/// Short enough that a number can be added without passing the limit on names.
const LONGEST_PLAYER_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// The name before `=`, or the whole argument if there is none.
    pub name: String,
    is_named: bool,
    /// The level, baseline or command line, as it was given.
    pub bot: String,
    pub kind: EntrantKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EntrantKind {
    Level(Level),
    Baseline(Baseline),
    Command {
        program: String,
        arguments: Vec<String>,
    },
    /// A `.py` file.
    Script {
        python: Python,
        file: String,
    },
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A command line may have an equals sign of its own, but not in its first word.
        let is_in_a_name =
            |character: char| character.is_alphanumeric() || "-_.".contains(character);
        let named = text.split_once('=').filter(|(name, _)| {
            !name.is_empty() && name.chars().all(is_in_a_name) && !is_script(text)
        });
        let (name, bot) = named.unwrap_or((text, text));
        Ok(Self {
            name: name.to_owned(),
            is_named: named.is_some(),
            bot: bot.to_owned(),
            kind: EntrantKind::named(bot)?,
        })
    }
}

impl Entrant {
    /// A file of a folder, under a name.
    pub fn submission(name: String, file: String) -> Self {
        let kind = if is_script(&file) {
            EntrantKind::script(&file)
        } else {
            EntrantKind::Command {
                program: file.clone(),
                arguments: Vec::new(),
            }
        };
        Self {
            name,
            is_named: true,
            bot: file,
            kind,
        }
    }

    /// Has a `.py` file run by another Python.
    pub fn use_python(&mut self, other: &Python) {
        if let EntrantKind::Script { python, .. } = &mut self.kind {
            python.clone_from(other);
        }
    }

    /// The folder that the argument names, if it is no level or baseline.
    pub fn folder(&self) -> Option<&Path> {
        let is_built_in = matches!(self.kind, EntrantKind::Level(_) | EntrantKind::Baseline(_));
        Some(Path::new(&self.bot)).filter(|path| !is_built_in && path.is_dir())
    }

    /// Its name, except that a command that was given none goes by its last word that is a file's name.
    fn short_name(&self) -> &str {
        let path = match &self.kind {
            EntrantKind::Command { program, arguments } if !self.is_named => {
                let script = arguments.iter().rfind(|word| Path::new(word).is_file());
                script.unwrap_or(program)
            }
            EntrantKind::Script { file, .. } if !self.is_named => file,
            _ => return &self.name,
        };
        path.rsplit(['/', '\\']).next().unwrap_or(path)
    }

    /// A name short enough for a player.
    pub fn player_name(&self) -> Name {
        let short: String = self
            .short_name()
            .chars()
            .take(LONGEST_PLAYER_NAME)
            .collect();
        short.parse().unwrap_or_else(|_| numbered_name("Bot", 1))
    }
}

/// What each entrant is called in the names of files. No two are alike in any letter case, and none has a dash.
pub fn file_names(entrants: &[Entrant]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for entrant in entrants {
        let short = entrant.short_name();
        let words = short
            .strip_suffix(".py")
            .unwrap_or(short)
            .split(|each: char| !each.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let mut stem: String = words.join("_").chars().take(LONGEST_PLAYER_NAME).collect();
        if stem.is_empty() {
            stem = "bot".into();
        }
        let mut name = stem.clone();
        let mut number = 1;
        while names
            .iter()
            .any(|other| other.to_lowercase() == name.to_lowercase())
        {
            number += 1;
            name = format!("{stem}_{number}");
        }
        names.push(name);
    }
    names
}

pub fn is_script(path: &str) -> bool {
    let path = Path::new(path);
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
        && path.is_file()
}

/// Whether the system would run a file as a program.
pub fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path
        .metadata()
        .is_ok_and(|file| file.permissions().mode() & 0o111 != 0);
    #[cfg(not(unix))]
    return path.extension().is_some_and(|extension| {
        ["exe", "cmd", "bat"]
            .iter()
            .any(|each| extension.eq_ignore_ascii_case(each))
    });
}

/// The name must be valid, and no longer than a [`Entrant::player_name`].
#[expect(
    clippy::expect_used,
    reason = "a valid name is still valid with a small number after it"
)]
pub fn numbered_name(name: &str, number: u8) -> Name {
    format!("{name} {number}")
        .parse()
        .expect("the name is valid")
}

/// Numbers any entrants that share a name, so that a ranking can tell them apart. The order in which they were given
/// decides the numbers only among identical bots.
pub fn tell_apart(entrants: &mut [Entrant]) {
    let given = entrants.to_vec();
    for (index, entrant) in entrants.iter_mut().enumerate() {
        let earlier = given
            .iter()
            .enumerate()
            .filter(|(_, other)| other.name == entrant.name)
            .filter(|&(other_index, other)| (&other.bot, other_index) < (&entrant.bot, index))
            .count();
        if earlier > 0 {
            entrant.name += &format!(" ({})", earlier + 1);
        }
    }
}

fn has_shebang(file: &str) -> bool {
    let mut start = [0; 2];
    File::open(file)
        .and_then(|mut file| file.read_exact(&mut start))
        .is_ok()
        && start == *b"#!"
}

impl EntrantKind {
    fn script(file: &str) -> Self {
        Self::Script {
            python: Python::default(),
            file: file.to_owned(),
        }
    }

    fn named(text: &str) -> Result<Self, &'static str> {
        if let Ok(level) = text.parse() {
            return Ok(Self::Level(level));
        }
        if let Some(baseline) = Baseline::named(text) {
            return Ok(Self::Baseline(baseline));
        }
        // `./bot.py` may choose its own Python on its first line.
        let runs_itself =
            || text.contains('/') && is_executable(Path::new(text)) && has_shebang(text);
        if is_script(text) && !runs_itself() {
            return Ok(Self::script(text));
        }
        let (program, arguments) = if Path::new(text).is_dir() {
            (text.to_owned(), Vec::new())
        } else {
            command_line::program_and_arguments(text)?
        };
        Ok(Self::Command { program, arguments })
    }
}

/// An entrant's name, made safe to print.
pub fn shown_name(name: &str) -> String {
    excerpt(name, SHOWN_NAME)
}
