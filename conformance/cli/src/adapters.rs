//! The adapters for real engines and for the reference, which are built into the command (`docs/engines.md`).

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use samebits_files::Scratch;
use samebits_suite::Reference;

macro_rules! files {
    ($from:expr => $to:literal: $($name:literal),*) => {
        &[$((concat!($to, $name), include_str!(concat!("../", $from, "/", $name)))),*]
    };
}

const ADAPTERS: &[(&str, &str)] = files!("adapters" => "":
    "common.py", "wire.py", "ctranslate2_engine.py", "llama_cpp_engine.py", "mlx_engine.py",
    "onnxruntime_engine.py", "openvino_engine.py", "transformers_engine.py",
    "transformers_reference.py", "gguf_converter.py", "tiny_config.py", "tiny_exceptions.py",
    "tiny_forms.py", "tiny_model.py", "tiny_published.py", "tiny_sizes.py", "tiny_variations.py", "tiny_weights.py");
const HOOKS: &[(&str, &str)] = files!(env!("HOOKS") => "samebits/":
    "_hooks.py", "_layouts.py", "_reference.py", "_report.py", "_rounding.py", "_taps.py", "_transformers.py", "_values.py");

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

/// Starts transformers as the reference. `converter` is llama.cpp's, for decoders that take GGUF files.
pub fn reference(
    python: PathBuf,
    trusts_code: bool,
    converter: Option<&Path>,
) -> anyhow::Result<Reference> {
    let files = unpack().context("cannot write the adapters")?;
    let mut command = vec![python.into(), files.path().join("transformers_reference.py").into()];
    command.extend(trusts_code.then(|| "--trust-remote-code".into()));
    command.extend(converter.into_iter().flat_map(|it| ["--converter".into(), it.into()]));
    Ok(Reference::start(command, files, converter.is_some())?)
}
