//! The stack of screens: it routes input to the top one, and draws the frame around it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::Result;
use battleship_client::{Client, FirstScreen, Presets, Update};
use battleship_language::t;
use battleship_protocol::Snapshot;
use battleship_protocol::messages::anyone::said;
use battleship_protocol::messages::presence::send_this_link;
use battleship_protocol::messages::{describe, sentence};
use battleship_text::columns;
use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::battle::BattleScreen;
use super::daily;
use super::input::keys::{self, KeyButton};
use super::input::mouse;
use super::menu::home::HomeScreen;
use super::menu::site::SiteScreen;
use super::menu::who::WhoScreen;
use super::navigation::{Context, Screen, Transition};
use super::placing::PlacingScreen;
use super::theme::{self, Theme};
use super::widgets::text_page::TextScreen;

const SMALLEST: Size = Size::new(80, 24);
const MOST_STATUS_ROWS: u16 = 3;
const DOUBLE_CLICK: Duration = Duration::from_millis(450);
/// The most characters that are taken from a paste.
const LONGEST_PASTE: usize = 64;

pub enum Input {
    Terminal(Event),
    /// The host has an update.
    Host,
    Tick,
    /// The process was suspended, and has been resumed.
    #[cfg(unix)]
    Resumed,
    Quit,
}

/// What the event loop should do next.
#[derive(Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Redraw,
    Suspend,
    Quit,
}

pub struct App {
    context: Context,
    theme: Theme,
    home: Box<dyn Screen>,
    /// The screens above home, the top one last.
    screens: Vec<Box<dyn Screen>>,
    waiting: VecDeque<Event>,
    error: Option<String>,
    /// The opponent's latest phrase, until a key is pressed.
    said: Option<String>,
    is_offline: bool,
    buttons: Vec<KeyButton>,
    /// Where and when a click last pressed a key, or led to another screen.
    last_press: Option<(Position, Instant)>,
    too_small: bool,
}

impl App {
    pub fn new(client: Client, presets: Presets, opening: FirstScreen, theme: Theme) -> Self {
        let mut context = Context {
            choices: presets.over(client.last_choices()),
            edited_rules: None,
            to_copy: None,
            open_invitation: None,
            client,
        };
        let mut home: Box<dyn Screen> = match context.client.whereabouts() {
            Ok(title) => Box::new(SiteScreen::new(title)),
            Err(_) => Box::new(HomeScreen::new(&mut context, &presets)),
        };
        if matches!(opening, FirstScreen::Home) && context.client.is_at_site() {
            home.show(&mut context);
        }
        let is_stranger = presets.player.is_none()
            && !context.client.is_at_site()
            && !context.client.has_usual_player();
        let mut app = Self {
            context,
            theme,
            home,
            screens: Vec::new(),
            waiting: VecDeque::new(),
            error: None,
            said: None,
            is_offline: false,
            buttons: Vec::new(),
            last_press: None,
            too_small: false,
        };
        let opened = match opening {
            FirstScreen::Home if is_stranger => {
                WhoScreen::new(&mut app.context).map(Transition::open)
            }
            FirstScreen::Home => Ok(Transition::Stay),
            FirstScreen::Game(snapshot) => Ok(Transition::Play(snapshot)),
            FirstScreen::Daily(date) => daily::open(date, &mut app.context),
        };
        app.follow(opened);
        app.receive_updates();
        app
    }

    pub fn is_animating(&self) -> bool {
        self.screens
            .last()
            .is_some_and(|screen| screen.is_animating())
    }

