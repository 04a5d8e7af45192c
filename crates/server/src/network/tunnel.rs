//! A Cloudflare quick tunnel, through the `cloudflared` program.
//!
//! The program has no output for other programs, so its log is read. It logs the tunnel's address in a box, and then
//! that a connection is registered, from when the address works.

use std::fs;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use battleship_language::t;
use battleship_rules::excerpt;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStderr, Command};
use tokio::time::timeout;

use super::public_url::PublicUrl;
use crate::log::complain;

const TIME_TO_OPEN: Duration = Duration::from_secs(60);
const LONGEST_QUOTE: usize = 300;

/// The tunnel closes when this is dropped.
pub struct Tunnel {
    _program: Child,
    log: Lines<BufReader<ChildStderr>>,
    last_words: String,
}

impl Tunnel {
    pub async fn open(to: SocketAddr, folder: &Path) -> Result<(Self, PublicUrl)> {
        let mut tunnel = Self::start(to, folder)?;
        match timeout(TIME_TO_OPEN, tunnel.address()).await {
            Ok(Some(url)) => Ok((tunnel, url)),
            Ok(None) | Err(_) => Err(anyhow!(t!("serve-no-tunnel", words = tunnel.last_words))),
        }
    }

    fn start(to: SocketAddr, folder: &Path) -> Result<Self> {
        // The user's own configuration, in a file or in variables, could route the tunnel somewhere else.
        let configuration = folder.join("cloudflared.yml");
        fs::write(&configuration, "no-autoupdate: true\n")?;
        let mut command = Command::new("cloudflared");
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"TUNNEL_") {
                command.env_remove(name);
            }
        }
        command.args(["tunnel", "--config"]).arg(configuration);
        command.args(["--url", &format!("http://{to}")]);
        command.stdin(Stdio::null()).stdout(Stdio::null());
        // Ctrl-C is for the server, which would otherwise take the tunnel's end for a failure.
        #[cfg(unix)]
        command.process_group(0);
        let started = command.stderr(Stdio::piped()).kill_on_drop(true).spawn();
        let mut program = started.map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow!(t!("serve-no-cloudflared")),
            _ => Error::new(error).context("cloudflared"),
        })?;
        let log = program.stderr.take().context("cloudflared has no log")?;
        Ok(Self {
            _program: program,
            log: BufReader::new(log).lines(),
            last_words: "…".into(),
        })
    }

    async fn address(&mut self) -> Option<PublicUrl> {
        let mut url = None;
        loop {
            let line = self.next_line().await?;
            let boxed = line.split('|').nth(1).map(str::trim);
            url = url.or(boxed.and_then(|text| text.parse().ok()));
            if url.is_some() && line.to_lowercase().contains("registered") {
                return url;
            }
        }
    }

    /// Passes the tunnel's troubles on to the log, until it dies.
    pub async fn closing(&mut self) -> Error {
        while let Some(line) = self.next_line().await {
            if let Some((_, trouble)) = line.split_once(" ERR ") {
                complain(format_args!(
                    "cloudflared: {}",
                    excerpt(trouble, LONGEST_QUOTE)
                ));
            }
        }
        anyhow!(t!("serve-tunnel-closed", words = self.last_words))
    }

    async fn next_line(&mut self) -> Option<String> {
        let line = self.log.next_line().await.ok()??;
        self.last_words = excerpt(&line, LONGEST_QUOTE);
        Some(line)
    }
}
