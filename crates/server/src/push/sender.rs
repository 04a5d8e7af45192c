//! Posting to a push service: RFC 8030, encrypted as in RFC 8291, and signed as in RFC 8292.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use battleship_league::{League, Subscription};
use battleship_service::settings::Setting;
use battleship_service::store::PlayerStore;
use jiff::Timestamp;
use reqwest::{Client, StatusCode, redirect};
use serde_json::json;
use tokio::sync::{OnceCell, Semaphore};
use url::Url;
use web_push_native::p256::PublicKey;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};

use crate::network::public_url::PublicUrl;

/// Those of Google, Mozilla, Apple and Microsoft. A dot in front stands for any name under it.
const KNOWN_SERVICES: [&str; 4] = [
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];
const LONGEST_ENDPOINT: usize = 1024;
const AUTH_BYTES: usize = 16;
/// As long as the slowest pace allows for a move.
const KEPT_BY_THE_SERVICE: Duration = Duration::from_hours(3 * 24);
const SIGNATURE_LASTS: Duration = Duration::from_hours(12);
const TIME_LIMIT: Duration = Duration::from_secs(10);
const POSTS_AT_ONCE: usize = 64;

pub struct PushSender {
    key: SigningKey,
    /// Where the site is, which a service may want to know.
    site: String,
    /// The services that the owner has added.
    others: Vec<PublicUrl>,
    http: OnceCell<Client>,
    posts: Semaphore,
}

pub enum Delivery {
    Accepted,
    /// The subscription has ended, and will never work again.
    Gone,
}

/// Where a subscription's messages go, and what they are encrypted for.
pub struct Recipient {
    endpoint: Url,
    key: PublicKey,
    auth: [u8; AUTH_BYTES],
}

impl PushSender {
    /// A subscription works only with the key that it was made for, so the league keeps that.
    pub fn new(league: &League, site: &str, others: &[PublicUrl]) -> Result<Self> {
        let key = league.atomically(|| {
            if let Some(key) = league.setting(Setting::PushKey)? {
                return Ok(BASE64.decode(key)?);
            }
            let mut key = vec![0; 32];
            getrandom::fill(&mut key)?;
            league.set_setting(Setting::PushKey, &BASE64.encode(&key))?;
            anyhow::Ok(key)
        })?;
        Ok(Self {
            key: SigningKey::from_slice(&key)
                .ok()
                .context("the league's push key is damaged")?,
            site: site.into(),
            others: others.into(),
            http: OnceCell::new(),
            posts: Semaphore::new(POSTS_AT_ONCE),
        })
    }

    pub fn public_key(&self) -> String {
        BASE64.encode(self.key.verifying_key().to_encoded_point(false))
    }

    /// `None` unless the subscription is well formed, and is at a known service.
    pub fn recipient(&self, subscription: &Subscription) -> Option<Recipient> {
        let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        Some(Recipient {
            endpoint: known_endpoint(&subscription.endpoint, &self.others)?,
            key: PublicKey::from_sec1_bytes(&decode(&subscription.p256dh)?).ok()?,
            auth: decode(&subscription.auth)?.try_into().ok()?,
        })
    }

    /// A later message on the same `topic` replaces one that has not been delivered yet.
    pub async fn send(&self, to: Recipient, topic: &str, message: String) -> Result<Delivery> {
        let _posting = self.posts.acquire().await?;
        let http = Client::builder()
            .https_only(true)
            .redirect(redirect::Policy::none())
            .timeout(TIME_LIMIT);
        let http = self.http.get_or_try_init(async || http.build()).await?;
        let request = http
            .post(to.endpoint.clone())
            .header("authorization", self.authorization(&to.endpoint))
            .header("content-encoding", "aes128gcm")
            .header("content-type", "application/octet-stream")
            .header("ttl", KEPT_BY_THE_SERVICE.as_secs())
            .header("urgency", "high")
            .header("topic", topic)
            .body(web_push_native::encrypt(
                message.into(),
                &to.key,
                &to.auth.into(),
            )?);
        // The address is as good as a password, so it must not go into the log.
        let status = request
            .send()
            .await
            .map_err(reqwest::Error::without_url)?
            .status();
        if matches!(status, StatusCode::NOT_FOUND | StatusCode::GONE) {
            return Ok(Delivery::Gone);
        }
        ensure!(status.is_success(), "the service answered {status}");
        Ok(Delivery::Accepted)
    }

    fn authorization(&self, endpoint: &Url) -> String {
        let claims = json!({
            "aud": endpoint.origin().ascii_serialization(),
            "exp": (Timestamp::now() + SIGNATURE_LASTS).as_second(),
            "sub": self.site,
        });
        let parts = [json!({ "typ": "JWT", "alg": "ES256" }), claims];
        let token = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.key.sign(token.as_bytes());
        format!(
            "vapid t={token}.{}, k={}",
            BASE64.encode(signature.to_bytes()),
            self.public_key()
        )
    }
}

fn known_endpoint(text: &str, others: &[PublicUrl]) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    let host = url.host_str()?;
    let is_at = |known: &str| host == known || (known.starts_with('.') && host.ends_with(known));
    let is_known = url.port().is_none() && KNOWN_SERVICES.into_iter().any(is_at);
    let is_added = others
        .iter()
        .any(|other| other.origin == url.origin().ascii_serialization());
    let is_plain = url.scheme() == "https" && url.username().is_empty() && url.password().is_none();
    (is_plain && (is_known || is_added) && text.len() <= LONGEST_ENDPOINT).then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_known_service_is_posted_to_and_only_over_https() {
        let others = ["https://push.example:8443".parse().unwrap()];
        for (endpoint, is_known) in [
            ("https://fcm.googleapis.com/fcm/send/a", true),
            ("https://web.push.apple.com:443/a", true),
            ("https://db5p.notify.windows.com/w/?token=a", true),
            ("https://push.example:8443/a", true),
            ("https://push.example/a", false),
            ("http://fcm.googleapis.com/a", false),
            ("https://fcm.googleapis.com:8443/a", false),
            ("https://fcm.googleapis.com.example/a", false),
            ("https://notfcm.googleapis.com/a", false),
            ("https://notpush.apple.com/a", false),
            ("https://fcm.googleapis.com@example.org/a", false),
            ("https://example.org/.push.apple.com", false),
            ("https://127.0.0.1/a", false),
        ] {
            assert_eq!(
                known_endpoint(endpoint, &others).is_some(),
                is_known,
                "{endpoint}"
            );
        }
    }
}
