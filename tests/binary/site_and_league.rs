//! The static site gathers a player's past from its own store, and must tell what a server would of the same games.

#[path = "../../crates/worker/tests/suite/common/mod.rs"]
mod tab;

use serde_json::json;

use crate::client::Server;
use crate::program::Program;
use crate::web_visitors::sign_in_path;
use tab::Tab;

#[tokio::test]
async fn a_browsers_games_are_imported_and_told_of_alike() {
    let mut tab = Tab::with_a_past();
    let program = Program::new();
    // The order in which a league comes by its games must not matter.
    let exported = tab.export().concat();
    let (earlier, latest) = exported.split_at(exported.rfind("battleship record").unwrap());
    let imported = program.ok("games import -", [latest, earlier].concat());
    assert_eq!(imported, "Imported 11 games, played by Ada and Bo.\n");

    let server = Server::start(&program, "");
    let mut browser = server.browser();
    browser
        .post(&sign_in_path(&program, "Ada"), json!({}))
        .await;
    let review = format!("/games/{}/review", program.last_game());
    for path in [
        "/standings?page=1",
        "/you/rivals",
        "/progress",
        "/daily/2027-01-14",
        "/daily/2027-01-15",
        "/daily/2027-01-16",
        &review,
    ] {
        let served = browser.get(path).await;
        assert_eq!(served.status, 200, "{path}");
        assert_eq!(tab.get(path), served.body, "{path}");
    }
    assert_eq!(tab.get("/daily/2027-01-14")["result"]["streak"], 1);
    assert!(tab.get("/daily/2027-01-15")["result"].is_null());
    assert_eq!(tab.get("/progress")["games"].as_array().unwrap().len(), 6);
}
