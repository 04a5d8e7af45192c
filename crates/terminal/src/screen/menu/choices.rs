//! Starting the game that has been chosen.

use anyhow::Result;
use battleship_client::Choices;
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::{LABEL_STYLES, Player};
use battleship_rules::Coordinates;

use crate::screen::navigation::{Context, Transition};

/// Like [`describe`], but at a site, where a human opponent plays remotely.
pub fn describe_at_site(choices: &Choices) -> String {
    if !is_between_people(choices) {
        return describe(choices);
    }
    let rules = names::rule_set(choices.rules.name());
    match challenged(choices) {
        Some(name) => t!("choice-against", rules, name),
        None => t!("choice-by-link", rules),
    }
}

fn is_between_people(choices: &Choices) -> bool {
    choices.rules.players() == 2 && choices.level.is_none() && choices.bot.is_none()
}

fn challenged(choices: &Choices) -> Option<&str> {
    Some(choices.second_name.trim()).filter(|name| !name.is_empty())
}

pub fn describe(choices: &Choices) -> String {
    let Choices {
        rules,
        level,
        bot,
        first_name,
        second_name,
        ..
    } = choices;
    let is_alone = rules.players() == 1;
    let rules = names::rule_set(rules.name());
    if is_alone {
        return t!("choice-alone", rules, name = first_name);
    }
    if let Some(bot) = bot {
        return t!("choice-against", rules, name = bot.name().as_str());
    }
    match level {
        Some(level) => t!("choice-computer", rules, level = names::level(*level)),
        None => t!(
            "choice-two-people",
            rules,
            first = first_name,
            second = second_name
        ),
    }
}

/// Starts the game, and remembers these choices as the next game's defaults.
pub fn start(choices: Choices, context: &mut Context) -> Result<Transition> {
    let snapshot = if context.client.is_at_site() && is_between_people(&choices) {
        context
            .client
            .invite(&choices.rules, choices.pace, challenged(&choices))?
    } else {
        context.client.open(&choices.rules, &players(&choices)?)?
    };
    context.client.remember(&choices);
    context.choices = choices;
    Ok(Transition::Play(snapshot))
}

fn players(choices: &Choices) -> Result<Vec<Player>> {
    let mut players = vec![Player::human(&choices.first_name)?];
    if choices.rules.players() == 2 {
        players.push(match (&choices.bot, choices.level) {
            (Some(bot), _) => bot.clone(),
            (None, Some(level)) => Player::computer(level),
            (None, None) => Player::human(&choices.second_name)?,
        });
    }
    Ok(players)
}

pub fn label_preference(context: &mut Context) -> Option<Coordinates> {
    let player = Player::human(&context.choices.first_name).ok()?;
    context.client.label_preference(&player)
}

/// Switches the first player to the next style of cell labels.
pub fn change_labels(context: &mut Context) -> Result<()> {
    let player = Player::human(&context.choices.first_name)?;
    let current = label_preference(context);
    let place = LABEL_STYLES
        .iter()
        .position(|&style| Some(style) == current);
    let next = LABEL_STYLES.get(place.map_or(0, |place| place + 1));
    context.client.prefer_labels(&player, next.copied())
}
