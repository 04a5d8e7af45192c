//! The screens, driven by keys and clicks on a terminal in memory.

use std::sync::mpsc::{self, Receiver};

use battleship_rules::{Dice, RuleSet};
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::Color;

use super::app::{App, Flow, Input};
use super::theme::Theme;
use crate::league::Player;
use crate::table::{Sitting, Wishes};

const FULL: Theme = Theme {
    ascii: false,
    colour: true,
};
const LARGEST: &str =
    "rows=16\ncolumns=16\nships=[{name='Galleon',size=5,count=6},{name='Sloop',size=2,count=14}]";

struct Driver {
    app: App,
    inputs: Receiver<Input>,
    terminal: Terminal<TestBackend>,
    _folder: tempfile::TempDir,
}

impl Driver {
    fn new(rules: &str, theme: Theme) -> Self {
        let rules =
            RuleSet::named(rules).unwrap_or_else(|| RuleSet::from_toml(rules, "large").unwrap());
        let (folder, (sender, inputs)) = (tempfile::tempdir().unwrap(), mpsc::channel());
        let wishes = Wishes {
            rules: Some(rules),
            player: Player::human("Ada").ok(),
            ..Wishes::default()
        };
        let app = App::new(
            Sitting::open(folder.path(), Some(7), wishes).unwrap(),
            None,
            theme,
            sender,
        );
        let mut driver = Self {
            app,
            inputs,
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
            _folder: folder,
        };
        driver.send(Event::FocusGained);
        driver
    }

    /// Sends an event, lets the thinking and the animation finish, and draws.
    fn send(&mut self, event: Event) -> Flow {
        let flow = self.app.handle(Input::Terminal(event));
        while self.app.context.jobs > 0 || self.app.is_animating() {
            self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
            self.app.handle(if self.app.context.jobs > 0 {
                self.inputs.recv().unwrap()
            } else {
                Input::Tick
            });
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

    /// The screen, with its digits of dates, times and ids made the same on every run.
    fn screen(&self) -> String {
        let steady = |word: &str| match word.trim_end_matches(['.', ',']).as_bytes() {
            [_, _, _, _, b'-', _, _, b'-', ..] | [_, _, b':', _, _, ..] => {
                word.replace(|c: char| c.is_ascii_digit(), "0")
            }
            _ => word.to_owned(),
        };
        let line = |line: &str| match line.trim_matches(['"', ' ']).starts_with("Game ") {
            true => "Game ID".to_owned(),
            false => line
                .trim_matches('"')
                .trim_end()
                .split(' ')
                .map(steady)
                .collect::<Vec<_>>()
                .join(" "),
        };
        self.terminal
            .backend()
            .to_string()
            .lines()
            .map(line)
            .collect::<Vec<_>>()
            .join("\n")
    }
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

#[test]
fn every_screen_at_80_by_24() {
    let mut driver = Driver::new("classic", FULL);
    for (name, keys) in [
        ("home", ""),
        ("help", "?"),
        ("new_game", "⎋n"),
        ("placing", "\n"),
        ("placing_a_ship", "\t ↓↓"),
        ("rules", "⎋?"),
        ("heat_question", &format!("⎋\n{OPENING}t")),
        ("ships", "ns"),
        ("end", "⎋ry"),
        ("review", "vc"),
        ("standings", "⎋⎋↓↓\n"),
        ("history", "⎋↓↓↓\n"),
        ("heat", &format!("⎋\n\n{OPENING}ty")),
        ("hand_over", "⎋n\t↓↓↓\n"),
        ("two_people", "\n\n \n\n\n \n\n\na1\nb2\n"),
    ] {
        insta::assert_snapshot!(name, driver.keys(keys).screen());
    }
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
    assert!(!driver.screen().contains("Ada fired"));
    assert!(
        Driver::new("classic", FULL)
            .keys("\n\n\n")
            .screen()
            .contains("Ada fired at 44")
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
fn the_mouse_drags_a_ship_and_fires_on_the_second_click() {
    let (down, mut driver) = (
        MouseEventKind::Down(MouseButton::Left),
        Driver::new("hasbro", FULL),
    );
    let screen = driver.keys("\n").screen();
    let (row, line) = screen
        .lines()
        .enumerate()
        .find(|(_, line)| line.contains("▐D") || line.contains(" D▌"))
        .unwrap();
    let column = line.chars().skip(8).position(|c| c == 'D').unwrap() + 8;
    driver.mouse(down, column as u16, row as u16).mouse(
        MouseEventKind::Drag(MouseButton::Left),
        8,
        7,
    );
    assert!(
        driver.screen().contains("Destroyer at A1") || driver.screen().contains("would overlap"),
        "{}",
        driver.screen()
    );
    assert!(
        !driver
            .keys("⎋\n")
            .mouse(down, 6, 3)
            .screen()
            .contains("Ada fired")
    );
    assert!(
        driver
            .mouse(down, 6, 3)
            .screen()
            .contains("Ada fired at A1")
    );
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
            ascii: true,
            colour: false,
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
    let keys: Vec<char> = "\n\n\n\n\n\n\t⎋⌫←←→→↑↑↓↓ abc123rsuvtyyn?é船"
        .chars()
        .collect();
    let button = MouseButton::Left;
    let kinds = [
        MouseEventKind::Down(button),
        MouseEventKind::Drag(button),
        MouseEventKind::Up(button),
    ];
    let kinds = [
        &kinds[..],
        &[
            MouseEventKind::Down(MouseButton::Right),
            MouseEventKind::ScrollDown,
        ],
    ]
    .concat();
    for (seed, rules) in ["classic", "solo", narrow, tiny, LARGEST]
        .into_iter()
        .enumerate()
    {
        let (mut driver, mut dice) = (Driver::new(rules, FULL), Dice::new(seed as u64));
        for _ in 0..350 {
            let (x, y) = (dice.below(130) as u16, dice.below(50) as u16);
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
