//! A folder of submissions, each of which is a bot.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::entrant::{Entrant, is_executable, is_script};
use crate::output::shown;

/// Replaces each entrant that is a folder with the bots in it, and says what it leaves out.
pub fn with_submissions(given: Vec<Entrant>) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    for entrant in given {
        match entrant.folder() {
            Some(folder) => entrants.extend(submissions(folder)?),
            None => entrants.push(entrant),
        }
    }
    Ok(entrants)
}

/// Each goes by its file's name, without the extension unless another differs only in that.
fn submissions(folder: &Path) -> Result<Vec<Entrant>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.with_context(|| format!("cannot read {}", shown(folder)))?;
    paths.retain(|path| !file_name(path).starts_with(['.', '_']));
    paths.sort();

    let is_bot = |path: &PathBuf| {
        is_script(&path.to_string_lossy()) || (path.is_file() && is_executable(path))
    };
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
            Some(stem) if namesakes.count() == 1 => stem.to_string_lossy().into_owned(),
            _ => file_name(path),
        };
        Entrant::submission(name, path.to_string_lossy().into_owned())
    };
    Ok(bots.iter().map(entrant).collect())
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
