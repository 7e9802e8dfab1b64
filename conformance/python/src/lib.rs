//! `samebits._native`, on which the Python package's own functions are built.
//!
//! Options arrive as JSON, and arrays as the bytes of little-endian floats.

mod checking;
mod decoding;
mod diagnosing;
mod scoring;
mod values;
mod worker;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the command. `own_command` would start it again.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>, own_command: Vec<OsString>) -> u8 {
    let _ = samebits::OWN_COMMAND.set(own_command);
    py.detach(|| samebits::main(arguments))
}

/// Removes the generated models, which Python may never drop.
#[pyfunction]
fn clean_up() {
    drop(samebits_files::Scratch::abandon_all());
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::checking::{Suite, probe};
    #[pymodule_export]
    use super::decoding::{decode, verify};
    #[pymodule_export]
    use super::diagnosing::{diagnose, diagnose_modules, require_family};
    #[pymodule_export]
    use super::scoring::score;
    #[pymodule_export]
    use super::{clean_up, main};
}
