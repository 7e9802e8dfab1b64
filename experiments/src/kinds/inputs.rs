//! What several kinds of step share: their inputs, their decoders, and our own decode.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

use samebits_checkpoint::Checkpoint;
use samebits_decoder::Hasher;
use samebits_decoder::{Decoded, Decoding, Digest, Engine, FileHashes, Model, Place, decode};
use samebits_diagnose::mutants::{Faulty, Mutant, mutated};
use samebits_dump::{Dump, Writer, diff};
use samebits_files::Scratch;
use samebits_protocol::{Decoder, EngineKind, External, Op};
use samebits_suite::maintain::{Workload, parse_op};
use serde::Deserialize;

use super::template::Scope;
use crate::lab::Lab;
use crate::table::{Attempt, Row, bits, reason, rounded, row};

const OUTSIDE_TIMEOUT: Duration = Duration::from_secs(900);
/// An op's output is shown up to this length.
const SHOWN: usize = 8;

/// A decode vector's name, or a named op as in the vectors.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    workload: Option<String>,
    name: Option<String>,
    op: Option<String>,
    #[serde(default)]
    args: serde_yaml::Mapping,
}

#[derive(Debug)]
pub enum Ready {
    Decode(Workload),
    Op(Op),
}

impl Input {
    pub fn name(&self) -> &str {
        self.name.as_ref().or(self.workload.as_ref()).or(self.op.as_ref()).map_or("", |name| name)
    }

    pub fn ready(&self, lab: &Lab) -> Attempt<Ready> {
        match (&self.workload, &self.op) {
            (Some(name), None) => lab.workload(name).map(Ready::Decode),
            (None, Some(op)) => {
                parse_op(self.name(), op, &self.args, &Default::default()).map(Ready::Op)
            }
            _ => Err("give an input either a `workload` or an `op`".into()),
        }
    }
}

pub fn shown(out: &[f32]) -> String {
    match out.len() {
        ..=SHOWN => out.iter().copied().map(bits).collect::<Vec<_>>().join(" "),
        _ => format!("{} ...", bits(out[0])),
    }
}

/// `a + b` is two faults at once, and `none` is the spec.
pub fn mutants(name: &str) -> Attempt<Vec<&'static Mutant>> {
    let names = name.split('+').map(str::trim).filter(|name| *name != "none");
    names.map(|name| Mutant::named(name).map_err(reason)).collect()
}

pub fn faulty(name: &str) -> Attempt<Faulty> {
    Ok(Faulty::new(mutants(name)?))
}

pub fn load(workload: &Workload) -> Attempt<Model> {
    Ok(Checkpoint::open(&workload.folder, None).and_then(Checkpoint::load).map_err(reason)?.0)
}

/// Our fast engine, unless one of these is given.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: String,
    mutant: Option<String>,
    /// An outside decoder that speaks the protocol.
    command: Option<Vec<String>>,
}

impl Player {
    pub fn start(&self, lab: &Lab) -> Attempt<Box<dyn Decoder>> {
        let mut decoder = match (&self.mutant, &self.command) {
            (None, None) => EngineKind::default().decoder(),
            (Some(name), None) => mutated(&mutants(name)?),
            (None, Some(words)) => {
                let words = Scope::default().words(words, lab)?;
                Box::new(External::new(words.into_iter().map(Into::into).collect()))
            }
            _ => return Err("give a decoder a `mutant` or a `command`, not both".into()),
        };
        decoder.set_timeout(OUTSIDE_TIMEOUT);
        Ok(decoder)
    }
}

/// Decodes, with CIS-2's stages written to `path`.
pub fn dumped(
    engine: &mut dyn Engine,
    files: &FileHashes,
    workload: &Workload,
    path: &Path,
) -> Attempt<Decoded> {
    let mut writer = Writer::scratch(path).map_err(reason)?;
    let mut record = |place: Place, values: &[f32]| {
        if place.stage().in_cis2() {
            writer.record(place, values);
        }
    };
    let decoding = Decoding::greedy(workload.tokens);
    let decoded = decode(engine, files, &workload.prompt, &decoding, &mut record, |_| ());
    writer.finish().map_err(reason)?;
    decoded.map_err(reason)
}

pub fn hash_file(path: &Path) -> Attempt<(usize, Digest)> {
    let mut file = BufReader::with_capacity(1 << 18, File::open(path).map_err(reason)?);
    let (mut hasher, mut len) = (Hasher::default(), 0);
    while let block @ [_, ..] = file.fill_buf().map_err(reason)? {
        let count = block.len();
        hasher.bytes(block);
        file.consume(count);
        len += count;
    }
    Ok((len, hasher.finish()))
}

/// A workload on our fast engine, which gave the vector's witness.
pub struct Ours {
    pub tokens: Vec<u32>,
    pub argmax: String,
    pub dump: PathBuf,
    _scratch: Scratch,
}

impl Ours {
    pub fn decode(workload: &Workload, lab: &Lab) -> Attempt<Ours> {
        let checkpoint = Checkpoint::open(&workload.folder, None).map_err(reason)?;
        let (mut engine, files) = EngineKind::default().load(checkpoint).map_err(reason)?;
        let scratch = lab.scratch()?;
        let dump = scratch.path().join("ours.bin");
        let Decoded { tokens, witness, argmax, .. } =
            dumped(&mut *engine, &files, workload, &dump)?;
        match witness.to_string() == workload.witness {
            true => Ok(Ours { tokens, argmax: argmax.to_string(), dump, _scratch: scratch }),
            false => Err("our own engine misses the vector's witness; see `samebits check`".into()),
        }
    }

    /// How another dump differs.
    pub fn compare(&self, theirs: &Path) -> Attempt<Row> {
        let [ours, theirs] = [&self.dump, theirs].map(|path| Dump::open(path).map_err(reason));
        let diff = diff(&ours?, &theirs?, None, &[]).map_err(reason)?;
        let errors = diff.spread.positions().map(|(_, cell)| cell.worst_error);
        let first = diff.numerics.first.as_ref();
        Ok(row!(
            "same_dump": diff.identical(),
            "compared": diff.compared,
            "missing": diff.existence.count + diff.structure.count,
            "first_missing": diff.existence.first.as_ref().map(|first| &*first.record),
            "differing": diff.numerics.count,
            "first_differing": first.map(|first| &*first.record),
            "first_elements": first.map(|first| format!("{} of {}", first.differing, first.len)),
            "worst_relative_l2": rounded(errors.fold(0.0, f64::max)),
        ))
    }
}
