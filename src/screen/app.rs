//! The stack of screens: it routes input to the top one, and draws the frame around it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use battleship_rules::Seat;
use crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::battle::Battle;
use super::home::Home;
use super::keys::{self, Key};
use super::page::Page;
use super::theme::{self, Theme};
use crate::league::Action;
use crate::present::review::Report;
use crate::present::sentence;
use crate::table::{Hint, Sitting, Table};

const SMALLEST: Size = Size::new(80, 24);

pub enum Input {
    Terminal(Event),
    Done(Done),
    Tick,
    Suspend,
    Quit,
}

/// The result of work done off the drawing thread.
pub enum Done {
    Move(Seat, Action),
    /// For the position with this ticket.
    Hint(u64, Option<Box<Hint>>),
    Review(u64, Result<Arc<Report>, String>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Flow {
    Go,
    Redraw,
    Suspend,
    Quit,
}

/// Where a screen sends the person next.
pub enum Go {
    Stay,
    Open(Box<dyn Screen>),
    /// Goes home, and opens this from there.
    Start(Box<dyn Screen>),
    Back,
    Quit,
}

pub struct Context {
    pub sitting: Sitting,
    inputs: Sender<Input>,
    tickets: u64,
    /// How many jobs are under way.
    pub jobs: usize,
}

impl Context {
    /// Runs a job on another thread, and gives the ticket that the job is given.
    pub fn spawn(&mut self, job: impl FnOnce(u64) -> Done + Send + 'static) -> u64 {
        (self.tickets, self.jobs) = (self.tickets + 1, self.jobs + 1);
        let (inputs, ticket) = (self.inputs.clone(), self.tickets);
        std::thread::spawn(move || inputs.send(Input::Done(job(ticket))).is_ok());
        ticket
    }
}

/// An error from a screen is shown on the status line, and the screen stays.
pub trait Screen {
    fn title(&self) -> String;
    /// The keys that work now. No other key reaches [`Screen::press`], and the bottom line is drawn from these.
    fn keys(&self) -> Vec<Key>;
    fn press(&mut self, key: KeyCode, context: &mut Context) -> anyhow::Result<Go>;
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme);
    fn status(&self) -> Line<'static> {
        Line::default()
    }
    fn point(&mut self, _mouse: MouseEvent, _context: &mut Context) -> anyhow::Result<Go> {
        Ok(Go::Stay)
    }
    /// Called whenever the screen comes to the top.
    fn show(&mut self, _context: &mut Context) {}
    fn finish(&mut self, _done: &Done, _context: &mut Context) -> anyhow::Result<()> {
        Ok(())
    }
    /// Input waits while this is true, so that what is typed ahead of the computer's move is not lost.
    fn is_busy(&self) -> bool {
        false
    }
    fn is_animating(&self) -> bool {
        false
    }
    fn tick(&mut self) {}
    /// The game that leaving would leave unfinished.
    fn table(&self) -> Option<&Table> {
        None
    }
}

pub struct App {
    pub context: Context,
    theme: Theme,
    /// Home is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    waiting: VecDeque<Event>,
    error: Option<String>,
    /// Where each key stands on the bottom line.
    buttons: Vec<(Rect, KeyCode)>,
    too_small: bool,
}

impl App {
    pub fn new(
        sitting: Sitting,
        table: Option<Table>,
        theme: Theme,
        inputs: Sender<Input>,
    ) -> Self {
        let context = Context {
            sitting,
            inputs,
            tickets: 0,
            jobs: 0,
        };
        let (screens, waiting, buttons) = (Vec::new(), VecDeque::new(), Vec::new());
        let mut app = Self {
            context,
            theme,
            screens,
            waiting,
            error: None,
            buttons,
            too_small: false,
        };
        app.go(Ok(Go::Open(Box::new(Home::default()))));
        app.go(Ok(table.map_or(Go::Stay, |table| {
            Go::Start(Box::new(Battle::new(table)))
        })));
        app
    }

    pub fn is_animating(&self) -> bool {
        self.screens
            .last()
            .is_some_and(|screen| screen.is_animating())
    }

