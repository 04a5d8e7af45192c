//! Asking for cells, and reading those that are typed.

use battleship_rules::{Cell, CellError, Coordinates, RuleSet};

pub fn prompt(rules: &RuleSet) -> String {
    let columns = rules.columns();
    let rows = rules.rows();
    let last_row = Coordinates::Letters.row_label(rows - 1, rules);
    if let Some(quit) = number_that_quits(rules) {
        format!("Type the corresponding number to attack the grid, otherwise type {quit} to quit: ")
    } else if rules.coordinates() == Coordinates::Xy {
        format!("Aim a torpedo: type x (1-{columns}) and y (1-{rows}): ")
    } else if rules.players() == 1 {
        format!("Enter Your Guess (C [1-{columns}] R [A-{last_row}]): ")
    } else {
        format!("Type a row (A-{last_row}) and a column (1-{columns}) to attack the grid: ")
    }
}

/// The prompt after a line that was no cell.
pub fn prompt_again(rules: &RuleSet) -> String {
    match number_that_quits(rules) {
        Some(quit) => format!(
            "Error: Please input a valid position (0 - {}), otherwise type {quit} to quit: ",
            quit - 1
        ),
        None => prompt(rules),
    }
}

/// Where cells are numbered, it is the number after the last.
pub fn number_that_quits(rules: &RuleSet) -> Option<usize> {
    (rules.coordinates() == Coordinates::Index).then(|| rules.board().len())
}

/// The cell on a line or, where several are `due`, each of them. A cell is one word, or two.
pub fn cells(line: &str, rules: &RuleSet, due: usize) -> Result<Vec<Cell>, CellError> {
    let parse = |text: &str| rules.coordinates().parse(text, rules);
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
