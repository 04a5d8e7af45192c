//! Choosing a new game.

use std::collections::HashMap;

use anyhow::Result;
use battleship_client::Choices;
use battleship_engine::Level;
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::presence::pace_in_brief;
use battleship_protocol::messages::rules::{first_offered, level_summary};
use battleship_protocol::{Pace, labels_on_screen};
use battleship_rules::{RuleSet, Seat};
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};

use super::choices;
use crate::screen::input::keys::{self, Key};
use crate::screen::input::mouse;
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::rules::list::RulesList;
use crate::screen::theme::{self, Theme};
use crate::screen::widgets::name_input::NameInput;
use crate::screen::widgets::text_page::TextScreen;
use crate::screen::widgets::viewport::Viewport;

const WIDTH: u16 = 80;
const NAME_WIDTH: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Field {
    Rules,
    Opponent,
    Pace,
    Name(Seat),
}

pub struct NewGameScreen {
    choices: Choices,
    /// Whether the game is at a site, where the first player is the signed-in user and a human opponent is remote.
    is_at_site: bool,
    rules: RulesList,
    /// The computer's levels, then `None` for a human opponent.
    opponents: Vec<Option<Level>>,
    focus: Field,
    /// The name that has the focus, if one does.
    typed: NameInput,
    /// Whether the user is being asked to confirm forgetting the chosen rules.
    is_forgetting: bool,
    viewports: HashMap<Field, Viewport>,
}

impl NewGameScreen {
    pub fn new(context: &mut Context) -> Self {
        let choices = context.choices.clone();
        let mut opponents: Vec<Option<Level>> = Level::ALL.iter().copied().map(Some).collect();
        opponents.push(None);
        Self {
            rules: RulesList::new(&mut context.client, &choices.rules),
            choices,
            is_at_site: context.client.is_at_site(),
            opponents,
            focus: Field::Rules,
            typed: NameInput::new(""),
            is_forgetting: false,
            viewports: HashMap::new(),
        }
    }

    /// Reloads the list of rule sets, and selects `rules` in it.
    fn reload_rules(&mut self, rules: RuleSet, context: &mut Context) {
        self.rules = RulesList::new(&mut context.client, &rules);
        self.choices.rules = rules;
    }

    fn forget_rules(&mut self, context: &mut Context) -> Result<()> {
        context.client.forget_rules(&self.choices.rules)?;
        if context.choices.rules == self.choices.rules {
            context.choices.rules = first_offered();
            context.client.remember(&context.choices);
        }
        self.reload_rules(first_offered(), context);
        Ok(())
    }

    fn fields(&self) -> Vec<Field> {
        let is_duel = self.choices.rules.players() == 2;
        let mut fields = vec![Field::Rules];
        if is_duel {
            fields.push(Field::Opponent);
        }
        if !self.is_at_site {
            fields.push(Field::Name(Seat::First));
        }
        if is_duel && self.choices.level.is_none() {
            fields.extend(self.is_at_site.then_some(Field::Pace));
            fields.push(Field::Name(Seat::Second));
        }
        fields
    }

    fn focus_on(&mut self, field: Field) {
        self.focus = field;
        if let Field::Name(seat) = field {
            self.typed = NameInput::new(self.choices.name(seat));
        }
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
                .rules
                .rule_sets
                .iter()
                .position(|rules| *rules == self.choices.rules),
            Field::Opponent => self
                .opponents
                .iter()
                .position(|&level| level == self.choices.level),
            Field::Pace => Pace::ALL.iter().position(|&pace| pace == self.choices.pace),
            Field::Name(_) => None,
        }
    }

    /// Chooses a row of the list that has the focus, or its last if it has no such row.
    fn choose(&mut self, row: usize) {
        match self.focus {
            Field::Rules => {
                let rule_sets = &self.rules.rule_sets;
                self.choices.rules = rule_sets[row.min(rule_sets.len() - 1)].clone()
            }
            Field::Opponent => {
                self.choices.level = self.opponents[row.min(self.opponents.len() - 1)]
            }
            Field::Pace => self.choices.pace = Pace::ALL[row.min(Pace::ALL.len() - 1)],
            Field::Name(_) => {}
        }
    }

    fn type_name(&mut self, seat: Seat, key: KeyCode) {
        let name = match seat {
            Seat::First => &mut self.choices.first_name,
            Seat::Second => &mut self.choices.second_name,
        };
        self.typed.on_key(key);
        *name = self.typed.text().into();
    }

    fn content(&self, field: Field) -> (String, Text<'static>) {
        let chosen = self.chosen_row(field);
        match field {
            Field::Rules => (t!("new-game-rules"), self.rules.text(chosen)),
            Field::Opponent => {
                let describe = |opponent: &Option<Level>| match *opponent {
                    Some(level) => (names::level(level), level_summary(level)),
                    None if self.is_at_site => (t!("new-game-friend"), t!("new-game-friend-about")),
                    None => (t!("new-game-person"), t!("new-game-person-about")),
                };
                let opponents: Vec<_> = self.opponents.iter().map(describe).collect();
                let width = theme::name_column(opponents.iter().map(|(name, _)| name), NAME_WIDTH);
                let rows = opponents
                    .iter()
                    .map(|(name, about)| theme::list_row(name, width, about));
                (t!("new-game-opponent"), theme::list(rows, chosen))
            }
            Field::Pace => (
                t!("new-game-pace"),
                format!(" {} (↑↓)", pace_in_brief(self.choices.pace)).into(),
            ),
            Field::Name(Seat::Second) if self.is_at_site => {
                (t!("new-game-challenge"), self.name_box(Seat::Second))
            }
            Field::Name(Seat::First) => (t!("new-game-first"), self.name_box(Seat::First)),
            Field::Name(Seat::Second) => (t!("new-game-second"), self.name_box(Seat::Second)),
        }
    }

    fn name_box(&self, seat: Seat) -> Text<'static> {
        let mut line = Line::from(" ");
        if self.focus == Field::Name(seat) {
            line.extend(self.typed.spans(true));
        } else {
            line.push_span(self.choices.name(seat).to_owned());
        }
        line.into()
    }
}

