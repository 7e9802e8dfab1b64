//! A decoder on stdin and stdout, for `samebits check -- PROGRAM`. Put your own `Decoder` in the
//! place of ours.

use std::io;

use samebits_protocol::{EngineKind, serve};

fn main() -> io::Result<()> {
    let plain = std::env::args().any(|argument| argument == "reference");
    let engine = if plain { EngineKind::Reference } else { EngineKind::default() };
    serve(&mut *engine.decoder(), io::stdin().lock(), io::stdout().lock())
}
