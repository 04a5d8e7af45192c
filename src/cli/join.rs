//! `battleship join`.

use std::io::{IsTerminal, Write, stdin, stdout};

use anyhow::{Context, Result, bail};
use battleship_client::{Client, Destination, FirstScreen, LanguageSource, Presets, SiteLink};
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::{list, rules};
use battleship_protocol::wire::{Code, Refused};
use battleship_protocol::{GameId, Player, Snapshot};
use battleship_rules::excerpt;
use battleship_terminal::line::OutputMode;
use battleship_terminal::{line, screen};

use super::data::DataFolder;
use super::front_end::FrontEndArgs;
use super::io;

#[derive(clap::Args)]
pub struct JoinArgs {
    #[arg(help = t!("help-join-link"))]
    link: SiteLink,
    #[arg(long, value_parser = Player::human, help = t!("help-join-name"))]
    name: Option<Player>,
    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl JoinArgs {
    pub fn run(self, data: &DataFolder, mode: OutputMode, languages: LanguageSource) -> Result<()> {
        let mut client = Client::at_site(&data.path()?, self.link.address.clone(), languages)?;
        let game = match &self.link.destination {
            Destination::SignIn(secret) => {
                client.use_link(secret)?;
                None
            }
            Destination::Admission(secret) => {
                self.sign_in(&mut client, |client, name| {
                    client.use_admission(secret, name)
                })?;
                None
            }
            Destination::Home => {
                self.sign_in(&mut client, Client::play_as)?;
                None
            }
            Destination::Game(id) => Some(self.take_seat(&mut client, id)?),
        };
        if let Some(name) = client.name_at_site().cloned() {
            client.speak_to(&Player::human(name.as_str())?);
        }
        if !self.front_end.is_full_screen(mode) {
            return line::visit(&mut client, mode, game);
        }
        let opening = game.map_or(FirstScreen::Home, FirstScreen::Game);
        screen::run(client, Presets::default(), opening, self.front_end.glyphs())
    }

    fn take_seat(&self, client: &mut Client, id: &GameId) -> Result<Snapshot> {
        if client.name_at_site().is_some() {
            self.sign_in(client, Client::play_as)?;
        }
        let about = client.about(id)?;
        if !about.seated || about.challenged {
            let set = about.rules();
            let terms = [
                Some(rules::summary(set)),
                about.pace.as_deref().map(|pace| excerpt(pace, 100)),
            ];
            let inviter = about
                .players
                .first()
                .with_context(|| t!("join-from-nobody"))?;
            io::print([t!(
                "join-invitation",
                inviter = inviter.as_str(),
                rules = names::rule_set(set.name()),
                terms = list(terms.into_iter().flatten())
            )])?;
        }
        if client.name_at_site().is_none() {
            self.sign_in(client, |client, name| client.accept_as(id, name))?;
        }
        client.accept(id)
    }

    fn sign_in(
        &self,
        client: &mut Client,
        play_as: impl Fn(&mut Client, &str) -> Result<()>,
    ) -> Result<()> {
        if let Some(player) = &self.name {
            return play_as(client, player.name().as_str());
        }
        if client.name_at_site().is_some() {
            return Ok(());
        }
        let usual = client.usual_player()?;
        let usual = usual.name().as_str();
        if !stdin().is_terminal() {
            return play_as(client, usual).map_err(|error| match is_about_the_name(&error) {
                true => error.context(t!("join-use-name")),
                false => error,
            });
        }
        loop {
            let typed = ask(&t!("join-name-prompt", usual))?;
            match play_as(client, if typed.is_empty() { usual } else { &typed }) {
                Err(refusal) if is_about_the_name(&refusal) => io::print([refusal.to_string()])?,
                outcome => return outcome,
            }
        }
    }
}

fn is_about_the_name(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<Refused>()
        .is_some_and(|refused| refused.code == Code::Invalid)
}

/// Prompts for one line. Call it only before a front end has taken over the keyboard.
fn ask(prompt: &str) -> Result<String> {
    write!(stdout(), "{prompt} ")?;
    stdout().flush()?;
    let mut line = String::new();
    if stdin().read_line(&mut line)? == 0 {
        bail!(t!("join-no-name"));
    }
    Ok(line.trim().to_owned())
}
