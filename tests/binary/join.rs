//! `battleship join`, at a real site and at a false one.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use serde_json::json;

use crate::client::Server;
use crate::program::{Program, assert_in_order, finish, read_until};
use crate::terminal::Terminal;

/// A site that gives each path that contains some text a status and a body.
fn false_site(answers: Vec<(&'static str, u16, String)>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let (_, status, body) = answers
                .iter()
                .find(|(path, ..)| head[0].contains(path))
                .unwrap();
            // The client may have hung up.
            let _ = write!(
                stream,
                "HTTP/1.1 {status} X\r\ncontent-length: {}\r\n\r\n{body}",
                body.len()
            );
        }
    });
    url
}

#[test]
fn nothing_that_a_site_sends_reaches_the_terminal_as_an_escape_code() {
    let trick = "a\u{1b}]0;owned\u{7}\u{9b}2J\r\u{202e}z";
    let column = json!({"heading": trick, "numeric": false, "ranks": false});
    let listing = json!({"title": trick, "columns": [column, column], "rows": [[trick]]});
    let game = json!({"id": "a", "rules": "r", "players": ["Bo"], "shots": 0, "assisted": false, "origin": "browser",
                      "pairing": trick, "result": trick, "yours": true, "invited": false, "removable": false, "claimable": false,
                      "counted": true, "on_time": false, "called_off": false});
    let url = false_site(vec![
        (
            "/you/games",
            200,
            json!({"games": [game], "more": true, "notices": [], "unreadable": []}).to_string(),
        ),
        ("/you/rivals", 200, listing.to_string()),
        (
            "/you",
            200,
            json!({"name": "Bo", "others": [], "unused": [], "waiting": []}).to_string(),
        ),
        ("/standings", 200, "[]".into()),
        (
            "/",
            404,
            json!({"code": "missing", "message": trick}).to_string(),
        ),
    ]);
    let program = Program::new();
    let mut command = program.command(crate::program::BINARY, &format!("join {url}"));
    // Otherwise a pipe's output would be stripped of escapes anyway.
    let run = finish(
        command.env("CLICOLOR_FORCE", "1").spawn().unwrap(),
        "standings\n1\n",
    );
    assert_eq!(
        run.out.matches("?]0;owned??2J??z").count(),
        6,
        "{}{}",
        run.out,
        run.err
    );
    assert!(!run.out.contains(['\u{7}', '\u{9b}', '\r', '\u{202e}']));
}

#[test]
fn what_is_not_a_site_is_named_as_that() {
    let program = Program::new();
    for (body, cause) in [
        ("<html>".into(), "not a battleship site"),
        (" ".repeat(2 << 20), "length limit"),
    ] {
        let url = false_site(vec![("/", 200, body)]);
        assert!(program.refused(&format!("join {url}"), "").contains(cause));
    }
    assert_eq!(program.run("join example.org", "").code, 2);
}

#[test]
fn a_terminal_signs_in_by_link_and_plays_the_sites_computer_with_a_hint() {
    let site = Program::new();
    let server = Server::start(&site, "");
    let link = site.ok("players link Ada", "");
    let link = link
        .split_whitespace()
        .find(|word| word.contains("/link/"))
        .unwrap();
    let home = Program::new();
    let url = format!("http://{}", server.address);
    assert!(
        home.refused(&format!("join {url}"), "").contains("--name"),
        "Ada is taken"
    );

    let script = "computer hard\n\nhint\ny\nA1\nresign\ny\ngames\n";
    assert_in_order(
        &home.ok(&format!("join {link}"), script),
        &[
            "You are Ada",
            "Best shot",
            "Ada fires at",
            "Ada resigned",
            "1. Ada v Computer (hard)",
        ],
    );
    assert!(
        home.ok(&format!("join {url} --name Bo"), "")
            .contains("no games here")
    );
    assert!(
        home.ok(&format!("join {url} --name Ada"), "")
            .contains("Computer won, assisted")
    );
}

