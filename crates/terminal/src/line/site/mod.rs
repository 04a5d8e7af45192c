//! A site's list of games, and the ways into one.

pub mod presence;
pub mod waiting;

use std::io;

use anyhow::{Context, Result, bail};
use battleship_client::{Client, Update, today};
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::presence::pace_in_brief;
use battleship_protocol::messages::{league, list, rules};
use battleship_protocol::wire::{GamesPage, ListedGame};
use battleship_protocol::{Pace, Player, Snapshot};
use battleship_rules::RuleSet;
use battleship_text::plain::{BOLD, paint};

use super::console::output_mode::OutputMode;
use super::console::{Quit, command, in_english, is_help};
use super::dialogue::Dialogue;
use super::menu::{choose_language, open_daily, play_games, review, run_dialogue};
use super::progress::progress_lines;
use waiting::BackToGames;

/// How many finished games are listed.
const MAX_FINISHED_GAMES: usize = 3;

struct SiteMenu<'a, 'host> {
    dialogue: &'a mut Dialogue<'host>,
    games: Vec<ListedGame>,
    rules: RuleSet,
    pace: Pace,
}

/// Plays `game` if there is one, and then runs the site's menu until the user quits.
pub fn visit(client: &mut Client, mode: OutputMode, game: Option<Snapshot>) -> Result<()> {
    run_dialogue(client, mode, |dialogue| {
        let mut menu = SiteMenu {
            dialogue,
            games: Vec::new(),
            rules: rules::first_offered(),
            pace: Pace::default(),
        };
        let greeting = t!(
            "site-greeting",
            whereabouts = menu.dialogue.client.whereabouts()?
        );
        menu.dialogue.console.say(paint(BOLD, greeting))?;
        match game {
            Some(game) => menu.play(game)?,
            None => menu.list()?,
        }
        loop {
            let line = menu.dialogue.console.read(&t!("site-prompt"))?;
            let outcome = menu.run_command(&line);
            menu.recover(outcome)?;
        }
    })
}

impl SiteMenu<'_, '_> {
    fn you(&self) -> Result<Player> {
        Ok(Player::human(
            &self.dialogue.client.last_choices().first_name,
        )?)
    }

    /// Prints an error and carries on. Only quitting or an I/O error ends the menu.
    fn recover(&mut self, done: Result<()>) -> Result<()> {
        match done {
            Err(error) if error.is::<Quit>() || error.is::<io::Error>() => Err(error),
            Err(error) if !error.is::<BackToGames>() => self.dialogue.console.refuse(error),
            _ => Ok(()),
        }
    }

    fn play(&mut self, game: Snapshot) -> Result<()> {
        let played = play_games(self.dialogue, game);
        self.recover(played)?;
        self.list()
    }

    fn list(&mut self) -> Result<()> {
        self.dialogue.client.watch_games();
        let games = self.dialogue.wait_for(|update| match update {
            Update::Games(games) => Some(games),
            _ => None,
        })?;
        let Some(GamesPage {
            games,
            notices,
            seekers,
            ..
        }) = games
        else {
            return Ok(());
        };
        self.dialogue.console.say_all(notices)?;
        self.dialogue
            .console
            .say_all(seekers.into_iter().map(|seeker| seeker.words + "."))?;
        let unfinished = games
            .iter()
            .filter(|game| game.summary.ended.is_none())
            .count();
        self.games = games
            .into_iter()
            .take(unfinished + MAX_FINISHED_GAMES)
            .collect();
        if self.games.is_empty() {
            return self.dialogue.console.say(t!("site-no-games"));
        }
        for (number, game) in (1..).zip(&self.games) {
            let (pairing, rules) = (
                league::pairing(&game.summary),
                names::rule_set(&game.summary.rules),
            );
            let details = list(game.details());
            self.dialogue
                .console
                .say(format!("{number}. {pairing}, {rules}: {details}."))?;
        }
        Ok(())
    }

    fn numbered(&self, text: &str) -> Result<ListedGame> {
        let index = text
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        let game = index.and_then(|index| self.games.get(index));
        game.cloned().with_context(|| t!("site-unknown-command"))
    }

