//! Arguments and files, from an operating system.

use std::fs::File;

use samebits_checkpoint::Checkpoint;
use samebits_decoder::{FileHashes, Model};

use crate::Result;

pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).collect()
}

pub fn load(folder: &str) -> Result<(Model, FileHashes)> {
    Ok(Checkpoint::open(folder.as_ref(), None)?.load()?)
}

pub fn create(path: &str) -> Result<File> {
    Ok(File::create(path)?)
}

pub fn print(line: &str) {
    println!("{line}");
}
