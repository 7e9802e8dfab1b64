//! What a decoder refuses (§X4).

/// Why a model or a request cannot be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    #[error("{0}")]
    Config(String),
    #[error("{found} values do not make a {rows} x {cols} matrix")]
    Shape { rows: usize, cols: usize, found: usize },
    #[error("the prompt has no tokens; give at least one")]
    EmptyPrompt,
    #[error("token id {id} is outside the vocabulary; ids go from 0 to {}", vocab - 1)]
    UnknownToken { id: u32, vocab: usize },
    #[error(
        "{needed} positions are needed, but the model's context holds {context}; \
         shorten the prompt or ask for fewer tokens"
    )]
    PastContext { needed: usize, context: usize },
    #[error("a logit at position {position} is NaN (§X2); look for NaN or overflow in the weights")]
    NanLogit { position: usize },
}
