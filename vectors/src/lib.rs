//! The golden vectors, embedded so that an installed binary has them. `docs/vectors.md` describes
//! the files, and `samebits-suite` reads them.

/// Each YAML file under `data/`: its relative path, and its text.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The index of the spec's clauses, in YAML.
pub const CLAUSES: &str = include_str!("../clauses.yaml");
