//! Which decoder `check`, `probe` and `fuzz` put to the test: ours, a real engine, or a command.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{Args, ValueEnum};
use samebits_protocol::{EngineKind, External, Integers, Precision, Quantised};
use samebits_suite::Options;

use super::server_options::{Flag, Starter};
use crate::adapters;
use crate::options::FastArgs;

/// An engine may have to convert a real model before its first reply.
const ENGINE_TIMEOUT: Duration = Duration::from_secs(300);
const CANDLE: &str = "samebits-candle";
const ENGINE: &str = "A real engine (options of its own go after --, and `-- --help` lists them)";
const QUANTISED: &str = "A decoder that quantises (by default, that is recognised)";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Engine {
    Reference,
    Fast,
    Transformers,
    #[value(name = "llama.cpp", alias = "llama-cpp")]
    LlamaCpp,
    #[value(alias = "mlx-lm")]
    Mlx,
    Onnxruntime,
    Ctranslate2,
    Openvino,
    Candle,
}

impl Engine {
    fn name(self) -> String {
        self.to_possible_value().map_or(String::new(), |it| it.get_name().into())
    }
}

/// As it was typed, and what it says.
#[derive(Clone)]
struct Declared(String, Option<Integers>);

fn parse_declared(text: &str) -> Result<Declared, &'static str> {
    Ok(Declared(text.into(), (text != "none").then(|| text.parse()).transpose()?))
}

#[derive(Args)]
#[command(next_help_heading = "The decoder")]
pub struct DecoderArgs {
    /// One of ours, or a real engine, which is judged within rounding
    #[arg(long, value_name = "NAME", default_value = "fast", ignore_case = true)]
    engine: Engine,
    #[command(flatten)]
    fast: FastArgs,
    /// Allow for rounding in this type: fp32, tf32, fp16, bf16 or q8. A real engine is run in it too
    /// [default: what the decoder declares; for a server, q8 for llama-server and Ollama, and else bf16]
    #[arg(long)]
    precision: Option<Precision>,

    /// The Python that has the engine, or the reference [default: python3]
    #[arg(long, value_name = "PATH", help_heading = ENGINE)]
    python: Option<PathBuf>,
    /// Run it on this device, by the engine's name for it [default: cpu]
    #[arg(long, value_name = "NAME", help_heading = ENGINE)]
    device: Option<String>,
    /// Have it quantise each model, by the engine's name for that, such as int8
    #[arg(long, alias = "quantization", value_name = "NAME", help_heading = ENGINE)]
    quantisation: Option<String>,

    /// Its weights have so many bits, perhaps in blocks: 8, 4/32, 8/tensor, or none
    #[arg(long, value_name = "BITS", value_parser = parse_declared, help_heading = QUANTISED)]
    weight_bits: Option<Declared>,
    /// The same for the input of each matrix
    #[arg(long, value_name = "BITS", value_parser = parse_declared, help_heading = QUANTISED)]
    activation_bits: Option<Declared>,
    /// The same for its KV cache
    #[arg(long, value_name = "BITS", value_parser = parse_declared, help_heading = QUANTISED)]
    cache_bits: Option<Declared>,

    /// An external decoder, with its arguments [default: the in-tree engine]
    #[arg(last = true, help_heading = None, value_name = "COMMAND")]
    #[arg(conflicts_with_all = ["threads", "isa"])]
    pub command: Vec<OsString>,
}

impl DecoderArgs {
    pub fn is_real_engine(&self) -> bool {
        !matches!(self.engine, Engine::Reference | Engine::Fast)
    }

    /// The one of our engines that was chosen, or else the fast one.
    pub fn kind(&self) -> EngineKind {
        match self.engine {
            Engine::Reference => EngineKind::Reference,
            _ => EngineKind::Fast(self.fast.options()),
        }
    }

    /// The precision that a real engine is asked to run in. It then says itself what that comes to.
    fn engine_precision(&self) -> Option<Precision> {
        let is_a_type = |it: &Precision| !matches!(it, Precision::Tf32 | Precision::Q8);
        self.precision.filter(|it| self.is_real_engine() && is_a_type(it))
    }

