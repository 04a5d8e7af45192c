//! The lettering that a built-in rule set has in its own country.

use std::sync::Arc;

use super::{RuleSet, RuleValues};
use crate::cell::lettering::{LetteredSide, Lettering};

/// The letters across the columns, by the name of the rules.
const TRADITIONAL_LETTERS: [(&str, &str); 2] = [("russian", "АБВГДЕЖЗИК"), ("bent", "АБВГДЕЖЗИК")];

impl RuleSet {
    /// The same rules, lettered as their own country letters them, or `None` if they have no such lettering.
    ///
    /// It is only for showing a board, and is never to be stored. Cells are read in both letterings, whichever is shown.
    ///
    /// ```
    /// use battleship_rules::{Coordinates, RuleSet};
    ///
    /// let rules = RuleSet::named("russian").unwrap();
    /// let cell = Coordinates::Letters.parse("Ж3", &rules)?;
    /// assert_eq!(cell, "C7".parse()?);
    /// let shown = rules.with_traditional_lettering().unwrap();
    /// assert_eq!(Coordinates::Letters.label(cell, &shown), "Ж3");
    /// assert_eq!(Coordinates::Letters.parse("C7", &shown)?, cell);
    /// # Ok::<(), battleship_rules::CellError>(())
    /// ```
    pub fn with_traditional_lettering(&self) -> Option<Self> {
        Some(self.with_lettering(self.traditional_lettering()?))
    }

    pub(crate) fn with_lettering(&self, lettering: Lettering) -> Self {
        Self(Arc::new(RuleValues {
            lettering,
            ..RuleValues::clone(&self.0)
        }))
    }

    /// The lettering that is read besides the one that is shown.
    pub(crate) fn second_lettering(&self) -> Option<Lettering> {
        if self.lettering().is_traditional {
            return Some(Lettering::default());
        }
        self.traditional_lettering()
    }

    /// A rule file that takes such a name keeps any lettering of its own.
    fn traditional_lettering(&self) -> Option<Lettering> {
        let mut known = TRADITIONAL_LETTERS.into_iter();
        let (_, letters) = known.find(|(name, _)| self.name().as_str() == *name)?;
        let has_enough_letters = self.columns() <= letters.chars().count();
        (has_enough_letters && *self.lettering() == Lettering::default()).then(|| Lettering {
            side: LetteredSide::Columns,
            letters: Some(letters.into()),
            is_traditional: true,
        })
    }
}
