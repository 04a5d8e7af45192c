//! The placing screen's state and input, for one person at a time.

mod held;
mod view;

use std::time::Instant;

use anyhow::Result;
use battleship_client::Update;
use battleship_language::t;
use battleship_protocol::messages::Explain;
use battleship_protocol::messages::anyone;
use battleship_protocol::messages::names;
use battleship_protocol::messages::presence::{leaving_question, pace, send_this_link};
use battleship_protocol::messages::{placing, sentence};
use battleship_protocol::{Placing, Request, Snapshot};
use battleship_rules::{Cell, Shapes, ShipClass};
use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::board::geometry;
use super::input::keys::{self, Key};
use super::input::mouse;
use super::navigation::{Context, Screen, Transition};
use super::presence;
use super::theme::{self, Theme};
use super::widgets::text_page::TextScreen;
use held::HeldShip;
use view::{PlacingLayout, PlacingView};

#[derive(Clone, Copy)]
enum Reshaping {
    Turn,
    Mirror,
    Bend,
}

pub struct PlacingScreen {
    placing: Placing,
    /// Whether the fleet is hidden until its owner is alone at the keyboard.
    is_handing_over: bool,
    cursor: Cell,
    held: Option<HeldShip>,
    /// The ship that has been asked to turn, mirror or bend, which the cursor will follow.
    turning: Option<usize>,
    /// The link to the table, while it waits for a friend.
    invitation: Option<String>,
    has_copied: bool,
    opened: Instant,
    /// Whether the user is being asked to confirm leaving.
    is_leaving: bool,
    layout: PlacingLayout,
}

impl PlacingScreen {
    pub fn new(placing: Placing) -> Self {
        Self {
            is_handing_over: placing.seating.shared,
            cursor: geometry::middle(placing.rules()),
            placing,
            held: None,
            turning: None,
            invitation: None,
            has_copied: false,
            opened: Instant::now(),
            is_leaving: false,
            layout: PlacingLayout::default(),
        }
    }

    /// The ship in hand, or else the one under the cursor.
    fn chosen(&self) -> Option<usize> {
        match self.held {
            Some(held) => Some(held.slot),
            None => Some(self.placing.ship_at(self.cursor)?.slot),
        }
    }

    fn offers_computer(&self) -> bool {
        self.placing.seating.is_seeking() && self.opened.elapsed() >= anyone::PATIENCE
    }

    /// The key for when the other seat is empty.
    fn waiting_key(&self) -> Option<Key> {
        if self.offers_computer() {
            return Some(Key::letter('p', t!("do-play-computer")));
        }
        self.invitation
            .as_ref()
            .map(|_| Key::letter('i', t!("do-copy-link")))
    }

    fn select(&mut self, slot: usize) {
        if let Some(first) = self.placing.ship(slot).and_then(|ship| ship.cells().nth(0)) {
            self.cursor = first;
        }
    }

    fn select_next(&mut self) {
        let ships = self.placing.rules().fleet().count();
        self.select(self.chosen().map_or(0, |slot| (slot + 1) % ships));
    }

    fn pick_up(&mut self) {
        let ship = self.placing.ship_at(self.cursor);
        self.held = ship.and_then(|ship| HeldShip::by(self.cursor, ship));
    }

    /// Moves the cursor, and any ship held with it, which stops at the edges.
    fn move_cursor(&mut self, to: Cell) {
        let rules = self.placing.rules();
        self.cursor = self.held.as_mut().map_or(to, |held| held.carry(to, rules));
    }

    /// Drops the held ship. If the ship does not fit there, it stays held, and the status line says why.
    fn drop_ship(&mut self, context: &mut Context) {
        if let Some(HeldShip { slot, place, .. }) = self.held
            && self.placing.check(slot, place.into()).is_ok()
        {
            self.held = None;
            context.client.send(Request::Move {
                ship: slot,
                location: place.into(),
            });
        }
    }

    fn reshape(&mut self, change: Reshaping, context: &mut Context) {
        let Some(ship) = self.chosen() else {
            return;
        };
        let class = self.placing.rules().fleet().nth(ship);
        if let (Some(held), Some(class)) = (&mut self.held, class) {
            let shape = held.place.shape;
            held.place.shape = match change {
                Reshaping::Turn => shape.turned(),
                Reshaping::Mirror => shape.mirrored(),
                Reshaping::Bend => class
                    .shapes()
                    .bends_of(shape)
                    .first()
                    .copied()
                    .unwrap_or(shape),
            };
            return self.move_cursor(self.cursor);
        }
        self.turning = Some(ship);
        context.client.send(match change {
            Reshaping::Turn => Request::Rotate { ship },
            Reshaping::Mirror => Request::Mirror { ship },
            Reshaping::Bend => Request::Bend { ship },
        });
    }

