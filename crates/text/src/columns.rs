//! Text in columns, aligned even with wide characters and colour.

use battleship_protocol::messages::league::Listing;
use unicode_width::UnicodeWidthStr;

const PAGE_WIDTH: usize = 80;
const BETWEEN_COLUMNS: &str = "  ";
const BETWEEN_BLOCKS: usize = 4;

/// The columns of a terminal that the text takes up.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text)
        .map(UnicodeWidthStr::width)
        .sum()
}

pub fn pad(text: &str, to: usize) -> String {
    format!("{text}{}", " ".repeat(to.saturating_sub(width(text))))
}

pub fn to_right(text: &str, of: usize) -> String {
    format!("{}{text}", " ".repeat(of.saturating_sub(width(text))))
}

/// Pads the text, or cuts it short, to just so many columns.
pub fn fit(text: &str, to: usize) -> String {
    let mut kept = text.to_owned();
    while width(&kept) > to {
        kept.pop();
    }
    pad(&kept, to)
}

/// The text, with an ellipsis in place of its end if it is wider than so many columns.
pub fn shortened(text: &str, to: usize) -> String {
    if width(text) <= to {
        return text.into();
    }
    fit(text, to.saturating_sub(1)) + "…"
}

/// The text in lines of at most so many columns.
pub fn wrapped(text: &str, to: usize) -> Vec<String> {
    textwrap::wrap(text, to)
        .into_iter()
        .map(String::from)
        .collect()
}

/// The headings, then each row.
pub fn lines(listing: &Listing) -> Vec<String> {
    let headings: Vec<String> = listing
        .columns
        .iter()
        .map(|column| column.heading.to_string())
        .collect();
    let rows: Vec<&Vec<String>> = [&headings].into_iter().chain(&listing.rows).collect();
    let mut lines = vec![String::new(); rows.len()];
    for (index, column) in listing.columns.iter().enumerate() {
        let widest = rows.iter().map(|row| width(&row[index])).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(&rows) {
            let text = &row[index];
            if column.numeric {
                *line += &to_right(text, widest);
            } else {
                *line += &pad(text, widest);
            }
            *line += BETWEEN_COLUMNS;
        }
    }
    lines
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

/// Two blocks side by side if they fit a page. Otherwise the left one goes last, nearest the prompt.
pub fn beside(left: Vec<String>, right: Vec<String>) -> Vec<String> {
    let widest = |lines: &[String]| lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let indent = widest(&left) + BETWEEN_BLOCKS;
    if indent + widest(&right) > PAGE_WIDTH {
        return [right, left].concat();
    }
    let mut lines = Vec::new();
    for index in 0..left.len().max(right.len()) {
        let [left, right] =
            [&left, &right].map(|block| block.get(index).map_or("", String::as_str));
        lines.push(pad(left, indent) + right);
    }
    lines
}

#[cfg(test)]
mod tests {
    use battleship_protocol::messages::league::Column;

    use super::*;

    #[test]
    fn wide_characters_keep_the_columns_aligned() {
        let listing = Listing {
            title: String::new(),
            columns: vec![Column::text("Who"), Column::number("Won")],
            rows: vec![
                vec!["船長".into(), "7".into()],
                vec!["Ada".into(), "12".into()],
            ],
        };
        assert_eq!(lines(&listing), ["Who   Won", "船長    7", "Ada    12"]);
    }
}
