//! The program on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::MouseProtocolMode;

use crate::program::{BINARY, Program, sweep};

const PATIENCE: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(10);
const CHUNK_BYTES: usize = 4096;

const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";
const WIPE_SCREEN_AND_SCROLLBACK: &str = "\x1b[2J\x1b[3J";

pub struct Terminal {
    program: Program,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// All the output so far, with its escape sequences.
    raw: Vec<u8>,
}

impl Terminal {
    pub fn open(arguments: &str) -> Self {
        Self::open_in(Program::new(), arguments)
    }

    fn open_in(program: Program, arguments: &str) -> Self {
        Self::run(program, BINARY, arguments)
    }

    fn run(program: Program, binary: &str, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(binary);
        command.args(arguments.split_whitespace());
        command.env("TERM", "xterm");
        command.env("BATTLESHIP_DATA", program.0.path().join("data"));
        Self {
            program,
            child: pty.slave.spawn_command(command).unwrap(),
            keyboard: pty.master.take_writer().unwrap(),
            output: spawn_reader(pty.master.try_clone_reader().unwrap()),
            master: pty.master,
            parser: vt100::Parser::default(),
            raw: Vec::new(),
        }
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        let keys = keys.replace('\n', "\r");
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn until(&mut self, done: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !done(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("stuck at:\n{}", self.parser.screen().contents());
            };
            self.show(&bytes);
        }
        self
    }

    fn show(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.raw.extend(bytes);
    }

    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    /// Waits for an escape sequence.
    pub fn receives(&mut self, sequence: &str) -> &mut Self {
        while !String::from_utf8_lossy(&self.raw).contains(sequence) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {sequence:?} came");
            };
            self.show(&bytes);
        }
        self
    }

    pub fn link(&self) -> String {
        let contents = self.parser.screen().contents();
        let mut words = contents.split_whitespace();
        words.find(|word| word.contains("/g/")).unwrap().into()
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let pid = self.child.process_id().unwrap();
        let mut kill = self.program.command("kill", &format!("-{name} {pid}"));
        kill.status().unwrap();
        self
    }

    /// The shell would find the terminal as it left it.
    pub fn restored(&mut self) -> &mut Self {
        self.until(|screen| {
            !screen.alternate_screen()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
                && !screen.hide_cursor()
        });
        let started = Instant::now();
        while self.is_raw() {
            assert!(started.elapsed() < PATIENCE, "left in raw mode");
            thread::sleep(POLL_INTERVAL);
        }
        self
    }

    fn is_raw(&self) -> bool {
        // The flags' type belongs to a crate that is not a dependency, so their names are read instead.
        let flags = self.master.get_termios().unwrap().local_flags;
        !flags.iter_names().any(|(name, _)| name == "ICANON")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // The process may have ended already.
        let _ = self.child.kill();
    }
}

fn spawn_reader(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, output) = mpsc::channel();
    thread::spawn(move || {
        let mut chunk = [0; CHUNK_BYTES];
        while let Ok(length @ 1..) = reader.read(&mut chunk) {
            if sender.send(chunk[..length].to_vec()).is_err() {
                return;
            }
        }
    });
    output
}

fn in_battle() -> Terminal {
    let mut terminal = Terminal::open("--rules solo --name Ada");
    terminal.see("New game").keys("\nb2\n").see("fired at B2");
    terminal
}

#[test]
fn whole_games_are_played_full_screen_and_reviewed() {
    for (rules, side, placing) in [
        ("classic", 10, "\n"),
        ("torpedo", 10, "\n"),
        ("solo", 7, ""),
    ] {
        let mut terminal = Terminal::open(&format!("--rules {rules} --name Ada"));
        terminal.see("New game");
        terminal.keys("\n").keys(placing).see("aiming at");
        terminal.keys(&sweep(side, 1)).see("rematch");
        terminal.keys("v").see("wasted");
        terminal.keys("q").see("rematch");
        terminal.keys("q").see("Standings");
        terminal.keys("q").restored();
        assert!(terminal.child.wait().unwrap().success());
        assert!(terminal.program.json("games list")[0]["ended"].is_string());
    }
}

#[test]
fn the_terminal_is_restored_after_ctrl_c() {
    let mut terminal = in_battle();
    terminal.keys(CTRL_C).restored().see("battleship resume");
}

#[test]
fn the_terminal_is_restored_after_sigterm() {
    let mut terminal = in_battle();
    terminal.signal("TERM").restored().see("battleship resume");
}

#[test]
fn the_full_screen_leaves_the_league_as_one_file_however_it_is_left() {
    let ways: [fn(&mut Terminal) -> &mut Terminal; 3] = [
        |terminal| terminal.keys(CTRL_C),
        |terminal| terminal.signal("TERM"),
        |terminal| terminal.signal("HUP"),
    ];
    for leave in ways {
        let mut terminal = in_battle();
        leave(&mut terminal).restored();
        assert!(terminal.child.wait().unwrap().success());
        assert_eq!(terminal.program.data_files(), ["league.sqlite"]);
    }
}

