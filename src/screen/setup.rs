//! Choosing a new game.

use anyhow::Result;
use battleship_engine::Level;
use battleship_rules::{RuleSet, Seat};
use battleship_table::words::rules::{level_summary, summary};
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget};

use super::keys::{self, Key};
use super::navigation::{Context, Go, Screen};
use super::text::TextScreen;
use super::theme::{self, Theme};
use super::{choices, mouse};
use crate::host::Choices;

const WIDTH: u16 = 80;
const NAME_WIDTH: usize = 9;
/// A few more than a name may have, so that one that is too long is told so.
const MOST_TYPED: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Rules,
    Opponent,
    Name(Seat),
}

pub struct SetupScreen {
    choices: Choices,
    rule_sets: Vec<RuleSet>,
    /// `None` is a person.
    opponents: Vec<Option<Level>>,
    focus: Field,
    /// Whether the name in focus is still the one offered, which typing replaces.
    is_untouched: bool,
    areas: Vec<(Field, Rect)>,
}

impl SetupScreen {
    pub fn new(choices: Choices) -> Self {
        let mut rule_sets: Vec<RuleSet> = RuleSet::built_in().collect();
        if !rule_sets.contains(&choices.rules) {
            rule_sets.push(choices.rules.clone());
        }
        let mut opponents: Vec<Option<Level>> = Level::ALL.iter().copied().map(Some).collect();
        opponents.push(None);
        Self {
            choices,
            rule_sets,
            opponents,
            focus: Field::Rules,
            is_untouched: true,
            areas: Vec::new(),
        }
    }

    fn fields(&self) -> Vec<Field> {
        if self.choices.rules.players() == 1 {
            return vec![Field::Rules, Field::Name(Seat::First)];
        }
        let mut fields = vec![Field::Rules, Field::Opponent, Field::Name(Seat::First)];
        if self.choices.level.is_none() {
            fields.push(Field::Name(Seat::Second));
        }
        fields
    }

    fn focus_on(&mut self, field: Field) {
        self.focus = field;
        self.is_untouched = true;
    }

    /// Moves the focus to the field after it in this order, and from the last to the first.
    fn focus_next_of(&mut self, fields: Vec<Field>) {
        let mut after = fields
            .iter()
            .skip_while(|&&field| field != self.focus)
            .skip(1);
        self.focus_on(*after.next().unwrap_or(&fields[0]));
    }

    fn chosen_row(&self, field: Field) -> Option<usize> {
        match field {
            Field::Rules => self
                .rule_sets
                .iter()
                .position(|rules| *rules == self.choices.rules),
            Field::Opponent => self
                .opponents
                .iter()
                .position(|&level| level == self.choices.level),
            Field::Name(_) => None,
        }
    }

    /// Chooses a row of the list that has the focus, or its last if it has no such row.
    fn choose(&mut self, row: usize) {
        match self.focus {
            Field::Rules => {
                self.choices.rules = self.rule_sets[row.min(self.rule_sets.len() - 1)].clone()
            }
            Field::Opponent => {
                self.choices.level = self.opponents[row.min(self.opponents.len() - 1)]
            }
            Field::Name(_) => {}
        }
    }

    fn type_name(&mut self, seat: Seat, key: KeyCode) {
        let name = match seat {
            Seat::First => &mut self.choices.first_name,
            Seat::Second => &mut self.choices.second_name,
        };
        if self.is_untouched {
            self.is_untouched = false;
            name.clear();
        }
        match key {
            KeyCode::Char(character) if name.chars().count() < MOST_TYPED => name.push(character),
            KeyCode::Backspace => drop(name.pop()),
            _ => {}
        }
    }

