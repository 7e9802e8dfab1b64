//! The trait that a decoder implements.

use std::path::Path;
use std::time::Duration;

use samebits_decoder::Place;

use crate::completion::{Completed, Completion, TokenUse};
use crate::{Answer, Batch, Failure, Forward, Generate, Hello, Op, Task, Witness};

/// Takes one record of a forward pass.
pub type Record<'a> = dyn FnMut(Place, &[f32]) + 'a;

/// Something that the suite can check. Implement [`hello`](Self::hello), and a method for each
/// capability that it declares.
///
/// ```
/// use samebits_protocol::{Answer, Capability, Decoder, Forward, Hello, Place, Record, Stage};
/// # struct MyEngine;
/// # impl MyEngine {
/// #     fn load(_: &std::path::Path) -> MyEngine { MyEngine }
/// #     fn feed(&mut self, _: &[u32]) -> Vec<f32> { Vec::new() }
/// # }
///
/// struct MyDecoder;
///
/// impl Decoder for MyDecoder {
///     fn hello(&mut self) -> Answer<Hello> {
///         let mut hello = Hello::new("my decoder", &[Capability::Forward]);
///         hello.kv_cache = Some(true);
///         Ok(hello)
///     }
///
///     fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
///         let (mut engine, mut fed) = (MyEngine::load(&request.model), 0);
///         for chunk in &request.chunks {
///             fed += chunk.len();
///             record(Place::new(fed - 1, 0, Stage::Logits), &engine.feed(chunk));
///         }
///         Ok(())
///     }
/// }
/// ```
pub trait Decoder {
    /// Says what this decoder can do.
    fn hello(&mut self) -> Answer<Hello>;

    /// Calls `record` with each record that the request asks for, in any order.
    fn forward(&mut self, _request: &Forward, _record: &mut Record) -> Answer<()> {
        unsupported("forward")
    }

    /// Calls `record` with a sequence's index and the logits of each of its chunks.
    fn batch(
        &mut self,
        _request: &Batch,
        _record: &mut dyn FnMut(usize, Place, &[f32]),
    ) -> Answer<()> {
        unsupported("batch")
    }

    /// Returns the generated ids.
    fn generate(&mut self, _request: &Generate) -> Answer<Vec<u32>> {
        unsupported("generate")
    }

    /// Returns the generated ids and the digests.
    fn witness(&mut self, _request: &Generate) -> Answer<Witness> {
        unsupported("witness")
    }

    /// §3.1, with the tokenizer in the folder `model`.
    fn tokenize(&mut self, _model: &Path, _text: &str) -> Answer<Vec<u32>> {
        unsupported("tokenize")
    }

    /// Computes a single op.
    fn op(&mut self, _op: &Op) -> Answer<Vec<f32>> {
        unsupported("op")
    }

    /// Computes a training task. An overflow is [`Failure::Refused`].
    fn train(&mut self, _task: &Task) -> Answer<Vec<i32>> {
        unsupported("train")
    }

    /// Sends these requests to a server, all at once, and returns its replies in the same order.
    #[doc(hidden)]
    fn complete(&mut self, _requests: &[Completion]) -> Answer<Vec<Completed>> {
        unsupported("complete")
    }

    /// For a running server, what the requests so far have cost.
    #[doc(hidden)]
    fn tokens_used(&self) -> Option<TokenUse> {
        None
    }

    /// How long the following requests may each take, for a decoder that can be stopped.
    fn set_timeout(&mut self, _timeout: Duration) {}

    /// Returns what the decoder has logged since the last call.
    fn take_log(&mut self) -> String {
        String::new()
    }
}

fn unsupported<T>(request: &str) -> Answer<T> {
    Err(Failure::Unsupported(format!("this decoder does not answer `{request}`")))
}
