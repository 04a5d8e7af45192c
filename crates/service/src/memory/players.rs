//! The memory store's players and settings.

use battleship_engine::Level;
use battleship_language::Language;
use battleship_protocol::{Player, PlayerId};
use battleship_rules::{Coordinates, Name};

use super::documents::{Key, PlayerDocument};
use super::{Contents, MemoryStore};
use crate::settings::Setting;
use crate::store::{PlayerStore, Result};

impl Contents {
    pub(super) fn player(&self, id: PlayerId) -> Option<Player> {
        let name = self.players.get(&id.0)?.name.clone();
        Some(Player::named(name, Level::default()).with_id(id))
    }

    fn put_player(&mut self, id: PlayerId, document: PlayerDocument) {
        self.save(&Key::Player(id), &document);
        self.hold_player(id, document);
    }

    fn edit_player(&mut self, id: PlayerId, edit: impl FnOnce(&mut PlayerDocument)) {
        if let Some(mut document) = self.players.get(&id.0).cloned() {
            edit(&mut document);
            self.put_player(id, document);
        }
    }
}

impl PlayerStore for MemoryStore {
    fn player(&self, id: PlayerId) -> Result<Option<Player>> {
        Ok(self.0.borrow().player(id))
    }

    fn player_named(&self, name: &Name) -> Result<Option<Player>> {
        let mut players = self.players()?.into_iter();
        Ok(players.find(|player| player.name().matches(name.as_str())))
    }

    fn players_like(&self, _: &Name) -> Result<Vec<Player>> {
        self.players()
    }

    fn players(&self) -> Result<Vec<Player>> {
        let contents = self.0.borrow();
        let ids = contents.players.keys();
        let mut players: Vec<Player> = ids
            .filter_map(|&id| contents.player(PlayerId(id)))
            .collect();
        players.sort_by_key(|player| player.name().key());
        Ok(players)
    }

    fn browser_players(&self, limit: u32) -> Result<Vec<Name>> {
        let players = self.players()?.into_iter().take(limit as usize);
        Ok(players.map(|player| player.name().clone()).collect())
    }

    fn add_player(&self, name: &Name) -> Result<PlayerId> {
        let mut contents = self.0.borrow_mut();
        let id = PlayerId(contents.next_player);
        contents.next_player = id.0.wrapping_add(1);
        let name = name.clone();
        contents.put_player(
            id,
            PlayerDocument {
                name,
                labels: None,
                language: None,
            },
        );
        Ok(id)
    }

    fn rename_player(&self, id: PlayerId, name: &Name) -> Result<()> {
        self.0
            .borrow_mut()
            .edit_player(id, |player| player.name = name.clone());
        Ok(())
    }

    fn remove_player(&self, id: PlayerId) -> Result<()> {
        self.0.borrow_mut().remove(&Key::Player(id));
        Ok(())
    }

    fn labels(&self, id: PlayerId) -> Result<Option<Coordinates>> {
        Ok(self
            .0
            .borrow()
            .players
            .get(&id.0)
            .and_then(|player| player.labels))
    }

    fn set_labels(&self, id: PlayerId, style: Option<Coordinates>) -> Result<()> {
        self.0
            .borrow_mut()
            .edit_player(id, |player| player.labels = style);
        Ok(())
    }

    fn language(&self, id: PlayerId) -> Result<Option<Language>> {
        let contents = self.0.borrow();
        let code = contents
            .players
            .get(&id.0)
            .and_then(|player| player.language.as_ref());
        Ok(code.and_then(|code| code.parse().ok()))
    }

    fn set_language(&self, id: PlayerId, language: Option<Language>) -> Result<()> {
        let code = language.map(|language| language.code().into());
        self.0
            .borrow_mut()
            .edit_player(id, |player| player.language = code);
        Ok(())
    }

    fn setting(&self, setting: Setting) -> Result<Option<String>> {
        Ok(self.0.borrow().settings.get(setting.key()).cloned())
    }

    fn set_setting(&self, setting: Setting, value: &str) -> Result<()> {
        let mut contents = self.0.borrow_mut();
        let key = Key::Setting(setting.key().into()).to_string();
        contents.unsaved.insert(key, Some(value.into()));
        contents.settings.insert(setting.key().into(), value.into());
        Ok(())
    }
}