impl Screen for NewGameScreen {
    fn title(&self) -> String {
        t!("menu-new-game")
    }

    fn keys(&self) -> Vec<Key> {
        if self.is_forgetting {
            return keys::yes_or_no();
        }
        let next = Key::group(
            &[
                KeyCode::Tab,
                KeyCode::BackTab,
                KeyCode::Left,
                KeyCode::Right,
            ],
            keys::name(KeyCode::Tab),
            t!("do-next"),
        );
        let start = Key::new(KeyCode::Enter, t!("do-start"));
        let back = Key::new(KeyCode::Esc, t!("do-back"));
        if let Field::Name(_) = self.focus {
            return vec![NameInput::key(), next, start, back];
        }
        let mut keys = vec![
            Key::group(keys::SCROLLING, "↑↓", t!("do-choose")),
            next,
            start,
            Key::letter('e', t!("do-edit-rules")),
        ];
        if self.rules.is_own(&self.choices.rules) {
            keys.push(Key::letter('d', t!("do-forget")));
        }
        keys.extend([Key::letter('?', t!("do-rules")), back]);
        keys
    }

    fn show(&mut self, context: &mut Context) {
        if let Some(rules) = context.edited_rules.take() {
            self.reload_rules(rules, context);
        }
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        if std::mem::take(&mut self.is_forgetting) {
            if key == KeyCode::Char('y') {
                self.forget_rules(context)?;
            }
            return Ok(Transition::Stay);
        }
        match (key, self.focus) {
            (KeyCode::Enter, _) => {
                return choices::start(
                    Choices {
                        bot: None,
                        ..self.choices.clone()
                    },
                    context,
                );
            }
            (KeyCode::Esc, _) => return Ok(Transition::Back),
            (KeyCode::Tab | KeyCode::Right, _) => self.focus_next_of(self.fields()),
            (KeyCode::BackTab | KeyCode::Left, _) => {
                self.focus_next_of(self.fields().into_iter().rev().collect())
            }
            (_, Field::Name(seat)) => self.type_name(seat, key),
            (KeyCode::Char('?'), _) => {
                let style =
                    labels_on_screen(&self.choices.rules, choices::label_preference(context));
                return Ok(Transition::open(TextScreen::rules(
                    &self.choices.rules.with_coordinates(style),
                )));
            }
            (KeyCode::Char('e'), _) => {
                return Ok(Transition::open(self.rules.editor(&self.choices.rules)));
            }
            (KeyCode::Char('d'), _) => self.is_forgetting = true,
            (_, list) => {
                let longest = self.rules.rule_sets.len().max(self.opponents.len());
                self.choose(keys::scrolled(
                    self.chosen_row(list).unwrap_or(0),
                    key,
                    longest,
                    longest,
                ));
            }
        }
        Ok(Transition::Stay)
    }

    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        if self.is_forgetting {
            return Ok(Transition::Stay);
        }
        if let Some(key) = mouse::wheel(event)
            && !matches!(self.focus, Field::Name(_))
        {
            return self.on_key(key, context);
        }
        for field in self.fields() {
            if let Some(point) = mouse::click(event)
                && let Some(viewport) = self.viewports.get(&field)
                && let Some(row) = viewport.row_at(point)
            {
                self.focus_on(field);
                self.choose(row);
            }
        }
        Ok(Transition::Stay)
    }

    fn status(&self) -> Line<'static> {
        if self.is_forgetting {
            let name = names::rule_set(self.choices.rules.name());
            return t!("new-game-forget", name).into();
        }
        if self.is_at_site {
            return choices::describe_at_site(&self.choices).into();
        }
        choices::describe(&self.choices).into()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let height = |field| Viewport::height(&self.content(field).1, WIDTH - theme::BORDERS);
        let mut heights =
            [height(Field::Rules), height(Field::Opponent), 1].map(|lines| lines + theme::BORDERS);
        // The rules are the list that scrolls.
        heights[0] = heights[0].min(area.height - heights[1] - heights[2]);
        let area = theme::centred(area, WIDTH, heights.iter().sum());
        let [rules, opponent, names] =
            Layout::vertical(heights.map(Constraint::Length)).areas(area);
        let [first_name, second_name] = Layout::horizontal([Constraint::Fill(1); 2]).areas(names);
        for field in self.fields() {
            let area = match field {
                Field::Rules => rules,
                Field::Opponent => opponent,
                Field::Pace | Field::Name(Seat::First) => first_name,
                Field::Name(Seat::Second) => second_name,
            };
            let (title, text) = self.content(field);
            let block = if field == self.focus {
                theme::focused_panel(title)
            } else {
                theme::panel(title)
            };
            // The pace has room only for the one that is chosen.
            let chosen = self
                .chosen_row(field)
                .filter(|_| field != Field::Pace)
                .unwrap_or(0);
            let viewport = self.viewports.entry(field).or_default();
            viewport.draw(text, chosen, block, area, buffer);
        }
    }
}