    /// What to say once the terminal is given back.
    pub fn farewell(&self) -> Option<&'static str> {
        let unfinished = self
            .screens
            .iter()
            .find_map(|screen| screen.table())
            .filter(|table| table.turn().is_some());
        unfinished
            .filter(|table| self.context.sitting.is_saved(table))
            .map(|_| crate::present::story::SAVED)
    }

    pub fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Quit => return Flow::Quit,
            Input::Suspend => return Flow::Suspend,
            Input::Tick => self.screens.iter_mut().for_each(|screen| screen.tick()),
            Input::Done(done) => {
                self.context.jobs -= 1;
                let finished = self
                    .screens
                    .iter_mut()
                    .try_for_each(|screen| screen.finish(&done, &mut self.context));
                self.go(finished.map(|()| Go::Stay));
            }
            Input::Terminal(Event::Key(key)) if key.kind == KeyEventKind::Release => {}
            Input::Terminal(Event::Key(key)) if key.modifiers == KeyModifiers::CONTROL => {
                match key.code {
                    KeyCode::Char('c') => return Flow::Quit,
                    KeyCode::Char('z') => return Flow::Suspend,
                    KeyCode::Char('l') => return Flow::Redraw,
                    _ => {}
                }
            }
            // What cannot be seen is not acted on.
            Input::Terminal(_) if self.too_small => {}
            Input::Terminal(event) => self.waiting.push_back(event),
        }
        while let Some(screen) = self.screens.last_mut().filter(|screen| !screen.is_busy()) {
            let Some(event) = self.waiting.pop_front() else {
                break;
            };
            let pressed = match event {
                Event::Key(key) => Some(key.code),
                Event::Mouse(mouse) => match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => self
                        .buttons
                        .iter()
                        .find(|(area, _)| area.contains(at(mouse)))
                        .map(|button| button.1),
                    _ => None,
                },
                _ => None,
            };
            let go = match (
                pressed.and_then(|key| keys::accept(&screen.keys(), key)),
                event,
            ) {
                (Some(key), _) => {
                    self.error = None;
                    screen.press(key, &mut self.context)
                }
                (None, Event::Mouse(mouse)) => {
                    self.error
                        .take_if(|_| matches!(mouse.kind, MouseEventKind::Down(_)));
                    screen.point(mouse, &mut self.context)
                }
                // Pasted text is only ever text: it presses no key, Enter least of all.
                (None, Event::Paste(text)) => {
                    let keys = screen.keys();
                    let mut typed = text.chars().filter(|&c| keys::is_text(&keys, c)).take(64);
                    typed
                        .try_for_each(|c| {
                            screen.press(KeyCode::Char(c), &mut self.context).map(drop)
                        })
                        .map(|()| Go::Stay)
                }
                _ => continue,
            };
            if self.go(go) == Flow::Quit {
                return Flow::Quit;
            }
        }
        Flow::Go
    }

    fn go(&mut self, go: anyhow::Result<Go>) -> Flow {
        let moved = !matches!(go, Ok(Go::Stay) | Err(_));
        match go {
            Err(error) => self.error = Some(sentence(format!("{error:#}"))),
            Ok(Go::Stay) => {}
            Ok(Go::Quit) => return Flow::Quit,
            Ok(Go::Back) => self.screens.truncate((self.screens.len() - 1).max(1)),
            Ok(Go::Open(screen)) => self.screens.push(screen),
            Ok(Go::Start(screen)) => drop(self.screens.splice(1.., [screen])),
        }
        if let Some(screen) = self.screens.last_mut().filter(|_| moved) {
            screen.show(&mut self.context);
        }
        if let Some(warning) = self.context.sitting.take_warning() {
            self.screens.push(Box::new(Page::text(
                "Not saved",
                [warning, "You can play on.".into()],
            )));
        }
        Flow::Go
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let (area, buffer) = (frame.area(), frame.buffer_mut());
        self.too_small = area.width < SMALLEST.width || area.height < SMALLEST.height;
        let Some(screen) = self.screens.last_mut().filter(|_| !self.too_small) else {
            let (has, needs) = (
                format!("{}x{}", area.width, area.height),
                format!("{}x{}", SMALLEST.width, SMALLEST.height),
            );
            let text = format!(
                "This window is too small: {has}, and the game needs {needs}. Enlarge it to go on, or press Ctrl-C to leave. Nothing is lost."
            );
            return Paragraph::new(text)
                .wrap(Wrap { trim: true })
                .render(area, buffer);
        };
        let lines = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ];
        let [title, body, status, bar] = Layout::vertical(lines).areas(area);
        Line::from(vec![
            " BATTLESHIP ".bold().reversed().fg(theme::ACCENT),
            " ".into(),
            screen.title().into(),
        ])
        .render(title, buffer);
        screen.draw(body, buffer, self.theme);
        let error = self
            .error
            .clone()
            .map(|error| Line::from(error).bold().fg(theme::DANGER));
        error
            .unwrap_or_else(|| screen.status())
            .centered()
            .render(status, buffer);
        self.buttons = keys::draw(&screen.keys(), bar, buffer);
        self.theme.finish(buffer);
    }
}

pub fn at(mouse: MouseEvent) -> Position {
    Position::new(mouse.column, mouse.row)
}

/// The row of a list that a left click is on.
pub fn clicked_row(mouse: MouseEvent, list: Rect) -> Option<usize> {
    let clicked = mouse.kind == MouseEventKind::Down(MouseButton::Left) && list.contains(at(mouse));
    clicked.then(|| usize::from(mouse.row - list.y))
}
