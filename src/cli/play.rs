//! `battleship play` and `battleship resume`.

use std::path::PathBuf;

use anyhow::Result;
use battleship_arena::Entrant;
use battleship_client::{Client, FirstScreen, LanguageSource, LocalOptions, Presets, today};
use battleship_engine::Level;
use battleship_language::t;
use battleship_protocol::Player;
use battleship_rules::{Coordinates, Dice};
use battleship_terminal::line::OutputMode;
use battleship_terminal::{line, screen};
use jiff::civil::Date;

use super::data::DataFolder;
use super::front_end::FrontEndArgs;
use super::usage;

#[derive(clap::Args, Default, PartialEq)]
pub struct PlayArgs {
    #[arg(long, value_name = "R", help = t!("help-play-rules"))]
    rules: Option<PathBuf>,
    #[arg(long, value_name = "L", value_parser = usage::levels(), ignore_case = true, help = t!("help-play-level"))]
    level: Option<Level>,
    #[arg(long, value_parser = Player::human, help = t!("help-play-name"))]
    name: Option<Player>,
    #[arg(long, value_name = "N", help = t!("help-play-seed"))]
    seed: Option<u64>,
    #[command(flatten)]
    terminal: TerminalArgs,
}

#[derive(clap::Args)]
pub struct ResumeArgs {
    #[arg(help = t!("help-resume-id"))]
    id: Option<String>,
    #[command(flatten)]
    terminal: TerminalArgs,
}

#[derive(clap::Args)]
pub struct DailyArgs {
    #[arg(long, value_name = "YYYY-MM-DD", help = t!("help-daily-date"))]
    date: Option<Date>,
    #[arg(long, value_parser = Player::human, help = t!("help-daily-name"))]
    name: Option<Player>,
    #[command(flatten)]
    front_end: FrontEndArgs,
}

#[derive(clap::Args, Default, PartialEq)]
struct TerminalArgs {
    #[command(flatten)]
    front_end: FrontEndArgs,
    #[arg(long, value_name = "COMMAND", help = t!("help-terminal-bot"))]
    bot: Option<Entrant>,
    #[arg(long, help = t!("help-terminal-random-fleets"))]
    random_fleets: bool,
    #[arg(long, value_name = "STYLE", value_parser = usage::styles(), help = t!("help-terminal-coordinates"))]
    coordinates: Option<Coordinates>,
}

impl TerminalArgs {
    fn client(
        &self,
        data: &DataFolder,
        seed: Option<u64>,
        mode: OutputMode,
        languages: LanguageSource,
    ) -> Result<Client> {
        let options = LocalOptions {
            dice: seed.map(Dice::new),
            seeded: seed.is_some(),
            random_fleets: self.random_fleets,
            coordinates: self.coordinates,
            keeps_numbers: mode == OutputMode::Drawn && !self.front_end.is_full_screen(mode),
            bot: self.bot.clone(),
            languages,
        };
        Client::at_home(&data.path()?, options)
    }
}

impl PlayArgs {
    pub fn run(self, data: &DataFolder, mode: OutputMode, languages: LanguageSource) -> Result<()> {
        let presets = Presets {
            rules: self
                .rules
                .as_deref()
                .map(|name| data.rule_set(name))
                .transpose()?,
            level: self.level,
            player: self.name,
            bot: self
                .terminal
                .bot
                .as_ref()
                .map(|bot| Player::bot(bot.player_name())),
        };
        if presets.bot.is_some()
            && (presets.level.is_some()
                || presets
                    .rules
                    .as_ref()
                    .is_some_and(|rules| rules.players() == 1))
        {
            return Err(usage::Misuse(t!("usage-bot-conflict")).into());
        }
        let mut client = self.terminal.client(data, self.seed, mode, languages)?;
        if let Some(player) = &presets.player {
            client.check_name(player, &[])?;
            client.speak_to(player);
        }
        if self.terminal.front_end.is_full_screen(mode) {
            screen::run(
                client,
                presets,
                FirstScreen::Home,
                self.terminal.front_end.glyphs(),
            )
        } else {
            line::play(&mut client, mode, &presets)
        }
    }
}

impl ResumeArgs {
    pub fn run(self, data: &DataFolder, mode: OutputMode, languages: LanguageSource) -> Result<()> {
        let mut client = self.terminal.client(data, None, mode, languages)?;
        let game = client.resume_at_home(self.id.as_deref())?;
        if self.terminal.front_end.is_full_screen(mode) {
            screen::run(
                client,
                Presets::default(),
                FirstScreen::Game(game),
                self.terminal.front_end.glyphs(),
            )
        } else {
            line::resume(&mut client, mode, game)
        }
    }
}

impl DailyArgs {
    pub fn run(self, data: &DataFolder, mode: OutputMode, languages: LanguageSource) -> Result<()> {
        let terminal = TerminalArgs {
            front_end: self.front_end,
            ..TerminalArgs::default()
        };
        let mut client = terminal.client(data, None, mode, languages)?;
        let player = match self.name {
            Some(player) => player,
            None => client.usual_player()?,
        };
        client.check_name(&player, &[])?;
        client.speak_to(&player);
        let date = self.date.unwrap_or_else(today);
        if !terminal.front_end.is_full_screen(mode) {
            return line::daily(&mut client, mode, &player, date);
        }
        let presets = Presets {
            player: Some(player),
            ..Presets::default()
        };
        screen::run(
            client,
            presets,
            FirstScreen::Daily(date),
            terminal.front_end.glyphs(),
        )
    }
}