    fn content(&self, field: Field) -> (&'static str, Text<'static>) {
        let chosen = self.chosen_row(field);
        match field {
            Field::Rules => {
                let row = |rules: &RuleSet| {
                    theme::list_row(&format!("{} ", rules.name()), NAME_WIDTH, &summary(rules))
                };
                ("Rules", theme::list(self.rule_sets.iter().map(row), chosen))
            }
            Field::Opponent => {
                let row = |opponent: &Option<Level>| match *opponent {
                    Some(level) => theme::list_row(level.name(), NAME_WIDTH, level_summary(level)),
                    None => theme::list_row("person", NAME_WIDTH, "a friend at this keyboard"),
                };
                (
                    "Opponent",
                    theme::list(self.opponents.iter().map(row), chosen),
                )
            }
            Field::Name(Seat::First) => {
                ("Player 1", self.name_box(field, &self.choices.first_name))
            }
            Field::Name(Seat::Second) => {
                ("Player 2", self.name_box(field, &self.choices.second_name))
            }
        }
    }

    fn name_box(&self, field: Field, name: &str) -> Text<'static> {
        let name = Span::from(name.to_owned());
        let mut line = Line::from(" ");
        if self.focus != field {
            line.push_span(name);
        } else if self.is_untouched {
            line.push_span(name.reversed());
        } else {
            line.push_span(name);
            line.push_span(" ".reversed());
        }
        line.into()
    }
}

impl Screen for SetupScreen {
    fn title(&self) -> String {
        "New game".into()
    }

    fn keys(&self) -> Vec<Key> {
        let next = Key::group(
            &[
                KeyCode::Tab,
                KeyCode::BackTab,
                KeyCode::Left,
                KeyCode::Right,
            ],
            "Tab",
            "next box",
        );
        let start = Key::new(KeyCode::Enter, "start");
        let back = Key::new(KeyCode::Esc, "back");
        match self.focus {
            Field::Name(_) => vec![
                Key::text(|character| !character.is_control(), "Type", "a name"),
                next,
                start,
                back,
            ],
            Field::Rules | Field::Opponent => {
                vec![
                    Key::group(keys::SCROLLING, "↑↓", "choose"),
                    next,
                    start,
                    Key::letter('?', "rules"),
                    back,
                ]
            }
        }
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Result<Go> {
        match (key, self.focus) {
            (KeyCode::Enter, _) => return choices::start(self.choices.clone(), context),
            (KeyCode::Esc, _) => return Ok(Go::Back),
            (KeyCode::Tab | KeyCode::Right, _) => self.focus_next_of(self.fields()),
            (KeyCode::BackTab | KeyCode::Left, _) => {
                self.focus_next_of(self.fields().into_iter().rev().collect())
            }
            (_, Field::Name(seat)) => self.type_name(seat, key),
            (KeyCode::Char('?'), _) => return Ok(Go::open(TextScreen::rules(&self.choices.rules))),
            (_, list) => {
                let longest = self.rule_sets.len().max(self.opponents.len());
                self.choose(keys::scrolled(
                    self.chosen_row(list).unwrap_or(0),
                    key,
                    longest,
                    longest,
                ));
            }
        }
        Ok(Go::Stay)
    }

    fn point(&mut self, event: MouseEvent, _: &mut Context) -> Result<Go> {
        for (field, area) in self.areas.clone() {
            // The boxes are as last drawn, and one may have gone since.
            if let Some(row) = mouse::clicked_row(event, area)
                && self.fields().contains(&field)
            {
                self.focus_on(field);
                self.choose(row);
            }
        }
        Ok(Go::Stay)
    }

    fn status(&self) -> Line<'static> {
        choices::describe(&self.choices).into()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let heights = [self.rule_sets.len(), self.opponents.len(), 1]
            .map(|rows| rows as u16 + theme::BORDERS);
        let area = theme::centred(area, WIDTH, heights.iter().sum());
        let [rules, opponent, names] =
            Layout::vertical(heights.map(Constraint::Length)).areas(area);
        let [first_name, second_name] = Layout::horizontal([Constraint::Fill(1); 2]).areas(names);
        self.areas.clear();
        for field in self.fields() {
            let area = match field {
                Field::Rules => rules,
                Field::Opponent => opponent,
                Field::Name(Seat::First) => first_name,
                Field::Name(Seat::Second) => second_name,
            };
            let (title, text) = self.content(field);
            let block = if field == self.focus {
                theme::focused_panel(title)
            } else {
                theme::panel(title)
            };
            self.areas.push((field, block.inner(area)));
            Paragraph::new(text).block(block).render(area, buffer);
        }
    }
}
