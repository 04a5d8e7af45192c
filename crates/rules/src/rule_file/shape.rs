//! A ship's `shape` in a rule file.

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::RulesError;
use crate::cell::Cell;
use crate::cell::set::CellSet;
use crate::fleet::shape::{Place, Shape};
use crate::fleet::shapes::Shapes;
use crate::fleet::spacing::Spacing;
use crate::text::excerpt;
use crate::text::message::message;

const ANY: &str = "any";

impl Shapes {
    /// The most rows, and the most columns, of a drawn shape.
    pub const MAX_DRAWN_SIDE: usize = 5;
    /// The most cells of a drawn shape.
    pub const MAX_DRAWN_SIZE: usize = 10;
    /// The most cells of a ship whose shape is free.
    pub const MAX_FREE_SIZE: usize = 5;

    /// The shapes of a ship that is drawn in rows of `#` and `.`, as in a rule file.
    ///
    /// # Errors
    /// The drawing has another mark, is empty or too large, or is in pieces.
    pub fn from_rows(rows: &[String]) -> Result<Self, RulesError> {
        drawn_shape(rows).map(Self::turnings_of)
    }

    /// The shapes of a ship that its owner may bend, as `shape = "any"` lets them.
    ///
    /// # Errors
    /// The size is too large for that.
    pub fn free(size: usize) -> Result<Self, RulesError> {
        if size > Self::MAX_FREE_SIZE {
            return Err(RulesError::new(message!(
                "file-shape-any-size",
                "shape = \"any\" is for a size of up to {most}, not {size}",
                most = Self::MAX_FREE_SIZE,
                size
            )));
        }
        Ok(Self::any(size))
    }
}

fn drawn_shape(rows: &[String]) -> Result<Shape, RulesError> {
    let mut marked = Vec::new();
    for (row, marks) in rows.iter().enumerate() {
        for (column, mark) in marks.chars().enumerate() {
            match mark {
                '#' if marked.len() == Shapes::MAX_DRAWN_SIZE => return Err(too_large()),
                '#' => marked.push(Cell::new(row, column).ok_or_else(too_large)?),
                '.' | ' ' => {}
                _ => {
                    return Err(RulesError::new(message!(
                        "file-shape-mark",
                        "shape has \"{text}\": draw the ship with # and the water with .",
                        text = excerpt(&mark.to_string(), 1)
                    )));
                }
            }
        }
    }
    let cells = CellSet::from_iter(marked);
    let Some(Place { shape, .. }) = Place::of(cells) else {
        return Err(RulesError::new(message!(
            "file-shape-empty",
            "shape has no cells: draw each with #"
        )));
    };
    if shape.height().max(shape.width()) > Shapes::MAX_DRAWN_SIDE {
        return Err(too_large());
    }
    if Spacing::Apart.groups(cells).len() > 1 {
        return Err(RulesError::new(message!(
            "file-shape-pieces",
            "shape is in pieces: join its cells by their sides or corners"
        )));
    }
    Ok(shape)
}

fn too_large() -> RulesError {
    RulesError::new(message!(
        "file-shape-too-large",
        "shape is too large: it may have {most} cells, within {side}×{side}",
        most = Shapes::MAX_DRAWN_SIZE,
        side = Shapes::MAX_DRAWN_SIDE
    ))
}

/// `"any"`, or the rows of a drawing.
pub(super) enum ShapeField {
    Any,
    Rows(Vec<String>),
}

impl ShapeField {
    /// `None` for a straight ship.
    pub fn of(shapes: &Shapes) -> Option<Self> {
        if shapes.is_free() {
            return Some(Self::Any);
        }
        (!shapes.is_straight()).then(|| Self::Rows(shapes.drawn().rows()))
    }
}

impl Serialize for ShapeField {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Any => serializer.serialize_str(ANY),
            Self::Rows(rows) => rows.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for ShapeField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ShapeVisitor)
    }
}

struct ShapeVisitor;

impl<'de> Visitor<'de> for ShapeVisitor {
    type Value = ShapeField;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"any\", or a list of rows such as [\"###\", \".#.\"]")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<ShapeField, E> {
        if word.trim().eq_ignore_ascii_case(ANY) {
            return Ok(ShapeField::Any);
        }
        Err(E::invalid_value(de::Unexpected::Str(word), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<ShapeField, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(rows)).map(ShapeField::Rows)
    }
}
