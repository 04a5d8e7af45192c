//! The places that a ship of some class can take, and tables with an entry for each.

use std::ops::{Index, IndexMut};

use battleship_rules::{Cell, CellSet, Place, RuleSet, Shape, Shapes, ShipClass};

use crate::geometry::{CELLS, PerCell};

/// The shapes that the ships of one or more classes share. The Cruiser and the Submarine have one form.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    /// The form's place in [`Form::all`].
    pub index: usize,
    pub shapes: Shapes,
}

/// One place of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PlaceId {
    /// An index into [`Shapes::all`].
    pub shape: u8,
    pub corner: Cell,
}

/// One ship's form, place and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    /// A [`Form::index`].
    pub form: usize,
    pub id: PlaceId,
    pub cells: CellSet,
}

impl Form {
    /// The forms of a fleet, smallest first. The order does not depend on that of the classes.
    pub fn all(rules: &RuleSet) -> Vec<Self> {
        let mut all: Vec<&Shapes> = Vec::new();
        for shapes in rules.classes().iter().map(ShipClass::shapes) {
            let key = (shapes.size(), shapes.all());
            if let Err(index) = all.binary_search_by_key(&key, |other| (other.size(), other.all()))
            {
                all.insert(index, shapes);
            }
        }
        let numbered = all.into_iter().cloned().enumerate();
        numbered
            .map(|(index, shapes)| Self { index, shapes })
            .collect()
    }

    /// A class's form, among all those of its rule set.
    pub fn of<'a>(forms: &'a [Self], class: &ShipClass) -> &'a Self {
        let is_its_own = |form: &Self| form.shapes.all() == class.shapes().all();
        &forms[forms.iter().position(is_its_own).unwrap_or(0)]
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.shapes.size()
    }

    /// Each shape, with its index.
    #[inline]
    pub fn numbered_shapes(&self) -> impl Iterator<Item = (u8, Shape)> + Clone {
        (0..u8::MAX).zip(self.shapes.all().iter().copied())
    }

    /// How many times as much work it takes to find the form's places as a straight ship's.
    pub fn work_factor(&self) -> u64 {
        self.shapes.all().len().div_ceil(2) as u64
    }

    /// The places that lie wholly within some cells, in order.
    #[inline]
    pub fn within(&self, cells: CellSet) -> impl Iterator<Item = PlaceId> + Clone {
        self.numbered_shapes().flat_map(move |(shape, outline)| {
            let corners = outline.corners_within(cells).iter();
            corners.map(move |corner| PlaceId { shape, corner })
        })
    }

    /// The placements that lie wholly within some cells, in order.
    #[inline]
    pub fn placements_within(&self, cells: CellSet) -> impl Iterator<Item = Placement> + Clone {
        self.within(cells).map(|id| self.placement(id))
    }

    /// The placements that cover a cell and lie wholly within some cells.
    #[inline]
    pub fn placements_over(&self, cell: Cell, within: CellSet) -> impl Iterator<Item = Placement> {
        self.numbered_shapes().flat_map(move |(shape, outline)| {
            let corners = outline.corners_within(within);
            corners_over(cell, outline)
                .filter(move |&corner| corners.contains(corner))
                .map(move |corner| self.placement(PlaceId { shape, corner }))
        })
    }

    #[inline]
    pub fn place(&self, id: PlaceId) -> Place {
        self.shapes.all()[usize::from(id.shape)].at(id.corner)
    }

    #[inline]
    pub fn placement(&self, id: PlaceId) -> Placement {
        Placement {
            form: self.index,
            id,
            cells: self.place(id).cells(),
        }
    }

    /// The placement of a ship that is of this form.
    pub fn placement_at(&self, place: Place) -> Placement {
        let shape = self.shapes.all().binary_search(&place.shape);
        self.placement(PlaceId {
            shape: shape.unwrap_or(0) as u8,
            corner: place.corner,
        })
    }
}

/// The corners from which a shape would cover a cell.
#[inline]
pub(crate) fn corners_over(cell: Cell, shape: Shape) -> impl Iterator<Item = Cell> {
    let offsets = shape.cells();
    offsets.filter_map(move |by| cell.offset(-(by.row() as isize), -(by.column() as isize)))
}

impl Placement {
    /// The indices of the ship's cells.
    #[inline]
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<> {
        self.cells.iter().map(Cell::index)
    }
}

/// One number for each place of a form.
#[derive(Clone, Debug)]
pub(crate) struct PerPlace(Vec<PerCell<f64>>);

impl PerPlace {
    pub fn zero(form: &Form) -> Self {
        Self(vec![[0.0; CELLS]; form.shapes.all().len()])
    }

    /// For each shape, the number for each corner.
    pub fn by_shape(&self) -> &[PerCell<f64>] {
        &self.0
    }

    /// Scales the numbers so that they sum to 1.
    pub fn normalise(&mut self) {
        let numbers = self.0.as_flattened_mut();
        let scale = 1.0 / numbers.iter().sum::<f64>();
        for number in numbers {
            *number *= scale;
        }
    }
}

impl Index<PlaceId> for PerPlace {
    type Output = f64;

    #[inline]
    fn index(&self, id: PlaceId) -> &f64 {
        &self.0[usize::from(id.shape)][id.corner.index()]
    }
}

impl IndexMut<PlaceId> for PerPlace {
    #[inline]
    fn index_mut(&mut self, id: PlaceId) -> &mut f64 {
        &mut self.0[usize::from(id.shape)][id.corner.index()]
    }
}
