//! The files that a contest writes. A folder holds the games of one run, and no file is ever replaced.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use battleship_rules::excerpt;

use crate::bot::entrant::file_names;
use crate::contest::Contest;

/// How many characters of a path are quoted in an error.
const QUOTED: usize = 300;
/// A game's number in a file's name is padded to this length.
const GAME_DIGITS: usize = 6;

pub const FRONT_PAGE: &str = "index.html";

/// The name of a bot's page in a report.
pub fn page_of(file_name: &str) -> String {
    format!("bot-{file_name}.html")
}

/// How the names of one game's files start, as in `ada-v-bo-game-000001`. The game is numbered from 0.
pub fn file_stem(bots: &[String], game: u64) -> String {
    format!("{}-game-{:0GAME_DIGITS$}", bots.join("-v-"), game + 1)
}

/// Creates the contest's folders, unless it would find an earlier run's files in its way.
pub fn prepare_folders(contest: &Contest) -> Result<()> {
    let games = contest.log.iter().chain(&contest.records);
    for folder in games.clone().filter(|folder| folder.is_dir()) {
        check_unused(folder)?;
    }
    let names = file_names(&contest.entrants).into_iter();
    let pages = names.map(|name| page_of(&name)).chain([FRONT_PAGE.into()]);
    let pages = pages.filter_map(|page| Some(contest.report.as_ref()?.join(page)));
    if let Some(file) = pages.chain(contest.csv.clone()).find(|file| file.exists()) {
        bail!(
            "{} exists already: give another name, or remove it",
            shown(&file)
        );
    }
    let folders = games.chain(&contest.report).map(|folder| folder.as_path());
    for folder in folders.chain(contest.csv.as_deref().and_then(Path::parent)) {
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", shown(folder)))?;
    }
    // A file that cannot be written must not come to light only after hours of play.
    let front_page = contest
        .report
        .as_ref()
        .map(|folder| folder.join(FRONT_PAGE));
    for file in contest.csv.iter().chain(&front_page) {
        write_new(file, "")?;
        fs::remove_file(file)?;
    }
    Ok(())
}

/// Fails if the file exists, as it does when two runs start in one folder at the same time.
pub fn write_new(path: &Path, text: &str) -> Result<()> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", shown(path)))
}

fn check_unused(folder: &Path) -> Result<()> {
    let unreadable = || format!("cannot read {}", shown(folder));
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        let name = entry.with_context(unreadable)?.file_name();
        if name.to_str().is_some_and(is_game_file) {
            bail!(
                "{} has an earlier run's games, such as {}: name another folder, or remove them",
                shown(folder),
                name.display()
            );
        }
    }
    Ok(())
}

/// Whether a name is that of a log or a record, with a game's number as in a [`file_stem`].
fn is_game_file(name: &str) -> bool {
    let Some((stem, "log" | "rec")) = name.rsplit_once('.') else {
        return false;
    };
    let parts: Vec<&str> = stem.split('-').collect();
    let is_number = |text: &str| text.len() >= GAME_DIGITS && text.parse::<u64>().is_ok();
    parts
        .windows(2)
        .any(|pair| pair[0] == "game" && is_number(pair[1]))
}

pub fn shown(path: &Path) -> String {
    excerpt(&path.to_string_lossy(), QUOTED)
}
