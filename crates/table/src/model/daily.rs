//! The daily hunt's rules and fleets. They are the same in every release, so nothing here may change, and nothing here
//! leans on anything that might.

use battleship_rules::{Cell, Direction, Grid, Position, RuleSet};
use jiff::civil::Date;

const RULES: &str = r#"
players = 1
rows = 10
columns = 10
coordinates = "letters"
ships = [
  { name = "Carrier", size = 5 },
  { name = "Battleship", size = 4 },
  { name = "Cruiser", size = 3 },
  { name = "Submarine", size = 3 },
  { name = "Destroyer", size = 2 },
]"#;
const SIDE: u64 = 10;

#[allow(
    clippy::expect_used,
    reason = "the rules are a constant, and a test reads them"
)]
pub(crate) fn rules() -> RuleSet {
    RuleSet::from_toml(RULES, "daily").expect("the daily rules are valid")
}

/// Every legal fleet is as likely as any other: a fleet with any fault is drawn again from its first ship.
pub(crate) fn fleet(date: Date, rules: &RuleSet) -> Grid {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut rolls = SplitMix(digits.cast_unsigned());
    loop {
        if let Some(fleet) = try_fleet(rules, &mut rolls) {
            return fleet;
        }
    }
}

fn try_fleet(rules: &RuleSet, rolls: &mut SplitMix) -> Option<Grid> {
    let mut grid = Grid::new(rules);
    for class in rules.fleet() {
        let at = Cell::new(rolls.below(SIDE), rolls.below(SIDE))?;
        let direction = [Direction::Across, Direction::Down][rolls.below(2)];
        grid.add_ship(class.id(), Position { at, direction }).ok()?;
    }
    Some(grid)
}

/// The SplitMix64 generator, which is written out because a crate's may change from one version to the next.
struct SplitMix(u64);

impl SplitMix {
    fn below(&mut self, bound: u64) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) % bound) as usize
    }
}
