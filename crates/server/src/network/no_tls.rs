//! What stands for TLS in a build that compiles no C.

use std::path::Path;

use anyhow::{Result, bail};

use super::stream::ClientStream;

#[derive(Clone)]
pub enum Tls {}

impl Tls {
    pub fn start(_domain: &str, _directory: &str, _folder: &Path) -> Result<Self> {
        bail!("--domain needs a build with the feature `tls`")
    }

    pub async fn accept(&self, _: ClientStream) -> Option<ClientStream> {
        match *self {}
    }
}