    /// The keys that turn a ship, and that mirror or bend one where the rules have such ships.
    fn reshaping_keys(&self) -> Vec<Key> {
        let shapes = self.placing.rules().classes().iter().map(ShipClass::shapes);
        let mut keys = vec![Key::letter('r', t!("do-turn"))];
        if shapes.clone().any(Shapes::has_mirror_images) {
            keys.push(Key::letter('m', t!("do-mirror")));
        }
        if shapes.clone().any(Shapes::is_free) {
            keys.push(Key::letter('b', t!("do-bend")));
        }
        keys
    }

    fn point_at(&mut self, cell: Cell, kind: MouseEventKind, context: &mut Context) {
        match (kind, &mut self.held) {
            (MouseEventKind::Down(MouseButton::Left), None) => {
                self.move_cursor(cell);
                self.pick_up();
            }
            (MouseEventKind::Down(MouseButton::Left), Some(_)) => {
                self.move_cursor(cell);
                self.drop_ship(context);
            }
            (MouseEventKind::Down(_), _) => {
                self.move_cursor(cell);
                self.reshape(Reshaping::Turn, context);
            }
            (MouseEventKind::Drag(_), Some(held)) => {
                held.is_dragged |= cell != self.cursor;
                self.move_cursor(cell);
            }
            (MouseEventKind::Moved, Some(_)) => self.move_cursor(cell),
            _ => {}
        }
    }
}

impl Screen for PlacingScreen {
    fn title(&self) -> String {
        if let Some(allowance) = self.placing.seating.allowance {
            return format!(
                "{} · {}",
                names::rule_set(self.placing.rules().name()),
                pace(allowance)
            );
        }
        t!(
            "screen-placing-title",
            rules = names::rule_set(self.placing.rules().name()),
            name = self.placing.seating.you.as_str()
        )
    }

