//! Taking over the terminal, waiting on it, and giving it back whatever happens.

use std::io::{self, Stdout, stdout};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{panic, process, thread};

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::app::{App, Flow, Input};
use super::theme::{Glyphs, Theme};
use crate::host::{FirstScreen, Host, Presets, SAVED};

const FRAME: Duration = Duration::from_millis(70);
const CLOCK_TICK: Duration = Duration::from_millis(250);
/// Inputs that have come together are handled before the next drawing, up to this many.
const INPUTS_PER_FRAME: usize = 64;
/// What a Rust program exits with after a panic.
const PANICKED: i32 = 101;

/// Runs until the person leaves. It opens on a `game` if there is one, and at home otherwise.
pub fn run(
    mut host: Box<dyn Host>,
    presets: Presets,
    opening: FirstScreen,
    glyphs: Glyphs,
) -> anyhow::Result<()> {
    let (sender, inputs) = mpsc::channel();
    let from_host = sender.clone();
    host.notify(Arc::new(move || {
        let _the_screen_has_closed = from_host.send(Input::Host);
    }));
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(host, presets, opening, Theme { glyphs, colour });

    restore_on_panic();
    forward_signals(sender.clone())?;
    let played = play(&mut app, sender, &inputs);
    restore();
    if let Some(last_word) = app.leave() {
        crate::complain(last_word);
    }
    if app.is_in_saved_game() {
        crate::complain(SAVED);
    }
    Ok(played?)
}

fn play(app: &mut App, sender: Sender<Input>, inputs: &Receiver<Input>) -> io::Result<()> {
    let mut terminal = take_over()?;
    thread::spawn(move || forward_events(&sender));
    loop {
        terminal.draw(|frame| app.draw(frame))?;
        // With nothing moving, this sleeps until there is input.
        let patience = if app.is_animating() {
            FRAME
        } else if app.is_timed() {
            CLOCK_TICK
        } else {
            Duration::MAX
        };
        let first = match inputs.recv_timeout(patience) {
            Ok(input) => input,
            Err(RecvTimeoutError::Timeout) => Input::Tick,
            Err(RecvTimeoutError::Disconnected) => Input::Quit,
        };
        for input in [first]
            .into_iter()
            .chain(inputs.try_iter())
            .take(INPUTS_PER_FRAME)
        {
            match app.handle(input) {
                Flow::Continue => {}
                Flow::Quit => return Ok(()),
                Flow::Redraw => terminal = take_over()?,
                Flow::Suspend => {
                    suspend()?;
                    terminal = take_over()?;
                }
            }
        }
    }
}

fn take_over() -> io::Result<Terminal<CrosstermBackend<Stdout>>> {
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
    let _terminal_is_gone = execute!(
        stdout(),
        DisableBracketedPaste,
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _terminal_is_gone = terminal::disable_raw_mode();
}

fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        process::exit(PANICKED);
    }));
}

/// Returns once the shell brings the game back.
fn suspend() -> io::Result<()> {
    restore();
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
    Ok(())
}

fn forward_events(inputs: &Sender<Input>) {
    loop {
        let input = event::read().map_or(Input::Quit, Input::Terminal);
        if inputs.send(input).is_err() {
            return;
        }
    }
}

#[cfg(unix)]
fn forward_signals(inputs: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let input = if signal == SIGTSTP {
                Input::Suspend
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