/// One shot into a game that could not be saved.
fn in_unsaved_battle() -> Terminal {
    let program = Program::new();
    program.block_data_folder();
    let mut terminal = Terminal::open_in(program, "--rules solo --name Ada");
    terminal.see("not being saved").keys("q").see("New game");
    terminal.keys("\nb2\n").see("fired at B2");
    terminal
}

#[test]
fn the_full_screen_saves_again_before_it_leaves() {
    let mut terminal = in_unsaved_battle();
    terminal.program.unblock_data_folder();
    terminal.keys(CTRL_C).restored().see("battleship resume");
    assert_eq!(terminal.program.json("games list")[0]["shots"], 1);
}

#[test]
fn the_full_screen_says_so_if_it_leaves_a_game_unsaved() {
    let mut terminal = in_unsaved_battle();
    terminal.keys(CTRL_C).restored();
    terminal.see("A game could not be saved");
}

#[test]
fn the_full_screen_says_that_a_seeded_game_is_not_counted() {
    let mut terminal = Terminal::open("--rules solo --name Ada --seed 1");
    terminal.see("New game").keys("\n");
    terminal.see("seeded, not counted");
}

#[test]
fn ctrl_z_goes_back_to_the_shell_even_through_a_script() {
    for line in [
        format!("{BINARY} --rules solo --name Ada"),
        format!("sh -c '{BINARY} --rules solo --name Ada; true'"),
    ] {
        let mut terminal = Terminal::run(Program::new(), "bash", "--norc -i");
        terminal.keys(&format!("{line}\n")).see("New game");
        terminal.keys("\nb2\n").see("fired at B2");
        terminal.keys(CTRL_Z).see("Stopped");
        assert!(!terminal.parser.screen().alternate_screen());
        terminal.keys("fg\n").see("fired at B2");
        terminal.keys("c3\n").see("fired at C3");
        terminal.keys(CTRL_C).see("battleship resume");
    }
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_plays_on() {
    let mut terminal = in_battle();
    terminal.keys(CTRL_Z);
    let taken_over_again = |terminal: &Terminal| {
        String::from_utf8_lossy(&terminal.raw)
            .matches("\x1b[?1049h")
            .count()
            > 1
    };
    while !taken_over_again(&terminal) {
        let bytes = terminal.output.recv_timeout(PATIENCE).unwrap();
        terminal.show(&bytes);
    }
    terminal.keys("c3\n").see("fired at C3");
}

#[test]
fn line_mode_wipes_a_fleet_from_the_screen_and_the_scrollback() {
    let mut terminal = Terminal::open("--plain --name Ada");
    terminal.see("Type 3");
    terminal.keys("1\nBo\n\n").see("#");
    terminal.keys("\n").see("Bo, press Enter");
    assert!(!terminal.parser.screen().contents().contains('#'));

    let raw = String::from_utf8_lossy(&terminal.raw);
    let after_the_fleet = &raw[raw.rfind('#').unwrap()..];
    assert!(after_the_fleet.contains(WIPE_SCREEN_AND_SCROLLBACK));
}

#[test]
fn odds_on_a_terminal_is_a_dialogue_that_takes_back_a_slip() {
    let mut terminal = Terminal::open("odds --rules solo");
    terminal.see("205,692 layouts");
    terminal
        .keys("a1 hit\nb1 miss\n")
        .see("What happened at A2?");
    terminal
        .keys("miss\n")
        .see("No fleet could have given these answers");
    terminal
        .keys("sunk destroyer\n")
        .see("Afloat: Battleship, Submarine.");
    terminal
        .keys("undo\nlog\n")
        .see("a1 hit\nb1 miss\nWhat happened at A2?");
}

#[test]
fn the_dialogue_of_odds_keeps_its_position_when_left() {
    let program = Program::new();
    program.file("start", "hit A1");
    program.ok("odds --rules solo --from start", "B1 miss\n");
    let mut terminal = Terminal::open_in(program, "odds --rules solo");
    terminal.see("What happened at A2?");
    terminal.keys("clear\n").see("205,692 layouts");
}

#[test]
fn the_full_screen_asks_once_who_is_playing() {
    let mut terminal = Terminal::open("");
    terminal
        .see("Who is playing?")
        .keys("Cy\n")
        .see("Playing as Cy");
    terminal.keys("q").restored();
    terminal.child.wait().unwrap();
    let program = std::mem::replace(&mut terminal.program, Program::new());
    Terminal::open_in(program, "").see("Playing as Cy");
}