    fn keys(&self) -> Vec<Key> {
        if self.is_handing_over {
            // Not Enter, or pressing it twice to accept one fleet would show the next.
            return vec![
                Key::letter(' ', t!("do-show-my-fleet")),
                Key::back(t!("do-home")),
            ];
        }
        if self.is_leaving {
            return keys::yes_or_no();
        }
        if self.placing.ready {
            let mut keys = presence::keys(&self.placing.seating);
            keys.extend(self.waiting_key());
            keys.extend([
                Key::letter('c', t!("do-change-my-fleet")),
                Key::letter('l', t!("do-leave")),
                Key::back(t!("do-home")),
            ]);
            return keys;
        }
        if self.held.is_some() {
            let mut keys = vec![Key::group(keys::ARROWS, "←↑↓→", t!("do-move"))];
            keys.extend(self.reshaping_keys());
            keys.extend([
                Key::letter(' ', t!("do-drop")).and(&[KeyCode::Enter]),
                Key::back(t!("do-put-back")),
            ]);
            return keys;
        }
        let mut keys = vec![
            Key::new(KeyCode::Enter, t!("do-ready")),
            Key::group(
                keys::ARROWS,
                if self.placing.can_reuse {
                    keys::name(KeyCode::Tab)
                } else {
                    format!("←↑↓→ {}", keys::name(KeyCode::Tab))
                },
                t!("do-ship"),
            )
            .and(&[KeyCode::Tab]),
            Key::letter(' ', t!("do-lift")),
        ];
        keys.extend(self.reshaping_keys());
        keys.push(Key::letter('s', t!("do-shuffle")));
        keys.extend(
            self.placing
                .can_reuse
                .then(|| Key::letter('u', t!("do-last"))),
        );
        keys.extend(self.waiting_key());
        keys.extend([Key::letter('?', t!("do-rules")), Key::back(t!("do-home"))]);
        keys
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        if std::mem::take(&mut self.is_leaving) {
            if key == KeyCode::Char('y') {
                context.client.send(Request::Leave);
            }
            return Ok(Transition::Stay);
        }
        if let Some(request) = presence::request(&self.placing.seating, key) {
            context.client.send(request);
            return Ok(Transition::Stay);
        }
        self.has_copied = key == KeyCode::Char('i');
        match key {
            KeyCode::Char('i') => context.to_copy = self.invitation.clone(),
            KeyCode::Char('p') => {
                return Ok(Transition::Play(
                    context.client.play_computer_instead(self.placing.rules())?,
                ));
            }
            KeyCode::Char('c') => context.client.send(Request::Unready),
            KeyCode::Char('l') => self.is_leaving = true,
            KeyCode::Esc | KeyCode::Char('q') if self.held.is_some() => self.held = None,
            KeyCode::Esc | KeyCode::Char('q') => return Ok(Transition::Back),
            KeyCode::Char(' ') if self.is_handing_over => self.is_handing_over = false,
            KeyCode::Char(' ') | KeyCode::Enter if self.held.is_some() => self.drop_ship(context),
            KeyCode::Char(' ') => self.pick_up(),
            KeyCode::Enter => context.client.send(Request::Ready),
            KeyCode::Char('r') => self.reshape(Reshaping::Turn, context),
            KeyCode::Char('m') => self.reshape(Reshaping::Mirror, context),
            KeyCode::Char('b') => self.reshape(Reshaping::Bend, context),
            KeyCode::Char('u') => context.client.send(Request::Reuse),
            KeyCode::Char('s') => context.client.send(Request::Shuffle),
            KeyCode::Char('?') => {
                return Ok(Transition::open(TextScreen::rules(self.placing.rules())));
            }
            KeyCode::Tab => self.select_next(),
            arrow => self.move_cursor(geometry::stepped(self.placing.rules(), self.cursor, arrow)),
        }
        Ok(Transition::Stay)
    }

    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        if self.is_handing_over || self.placing.ready {
            return Ok(Transition::Stay);
        }
        let is_release = event.kind == MouseEventKind::Up(MouseButton::Left);
        if is_release && self.held.is_some_and(|held| held.is_dragged) {
            self.drop_ship(context);
        } else if let Some(cell) = self.layout.board.cell_at(mouse::position(event)) {
            self.point_at(cell, event.kind, context);
        } else if let Some(row) = self.layout.list.clicked_row(event)
            && let Some(ship) = self.placing.ships.get(row)
            && self.held.is_none()
        {
            self.select(ship.slot);
        }
        Ok(Transition::Stay)
    }

    fn show(&mut self, context: &mut Context) {
        let is_open = self.placing.seating.opponent.is_none();
        self.invitation = context.client.invitation().filter(|_| is_open);
        context.open_invitation = self.invitation.clone();
    }

    fn awaits_user(&self) -> bool {
        self.placing.awaits_viewer()
    }

    fn corner_status(&self) -> Line<'static> {
        presence::corner_status(&self.placing.seating)
    }

    fn is_timed(&self) -> bool {
        self.placing.seating.clock.is_some() || self.placing.seating.is_seeking()
    }

    fn on_update(&mut self, update: &Update, context: &mut Context) -> Transition {
        let turned = self.turning.take();
        match update {
            Update::Snapshot(Snapshot::Placing(next))
                if next.seating.seat == self.placing.seating.seat =>
            {
                self.placing = (**next).clone();
                self.show(context);
                if let Some(slot) = turned {
                    self.select(slot);
                }
                Transition::Stay
            }
            // The next person is to place, or the battle has begun.
            Update::Snapshot(next) => {
                context.open_invitation = None;
                Transition::Play(next.clone())
            }
            _ => Transition::Stay,
        }
    }

    fn status(&self) -> Line<'static> {
        if self.is_handing_over {
            return Line::default();
        }
        if self.is_leaving {
            return leaving_question(&self.placing.seating).bold().into();
        }
        if self.has_copied {
            return t!("screen-copied").into();
        }
        let Some(HeldShip { slot, place, .. }) = self.held else {
            if let Some(alert) = presence::alert(&self.placing.seating) {
                return alert;
            }
            if self.offers_computer() {
                return anyone::nobody_yet().into();
            }
            if self.placing.seating.with_anyone && !self.placing.ready {
                return anyone::terms().into();
            }
            if self.placing.ready {
                return placing::status(&self.placing).into();
            }
            if self.placing.can_reuse {
                return t!("screen-placing-with-last").into();
            }
            return t!("screen-placing").into();
        };
        match self.placing.check(slot, place.into()) {
            Ok(()) => placing::whereabouts(self.placing.rules(), slot, place.into()).into(),
            Err(error) => Line::from(sentence(error.explain()))
                .bold()
                .fg(theme::DANGER),
        }
    }

    fn draw(&mut self, mut area: Rect, buffer: &mut Buffer, theme: Theme) {
        if self.is_handing_over {
            return view::draw_hand_over(&self.placing, area, buffer);
        }
        if let Some(link) = &self.invitation {
            let words = Paragraph::new(send_this_link(link))
                .bold()
                .centered()
                .wrap(Wrap { trim: true });
            let rows = Constraint::Length(words.line_count(area.width) as u16);
            let [top, rest] = Layout::vertical([rows, Constraint::Fill(1)]).areas(area);
            words.render(top, buffer);
            area = rest;
        }
        let view = PlacingView {
            placing: &self.placing,
            cursor: self.cursor,
            chosen: self.chosen(),
            held_at: self.held.map(|held| held.place),
            theme,
        };
        view.draw(area, buffer, &mut self.layout);
    }
}
