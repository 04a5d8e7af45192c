//! All the shapes that the ships of one class may take.

use std::sync::Arc;

use super::shape::{Place, Shape};
use super::spacing::Spacing;
use crate::cell::Direction;
use crate::cell::set::CellSet;

/// Every way that a ship may be turned, mirrored or bent. A straight ship has two: across, and then down.
///
/// ```
/// let bent = battleship_rules::RuleSet::named("bent").unwrap();
/// let counts = bent.classes().iter().map(|class| class.shapes().all().len());
/// assert_eq!(counts.collect::<Vec<_>>(), [19, 6, 2, 1]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shapes {
    /// In order, and without repeats.
    all: Arc<[Shape]>,
    drawn: Shape,
    is_free: bool,
}

impl Shapes {
    /// A straight ship of 1 to 16 cells.
    pub fn straight(size: usize) -> Self {
        let directions = Direction::for_size(size).iter();
        Self {
            all: directions.map(|&along| Shape::line(size, along)).collect(),
            drawn: Shape::line(size, Direction::Across),
            is_free: false,
        }
    }

    /// A drawing, turned and mirrored.
    pub(crate) fn turnings_of(drawn: Shape) -> Self {
        if drawn.direction().is_some() {
            return Self::straight(drawn.size());
        }
        Self {
            all: in_order(drawn.turnings()).into(),
            drawn,
            is_free: false,
        }
    }

    /// Every shape of so many cells that are joined by their sides.
    pub(crate) fn any(size: usize) -> Self {
        let straight = Self::straight(size);
        let mut shapes = vec![Shape::line(1, Direction::Across)];
        for _ in 1..size {
            shapes = in_order(shapes.into_iter().flat_map(with_one_more_cell));
        }
        Self {
            is_free: shapes.len() > straight.all.len(),
            all: shapes.into(),
            ..straight
        }
    }

    /// The shapes, in an order that does not depend on which was drawn.
    #[inline]
    pub fn all(&self) -> &[Shape] {
        &self.all
    }

    /// The shape to show for the class: the one in its rule file, or else a line across.
    pub fn drawn(&self) -> Shape {
        self.drawn
    }

    /// How many cells each shape has.
    #[inline]
    pub fn size(&self) -> usize {
        self.drawn.size()
    }

    /// Whether the ship is always a straight line.
    #[inline]
    pub fn is_straight(&self) -> bool {
        !self.is_free && self.drawn.direction().is_some()
    }

    /// Whether its owner chooses the ship's shape, as `shape = "any"` lets them.
    pub fn is_free(&self) -> bool {
        self.is_free
    }

    /// Whether some of the ship's cells are joined only by their corners.
    pub fn has_corner_joins(&self) -> bool {
        let cells = CellSet::from_iter(self.drawn.cells());
        Spacing::Corners.groups(cells).len() > 1
    }

    /// Whether mirroring the ship can give a shape that turning it does not.
    pub fn has_mirror_images(&self) -> bool {
        let is_one_sided = |shape: &Shape| !shape.turnings()[..4].contains(&shape.mirrored());
        self.all.iter().any(is_one_sided)
    }

    /// Whether the ship may take a shape.
    pub fn contains(&self, shape: Shape) -> bool {
        self.all.contains(&shape)
    }

    /// Whether the ship could cover just these cells.
    pub fn can_cover(&self, cells: CellSet) -> bool {
        Place::of(cells).is_some_and(|place| self.contains(place.shape))
    }

    /// Every place of the ship that lies wholly within some cells: shape by shape, and then in reading order.
    pub fn places_within(&self, cells: CellSet) -> impl Iterator<Item = Place> + Clone {
        self.all.iter().flat_map(move |&shape| {
            let corners = shape.corners_within(cells).iter();
            corners.map(move |corner| shape.at(corner))
        })
    }

    /// The shapes that differ from one by more than turning and mirroring, starting with the next in a fixed cycle.
    pub fn bends_of(&self, shape: Shape) -> Vec<Shape> {
        let mut bends = in_order(self.all.iter().map(|each| each.canonical()));
        let own = bends.partition_point(|&each| each < shape.canonical());
        bends.rotate_left(own);
        bends.retain(|&each| each != shape.canonical());
        bends
    }

    /// The least area that the ship keeps for itself. Where ships may not touch, that is a block of the ship and the
    /// water to its right and below. Blocks never overlap, on a board one cell longer and wider.
    pub fn least_area(&self, spacing: Spacing) -> usize {
        let area = |shape: &Shape| match spacing {
            Spacing::MayTouch | Spacing::Corners => shape.size(),
            Spacing::Apart => CellSet::from_iter(shape.cells()).block_area(),
        };
        self.all.iter().map(area).min().unwrap_or(0)
    }
}

fn in_order(shapes: impl IntoIterator<Item = Shape>) -> Vec<Shape> {
    let mut ordered = Vec::new();
    for shape in shapes {
        if let Err(index) = ordered.binary_search(&shape) {
            ordered.insert(index, shape);
        }
    }
    ordered
}

fn with_one_more_cell(shape: Shape) -> impl Iterator<Item = Shape> {
    // Away from the edges, the shape can grow on every side.
    let in_corner = CellSet::from_iter(shape.cells());
    let cells = in_corner
        .forward(Direction::Across)
        .forward(Direction::Down);
    let around = Spacing::Corners.zone(cells) - cells;
    let grown = around
        .iter()
        .map(move |cell| Place::of(cells | cell.into()));
    grown.flatten().map(|place| place.shape)
}
