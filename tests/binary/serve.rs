//! The flags of `battleship serve` that say what is offered, and where.

use serde_json::{Value, json};

use crate::client::Server;
use crate::program::{Program, read_until};
use crate::terminal::Terminal;

const TUGS: &str = "rows = 5\nships = [{ name = 'Tug', size = 3 }]";
const RAFTS: &str = "rows = 6\nships = [{ name = 'Raft', size = 2 }]";
/// No league can be kept there, so a server that overlooks a bad flag stops all the same, with another error.
const NEVER_SERVES: &str = "serve --listen 127.0.0.1:0 --data /dev/null/league";

async fn names_in_lobby(server: &Server) -> Vec<String> {
    let lobby = server.browser().get("/lobby").await.body;
    let offered = lobby["rules"].as_array().unwrap().iter();
    offered
        .map(|rules| rules["name"].as_str().unwrap().to_owned())
        .collect()
}

async fn first_ship_of_new_game(server: &Server, wish: Value) -> Value {
    let mut browser = server.browser();
    let id = browser.create(wish).await;
    let mut socket = browser.socket(&id).await;
    let welcome = socket.until(|message| message["type"] == "welcome").await;
    welcome["rules"]["file"]["ships"][0]["name"].clone()
}

#[tokio::test]
async fn a_rule_file_replaces_the_built_in_of_its_name_in_any_letter_case() {
    let program = Program::new();
    program.file("Salvo.toml", TUGS).file("CLASSIC.toml", RAFTS);
    let flags = "--rules Salvo.toml --rules CLASSIC.toml --rules salvo";
    let server = Server::start(&program, flags);
    assert_eq!(
        names_in_lobby(&server).await[..6],
        ["CLASSIC", "torpedo", "solo", "hasbro", "Salvo", "russian"]
    );
    for name in ["Salvo", "salvo"] {
        let ship = first_ship_of_new_game(&server, json!({"rules": name})).await;
        assert_eq!(ship, "Tug", "{name}");
    }
    assert_eq!(first_ship_of_new_game(&server, json!({})).await, "Raft");
}

#[tokio::test]
async fn a_rule_file_that_is_given_twice_is_offered_once_after_the_built_ins() {
    let program = Program::new();
    program.file("tugs.toml", TUGS);
    let server = Server::start(&program, "--rules tugs.toml --rules ./tugs.toml");
    assert_eq!(names_in_lobby(&server).await[11..], ["bent", "tugs"]);
}

#[test]
fn two_rule_files_cannot_share_a_name() {
    let program = Program::new();
    program.file("tugs.toml", TUGS);
    program.file("rafts.toml", format!("name = 'TUGS'\n{RAFTS}"));
    let command = format!("{NEVER_SERVES} --rules tugs.toml --rules rafts.toml");
    let error = program.refused(&command, "");
    assert!(
        error.contains("tugs.toml and rafts.toml both call their rules \"tugs\""),
        "{error}"
    );
}

#[test]
fn a_public_url_that_is_no_origin_is_refused_with_its_cause() {
    let run = Program::new().run(
        &format!("{NEVER_SERVES} --public-url http://example.org:99999"),
        "",
    );
    assert_eq!(run.code, 2);
    assert!(
        run.err
            .contains("the port must be a number from 1 to 65535"),
        "{}",
        run.err
    );
}

#[test]
fn a_sign_in_link_is_printed_only_to_a_terminal() {
    let program = Program::new();
    let mut server = Server::start(&program, "");
    let logged = read_until(&mut server.child, "Ctrl-C");
    assert!(!logged.contains("/link/"), "{logged}");

    Terminal::open("serve --listen 127.0.0.1:0").see("/link/");
}

#[test]
fn a_server_whose_owner_has_no_login_name_starts_again() {
    let program = Program::new();
    program.ok("players add Player", "");
    let mut command = program.command(crate::program::BINARY, "serve --listen 127.0.0.1:0");
    for variable in ["USER", "USERNAME", "LOGNAME"] {
        command.env_remove(variable);
    }
    let mut server = command.spawn().unwrap();
    let mut greeting = String::new();
    let mut output = std::io::BufReader::new(server.stdout.take().unwrap());
    std::io::BufRead::read_line(&mut output, &mut greeting).unwrap();
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(greeting.starts_with("Battleship is at"), "{greeting}");
}
