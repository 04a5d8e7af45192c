//! The program in other languages than English.

use serde_json::json;

use crate::client::Server;
use crate::program::{BINARY, Program, Run, finish};

/// A run with no order to speak English, under a locale.
fn under(locale: &str, program: &Program, arguments: &str, input: &str) -> Run {
    let mut command = program.command(BINARY, arguments);
    for variable in ["BATTLESHIP_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
        command.env_remove(variable);
    }
    finish(command.env("LANG", locale).spawn().unwrap(), input)
}

fn has_cyrillic(text: &str) -> bool {
    text.chars().any(|letter| ('а'..='я').contains(&letter))
}

/// macOS and Windows have settings of their own.
#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_and_the_first_rules() {
    let program = Program::new();
    let arguments = "--name Ada --level easy --random-fleets";
    let game = under("ru_RU.UTF-8", &program, arguments, "2\nб7\nсдаться\nда\n");
    crate::program::assert_in_order(&game.out, &["А  Б  В  Г  Д  Е  Ж  З  И  К", "Б7"]);
    assert_eq!(program.json("games list")[0]["rules"], "russian");
    assert!(has_cyrillic(
        &under("ru_RU.UTF-8", &program, "--help", "").out
    ));
    assert!(!has_cyrillic(
        &under("it_IT.UTF-8", &program, "--help", "").out
    ));
}

#[test]
fn a_player_keeps_their_language_unless_another_is_ordered() {
    let program = Program::new();
    program.ok("players add Ada", "");
    program.ok("players add Bo", "");
    program.ok("players language Ada ru", "");
    let played = |arguments| under("C", &program, arguments, "quit\n").out;
    assert!(has_cyrillic(&played("--rules solo --name Ada")));
    assert!(!has_cyrillic(&played("--rules solo --name Bo")));
    assert!(!has_cyrillic(&played(
        "--rules solo --name Ada --language en"
    )));
    let refusal = under("C", &program, "--language tlh", "");
    assert_eq!(refusal.code, 2);
    assert!(refusal.err.contains("en, de, es, fr, pl, pt, ru"));
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let program = Program::new();
    program.ok(
        "--language ru --name Ada --rules russian --level easy --random-fleets",
        "2\nб7\nб8\nresign\ny\n",
    );
    program.file("position", "Ж3 ранил\nБ7 мимо\n");
    for arguments in [
        "standings --json",
        "games list --json",
        "rules russian --json",
        "odds position --rules russian --json",
    ] {
        let english = program.ok(arguments, "");
        for code in ["ru", "de"] {
            assert_eq!(
                program.ok(&format!("{arguments} --language {code}"), ""),
                english
            );
        }
    }
}

#[test]
fn line_mode_has_no_english_left_in_the_code() {
    let program = Program::new();
    let battle = "help\nz99\nb2\nb2\nhits\nlast\nstatus\nboard\nrules\nships\nrow b\nhint\ny\nundo\nresign\ny\nreview\n";
    for (arguments, input) in [
        (
            "--name Ada --rules torpedo --level easy",
            &*format!("2\nlist\nhelp\n\n{battle}"),
        ),
        ("--name Ada --rules solo --speech", battle),
        ("review", ""),
        ("standings", ""),
        ("progress", ""),
    ] {
        let said = program.ok(&format!("{arguments} --language en-XA"), input);
        let words = said.split(|character: char| !character.is_alphanumeric());
        let english = words
            .filter(|word| word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_alphabetic()));
        assert_eq!(english.collect::<Vec<_>>(), [""; 0], "{said}");
    }
}

#[tokio::test]
async fn a_refusal_keeps_its_code_and_is_worded_for_whoever_asks() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut browser = server.browser();
    let english = browser.get("/games/nowhere").await.body;
    browser.headers = "Accept-Language: it, ru;q=0.8, en;q=0.5\r\n".into();
    let russian = browser.get("/games/nowhere").await.body;
    assert_eq!(russian["code"], english["code"]);
    assert!(has_cyrillic(russian["message"].as_str().unwrap()));

    browser.create(json!({"rules": "solo"})).await;
    browser
        .post("/you/language", json!({"language": "en"}))
        .await;
    assert_eq!(browser.get("/games/nowhere").await.body, english);
}
