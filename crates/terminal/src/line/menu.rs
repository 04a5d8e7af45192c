//! Before and between games: who plays, and whether to play again.

use std::sync::Arc;

use anyhow::Result;
use battleship_client::{Client, Presets, SAVED, Update};
use battleship_engine::Level;
use battleship_protocol::messages::daily::{self, GradeMarks};
use battleship_protocol::messages::{league, list, play, rules};
use battleship_protocol::wire::DailyBody;
use battleship_protocol::{Firing, GameError, GameId, Player, Report, Request, Snapshot};
use battleship_rules::RuleSet;
use battleship_text::plain::{BOLD, paint};
use jiff::civil::Date;

use super::console::output_mode::OutputMode;
use super::console::{Console, Quit, is_help, until_quit};
use super::dialogue::Dialogue;
use super::review::retry;
use super::review::{Detail, review_lines};
use super::site::waiting::Input;
use super::{battle, placing};

enum GameMode {
    TwoPlayers,
    Computer,
}

pub fn play(client: &mut Client, mode: OutputMode, presets: &Presets) -> Result<()> {
    run_dialogue(client, mode, |dialogue| {
        let rules = presets.rules.clone().unwrap_or_else(RuleSet::classic);
        let title = if rules.players() == 1 {
            "Battle-Ship"
        } else {
            "Battleship!!"
        };
        dialogue.console.say(paint(BOLD, title))?;
        if let Some(game) = dialogue.client.unfinished_game() {
            let game = league::progress(&game);
            dialogue.console.say(format!(
                "You have an unfinished game ({game}): `battleship resume` continues it."
            ))?;
        }
        let players = choose_players(dialogue, presets, &rules)?;
        let snapshot = dialogue.client.open(&rules, &players)?;
        play_games(dialogue, snapshot)
    })
}

pub fn resume(client: &mut Client, mode: OutputMode, snapshot: Snapshot) -> Result<()> {
    run_dialogue(client, mode, |dialogue| {
        let seating = snapshot.seating();
        let players = list(seating.players().map(|(_, name)| name));
        dialogue
            .console
            .say(format!("Resuming {}: {players}.", seating.rules.name()))?;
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
        format!("The daily hunt of {date}, for {}", player.name()),
    ))?;
    let standing = dialogue.client.daily(player, date)?;
    print_daily(&mut dialogue.console, &standing)?;
    if standing.is_done() && !dialogue.console.confirm("Play it again?")? {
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
        dialogue.console.say(SAVED)?;
    }
    dialogue.console.say("Thank you for playing")
}

fn choose_players(
    dialogue: &mut Dialogue,
    presets: &Presets,
    rules: &RuleSet,
) -> Result<Vec<Player>> {
    let usual = match &presets.player {
        Some(player) => player.clone(),
        None => dialogue.client.usual_player()?,
    };
    if rules.players() == 1 {
        return Ok(vec![usual]);
    }
    let console = &mut dialogue.console;
    console.say(format!(
        "Playing {} ({}).",
        rules.name(),
        rules::summary(rules)
    ))?;
    console.say("Type help at any prompt. `battleship rules` lists the other games.")?;
    if let Some(bot) = &presets.bot {
        return Ok(vec![usual, bot.clone()]);
    }
    let level = match (ask_mode(console)?, presets.level) {
        (GameMode::TwoPlayers, _) => None,
        (GameMode::Computer, Some(level)) => Some(level),
        (GameMode::Computer, None) => Some(ask_level(console)?),
    };
    let first = if presets.player.is_some() {
        usual
    } else {
        ask_name(dialogue, &usual, &[])?
    };
    let mut players = vec![first];
    players.push(match level {
        Some(level) => Player::computer(level),
        None => ask_name(dialogue, &Player::human(play::SECOND_PLAYER)?, &players)?,
    });
    Ok(players)
}

fn ask_mode(console: &mut Console) -> Result<GameMode> {
    console.say("Type 1 to play against another player")?;
    console.say("Type 2 to play against a computer")?;
    let help = "Type 1 for two people at this keyboard, or 2 or Enter for the computer.";
    let mut prompt = "Type 3 to quit: ";
    loop {
        match console.ask(prompt, help)?.as_str() {
            "1" => {
                console.say("2-Player Mode Selected")?;
                return Ok(GameMode::TwoPlayers);
            }
            "2" | "" => {
                console.say("Computer Mode Selected")?;
                return Ok(GameMode::Computer);
            }
            "3" => return Err(Quit.into()),
            _ => prompt = "Error! Please enter a number from 1-3: ",
        }
    }
}

fn ask_level(console: &mut Console) -> Result<Level> {
    let numbered = (1..).zip(Level::ALL.iter().copied());
    for (number, level) in numbered.clone() {
        console.say(format!(
            "  {number} {level:7}{}",
            rules::level_summary(level)
        ))?;
    }
    let prompt = format!("Choose a level (Enter for {}): ", Level::default());
    loop {
        let line = console.ask(&prompt, "Type a level's number or name.")?;
        if line.is_empty() {
            return Ok(Level::default());
        }
        if let Some((_, level)) = numbered
            .clone()
            .find(|(number, _)| line.parse() == Ok(*number))
        {
            return Ok(level);
        }
        match line.parse() {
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
    console.say(format!("(Enter alone plays as {}.)", offered.name()))?;
    let prompt = format!("Enter player {}'s name: ", named.len() + 1);
    loop {
        let line = console.ask(&prompt, "Type a name of 1 to 24 characters.")?;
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
    console.say("Stats:")?;
    for (seat, name) in seating.players() {
        console.say(format!("Games won for {name}: {}", seating.wins_of(seat)))?;
    }
    Ok(())
}

/// Returns the next game's snapshot.
fn offer_another(dialogue: &mut Dialogue, ended: &Firing) -> Result<Snapshot> {
    let mut seating = ended.seating.clone();
    loop {
        if !dialogue.console.is_spoken() {
            dialogue
                .console
                .say("Type review to see how each shot measured up")?;
            dialogue.console.say("Type 1 to play another game")?;
        }
        let answer = loop {
            let prompt = if seating.rematch_offered {
                "Type 1 to accept the rematch, decline, or 2 to quit: "
            } else if dialogue.console.is_spoken() {
                "Type review, 1 to play another game, or 2 to quit: "
            } else {
                "Type 2 to quit: "
            };
            match dialogue.read_input(prompt, &seating)? {
                Input::Line(line) if is_help(&line) => dialogue
                    .console
                    .say("Type review, retry, 1 or 2. Type quit to leave.")?,
                Input::Line(line) => break line,
                Input::Snapshot(snapshot) => seating = snapshot.seating().clone(),
            }
        };
        match answer.to_lowercase().as_str() {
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
                dialogue
                    .console
                    .say("Type retry to try the costliest shots again")?;
            }
            "retry" => {
                if let Some(report) = report(dialogue, &seating.id)? {
                    retry::retry_all(&mut dialogue.console, &report)?;
                }
            }
            _ => dialogue.console.say("Invalid input")?,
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
