//! Requests to a site. Each has a time limit, and is safe to send again.
//!
//! A site is not trusted. Its answers are limited in size, and all of their text is made safe for a terminal.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};
use battleship_language::{Language, Phrase, phrase};
use battleship_protocol::GameId;
use battleship_protocol::wire::{Call, Code, Refused, Route};
use battleship_rules::excerpt;
use cookie::Cookie;
use reqwest::header::{self, HeaderMap};
use reqwest::{Method, RequestBuilder, StatusCode, Upgraded, redirect};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::sleep;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::link::SiteAddress;

/// The most that is read of an answer, or of a socket's message.
const LARGEST_ANSWER: usize = 1 << 20;
const LONGEST_TEXT: usize = 400;
const LONGEST_SECRET: usize = 128;
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// For progress, which the site may have to work out behind other people's reviews.
const SLOW_TIME_LIMIT: Duration = Duration::from_secs(120);
const ATTEMPTS: u32 = 3;
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(300);
const COOKIE: &str = "battleship";
const USER_AGENT: &str = concat!("battleship/", env!("CARGO_PKG_VERSION"));

pub struct Api {
    pub address: SiteAddress,
    /// The language that the site is asked to answer in.
    language: Mutex<Language>,
    http: reqwest::Client,
    /// The value of the site's cookie.
    secret: Mutex<Option<String>>,
    /// The latest change that got no answer, with the idempotency key that it keeps if it is asked for again.
    unanswered: Mutex<Option<(Route, String)>>,
}

pub fn not_a_site() -> Refused {
    Refused::invalid(phrase!("site-not-battleship"))
}

/// A reply, as the type that it should be.
pub fn understand<Reply: DeserializeOwned>(reply: Value) -> Result<Reply, Refused> {
    serde_json::from_value(reply).map_err(|_| not_a_site())
}

