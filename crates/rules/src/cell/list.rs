//! Several cells on one line of a file.

use super::coordinates::Coordinates;
use super::parse::CellError;
use super::set::CellSet;
use crate::cell::{Direction, Position};
use crate::rule_set::RuleSet;

const DASHES: [char; 3] = ['-', '–', '—'];

/// Reads lettered cells such as `B3`, and stretches such as `B2-B4`.
pub(crate) fn read_cells(fields: &[&str], rules: &RuleSet) -> Result<CellSet, CellError> {
    let mut cells = CellSet::EMPTY;
    for field in fields {
        cells |= read_field(field, rules)?;
    }
    Ok(cells)
}

fn read_field(field: &str, rules: &RuleSet) -> Result<CellSet, CellError> {
    let parse = |text| Coordinates::Letters.parse(text, rules);
    let as_one_cell = parse(field).map(CellSet::from);
    let Some((from, to)) = field.split_once(DASHES).filter(|_| as_one_cell.is_err()) else {
        return as_one_cell;
    };
    let (from, to) = (parse(from)?, parse(to)?);
    let at = from.min(to);
    let size = from.row().abs_diff(to.row()) + from.column().abs_diff(to.column()) + 1;
    let stretches =
        Direction::BOTH.map(|direction| CellSet::line(Position { at, direction }, size));
    let stretch = stretches
        .into_iter()
        .find(|line| line.contains(from.max(to)));
    stretch.ok_or_else(|| CellError::not_in_line(field))
}

/// The cells as they are read back, in the rules' lettering.
pub(crate) fn write_cells(cells: CellSet, rules: &RuleSet) -> String {
    let label = |cell| Coordinates::Letters.label(cell, rules);
    cells.iter().map(label).collect::<Vec<_>>().join(" ")
}
