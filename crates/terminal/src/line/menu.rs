//! Before and between games: who plays, and whether to play again.

use std::sync::Arc;

use anyhow::Result;
use battleship_client::{Client, Presets, Update};
use battleship_engine::Level;
use battleship_language::{Language, t};
use battleship_protocol::messages::daily::{self, GradeMarks};
use battleship_protocol::messages::names;
use battleship_protocol::messages::{self, league, list, play, rules};
use battleship_protocol::wire::DailyBody;
use battleship_protocol::{Firing, GameError, GameId, Player, Report, Request, Snapshot};
use battleship_rules::RuleSet;
use battleship_text::columns;
use battleship_text::plain::{BOLD, paint};
use jiff::civil::Date;

use super::console::output_mode::OutputMode;
use super::console::{Console, Quit, command, in_english, is_help, until_quit};
use super::dialogue::Dialogue;
use super::review::retry;
use super::review::{Detail, review_lines};
use super::site::waiting::Input;
use super::{battle, placing};

enum GameMode {
    TwoPlayers,
    Computer,
    /// The player has chosen another language, in which other rules may be the first.
    AskAgain,
}

pub fn play(client: &mut Client, mode: OutputMode, presets: &Presets) -> Result<()> {
    run_dialogue(client, mode, |dialogue| {
        let title = if presets
            .rules
            .as_ref()
            .is_some_and(|rules| rules.players() == 1)
        {
            t!("line-title-alone")
        } else {
            t!("line-title")
        };
        dialogue.console.say(paint(BOLD, title))?;
        if let Some(game) = dialogue.client.unfinished_game() {
            let game = league::progress(&game);
            dialogue.console.say(t!("line-unfinished", game))?;
        }
        let (rules, players) = choose_game(dialogue, presets)?;
        let snapshot = dialogue.client.open(&rules, &players)?;
        play_games(dialogue, snapshot)
    })
}

pub fn resume(client: &mut Client, mode: OutputMode, snapshot: Snapshot) -> Result<()> {
    run_dialogue(client, mode, |dialogue| {
        let seating = snapshot.seating();
        let players = list(seating.players().map(|(_, name)| names::player(name)));
        dialogue.console.say(t!(
            "line-resuming",
            rules = names::rule_set(seating.rules.name()),
            players
        ))?;
        play_games(dialogue, snapshot)
    })
}

pub fn daily(client: &mut Client, mode: OutputMode, player: &Player, date: Date) -> Result<()> {
    run_dialogue(client, mode, |dialogue| {
        match open_daily(dialogue, player, date)? {
            Some(snapshot) => play_games(dialogue, snapshot),
            None => Ok(()),
        }
    })
}

/// Opens the daily hunt. If the player already has a result, prints it and asks before playing again.
pub fn open_daily(
    dialogue: &mut Dialogue,
    player: &Player,
    date: Date,
) -> Result<Option<Snapshot>> {
    dialogue.console.say(paint(
        BOLD,
        t!(
            "line-daily-title",
            date = messages::date(date),
            name = player.name().as_str()
        ),
    ))?;
    let standing = dialogue.client.daily(player, date)?;
    print_daily(&mut dialogue.console, &standing)?;
    if standing.is_done() && !dialogue.console.confirm(&t!("line-daily-again"))? {
        return Ok(None);
    }
    dialogue.client.open_daily(player, date).map(Some)
}

fn print_daily(console: &mut Console, standing: &DailyBody) -> Result<()> {
    console.say_all(daily::lines(standing, GradeMarks::PLAIN))?;
    if standing.everyone.rows.is_empty() {
        return Ok(());
    }
    console.say(paint(BOLD, &standing.everyone.title))?;
    console.say_all(console.mode.listing(&standing.everyone))
}

pub fn run_dialogue(
    client: &mut Client,
    mode: OutputMode,
    body: impl FnOnce(&mut Dialogue) -> Result<()>,
) -> Result<()> {
    let mut dialogue = Dialogue::new(client, mode)?;
    let outcome = until_quit(body(&mut dialogue));
    if let Some(warning) = dialogue.client.leave()
        && dialogue.console.say(&warning).is_err()
    {
        battleship_text::complain(warning);
    }
    outcome?;
    if dialogue.client.can_resume_later() {
        dialogue.console.say(t!("game-saved"))?;
    }
    dialogue.console.say(t!("line-goodbye"))
}

