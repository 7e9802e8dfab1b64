//! What a decoder refuses (§X4).

/// Why a model or a request cannot be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    #[error("{0}")]
    Config(String),
    #[error("{len} values do not make rows of {cols}")]
    Shape { cols: usize, len: usize },
    #[error("{0}")]
    Sampling(&'static str),
    #[error("the prompt has no tokens; give at least one")]
    EmptyPrompt,
    #[error("token id {id} is outside the vocabulary; ids go from 0 to {}", vocab.saturating_sub(1))]
    UnknownToken { id: u32, vocab: usize },
    #[error(
        "{needed} positions are needed, but the model's context holds {context}; \
         shorten the prompt or ask for fewer tokens"
    )]
    PastContext { needed: usize, context: usize },
    #[error("a logit at position {position} is NaN (§X2); look for NaN or overflow in the weights")]
    NanLogit { position: usize },
    /// The request was valid, but the engine could not do it: it ran out of memory, say.
    #[error("the engine failed: {0}")]
    Backend(String),
    #[error(
        "this model's state cannot go back to {positions} tokens; save it at that length first"
    )]
    NotSaved { positions: usize },
    #[error("this sequence is of another engine, or is given twice")]
    UnknownSequence,
}
