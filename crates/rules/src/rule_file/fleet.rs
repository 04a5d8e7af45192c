//! A rule file's `ships`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::SALVO_SIZES;
use super::error::RulesError;
use super::range::within;
use super::shape::ShapeField;
use crate::cell::MAX_SIDE;
use crate::cell::set::CellSet;
use crate::fleet::shapes::Shapes;
use crate::fleet::ship::{ClassId, ShipClass};
use crate::text::message::message;
use crate::text::name::Name;
use crate::text::{excerpt, is_punctuation};

const SHIP_VALUES: RangeInclusive<usize> = 0..=1000;
const MAX_SHIPS: usize = 20;
/// How many characters of a refused ship's name are quoted back.
const QUOTED: usize = 30;

/// The default name for each size of ship, from 1. A rule set's identity holds its ships' names, so neither list ever
/// changes.
const USUAL_NAMES: [&str; MAX_SIDE] = [
    "Boat",
    "Destroyer",
    "Cruiser",
    "Battleship",
    "Carrier",
    "Dreadnought",
    "Supercarrier",
    "Freighter",
    "Tanker",
    "Liner",
    "Supertanker",
    "Barge",
    "Convoy",
    "Flotilla",
    "Armada",
    "Leviathan",
];
/// Names for a ship whose usual name is taken. There is one for every ship that a fleet can have.
const SPARE_NAMES: [&str; MAX_SHIPS] = [
    "Submarine",
    "Frigate",
    "Corvette",
    "Gunboat",
    "Sloop",
    "Cutter",
    "Minesweeper",
    "Monitor",
    "Clipper",
    "Schooner",
    "Galleon",
    "Brig",
    "Ketch",
    "Yawl",
    "Trawler",
    "Tug",
    "Ferry",
    "Launch",
    "Skiff",
    "Dinghy",
];

/// A bare size, or a table of fields.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct ShipEntry(ShipFields);

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShipFields {
    name: Option<String>,
    size: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<ShapeField>,
    count: Option<i64>,
    value: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shots: Option<i64>,
}

/// An entry whose fields have been checked, and that may still need a name.
struct CheckedEntry {
    name: Option<Name>,
    shapes: Shapes,
    count: usize,
    value: u32,
    shots: usize,
}

/// Ships with no names that are alike make one class, which has the usual name for their size.
pub(super) fn classes(
    entries: &[ShipEntry],
    rows: usize,
    columns: usize,
) -> Result<Vec<ShipClass>, RulesError> {
    let mut checked: Vec<CheckedEntry> = Vec::new();
    // One entry too many is enough to refuse the file, however many follow.
    for ShipEntry(fields) in entries.iter().take(MAX_SHIPS + 1) {
        let entry = fields
            .check(&checked, rows, columns)
            .map_err(|error| fields.in_context(&error))?;
        match checked
            .iter_mut()
            .find(|other| other.is_same_class_as(&entry))
        {
            Some(same) => same.count += entry.count,
            None => checked.push(entry),
        }
    }
    let ships: usize = checked.iter().map(|entry| entry.count).sum();
    if !(1..=MAX_SHIPS).contains(&ships) {
        return Err(RulesError::new(message!(
            "file-fleet-size",
            "ships must list 1 to {most} ships in all",
            most = MAX_SHIPS
        )));
    }

    let mut taken: Vec<Name> = checked
        .iter()
        .flat_map(|entry| entry.name.clone())
        .collect();
    let mut classes = Vec::new();
    for entry in checked {
        let name = match entry.name {
            Some(name) => name,
            None => free_name(entry.shapes.size(), &taken)?,
        };
        taken.push(name.clone());
        classes.push(ShipClass {
            id: ClassId(classes.len() as u8),
            name,
            shapes: entry.shapes,
            count: entry.count,
            value: entry.value,
            shots: entry.shots,
        });
    }
    Ok(classes)
}

fn free_name(size: usize, taken: &[Name]) -> Result<Name, RulesError> {
    let usual = USUAL_NAMES[size - 1];
    let mut names = [usual].into_iter().chain(SPARE_NAMES);
    let free = names.find(|name| !taken.iter().any(|other| other.matches(name)));
    parse_name(free.unwrap_or(usual))
}

fn parse_name(text: &str) -> Result<Name, RulesError> {
    Name::from_str(text)
        .map_err(|error| RulesError::new(message!("file-bad-ship-name", "{error}", error)))
}

