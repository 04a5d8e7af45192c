//! Rule files: the unchecked form of a rule set, and its validation.

pub(crate) mod error;
mod fleet;
mod lenient;
mod range;
mod shape;

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use self::fleet::ShipEntry;
use self::lenient::{AnyCase, Touching, with_booleans_lowered};
use self::range::within;
use crate::cell::MAX_SIDE;
use crate::cell::coordinates::Coordinates;
use crate::cell::lettering::{LetteredSide, Lettering};
use crate::fleet::spacing::Spacing;
use crate::packing;
use crate::rule_set::options::{Naming, TurnRule, Wrecks};
use crate::rule_set::{RuleSet, RuleValues};
use crate::text::message::message;
use crate::text::name::{MAX_CHARACTERS, Name};
use crate::text::{ELLIPSIS, excerpt};
use error::RulesError;

const PLAYERS: RangeInclusive<usize> = 1..=2;
const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;
const TORPEDOES: RangeInclusive<usize> = 1..=u32::MAX as usize;
/// The sizes of a salvo, up to one shot for each ship of the largest fleet.
const SALVO_SIZES: RangeInclusive<usize> = 1..=20;

const DEFAULT_PLAYERS: i64 = 2;
const DEFAULT_SIDE: i64 = 10;
/// The name of rules that have no `name`, when the file's name cannot be used either.
const DEFAULT_NAME: &str = "custom";

/// A rule file before validation. Numbers are `i64`, so that one out of range gets this crate's error and not the
/// parser's.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RuleFile {
    name: Option<String>,
    players: Option<i64>,
    rows: Option<i64>,
    columns: Option<i64>,
    touching: Option<Touching>,
    named: Option<AnyCase<Naming>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrecks: Option<AnyCase<Wrecks>>,
    turn: Option<AnyCase<TurnRule>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shots: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_turn: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    torpedoes: Option<i64>,
    coordinates: Option<AnyCase<Coordinates>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lettered: Option<AnyCase<LetteredSide>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    ships: Vec<ShipEntry>,
}

impl RuleSet {
    /// Reads a rule file. One with no `name` is called after `file_name`.
    ///
    /// ```
    /// let text = r#"ships = [{ name = "Raft", size = 2, count = 3 }]"#;
    /// let rules = battleship_rules::RuleSet::from_toml(text, "rafts")?;
    /// assert_eq!((rules.rows(), rules.fleet().count()), (10, 3));
    /// # Ok::<(), battleship_rules::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// A field is unknown or out of range, or a bounded search finds no way to lay the fleet.
    pub fn from_toml(text: &str, file_name: &str) -> Result<Self, RulesError> {
        let rules = Self::read(text, file_name)?;
        if packing::fixed_layout(&rules).is_none() {
            return Err(RulesError::new(message!(
                "file-no-fit",
                "no way was found to fit the fleet on the {rows}×{columns} board: use a larger board or fewer ships",
                rows = rules.rows(),
                columns = rules.columns()
            )));
        }
        Ok(rules)
    }

    /// Reads the fields of a rule file from any format, as `Deserialize` does, but with this crate's own error. It does
    /// not search for a layout.
    ///
    /// # Errors
    /// A field is unknown or out of range.
    pub fn from_fields<'de>(fields: impl Deserializer<'de>) -> Result<Self, RulesError> {
        RuleFile::deserialize(fields)
            .map_err(|error| RulesError::unparsed(&error.to_string()))?
            .validate(DEFAULT_NAME)
    }

    /// Reads a rule file and checks each field, but does not search for a layout.
    pub(crate) fn read(text: &str, file_name: &str) -> Result<Self, RulesError> {
        let text = with_booleans_lowered(text);
        let file: RuleFile =
            toml::from_str(&text).map_err(|error| RulesError::from_parser(&error, &text))?;
        file.validate(file_name)
    }
}

