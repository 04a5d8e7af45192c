//! Using the position's symmetries, so that the way back can stop early.
//!
//! A placement is in as many layouts as each of its images, so only those images that start late need be counted.

use battleship_rules::{Cell, CellSet};
use rustc_hash::FxHashMap;

use super::plan::{Choice, Plan};
use crate::geometry::{CELLS, PerCell};

/// The index of the last of the plan's rows from which on every placement has an image that starts there.
pub(super) fn first_row_needed(plan: &Plan) -> usize {
    let first_row = |cells: CellSet| cells.iter().next().map(Cell::row);
    let latest_start = |choice| images(plan, choice).filter_map(first_row).max();
    let needed = plan.choices.iter().filter_map(latest_start).min();
    plan.rows
        .partition_point(|row| Some(plan.decisions[row.start].cell.row()) < needed)
}

/// The layouts with a ship on each of the board's cells, given those that make each choice from the `first_row` on.
pub(super) fn ships_by_cell(plan: &Plan, chosen: &[u64], first_row: usize) -> PerCell<u128> {
    let first_decision = plan
        .rows
        .get(first_row)
        .map(|row| &plan.decisions[row.start]);
    let first_choice = first_decision.map_or(0, |decision| decision.choices.start);
    let counted = plan.choices.iter().zip(chosen).skip(first_choice);
    let counted: FxHashMap<(Option<usize>, CellSet), u64> = counted
        .map(|(choice, &layouts)| ((choice.group, choice.cells), layouts))
        .collect();
    let mut ships = [0; CELLS];
    for choice in plan
        .choices
        .iter()
        .filter(|choice| !choice.cells.is_empty())
    {
        // Merging mirrored fronts shares layouts unevenly between two images, and keeps their sum.
        let (mut sum, mut found) = (0, 0);
        for &layouts in images(plan, choice).filter_map(|cells| counted.get(&(choice.group, cells)))
        {
            sum += u128::from(layouts);
            found += 1;
        }
        for cell in choice.cells.iter() {
            ships[plan.turn.of_cell(cell).index()] += sum / u128::max(found, 1);
        }
    }
    ships
}

fn images(plan: &Plan, choice: &Choice) -> impl Iterator<Item = CellSet> {
    let on_board = plan.turn.of_cells(choice.cells);
    let symmetries = plan.symmetries.iter();
    symmetries.map(move |symmetry| plan.turn.of_cells(symmetry.of_cells(on_board)))
}
