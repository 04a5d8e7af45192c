//! The screens, driven by keys and clicks on a terminal in memory.

use battleship_client::{Client, FirstScreen, LocalOptions, Presets};
use battleship_protocol::Player;
use battleship_rules::{Dice, RuleSet};
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::Color;

use super::app::{App, Flow, Input};
use super::theme::{Colours, Glyphs, Theme};

mod languages;
mod shapes;

const FULL: Theme = Theme {
    glyphs: Glyphs::Unicode,
    colours: Colours::Rich,
};
const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
const DRAG: MouseEventKind = MouseEventKind::Drag(MouseButton::Left);
const RELEASE: MouseEventKind = MouseEventKind::Up(MouseButton::Left);
const LARGEST: &str =
    "rows=16\ncolumns=16\nships=[{name='Galleon',size=5,count=6},{name='Sloop',size=2,count=14}]";

struct Driver {
    app: App,

    terminal: Terminal<TestBackend>,
    _folder: tempfile::TempDir,
}

impl Driver {
    fn new(rules: &str, theme: Theme) -> Self {
        let rules =
            RuleSet::named(rules).unwrap_or_else(|| RuleSet::from_toml(rules, "large").unwrap());
        let folder = tempfile::tempdir().unwrap();
        let options = LocalOptions {
            dice: Some(Dice::new(7)),
            ..LocalOptions::default()
        };
        let client = Client::at_home(folder.path(), options).unwrap();
        let presets = Presets {
            rules: Some(rules),
            level: None,
            bot: None,
            player: Player::human("Ada").ok(),
        };
        let mut driver = Self {
            app: App::new(client, presets, FirstScreen::Home, theme),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
            _folder: folder,
        };
        driver.send(Event::FocusGained);
        driver
    }

    /// Sends an event, lets the thinking and the animation finish, and draws.
    fn send(&mut self, event: Event) -> Flow {
        let flow = self.app.handle(Input::Terminal(event));
        while self.app.is_animating() {
            self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
            self.app.handle(Input::Tick);
        }
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        flow
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Event::Key(code(key).into()));
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.send(Event::Resize(width, height));
        self
    }

    /// The screen, with its dates, times and ids made the same on every run.
    fn screen(&self) -> String {
        let drawn = self.terminal.backend().to_string();
        let lines: Vec<String> = drawn.lines().map(normalise_line).collect();
        lines.join("\n")
    }

    /// The column and row at which a cell of the board on the left is drawn, when a cell is one row high.
    fn place_of(&self, row: char, column: usize) -> (u16, u16) {
        let screen = self.screen();
        let lines: Vec<&str> = screen.lines().collect();
        let headings = lines
            .iter()
            .position(|line| line.contains(" 1  2  3 "))
            .unwrap();
        let first = lines[headings]
            .chars()
            .position(|character| character == '1')
            .unwrap();
        (
            (first + 3 * (column - 1)) as u16,
            headings as u16 + 1 + (row as u16 - 'A' as u16),
        )
    }

    fn mouse_at(&mut self, kind: MouseEventKind, row: char, column: usize) -> &mut Self {
        let (x, y) = self.place_of(row, column);
        self.mouse(kind, x, y)
    }
}

fn normalise_line(line: &str) -> String {
    let line = line.trim_matches('"').trim_end();
    if line.trim_start().starts_with("Game ") {
        return "Game ID".into();
    }
    let words: Vec<String> = line.split(' ').map(normalise_word).collect();
    words.join(" ")
}

fn normalise_word(word: &str) -> String {
    let is_date = matches!(word.as_bytes(), [_, _, _, _, b'-', _, _, b'-', ..]);
    let is_time = matches!(word.as_bytes(), [_, _, b':', _, _, ..]);
    if is_date || is_time {
        return word.replace(|character: char| character.is_ascii_digit(), "0");
    }
    word.into()
}

fn code(key: char) -> KeyCode {
    match key {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '⎋' => KeyCode::Esc,
        '⌫' => KeyCode::Backspace,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        other => KeyCode::Char(other),
    }
}

const OPENING: &str = "a1\nb2\nc3\nd4\ne5\nf6\ng7\nb5\nc6\nf2\n";