    fn declared(&self) -> [(&'static str, Quantised, &Option<Declared>); 3] {
        [
            ("--weight-bits", Quantised::Weights, &self.weight_bits),
            ("--activation-bits", Quantised::Activations, &self.activation_bits),
            ("--cache-bits", Quantised::Cache, &self.cache_bits),
        ]
    }

    /// Sets what follows from the choice of decoder. The user's own time-out must be there already.
    pub fn set(&self, options: &mut Options) {
        options.precision = self.precision.filter(|_| self.engine_precision().is_none());
        let declared = self.declared().into_iter();
        options.quantisation =
            declared.filter_map(|(_, what, it)| Some((what, it.as_ref()?.1))).collect();
        options.approximate |= self.is_real_engine();
        options.timeout = options.timeout.or(self.is_real_engine().then_some(ENGINE_TIMEOUT));
    }

    /// The options that an adapter takes too.
    fn of_engine(&self) -> [Flag; 2] {
        [("--device", self.device.clone()), ("--quantisation", self.quantisation.clone())]
    }

    pub fn python(&self) -> anyhow::Result<PathBuf> {
        let python = self.python.clone().unwrap_or("python3".into());
        let advice = "name the Python that has the engine with --python";
        let missing = || format!("there is no program {}; {advice}", python.display());
        which::which(&python).ok().with_context(missing)?;
        Ok(python)
    }

    /// `None` for one of our engines. Asked for its help, an adapter prints that, and we exit.
    pub fn starter(&self, has_reference: bool) -> anyhow::Result<Option<Starter>> {
        if !self.is_real_engine() {
            let python = (
                "--python",
                self.python.as_ref().filter(|_| !has_reference).map(|_| String::new()),
            );
            let stray = self.of_engine().into_iter().chain([python]).find(|it| it.1.is_some());
            ensure!(
                stray.is_none(),
                "{} is for a real engine; name one with --engine",
                stray.unwrap_or_default().0
            );
            let command = self.command.clone();
            ensure!(
                command.is_empty() || self.engine == Engine::Fast,
                "give --engine or a command after --, not both"
            );
            let start: Starter = Box::new(move || Box::new(External::new(command.clone())));
            return Ok((!self.command.is_empty()).then_some(start));
        }
        let files = adapters::unpack().context("cannot write the adapters")?;
        let mut command: Vec<OsString> = match self.engine {
            Engine::Candle => {
                let install = "in a checkout of samebits, run: cargo install --locked --path conformance/candle";
                vec![
                    which::which(CANDLE)
                        .ok()
                        .with_context(|| format!("{CANDLE} is not on the PATH; {install}"))?
                        .into(),
                ]
            }
            engine => {
                let adapter = format!("{}_engine.py", engine.name().replace('.', "_"));
                vec![self.python()?.into(), files.path().join(adapter).into()]
            }
        };
        let precision = ("--precision", self.engine_precision().map(|it| it.to_string()));
        let flags = self.of_engine().into_iter().chain([precision]);
        command
            .extend(flags.filter_map(|(name, value)| Some([name.into(), value?.into()])).flatten());
        command.extend(self.command.clone());
        if self.command.iter().any(|it| it == "--help" || it == "-h") {
            let status = Command::new(&command[0]).args(&command[1..]).status()?;
            drop(files);
            std::process::exit(status.code().unwrap_or(2));
        }
        Ok(Some(Box::new(move || {
            // The files must outlast each adapter that is started.
            let _ = &files;
            Box::new(External::of_ours(command.clone()))
        })))
    }

    /// For a command that is printed.
    pub fn flags(&self) -> Vec<Flag> {
        let mut all = vec![
            ("--engine", (self.engine != Engine::Fast).then(|| self.engine.name())),
            ("--python", self.python.as_ref().map(|it| it.display().to_string())),
        ];
        all.extend(self.of_engine());
        all.extend(self.declared().map(|(name, _, it)| (name, it.as_ref().map(|it| it.0.clone()))));
        all.push(("--precision", self.precision.map(|it| it.to_string())));
        all
    }
}
