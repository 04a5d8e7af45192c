//! The choices that set up a new game.

use battleship_engine::Level;
use battleship_protocol::{Pace, Player};
use battleship_rules::{Name, RuleSet, Seat};

#[derive(Clone)]
pub struct Choices {
    pub rules: RuleSet,
    /// The computer's level; `None` for a person.
    pub level: Option<Level>,
    /// The bot that the command line has named, which plays in place of either.
    pub bot: Option<Player>,
    pub first_name: String,
    /// At a site, the member to challenge, or nothing for a link.
    pub second_name: String,
    /// Of a game with a friend at a site.
    pub pace: Pace,
}

impl Choices {
    /// Makes somebody the first player. If they were the second, the two change places.
    pub fn play_as(&mut self, name: &Name) {
        let earlier = std::mem::replace(&mut self.first_name, name.to_string());
        if name.matches(&self.second_name) {
            self.second_name = earlier;
        }
    }

    pub fn name(&self, seat: Seat) -> &str {
        match seat {
            Seat::First => &self.first_name,
            Seat::Second => &self.second_name,
        }
    }
}

/// What the command line has chosen already. A front end asks about the rest, or assumes it.
#[derive(Default)]
pub struct Presets {
    pub rules: Option<RuleSet>,
    pub level: Option<Level>,
    pub player: Option<Player>,
    pub bot: Option<Player>,
}

impl Presets {
    /// Overrides `choices` with whatever the command line has set.
    pub fn over(&self, mut choices: Choices) -> Choices {
        if let Some(rules) = &self.rules {
            choices.rules = rules.clone();
        }
        if let Some(player) = &self.player {
            choices.first_name = player.name().to_string();
        }
        choices.bot = self.bot.clone();
        choices.level = self.level.or(choices.level);
        choices
    }
}
