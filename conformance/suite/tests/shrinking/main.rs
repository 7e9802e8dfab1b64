//! Failures are shrunk and read back from bf16 logits, and cases are generated.

mod engine;
mod findings;
mod fuzzing;
mod quantising;
mod read_back;
