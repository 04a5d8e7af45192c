//! What is kept on this computer even when playing at a site: last choices, own rule sets and the adviser's board.

use anyhow::Result;
use battleship_engine::Level;
use battleship_protocol::messages::play::second_player;
use battleship_protocol::messages::rules::first_offered;
use battleship_protocol::wire::{Call, OfferedRules, Refused};
use battleship_protocol::{Advice, Pace, Pegboard, Player, house};
use battleship_rules::{Name, RuleSet};
use battleship_service::settings::{self, Setting};
use serde::Deserialize;
use serde_json::json;

use crate::local::login_names;
use crate::{BoardAdvice, Choices, Client, Fit, Update};

/// How the choice of a person as the opponent is remembered.
const PERSON: &str = "person";

impl Client {
    /// Whoever last played at this terminal, or else the user who is logged in.
    pub fn usual_player(&self) -> Result<Player> {
        Ok(self.home.session(None).usual_player(&login_names())?)
    }

    /// Whether anybody has said who they are, or played, at this terminal.
    pub fn has_usual_player(&self) -> bool {
        self.home.saver.recall(Setting::Name).is_some()
    }

    /// Makes a person the usual player, if they may play under their name.
    pub fn set_usual_player(&mut self, person: &Player) -> Result<Player> {
        let admitted = self.home.session(None).admit(person, &[])?;
        self.home
            .saver
            .remember(Setting::Name, admitted.name().as_str());
        Ok(admitted)
    }

    /// The people of the league.
    pub fn members(&mut self) -> Result<Vec<Name>> {
        Ok(self.ask(None, Call::Members)?)
    }

    /// What was chosen last, or else the defaults.
    pub fn last_choices(&self) -> Choices {
        let saver = &self.home.saver;
        let rules = settings::read(saver.store(), Setting::Rules).ok().flatten();
        let at_home = Choices {
            rules: rules.unwrap_or_else(first_offered),
            level: match saver.recall(Setting::Opponent).as_deref() {
                Some(PERSON) => None,
                level => Some(level.and_then(|name| name.parse().ok()).unwrap_or_default()),
            },
            bot: None,
            pace: Pace::default(),
            first_name: self
                .usual_player()
                .map(|player| player.name().to_string())
                .unwrap_or_default(),
            second_name: saver
                .recall(Setting::SecondName)
                .unwrap_or_else(second_player),
        };
        match self.name_at_site() {
            None => at_home,
            Some(name) => Choices {
                level: None,
                first_name: name.to_string(),
                second_name: String::new(),
                ..at_home
            },
        }
    }

    /// What is chosen at a site does not become the choice at home.
    pub fn remember(&mut self, choices: &Choices) {
        if self.site.is_none() {
            let saver = &mut self.home.saver;
            saver.remember(Setting::Rules, &json!(choices.rules).to_string());
            saver.remember(Setting::Opponent, choices.level.map_or(PERSON, Level::name));
            saver.remember(Setting::SecondName, &choices.second_name);
        }
    }

    /// The rule sets that the host offers. While a site cannot be reached, those that are built in.
    pub fn offered_rules(&mut self) -> Vec<RuleSet> {
        #[derive(Deserialize)]
        struct Lobby {
            rules: Vec<OfferedRules>,
        }
        match self.ask::<Lobby>(None, Call::Lobby) {
            Ok(lobby) => lobby.rules.into_iter().map(|offer| offer.file).collect(),
            Err(_) => RuleSet::built_in().collect(),
        }
    }

    /// The rule sets that the player has made, oldest first.
    pub fn own_rules(&self) -> Vec<RuleSet> {
        settings::own_rules(self.home.saver.store()).unwrap_or_default()
    }

    /// Adds to the player's rule sets, or replaces the one of the same name.
    pub fn keep_rules(&mut self, rules: &RuleSet) -> Result<()> {
        let rules = rules.clone();
        Ok(self
            .home
            .saver
            .write(move |store| settings::keep_rules(store, &rules))?)
    }

    pub fn forget_rules(&mut self, rules: &RuleSet) -> Result<()> {
        let rules = rules.clone();
        Ok(self
            .home
            .saver
            .write(move |store| settings::forget_rules(store, &rules))?)
    }

    /// The answer is an [`Update::Fit`].
    pub fn check_fit(&mut self, rules: &RuleSet) {
        let rules = rules.clone();
        self.home.work_out(move || {
            Update::Fit(Fit {
                identity: rules.identity(),
                problem: house::check_fits(&rules).err(),
            })
        });
    }

    /// The answer is an [`Update::Advice`], or a refusal.
    pub fn advise(&mut self, board: &Pegboard, shots: usize) {
        let board = board.clone();
        self.home.work_out(move || match board.knowledge() {
            Ok(known) => Update::Advice(Box::new(BoardAdvice {
                advice: Advice::of(&known, shots),
                board,
                shots,
            })),
            Err(error) => Update::Refused(Refused::invalid(error)),
        });
    }

    /// The adviser's board, as it was left.
    pub fn last_pegboard(&self) -> Option<Pegboard> {
        settings::read(self.home.saver.store(), Setting::Pegboard).ok()?
    }

    pub fn keep_pegboard(&mut self, board: &Pegboard) {
        self.home
            .saver
            .remember(Setting::Pegboard, &json!(board).to_string());
    }
}