impl ShipEntry {
    pub fn of(class: &ShipClass) -> Self {
        Self(ShipFields {
            name: Some(class.name.to_string()),
            size: Some(class.size() as i64),
            shape: ShapeField::of(&class.shapes),
            count: Some(class.count as i64),
            value: Some(class.value.into()),
            shots: (class.shots != 1).then_some(class.shots as i64),
        })
    }
}

impl ShipFields {
    fn check(
        &self,
        earlier: &[CheckedEntry],
        rows: usize,
        columns: usize,
    ) -> Result<CheckedEntry, RulesError> {
        let name = match &self.name {
            Some(text) => Some(check_name(text, earlier)?),
            None => None,
        };
        let shapes = self.shapes(rows.max(columns))?;
        let board = CellSet::rectangle(rows, columns);
        if shapes.places_within(board).next().is_none() {
            return Err(RulesError::new(message!(
                "file-shape-no-fit",
                "shape does not fit on the {rows}×{columns} board",
                rows,
                columns
            )));
        }
        let size = shapes.size() as i64;
        Ok(CheckedEntry {
            name,
            shapes,
            count: within("count", self.count.unwrap_or(1), 1..=MAX_SHIPS)?,
            value: within("value", self.value.unwrap_or(size), SHIP_VALUES)? as u32,
            shots: within("shots", self.shots.unwrap_or(1), SALVO_SIZES)?,
        })
    }

    fn shapes(&self, longer_side: usize) -> Result<Shapes, RulesError> {
        match (&self.shape, self.size) {
            (None, Some(size)) => Ok(Shapes::straight(within("size", size, 1..=longer_side)?)),
            (Some(ShapeField::Any), Some(size)) => {
                Shapes::free(within("size", size, 1..=MAX_SIDE)?)
            }
            (Some(ShapeField::Rows(rows)), size) => {
                let shapes = Shapes::from_rows(rows)?;
                match size.filter(|&size| size != shapes.size() as i64) {
                    None => Ok(shapes),
                    Some(size) => Err(RulesError::new(message!(
                        "file-shape-other-size",
                        "size is {size}, and the shape's is {cells}: leave size out",
                        size,
                        cells = shapes.size()
                    ))),
                }
            }
            (None | Some(ShapeField::Any), None) => Err(RulesError::new(message!(
                "file-no-size",
                "size is missing: give its number of cells"
            ))),
        }
    }

    fn in_context(&self, error: &RulesError) -> RulesError {
        let error = error.message().clone();
        RulesError::new(match &self.name {
            Some(name) => message!(
                "file-in-named-ship",
                "the ship \"{name}\": {error}",
                name = excerpt(name, QUOTED),
                error
            ),
            None => message!("file-in-ship", "a ship's {error}", error),
        })
    }
}

fn check_name(text: &str, earlier: &[CheckedEntry]) -> Result<Name, RulesError> {
    let name = parse_name(text)?;
    if name.as_str().contains(is_punctuation) {
        return Err(RulesError::new(message!(
            "file-ship-punctuation",
            "a ship's name cannot hold # , : or ;"
        )));
    }
    let mut taken = earlier.iter().flat_map(|entry| &entry.name);
    if taken.any(|other| same_words(other, &name)) {
        return Err(RulesError::new(message!(
            "file-ship-twice",
            "it is listed twice: use count for several ships of one name"
        )));
    }
    Ok(name)
}

/// Whether two names differ only in letter case and in how far apart their words are.
fn same_words(a: &Name, b: &Name) -> bool {
    a.key().split_whitespace().eq(b.key().split_whitespace())
}

impl CheckedEntry {
    fn is_same_class_as(&self, other: &Self) -> bool {
        let are_nameless = self.name.is_none() && other.name.is_none();
        are_nameless
            && self.shapes.all() == other.shapes.all()
            && (self.value, self.shots) == (other.value, other.shots)
    }
}

impl<'de> Deserialize<'de> for ShipEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ShipVisitor).map(Self)
    }
}

struct ShipVisitor;

impl<'de> Visitor<'de> for ShipVisitor {
    type Value = ShipFields;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a ship's size, or its fields as in { name = \"Raft\", size = 2 }")
    }

    fn visit_i64<E: de::Error>(self, size: i64) -> Result<ShipFields, E> {
        Ok(ShipFields {
            size: Some(size),
            ..ShipFields::default()
        })
    }

    fn visit_u64<E: de::Error>(self, size: u64) -> Result<ShipFields, E> {
        self.visit_i64(size.try_into().unwrap_or(i64::MAX))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<ShipFields, A::Error> {
        ShipFields::deserialize(MapAccessDeserializer::new(fields))
    }
}
