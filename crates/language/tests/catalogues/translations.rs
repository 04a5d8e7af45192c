//! Every catalogue has what the English has, and keeps to its own language's grammar.

use std::collections::{BTreeMap, BTreeSet};

use battleship_language::{Language, Phrase, t};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::assert_none;
use crate::reading::{self, Catalogue, Message};

/// The arguments that hold a ship, and so have its forms.
const SHIPS: [&str; 2] = ["ship", "other"];
const COUNTS: [u32; 6] = [1, 2, 5, 11, 21, 22];

#[test]
fn every_catalogue_is_fluent_that_a_browser_can_word() {
    let all = reading::all().into_iter();
    assert_none(&all.flat_map(|each| each.faults).collect::<Vec<_>>());
}

#[test]
fn every_catalogue_has_the_keys_and_the_arguments_of_the_english() {
    let english = reading::english().messages;
    let mut faults = Vec::new();
    for catalogue in reading::all() {
        let code = &catalogue.code;
        for (key, original) in &english {
            let found = catalogue.messages.get(key);
            let Some(message) = found.filter(|message| message.file == original.file) else {
                faults.push(format!("{code}/{}: {key} is missing", original.file));
                continue;
            };
            let (found, wanted) = (arguments(&catalogue, message), &original.variables);
            if found != *wanted {
                faults.push(format!("{code}: {key} has {found:?}, and not {wanted:?}"));
            }
        }
        let keys = catalogue.messages.keys();
        let extra = keys.filter(|key| !english.contains_key(*key));
        faults.extend(extra.map(|key| format!("{code}: {key} is not in the English")));
    }
    assert_none(&faults);
}

/// A form of a ship counts as the ship. The page is given ships by their names alone.
fn arguments(catalogue: &Catalogue, message: &Message) -> BTreeSet<String> {
    let argument = |variable: &String| match variable.split_once('-') {
        Some((ship, form))
            if SHIPS.contains(&ship)
                && ship_forms(catalogue).contains(form)
                && message.file != "page" =>
        {
            ship.into()
        }
        _ => variable.clone(),
    };
    message.variables.iter().map(argument).collect()
}

fn ship_forms(catalogue: &Catalogue) -> BTreeSet<String> {
    let other = catalogue.messages.get("other-ship");
    other
        .map(|ship| ship.attributes.clone())
        .unwrap_or_default()
}

#[test]
fn every_ship_has_the_same_forms_and_nothing_else_has_any() {
    let mut faults = Vec::new();
    for catalogue in reading::all() {
        for (key, message) in &catalogue.messages {
            let is_ship = key.starts_with("ship-name-") || key == "other-ship";
            let wanted = if is_ship {
                ship_forms(&catalogue)
            } else {
                BTreeSet::new()
            };
            if message.attributes != wanted {
                faults.push(format!("{}: {key} must have {wanted:?}", catalogue.code));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_selection_by_number_has_a_form_for_every_kind_of_count() {
    let mut faults = Vec::new();
    for Catalogue { code, messages, .. } in reading::all() {
        let language: LanguageIdentifier = code.parse().unwrap();
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
        let category = |count| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
        let wanted = BTreeSet::from(COUNTS.map(category));
        for (key, message) in messages {
            for (variable, keys) in message.selections {
                if keys.contains("one") && !keys.is_superset(&wanted) {
                    faults.push(format!("{code}: {key} needs {wanted:?} for ${variable}"));
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn whatever_is_told_apart_by_a_word_has_words_of_its_own() {
    let english = reading::english().messages;
    let mut faults = Vec::new();
    for Catalogue { code, messages, .. } in reading::all() {
        for kind in ["typed-", "ship-name-", "rules-name-", "level-name-"] {
            let mut owners = BTreeMap::new();
            let both = english.iter().chain(&messages);
            for (key, message) in both.filter(|(key, _)| key.starts_with(kind)) {
                for word in message.text.split(", ") {
                    if let Some(owner) = owners.insert(word, key).filter(|owner| *owner != key) {
                        faults.push(format!("{code}: {word} is both {owner} and {key}"));
                    }
                    let can_be_typed = !word.contains([' ', ',']) && word == word.to_lowercase();
                    if !can_be_typed && kind != "ship-name-" {
                        faults.push(format!("{code}: {word} is not one word in lower case"));
                    }
                }
            }
        }
    }
    assert_none(&faults);
}

fn said_in(code: &str, say: impl FnOnce() -> String) -> String {
    code.parse::<Language>().unwrap().speak(say)
}

#[test]
fn shots_are_counted_as_each_language_counts_them() {
    for (code, words) in [
        ("en", "shot shots shots shots shots shots"),
        ("de", "Schuss Schüsse Schüsse Schüsse Schüsse Schüsse"),
        ("es", "disparo disparos disparos disparos disparos disparos"),
        ("fr", "tir tirs tirs tirs tirs tirs"),
        ("pl", "strzał strzały strzałów strzałów strzałów strzały"),
        ("pt", "tiro tiros tiros tiros tiros tiros"),
        (
            "ru",
            "выстрел выстрела выстрелов выстрелов выстрел выстрела",
        ),
    ] {
        for (shots, word) in COUNTS.into_iter().zip(words.split(' ')) {
            let said = said_in(code, || t!("count-shots", shots));
            assert_eq!(said, format!("{shots} {word}"));
        }
    }
}

#[test]
fn a_ship_takes_its_case_and_one_that_a_player_named_is_left_alone() {
    let sank = |code, name: &str| {
        said_in(code, || {
            t!("answer-sank-ship", ship = Phrase::Ship(name.into(), None))
        })
    };
    assert_eq!(sank("en", "Cruiser"), "sank the Cruiser");
    for language in Language::all() {
        assert!(sank(language.code(), "Чайка").contains("Чайка"));
    }
}

#[test]
fn numbers_and_lists_follow_the_language() {
    let list = Phrase::list([Phrase::decimal(6.44, 1), Phrase::decimal(2.0, 2)]);
    assert_eq!(said_in("en", || list.to_string()), "6.4 and 2.00");
    assert_eq!(said_in("ru", || list.to_string()), "6,4 и 2,00");
}
