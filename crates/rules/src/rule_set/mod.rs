//! A game's rules, as data.

mod built_in;
mod identity;
pub(crate) mod options;
mod tradition;

use std::sync::Arc;

use crate::cell::Position;
use crate::cell::coordinates::Coordinates;
use crate::cell::lettering::Lettering;
use crate::cell::set::CellSet;
use crate::fleet::ship::{ClassId, ShipClass};
use crate::fleet::spacing::Spacing;
use crate::text::name::Name;
use options::{Naming, TurnRule, Wrecks};

/// The board, the fleet and the turn rule of one game. Cloning is cheap.
///
/// A rule set serialises to the fields of a rule file, with the defaults filled in, but for those of `torpedoes`,
/// `wrecks`, `shots`, `last_turn`, `lettered`, `letters` and `shape`. Deserialising checks each field but, unlike
/// [`RuleSet::from_toml`], does not search for a layout: it is for rules that were accepted once already.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet(pub(crate) Arc<RuleValues>);

/// The fields of a rule file, checked and with every default filled in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RuleValues {
    pub name: Name,
    pub players: usize,
    pub rows: usize,
    pub columns: usize,
    pub spacing: Spacing,
    pub named: Naming,
    pub wrecks: Wrecks,
    pub turn: TurnRule,
    pub salvo_size: Option<usize>,
    pub last_turn: bool,
    pub torpedoes: Option<usize>,
    pub coordinates: Coordinates,
    pub lettering: Lettering,
    pub classes: Vec<ShipClass>,
}

impl RuleSet {
    /// What the rule set is called.
    pub fn name(&self) -> &Name {
        &self.0.name
    }

    /// 2, or 1 when nobody fires back.
    pub fn players(&self) -> usize {
        self.0.players
    }

    /// The board's height.
    pub fn rows(&self) -> usize {
        self.0.rows
    }

    /// The board's width.
    pub fn columns(&self) -> usize {
        self.0.columns
    }

    /// Every cell of the board.
    pub fn board(&self) -> CellSet {
        CellSet::rectangle(self.rows(), self.columns())
    }

    /// Whether ships may meet at all. [`RuleSet::spacing`] says how.
    pub fn touching(&self) -> bool {
        self.spacing() != Spacing::Apart
    }

    /// How near ships may lie to each other.
    pub fn spacing(&self) -> Spacing {
        self.0.spacing
    }

    /// Whether a sinking [shows where the ship lay](crate::Torpedo::wreck).
    pub fn shows_wrecks(&self) -> bool {
        self.0.wrecks == Wrecks::Shown
    }

    /// When an answer names the ship.
    pub fn naming(&self) -> Naming {
        self.0.named
    }

    /// Whether a sinking is told from a plain hit.
    pub fn announces_sinkings(&self) -> bool {
        self.naming() != Naming::Never
    }

    /// Whether some ship need not be straight.
    pub fn has_shapes(&self) -> bool {
        self.classes()
            .iter()
            .any(|class| !class.shapes.is_straight())
    }

    /// Whether some ship adds more than one shot to a salvo.
    pub fn has_ship_shots(&self) -> bool {
        self.classes().iter().any(|class| class.shots != 1)
    }

    /// How many shots make a turn.
    pub fn turn(&self) -> TurnRule {
        self.0.turn
    }

    /// The shots in every salvo, if that is fixed and does not depend on the ships afloat.
    pub fn salvo_size(&self) -> Option<usize> {
        self.0.salvo_size
    }

    /// The shots that a whole fleet fires together: 1 unless the rules have salvos.
    pub fn full_salvo(&self) -> usize {
        if self.turn() != TurnRule::Salvo {
            return 1;
        }
        let of_ships = || self.fleet().map(ShipClass::shots).sum();
        self.salvo_size().unwrap_or_else(of_ships)
    }

    /// Whether the player who went second, on losing their last ship, has one more turn in which to draw level.
    pub fn has_last_turn(&self) -> bool {
        self.0.last_turn
    }

    /// The shots that each player has for the whole game, if they are limited.
    pub fn torpedoes(&self) -> Option<usize> {
        self.0.torpedoes
    }

    /// How the board is labelled.
    pub fn coordinates(&self) -> Coordinates {
        self.0.coordinates
    }

    /// The classes of ship.
    pub fn classes(&self) -> &[ShipClass] {
        &self.0.classes
    }

    /// One class.
    ///
    /// # Panics
    /// If the id comes from a rule set with more classes.
    pub fn class(&self, id: ClassId) -> &ShipClass {
        &self.0.classes[id.index()]
    }

    /// The class of this name, regardless of case and of the spaces or separators between its words.
    pub fn find_class(&self, name: &str) -> Option<&ShipClass> {
        let classes = self.classes();
        if let Some(exact) = classes.iter().find(|class| class.name.matches(name)) {
            return Some(exact);
        }
        let find_spaced_by = |space| {
            let wanted = key_spaced_by(space, name)?;
            classes
                .iter()
                .find(|class| key_spaced_by(space, class.name.as_str()).as_ref() == Some(&wanted))
        };
        // No two classes have the same words, but "Old Raft" and "OldRaft" may both be there.
        find_spaced_by(" ").or_else(|| find_spaced_by(""))
    }

    /// The class of each ship of a fleet. A ship's place in this list is its *slot*.
    pub fn fleet(&self) -> impl Iterator<Item = &ShipClass> + Clone {
        self.classes()
            .iter()
            .flat_map(|class| std::iter::repeat_n(class, class.count))
    }

    /// How many cells a whole fleet covers.
    pub fn fleet_cells(&self) -> usize {
        self.fleet().map(ShipClass::size).sum()
    }

    /// Every position at which a straight ship of this size lies wholly on the board.
    ///
    /// One longer than the board has none, and one of size 0 has them all.
    pub fn positions(&self, size: usize) -> impl Iterator<Item = Position> + Clone + use<> {
        self.board().positions(size)
    }

    /// The same rules with the board labelled in another style.
    pub fn with_coordinates(&self, coordinates: Coordinates) -> Self {
        Self(Arc::new(RuleValues {
            coordinates,
            ..RuleValues::clone(&self.0)
        }))
    }

    /// The same rules with the rows lettered from A, as [`Cell`](crate::Cell)s are in records and protocols.
    pub fn with_plain_lettering(&self) -> Self {
        self.with_lettering(Lettering::default())
    }

    /// The same rules with no limit on torpedoes.
    pub fn unlimited(&self) -> Self {
        Self(Arc::new(RuleValues {
            torpedoes: None,
            ..RuleValues::clone(&self.0)
        }))
    }

    /// The same rules with one shot to a turn.
    pub fn single_shot(&self) -> Self {
        let mut values = RuleValues::clone(&self.0);
        values.turn = TurnRule::Single;
        values.salvo_size = None;
        for class in &mut values.classes {
            class.shots = 1;
        }
        Self(Arc::new(values))
    }

    /// One class, or `None` if the id comes from a rule set with more classes.
    pub(crate) fn get_class(&self, id: ClassId) -> Option<&ShipClass> {
        self.classes().get(id.index())
    }

    /// The cells that a ship on these cells keeps other ships off.
    pub(crate) fn zone(&self, cells: CellSet) -> CellSet {
        self.spacing().zone(cells)
    }

    pub(crate) fn lettering(&self) -> &Lettering {
        &self.0.lettering
    }
}

/// The key of the name that has the text's words, with `space` between them.
fn key_spaced_by(space: &str, text: &str) -> Option<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let name: Name = words.join(space).parse().ok()?;
    Some(name.key())
}
