//! Charts made of characters.

/// Marks on a grid of characters, whose axes start at zero.
pub struct Plot {
    /// The rows of characters, from the bottom up.
    rows: Vec<Vec<char>>,
    max_x: usize,
    max_y: f64,
}

impl Plot {
    const ROWS: usize = 9;
    const MAX_COLUMNS: usize = 70;

    pub fn new(max_x: usize, max_y: f64) -> Self {
        Self {
            rows: vec![vec![' '; max_x.min(Self::MAX_COLUMNS) + 1]; Self::ROWS],
            max_x: max_x.max(1),
            max_y: max_y.ceil().max(1.0),
        }
    }

    /// Puts a mark at a point, replacing any earlier mark there.
    pub fn mark(&mut self, x: usize, y: f64, mark: char) {
        let top = Self::ROWS - 1;
        let row = &mut self.rows[((y / self.max_y * top as f64).round() as usize).min(top)];
        let last = row.len() - 1;
        row[(x * last / self.max_x).min(last)] = mark;
    }

    /// `unit` follows each label of the side axis, and `under` the bottom axis.
    pub fn lines(&self, unit: &str, under: &str) -> Vec<String> {
        let mut lines = Vec::new();
        for (row, marks) in self.rows.iter().enumerate().rev() {
            let is_labelled = row % ((Self::ROWS - 1) / 2) == 0;
            let y = self.max_y * row as f64 / (Self::ROWS - 1) as f64;
            let label = if is_labelled {
                format!("{y}{unit}")
            } else {
                String::new()
            };
            let marks: String = marks.iter().collect();
            lines.push(format!("{label:>5} |{}", marks.trim_end()));
        }
        lines.push(format!("      +{} {under}", "-".repeat(self.rows[0].len())));
        lines
    }
}
