//! The English catalogue has the messages that the source asks for, with the same arguments, and no others.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::assert_none;
use crate::reading::{self, entries};

/// These are looked up by a name that is known only when the program runs.
const LOOKED_UP: [&str; 5] = [
    "typed-",
    "ship-name-",
    "rules-name-",
    "level-name-",
    "player-name-",
];

fn sources(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in entries(folder) {
        let extension = path.extension().unwrap_or_default();
        if path.is_dir() && !path.ends_with("tests") {
            found.extend(sources(&path));
        } else if extension == "rs" || extension == "js" {
            found.push(fs::read_to_string(path).unwrap());
        }
    }
    found
}

fn all_source() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders = ["crates", "page", "src"].map(|name| sources(&root.join(name)));
    folders.concat().concat()
}

/// The parts between the commas of a list, up to the bracket that closes it.
fn items(list: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (index, character) in list.char_indices() {
        match character {
            '"' if !is_escaped => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' | ']' | '}' if depth == 0 => {
                items.push(list[start..index].trim());
                start = index + 1;
                if character != ',' {
                    break;
                }
            }
            _ => {}
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    items.retain(|item| !item.is_empty());
    items
}

/// The key and the arguments' names of each use of `t!`, `phrase!` and `message!` in Rust, and of `t` in JavaScript.
fn calls(source: &str) -> Vec<(&str, BTreeSet<String>)> {
    let mut calls = Vec::new();
    for opening in ["t!(", "phrase!(", "message!(", "t("] {
        for (index, _) in source.match_indices(opening) {
            let rest = source[index + opening.len()..].trim_start();
            if source[..index].ends_with(char::is_alphanumeric) || !rest.starts_with('"') {
                continue;
            }
            let items = items(rest);
            let arguments = match (opening, &items[1..]) {
                ("t(", [object]) => self::items(&object[1..]),
                ("message!(", [_, arguments @ ..]) | (_, arguments) => arguments.to_vec(),
            };
            let name = |argument: &str| argument.split([' ', ':']).next().map(String::from);
            let names = arguments.into_iter().flat_map(name).collect();
            calls.push((items[0].trim_matches('"'), names));
        }
    }
    calls
}

#[test]
fn every_message_that_is_asked_for_exists_with_those_arguments() {
    let (english, source) = (reading::english().messages, all_source());
    let calls = calls(&source);
    assert!(calls.len() > 1000, "the source was not understood");
    let mut faults = Vec::new();
    for (key, given) in calls {
        match english.get(key).map(|message| &message.variables) {
            None => faults.push(format!("{key} is missing")),
            Some(used) if *used != given => {
                faults.push(format!("{key} has {used:?}, but is given {given:?}"));
            }
            Some(_) => {}
        }
    }
    assert_none(&faults);
}

#[test]
fn every_message_is_used() {
    let source = all_source();
    let quoted: BTreeSet<&str> = source.split('"').collect();
    let mut unused: Vec<String> = reading::english().messages.into_keys().collect();
    unused.retain(|key| !LOOKED_UP.iter().any(|kind| key.starts_with(kind)));
    unused.retain(|key| !quoted.contains(key.as_str()));
    assert_none(&unused);
}
