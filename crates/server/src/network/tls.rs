//! TLS, with a certificate that is fetched and renewed by ACME. The authority checks the name on the TLS port itself.

use std::fs::DirBuilder;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use futures_util::StreamExt;
use rustls::server::Acceptor;
use rustls::{ClientConfig, ServerConfig};
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, EventOk, is_tls_alpn_challenge};
use rustls_platform_verifier::ConfigVerifierExt;
use tokio::io::AsyncWriteExt;
use tokio_rustls::LazyConfigAcceptor;
use tokio_rustls::server::TlsStream;

use super::stream::ClientStream;
use crate::log::complain;

#[derive(Clone)]
pub struct Tls {
    for_visitors: Arc<ServerConfig>,
    for_authority: Arc<ServerConfig>,
}

impl Tls {
    /// Starts the task that keeps a certificate fresh. It tries again after a failure, waiting longer each time.
    pub fn start(domain: &str, directory: &str, folder: &Path) -> Result<Self> {
        let certificates = folder.join("certificates");
        let mut private = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(&certificates)?;

        let client = Arc::new(ClientConfig::with_platform_verifier()?);
        let mut events = AcmeConfig::new_with_client_config([domain], client)
            .directory(directory)
            .cache(DirCache::new(certificates))
            .state();
        let tls = Self {
            for_visitors: events.default_rustls_config(),
            for_authority: events.challenge_rustls_config(),
        };
        let domain = domain.to_owned();
        tokio::spawn(async move {
            while let Some(event) = events.next().await {
                match event {
                    Ok(EventOk::DeployedNewCert) => {
                        tracing::info!("got a certificate for {domain}")
                    }
                    Ok(EventOk::DeployedCachedCert) => {
                        tracing::info!("kept the certificate for {domain}")
                    }
                    Ok(EventOk::CertCacheStore | EventOk::AccountCacheStore) => {}
                    Err(error) => complain(format_args!(
                        "cannot get a certificate for {domain}, and will try again. Check that the name leads here, \
                         and that port 443 is open. The cause: {error}"
                    )),
                }
            }
        });
        Ok(tls)
    }

    /// `None` if the handshake fails, or was only the authority's check.
    pub async fn accept(&self, stream: ClientStream) -> Option<TlsStream<ClientStream>> {
        let handshake = LazyConfigAcceptor::new(Acceptor::default(), stream)
            .await
            .ok()?;
        if is_tls_alpn_challenge(&handshake.client_hello()) {
            let mut check = handshake
                .into_stream(self.for_authority.clone())
                .await
                .ok()?;
            check.shutdown().await.ok()?;
            return None;
        }
        handshake.into_stream(self.for_visitors.clone()).await.ok()
    }
}