fn choose_game(dialogue: &mut Dialogue, presets: &Presets) -> Result<(RuleSet, Vec<Player>)> {
    let usual = match &presets.player {
        Some(player) => player.clone(),
        None => dialogue.client.usual_player()?,
    };
    let (rules, level) = loop {
        let rules = presets.rules.clone().unwrap_or_else(rules::first_offered);
        if rules.players() == 1 {
            return Ok((rules, vec![usual]));
        }
        dialogue.console.say_all([
            t!(
                "line-playing",
                rules = names::rule_set(rules.name()),
                summary = rules::summary(&rules)
            ),
            t!("line-first-help"),
        ])?;
        if let Some(bot) = &presets.bot {
            return Ok((rules, vec![usual, bot.clone()]));
        }
        match (ask_mode(dialogue, &usual)?, presets.level) {
            (GameMode::AskAgain, _) => {}
            (GameMode::TwoPlayers, _) => break (rules, None),
            (GameMode::Computer, Some(level)) => break (rules, Some(level)),
            (GameMode::Computer, None) => break (rules, Some(ask_level(&mut dialogue.console)?)),
        }
    };
    let first = if presets.player.is_some() {
        usual
    } else {
        ask_name(dialogue, &usual, &[])?
    };
    dialogue.client.speak_to(&first);
    let mut players = vec![first];
    players.push(match level {
        Some(level) => Player::computer(level),
        None => ask_name(dialogue, &Player::human(&play::second_player())?, &players)?,
    });
    Ok((rules, players))
}

fn ask_mode(dialogue: &mut Dialogue, usual: &Player) -> Result<GameMode> {
    dialogue.console.say(t!("line-modes"))?;
    let help = t!("line-modes-help");
    let mut prompt = t!("line-modes-prompt");
    loop {
        let line = dialogue.console.ask(&prompt, &help)?;
        match command(&line) {
            (word, "") if word == "1" => {
                dialogue.console.say(t!("line-two-players"))?;
                return Ok(GameMode::TwoPlayers);
            }
            (word, "") if word == "2" || word.is_empty() => {
                dialogue.console.say(t!("line-computer"))?;
                return Ok(GameMode::Computer);
            }
            (word, "") if word == "3" => return Err(Quit.into()),
            (word, code) if word == "language" => {
                if choose_language(dialogue, usual, code)? {
                    return Ok(GameMode::AskAgain);
                }
            }
            _ => prompt = t!("line-modes-again"),
        }
    }
}

/// Says whether the text named a language. If it did not, the languages are listed.
pub fn choose_language(dialogue: &mut Dialogue, player: &Player, text: &str) -> Result<bool> {
    let by_name = || Language::all().find(|each| each.name().to_lowercase() == text.to_lowercase());
    let Some(language) = text.parse().ok().or_else(by_name) else {
        let offered = Language::all().map(|each| format!("{} {}", each.code(), each.name()));
        dialogue
            .console
            .say(t!("line-languages", languages = list(offered)))?;
        return Ok(false);
    };
    dialogue.client.choose_language(player, language)?;
    dialogue.console.say(language.name())?;
    Ok(true)
}

fn ask_level(console: &mut Console) -> Result<Level> {
    let numbered = (1..).zip(Level::ALL.iter().copied());
    let widths = Level::ALL
        .iter()
        .map(|&level| columns::width(&names::level(level)));
    let width = widths.max().unwrap_or(0);
    for (number, level) in numbered.clone() {
        let name = columns::pad(&names::level(level), width);
        console.say(format!("  {number} {name} {}", rules::level_summary(level)))?;
    }
    let prompt = t!("line-level-prompt", level = names::level(Level::default()));
    loop {
        let line = console.ask(&prompt, &t!("line-level-help"))?;
        if line.is_empty() {
            return Ok(Level::default());
        }
        if let Some((_, level)) = numbered
            .clone()
            .find(|(number, _)| line.parse() == Ok(*number))
        {
            return Ok(level);
        }
        match names::read_level(&line) {
            Ok(level) => return Ok(level),
            Err(error) => console.refuse(error)?,
        }
    }
}

