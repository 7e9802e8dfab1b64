//! Errors, in the form that OpenAI's clients read.

use hyper::StatusCode;
use serde_json::{Value, json};

pub struct Refusal {
    pub status: StatusCode,
    code: Option<&'static str>,
    message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl ToString) -> Refusal {
        Refusal { status, code: None, message: message.to_string() }
    }

    pub fn invalid(message: impl ToString) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, message)
    }

    /// Adds one of OpenAI's codes, which clients act on.
    pub fn coded(self, code: &'static str) -> Refusal {
        Refusal { code: Some(code), ..self }
    }

    /// Says which part of the request it is about.
    pub fn about(self, part: &str) -> Refusal {
        Refusal { message: format!("{part}: {}", self.message), ..self }
    }

    pub fn json(&self) -> Value {
        let is_ours = self.status.is_server_error();
        let kind = if is_ours { "server_error" } else { "invalid_request_error" };
        json!({"error": {"message": self.message, "type": kind, "param": null, "code": self.code}})
    }
}

pub fn require(holds: bool, otherwise: impl ToString) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::invalid(otherwise)) }
}

impl From<samebits_decoder::Error> for Refusal {
    fn from(error: samebits_decoder::Error) -> Refusal {
        use samebits_decoder::Error::*;
        match error {
            PastContext { .. } => Refusal::invalid(error).coded("context_length_exceeded"),
            NanLogit { .. } | Backend(_) => Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, error),
            _ => Refusal::invalid(error),
        }
    }
}

impl From<samebits_checkpoint::Error> for Refusal {
    /// The model's path is none of a client's business.
    fn from(error: samebits_checkpoint::Error) -> Refusal {
        match error {
            samebits_checkpoint::Error::Invalid { problem, .. } => {
                Refusal::invalid(format!("this model cannot take the request: {problem}"))
            }
            other => Refusal::invalid(other),
        }
    }
}
