//! The adapters for real engines, which are built into the command (`docs/engines.md`).

use std::fs;
use std::io;

use samebits_files::Scratch;

macro_rules! files {
    ($from:expr => $to:literal: $($name:literal),*) => {
        &[$((concat!($to, $name), include_str!(concat!("../", $from, "/", $name)))),*]
    };
}

const ADAPTERS: &[(&str, &str)] = files!("adapters" => "":
    "common.py", "wire.py", "ctranslate2_engine.py", "llama_cpp_engine.py", "mlx_engine.py",
    "onnxruntime_engine.py", "openvino_engine.py", "transformers_engine.py");
const HOOKS: &[(&str, &str)] = files!(env!("HOOKS") => "samebits/":
    "_hooks.py", "_layouts.py", "_report.py", "_taps.py", "_transformers.py", "_values.py");

/// A folder that has them all, for as long as it is kept.
pub fn unpack() -> io::Result<Scratch> {
    let scratch = Scratch::new()?;
    fs::create_dir(scratch.path().join("samebits"))?;
    // The package's own would import its native half.
    for (name, text) in ADAPTERS.iter().chain(HOOKS).chain(&[("samebits/__init__.py", "")]) {
        fs::write(scratch.path().join(name), text)?;
    }
    Ok(scratch)
}
