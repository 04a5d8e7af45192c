//! An answer that was serialised beforehand, for many to be sent.

use axum::body::Bytes;
use axum::http::header;
use axum::response::{IntoResponse, Response};

pub struct ReadyJson(pub Bytes);

impl IntoResponse for ReadyJson {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}
