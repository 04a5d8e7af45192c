//! The words in which a shot's answer is written.

use std::sync::LazyLock;

use crate::text::normal_form::nfkc;

/// Each way to say an answer, as its words.
static PHRASES: LazyLock<Vec<(Vec<&str>, AnswerWord)>> = LazyLock::new(|| {
    let mut phrases = Vec::new();
    let lines = include_str!("../../answers.txt").lines();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let answers = [AnswerWord::Miss, AnswerWord::Hit, AnswerWord::Sunk];
        for (column, answer) in line.split('|').skip(1).zip(answers) {
            let ways = column.split(',');
            phrases.extend(ways.map(|way| (way.split_whitespace().collect(), answer)));
        }
    }
    phrases
});

/// The word that stands between a shot's cell and its ship: `miss`, `hit` or `sunk`, or the same in German, Spanish,
/// French, Polish, Portuguese or Russian.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerWord {
    /// Such as `miss`, `Wasser` or `мимо`.
    Miss,
    /// Such as `hit`, `tocado` or `ранил`.
    Hit,
    /// Such as `sunk`, `touché coulé` or `убил`.
    Sunk,
}

impl AnswerWord {
    /// The answer that some fields start with, in any letter case, and the fields after it.
    ///
    /// ```
    /// use battleship_rules::AnswerWord;
    ///
    /// let fields = ["Trafiony", "zatopiony", "3"];
    /// assert_eq!(AnswerWord::read(&fields), Some((AnswerWord::Sunk, &fields[2..])));
    /// ```
    pub fn read<'a, 'f>(fields: &'a [&'f str]) -> Option<(Self, &'a [&'f str])> {
        const MOST_WORDS: usize = 3;
        let plain = |field: &&str| nfkc(field).to_lowercase();
        let typed: Vec<String> = fields.iter().take(MOST_WORDS).map(plain).collect();
        let typed: Vec<&str> = typed.iter().map(String::as_str).collect();
        let matching = PHRASES.iter().filter(|(words, _)| typed.starts_with(words));
        let (words, answer) = matching.max_by_key(|(words, _)| words.len())?;
        Some((*answer, &fields[words.len()..]))
    }

    /// The fields before the first answer, the answer, and the fields after it.
    pub(crate) fn find<'a, 'f>(
        fields: &'a [&'f str],
    ) -> Option<(&'a [&'f str], Self, &'a [&'f str])> {
        (0..fields.len()).find_map(|start| {
            let (answer, rest) = Self::read(&fields[start..])?;
            Some((&fields[..start], answer, rest))
        })
    }
}