/// Each screen, with the keys that lead to it from the one before.
fn tour() -> Vec<(&'static str, String)> {
    let steps = [
        ("home", ""),
        ("help", "?"),
        ("new_game", "⎋n"),
        ("placing", "\n"),
        ("placing_a_ship", "\t ↓↓"),
        ("rules", "⎋?"),
        ("heat_question", &format!("⎋\n{OPENING}t")),
        ("ships", "ns"),
        ("end", "⎋ry"),
        ("review", "v"),
        ("review_move", "c"),
        ("review_odds", "o"),
        ("review_fleet", "f"),
        ("retry", "t↓\n"),
        ("review_details", "⎋m"),
        ("standings", "⎋⎋⎋↓↓↓\n"),
        ("history", "⎋↓\n"),
        ("progress", "⎋↓\n"),
        ("who", "⎋w"),
        ("daily", "⎋d"),
        ("heat", &format!("⎋n\n\n{OPENING}ty")),
        ("hand_over", "⎋n\t↓↓↓\n"),
        ("two_people", "\n\n \n\n\n \n\n\na1\nb2\n"),
    ];
    steps.map(|(name, keys)| (name, keys.into())).into()
}

#[test]
fn every_screen_at_80_by_24() {
    let mut driver = Driver::new("classic", FULL);
    for (name, keys) in tour() {
        insta::assert_snapshot!(name, driver.keys(&keys).screen());
    }
}

#[test]
fn each_of_a_family_has_their_own_daily_hunt_and_sees_everyones_result() {
    let mut driver = Driver::new("classic", FULL);
    let result = driver.keys("d\ne5\nryd").screen();
    assert!(result.contains("Gave up after 1 shot,"), "{result}");
    assert_eq!(driver.keys("⎋⎋d").screen(), result);
    assert!(driver.keys("p").screen().contains("daily · practice · Ada"));

    let next = driver.keys("⎋dwBo\n").screen();
    for words in ["Ready, Bo?", "You have no streak yet.", "Ada     gave up"] {
        assert!(next.contains(words), "{next}");
    }
    assert!(driver.keys("\n").screen().contains("daily · Bo"));
    assert!(driver.keys("⎋").screen().contains("Playing as Bo"));
}

#[test]
fn a_win_has_a_moment_of_its_own() {
    let mut driver = Driver::new("rows=4\ncolumns=4\nplayers=1\nships=[4,4,4,4]", FULL);
    driver.keys("\na1\na2\na3\na4\nb1\nb2\nb3\nb4\nc1\nc2\nc3\nc4\nd1\nd2\nd3\nd4");
    driver
        .app
        .handle(Input::Terminal(Event::Key(code('\n').into())));
    for _ in 0..15 {
        driver.app.handle(Input::Tick);
    }
    driver
        .terminal
        .draw(|frame| driver.app.draw(frame))
        .unwrap();
    insta::assert_snapshot!("victory", driver.screen());
    driver.send(Event::FocusGained);
    assert!(!driver.screen().contains("V I C T O R Y"));
}

#[test]
fn the_adviser_follows_its_own_advice_and_keeps_its_board() {
    let mut driver = Driver::new("solo", FULL);
    driver.keys("amhh");
    let marked = driver.screen();
    insta::assert_snapshot!("adviser", marked);

    assert!(driver.keys("c").screen().contains("205,692 layouts"));
    assert_eq!(driver.keys("u").screen(), marked);
    assert_eq!(driver.keys("⎋a").screen(), marked);
}

#[test]
fn clearing_a_stray_peg_in_the_adviser_restores_the_screen() {
    // Each ship ends with the cursor on the cell to its right.
    for (rules, ship) in [("pigeon8", "→\n\n→\n\n\n→"), ("classic", "←\n\n→\n\n→")] {
        for stray in ["\n\n\n\n", "\ne", "\n\ne", "\n\n\n⌫"] {
            let mut driver = Driver::new(rules, FULL);
            let empty = driver.keys("a").screen();
            let before = driver.keys(ship).screen();
            assert_ne!(before, empty);
            assert_eq!(driver.keys(stray).screen(), before, "{rules}, {stray:?}");
        }
    }
}

#[test]
fn the_adviser_names_the_pegs_that_cannot_all_be_true() {
    let mut driver = Driver::new("solo", FULL);
    driver.keys("a").mouse(CLICK, 6, 3).keys("\n→\n←↓\n");
    assert!(
        driver.screen().contains("A1, A2, B1"),
        "{}",
        driver.screen()
    );
}

#[test]
fn every_rule_set_fits_80_by_24() {
    for rules in RuleSet::built_in()
        .map(|rules| rules.name().to_string())
        .chain([LARGEST.into()])
    {
        let mut driver = Driver::new(&rules, FULL);
        driver
            .keys(if rules == "solo" { "\n" } else { "\n\n" })
            .keys(OPENING)
            .keys("d1\n");
        insta::assert_snapshot!(
            format!(
                "battle_{}",
                if rules == LARGEST { "largest" } else { &rules }
            ),
            driver.screen()
        );
    }
}

