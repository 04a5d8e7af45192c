//! Text in columns, aligned even with wide characters and colour.

use unicode_width::UnicodeWidthStr;

/// The columns of a terminal that the text takes up.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text)
        .map(UnicodeWidthStr::width)
        .sum()
}

pub fn pad(text: &str, to: usize) -> String {
    format!("{text}{}", " ".repeat(to.saturating_sub(width(text))))
}

/// Rows under their headings. A heading that starts with `>` is of a column set to the right.
#[derive(serde::Serialize)]
pub struct Columns {
    pub title: String,
    pub headings: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}

impl Columns {
    /// The headings, then each row.
    pub fn lines(&self) -> Vec<String> {
        let headings: Vec<String> = self
            .headings
            .iter()
            .map(|heading| heading.trim_start_matches('>').into())
            .collect();
        let rows = || std::iter::once(&headings).chain(&self.rows);
        let widest = |column: usize| rows().map(|row| width(&row[column])).max().unwrap_or(0);
        let widths: Vec<usize> = (0..headings.len()).map(widest).collect();
        let cell = |(column, text): (usize, &String)| match self.headings[column].starts_with('>') {
            true => " ".repeat(widths[column] - width(text)) + text,
            false => pad(text, widths[column]),
        };
        rows()
            .map(|row| {
                row.iter()
                    .enumerate()
                    .map(cell)
                    .collect::<Vec<_>>()
                    .join("  ")
                    .trim_end()
                    .to_owned()
            })
            .collect()
    }
}

/// Two blocks side by side if they fit 80 columns, and otherwise one above the other.
pub fn beside(left: Vec<String>, right: Vec<String>) -> Vec<String> {
    let widest = |lines: &[String]| lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let gap = widest(&left) + 4;
    if gap + widest(&right) > 80 {
        return [right, left].concat();
    }
    let line = |lines: &[String], index: usize| lines.get(index).cloned().unwrap_or_default();
    (0..left.len().max(right.len()))
        .map(|index| pad(&line(&left, index), gap) + &line(&right, index))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_keep_the_columns_aligned() {
        let rows = vec![
            vec!["船長".into(), "7".into()],
            vec!["Ada".into(), "12".into()],
        ];
        let table = Columns {
            title: String::new(),
            headings: vec!["Who", ">Won"],
            rows,
        };
        assert_eq!(table.lines(), ["Who   Won", "船長    7", "Ada    12"]);
    }
}
