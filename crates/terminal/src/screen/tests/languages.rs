//! The screens in every language, and on a Cyrillic keyboard.

use battleship_language::{END_MARK, Language, START_MARK};

use super::{Driver, FULL, LARGEST, OPENING, tour};

/// What is the same in every language: names that the tests give, keys, and commands.
const UNTRANSLATED: &str = "Ada Galleon Sloop large Enter Esc Tab Space Ctrl Del PgUp PgDn \
                            battleship serve plain English Deutsch Polski GamePigeon";

/// Every screen, under rule sets that between them bring out every part of a battle.
fn screens(language: Language) -> Vec<String> {
    let others = [
        (
            "classic",
            "l⎋ne←←↓↓→→↑←←←←←↑←←←←\n⎋⎋amhh?⎋c⎋d\ne5\nryd".into(),
        ),
        ("torpedo", format!("\n\n{OPENING}s⎋ryvm")),
        ("salvo", format!("\n\n{OPENING}d1\ntyryvct")),
        ("german", format!("\n?⎋\n{OPENING}uyry")),
        ("bent", "ne↓↓↓↓↓↓→→d ⎋⎋⎋\n\t b ?⎋\ns".into()),
        ("brazilian", "\n?⎋\ns".into()),
        (LARGEST, format!("\n\n{OPENING}s")),
    ];
    let mut screens = Vec::new();
    language.speak(|| {
        let mut driver = Driver::new("classic", FULL);
        screens.extend(tour().iter().map(|(_, keys)| driver.keys(keys).screen()));
        for (rules, keys) in others {
            let mut driver = Driver::new(rules, FULL);
            let keys = keys.chars().map(String::from);
            screens.extend(keys.map(|key| driver.keys(&key).screen()));
        }
    });
    screens
}

#[test]
fn no_english_is_left_in_the_code() {
    for screen in screens(Language::PSEUDO) {
        let words = screen.split(|character: char| !character.is_alphanumeric());
        let english: Vec<&str> = words
            .filter(|word| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic()))
            .filter(|word| !UNTRANSLATED.split(' ').any(|known| known == *word))
            .collect();
        assert!(english.is_empty(), "{english:?} in\n{screen}");
    }
}

/// Whether a question lies over the screen, or a panel says that there is more below.
fn hides_text_on_purpose(screen: &str) -> bool {
    let mut borders = screen.lines().filter(|line| line.contains(['┗', '╰']));
    borders.any(|border| border.contains(" ↓ ") || border.contains("━ ") && border.contains(" · "))
}

#[test]
fn no_message_is_cut_in_any_language() {
    for language in Language::all().chain([Language::PSEUDO]) {
        for screen in screens(language.marked()) {
            let is_shortened = screen.replace(&format!("…{END_MARK}"), "").contains('…');
            let is_unfinished =
                screen.matches(START_MARK).count() > screen.matches(END_MARK).count();
            let is_cut = is_shortened || is_unfinished && !hides_text_on_purpose(&screen);
            assert!(!is_cut, "a message is cut in\n{screen}");
        }
    }
}

#[test]
fn a_language_is_chosen_on_the_first_screen_and_kept_for_each_player() {
    let mut driver = Driver::new("classic", FULL);
    assert!(driver.keys("l↓\n").screen().contains("Deutsch"));
    assert!(driver.keys("wBo\n").screen().contains("Playing as Bo"));
    assert!(driver.keys("wAda\n").screen().contains("Deutsch"));
}

#[test]
fn a_russian_keyboard_aims_by_cyrillic_letters_and_has_every_shortcut() {
    "ru".parse::<Language>().unwrap().adopt();
    let mut driver = Driver::new("russian", FULL);
    let battle = driver.keys("\n\n").screen();
    assert!(battle.contains("А  Б  В  Г  Д  Е  Ж  З  И  К"), "{battle}");
    assert!(driver.keys("б7\n").screen().contains("Б7: "));
    assert!(driver.keys("пд").screen().contains('%'));
    assert!(driver.keys("й").screen().contains("Русский"));
}

#[test]
fn h_j_k_and_l_move_the_cursor_only_where_they_cannot_be_a_cell() {
    let mut driver = Driver::new("rows=7\ncolumns=7\nplayers=1\nships=[2]", FULL);
    assert!(driver.keys("\nllkhjj").screen().contains("aiming at E5"));
    let mut driver = Driver::new("classic", FULL);
    assert!(driver.keys("\n\nj2\n").screen().contains("fired at J2"));
}