/// Reads JSON from a site, with all of its text made safe.
pub fn safe_json(json: &[u8]) -> Result<Value, Refused> {
    fn make_safe(value: &mut Value) {
        match value {
            Value::String(text) => *text = excerpt(text, LONGEST_TEXT),
            Value::Array(items) => items.iter_mut().for_each(make_safe),
            Value::Object(fields) => fields.values_mut().for_each(make_safe),
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }
    let mut value = serde_json::from_slice(json).map_err(|_| not_a_site())?;
    make_safe(&mut value);
    Ok(value)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Api {
    pub fn new(address: SiteAddress, secret: Option<String>) -> Result<Self> {
        let mut builder = reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .redirect(redirect::Policy::none());
        // A site without TLS is on the same network, and needs no proxy and no certificates.
        if !address.is_secure() {
            builder = builder.no_proxy();
        }
        #[cfg(feature = "tls")]
        {
            #[allow(deprecated, reason = "the alternative to ring adds minutes to a build")]
            let _ = rustls::crypto::ring::default_provider().install_default(); // One may be installed already.
            if !address.is_secure() {
                builder = builder.tls_certs_only([]);
            }
        }
        Ok(Self {
            address,
            language: Language::current().into(),
            http: builder.build()?,
            secret: secret.into(),
            unanswered: Mutex::default(),
        })
    }

    pub fn language(&self) -> Language {
        *lock(&self.language)
    }

    pub fn ask_for(&self, language: Language) {
        *lock(&self.language) = language;
    }

    pub fn secret(&self) -> Option<String> {
        lock(&self.secret).clone()
    }

    pub async fn json(&self, route: &Route) -> Result<Value, Refused> {
        safe_json(&self.bytes(route).await?)
    }

    pub async fn bytes(&self, route: &Route) -> Result<Vec<u8>, Refused> {
        let earlier = lock(&self.unanswered).take_if(|(earlier, _)| earlier == route);
        let key = match earlier {
            Some((_, key)) => key,
            None => fresh_key()
                .map_err(|error| Refused::new(Code::Unavailable, Phrase::plain(error)))?,
        };
        let mut attempts = 1;
        let cause = loop {
            match self.attempt(route, &key).await {
                Ok(answer) => return answer,
                Err(cause) if attempts == ATTEMPTS => break cause,
                Err(_) => attempts += 1,
            }
            sleep(BETWEEN_ATTEMPTS).await;
        };
        if route.body.is_some() {
            *lock(&self.unanswered) = Some((route.clone(), key));
        }
        let cause = match cause.downcast::<Refused>() {
            Ok(down) => down.message,
            Err(error) => Phrase::plain(excerpt(&error.root_cause().to_string(), LONGEST_TEXT)),
        };
        let site = self.address.to_string();
        Err(Refused::new(
            Code::Unavailable,
            phrase!("site-unreachable", site, cause),
        ))
    }

    /// The outer error is for an attempt that is worth making again, since the site itself has not answered.
    async fn attempt(&self, route: &Route, key: &str) -> Result<Result<Vec<u8>, Refused>> {
        let request = match &route.body {
            None => self.request(Method::GET, &route.address),
            Some(body) => self
                .request(Method::POST, &route.address)
                .header(header::CONTENT_TYPE, "application/json")
                .header("idempotency-key", key)
                .body(body.clone()),
        };
        let limit = if *route == Call::Progress.route() {
            SLOW_TIME_LIMIT
        } else {
            TIME_LIMIT
        };
        let mut response = request.timeout(limit).send().await?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            body.extend(chunk);
            if body.len() > LARGEST_ANSWER {
                return Ok(Err(Refused::invalid(phrase!("site-answer-too-long"))));
            }
        }
        self.take_cookie(response.headers());
        let status = response.status();
        if status.is_success() {
            return Ok(Ok(body));
        }
        match safe_json(&body).and_then(understand) {
            Ok(refused) => Ok(Err(refused)),
            Err(_) if status.is_server_error() => {
                bail!(Refused {
                    code: Code::Unavailable,
                    message: phrase!("site-down", status = status.as_u16())
                })
            }
            Err(_) => Ok(Err(explain(status, response.headers()))),
        }
    }

    pub async fn socket(&self, game: &GameId) -> Result<WebSocketStream<Upgraded>> {
        let response = self
            .request(Method::GET, &format!("/games/{game}/socket"))
            .header(header::CONNECTION, "upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key())
            .send()
            .await?;
        let config = WebSocketConfig::default()
            .max_message_size(Some(LARGEST_ANSWER))
            .max_frame_size(Some(LARGEST_ANSWER));
        Ok(
            WebSocketStream::from_raw_socket(response.upgrade().await?, Role::Client, Some(config))
                .await,
        )
    }

    fn request(&self, method: Method, address: &str) -> RequestBuilder {
        let cookie = Cookie::new(COOKIE, self.secret().unwrap_or_default());
        let request = self
            .http
            .request(method, format!("{}/api/v1{address}", self.address));
        request
            .header(header::COOKIE, cookie.to_string())
            .header("battleship-language", self.language().code())
    }

    fn take_cookie(&self, headers: &HeaderMap) {
        let lines = headers.get_all(header::SET_COOKIE).iter();
        for cookie in lines.filter_map(|line| Cookie::parse(line.to_str().ok()?).ok()) {
            if cookie.name() == COOKIE && cookie.value().len() <= LONGEST_SECRET {
                *lock(&self.secret) = Some(cookie.value().to_owned());
            }
        }
    }
}

/// The error for a response that did not come from a Battleship site, such as a proxy's redirect.
fn explain(status: StatusCode, headers: &HeaderMap) -> Refused {
    let location = headers
        .get(header::LOCATION)
        .and_then(|location| location.to_str().ok());
    match location {
        Some(location) if status.is_redirection() => Refused::invalid(phrase!(
            "site-redirects",
            address = excerpt(location, LONGEST_TEXT)
        )),
        _ if status == StatusCode::UNAUTHORIZED => {
            Refused::new(Code::Forbidden, phrase!("site-wants-password"))
        }
        _ => not_a_site(),
    }
}

fn fresh_key() -> Result<String, getrandom::Error> {
    Ok(format!(
        "{:016x}{:016x}",
        getrandom::u64()?,
        getrandom::u64()?
    ))
}