#[tokio::test]
async fn a_terminal_waits_out_a_restart_and_calls_off_a_game_that_a_friend_never_fires_in() {
    let site = Program::new();
    let server = Server::start(&site, "--claim-seconds 2");
    let address = server.address.clone();
    let mut friend = server.browser();
    let id = friend
        .create(json!({"opponent": "friend", "name": "Cy"}))
        .await;
    let mut socket = friend.socket(&id).await;
    socket.ask("ready").await;
    socket.until(|state| state["ready"] == true).await;

    let home = Program::new();
    let mut terminal = home.spawn(&format!("join http://{address}/g/{id} --name Bo"));
    let mut keyboard = terminal.stdin.take().unwrap();
    read_until(&mut terminal, "Press Enter");
    drop(server);
    read_until(&mut terminal, "cannot be reached");
    writeln!(keyboard).unwrap();
    let _restarted =
        Server::around(site.spawn(&format!("serve --listen {address} --claim-seconds 2")));
    if friend.socket(&id).await.stage("playing").await["due"] == 0 {
        writeln!(keyboard, "A1").unwrap();
    }
    read_until(&mut terminal, "Type claim to call the game off.");
    writeln!(keyboard, "claim").unwrap();
    read_until(&mut terminal, "The game was called off.");
    drop(keyboard);
    assert!(terminal.wait().unwrap().success());
}

fn full_screen_at(server: &Server) -> Terminal {
    let mut terminal = Terminal::open(&format!("join http://{} --name Bo", server.address));
    terminal.see("No game is under way");
    terminal
}

#[test]
fn a_terminal_that_leaves_while_the_site_is_down_says_that_its_move_may_be_lost() {
    let site = Program::new();
    let server = Server::start(&site, "");
    let mut terminal = full_screen_at(&server);
    terminal
        .keys("n\t\x1b[A\n")
        .see("Press Enter to play")
        .keys("\n")
        .see("aiming at");
    drop(server);
    terminal
        .see("cannot be reached")
        .keys("ry\x03")
        .see("may not have reached it");
}

#[test]
fn a_terminal_that_gives_up_its_seat_is_back_at_its_games() {
    let site = Program::new();
    let server = Server::start(&site, "");
    let mut terminal = full_screen_at(&server);
    terminal
        .keys("n\n")
        .see("Send a friend")
        .keys("\n")
        .see("l leave");
    terminal.keys("ly").see("No game is under way");
}

#[test]
fn a_terminal_at_a_site_has_the_daily_hunt_its_progress_and_a_link_for_another_device() {
    let host = Program::new();
    let server = Server::start(&host, "");
    let join = format!("join http://{} --name Bo", server.address);
    let program = Program::new();
    let cells = ('A'..='J').flat_map(|row| (1..=10).map(move |column| format!("{row}{column}\n")));
    let played = program.ok(&join, format!("daily\n{}", cells.collect::<String>()));
    assert_in_order(&played, &["The daily hunt of", "Guesses: "]);

    let later = program.ok(&join, "daily\nn\nprogress\ndevice\n");
    assert_in_order(
        &later,
        &["Play it again?", "the share of shots wasted", "/link/"],
    );
    let link = later.lines().find(|line| line.contains("/link/")).unwrap();
    assert!(
        Program::new()
            .ok(&format!("join {link}"), "")
            .contains("You are Bo at")
    );
}

#[test]
fn a_terminal_can_choose_the_house_rules_that_a_site_offers() {
    let host = Program::new();
    host.file("pond.toml", "rows = 5\ncolumns = 5\nships = [2]");
    let server = Server::start(&host, "--rules pond.toml");
    let join = format!("join http://{} --name Bo", server.address);
    let played = Program::new().ok(&join, "rules pond\ncomputer\ngames\n");
    assert_in_order(
        &played,
        &["Your next game is pond", "Computer (normal), pond: "],
    );
}

#[test]
fn an_invitation_can_be_copied_and_is_printed_on_leaving() {
    let site = Program::new();
    let server = Server::start(&site, "");
    let mut terminal = full_screen_at(&server);
    terminal
        .keys("n\n")
        .see("copy link")
        .keys("i")
        .receives("\x1b]52;c;")
        .see("Copied");
    let link = terminal.link();
    terminal
        .keys("\x03")
        .restored()
        .see(&format!("Send a friend this link: {link}"));
}

#[test]
fn the_bell_rings_and_the_title_changes_when_a_friend_waits() {
    let site = Program::new();
    let server = Server::start(&site, "");
    let mut terminal = full_screen_at(&server);
    terminal.keys("n\n").see("copy link");
    Program::new().ok(&format!("join {} --name Cy", terminal.link()), "quit\n");
    // The first bell only ends the title.
    terminal.receives("\x1b]0;Your turn - Battleship\x07\x07");
    terminal.keys("\n").receives("\x1b]0;Battleship\x07");
    terminal.keys("\x03").receives("\x1b[23;0t");
}
