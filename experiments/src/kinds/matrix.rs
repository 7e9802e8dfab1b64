//! A build matrix: one subject, built and run in many ways.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::audit::Audit;
use indexmap::IndexMap;
use samebits_checkpoint::WEIGHTS_FILE;
use samebits_decoder::Digest;
use samebits_suite::maintain::{Workload, in_parallel};
use serde::Deserialize;

use super::inputs::{self, Ours};
use super::subject::{Cell, Job, Plan, Subject};
use crate::lab::Lab;
use crate::table::{Attempt, Choices, Row, reason, row};
use crate::tools::{outcome, stdout_of};

const MAX_CELLS: usize = 10_000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matrix {
    /// In place of the manifest's.
    subject: Option<String>,
    /// Each entry gives a cell for every combination of its variables' values.
    cells: Vec<IndexMap<String, Choices>>,
    /// Each cell runs each of these. With none, it runs once, without a model.
    #[serde(default)]
    workloads: Vec<String>,
    /// How many decodes a dump holds.
    #[serde(default = "one")]
    decodes: u8,
    /// Run on weights with the lowest bit of the byte at this offset flipped.
    flip_bit: Option<u64>,
    /// In place of a run: write a trap over one packed multiply after another, until one fires.
    #[serde(default)]
    trap: bool,
}

fn one() -> u8 {
    1
}

impl Matrix {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let subject = match (self.subject.as_deref().or(lab.usual_subject), &lab.options.subject) {
            (_, Some(theirs)) if self.subject.is_none() => Subject::load(theirs, None),
            (Some(name), _) => Subject::load(name, lab.manifest_folder),
            (None, _) => return Err("give the manifest or the matrix a `subject`".into()),
        };
        let subject = subject.map_err(reason)?;
        let cells = self.cells()?;
        let rows = in_parallel(cells.len(), lab.options.jobs, |index| {
            let label = Row(cells[index].iter().map(|(k, v)| (k.clone(), (**v).into())).collect());
            let show =
                |doing: &str| lab.show(index, cells.len(), &format!("{doing} {}", label.label()));
            let results = self.cell(&subject, &cells[index], lab, &show);
            let results = results.unwrap_or_else(|why| vec![Row::default().and(Err(why))]);
            results.into_iter().map(|row| label.clone().and(Ok(row))).collect::<Vec<_>>()
        });
        Ok(rows.concat())
    }

    fn cells(&self) -> Attempt<Vec<Cell>> {
        let mut all = Vec::new();
        for axes in &self.cells {
            let mut cells = vec![Cell::new()];
            for (name, values) in axes {
                if all.len() + cells.len() * values.0.len() > MAX_CELLS {
                    return Err(format!("the matrix has more than {MAX_CELLS} cells, the limit"));
                }
                let with = |cell: &Cell, value: &String| {
                    cell.clone().into_iter().chain([(name.clone(), value.clone())]).collect()
                };
                let each =
                    cells.iter().flat_map(|cell| values.0.iter().map(|value| with(cell, value)));
                cells = each.collect();
            }
            all.extend(cells);
        }
        Ok(all)
    }

    fn cell(
        &self,
        subject: &Subject,
        cell: &Cell,
        lab: &Lab,
        show: &dyn Fn(&str),
    ) -> Attempt<Vec<Row>> {
        lab.go_on()?;
        show("building");
        let workloads = self.workloads.iter().map(|name| lab.workload(name));
        let workloads: Vec<Workload> = workloads.collect::<Attempt<_>>()?;
        let scratch = lab.scratch()?;
        let plan = subject.for_cell(cell, scratch.path(), lab)?;
        // A tool that the run lacks should not cost a build first.
        let command = plan.run_key()?;
        let (binary, made) = plan.build()?;
        let hash = Digest::of(&fs::read(&binary).map_err(reason)?);
        let (audit, counts) = audited(&binary, &subject.decode_path);
        let about = made.with("binary_sha256", hash.to_string()).and(Ok(counts));
        let key = (hash, command, self.decodes, self.flip_bit, self.trap);
        let built = Built { plan, binary, scratch: scratch.path(), lab };

        show("running");
        if workloads.is_empty() {
            return Ok(vec![about.and(lab.resume(key, || built.timed(None)))]);
        }
        let row = |(name, workload): (&String, &Workload)| {
            let key = (&key, workload.files, &workload.prompt, workload.tokens, &workload.witness);
            let result = lab.resume(key, || match self.trap {
                true => built.trap(workload, audit.as_ref().map_err(Clone::clone)?),
                false => built.decode(workload, self.decodes.into(), self.flip_bit),
            });
            row!("workload": &**name).and(Ok(about.clone())).and(result)
        };
        Ok(self.workloads.iter().zip(&workloads).map(row).collect())
    }
}

/// The decode path's audit, and the counts. A binary that the audit cannot read has neither.
fn audited(binary: &Path, decode_path: &[String]) -> (Attempt<Audit>, Row) {
    let whole = match Audit::of(binary) {
        Ok(whole) => whole,
        Err(error) => return (Err(error.to_string()), Row::default()),
    };
    let (code, all, path) = (whole.code_digest(), whole.totals(), whole.only(decode_path));
    let mut counts = row!(
        "code_sha256": code.to_string(),
        "fma": all.fma,
        "reciprocal": all.reciprocal,
        "libm": all.libm,
        "float": all.float,
        "ymm": all.ymm,
    );
    if !path.functions.is_empty() {
        counts =
            counts.with("path_packed", path.totals().packed).with("path_ymm", path.totals().ymm);
    }
    (Ok(path), counts)
}

