//! Options that several commands share.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, anyhow, bail};
use clap::{Args, ValueEnum};
use samebits_checkpoint::{DEFAULT_MODEL, Source};
use samebits_fast::{Isa, Options};
use samebits_files::{decode_text, read_within};
use samebits_protocol::EngineKind;
use samebits_suite::{Selection, Shard, Suite};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Engine {
    /// Plain and scalar
    Reference,
    /// SIMD and threads
    Fast,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Protocol {
    /// JSON lines to one long-lived process
    Samebits,
    /// CIS-2's own: seven ops, and a process for each case
    Cis2Ops,
}

#[derive(Args)]
pub struct FastArgs {
    /// Threads of the fast engine [default: one for each core, up to 16]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Instruction set of the fast engine: avx512, avx2, neon or portable [default: the fastest]
    #[arg(long, value_parser = parse_isa)]
    isa: Option<Isa>,
    /// Hold bf16 weights in 12 bits each, which loses nothing [default: true for avx512 and avx2]
    #[arg(long, value_name = "true|false", hide_possible_values = true)]
    compact: Option<bool>,
}

fn parse_isa(name: &str) -> Result<Isa, String> {
    let names: Vec<&str> = Isa::available().into_iter().map(Isa::name).collect();
    Isa::available()
        .into_iter()
        .find(|isa| isa.name() == name)
        .ok_or(format!("this CPU has {}", names.join(", ")))
}

impl FastArgs {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.threads = self.threads.map_or(options.threads, usize::from);
        options.isa = self.isa.unwrap_or(options.isa);
        options.compact = self.compact;
        options
    }
}

#[derive(Args)]
pub struct EngineArgs {
    /// Which in-tree engine. Both give the same bits
    #[arg(long, default_value = "fast")]
    pub engine: Engine,
    #[command(flatten)]
    fast: FastArgs,
}

impl EngineArgs {
    pub fn kind(&self) -> EngineKind {
        match self.engine {
            Engine::Reference => EngineKind::Reference,
            Engine::Fast => EngineKind::Fast(self.fast.options()),
        }
    }
}

#[derive(Args)]
pub struct ModelArg {
    /// A folder, a GGUF file, or a Hugging Face id such as owner/name, owner/name@revision or
    /// owner/name:file.gguf
    #[arg(long, value_name = "DIR|FILE|HUB_ID", default_value = DEFAULT_MODEL)]
    #[arg(value_parser = Source::parse)]
    pub model: Source,
}

/// One argument with several ids.
#[derive(Clone)]
pub struct TokenIds(pub Vec<u32>);

impl FromStr for TokenIds {
    type Err = String;

    fn from_str(text: &str) -> Result<TokenIds, String> {
        samebits_files::parse_ids(text).map(TokenIds)
    }
}

impl std::fmt::Display for TokenIds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(u32::to_string)).join(","))
    }
}

/// Reads a file, or stdin for `-`.
pub fn read_prompt(path: &Path) -> anyhow::Result<String> {
    const MAX_MIB: u64 = 16;
    let read = || {
        let bytes = match path == Path::new("-") {
            true => read_within(std::io::stdin(), MAX_MIB)?,
            false => read_within(File::open(path)?, MAX_MIB)?,
        };
        anyhow::Ok(decode_text(&bytes).map_err(anyhow::Error::msg)?.into())
    };
    read().with_context(|| format!("cannot read the prompt from {}", path.display()))
}

/// Where a checkout keeps the built-in vectors.
pub const CHECKOUT_FOLDER: &str = "vectors/data";

/// That folder, if we are run from a checkout.
pub fn checkout_vectors() -> Option<&'static Path> {
    Some(Path::new(CHECKOUT_FOLDER)).filter(|folder| folder.join("expected.yaml").is_file())
}

#[derive(Args)]
pub struct SuiteArgs {
    /// Use the vectors in this folder instead of the built-in ones
    #[arg(long, value_name = "DIR")]
    pub vectors: Option<PathBuf>,
    /// For `check`, a model of your own (with --url, the server's): a folder, a GGUF file or a
    /// Hugging Face id. As NAME=DIR, where to find one of the vectors' models instead of the hub
    #[arg(long = "model", value_name = "MODEL")]
    pub models: Vec<String>,
}

pub fn named_path(text: &str) -> Result<(String, PathBuf), String> {
    let (name, folder) = text.split_once('=').ok_or("write a name, then =, then a path")?;
    Ok((name.into(), folder.into()))
}

impl SuiteArgs {
    pub fn load(&self) -> anyhow::Result<Suite> {
        let mut suite = self.vectors.as_deref().map_or_else(Suite::builtin, Suite::load)?;
        for model in &self.models {
            let (name, folder) =
                named_path(model).map_err(|why| anyhow!("--model {model}: {why}"))?;
            suite.locate_model(&name, &folder)?;
        }
        Ok(suite)
    }

    /// The same, with a word on a vector that was written after this binary was built.
    pub fn load_for(&self, selection: &Selection) -> anyhow::Result<Suite> {
        let suite = self.load()?;
        let on_disk = || Suite::load(checkout_vectors().filter(|_| self.vectors.is_none())?).ok();
        match selection.cases(&suite) {
            Err(error) if on_disk().is_some_and(|it| selection.cases(&it).is_ok()) => bail!(
                "{error}. {CHECKOUT_FOLDER} has a match that this binary was built without; \
                 build it again, or add --vectors {CHECKOUT_FOLDER}"
            ),
            _ => Ok(suite),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Choosing cases")]
pub struct SelectionArgs {
    /// Only cases whose names contain this, or match it if it has * or ?
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Only this tier: ops, tokenizer, tiny, invariance, refuse, smollm2-135m, ...
    #[arg(long = "tier", value_name = "TIER")]
    tiers: Vec<String>,
    /// Only cases that cite this clause or chapter, such as 9.3 or 9
    #[arg(long = "clause", value_name = "CLAUSE")]
    clauses: Vec<String>,
    /// Leave out what needs a download
    #[arg(long)]
    offline: bool,
    /// Include the long cases and the further models. A filter that matches only such cases does
    /// too
    #[arg(long)]
    opt_in: bool,
    /// Only part i of n
    #[arg(long, value_name = "i/n")]
    shard: Option<Shard>,
}

impl SelectionArgs {
    pub fn selection(&self) -> Selection {
        let mut selection = Selection::default();
        (selection.filters, selection.tiers, selection.clauses) =
            (self.filters.clone(), self.tiers.clone(), self.clauses.clone());
        (selection.offline, selection.opt_in, selection.shard) =
            (self.offline, self.opt_in, self.shard);
        selection
    }
}
