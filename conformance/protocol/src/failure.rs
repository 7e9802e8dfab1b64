//! How a request can go wrong.

/// A decoder's answer to a request.
pub type Answer<T> = Result<T, Failure>;

/// Why there is no result. A crash, a time-out and a broken protocol are for a decoder in another
/// process.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The input is invalid (§X4).
    #[error("{0}")]
    Refused(String),
    /// The decoder does not do this.
    #[error("{0}")]
    Unsupported(String),
    /// Something else went wrong.
    #[error("{0}")]
    Error(String),
    /// The process ended.
    #[error("{0}")]
    Crashed(String),
    /// No reply came in time.
    #[error("{0}")]
    TimedOut(String),
    /// What came was no reply.
    #[error("{0}")]
    BrokeProtocol(String),
    /// A server would not take the request, for a reason that says nothing about its results.
    #[doc(hidden)]
    #[error("{0}")]
    Unavailable(String),
}

impl Failure {
    /// The same failure, with whose it is put before its words.
    #[doc(hidden)]
    pub fn of(mut self, whose: &str) -> Failure {
        let (Failure::Refused(why)
        | Failure::Unsupported(why)
        | Failure::Error(why)
        | Failure::Crashed(why)
        | Failure::TimedOut(why)
        | Failure::BrokeProtocol(why)
        | Failure::Unavailable(why)) = &mut self;
        why.insert_str(0, &format!("{whose}: "));
        self
    }
}

impl From<samebits_decoder::Error> for Failure {
    fn from(error: samebits_decoder::Error) -> Failure {
        match error {
            // This says nothing about the input.
            samebits_decoder::Error::Backend(_) => Failure::Error(error.to_string()),
            _ => Failure::Refused(error.to_string()),
        }
    }
}

impl From<samebits_checkpoint::Error> for Failure {
    fn from(error: samebits_checkpoint::Error) -> Failure {
        use samebits_checkpoint::Error::{Hub, Read};
        match error {
            // These say nothing about the model.
            Read { .. } | Hub { .. } => Failure::Error(error.to_string()),
            _ => Failure::Refused(error.to_string()),
        }
    }
}

impl From<samebits_process::Error> for Failure {
    fn from(error: samebits_process::Error) -> Failure {
        use samebits_process::Error::*;
        match error {
            CannotStart(..) => Failure::Error(error.to_string()),
            TimedOut(_) => Failure::TimedOut(format!(
                "{error}; raise --timeout if it is only slow, and end each reply with a newline and a flush"
            )),
            Unreadable(_) => Failure::BrokeProtocol(error.to_string()),
            Ended(_) | ClosedOutput => Failure::Crashed(format!("the decoder {error}")),
        }
    }
}