struct Built<'a> {
    plan: Plan<'a>,
    binary: PathBuf,
    scratch: &'a Path,
    lab: &'a Lab<'a>,
}

impl Built<'_> {
    /// The keys of the JSON object on its last line of stdout, if there is one, and its time.
    fn timed(&self, job: Option<&Job>) -> Attempt<Row> {
        let (command, start) = (self.plan.run(&self.binary, job)?, Instant::now());
        let stdout = stdout_of(command)?;
        let last = stdout.trim().lines().last().unwrap_or_default();
        let mut printed: Row = serde_json::from_str(last).unwrap_or_default();
        printed.0.retain(|_, value| !value.is_array() && !value.is_object());
        Ok(printed.with("seconds", (start.elapsed().as_secs_f64() * 10.0).round() / 10.0))
    }

    fn decode(&self, workload: &Workload, decodes: usize, flip_bit: Option<u64>) -> Attempt<Row> {
        let altered = flip_bit.map(|offset| flipped(&workload.folder, offset, self.scratch));
        let model = &altered.transpose()?.unwrap_or(workload.folder.clone());
        let [dump, part] = ["dump.bin", "part.bin"].map(|name| self.scratch.join(name));
        let runs = if self.plan.repeats() { 1 } else { decodes };
        let (prompt, tokens) = (&workload.prompt, workload.tokens);
        let (mut whole, mut printed) = (File::create(&dump).map_err(reason)?, Row::default());
        for _ in 0..runs {
            printed = self.timed(Some(&Job { model, prompt, tokens, decodes, dump: &part }))?;
            File::open(&part)
                .and_then(|mut written| io::copy(&mut written, &mut whole))
                .and_then(|_| fs::remove_file(&part))
                .map_err(|cause| format!("the subject wrote no {{dump}}: {cause}"))?;
        }
        let ours = Ours::decode(workload, self.lab)?;
        if let Some(argmax) = printed.text("argmax_digest") {
            printed = printed.with("same_tokens", argmax.eq_ignore_ascii_case(&ours.argmax));
        }
        if let Some(witness) = printed.text("witness_digest") {
            printed = printed.with("same_witness", witness.eq_ignore_ascii_case(&workload.witness));
        }
        let (bytes, hash) = inputs::hash_file(&dump)?;
        let file = row!("dump_bytes": bytes, "dump_sha256": hash.to_string());
        Ok(printed.and(Ok(file)).and(Ok(ours.compare(&dump)?)))
    }

    /// The sound binary runs first, so that only a trap can explain an illegal instruction.
    fn trap(&self, workload: &Workload, audit: &Audit) -> Attempt<Row> {
        let (model, prompt, dump) =
            (&workload.folder, &workload.prompt, &self.scratch.join("t.bin"));
        let job = Job { model, prompt, tokens: 1, decodes: 1, dump };
        self.timed(Some(&job))?;
        let sites = audit.functions.iter().flat_map(|function| {
            function.packed_multiplies.iter().map(move |&offset| (function, offset))
        });
        let counted = row!("sites": sites.clone().count());
        for (index, (function, offset)) in sites.enumerate() {
            self.lab.go_on()?;
            let trapped =
                self.binary.with_file_name(format!("trapped{}", std::env::consts::EXE_SUFFIX));
            patched(&self.binary, &trapped, offset, |bytes| *bytes = audit.trap().into())?;
            match outcome(self.plan.run(&trapped, Some(&job))?)? {
                (status, _) if is_illegal_instruction(status) => {
                    let fired =
                        row!("tried": index + 1, "fired_in": &*function.name, "survived": false);
                    return Ok(counted.and(Ok(fired)));
                }
                (_, stdout) => _ = stdout?,
            }
        }
        Ok(counted.with("survived", true))
    }
}

fn is_illegal_instruction(status: std::process::ExitStatus) -> bool {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::signal(&status) == Some(4);
    #[cfg(not(unix))]
    return status.code() == Some(0xC000_001D_u32 as i32);
}

/// Copies a file, and replaces what is at `offset`. `edit` gets the first byte there.
fn patched(from: &Path, to: &Path, offset: u64, edit: impl Fn(&mut Vec<u8>)) -> Attempt<()> {
    let patch = || {
        fs::copy(from, to)?;
        let (mut file, mut bytes) = (File::options().read(true).write(true).open(to)?, vec![0]);
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(&mut bytes)?;
        edit(&mut bytes);
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(&bytes)
    };
    patch().map_err(|cause: io::Error| {
        format!("cannot alter byte {offset} of a copy of {}: {cause}", from.display())
    })
}

/// A copy of a model with one bit of its weights flipped.
fn flipped(model: &Path, offset: u64, scratch: &Path) -> Attempt<PathBuf> {
    let copy = scratch.join("flipped");
    samebits_files::Scratch::create_folder(&copy).map_err(reason)?;
    for name in [samebits_checkpoint::CONFIG_FILE, samebits_checkpoint::TOKENIZER_FILE] {
        if model.join(name).exists() {
            fs::copy(model.join(name), copy.join(name)).map_err(reason)?;
        }
    }
    patched(&model.join(WEIGHTS_FILE), &copy.join(WEIGHTS_FILE), offset, |bytes| bytes[0] ^= 1)?;
    Ok(copy)
}
