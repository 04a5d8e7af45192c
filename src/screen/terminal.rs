//! Taking over the terminal, waiting on it, and giving it back whatever happens.

use std::io::{self, stdout};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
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
use super::theme::Theme;
use crate::table::{Sitting, Table};

const FRAME: Duration = Duration::from_millis(70);

/// Runs until the person leaves. It opens on `table` if there is one, and at home otherwise.
pub fn run(sitting: Sitting, table: Option<Table>, ascii: bool) -> anyhow::Result<()> {
    let (sender, inputs) = mpsc::channel();
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(sitting, table, Theme { ascii, colour }, sender.clone());

    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report_panic(panic);
        process::exit(101);
    }));
    forward_signals(sender.clone())?;
    let mut play = || -> io::Result<()> {
        let mut terminal = take_over()?;
        let keys = sender.clone();
        thread::spawn(move || {
            while keys
                .send(event::read().map_or(Input::Quit, Input::Terminal))
                .is_ok()
            {}
        });
        loop {
            terminal.draw(|frame| app.draw(frame))?;
            // With nothing moving, this sleeps until there is input.
            let first = match inputs.recv_timeout(if app.is_animating() {
                FRAME
            } else {
                Duration::MAX
            }) {
                Ok(input) => input,
                Err(RecvTimeoutError::Timeout) => Input::Tick,
                Err(RecvTimeoutError::Disconnected) => Input::Quit,
            };
            for input in std::iter::once(first).chain(inputs.try_iter().take(64)) {
                match app.handle(input) {
                    Flow::Go => {}
                    Flow::Quit => return Ok(()),
                    Flow::Redraw => terminal = take_over()?,
                    Flow::Suspend => {
                        restore();
                        #[cfg(unix)]
                        signal_hook::low_level::emulate_default_handler(
                            signal_hook::consts::SIGTSTP,
                        )?;
                        terminal = take_over()?;
                    }
                }
            }
        }
    };
    let played = play();
    restore();
    app.farewell().into_iter().for_each(crate::complain);
    Ok(played?)
}

fn take_over() -> io::Result<Terminal<CrosstermBackend<io::Stdout>>> {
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
    let modes = execute!(
        stdout(),
        DisableBracketedPaste,
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _terminal_is_gone = terminal::disable_raw_mode().and(modes);
}

#[cfg(unix)]
fn forward_signals(inputs: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let input = |signal| {
        if signal == SIGTSTP {
            Input::Suspend
        } else {
            Input::Quit
        }
    };
    thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|signal| inputs.send(input(signal)).ok())
    });
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(_inputs: Sender<Input>) -> io::Result<()> {
    Ok(())
}
