//! Reading people's files, and printing results.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use battleship_language::t;
use battleship_rules::{MAX_FILE_BYTES, RuleSet, decode, excerpt};
use battleship_table::{Game, record};
use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// A file's name, safe to print.
pub fn shown(path: &Path) -> String {
    if path == STANDARD_INPUT {
        return t!("file-standard-input");
    }
    excerpt(&path.to_string_lossy(), 300)
}

/// The text of a file, or of standard input.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || -> Result<String> {
        let source: Box<dyn Read> = if path == STANDARD_INPUT {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        // One byte more than is allowed is enough to show that there are too many.
        let mut bytes = Vec::new();
        source
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(decode(&bytes)?)
    };
    read().with_context(|| t!("file-unreadable", file = shown(path)))
}

pub fn read_rules(name: &Path) -> Result<RuleSet> {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    RuleSet::from_toml(&read_text(name)?, &stem).with_context(|| shown(name))
}

pub fn read_record(file: &Path) -> Result<Game> {
    record::read(&read_text(file)?, Timestamp::now(), &TimeZone::system())
        .with_context(|| shown(file))
}

pub fn read_records(file: &Path) -> Result<Vec<Game>> {
    record::read_all(&read_text(file)?, Timestamp::now(), &TimeZone::system())
        .with_context(|| shown(file))
}

pub fn print(lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
    let mut output = BufWriter::new(anstream::stdout().lock());
    for line in lines {
        writeln!(output, "{line}")?;
    }
    Ok(output.flush()?)
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}