impl RuleFile {
    fn validate(&self, file_name: &str) -> Result<RuleSet, RulesError> {
        let rows = within("rows", self.rows.unwrap_or(DEFAULT_SIDE), SIDES)?;
        let columns = within("columns", self.columns.unwrap_or(DEFAULT_SIDE), SIDES)?;
        let classes = fleet::classes(&self.ships, rows, columns)?;
        let name = self.name(file_name)?;
        let players = within("players", self.players.unwrap_or(DEFAULT_PLAYERS), PLAYERS)?;
        let torpedoes = match self.torpedoes {
            Some(limit) => Some(within("torpedoes", limit, TORPEDOES)?),
            None => None,
        };
        let salvo_size = match self.shots {
            Some(shots) => Some(within("shots", shots, SALVO_SIZES)?),
            None => None,
        };
        let side = word_or(self.lettered, LetteredSide::Rows);
        let lettering = Lettering::new(side, self.letters.as_deref(), rows, columns)?;
        // A file that sets the lettering defaults to lettered coordinates.
        let usual_coordinates = if self.lettered.is_some() || self.letters.is_some() {
            Coordinates::Letters
        } else {
            Coordinates::Index
        };
        let values = RuleValues {
            name,
            players,
            rows,
            columns,
            spacing: self.touching.map_or(Spacing::MayTouch, |given| given.0),
            named: word_or(self.named, Naming::WhenSunk),
            wrecks: word_or(self.wrecks, Wrecks::Hidden),
            turn: word_or(self.turn, TurnRule::Single),
            salvo_size,
            last_turn: self.last_turn.unwrap_or(false),
            torpedoes,
            coordinates: word_or(self.coordinates, usual_coordinates),
            lettering,
            classes,
        };
        check_together(&values)?;
        Ok(RuleSet(Arc::new(values)))
    }

    fn name(&self, file_name: &str) -> Result<Name, RulesError> {
        let name = match &self.name {
            Some(name) => name.parse(),
            None => {
                let shortened = excerpt(file_name, MAX_CHARACTERS - ELLIPSIS.len());
                shortened.parse().or_else(|_| DEFAULT_NAME.parse())
            }
        };
        name.map_err(|error| RulesError::new(message!("file-bad-name", "name: {error}", error)))
    }
}

fn word_or<T>(given: Option<AnyCase<T>>, default: T) -> T {
    given.map_or(default, |AnyCase(word)| word)
}

/// The rules must make sense together.
fn check_together(values: &RuleValues) -> Result<(), RulesError> {
    let is_salvo = values.turn == TurnRule::Salvo;
    let classes = values.classes.iter();
    let has_ship_shots = classes.clone().any(|class| class.shots != 1);
    let ship_shots: usize = classes.map(|class| class.count * class.shots).sum();
    let cause = if is_salvo && values.players == 1 {
        message!(
            "file-lone-salvo",
            "turn = \"salvo\" needs two players: a lone player has no ships afloat"
        )
    } else if values.salvo_size.is_some() && !is_salvo {
        message!(
            "file-shots-without-salvo",
            "shots is the size of a salvo: add turn = \"salvo\", or use torpedoes to limit a whole game's shots"
        )
    } else if has_ship_shots && (!is_salvo || values.salvo_size.is_some()) {
        message!(
            "file-ship-shots-unused",
            "a ship's shots count in a salvo that has no fixed size: use turn = \"salvo\", and remove the rule file's own shots line"
        )
    } else if !SALVO_SIZES.contains(&ship_shots) {
        message!(
            "file-ship-shots-total",
            "the ships' shots add up to {shots}, and a salvo has at most {most}",
            shots = ship_shots,
            most = *SALVO_SIZES.end()
        )
    } else if values.named == Naming::Never && values.wrecks == Wrecks::Shown {
        message!(
            "file-silent-wrecks",
            "wrecks = \"shown\" announces a sinking, and named = \"never\" keeps it secret: choose one"
        )
    } else if values.last_turn && values.players == 1 {
        message!(
            "file-lone-last-turn",
            "last_turn needs two players: nobody fires back at a lone player"
        )
    } else {
        return Ok(());
    };
    Err(RulesError::new(cause))
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let file = RuleFile {
            name: Some(self.name().to_string()),
            players: Some(self.players() as i64),
            rows: Some(self.rows() as i64),
            columns: Some(self.columns() as i64),
            touching: Some(Touching(self.spacing())),
            named: Some(AnyCase(self.naming())),
            wrecks: self.shows_wrecks().then_some(AnyCase(Wrecks::Shown)),
            turn: Some(AnyCase(self.turn())),
            shots: self.salvo_size().map(|shots| shots as i64),
            last_turn: self.has_last_turn().then_some(true),
            torpedoes: self.torpedoes().map(|limit| limit as i64),
            coordinates: Some(AnyCase(self.coordinates())),
            lettered: self
                .has_lettered_columns()
                .then_some(AnyCase(LetteredSide::Columns)),
            letters: self.lettering().letters.as_deref().map(String::from),
            ships: self.classes().iter().map(ShipEntry::of).collect(),
        };
        file.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RuleFile::deserialize(deserializer)?
            .validate(DEFAULT_NAME)
            .map_err(de::Error::custom)
    }
}
