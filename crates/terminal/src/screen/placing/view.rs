//! Drawing a fleet that is being placed.

use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::{play, rules, shapes};
use battleship_protocol::{PlacedShip, Placing};
use battleship_rules::{Cell, Place};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, Widget};

use crate::screen::board::geometry::{self, Geometry};
use crate::screen::board::palette::Owner;
use crate::screen::board::{Board, ShipPreview};
use crate::screen::theme::{self, Theme};
use crate::screen::widgets::viewport::Viewport;

const LIST_WIDTH: u16 = 36;
/// The list of ships shrinks to this width to make room for the board.
const NARROWEST_LIST: u16 = 27;
/// Room for the title of a narrow board.
const NARROWEST_BOARD: u16 = 24;
const NAME_WIDTH: usize = 14;
/// A longer ship is given as a number, and not drawn.
const LONGEST_DRAWN: usize = 8;
const HAND_OVER: Size = Size::new(76, 6);

/// The table's snapshot, with the user's cursor and selection.
pub struct PlacingView<'a> {
    pub placing: &'a Placing,
    pub cursor: Cell,
    /// The slot of the ship under the cursor, or in hand.
    pub chosen: Option<usize>,
    /// Where the chosen ship is being held, if it has been lifted.
    pub held_at: Option<Place>,
    pub theme: Theme,
}

/// Where the things that can be clicked were drawn.
#[derive(Default)]
pub struct PlacingLayout {
    pub board: Geometry,
    pub list: Viewport,
}

impl PlacingView<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, layout: &mut PlacingLayout) {
        let rules = self.placing.rules();
        let scale = geometry::scale(
            rules,
            Size::new(area.width - NARROWEST_LIST, area.height),
            0,
        );
        let outer = geometry::outer(rules, scale);
        let width = outer.width.max(NARROWEST_BOARD);
        let area = theme::centred(area, width + 1 + LIST_WIDTH, outer.height);
        let [left, right] = Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)])
            .spacing(1)
            .areas(area);

        let block = theme::panel(t!("screen-ships"));
        let chosen_row = self
            .placing
            .ships
            .iter()
            .position(|ship| Some(ship.slot) == self.chosen);
        let rows = self.placing.ships.iter().map(|ship| self.list_row(ship));
        let list = theme::list(rows, chosen_row);
        layout
            .list
            .draw(list, chosen_row.unwrap_or(0), block, right, buffer);
        layout.board = self.draw_board(left, scale, buffer);
    }

    fn draw_board(&self, area: Rect, scale: Size, buffer: &mut Buffer) -> Geometry {
        let mut waters = self.placing.waters();
        let mut preview = None;
        if let Some(place) = self.held_at
            && let Some(ship) = self.chosen.and_then(|slot| self.placing.ship(slot))
        {
            waters.ships.retain(|other| other != ship);
            preview = Some(ShipPreview {
                cells: place.cells(),
                fits: self.placing.check(ship.slot, place.into()).is_ok(),
            });
        }
        let board = Board {
            cursor: Some(self.cursor),
            preview,
            owner: Owner::Viewer,
            ..Board::new(self.placing.rules(), &waters)
        };
        let block = theme::focused_panel(t!("fleet-of", name = self.placing.seating.you.as_str()));
        board.draw(block, area, scale, buffer, self.theme)
    }

    fn list_row(&self, ship: &PlacedShip) -> theme::ListRow {
        let class = self.placing.rules().fleet().nth(ship.slot);
        let shaped = class
            .map(|class| class.shapes())
            .filter(|shapes| !shapes.is_straight());
        let mut about = if let Some(shapes) = shaped {
            shapes::name(shapes).unwrap_or_else(|| t!("screen-shaped", size = ship.size))
        } else if ship.size > LONGEST_DRAWN {
            t!("measures-long", size = ship.size)
        } else {
            self.theme.hull().to_string().repeat(ship.size)
        };
        if let Some(worth) = rules::worth(self.placing.rules(), ship.value) {
            about += &format!(" {worth}");
        }
        let name = |ship: &PlacedShip| names::ship_in(self.placing.rules(), ship.slot).to_string();
        let width = theme::name_column(self.placing.ships.iter().map(name), NAME_WIDTH);
        theme::list_row(&name(ship), width, &about)
    }
}

/// Draws the notice that hides a fleet until its owner is alone at the keyboard.
pub fn draw_hand_over(placing: &Placing, area: Rect, buffer: &mut Buffer) {
    let seating = &placing.seating;
    let text = Text::from_iter([
        "".into(),
        t!("screen-hand-over", name = seating.you.as_str()).bold(),
        t!(
            "screen-look-away",
            name = play::name(seating, seating.seat.other())
        )
        .into(),
    ]);
    let area = theme::centred(area, HAND_OVER.width, HAND_OVER.height);
    Paragraph::new(text)
        .centered()
        .block(theme::focused_panel(t!("screen-secret")))
        .render(area, buffer);
}
