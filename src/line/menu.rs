//! Before and between games: who plays, and whether to play again.

use anyhow::Result;
use battleship_engine::Level;
use battleship_rules::{RuleSet, Seat};

use super::console::{Console, Quit};
use super::{battle, placing, review_lines};
use crate::league::{Game, GameError, GameType, Player};
use crate::present::review::Report;
use crate::present::{league, list, plain, rules, story};
use crate::table::{Sitting, Table};

const THANKS: &str = "Thank you for playing";

pub fn play(sitting: &mut Sitting) -> Result<()> {
    converse(|console| {
        let rules = sitting
            .wishes
            .rules
            .clone()
            .unwrap_or_else(RuleSet::classic);
        console.say(plain::paint(
            plain::BOLD,
            if rules.players() == 1 {
                "Battle-Ship"
            } else {
                "Battleship!!"
            },
        ))?;
        if let Some(game) = sitting.unfinished() {
            console.say(format!(
                "You have an unfinished game ({}): `battleship resume` continues it.",
                league::progress(&game)
            ))?;
        }
        let players = match rules.players() {
            1 => vec![sitting.usual_player()?],
            _ => choose_players(console, sitting, &rules)?,
        };
        let table = set_up(console, sitting, &rules, &players)?;
        series(console, sitting, table)
    })
}

pub fn resume(sitting: &mut Sitting, table: Table) -> Result<()> {
    converse(|console| {
        let game = table.game();
        console.say(format!(
            "Resuming {}: {}.",
            game.rules().name(),
            list(game.players().map(Player::name))
        ))?;
        series(console, sitting, table)
    })
}

fn converse(dialogue: impl FnOnce(&mut Console) -> Result<()>) -> Result<()> {
    Console::run(|console| {
        dialogue(console).or_else(|error| error.downcast::<Quit>().map(drop))?;
        console.say(THANKS)
    })
}

fn choose_players(
    console: &mut Console,
    sitting: &Sitting,
    rules: &RuleSet,
) -> Result<Vec<Player>> {
    console.say(format!(
        "Playing {} ({}).",
        rules.name(),
        rules::summary(rules)
    ))?;
    console.say("Type help at any prompt. `battleship rules` lists the other games.")?;
    console.say_all([
        "Type 1 to play against another player",
        "Type 2 to play against a computer",
    ])?;
    let mut prompt = "Type 3 to quit: ";
    let against_person = loop {
        match console
            .ask(
                prompt,
                "Type 1 for two people at this keyboard, or 2 or Enter for the computer.",
            )?
            .as_str()
        {
            "1" => break true,
            "2" | "" => break false,
            "3" => return Err(Quit.into()),
            _ => prompt = "Error! Please enter a number from 1-3: ",
        }
    };
    console.say(if against_person {
        "2-Player Mode Selected"
    } else {
        "Computer Mode Selected"
    })?;
    let level = match sitting.wishes.level {
        None if !against_person => ask_level(console)?,
        level => level.unwrap_or_default(),
    };
    let first = match &sitting.wishes.player {
        Some(player) => player.clone(),
        None => ask_name(console, 1, &sitting.usual_player()?, None)?,
    };
    let second = match against_person {
        true => ask_name(console, 2, &Player::human("Player 2")?, Some(&first))?,
        false => Player::computer(level),
    };
    Ok(vec![first, second])
}

fn ask_level(console: &mut Console) -> Result<Level> {
    console.say_all(
        (1..)
            .zip(Level::ALL)
            .map(|(n, &level)| format!("  {n} {level:7}{}", rules::level_summary(level))),
    )?;
    loop {
        let line = console.ask(
            &format!("Choose a level (Enter for {}): ", Level::default()),
            "Type a level's number or name.",
        )?;
        let numbered = line
            .parse::<usize>()
            .ok()
            .and_then(|number| Level::ALL.get(number.checked_sub(1)?));
        match numbered.copied().map_or_else(|| line.parse(), Ok) {
            _ if line.is_empty() => return Ok(Level::default()),
            Ok(level) => return Ok(level),
            Err(error) => console.refuse(error)?,
        }
    }
}

fn ask_name(
    console: &mut Console,
    number: usize,
    offered: &Player,
    other: Option<&Player>,
) -> Result<Player> {
    console.say(format!("(Enter alone plays as {}.)", offered.name()))?;
    loop {
        let line = console.ask(
            &format!("Enter player {number}'s name: "),
            "Type a name of 1 to 24 characters.",
        )?;
        match if line.is_empty() {
            Ok(offered.clone())
        } else {
            Player::human(&line)
        } {
            Ok(player) if other.is_some_and(|other| other.is(&player)) => {
                console.refuse(GameError::SamePlayer)?;
            }
            Ok(player) => return Ok(player),
            Err(error) => console.refuse(error)?,
        }
    }
}

fn set_up(
    console: &mut Console,
    sitting: &mut Sitting,
    rules: &RuleSet,
    players: &[Player],
) -> Result<Table> {
    let rules = sitting.styled(rules);
    let mut fleets = sitting.offer_fleets(&rules, players)?;
    let private = fleets.len() > 1;
    for (player, fleet) in players
        .iter()
        .zip(&mut fleets)
        .filter(|_| !sitting.wishes.random_fleets)
    {
        placing::place(console, player.name(), fleet, private, &mut sitting.dice)?;
    }
    sitting.start(&rules, players, fleets)
}

/// Plays the game, and then as many more as are wanted.
fn series(console: &mut Console, sitting: &mut Sitting, mut table: Table) -> Result<()> {
    loop {
        let played = battle::play(console, sitting, &mut table);
        if played.as_ref().is_err_and(|error| error.is::<Quit>()) && sitting.is_saved(&table) {
            console.say(story::SAVED)?;
        }
        played?;
        let game = table.game();
        if game.game_type() != GameType::Solo {
            console.say("Stats:")?;
            console.say_all(
                game.players()
                    .map(|p| format!("Games won for {}: {}", p.name(), sitting.wins(p.name()))),
            )?;
        }
        offer_another(console, game)?;
        let (rules, players) = (
            table.view(Seat::First).rules().clone(),
            game.players().cloned().collect::<Vec<_>>(),
        );
        table = set_up(console, sitting, &rules, &players)?;
    }
}

fn offer_another(console: &mut Console, game: &Game) -> Result<()> {
    loop {
        console.say_all([
            "Type review to see how each shot measured up",
            "Type 1 to play another game",
        ])?;
        match console
            .ask("Type 2 to quit: ", "Type review, 1 or 2.")?
            .to_lowercase()
            .as_str()
        {
            "1" => return Ok(()),
            "2" => return Err(Quit.into()),
            "review" | "r" => console.say_all(review_lines(&Report::of(game)?, false))?,
            _ => console.say("Invalid input")?,
        }
    }
}
