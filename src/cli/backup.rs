//! `battleship backup` and `battleship restore`.

use std::path::Path;

use anyhow::Result;
use battleship_language::t;

use super::data::DataFolder;
use super::io;
use super::usage::Misuse;

pub fn back_up(data: &DataFolder, file: &Path) -> Result<()> {
    check_is_named(file)?;
    let folder = std::path::absolute(data.path()?)?;
    let games = battleship_league::back_up(&folder, file)?;
    io::print([t!(
        "backup-done",
        folder = folder.display(),
        games,
        file = file.display()
    )])
}

pub fn restore(data: &DataFolder, file: &Path) -> Result<()> {
    check_is_named(file)?;
    let kept = battleship_league::restore(&data.path()?, file)?;
    let mut lines = vec![t!("restore-done", file = file.display())];
    if let Some(kept) = kept {
        lines.push(t!("restore-kept", file = kept.display()));
    }
    io::print(lines)
}

fn check_is_named(file: &Path) -> Result<(), Misuse> {
    if file == io::STANDARD_INPUT {
        return Err(Misuse(t!("backup-no-pipe")));
    }
    Ok(())
}
