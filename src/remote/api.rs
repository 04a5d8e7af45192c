//! Requests to a site's routes. Each has a time limit, and is safe to send again.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Context;
use battleship_table::wire::{Code, Refused};
use battleship_table::words::printable;
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::Bytes;
use hyper::{Method, Request, Response, header};
use hyper_util::rt::TokioIo;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::{sleep, timeout};

use super::dial::dial;
use super::link::SiteAddress;

/// The most that is read of an answer, or of a socket's message.
pub const LARGEST_ANSWER: usize = 1 << 20;
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
const ATTEMPTS: u32 = 3;
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(300);
const COOKIE: &str = "battleship=";
const LONGEST_SECRET: usize = 128;

pub struct Api {
    pub address: SiteAddress,
    /// The value of the site's cookie.
    secret: Mutex<Option<String>>,
    /// The latest change that got no answer, with its key, which it keeps if it is asked for again.
    unanswered: Mutex<Option<Unanswered>>,
}

struct Unanswered {
    path: String,
    body: Bytes,
    key: String,
}

/// A refusal that a site has worded, made fit for a terminal.
pub fn disarmed(refused: Refused) -> Refused {
    Refused {
        code: refused.code,
        message: printable(&refused.message),
    }
}

impl Api {
    pub fn new(address: SiteAddress, secret: Option<String>) -> Self {
        Self {
            address,
            secret: secret.into(),
            unanswered: Mutex::default(),
        }
    }

    pub fn secret(&self) -> Option<String> {
        self.secret
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// The value of a `Cookie` header.
    pub fn cookie(&self) -> String {
        format!("{COOKIE}{}", self.secret().unwrap_or_default())
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Refused> {
        self.parse(&self.fetch(path).await?)
    }

    pub async fn fetch(&self, path: &str) -> Result<Bytes, Refused> {
        self.call(Method::GET, path, Bytes::new()).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Refused> {
        let body = serde_json::to_vec(body).map_err(|error| Refused::new(Code::Invalid, error))?;
        self.parse(&self.call(Method::POST, path, body.into()).await?)
    }

    fn parse<T: DeserializeOwned>(&self, body: &[u8]) -> Result<T, Refused> {
        serde_json::from_slice(body).map_err(|_| self.foreign())
    }

    pub fn foreign(&self) -> Refused {
        let cause = format!(
            "what answers at {} is not a battleship site, or is an older one",
            self.address
        );
        Refused::new(Code::Invalid, cause)
    }

    async fn call(&self, method: Method, path: &str, body: Bytes) -> Result<Bytes, Refused> {
        let earlier = self
            .unanswered()
            .take_if(|earlier| earlier.path == path && earlier.body == body);
        let key = match earlier {
            Some(earlier) => earlier.key,
            None => fresh_key().map_err(|error| Refused::new(Code::Unavailable, error))?,
        };
        let mut attempts = 0;
        let response = loop {
            attempts += 1;
            let exchange = timeout(TIME_LIMIT, self.exchange(&method, path, &key, body.clone()));
            match exchange
                .await
                .context("it took too long to answer")
                .flatten()
            {
                Ok(response) => break response,
                Err(_) if attempts < ATTEMPTS => sleep(BETWEEN_ATTEMPTS).await,
                Err(error) => {
                    if method == Method::POST {
                        *self.unanswered() = Some(Unanswered {
                            path: path.into(),
                            body,
                            key,
                        });
                    }
                    let cause = printable(&format!("cannot reach {}: {error:#}", self.address));
                    return Err(Refused::new(Code::Unavailable, cause));
                }
            }
        };
        self.take_cookie(&response);
        let status = response.status();
        if status.is_success() {
            return Ok(response.into_body());
        }
        Err(match self.parse(response.body()) {
            Ok(refused) => disarmed(refused),
            Err(_) if status.is_server_error() => Refused::new(
                Code::Unavailable,
                format!("the site is down (status {})", status.as_u16()),
            ),
            Err(foreign) => foreign,
        })
    }

    async fn exchange(
        &self,
        method: &Method,
        path: &str,
        key: &str,
        body: Bytes,
    ) -> anyhow::Result<Response<Bytes>> {
        let request = Request::builder()
            .method(method)
            .uri(format!("/api/v1{path}"))
            .header(header::HOST, self.address.authority())
            .header(header::COOKIE, self.cookie())
            .header(header::CONTENT_TYPE, "application/json")
            .header("idempotency-key", key)
            .body(Full::new(body))?;
        let stream = TokioIo::new(dial(&self.address).await?);
        let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await?;
        // It ends when the sender and the response have been dropped.
        tokio::spawn(connection);
        let (head, body) = sender.send_request(request).await?.into_parts();
        let body = Limited::new(body, LARGEST_ANSWER).collect().await;
        Ok(Response::from_parts(
            head,
            body.map_err(anyhow::Error::from_boxed)?.to_bytes(),
        ))
    }

    fn unanswered(&self) -> MutexGuard<'_, Option<Unanswered>> {
        self.unanswered
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn take_cookie(&self, response: &Response<Bytes>) {
        for line in response.headers().get_all(header::SET_COOKIE) {
            let cookie = line.to_str().unwrap_or_default().split(';').next();
            if let Some(secret) = cookie.and_then(|cookie| cookie.strip_prefix(COOKIE))
                && secret.len() <= LONGEST_SECRET
            {
                *self.secret.lock().unwrap_or_else(PoisonError::into_inner) =
                    Some(secret.to_owned());
            }
        }
    }
}

fn fresh_key() -> Result<String, getrandom::Error> {
    Ok(format!(
        "{:016x}{:016x}",
        getrandom::u64()?,
        getrandom::u64()?
    ))
}
