//! A plain enumerator, which knows nothing but how the rules place ships.

use std::collections::BTreeSet;

use battleship_engine::Odds;
use battleship_rules::{CellSet, ClassId, Grid, RuleSet, Spacing};
use proptest::prelude::*;

/// A fleet, with ships of one class not told apart.
type PlainLayout = BTreeSet<(ClassId, CellSet)>;

pub struct Enumeration {
    rules: RuleSet,
    layouts: BTreeSet<PlainLayout>,
}

impl Enumeration {
    /// Every fleet that keeps off the misses and passes a test.
    pub fn of(rules: &RuleSet, misses: CellSet, agrees: impl Fn(&Grid) -> bool) -> Self {
        let mut enumeration = Self {
            rules: rules.clone(),
            layouts: BTreeSet::new(),
        };
        enumeration.complete(&Grid::new(rules), misses, &agrees);
        enumeration
    }

    fn complete(&mut self, grid: &Grid, misses: CellSet, agrees: &impl Fn(&Grid) -> bool) {
        let rules = grid.rules();
        let Some(class) = rules.fleet().nth(grid.ships().len()) else {
            if agrees(grid) {
                let ships = grid.ships().iter();
                self.layouts
                    .insert(ships.map(|ship| (ship.class(), ship.cells())).collect());
            }
            return;
        };
        for place in class.shapes().places_within(rules.board() - misses) {
            let mut next = grid.clone();
            if next.add_ship(class.id(), place).is_ok() {
                self.complete(&next, misses, agrees);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.layouts.is_empty()
    }

    pub fn check(&self, odds: &Odds) -> Result<(), TestCaseError> {
        prop_assert_eq!(odds.layouts(), Some(self.layouts.len() as u128));
        for cell in self.rules.board().iter() {
            let covers =
                |layout: &&PlainLayout| layout.iter().any(|(_, cells)| cells.contains(cell));
            let ships = self.layouts.iter().filter(covers).count();
            prop_assert_eq!(odds.layouts_at(cell), Some(ships as u128));
        }
        Ok(())
    }
}

/// Rules with few enough layouts to enumerate.
pub fn small_rules() -> impl Strategy<Value = RuleSet> {
    let naming = prop::sample::select(&["when-hit", "when-sunk"]);
    let classes = prop::collection::vec((1..5, 1..3), 1..5);
    let touching = prop::sample::select(&["true", "'corners'", "false"]);
    let wrecks = prop::sample::select(&["hidden", "shown"]);
    let options = (4..6, 4..6, touching, naming, wrecks, classes);
    let rules = options.prop_filter_map("the fleet must fit", |options| {
        let (rows, columns, touching, named, wrecks, classes) = options;
        let mut toml =
            format!("rows={rows}\ncolumns={columns}\ntouching={touching}\nnamed='{named}'\nwrecks='{wrecks}'\n");
        for (index, (size, count)) in classes.iter().enumerate() {
            toml += &format!("[[ships]]\nname='S{index}'\nsize={size}\ncount={count}\n");
        }
        RuleSet::from_toml(&toml, "small").ok()
    });
    rules.prop_filter("the fleet must be small", |rules| {
        let cells: usize = rules.fleet().map(|class| class.size()).sum();
        let most_cells = match rules.spacing() {
            Spacing::MayTouch => 12,
            Spacing::Corners => 9,
            Spacing::Apart => 7,
        };
        rules.fleet().count() <= 5 && cells <= most_cells
    })
}

/// A ship's fields: a random drawing within 3×3, a free shape, or a straight line.
fn shaped_ship() -> impl Strategy<Value = String> {
    let drawn = prop::collection::vec("[#.]{3}", 2..4).prop_map(|rows| format!("shape={rows:?}"));
    let is_small = |fields: &String| fields.matches('#').count() <= 5;
    prop_oneof![
        3 => drawn.prop_filter("the drawing must be small", is_small),
        1 => (3..5).prop_map(|size| format!("shape='any', size={size}")),
        2 => (1..4).prop_map(|size| format!("size={size}")),
    ]
}

/// Small rules with ships of any shape, and sinkings that may be silent.
pub fn shaped_rules() -> impl Strategy<Value = RuleSet> {
    let answers = prop::sample::select(&[
        "named='when-hit'",
        "named='when-sunk'",
        "named='never'",
        "wrecks='shown'",
    ]);
    let touching = prop::sample::select(&["true", "'corners'", "false"]);
    let classes = prop::collection::vec((shaped_ship(), 1..3), 1..4);
    let options = (4..6, 4..6, touching, answers, classes);
    options.prop_filter_map("the fleet must be legal and small", |options| {
        let (rows, columns, touching, answers, classes) = options;
        let ship =
            |(index, (fields, count))| format!("{{name='S{index}', count={count}, {fields}}}");
        let ships: Vec<String> = classes.into_iter().enumerate().map(ship).collect();
        let toml = format!(
            "rows={rows}\ncolumns={columns}\ntouching={touching}\n{answers}\nships=[{}]",
            ships.join(",")
        );
        let rules: RuleSet = toml::from_str(&toml).ok()?;
        let places = rules
            .fleet()
            .map(|class| class.shapes().places_within(rules.board()).count() as f64);
        let is_small = places.product::<f64>() < 300_000.0 && rules.fleet_cells() <= 11;
        is_small.then(|| RuleSet::from_toml(&toml, "shaped").ok())?
    })
}

/// A larger fleet needs more shots to leave few enough layouts.
pub fn extra_shots(rules: &RuleSet) -> usize {
    5 * rules.fleet().count().saturating_sub(3)
}
