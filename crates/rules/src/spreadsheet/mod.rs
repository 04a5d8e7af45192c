//! A log with a row of headings, as the lines of a plain log.

mod columns;
mod rows;

use self::columns::{Columns, QUOTED};
use self::rows::Row;
pub(crate) use self::rows::without_quotes;
use crate::text::excerpt;
use crate::text::message::{Message, message};

/// What spreadsheets put between their columns.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

pub(crate) struct LogLine {
    /// The line's number, from 1.
    pub number: usize,
    /// The line in the plain notation, or why its row cannot be read.
    pub text: Result<String, Message>,
    /// Whether the line is above a row of headings. Such a line is a title if it cannot be read.
    pub may_be_title: bool,
}

/// The lines of a log or a position. Without a row of headings they are as they were written.
pub(crate) fn log_lines(text: &str) -> Vec<LogLine> {
    let table = match find_sheet(text) {
        Some(sheet) => sheet.lines(),
        None => incomplete_headings(text).into_iter().collect(),
    };
    let headings_line = table.first().map_or(usize::MAX, |line| line.number);
    let mut lines: Vec<LogLine> = (1..headings_line)
        .zip(text.lines())
        .map(|(number, line)| LogLine {
            number,
            text: Ok(without_quotes(line)),
            may_be_title: !table.is_empty(),
        })
        .collect();
    lines.extend(table);
    lines
}

/// An error for a row of headings that has a cell's column or an outcome's, but not both.
fn incomplete_headings(text: &str) -> Option<LogLine> {
    let mut rows = rows::typed(text);
    rows.pop(); // The last line heads nothing.
    rows.into_iter().find_map(|row| {
        let missing = Columns::missing_heading(&row.values)?;
        Some(LogLine {
            number: row.line,
            text: Err(message!(
                "sheet-missing-heading",
                "these headings have no \"{missing}\": a log needs a cell and an outcome",
                missing
            )),
            may_be_title: false,
        })
    })
}

struct Sheet {
    /// From the row of headings on.
    rows: Vec<Row>,
    columns: Columns,
    /// Whether only spaces part the columns.
    is_typed: bool,
}

/// The row of headings shows which delimiter the file has.
fn find_sheet(text: &str) -> Option<Sheet> {
    let delimited = |delimiter| Sheet::find(rows::delimited(text, delimiter), false);
    let sheet = DELIMITERS.into_iter().find_map(delimited);
    sheet.or_else(|| Sheet::find(rows::typed(text), true))
}

impl Sheet {
    fn find(mut rows: Vec<Row>, is_typed: bool) -> Option<Self> {
        let mut numbered = rows.iter().enumerate();
        let (start, columns) = numbered.find_map(|(index, row)| Some((index, headings(row)?)))?;
        Some(Self {
            rows: rows.split_off(start),
            columns,
            is_typed,
        })
    }

    fn lines(mut self) -> Vec<LogLine> {
        let rows = std::mem::take(&mut self.rows).into_iter();
        let line = |row: Row| LogLine {
            number: row.line,
            text: self.read(row),
            may_be_title: false,
        };
        rows.map(line).collect()
    }

    /// A row with no shot in it gives an empty line. Headings apply until the next row of them.
    fn read(&mut self, mut row: Row) -> Result<String, Message> {
        if row.has_open_quote {
            return Err(message!(
                "sheet-open-quote",
                "a quote opens here and is never closed"
            ));
        }
        if let Some(columns) = headings(&row) {
            if let Some(heading) = columns.repeated_heading() {
                return Err(message!(
                    "sheet-repeated-heading",
                    "two columns are headed \"{heading}\": keep one",
                    heading
                ));
            }
            self.columns = columns;
            return Ok(String::new());
        }
        if let Some(first) = row.values.first().filter(|first| is_comment(first)) {
            // A spreadsheet writes an error as #N/A, and a person may number a turn #3.
            let is_one_word = !first.trim_start().contains(' ');
            if is_one_word && self.columns.answer(&row.values).is_some() {
                return Err(message!(
                    "sheet-comment-or-shot",
                    "\"{text}\" could start a comment or a shot: remove the #, or put a space after it",
                    text = excerpt(first, QUOTED)
                ));
            }
            return Ok(String::new());
        }
        // The adviser adds what is typed to the text that it loaded, so a plain line may follow a table.
        if let [line] = &row.values[..] {
            return Ok(line.clone());
        }
        // In a typed table, the last column takes the rest of the line.
        if self.is_typed && row.values.len() > self.columns.len() {
            let rest = row.values.split_off(self.columns.len() - 1);
            row.values.push(rest.join(" "));
        }
        self.columns.shot(&row.values)
    }
}

/// A lone `#` heads a column of numbers, and starts no comment.
fn headings(row: &Row) -> Option<Columns> {
    let first = row.values.first()?;
    if is_comment(first) && first.trim() != "#" {
        return None;
    }
    Columns::of(&row.values)
}

fn is_comment(value: &str) -> bool {
    value.trim_start().starts_with('#')
}
