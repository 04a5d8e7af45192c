//! The rule sets that there are to choose from, with a way to make more.

use battleship_client::Client;
use battleship_protocol::house::{self, Draft};
use battleship_protocol::messages::names;
use battleship_protocol::messages::rules::summary;
use battleship_rules::{Name, RuleSet};
use battleship_text::columns;
use ratatui::text::Text;

use super::editor::EditorScreen;
use crate::screen::theme;

const NARROWEST_NAMES: usize = 9;
const WIDEST_NAMES: usize = 14;

pub struct RulesList {
    /// Those that the host offers, the person's own, and then any that came from a file.
    pub rule_sets: Vec<RuleSet>,
    own: Vec<RuleSet>,
}

impl RulesList {
    pub fn new(client: &mut Client, chosen: &RuleSet) -> Self {
        let own = client.own_rules();
        let mut rule_sets = client.offered_rules();
        rule_sets.extend(own.clone());
        if !rule_sets.contains(chosen) {
            rule_sets.push(chosen.clone());
        }
        Self { rule_sets, own }
    }

    pub fn is_own(&self, rules: &RuleSet) -> bool {
        self.own.contains(rules)
    }

    /// A person's own rules are changed in place, unless they are renamed. Any others are copied.
    pub fn editor(&self, rules: &RuleSet) -> EditorScreen {
        let own_others = self.own.iter().filter(|own| *own != rules).cloned();
        let others = RuleSet::built_in().chain(own_others);
        let taken: Vec<Name> = others.map(|other| other.name().clone()).collect();
        let name = if self.is_own(rules) {
            rules.name().to_string()
        } else {
            house::name_for_copy(rules.name(), &taken)
        };
        EditorScreen::new(Draft::new(rules, name), taken)
    }

    pub fn text(&self, chosen: Option<usize>) -> Text<'static> {
        let widths = self.rule_sets.iter();
        let widest = widths.map(|rules| columns::width(&names::rule_set(rules.name())) + 1);
        let width = widest
            .max()
            .unwrap_or(0)
            .clamp(NARROWEST_NAMES, WIDEST_NAMES);
        let row = |rules: &RuleSet| {
            theme::list_row(
                &format!("{} ", names::rule_set(rules.name())),
                width,
                &summary(rules),
            )
        };
        theme::list(self.rule_sets.iter().map(row), chosen)
    }
}
