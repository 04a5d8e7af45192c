//! A player's choice of labels.

use battleship_rules::Coordinates;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::labels::LABEL_STYLES;
use crate::messages::rules::label_style;

/// How a player likes boards to be labelled; none for as the rules have it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct LabelChoice {
    #[ts(type = "string | null")]
    pub style: Option<Coordinates>,
}

#[derive(Serialize, TS)]
pub struct OfferedLabels {
    #[serde(flatten)]
    choice: LabelChoice,
    summary: String,
}

impl OfferedLabels {
    pub(super) fn all() -> Vec<Self> {
        let offer = |style| Self {
            choice: LabelChoice { style },
            summary: label_style(style),
        };
        [None]
            .into_iter()
            .chain(LABEL_STYLES.map(Some))
            .map(offer)
            .collect()
    }
}