    fn run_command(&mut self, line: &str) -> Result<()> {
        let (word, rest) = command(line);
        match word.as_str() {
            "" | "games" => self.list(),
            "invite" => self.invite(None),
            "challenge" if rest.is_empty() => bail!(t!("site-challenge-whom")),
            "challenge" => self.invite(Some(rest)),
            "anyone" => {
                let game = self.dialogue.client.play_anyone(&self.rules, self.pace)?;
                self.play(game)
            }
            "computer" => self.play_computer(rest),
            "decline" => self.decline(rest),
            "rules" => self.choose_rules(rest),
            "pace" => self.choose_pace(rest),
            "standings" => self.standings(),
            "daily" => self.daily(),
            "progress" => self.progress(),
            "language" => {
                let you = self.you()?;
                choose_language(self.dialogue, &you, rest).map(drop)
            }
            "device" => {
                let lines = self.dialogue.client.add_device()?;
                self.dialogue.console.say_all(lines)
            }
            word if is_help(word) => self.dialogue.console.say(t!("site-help")),
            _ => self.open(line),
        }
    }

    fn open(&mut self, number: &str) -> Result<()> {
        let game = self.numbered(number)?.summary;
        if game.ended.is_some() {
            let you = self.dialogue.client.last_choices().first_name;
            return review(self.dialogue, &game.id, &you);
        }
        let snapshot = self.dialogue.client.resume(&game.id)?;
        self.play(snapshot)
    }

    fn invite(&mut self, member: Option<&str>) -> Result<()> {
        let rules = self.rules.clone();
        let pace = self.pace;
        let game = self.dialogue.client.invite(&rules, pace, member)?;
        self.play(game)
    }

    fn play_computer(&mut self, level: &str) -> Result<()> {
        let level = if level.is_empty() {
            Default::default()
        } else {
            names::read_level(level)?
        };
        let game = self
            .dialogue
            .client
            .open(&self.rules, &[Player::computer(level)])?;
        self.play(game)
    }

    fn decline(&mut self, number: &str) -> Result<()> {
        let game = self.numbered(number)?;
        if !game.invited {
            bail!(t!("site-not-a-challenge"));
        }
        self.dialogue.client.decline(&game.summary.id)?;
        self.dialogue.console.say(t!("site-declined"))?;
        self.list()
    }

    fn choose_rules(&mut self, name: &str) -> Result<()> {
        let mut known = self.dialogue.client.offered_rules();
        known.extend(self.dialogue.client.own_rules());
        let Some(chosen) = known
            .iter()
            .find(|rules| names::is_rule_set(rules.name(), name))
        else {
            bail!(t!(
                "site-which-rules",
                rules = list(known.iter().map(|rules| names::rule_set(rules.name())))
            ));
        };
        self.rules = chosen.clone();
        self.dialogue.console.say(t!(
            "site-next-rules",
            rules = names::rule_set(chosen.name()),
            summary = rules::summary(chosen)
        ))
    }

    fn choose_pace(&mut self, name: &str) -> Result<()> {
        let Some(pace) = Pace::ALL
            .into_iter()
            .find(|pace| pace.name() == in_english(name))
        else {
            bail!(t!("site-which-pace"));
        };
        self.pace = pace;
        let words = pace_in_brief(pace);
        self.dialogue
            .console
            .say(t!("site-next-pace", pace = words))
    }

    fn daily(&mut self) -> Result<()> {
        match open_daily(self.dialogue, &self.you()?, today())? {
            Some(game) => self.play(game),
            None => Ok(()),
        }
    }

    fn progress(&mut self) -> Result<()> {
        self.dialogue.client.progress(&self.you()?);
        let progress = self.dialogue.wait_for(|update| match update {
            Update::Progress(progress) => Some(progress),
            _ => None,
        })?;
        let console = &mut self.dialogue.console;
        let lines = progress.map(|progress| progress_lines(&progress, console.mode));
        console.say_all(lines.unwrap_or_default())
    }

    fn standings(&mut self) -> Result<()> {
        let listings = self.dialogue.client.standings()?;
        if listings.is_empty() {
            return self.dialogue.console.say(league::no_standings());
        }
        for listing in listings {
            self.dialogue.console.say(paint(BOLD, &listing.title))?;
            self.dialogue
                .console
                .say_all(self.dialogue.console.mode.listing(&listing))?;
        }
        Ok(())
    }
}
