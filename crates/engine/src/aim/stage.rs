//! The stages of a hunt.

use battleship_rules::Chart;

/// The torpedoes left, if they are so few that the game is likely to be decided on value.
pub(super) fn torpedoes_for_value(chart: &Chart) -> Option<usize> {
    let rules = chart.rules();
    let limit = rules
        .torpedoes()
        .filter(|&limit| rules.players() == 2 && limit < rules.board().len())?;
    Some(limit.saturating_sub(chart.shots().len()))
}
