//! A rule set that is being changed. Until it is finished it need not be legal.

use battleship_language::{Phrase, phrase, t};
use battleship_rules::{Name, NameError, RuleSet, RulesError, ShipClass, excerpt};
use serde_json::{Map, Value, json};

use super::class::DraftClass;
use super::control::Control;
use super::fields::Fields;
use super::file::fields_of;
use crate::confusables::look_alike;
use crate::messages::Explain;
use crate::messages::names;

/// How many rule sets of their own a person's league or browser keeps.
pub const MOST_OWN_RULE_SETS: usize = 20;

const LONGEST_SHIP: usize = 16;
/// Ships of every size up to this are offered, and then each size after the longest in the fleet.
const SIZES_OFFERED: usize = 6;
/// How much of a rule set's name is kept in its copy's.
const COPIED_CHARACTERS: usize = 15;

#[derive(Clone, Debug)]
pub struct Draft {
    pub name: String,
    fields: Fields,
    /// Longest first, with one for every size.
    classes: Vec<DraftClass>,
}

/// Why a draft is not yet a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
pub enum DraftError {
    Name(NameError),
    NameTaken(Name),
    NoShips,
    ShipTooLong(usize),
    Illegal(RulesError),
}

impl Explain for DraftError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Name(error) => error.explain(),
            Self::NameTaken(name) => {
                phrase!("error-rules-name-taken", name = names::rule_set(name))
            }
            Self::NoShips => phrase!("error-no-ships"),
            Self::ShipTooLong(size) => phrase!("error-ship-too-long", size),
            Self::Illegal(error) => error.explain(),
        }
    }
}

impl From<NameError> for DraftError {
    fn from(error: NameError) -> Self {
        Self::Name(error)
    }
}

impl Draft {
    pub fn new(rules: &RuleSet, name: String) -> Self {
        let mut fields = Fields(fields_of(rules));
        let mut classes = Vec::new();
        for class in rules.classes() {
            classes.push(DraftClass::of(class, classes.len(), &mut fields));
        }
        for size in 1..=LONGEST_SHIP {
            let is_such = |class: &ShipClass| class.size() == size && class.shapes().is_straight();
            if !rules.classes().iter().any(is_such) {
                classes.push(DraftClass::spare(size, classes.len(), &mut fields));
            }
        }
        let of_size = |size| classes.iter().filter(move |class| class.size == size);
        let classes = (1..=LONGEST_SHIP)
            .rev()
            .flat_map(of_size)
            .cloned()
            .collect();
        Self {
            name,
            fields,
            classes,
        }
    }

    /// Sets a control. Any value is taken, and is checked by [`Draft::rules`].
    pub fn choose(&mut self, id: &str, value: Value) {
        self.fields.0.insert(id.into(), value);
    }

    /// The controls that make a difference now, by group.
    pub fn controls(&self) -> Vec<Control> {
        let fields = &self.fields;
        [fields.board(), self.fleet(), fields.play(), fields.labels()].concat()
    }

    fn fleet(&self) -> Vec<Control> {
        let fields = &self.fields;
        let longest = self.in_fleet().map(|class| class.size).max().unwrap_or(0);
        let longest_offered = SIZES_OFFERED.max(longest + 1).min(fields.longer_side());
        let is_offered = |class: &&DraftClass| {
            class.count(fields) > 0 || class.size <= longest_offered || class.name.is_some()
        };
        let offered = self.classes.iter().filter(is_offered);
        offered.flat_map(|class| class.controls(fields)).collect()
    }

    fn in_fleet(&self) -> impl Iterator<Item = &DraftClass> {
        let classes = self.classes.iter();
        classes.filter(|class| class.count(&self.fields) > 0)
    }

    /// The rules that have been chosen. Whether the fleet fits is for [`check_fits`](super::check_fits) to say.
    pub fn rules(&self) -> Result<RuleSet, DraftError> {
        let fields = &self.fields;
        self.in_fleet().next().ok_or(DraftError::NoShips)?;
        if let Some(longest) = self.in_fleet().find(|class| class.is_straight(fields))
            && longest.size > fields.longer_side()
        {
            return Err(DraftError::ShipTooLong(longest.size));
        }

        let mut file = Map::new();
        for control in [fields.board(), fields.play(), fields.labels()].concat() {
            file.insert(control.id.clone(), control.chosen().value.clone());
        }
        file.insert(
            "ships".into(),
            self.in_fleet().map(|class| class.entry(fields)).collect(),
        );
        file.insert("name".into(), json!(self.name.parse::<Name>()?));
        RuleSet::from_fields(Value::from(file)).map_err(DraftError::Illegal)
    }

    /// As [`Draft::rules`], under a name that is not `taken`.
    pub fn rules_beside(&self, taken: &[Name]) -> Result<RuleSet, DraftError> {
        let rules = self.rules()?;
        check_name(rules.name(), taken)?;
        Ok(rules)
    }
}

/// Refuses a name under which rules would pass for others.
pub fn check_name(name: &Name, taken: &[Name]) -> Result<(), DraftError> {
    let is_alike = |other: &&Name| look_alike(name, other) || name.matches(&names::rule_set(other));
    match taken.iter().find(is_alike) {
        Some(other) => Err(DraftError::NameTaken(other.clone())),
        None => Ok(()),
    }
}

/// `my classic`, or `my classic 2` if that is taken.
pub fn name_for_copy(original: &Name, taken: &[Name]) -> String {
    let first = t!(
        "editor-copy-name",
        name = excerpt(&names::rule_set(original), COPIED_CHARACTERS)
    );
    let mut name = first.clone();
    let mut number = 1;
    while taken.iter().any(|other| other.matches(&name)) {
        number += 1;
        name = format!("{first} {number}");
    }
    name
}
