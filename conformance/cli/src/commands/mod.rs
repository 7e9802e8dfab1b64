//! A module for each command.

pub mod adapter;
mod approximate;
pub mod audit;
pub mod bench;
pub mod check;
mod command_line;
pub mod decode;
mod decoder_options;
pub mod diagnose;
pub mod diff;
pub mod experiment;
pub mod fuzz;
mod own_model;
pub mod probe;
mod reference_options;
pub mod score;
pub mod serve;
#[cfg(feature = "http")]
mod serve_http;
mod server_options;
mod spread;
pub mod train;
pub mod vectors;
mod vectors_report;
pub mod verify;
