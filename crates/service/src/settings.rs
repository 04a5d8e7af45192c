//! What is remembered from one run to the next.

use battleship_language::t;
use battleship_protocol::Player;
use battleship_protocol::house::MOST_OWN_RULE_SETS;
use battleship_rules::RuleSet;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::error::{Error, Result};
use crate::session::Session;
use crate::store::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    /// The id of the player whom a browser is, on the static site.
    You,
    /// The first player's name, as last used at the terminal.
    Name,
    SecondName,
    /// The rule set last chosen, as JSON.
    Rules,
    /// The rule sets that have been made at the terminal, as a JSON list.
    OwnRules,
    /// The positions that `odds` was left at, as a JSON list.
    Positions,
    /// The board of the full screen's adviser, as JSON.
    Pegboard,
    /// A level's name, or `person`.
    Opponent,
    /// Where the site was last served.
    Address,
    /// When the server was last known to be up.
    Served,
    /// The private key with which the server signs its push messages, in base64url.
    PushKey,
    /// The sites that `join` has been to, and its cookie for each, as JSON.
    Sites,
    /// `yes` once `--speech` has been chosen.
    Speech,
}

impl Setting {
    /// What it is stored under, which never changes.
    pub fn key(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Name => "name",
            Self::SecondName => "second name",
            Self::Rules => "rules",
            Self::OwnRules => "own rules",
            Self::Positions => "positions",
            Self::Pegboard => "pegboard",
            Self::Opponent => "opponent",
            Self::Address => "address",
            Self::Served => "served",
            Self::PushKey => "push key",
            Self::Sites => "sites",
            Self::Speech => "speech",
        }
    }
}

/// Reads a setting that is stored as JSON. One that cannot be parsed is treated as missing.
pub fn read<T: DeserializeOwned>(store: &dyn Store, setting: Setting) -> Result<Option<T>> {
    let json = store.setting(setting)?;
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
}

pub fn write(store: &dyn Store, setting: Setting, value: &impl Serialize) -> Result<()> {
    Ok(store.set_setting(setting, &json!(value).to_string())?)
}

/// The rule sets that the user has made, oldest first.
pub fn own_rules(store: &dyn Store) -> Result<Vec<RuleSet>> {
    let stored: Vec<RuleSet> = read(store, Setting::OwnRules)?.unwrap_or_default();
    Ok(stored
        .iter()
        .map(|rules| apart_from_built_ins(rules, &stored))
        .collect())
}

/// Rules that were made before a built-in set took their name get a number after it.
fn apart_from_built_ins(rules: &RuleSet, stored: &[RuleSet]) -> RuleSet {
    if RuleSet::named(rules.name().as_str()).is_none() {
        return rules.clone();
    }
    let mut names = (2..).map(|number| format!("{} {number}", rules.name()));
    let mut fields = json!(rules);
    fields["name"] =
        json!(names.find(|name| !stored.iter().any(|other| other.name().matches(name))));
    RuleSet::from_fields(fields).unwrap_or_else(|_| rules.clone())
}

/// Adds to the user's rule sets, or replaces the one of the same name.
pub fn keep_rules(store: &dyn Store, rules: &RuleSet) -> Result<()> {
    let mut own = own_rules(store)?;
    own.retain(|other| !other.name().matches(rules.name().as_str()));
    if own.len() >= MOST_OWN_RULE_SETS {
        return Err(Error::TooManyRuleSets(MOST_OWN_RULE_SETS));
    }
    own.push(rules.clone());
    write(store, Setting::OwnRules, &own)
}

pub fn forget_rules(store: &dyn Store, rules: &RuleSet) -> Result<()> {
    let mut own = own_rules(store)?;
    own.retain(|other| other != rules);
    write(store, Setting::OwnRules, &own)
}

impl Session<'_> {
    /// Whoever last played at the terminal, or else the first of some names that can be had.
    pub fn usual_player(&self, fallbacks: &[String]) -> Result<Player> {
        let last = self.store.setting(Setting::Name)?;
        for name in last.iter().chain(fallbacks) {
            if let Ok(person) = Player::human(name)
                && let Ok(admitted) = self.admit(&person, &[])
            {
                return Ok(admitted);
            }
        }
        self.admit(&Player::human(&t!("first-player"))?, &[])
    }
}