/// Asks for the next player after those who are `named` already.
fn ask_name(dialogue: &mut Dialogue, offered: &Player, named: &[Player]) -> Result<Player> {
    let Dialogue {
        console, client, ..
    } = dialogue;
    console.say(t!("line-usual-name", name = offered.name().as_str()))?;
    let prompt = t!("line-name-prompt", number = named.len() + 1);
    loop {
        let line = console.ask(&prompt, &t!("line-name-help"))?;
        let chosen = if line.is_empty() {
            Ok(offered.clone())
        } else {
            Player::human(&line)
        };
        match chosen {
            Ok(player) if named.iter().any(|other| other.is(&player)) => {
                console.refuse(GameError::SamePlayer)?
            }
            Ok(player) => match client.check_name(&player, named) {
                Ok(()) => return Ok(player),
                Err(clash) => console.refuse(clash)?,
            },
            Err(error) => console.refuse(error)?,
        }
    }
}

/// Plays the game, and then as many more as are wanted.
pub fn play_games(dialogue: &mut Dialogue, mut snapshot: Snapshot) -> Result<()> {
    loop {
        snapshot = match snapshot {
            Snapshot::Placing(placing) if placing.ready => {
                placing::wait_for_opponent(dialogue, &placing)?
            }
            Snapshot::Placing(placing) => placing::place(dialogue, *placing)?,
            Snapshot::Firing(firing) => match battle::play(dialogue, *firing)? {
                Snapshot::Firing(ended) => after_game(dialogue, &ended)?,
                back_to_placing => back_to_placing,
            },
        };
    }
}

/// Returns the next game's snapshot.
fn after_game(dialogue: &mut Dialogue, ended: &Firing) -> Result<Snapshot> {
    print_score(&mut dialogue.console, ended)?;
    if let Some(date) = ended.seating.daily {
        let player = Player::human(ended.seating.you.as_str())?;
        match dialogue.client.daily(&player, date) {
            Ok(standing) => print_daily(&mut dialogue.console, &standing)?,
            Err(error) => dialogue.console.refuse(error)?,
        }
    }
    offer_another(dialogue, ended)
}

fn print_score(console: &mut Console, ended: &Firing) -> Result<()> {
    let seating = &ended.seating;
    if seating.is_solo() {
        return Ok(());
    }
    console.say(t!("line-stats"))?;
    for (seat, name) in seating.players() {
        console.say(t!(
            "line-games-won",
            name = names::player(name),
            wins = seating.wins_of(seat)
        ))?;
    }
    Ok(())
}

/// Returns the next game's snapshot.
fn offer_another(dialogue: &mut Dialogue, ended: &Firing) -> Result<Snapshot> {
    let mut seating = ended.seating.clone();
    loop {
        if !dialogue.console.is_spoken() {
            dialogue.console.say(t!("line-offer-review"))?;
            dialogue.console.say(t!("line-offer-another"))?;
        }
        let answer = loop {
            let prompt = if seating.rematch_offered {
                t!("line-rematch-prompt")
            } else if dialogue.console.is_spoken() {
                t!("line-spoken-end-prompt")
            } else {
                t!("line-end-prompt")
            };
            match dialogue.read_input(&prompt, &seating)? {
                Input::Line(line) if is_help(&line) => dialogue.console.say(t!("line-end-help"))?,
                Input::Line(line) => break line,
                Input::Snapshot(snapshot) => seating = snapshot.seating().clone(),
            }
        };
        match in_english(&answer).as_str() {
            "1" => {
                if let Some(next) = dialogue.request(Request::Rematch)? {
                    return Ok(next);
                }
            }
            "2" => return Err(Quit.into()),
            "decline" if seating.rematch_offered => {
                if let Some(rematch) = &seating.rematch {
                    dialogue.client.decline(rematch)?;
                    seating.rematch_offered = false;
                }
            }
            "review" | "r" => {
                review(dialogue, &seating.id, seating.you.as_str())?;
                dialogue.console.say(t!("line-offer-retry"))?;
            }
            "retry" => {
                if let Some(report) = report(dialogue, &seating.id)? {
                    retry::retry_all(&mut dialogue.console, &report)?;
                }
            }
            _ => dialogue.console.say(t!("line-invalid"))?,
        }
    }
}

fn report(dialogue: &mut Dialogue, game: &GameId) -> Result<Option<Arc<Report>>> {
    dialogue.client.review(game);
    dialogue.wait_for(|update| match update {
        Update::Review(report) => Some(report),
        _ => None,
    })
}

pub fn review(dialogue: &mut Dialogue, game: &GameId, you: &str) -> Result<()> {
    let Some(report) = report(dialogue, game)? else {
        return Ok(());
    };
    dialogue.console.say_all(review_lines(
        &report,
        Detail::Costliest,
        report.lone_person(you),
        dialogue.console.mode,
    ))
}
