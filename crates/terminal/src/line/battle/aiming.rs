//! Asking for cells, and reading those that are typed.

use battleship_language::t;
use battleship_protocol::messages::rules::{as_shown, headings, read_cell};
use battleship_rules::{Cell, CellError, Coordinates, RuleSet};

pub fn prompt(rules: &RuleSet) -> String {
    let columns = rules.columns();
    let rows = rules.rows();
    let [row_range, column_range] =
        headings(rules).map(|all| format!("{}-{}", all[0], all[all.len() - 1]));
    if let Some(quit) = number_that_quits(rules) {
        t!("aim-number", quit)
    } else if rules.coordinates() == Coordinates::Xy {
        t!("aim-xy", columns, rows)
    } else if rules.players() == 1 {
        t!("aim-guess", column_range, row_range)
    } else if as_shown(rules).has_lettered_columns() {
        t!("aim-column-first", column_range, row_range)
    } else {
        t!("aim-row-first", row_range, column_range)
    }
}

/// The prompt after a line that was not a valid cell.
pub fn prompt_again(rules: &RuleSet) -> String {
    match number_that_quits(rules) {
        Some(quit) => t!("aim-number-again", last = quit - 1, quit),
        None => prompt(rules),
    }
}

/// The number that quits where cells are numbered: one more than the last cell's.
pub fn number_that_quits(rules: &RuleSet) -> Option<usize> {
    (rules.coordinates() == Coordinates::Index).then(|| rules.board().len())
}

/// The cell on a line or, where several are `due`, each of them. A cell is one word, or two.
pub fn cells(line: &str, rules: &RuleSet, due: usize) -> Result<Vec<Cell>, CellError> {
    let parse = |text: &str| read_cell(rules, text);
    let is_separator = |character: char| character.is_whitespace() || ",;".contains(character);
    let words: Vec<&str> = line
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .collect();
    if due == 1 || words.len() < 2 || parse(line).is_ok() {
        return Ok(vec![parse(line)?]);
    }
    let mut cells = Vec::new();
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        let cell = parse(word).or_else(|error| {
            let pair = words
                .next()
                .and_then(|next| parse(&format!("{word} {next}")).ok());
            pair.ok_or(error)
        })?;
        cells.push(cell);
    }
    Ok(cells)
}
