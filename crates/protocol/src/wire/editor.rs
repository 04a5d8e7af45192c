//! Changing a rule set. The page sends all that has been chosen each time, so the server keeps nothing.

use std::collections::BTreeMap;

use battleship_language::{Phrase, phrase};
use battleship_rules::{Name, RuleSet, RulesError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::refused::Refused;
use super::rules::RulesSheet;
use crate::house::{self, Control, Draft};
use crate::messages::Explain;
use crate::messages::sentence;

/// Rules that the host offers, by name; or a person's own, with the fields of a rule file.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = "rules are a name, or the fields of a rule file")]
pub enum RulesChoice {
    Offered(String),
    Own(#[ts(type = "object")] Map<String, Value>),
}

/// Why some rules cannot be had.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.explain())]
pub enum ChoiceError {
    NotOffered,
    Illegal(RulesError),
}

impl Explain for ChoiceError {
    fn explain(&self) -> Phrase {
        match self {
            Self::NotOffered => phrase!("error-rules-not-offered"),
            Self::Illegal(cause) => phrase!("error-rules-illegal", cause = cause.explain()),
        }
    }
}

impl RulesChoice {
    /// A built-in rule set goes by its name.
    pub fn of(rules: &RuleSet) -> Self {
        let name = rules.name().as_str();
        if RuleSet::named(name).as_ref() != Some(rules)
            && let Value::Object(fields) = serde_json::json!(rules)
        {
            return Self::Own(fields);
        }
        Self::Offered(name.into())
    }

    /// Every field is checked, but nothing yet shows that a person's own fleet fits.
    pub fn among(&self, offered: &[RuleSet]) -> Result<RuleSet, ChoiceError> {
        match self {
            Self::Offered(name) => {
                let found = offered.iter().find(|rules| rules.name().matches(name));
                found.cloned().ok_or(ChoiceError::NotOffered)
            }
            Self::Own(fields) => RuleSet::from_fields(fields).map_err(ChoiceError::Illegal),
        }
    }
}

/// Refuses a person's own rules if they have an offered set's name, or if their fleet does not fit. The search for a
/// layout can take a second.
pub fn check_playable(rules: &RuleSet, offered: &[RuleSet]) -> Result<(), Refused> {
    if offered.contains(rules) {
        return Ok(());
    }
    let taken: Vec<Name> = offered.iter().map(|rules| rules.name().clone()).collect();
    house::check_name(rules.name(), &taken).map_err(Refused::invalid)?;
    house::check_fits(rules).map_err(Refused::invalid)
}

/// A rule file that a person has opened.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct RuleFileText {
    pub text: String,
    /// The file's name without its extension, for rules that have no name of their own.
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct RulesEdit {
    pub from: RulesChoice,
    /// Without one, a person's own rules keep theirs, and any others get one that is not `taken`.
    #[ts(optional)]
    name: Option<String>,
    /// The names of the person's other rule sets.
    #[serde(default)]
    taken: Vec<Name>,
    /// By each control's id, the value of an option.
    #[serde(default)]
    #[ts(type = "Record<string, string | number | boolean | null>")]
    chosen: BTreeMap<String, Value>,
}

/// With a problem it may still have rules, which only need another name.
#[derive(Serialize, TS)]
pub struct EditedRules {
    name: String,
    controls: Vec<Control>,
    rules: Option<RulesSheet>,
    download: Option<RuleFileDownload>,
    problem: Option<String>,
}

#[derive(Serialize, TS)]
pub struct RuleFileDownload {
    name: String,
    text: String,
}

impl RulesEdit {
    pub fn apply(self, offered: &[RuleSet]) -> Result<EditedRules, ChoiceError> {
        let original = self.from.among(offered)?;
        let name = self.name.unwrap_or_else(|| match self.from {
            RulesChoice::Offered(_) => house::name_for_copy(original.name(), &self.taken),
            RulesChoice::Own(_) => original.name().to_string(),
        });
        let mut draft = Draft::new(&original, name);
        for (id, value) in self.chosen {
            draft.choose(&id, value);
        }
        let rules = draft.rules().ok();
        let offered_names = offered.iter().map(|rules| rules.name().clone());
        let taken: Vec<Name> = offered_names.chain(self.taken).collect();
        let problem = draft.rules_beside(&taken).err().map(sentence);
        Ok(EditedRules {
            controls: draft.controls(),
            name: draft.name,
            rules: rules.as_ref().map(RulesSheet::new),
            download: rules.as_ref().map(|rules| RuleFileDownload {
                name: house::file_name(rules),
                text: house::rule_file(rules),
            }),
            problem,
        })
    }
}
