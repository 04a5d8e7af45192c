//! Putting a data folder into a state, and seeing what state it is in.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Child;

use crate::program::{BINARY, Program, read_until};

/// A league as the first release left it.
pub const LEAGUE_1: &[u8] = include_bytes!("../fixtures/released-1/league.sqlite");
/// What a one-player game asks.
pub const PROMPT: &str = "Enter Your Guess";

impl Program {
    pub fn with_league(bytes: &[u8]) -> Self {
        let program = Self::new();
        fs::create_dir(program.path("data")).unwrap();
        fs::write(program.database(), bytes).unwrap();
        program
    }

    /// Its league has one game, of one shot.
    pub fn with_a_game() -> Self {
        let program = Self::new();
        program.ok("--rules solo", "A1\n");
        program
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names in a folder, in order.
    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.path(folder)).unwrap() {
            names.push(entry.unwrap().file_name().into_string().unwrap());
        }
        names.sort();
        names
    }

    pub fn data_files(&self) -> Vec<String> {
        self.files_in("data")
    }

    /// Every file of the data folder but the WAL's index, which holds no data.
    pub fn data(&self) -> BTreeMap<String, Vec<u8>> {
        let mut contents = BTreeMap::new();
        for name in self.data_files() {
            if !name.ends_with("-shm") {
                let bytes = self.read(&format!("data/{name}"));
                contents.insert(name, bytes);
            }
        }
        contents
    }

    /// Permissions do not stop root, so a file is put where the folder would be.
    pub fn block_data_folder(&self) {
        self.file("data", "");
    }

    pub fn unblock_data_folder(&self) {
        fs::remove_file(self.path("data")).unwrap();
    }

    /// A limit on the size of files stands for a disk with that much room. Each `sh` has a unit of its own.
    pub fn spawn_with_room(&self, kibibytes: u32, arguments: &str) -> Child {
        let script = format!("-c 'ulimit -f {kibibytes}; exec \"$0\" {arguments}' '{BINARY}'");
        self.command("bash", &script).spawn().unwrap()
    }

    /// A one-player game, waiting for its second shot.
    pub fn game_in_play(&self) -> Child {
        let mut game = self.spawn("--rules solo --name Kim");
        read_until(&mut game, PROMPT);
        answer(&mut game, "A1", PROMPT);
        game
    }

    /// Leaves a game of Kim's that is only in the WAL.
    pub fn crash_in_a_game(&self) {
        let mut game = self.game_in_play();
        game.kill().unwrap();
        game.wait().unwrap();
        assert!(!self.read("data/league.sqlite-wal").is_empty());
    }

    /// Overwrites the first page of a table or an index with zeros.
    pub fn zero_root_page(&self, name: &str) {
        // On a copy, since even looking would move a WAL into the file.
        let mut bytes = self.read("data/league.sqlite");
        let sql = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?";
        let copy = Self::with_league(&bytes);
        let (page, size): (u32, u32) = copy
            .sql()
            .query_row(sql, [name], |row| row.try_into())
            .unwrap();
        bytes[((page - 1) * size) as usize..][..size as usize].fill(0);
        fs::write(self.database(), bytes).unwrap();
    }
}

/// Types a line, and gives what is said up to the next prompt.
pub fn answer(game: &mut Child, line: &str, prompt: &str) -> String {
    writeln!(game.stdin.as_mut().unwrap(), "{line}").unwrap();
    read_until(game, prompt)
}
