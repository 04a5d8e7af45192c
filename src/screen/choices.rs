//! What a new game is to be, remembered from one run to the next.

use battleship_engine::Level;
use battleship_rules::{Grid, RuleSet};

use super::app::{Context, Go};
use super::battle::Battle;
use super::placing::Placing;
use crate::league::{GameError, Player};
use crate::table::Sitting;

#[derive(Clone)]
pub struct Choices {
    pub rules: RuleSet,
    /// `None` for a person.
    pub level: Option<Level>,
    pub names: [String; 2],
}

impl Choices {
    /// What the command line asked for, or else what was chosen last.
    pub fn recall(sitting: &Sitting) -> Self {
        let last_rules =
            || serde_json::from_str(&sitting.recall(crate::league::Setting::Rules)?).ok();
        let last_level = sitting
            .recall(crate::league::Setting::Opponent)
            .map_or(Some(Level::default()), |opponent| opponent.parse().ok());
        let first = sitting
            .usual_player()
            .map(|player| player.name().to_string())
            .unwrap_or_default();
        Self {
            rules: sitting
                .wishes
                .rules
                .clone()
                .or_else(last_rules)
                .unwrap_or_else(RuleSet::classic),
            level: sitting.wishes.level.or(last_level),
            names: [
                first,
                sitting
                    .recall(crate::league::Setting::SecondName)
                    .unwrap_or("Player 2".into()),
            ],
        }
    }

    pub fn describe(&self) -> String {
        match self.level {
            _ if self.rules.players() == 1 => {
                format!("{}, as {}", self.rules.name(), self.names[0])
            }
            Some(level) => format!("{}, against the computer ({level})", self.rules.name()),
            None => format!(
                "{}, {} against {}",
                self.rules.name(),
                self.names[0],
                self.names[1]
            ),
        }
    }

    pub fn start(&self, context: &mut Context) -> anyhow::Result<Go> {
        let mut players = vec![Player::human(&self.names[0])?];
        if self.rules.players() == 2 {
            players.push(self.level.map_or_else(
                || Player::human(&self.names[1]),
                |level| Ok(Player::computer(level)),
            )?);
        }
        if players.get(1).is_some_and(|second| second.is(&players[0])) {
            return Err(GameError::SamePlayer.into());
        }
        let sitting = &mut context.sitting;
        sitting.remember(
            crate::league::Setting::Rules,
            &serde_json::to_string(&self.rules)?,
        );
        sitting.remember(
            crate::league::Setting::Opponent,
            self.level.map_or("person", Level::name),
        );
        sitting.remember(crate::league::Setting::SecondName, &self.names[1]);
        // From here on these choices are the wishes, whether or not they could be saved.
        let wishes = &mut sitting.wishes;
        (wishes.rules, wishes.level, wishes.player) = (
            Some(self.rules.clone()),
            self.level,
            Some(players[0].clone()),
        );
        begin(&sitting.styled(&self.rules), players, context)
    }
}

/// Goes on to placing, or straight to the battle if nobody has to place.
pub fn begin(rules: &RuleSet, players: Vec<Player>, context: &mut Context) -> anyhow::Result<Go> {
    let sitting = &mut context.sitting;
    let fleets: Vec<Grid> = sitting.offer_fleets(rules, &players)?;
    Ok(Go::Start(
        match fleets.is_empty() || sitting.wishes.random_fleets {
            true => Box::new(Battle::new(sitting.start(rules, &players, fleets)?)),
            false => Box::new(Placing::new(players, fleets)),
        },
    ))
}
