//! Options that several commands share.

use std::collections::HashMap;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{anyhow, bail, ensure};
use clap::{Args, ValueEnum};
use samebits_checkpoint::{Checkpoint, DEFAULT_MODEL, Source, Tokenizer};
use samebits_fast::{Isa, Options};
use samebits_files::real_path;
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

/// A model without a tokenizer that we can read still takes ids.
pub fn optional_tokenizer(checkpoint: &Checkpoint) -> anyhow::Result<Option<Tokenizer>> {
    match checkpoint.tokenizer() {
        Err(
            samebits_checkpoint::Error::Missing { .. }
            | samebits_checkpoint::Error::NoTokenizer { .. },
        ) => Ok(None),
        Err(samebits_checkpoint::Error::Unsupported { .. }) => Ok(None),
        tokenizer => Ok(Some(tokenizer?)),
    }
}

/// Where a server's key is, for both ends. A flag would show it in the list of processes.
pub const KEY_VARIABLE: &str = "SAMEBITS_API_KEY";

pub fn api_key() -> anyhow::Result<Option<String>> {
    let key = std::env::var_os(KEY_VARIABLE).unwrap_or_default();
    let key = key.to_string_lossy().trim().to_string();
    let is_plain = key.bytes().all(|byte| byte.is_ascii_graphic());
    ensure!(is_plain, "{KEY_VARIABLE} may hold only ASCII letters, digits and punctuation");
    Ok(Some(key).filter(|key| !key.is_empty()))
}

/// Refuses flags that name one file, of which the last to be written would destroy the others.
pub fn require_distinct(files: &[(&str, &Option<PathBuf>)]) -> anyhow::Result<()> {
    let mut named = HashMap::new();
    for (flag, path) in files.iter().filter_map(|&(flag, path)| Some((flag, path.as_ref()?))) {
        // A device or a pipe is not replaced, so it can take several.
        let is_file = path.metadata().map_or(true, |about| about.is_file());
        if let Some(other) = named.insert(real_path(path), flag).filter(|_| is_file) {
            bail!("{other} and {flag} both name {}; give each its own file", path.display());
        }
    }
    Ok(())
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

#[derive(Args)]
pub struct SuiteArgs {
    /// Use the vectors in this folder instead of the built-in ones
    #[arg(long, value_name = "DIR")]
    pub vectors: Option<PathBuf>,
    /// Take one of the vectors' models from a folder or a GGUF file instead of the hub. With --url,
    /// give the server's model alone, to compare it with our engine
    #[arg(long = "model", value_name = "NAME=DIR")]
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
