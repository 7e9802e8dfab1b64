//! The suite as your own `cargo test`. Copy this to `tests/conformance.rs`, and add:
//!
//! ```toml
//! [[test]]
//! name = "conformance"
//! harness = false
//! ```
//!
//! This decoder has one op so far. The cases that it cannot answer show as ignored.

use std::process::ExitCode;

use samebits_suite::protocol::{Answer, Decoder, Failure, Hello, Op};

struct MyDecoder;

impl Decoder for MyDecoder {
    fn hello(&mut self) -> Answer<Hello> {
        // Declare `Capability::Forward` and implement `forward` to have whole models checked.
        let mut hello = Hello::new("my decoder", &[]);
        hello.ops = vec!["sum".into()];
        Ok(hello)
    }

    fn op(&mut self, op: &Op) -> Answer<Vec<f32>> {
        // §1.3. Take this out to see the suite fail.
        let flush = |x: f32| if x.is_subnormal() { 0f32.copysign(x) } else { x };
        match op {
            Op::Sum { x } => Ok(vec![x.iter().fold(0.0, |sum, &x| flush(sum + flush(x)))]),
            other => Err(Failure::Unsupported(other.name().into())),
        }
    }
}

fn main() -> ExitCode {
    samebits_suite::test_main(|| Box::new(MyDecoder))
}
