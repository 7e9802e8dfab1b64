//! Failures are shrunk and read back from bf16 logits, and cases are generated.

mod engine;
mod findings;
mod fuzzing;
mod read_back;
