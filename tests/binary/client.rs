//! A server on loopback, and a browser's worth of HTTP and WebSocket.

use std::process::Child;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::program::{Program, read_until};

pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub child: Child,
    pub address: String,
}

impl Server {
    pub fn start(program: &Program, flags: &str) -> Self {
        let mut child = program.spawn(&format!("serve --listen 127.0.0.1:0 {flags}"));
        read_until(&mut child, "127.0.0.1:");
        let port: String = read_until(&mut child, "\n")
            .chars()
            .take_while(char::is_ascii_digit)
            .collect();
        Self {
            child,
            address: format!("127.0.0.1:{port}"),
        }
    }

    pub fn browser(&self) -> Browser {
        Browser {
            address: self.address.clone(),
            cookie: String::new(),
        }
    }
}

/// As `kill -9`.
impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[derive(Clone)]
pub struct Browser {
    pub address: String,
    pub cookie: String,
}

impl Browser {
    /// Sends some bytes, and gives everything that comes back before the connection closes.
    pub async fn raw(&self, request: &str) -> String {
        let (mut stream, mut response) =
            (TcpStream::connect(&self.address).await.unwrap(), Vec::new());
        stream.write_all(request.as_bytes()).await.unwrap();
        let _reset_is_an_end_too =
            tokio::time::timeout(PATIENCE, stream.read_to_end(&mut response))
                .await
                .unwrap();
        String::from_utf8(response).unwrap()
    }

    /// A GET, or a POST if there is a body. Gives the status, the headers and the body.
    pub async fn fetch(&mut self, path: &str, body: Option<Value>) -> (u16, String, Value) {
        let (method, body) = body.map_or(("GET", String::new()), |body| ("POST", body.to_string()));
        let (host, cookie, length) = (&self.address, &self.cookie, body.len());
        let headers = format!(
            "Host: {host}\r\nCookie: {cookie}\r\nContent-Type: application/json\r\nContent-Length: {length}"
        );
        let response = self
            .raw(&format!(
                "{method} /api/v1{path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n{body}"
            ))
            .await;
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        if let Some((_, cookie)) = head.split_once("set-cookie: ") {
            self.cookie = cookie.split(';').next().unwrap().to_owned();
        }
        (
            head[9..12].parse().unwrap(),
            head.to_owned(),
            body.parse().unwrap_or_else(|_| body.into()),
        )
    }

    pub async fn create(&mut self, wish: Value) -> String {
        let (status, _, body) = self.fetch("/games", Some(wish)).await;
        assert_eq!(status, 200, "{body}");
        body["id"].as_str().unwrap().to_owned()
    }

    pub async fn accept(&mut self, id: &str) -> u16 {
        self.fetch(&format!("/games/{id}/accept"), Some(json!({})))
            .await
            .0
    }

    pub async fn connect(&self, id: &str, origin: &str) -> Result<Socket, Error> {
        let mut request =
            format!("ws://{}/api/v1/games/{id}/socket", self.address).into_client_request()?;
        request
            .headers_mut()
            .insert("cookie", self.cookie.parse().unwrap());
        request
            .headers_mut()
            .insert("origin", origin.parse().unwrap());
        let stream = TcpStream::connect(&self.address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Socket(
            tokio_tungstenite::client_async_with_config(request, stream, Some(config))
                .await?
                .0,
        ))
    }

    pub async fn socket(&self, id: &str) -> Socket {
        self.connect(id, &format!("http://{}", self.address))
            .await
            .unwrap()
    }
}

pub struct Socket(pub WebSocketStream<TcpStream>);

impl Socket {
    pub async fn send(&mut self, message: Value) -> &mut Self {
        self.0
            .send(Message::text(message.to_string()))
            .await
            .unwrap();
        self
    }

    /// The next message's text, or `None` once the socket has closed.
    pub async fn text(&mut self) -> Option<String> {
        loop {
            if let Message::Text(text) = tokio::time::timeout(PATIENCE, self.0.next())
                .await
                .unwrap()?
                .ok()?
            {
                return Some(text.to_string());
            }
        }
    }

    /// Skips to the first message that passes the test.
    pub async fn until(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.text().await.unwrap().parse().unwrap();
            if test(&message) {
                return message;
            }
        }
    }
}

/// Two browsers in a game that has started, with the one that fires first in front.
pub async fn friends(address: &str, rules: &str) -> (String, [(Browser, Socket); 2]) {
    let [mut host, mut guest] = [(); 2].map(|()| Browser {
        address: address.to_owned(),
        cookie: String::new(),
    });
    let id = host
        .create(json!({"rules": rules, "opponent": "friend"}))
        .await;
    assert_eq!(guest.accept(&id).await, 200);
    let (mut first, mut second) = (host.socket(&id).await, guest.socket(&id).await);
    first.send(json!({"type": "ready"})).await;
    second
        .send(json!({"type": "ready"}))
        .await
        .until(|state| state["stage"] == "playing")
        .await;
    let host_starts = first.until(|state| state["stage"] == "playing").await["due"] != 0;
    (
        id,
        if host_starts {
            [(host, first), (guest, second)]
        } else {
            [(guest, second), (host, first)]
        },
    )
}

/// The shot that a player who fires in reading order fires as entry `sequence`, when turns alternate.
pub fn shot(sequence: usize) -> Value {
    json!({"type": "fire", "sequence": sequence, "cells": [battleship_rules::Cell::new(sequence / 20, sequence / 2 % 10)]})
}