#[test]
fn a_newcomer_fires_within_three_keys_and_no_other_key_fires() {
    let mut driver = Driver::new("classic", FULL);
    driver.keys("\n\n zw!/.\tx←→⌫⌫");
    driver.send(Event::Paste("b2\n".into()));
    assert!(!driver.screen().contains("You fired"));
    assert!(
        Driver::new("classic", FULL)
            .keys("\n\n\n")
            .screen()
            .contains("You fired at E5")
    );
}

#[test]
fn between_two_people_an_enter_too_many_shows_no_fleet_and_fires_nothing() {
    let mut driver = Driver::new("classic", FULL);
    assert!(
        driver
            .keys("n\t↓↓↓\n \n\n\n")
            .screen()
            .contains("Hand the keyboard to Player 2")
    );
    assert!(!driver.keys(" \n\n\n").screen().contains("fired at"));
}

#[test]
fn the_mouse_drags_a_ship_and_drops_it_only_where_it_fits() {
    let mut driver = Driver::new("hasbro", FULL);
    // This seed deals the Destroyer at A8 down, and the Carrier at J1 across.
    driver.keys("\n");

    driver
        .mouse_at(CLICK, 'A', 8)
        .mouse_at(DRAG, 'I', 3)
        .mouse_at(RELEASE, 'I', 3);
    assert!(
        driver
            .screen()
            .contains("The Destroyer would overlap the Carrier.")
    );
    driver.mouse_at(DRAG, 'A', 1);
    assert!(driver.screen().contains("Destroyer at A1"));
    driver.mouse_at(RELEASE, 'A', 1);
    assert!(driver.screen().contains("Press Enter to play this fleet"));
    assert!(
        driver.keys(" ").screen().contains("Destroyer at A1"),
        "it is lifted from where it was dropped"
    );
}

#[test]
fn a_click_aims_and_a_second_click_fires() {
    let mut driver = Driver::new("hasbro", FULL);
    driver.keys("\n\n").mouse_at(CLICK, 'A', 1);
    assert!(driver.screen().contains("aiming at A1"));
    assert!(!driver.screen().contains("You fired"));
    assert!(
        driver
            .mouse_at(CLICK, 'A', 1)
            .screen()
            .contains("You fired at A1")
    );
}

#[test]
fn a_double_click_on_a_key_presses_it_once() {
    for (before, label) in [
        ("\n", "Enter ready"),
        ("\n\na1\nb2\nc3\nuy", "u undo"),
        ("\n\nry", "r rematch"),
    ] {
        let [once, twice] = [1, 2].map(|clicks| {
            let mut driver = Driver::new("classic", FULL);
            let screen = driver.keys(before).screen();
            let bar = screen.lines().last().unwrap();
            let column = bar[..bar.find(label).unwrap()].chars().count() as u16;
            let click = MouseEvent {
                kind: CLICK,
                column,
                row: 23,
                modifiers: KeyModifiers::NONE,
            };
            for _ in 1..clicks {
                driver.app.handle(Input::Terminal(Event::Mouse(click)));
            }
            driver.mouse(CLICK, column, 23).screen()
        });
        assert_eq!(once, twice, "{label}");
    }
}

#[test]
fn the_reply_has_a_moment_of_its_own_and_holds_up_no_key() {
    let mut driver = Driver::new("classic", FULL);
    let replies = |driver: &Driver| driver.screen().matches("Computer fired").count();
    let before = replies(driver.keys("\n\n"));
    for key in ['\n', '→'] {
        driver
            .app
            .handle(Input::Terminal(Event::Key(code(key).into())));
    }
    driver
        .terminal
        .draw(|frame| driver.app.draw(frame))
        .unwrap();
    assert!(
        driver.screen().contains("You fired at E5") && driver.screen().contains("aiming at E6")
    );
    assert_eq!(replies(&driver), before);
    assert_eq!(replies(driver.keys("→")), before + 1);
}

#[test]
fn control_h_is_backspace() {
    let mut driver = Driver::new("classic", FULL);
    driver.keys("\n\nb23");
    driver.send(Event::Key(crossterm::event::KeyEvent::new(
        KeyCode::Char('h'),
        KeyModifiers::CONTROL,
    )));
    assert!(driver.screen().contains("aiming at b2_"));
}

#[test]
fn a_player_keeps_their_labels_and_can_have_their_last_fleet() {
    let mut driver = Driver::new("classic", FULL);
    let board = |screen: String| screen.lines().skip(6).take(12).collect::<String>();
    let first = board(driver.keys("\n").screen());
    assert_ne!(board(driver.keys("\nryr").screen()), first);
    assert_eq!(board(driver.keys("u").screen()), first);
    assert!(
        driver
            .keys("⎋↓↓↓↓↓↓↓↓\n\n\n")
            .screen()
            .contains("one number")
    );
    assert!(driver.keys("n\n\n").screen().contains("aiming at 44"));
}

