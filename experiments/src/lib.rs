//! Numbered experiments and benchmarks.

pub mod bench;
