//! The shape of the code that `docs/design.md` describes.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const CRATES: [&str; 5] = [
    "src",
    "crates/rules/src",
    "crates/engine/src",
    "crates/table/src",
    "crates/worker/src",
];

/// The code of each source file in a folder, without its comments and its tests.
fn sources(folder: &str) -> BTreeMap<PathBuf, String> {
    let mut sources = BTreeMap::new();
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)];
    while let Some(folder) = folders.pop() {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs")
                && !path.ends_with("tests.rs")
            {
                let text = std::fs::read_to_string(&path).unwrap();
                let lines = text.lines().take_while(|line| *line != "mod tests {");
                let code: Vec<&str> = lines
                    .filter(|line| !line.trim_start().starts_with("//"))
                    .collect();
                sources.insert(path, code.join("\n"));
            }
        }
    }
    assert!(!sources.is_empty(), "{folder} has no sources");
    sources
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|character: char| !character.is_alphanumeric() && character != '_');
    words.filter(|word| !word.is_empty())
}

/// The words of the `use` statements that start so.
fn imported<'a>(code: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    let statements = code
        .split(start)
        .skip(1)
        .map(|rest| rest.split(';').next().unwrap());
    statements.flat_map(words)
}

#[test]
fn a_front_end_reaches_no_table_no_game_and_no_league() {
    for (path, code) in [sources("src/line"), sources("src/screen")]
        .into_iter()
        .flatten()
    {
        for name in imported(&code, "use battleship_table::") {
            assert!(
                !["Table", "Game", "Side", "Step"].contains(&name),
                "{} uses {name}",
                path.display()
            );
        }
        for part in ["league", "local", "remote", "server"] {
            assert!(
                !code.contains(&format!("crate::{part}")),
                "{} uses {part}",
                path.display()
            );
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes: BTreeMap<String, PathBuf> = BTreeMap::new();
    for (path, code) in CRATES.into_iter().flat_map(sources) {
        // What is indented is an associated type, and not a new one.
        for line in code.lines().filter(|line| !line.starts_with(' ')) {
            let mut words = words(line).skip_while(|word| ["pub", "crate", "super"].contains(word));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) =
                (words.next(), words.next())
            {
                let other = homes.insert(name.into(), path.clone());
                assert_eq!(other, None, "{name} is also in {}", path.display());
            }
        }
    }
    assert!(homes.contains_key("Table"));
}

/// Every module that a file imports from, as a path from its crate's root.
fn imports_of(module: &[String], code: &str) -> Vec<Vec<String>> {
    let parent = &module[..module.len().saturating_sub(1)];
    let mut imports = Vec::new();
    for (start, base) in [("use crate::", &[][..]), ("use super::", parent)] {
        for statement in code.split(&format!("\n{start}")).skip(1) {
            let statement = statement.split(';').next().unwrap();
            let (path, group) = statement.split_once('{').unwrap_or((statement, ""));
            let path: Vec<String> = base
                .iter()
                .cloned()
                .chain(words(path).map(String::from))
                .collect();
            imports.extend(words(group).map(|item| [path.clone(), vec![item.into()]].concat()));
            imports.push(path);
        }
    }
    imports
}

/// For each module, the modules beside it that it, or anything in it, imports from.
fn dependencies(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut dependencies: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (path, code) in sources(folder) {
        let inside = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = inside
            .iter()
            .map(|part| part.to_string_lossy().into_owned());
        let module: Vec<String> = parts.filter(|part| part != "mod").collect();
        for import in imports_of(&module, &code) {
            let shared = module
                .iter()
                .zip(&import)
                .take_while(|(own, theirs)| own == theirs)
                .count();
            if shared < module.len().min(import.len()) {
                let from = dependencies
                    .entry(module[..=shared].join("::"))
                    .or_default();
                from.insert(import[..=shared].join("::"));
            }
        }
    }
    dependencies
}

/// What is left once every module that depends on nothing left has been taken away.
fn in_circles(mut dependencies: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    loop {
        let left: BTreeSet<String> = dependencies.keys().cloned().collect();
        dependencies.retain(|_, needs| !needs.is_disjoint(&left));
        if dependencies.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for folder in CRATES {
        assert_eq!(in_circles(dependencies(folder)), [""; 0], "in {folder}");
    }
    let mut tangled = dependencies("src");
    tangled
        .entry("league".into())
        .or_default()
        .insert("server".into());
    assert!(in_circles(tangled).contains(&"server".to_owned()));
}
