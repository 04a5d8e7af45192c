//! A report's plots. Each is rows of bars, so that names wrap and the plot fits any page.

use maud::{Markup, html};

use crate::bot::entrant::shown_name;
use crate::report::ranking::percent;
use crate::report::{BotReport, ShotStatistics};

/// Each bot's share of the points, as a dot on its interval.
pub fn shares(bots: &[BotReport]) -> Markup {
    html! {
        figure {
            figcaption { "Each bot's share of the points, from 0 to 100%, with its 95% interval" }
            div.plot {
                @for bot in bots {
                    @if let Some(games) = &bot.head_to_head {
                        @let [low, high] = games.share_interval.map(percent);
                        span { (shown_name(&bot.name)) }
                        svg aria-hidden="true" {
                            line.grid x1="50%" x2="50%" y1="0" y2="100%" {}
                            line.interval x1=(low) x2=(high) y1="50%" y2="50%" {}
                            circle cx=(percent(games.share)) cy="50%" r="5" {}
                        }
                        span { (percent(games.share)) }
                    }
                }
            }
        }
    }
}

/// How many games took each number of shots.
pub fn shots(shooting: &ShotStatistics) -> Markup {
    let bars = shooting.bars();
    let longest = bars.iter().map(|bar| bar.games).max().unwrap_or(1);
    html! {
        figure {
            figcaption { "How many games took each number of shots" }
            div.plot {
                @for bar in &bars {
                    span { (bar.fewest) "–" (bar.most) }
                    svg aria-hidden="true" {
                        rect y="15%" height="70%" width=(percent(bar.games as f64 / longest as f64)) {}
                    }
                    span { (bar.games) }
                }
            }
        }
    }
}
