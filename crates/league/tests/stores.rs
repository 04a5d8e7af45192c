//! One suite for every store: the service gives the same answers over SQLite and over memory.
#![allow(clippy::unwrap_used, clippy::panic)]

use battleship_league::League;
use battleship_protocol::GameId;
use battleship_protocol::wire::{Call, Route};
use battleship_rules::Dice;
use battleship_service::{
    Error, Imported, MemoryStore, Outcome, Place, Result, Service, Session, Store, User,
};
use battleship_table::record;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

/// Runs a check on a session of each store.
fn with_each_store(check: impl Fn(&mut Session, &dyn Store)) {
    let service = Service::new(Place::Browser);
    let (league, memory) = (League::in_memory().unwrap(), MemoryStore::default());
    for store in [&league as &dyn Store, &memory] {
        check(
            &mut service.session(store, User::default(), Timestamp::UNIX_EPOCH),
            store,
        );
    }
}

fn call(session: &mut Session, route: Route) -> Result<Value> {
    Ok(match session.call(Call::from_route(&route)?.unwrap())? {
        Outcome::Reply(reply) => json!(reply),
        Outcome::Job(job) => json!(job.run(&|_| ())?.reply),
        Outcome::Open(opening) => {
            json!(session.seat(opening.deal(GameId::from_bits(1), &mut Dice::new(1))?)?)
        }
        Outcome::Change(..) => panic!("no call here changes a table"),
    })
}

fn get(session: &mut Session, address: &str) -> Value {
    call(session, Route::get(address)).unwrap()
}

/// The record of a game that the first player wins with their second shot, on a day of January.
fn duel(day: u32, winner: &str, loser: &str) -> String {
    format!(
        "battleship record 3\nid: game{day}\nrule: ships = [{{ name = 'Raft', size = 1 }}]\n\
         player 1: {winner}\nplayer 2: {loser}\n\
         started: 2027-01-{day:02}T10:00:00Z\nended: 2027-01-{day:02}T11:00:00Z\n\
         fleet 1:\nRaft A1 across\nfleet 2:\nRaft A1 across\nshots:\n1 B1 miss\n2 B1 miss\n1 A1 sunk Raft\n"
    )
}

fn import(session: &mut Session, records: &[String]) -> Vec<Imported> {
    let games =
        record::read_all(&records.join("\n"), Timestamp::UNIX_EPOCH, &TimeZone::UTC).unwrap();
    session.import(&games, &|_| None).unwrap()
}

fn three_duels(session: &mut Session) {
    import(
        session,
        &[
            duel(1, "Bo", "Ada"),
            duel(2, "Ada", "Bo"),
            duel(3, "Ada", "Cy"),
        ],
    );
}

fn ids(games: &Value) -> Vec<&str> {
    let games = games.as_array().unwrap().iter();
    games.map(|game| game["id"].as_str().unwrap()).collect()
}

#[test]
fn a_name_is_taken_in_any_letter_case_and_by_any_look_alike() {
    with_each_store(|session, _| {
        session.add_player("Ada").unwrap();
        for name in ["ADA", "\u{410}da"] {
            assert!(
                matches!(session.add_player(name), Err(Error::NameTaken(_))),
                "{name}"
            );
        }
        assert_eq!(session.member("ada").unwrap().name().as_str(), "Ada");
    });
}

#[test]
fn games_are_listed_latest_first_and_found_by_the_start_of_an_id() {
    with_each_store(|session, _| {
        three_duels(session);
        assert_eq!(ids(&get(session, "/games")), ["game3", "game2", "game1"]);
        session.play_as("Bo").unwrap();
        assert_eq!(
            ids(&get(session, "/you/games")["games"]),
            ["game2", "game1"]
        );
        assert!(matches!(
            session.find_game("game"),
            Err(Error::AmbiguousId(_))
        ));
        assert_eq!(session.find_game("game2").unwrap().as_str(), "game2");
    });
}

#[test]
fn standings_rivals_and_progress_are_summed_from_the_games() {
    with_each_store(|session, _| {
        three_duels(session);
        let rows = get(session, "/standings")[0]["rows"].take();
        let results = rows
            .as_array()
            .unwrap()
            .iter()
            .map(|row| json!(row.as_array().unwrap()[..4]));
        assert_eq!(
            json!(results.collect::<Vec<_>>()),
            json!([
                ["Ada", "2", "0", "1"],
                ["Bo", "1", "0", "1"],
                ["Cy", "0", "0", "1"]
            ])
        );
        assert_eq!(
            get(session, "/you/rivals")["rows"]
                .as_array()
                .unwrap()
                .len(),
            2
        );
        assert_eq!(
            ids(&get(session, "/progress")["games"]),
            ["game1", "game2", "game3"]
        );
    });
}

#[test]
fn an_import_makes_a_newcomer_the_player_who_has_played_most() {
    with_each_store(|session, _| {
        three_duels(session);
        assert_eq!(get(session, "/you")["name"], "Ada");
    });
}

#[test]
fn a_renamed_player_stays_one_player_when_their_records_come_again() {
    with_each_store(|session, store| {
        import(session, &[duel(1, "Ada", "Bo")]);
        let ada = session.member("Ada").unwrap();
        session.rename_player(&ada, "Adele").unwrap();
        import(session, &[duel(1, "Ada", "Bo"), duel(2, "Ada", "Bo")]);
        assert_eq!(store.players().unwrap().len(), 2);
        assert_eq!(store.games_played(ada.id().unwrap()).unwrap(), 2);
        assert_eq!(get(session, "/games")[1]["players"], json!(["Adele", "Bo"]));
    });
}

#[test]
fn a_player_can_be_removed_once_their_games_have_been() {
    with_each_store(|session, _| {
        three_duels(session);
        assert!(matches!(
            session.remove_player("Cy"),
            Err(Error::HasGames { games: 1, .. })
        ));
        call(session, Route::post("/games/game3/remove", &())).unwrap();
        assert_eq!(get(session, "/you")["unused"], json!(["Cy"]));
        session.remove_player("Cy").unwrap();
        assert_eq!(get(session, "/you")["others"], json!(["Bo"]));
        assert_eq!(
            get(session, "/standings")[0]["rows"]
                .as_array()
                .unwrap()
                .len(),
            2
        );
    });
}

#[test]
fn a_table_is_kept_from_its_opening_and_holds_its_player() {
    with_each_store(|session, _| {
        let created = call(session, Route::post("/games", &json!({ "play_as": "Ada" }))).unwrap();
        assert_eq!(
            ids(&get(session, "/you/games")["games"]),
            [created["id"].as_str().unwrap()]
        );
        assert!(matches!(
            session.remove_player("Ada"),
            Err(Error::Seated(_))
        ));
    });
}

#[test]
fn labels_and_a_language_belong_to_one_player() {
    with_each_store(|session, _| {
        session.play_as("Ada").unwrap();
        call(
            session,
            Route::post("/you/labels", &json!({ "style": "xy" })),
        )
        .unwrap();
        let language = Route::post("/you/language", &json!({ "language": "pl" }));
        call(session, language).unwrap();
        session.play_as("Bo").unwrap();
        assert_eq!(get(session, "/you")["labels"], Value::Null);
        assert_eq!(get(session, "/you")["language"], Value::Null);
        session.play_as("Ada").unwrap();
        assert_eq!(get(session, "/you")["labels"], "xy");
        assert_eq!(get(session, "/you")["language"], "pl");
    });
}
