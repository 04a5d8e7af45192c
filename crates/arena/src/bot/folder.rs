//! A folder of submissions, each of which is a bot.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::entrant::{Entrant, is_executable, is_script};
use crate::output::shown;

/// The first bytes of a script, of an ELF file, and of the two kinds of Mach-O file.
const PROGRAM_STARTS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// Replaces each entrant that is a folder with the bots in it, and says what it leaves out.
pub fn with_submissions(given: Vec<Entrant>) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    for entrant in &given {
        match entrant.folder() {
            Some(folder) => entrants.extend(submissions(folder, &given)?),
            None => entrants.push(entrant.clone()),
        }
    }
    Ok(entrants)
}

/// Each goes by its file's name, without the extension unless another bot would then have the same.
fn submissions(folder: &Path, given: &[Entrant]) -> Result<Vec<Entrant>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.with_context(|| format!("cannot read {}", shown(folder)))?;
    paths.retain(|path| !file_name(path).starts_with(['.', '_']));
    paths.sort();

    let is_bot = |path: &PathBuf| is_script(&path.to_string_lossy()) || is_program(path);
    let (bots, others): (Vec<PathBuf>, Vec<PathBuf>) = paths.into_iter().partition(is_bot);
    for other in others {
        battleship_text::complain(format!(
            "{} is left out: it is not a .py file or a program.",
            shown(&other)
        ));
    }
    if bots.is_empty() {
        bail!(
            "{} has no bots: each is a .py file or a program, and is not in a folder of its own",
            shown(folder)
        );
    }
    let entrant = |path: &PathBuf| {
        let namesakes = bots
            .iter()
            .filter(|other| other.file_stem() == path.file_stem());
        let name = match path.file_stem() {
            Some(stem)
                if namesakes.count() == 1 && given.iter().all(|other| *other.name != *stem) =>
            {
                stem.to_string_lossy().into_owned()
            }
            _ => file_name(path),
        };
        Entrant::submission(name, path.to_string_lossy().into_owned())
    };
    Ok(bots.iter().map(entrant).collect())
}

/// On a memory stick or a network drive every file is executable, so on Unix it must start as a program does too.
fn is_program(path: &Path) -> bool {
    let starts_as_one = || {
        let mut start = [0; 4];
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && PROGRAM_STARTS.iter().any(|each| start.starts_with(each))
    };
    path.is_file() && is_executable(path) && (cfg!(windows) || starts_as_one())
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
