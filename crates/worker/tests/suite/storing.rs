//! What a browser stores, and games in and out of it.

use battleship_rules::MAX_FILE_BYTES;
use battleship_service::Document;
use serde_json::{Value, json};

use crate::common::Tab;

/// Never change this file: it is what people's browsers hold.
fn version_1() -> Vec<Document> {
    serde_json::from_str(include_str!("../fixtures/store-1.json")).unwrap()
}

fn as_version_3(records: &str) -> String {
    records
        .replace("record 1\n", "record 3\n")
        .replace("record 2\n", "record 3\n")
}

fn games(tab: &mut Tab) -> Vec<Value> {
    let page = tab.get("/you/games?page=1");
    page["games"].as_array().unwrap().clone()
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let mut tab = Tab::on(version_1());
    let you = tab.get("/you");
    assert_eq!(tab.unreadable, [""; 0]);
    assert_eq!(
        [&you["name"], &you["others"], &you["labels"]],
        [&json!("Ada"), &json!(["Bo"]), &json!("xy")]
    );
    assert_eq!(
        tab.export(),
        [as_version_3(include_str!("../fixtures/store-1.txt"))]
    );

    let unfinished = games(&mut tab);
    let id = |index: usize| unfinished[index]["id"].as_str().unwrap();
    tab.sit(id(0));
    assert_eq!(tab.state["status"], "Bo, place your fleet");
    tab.sit(id(1));
    assert_eq!(tab.state["target"]["last"], "A3");
    tab.finish();
}

#[test]
fn a_damaged_document_is_left_alone_and_spoils_no_other() {
    let whole = version_1();
    let all_games = games(&mut Tab::on(whole.clone())).len();
    let index = whole.iter().position(|each| {
        each.text
            .as_ref()
            .is_some_and(|text| text.contains("fire A1"))
    });
    let Document { key, text } = &whole[index.unwrap()];
    let text = text.as_ref().unwrap();
    for damaged in [
        "",
        "{}",
        &text[..text.len() / 2],
        &text.replace("fire A1", "fire Z99"),
    ] {
        let mut documents = whole.clone();
        documents[index.unwrap()].text = Some(damaged.into());
        let mut tab = Tab::on(documents.clone());
        assert_eq!(games(&mut tab).len(), all_games - 1);
        assert_eq!(tab.unreadable, std::slice::from_ref(key));
        assert_eq!(*tab.store.documents.borrow(), documents);
    }
}

#[test]
fn what_progress_has_worked_out_is_kept() {
    let mut tab = Tab::new();
    tab.start(json!({"rules": "solo"}));
    tab.finish();
    let progress = tab.get("/progress");
    let stored = tab.store.documents.borrow().clone();
    assert!(stored.last().unwrap().key.starts_with("losses/"));
    assert_eq!(tab.another().get("/progress"), progress);
    assert_eq!(*tab.store.documents.borrow(), stored);
}

#[test]
fn exported_games_are_imported_once_and_export_the_same() {
    let records = include_str!("../fixtures/store-1.txt");
    let mut tab = Tab::new();
    assert_eq!(
        tab.import(records).unwrap(),
        "Imported 3 games, played by Ada and Bo."
    );
    assert_eq!(tab.import(records).unwrap(), "3 games were here already.");
    assert_eq!(tab.another().export(), [as_version_3(records)]);
    let id = games(&mut tab)[0]["id"].as_str().unwrap().to_owned();
    assert!(tab.get(&format!("/games/{id}/review"))["sides"].is_array());
    assert!(tab.answer(json!({"type": "sit", "id": id})).is_err());
}

#[test]
fn a_file_with_one_bad_record_adds_nothing() {
    let records = include_str!("../fixtures/store-1.txt");
    let ids: Vec<&str> = records
        .lines()
        .filter(|line| line.starts_with("id:"))
        .collect();
    let mut tab = Tab::new();
    let cut_short = tab.import(&format!("{records}battleship record 1\nrules: solo\n"));
    let last_line = records.lines().count() + 2;
    assert!(
        cut_short
            .unwrap_err()
            .starts_with(&format!("Line {last_line}: "))
    );
    let same_id = tab.import(&records.replace(ids[2], ids[0]));
    assert!(
        same_id
            .unwrap_err()
            .starts_with("A different game has the id")
    );
    assert!(tab.import("").is_err());
    assert!(tab.store.documents.borrow().is_empty());
}

#[test]
fn a_long_history_is_paged_and_exported_in_files_that_can_be_read() {
    const GAMES: usize = 1200;
    let mut tab = Tab::new();
    let id = tab.start(json!({"opponent": "random"}));
    tab.finish();
    let record = tab.export().remove(0);
    let copies: Vec<String> = (1..GAMES)
        .map(|copy| record.replace(&id, &copy.to_string()))
        .collect();
    for file in copies.chunks(GAMES / 4) {
        tab.import(&file.concat()).unwrap();
    }
    assert_eq!(tab.get("/you/games?page=23")["more"], true);
    assert_eq!(tab.get("/you/games?page=24")["more"], false);

    let files = tab.export();
    assert!(files.len() > 1 && files.iter().all(|file| file.len() <= MAX_FILE_BYTES));
    assert_eq!(files.concat().matches("battleship record").count(), GAMES);
}