    pub fn is_timed(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_timed())
    }

    /// Whether a friend is waiting for the user: at the table if they are at one, and otherwise in any game.
    pub fn awaits_user(&self) -> bool {
        self.screens.first().unwrap_or(&self.home).awaits_user()
    }

    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.context.to_copy.take()
    }

    /// As [`Client::leave`]. It also gives any link that waits for a friend, which could not be selected on the screen.
    pub fn leave(&mut self) -> Vec<String> {
        let invitation = self.context.open_invitation.as_deref().map(send_this_link);
        self.context
            .client
            .leave()
            .into_iter()
            .chain(invitation)
            .collect()
    }

    /// Whether leaving now would leave a game that can be resumed.
    pub fn is_in_saved_game(&self) -> bool {
        self.screens.iter().any(|screen| screen.is_game()) && self.context.client.can_resume_later()
    }

    pub fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Quit => return Flow::Quit,
            #[cfg(unix)]
            Input::Resumed => return Flow::Redraw,
            Input::Host => self.receive_updates(),
            Input::Tick => {
                for screen in &mut self.screens {
                    screen.tick();
                }
            }
            Input::Terminal(Event::Key(key)) if key.kind == KeyEventKind::Release => {}
            Input::Terminal(Event::Key(key)) if key.modifiers == KeyModifiers::CONTROL => {
                match key.code {
                    KeyCode::Char('c') => return Flow::Quit,
                    KeyCode::Char('z') => return Flow::Suspend,
                    KeyCode::Char('l') => return Flow::Redraw,
                    // Some terminals send this for Backspace.
                    KeyCode::Char('h') if !self.too_small => self
                        .waiting
                        .push_back(Event::Key(KeyCode::Backspace.into())),
                    _ => {}
                }
            }
            // Input is ignored while the window is too small to show its effect.
            Input::Terminal(_) if self.too_small => {}
            Input::Terminal(Event::Mouse(event)) if self.is_second_of_double_click(event) => {}
            Input::Terminal(event) => self.waiting.push_back(event),
        }
        while (self.is_offline || !self.top().0.is_busy())
            && let Some(event) = self.waiting.pop_front()
        {
            let clicked = match event {
                Event::Mouse(event) => mouse::click(event),
                _ => None,
            };
            let is_on_key = self.key_pressed(&event).is_some();
            let outcome = self.deliver(event);
            let was_a_press = is_on_key || !matches!(outcome, Ok(Transition::Stay));
            match outcome {
                Ok(Transition::Quit) => return Flow::Quit,
                outcome => self.follow(outcome),
            }
            self.receive_updates();
            if let Some(point) = clicked {
                self.last_press = was_a_press.then(|| (point, Instant::now()));
            }
        }
        Flow::Continue
    }

    /// The second click of a double click is ignored, since the first may have put something else under the pointer.
    fn is_second_of_double_click(&self, event: MouseEvent) -> bool {
        self.last_press.is_some_and(|(point, time)| {
            mouse::click(event) == Some(point) && time.elapsed() < DOUBLE_CLICK
        })
    }

    fn follow(&mut self, outcome: Result<Transition>) {
        match outcome {
            Ok(transition) => self.navigate(transition),
            Err(error) => match sentence(describe(&*error)) {
                long if long.contains('\n') => self.navigate(Transition::open(TextScreen::new(
                    t!("screen-failed"),
                    long.lines().map(String::from),
                ))),
                line => self.error = Some(line),
            },
        }
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Context) {
        match self.screens.last_mut() {
            Some(screen) => (screen.as_mut(), &mut self.context),
            None => (self.home.as_mut(), &mut self.context),
        }
    }

    /// Passes an event to the top screen, as a key or as a mouse event.
    fn deliver(&mut self, event: Event) -> Result<Transition> {
        let keys = self.top().0.keys();
        let pressed = self
            .key_pressed(&event)
            .and_then(|key| keys::accept(&keys, key));
        let is_click =
            matches!(event, Event::Mouse(event) if matches!(event.kind, MouseEventKind::Down(_)));
        if pressed.is_some() || is_click {
            self.error = None;
            self.said = None;
        }
        let (screen, context) = self.top();
        match (pressed, event) {
            (Some(key), _) => screen.on_key(key, context),
            (None, Event::Mouse(event)) => screen.on_mouse(event, context),
            // Pasted text goes only into text fields. A pasted newline or command letter does nothing.
            (None, Event::Paste(text)) => {
                let typed = text
                    .chars()
                    .filter(|&character| keys::is_text(&keys, character));
                for character in typed.take(LONGEST_PASTE) {
                    screen.on_key(KeyCode::Char(character), context)?;
                }
                Ok(Transition::Stay)
            }
            (None, _) => Ok(Transition::Stay),
        }
    }

    /// A click on the bottom line presses the key that it is on.
    fn key_pressed(&self, event: &Event) -> Option<KeyCode> {
        match *event {
            Event::Key(key) => Some(key.code),
            Event::Mouse(event) => {
                let point = mouse::click(event)?;
                Some(
                    self.buttons
                        .iter()
                        .find(|button| button.area.contains(point))?
                        .code,
                )
            }
            _ => None,
        }
    }

    fn receive_updates(&mut self) {
        let mut warning = None;
        while let Some(update) = self.context.client.next_update() {
            let mut transitions = vec![self.home.on_update(&update, &mut self.context)];
            for screen in &mut self.screens {
                transitions.push(screen.on_update(&update, &mut self.context));
            }
            for transition in transitions {
                self.navigate(transition);
            }
            match update {
                Update::Refused(refused) => self.error = Some(refused.to_string()),
                Update::Halted(cause) => {
                    self.waiting.clear();
                    self.screens = vec![Box::new(TextScreen::new(
                        t!("screen-stopped"),
                        cause.lines().map(String::from),
                    ))];
                }
                Update::Said(name, phrase) => self.said = Some(said(&name, phrase)),
                Update::Connected(is_connected) => self.is_offline = !is_connected,
                Update::Games(_) | Update::Snapshot(_) => self.is_offline = false,
                Update::Left => {
                    self.context.open_invitation = None;
                    self.screens.clear();
                    self.home.show(&mut self.context);
                }
                Update::NotSaved(cause) => warning = Some(cause),
                _ => {}
            }
        }
        // The warning opens last, because starting a game replaces all open screens.
        if let Some(warning) = warning {
            self.navigate(Transition::open(TextScreen::new(
                t!("screen-not-saved"),
                [warning, t!("screen-play-on")],
            )));
        }
    }

    fn navigate(&mut self, transition: Transition) {
        match transition {
            Transition::Stay | Transition::Quit => return,
            Transition::Back => drop(self.screens.pop()),
            Transition::PlayerChanged => {
                self.screens.pop();
                let (screen, context) = self.top();
                let reloaded = screen.on_player_change(context);
                self.follow(reloaded.map(|()| Transition::Stay));
            }
            Transition::Open(screen) => self.screens.push(screen),
            Transition::Play(Snapshot::Placing(placing)) => {
                self.screens = vec![Box::new(PlacingScreen::new(*placing))]
            }
            Transition::Play(Snapshot::Firing(firing)) => {
                self.screens = vec![Box::new(BattleScreen::new(*firing))]
            }
        }
        let (screen, context) = self.top();
        screen.show(context);
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        let buffer = frame.buffer_mut();
        self.too_small = area.width < SMALLEST.width || area.height < SMALLEST.height;
        if self.too_small {
            return draw_too_small(area, buffer);
        }
        let keys = self.top().0.keys();
        let theme = self.theme;
        let is_offline = self.is_offline;
        let outage = self.is_offline.then(|| t!("reconnecting"));
        let error = outage
            .or(self.error.clone())
            .map(|error| Line::from(error).bold().fg(theme::DANGER));

        let said = self.said.clone().map(|said| Line::from(said).bold());

        let (screen, _) = self.top();
        let status = error.unwrap_or_else(|| screen.status());
        let words: Vec<Line> = said.into_iter().chain([status]).collect();
        let words = Paragraph::new(words).centered().wrap(Wrap { trim: true });
        let status_rows = (words.line_count(area.width) as u16).clamp(1, MOST_STATUS_ROWS);
        let [title, body, status, bar] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(status_rows),
            Constraint::Length(keys::height(&keys, area.width)),
        ])
        .areas(area);
        words.render(status, buffer);
        let brand = format!(" {} ", t!("game-name").to_uppercase())
            .bold()
            .reversed()
            .fg(theme::ACCENT);
        // The opponent's presence and clock are hidden while offline, since they may be stale.
        let corner_status = if is_offline {
            Line::default()
        } else {
            screen.corner_status()
        };
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(corner_status.width() as u16 + 1),
        ];
        let [title, corner] = Layout::horizontal(widths).spacing(1).areas(title);
        let room = usize::from(title.width).saturating_sub(brand.width() + 1);
        let words = columns::shortened(&screen.title(), room);
        Line::from(vec![brand, " ".into(), words.into()]).render(title, buffer);
        corner_status.render(corner, buffer);
        screen.draw(body, buffer, theme);
        self.buttons = keys::draw(&keys, bar, buffer);
        theme.finish(buffer);
    }
}

fn draw_too_small(area: Rect, buffer: &mut Buffer) {
    let text = t!(
        "screen-too-small",
        width = area.width,
        height = area.height,
        least_width = SMALLEST.width,
        least_height = SMALLEST.height
    );
    Paragraph::new(text)
        .wrap(Wrap { trim: true })
        .render(area, buffer);
}
