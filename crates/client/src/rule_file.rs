//! Saving a rule set as a file.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use battleship_language::t;
use battleship_protocol::house;
use battleship_rules::RuleSet;

/// Writes a rule file in a folder. Nothing is replaced, so a name that is taken by other rules gets a number.
pub fn write_rule_file(rules: &RuleSet, folder: &Path) -> Result<PathBuf> {
    let text = house::rule_file(rules);
    let name = house::file_name(rules);
    let mut path = folder.join(&name);
    let mut number = 1;
    loop {
        let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        match written {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error).with_context(|| t!("saving-cannot-write", name)),
        }
        if path.is_file() && fs::read(&path).is_ok_and(|there| there == text.as_bytes()) {
            return Ok(path);
        }
        number += 1;
        path = folder.join(name.replace(".toml", &format!("-{number}.toml")));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_file_replaces_no_other_and_is_written_once() {
        let folder = tempfile::tempdir().unwrap();
        let write = |text: &str| {
            let rules = RuleSet::from_toml(text, "../my rules").unwrap();
            let path = write_rule_file(&rules, folder.path()).unwrap();
            let saved = fs::read_to_string(&path).unwrap();
            assert_eq!(RuleSet::from_toml(&saved, "").unwrap(), rules);
            path.strip_prefix(folder.path()).unwrap().to_owned()
        };
        assert_eq!(write("ships = [2]"), Path::new("my-rules.toml"));
        assert_eq!(write("ships = [3]"), Path::new("my-rules-2.toml"));
        assert_eq!(write("ships = [2]"), Path::new("my-rules.toml"));
    }
}