#[test]
fn games_won_are_counted_through_a_rematch_and_a_new_game() {
    let mut driver = Driver::new("classic", FULL);
    assert!(
        driver
            .keys("\n\n\nry")
            .screen()
            .contains("Computer leads 1-0")
    );
    assert!(
        driver
            .keys("r\n\nry")
            .screen()
            .contains("Computer leads 2-0")
    );
    assert!(
        driver
            .keys("⎋n\n\n\nry")
            .screen()
            .contains("Computer leads 3-0")
    );
}

#[test]
fn rules_are_changed_explained_remembered_and_forgotten() {
    let mut driver = Driver::new("classic", FULL);
    insta::assert_snapshot!("editor", driver.keys("ne←←↓↓→").screen());
    insta::assert_snapshot!("editor_no_fit", driver.keys("→↑←←←←←↑←←←←\n").screen());
    let own = "my classic 8x10, 5 ships: only corners touch";
    assert!(driver.keys("→→→→↓→→→→→↓←\n").screen().contains(own));
    assert!(driver.keys("⎋n").screen().contains("more"));
    assert!(driver.keys(&"↓".repeat(12)).screen().contains(own));
    assert!(driver.keys("dn").screen().contains(own));
    assert!(
        !driver
            .keys("dy")
            .keys(&"↓".repeat(12))
            .screen()
            .contains(own)
    );
}

#[test]
fn a_board_letter_that_is_also_a_command_is_typed_as_a_capital() {
    let mut driver = Driver::new(
        "ships = [2]\nlettered = 'columns'\nletters = 'RESPUBLIKA'",
        FULL,
    );
    assert!(driver.keys("\n\nS7\n").screen().contains("You fired at S7"));
    assert!(driver.keys("r").screen().contains("Resign?"));
}

#[test]
fn too_small_a_window_says_so_and_loses_nothing() {
    let mut driver = Driver::new("classic", FULL);
    let before = driver.keys("\n\n").keys(OPENING).screen();
    assert!(
        driver
            .resize(50, 10)
            .keys("j9\n")
            .screen()
            .contains("too small")
    );
    assert_eq!(driver.resize(200, 60).resize(80, 24).screen(), before);
}

#[test]
fn ascii_and_no_colour_are_just_that_on_every_screen() {
    let mut driver = Driver::new(
        "russian",
        Theme {
            glyphs: Glyphs::Ascii,
            colours: Colours::None,
        },
    );
    for key in format!("n\n\t ⎋?⎋\n{OPENING}tys⎋ryvc⎋⎋↓↓↓\n").chars() {
        let screen = driver.keys(&key.to_string()).screen();
        assert!(screen.is_ascii(), "{screen}");
        assert!(
            driver
                .terminal
                .backend()
                .buffer()
                .content
                .iter()
                .all(|c| (c.fg, c.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn random_keys_clicks_and_sizes_never_panic() {
    let narrow =
        "rows=16\ncolumns=4\nturn='salvo'\nships=[{name='船長の船',size=9},{name='B',size=1}]";
    let tiny = "rows=4\ncolumns=4\nplayers=1\ntorpedoes=5\nships=[{name='A',size=2}]";
    let keys: Vec<char> = "\n\n\n\n\n\n\t⎋⌫←←→→↑↑↓↓ abc123rsuvtyyn?é船ed"
        .chars()
        .collect();
    let kinds = [
        CLICK,
        DRAG,
        RELEASE,
        MouseEventKind::Down(MouseButton::Right),
        MouseEventKind::ScrollDown,
    ];
    for (seed, rules) in ["classic", "solo", narrow, tiny, LARGEST]
        .into_iter()
        .enumerate()
    {
        let mut driver = Driver::new(rules, FULL);
        let mut dice = Dice::new(seed as u64);
        for _ in 0..350 {
            let x = dice.below(130) as u16;
            let y = dice.below(50) as u16;
            match dice.below(40) {
                0 => driver.resize(x + 1, y + 1).resize(1, 1).resize(80, 24),
                1 => driver.resize(80 + x / 2, 24 + y / 2),
                2..10 => driver.mouse(kinds[dice.below(kinds.len())], x % 85, y % 26),
                _ => driver.keys(&keys[dice.below(keys.len())].to_string()),
            };
        }
        assert!(driver.screen().contains("BATTLESHIP"));
    }
}
