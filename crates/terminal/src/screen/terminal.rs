//! Setting up the terminal, running the event loop, and restoring the terminal on any exit.

use std::io::{self, Stdout, stdout};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{panic, process, thread};

use battleship_client::{Client, FirstScreen, Presets};
use battleship_language::t;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::app::{App, Flow, Input};
use super::input::paste;
use super::theme::{Colours, Glyphs, Theme};
use crate::attention::Attention;

const FRAME: Duration = Duration::from_millis(70);
const CLOCK_TICK: Duration = Duration::from_millis(250);
const PASTE_GAP: Duration = Duration::from_millis(3);
/// Inputs that have come together are handled before the next drawing, up to this many.
const INPUTS_PER_FRAME: usize = 64;
/// What a Rust program exits with after a panic.
const PANICKED: i32 = 101;

/// Runs the full screen, starting at `opening`, until the user quits.
pub fn run(
    mut client: Client,
    presets: Presets,
    opening: FirstScreen,
    glyphs: Glyphs,
) -> anyhow::Result<()> {
    let (sender, inputs) = mpsc::channel();
    let from_host = sender.clone();
    client.notify(Arc::new(move || {
        // Sending fails only if the event loop has already ended.
        let _ = from_host.send(Input::Host);
    }));
    let colours = Colours::of_terminal();
    let mut app = App::new(client, presets, opening, Theme { glyphs, colours });

    restore_on_panic();
    forward_signals(sender.clone())?;
    let played = play(&mut app, sender, &inputs);
    restore();
    for words in app.leave() {
        battleship_text::complain(words);
    }
    if app.is_in_saved_game() {
        battleship_text::complain(t!("game-saved"));
    }
    Ok(played?)
}

fn play(app: &mut App, sender: Sender<Input>, inputs: &Receiver<Input>) -> io::Result<()> {
    let mut terminal = set_up()?;
    thread::spawn(move || forward_events(&sender));
    let mut attention = Attention::default();
    attention.update(app.awaits_user(), true);
    loop {
        terminal.draw(|frame| app.draw(frame))?;
        if let Some(text) = app.take_text_to_copy() {
            execute!(stdout(), CopyToClipboard::to_clipboard_from(text))?;
        }
        // With nothing moving, this sleeps until there is input.
        let timeout = if app.is_animating() {
            FRAME
        } else if app.is_timed() {
            CLOCK_TICK
        } else {
            Duration::MAX
        };
        let first = match inputs.recv_timeout(timeout) {
            Ok(input) => input,
            Err(RecvTimeoutError::Timeout) => Input::Tick,
            Err(RecvTimeoutError::Disconnected) => Input::Quit,
        };
        for input in [first]
            .into_iter()
            .chain(inputs.try_iter())
            .take(INPUTS_PER_FRAME)
        {
            let is_users_doing = !matches!(input, Input::Host);
            let flow = app.handle(input);
            attention.update(app.awaits_user(), is_users_doing);
            match flow {
                Flow::Continue => {}
                Flow::Quit => return Ok(()),
                Flow::Redraw => terminal = set_up()?,
                Flow::Suspend => {
                    suspend()?;
                    terminal = set_up()?;
                }
            }
        }
    }
}

fn set_up() -> io::Result<Terminal<CrosstermBackend<Stdout>>> {
    terminal::enable_raw_mode()?;
    execute!(
        stdout(),
        EnterAlternateScreen,
        EnableMouseCapture,
        EnableBracketedPaste,
        Clear(ClearType::All)
    )?;
    Terminal::new(CrosstermBackend::new(stdout()))
}

fn restore() {
    // These fail only if the terminal has gone, and then there is nothing to restore.
    let _ = execute!(
        stdout(),
        DisableBracketedPaste,
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        process::exit(PANICKED);
    }));
}

/// Does what the terminal would for Ctrl-Z, and returns once the shell brings the game back.
///
/// The whole job is stopped, since a script that started the game would otherwise keep the shell waiting. Where no shell
/// could bring it back, as under `ssh -t`, the system ignores the signal.
fn suspend() -> io::Result<()> {
    restore();
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    Ok(())
}

fn forward_events(inputs: &Sender<Input>) {
    while let Ok(events) = read_events() {
        for event in events {
            if inputs.send(Input::Terminal(event)).is_err() {
                return;
            }
        }
    }
    // Sending fails only if the event loop has already ended.
    let _ = inputs.send(Input::Quit);
}

/// Reads the next event. On Windows, which does not mark pastes, reads a whole burst of events to detect one.
fn read_events() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    if !cfg!(windows) {
        return Ok(burst);
    }
    while event::poll(PASTE_GAP)? {
        burst.push(event::read()?);
    }
    Ok(paste::recognise(burst))
}

#[cfg(unix)]
fn forward_signals(inputs: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let input = if signal == SIGCONT {
                Input::Resumed
            } else {
                Input::Quit
            };
            if inputs.send(input).is_err() {
                return;
            }
        }
    });
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(_inputs: Sender<Input>) -> io::Result<()> {
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IS_THE_CHILD: &str = "BATTLESHIP_TEST_PANICS";

    /// The test runs itself again on a pseudo-terminal, and that run panics.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        if std::env::var_os(IS_THE_CHILD).is_some() {
            restore_on_panic();
            set_up().unwrap();
            unreachable!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(IS_THE_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        let mut output = pty.master.try_clone_reader().unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        // Reading a pseudo-terminal ends in an error when the child exits.
        let _ = output.read_to_end(&mut bytes);
        assert_eq!(child.wait().unwrap().exit_code(), PANICKED as u32);

        assert!(
            String::from_utf8_lossy(&bytes).contains("\x1b[?1049h"),
            "it was taken over"
        );
        let mut parser = vt100::Parser::default();
        parser.process(&bytes);
        let screen = parser.screen();
        assert!(!screen.alternate_screen() && screen.contents().contains("on purpose"));
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let flags = pty.master.get_termios().unwrap().local_flags;
        assert!(flags.iter_names().any(|(name, _)| name == "ICANON"));
    }
}
