//! Opening a connection to a site, with TLS if its link says so.

use std::io;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;

use super::link::SiteAddress;

pub trait Duplex: AsyncRead + AsyncWrite + Send + Unpin {}

impl<Stream: AsyncRead + AsyncWrite + Send + Unpin> Duplex for Stream {}

pub async fn dial(address: &SiteAddress) -> io::Result<Box<dyn Duplex>> {
    let stream = TcpStream::connect((address.bare_host(), address.port)).await?;
    stream.set_nodelay(true)?;
    if address.is_secure {
        return secure(stream, address.bare_host()).await;
    }
    Ok(Box::new(stream))
}

/// The system's certificates are trusted, or else those that `SSL_CERT_FILE` names.
#[cfg(feature = "tls")]
async fn secure(stream: TcpStream, host: &str) -> io::Result<Box<dyn Duplex>> {
    use std::sync::{Arc, LazyLock};

    use tokio_rustls::TlsConnector;
    use tokio_rustls::rustls::crypto::ring;
    use tokio_rustls::rustls::pki_types::ServerName;
    use tokio_rustls::rustls::{ClientConfig, RootCertStore};

    static ROOTS: LazyLock<Arc<RootCertStore>> = LazyLock::new(|| {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        roots.into()
    });

    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange, but the alternative adds minutes to a build"
    )]
    let provider = ring::default_provider();
    let config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?
        .with_root_certificates(ROOTS.clone())
        .with_no_client_auth();
    let name = ServerName::try_from(host.to_owned()).map_err(io::Error::other)?;
    Ok(Box::new(
        TlsConnector::from(Arc::new(config))
            .connect(name, stream)
            .await?,
    ))
}

#[cfg(not(feature = "tls"))]
async fn secure(_stream: TcpStream, _host: &str) -> io::Result<Box<dyn Duplex>> {
    Err(io::Error::other(
        "this battleship was built without its `tls` feature",
    ))
}
