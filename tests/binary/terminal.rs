//! The program on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::MouseProtocolMode;

use crate::program::{BINARY, Program, sweep};

const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    program: Program,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    raw: Vec<u8>,
}

impl Terminal {
    fn open(arguments: &str) -> Self {
        let (program, pair) = (
            Program::new(),
            native_pty_system().openpty(PtySize::default()).unwrap(),
        );
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments.split_whitespace());
        command.env("TERM", "xterm");
        command.env("BATTLESHIP_DATA", program.0.path().join("data"));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while matches!(reader.read(&mut chunk), Ok(length @ 1..) if sender.send(chunk[..length].to_vec()).is_ok())
            {
            }
        });
        let (keyboard, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        Self {
            program,
            child,
            master: pair.master,
            keyboard,
            output,
            parser,
            raw: Vec::new(),
        }
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard
            .write_all(keys.replace('\n', "\r").as_bytes())
            .unwrap();
        self
    }

    fn until(&mut self, done: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !done(self.parser.screen()) {
            let bytes = self
                .output
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("stuck at:\n{}", self.parser.screen().contents()));
            self.parser.process(&bytes);
            self.raw.extend(bytes);
        }
        self
    }

    fn see(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        self.program
            .command(
                "kill",
                &format!("-{name} {}", self.child.process_id().unwrap()),
            )
            .status()
            .unwrap();
        self
    }

    /// The shell would find the terminal as it left it.
    fn restored(&mut self) -> &mut Self {
        self.until(|screen| {
            !screen.alternate_screen()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
                && !screen.hide_cursor()
        });
        let cooked = |_| {
            std::thread::sleep(Duration::from_millis(10));
            format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
        };
        assert!((0..1000).any(cooked));
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _already_gone = self.child.kill();
    }
}

#[test]
fn whole_games_are_played_full_screen_and_reviewed() {
    for (rules, side, placing) in [
        ("classic", 10, "\n"),
        ("torpedo", 10, "\n"),
        ("solo", 7, ""),
    ] {
        let mut terminal = Terminal::open(&format!("--rules {rules} --name Ada"));
        terminal
            .see("New game")
            .keys("\n")
            .keys(placing)
            .see("aiming at")
            .keys(&sweep(side, 1))
            .see("rematch");
        terminal
            .keys("v")
            .see("Skill")
            .keys("q")
            .see("rematch")
            .keys("q")
            .see("Standings")
            .keys("q")
            .restored();
        assert!(terminal.child.wait().unwrap().success());
        assert!(terminal.program.json("games list")[0]["ended"].is_string());
    }
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_sigterm_and_ctrl_z() {
    let in_battle = || {
        let mut terminal = Terminal::open("--rules solo");
        terminal.see("New game").keys("\nb2\n").see("fired at B2");
        terminal
    };
    in_battle().keys("\x03").restored().see("battleship resume");
    in_battle()
        .signal("TERM")
        .restored()
        .see("battleship resume");
    let mut terminal = in_battle();
    terminal.keys("\x1a").restored();
    while !terminal.parser.screen().alternate_screen() {
        terminal.signal("CONT");
        terminal
            .output
            .recv_timeout(Duration::from_millis(200))
            .iter()
            .for_each(|bytes| terminal.parser.process(bytes));
    }
    terminal.see("fired at B2").keys("c3\n").see("fired at C3");
}

#[test]
fn line_mode_wipes_a_fleet_from_the_screen_and_the_scrollback() {
    let mut terminal = Terminal::open("--plain --name Ada");
    terminal
        .see("Type 3")
        .keys("1\nBo\n\n")
        .see("#")
        .keys("\n")
        .see("Bo, press Enter");
    assert!(!terminal.parser.screen().contents().contains('#'));
    assert!(
        String::from_utf8_lossy(&terminal.raw)
            .rsplit('#')
            .next()
            .unwrap()
            .contains("\x1b[2J\x1b[3J")
    );
}

#[test]
fn odds_on_a_terminal_is_a_dialogue_that_takes_back_a_slip() {
    let mut terminal = Terminal::open("odds --rules solo");
    terminal
        .see("205,692 layouts")
        .keys("a1 hit\nb1 miss\n")
        .see("What happened at A2?");
    terminal
        .keys("miss\n")
        .see("No fleet could give that answer")
        .keys("sunk destroyer\n")
        .see("Afloat: Battleship, Submarine.");
    terminal
        .keys("undo\nlog\n")
        .see("A1 hit\nB1 miss\nWhat happened at A2?");
}
