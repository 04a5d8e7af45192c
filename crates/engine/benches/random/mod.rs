//! Random rule sets and positions, many of them dense.

use std::ops::RangeInclusive;

use battleship_rules::{Battle, Chart, Dice, Grid, RuleSet, Seat};

const MOST_SHIPS: usize = 20;

/// A fleet that takes up from a quarter to nearly all of the room that its spacing leaves.
pub fn rules(sides: RangeInclusive<usize>, dice: &mut Dice) -> RuleSet {
    loop {
        let rows = dice.pick(sides.clone()).unwrap();
        let columns = dice.pick(sides.clone()).unwrap();
        let spacings = [("true", 0.7), ("'corners'", 0.45), ("false", 0.42)];
        let (touching, densest) = dice.pick(spacings.into_iter()).unwrap();
        let mut cells = (rows * columns) as f64 * densest * (0.3 + 0.7 * dice.fraction());
        let longest = 3 + dice.below(5);
        let mut ships = Vec::new();
        while cells > 0.0 && ships.len() < MOST_SHIPS {
            let size = longest - dice.below(longest.min(5));
            ships.push(format!("{{name='S{}',size={size}}}", ships.len()));
            cells -= size as f64;
        }
        let named = ["when-sunk", "when-sunk", "when-hit"][dice.below(3)];
        let text = format!(
            "rows={rows}\ncolumns={columns}\ntouching={touching}\nnamed='{named}'\nships=[{}]",
            ships.join(",")
        );
        if let Ok(rules) = RuleSet::from_toml(&text, "random") {
            return rules;
        }
    }
}

/// A true position. Half are nearly all hits, which are the hardest to explain.
pub fn chart(rules: &RuleSet, dice: &mut Dice) -> Chart {
    let fleet = Grid::random(rules, dice).unwrap();
    let targets = [rules.board(), fleet.cells()][dice.below(2)];
    let mut cells: Vec<_> = targets.iter().collect();
    dice.shuffle(&mut cells);
    cells.truncate((cells.len() as f64 * 0.7 * dice.fraction().powi(2)) as usize);
    let mut battle = Battle::hunt(fleet).unwrap();
    for cell in cells {
        battle.fire(Seat::First, &[cell]).unwrap();
    }
    battle.chart(Seat::First).clone()
}

pub fn describe(chart: &Chart) -> String {
    let rules = chart.rules();
    format!(
        "{}x{}, {} ships on {} cells, {:?}, {} hits in {} shots",
        rules.rows(),
        rules.columns(),
        rules.fleet().count(),
        rules.fleet().map(|class| class.size()).sum::<usize>(),
        rules.spacing(),
        chart.hits().len(),
        chart.shots().len()
    )
}
