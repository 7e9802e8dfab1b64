//! A whole decoder with faults: in the pass, and outside it.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use samebits_checkpoint::{Checkpoint, TOKENIZER_FILE, Tokenizer, hash_files};
use samebits_decoder::witness::{WitnessHasher, argmax_digest, witness_header};
use samebits_decoder::{Config, Engine, Error, Model, Observer, Place, Reference, Stage, generate};
use samebits_fast::{Projector, generate_drafted};
use samebits_protocol::{
    Answer, Batch, Decoder, EngineDecoder, Failure, Forward, Generate, Hello, Loaded, Op, Record,
    Task, Witness,
};
use serde_json::Value;

use crate::edit::Files;
use crate::mutants::outside::{OutsideFaults, Situation, Transcript};
use crate::mutants::{Faulty, Mutant};

/// The reference decoder with these faults.
pub fn mutated(mutants: &[&Mutant]) -> Box<dyn Decoder> {
    let faulty = Faulty::new(mutants.iter().copied());
    let names: Vec<&str> = mutants.iter().map(|mutant| mutant.name.as_str()).collect();
    let name = format!("samebits mutant {}", names.join(" + "));
    let (loader, previous) = (faulty.clone(), Cell::new(None));
    let load = move |folder: &Path| load(loader.clone(), folder, &previous);
    let local = EngineDecoder::new(&name, faulty.clone(), 1, load);
    Box::new(Mutated { local, faulty })
}

fn failed(error: impl std::error::Error) -> Failure {
    Failure::Error(error.to_string())
}

fn read_json(path: &Path) -> Answer<Value> {
    serde_json::from_slice(&fs::read(path).map_err(failed)?).map_err(failed)
}

fn load(mut faulty: Faulty, folder: &Path, previous: &Cell<Option<Model>>) -> Answer<Loaded> {
    let (mut model, files) = match faulty
        .outside
        .file
        .filter(|(name, _)| folder.join(name).exists())
    {
        Some((name, edit)) => {
            let (copy, mut json) =
                (samebits_files::Scratch::new().map_err(failed)?, read_json(&folder.join(name))?);
            for file in
                folder.read_dir().map_err(failed)?.flatten().filter(|file| file.file_name() != name)
            {
                fs::copy(file.path(), copy.path().join(file.file_name())).map_err(failed)?;
            }
            edit(&mut json);
            fs::write(copy.path().join(name), json.to_string()).map_err(failed)?;
            (Checkpoint::open(copy.path(), None)?.load()?.0, hash_files(folder, None)?)
        }
        _ => Checkpoint::open(folder, None)?.load()?,
    };
    faulty
        .outside
        .gguf
        .filter(|_| samebits_checkpoint::is_gguf(folder))
        .inspect(|edit| edit(&mut model));
    faulty.outside.model.inspect(|edit| edit(&mut model));
    faulty.files = Rc::new(Files::read(folder));
    let mut model = faulty.rewire(&model).unwrap_or(model);
    if let Some(edit) = faulty.outside.reload {
        previous.take().inspect(|previous| edit(previous, &mut model));
        previous.set(Some(model.clone()));
    }
    let (situation, outside) = (Rc::clone(&faulty.situation), faulty.outside);
    situation.take();
    faulty.projector = Some(Rc::new(Projector::new(&model).into()));
    let inner = faulty.engine(model).skipping_unread();
    Ok((Box::new(Wrapped { inner, situation, outside, fresh: true, fed: Vec::new() }), files))
}

/// Tells the ops their situation, and lets a fault edit the chunks.
struct Wrapped {
    inner: Reference<Faulty>,
    situation: Rc<Cell<Situation>>,
    outside: OutsideFaults,
    fresh: bool,
    /// The first sequence's tokens, until the next sequence starts.
    fed: Vec<u32>,
}

impl Engine for Wrapped {
    fn config(&self) -> &Config {
        self.inner.config()
    }

    fn inv_freq(&self) -> &[f32] {
        self.inner.inv_freq()
    }

    fn reset(&mut self) {
        self.fresh = true;
        self.inner.reset();
    }

    fn set_threads(&mut self, threads: usize) {
        self.situation.update(|situation| Situation { threads, ..situation });
    }

    fn save(&mut self, sequence: usize, lengths: &[usize]) {
        self.inner.save(sequence, lengths);
    }

    fn truncate(&mut self, sequence: usize, positions: usize) -> Result<(), Error> {
        match self.outside.keeps_wrong_drafts {
            true => Ok(()),
            false => self.inner.truncate(sequence, positions),
        }
    }

    fn fork(&mut self, from: usize, to: usize) -> Result<(), Error> {
        if self.outside.forks_by_reference { Ok(()) } else { self.inner.fork(from, to) }
    }

    fn feed_batch(
        &mut self,
        chunks: &[&[u32]],
        observer: &mut dyn Observer,
    ) -> Result<&[Vec<f32>], Error> {
        let fresh = std::mem::take(&mut self.fresh);
        let first = chunks.first().copied().unwrap_or_default();
        if fresh {
            let previous = std::mem::take(&mut self.fed);
            let leftover = self.outside.leftover.map_or(&[][..], |left| left(&previous, first));
            self.inner.feed_batch(&[leftover], &mut ())?;
        }
        let cached = self.fed.len();
        self.fed.extend(first);
        self.situation.update(|situation| Situation {
            cached,
            chunk: chunks.iter().map(|chunk| chunk.len()).max().unwrap_or(0),
            sequences: chunks.len(),
            runs: situation.runs + usize::from(fresh),
            ..situation
        });
        let mut chunks: Vec<Vec<u32>> = chunks.iter().map(|chunk| chunk.to_vec()).collect();
        if let Some(edit) = self.outside.chunk {
            chunks.iter_mut().for_each(|chunk| edit(self.inner.config(), fresh, chunk));
        }
        self.inner.feed_batch(&chunks.iter().map(Vec::as_slice).collect::<Vec<_>>(), observer)
    }
}

struct Mutated {
    local: EngineDecoder<Faulty>,
    faulty: Faulty,
}

impl Decoder for Mutated {
    fn hello(&mut self) -> Answer<Hello> {
        let mut hello = self.local.hello()?;
        if self.faulty.fuses_attention() {
            hello.stages.retain(|stage| !matches!(stage, Stage::Scores | Stage::Probs));
        }
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let unrecorded = self.faulty.outside.unrecorded;
        self.local.forward(request, &mut |place, values| {
            if Some(place.stage()) != unrecorded {
                record(place, values);
            }
        })
    }

    fn batch(
        &mut self,
        request: &Batch,
        record: &mut dyn FnMut(usize, Place, &[f32]),
    ) -> Answer<()> {
        self.local.batch(request, record)
    }

    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        Ok(self.witness(request)?.token_ids)
    }

    fn witness(&mut self, request: &Generate) -> Answer<Witness> {
        let ((engine, files), ops) = self.local.engine(&request.model)?;
        let header = witness_header(files, engine.inv_freq()).map(|digest| digest.0.into()).into();
        let (mut decoding, argmax_prompt) = (request.decoding()?, request.prompt.clone());
        let mut transcript =
            Transcript { header, steps: Vec::new(), decoding: decoding.clone(), argmax_prompt };
        self.faulty.outside.decoding.inspect(|edit| edit(&mut decoding));
        let (engine, prompt) = (&mut **engine, &request.prompt);
        let step = |logits: &[f32], token| transcript.steps.push((logits.into(), token));
        match self.faulty.outside.keeps_wrong_drafts {
            // It guesses that the last token comes twice more.
            true => generate_drafted(
                engine,
                ops,
                prompt,
                &decoding,
                |text| text[text.len() - 1..].repeat(2),
                step,
            ),
            false => generate(engine, ops, prompt, &decoding, &mut (), step),
        }?;
        if let Some(edit) = self.faulty.outside.transcript {
            edit(&mut transcript);
        }

        let mut witness = WitnessHasher::with_header(
            &transcript.header.concat(),
            &request.prompt,
            &transcript.decoding,
        );
        transcript.steps.iter().for_each(|(logits, token)| witness.step(logits, *token));
        let token_ids: Vec<u32> = transcript.steps.iter().map(|step| step.1).collect();
        let argmax = argmax_digest(&transcript.argmax_prompt, &token_ids).to_string();
        Ok(Witness { token_ids, witness: witness.finish().to_string(), argmax })
    }

    fn tokenize(&mut self, model: &Path, text: &str) -> Answer<Vec<u32>> {
        let OutsideFaults { tokenizer: edit_file, ids: edit_ids, .. } = self.faulty.outside;
        if edit_file.is_none() && edit_ids.is_none() {
            return self.local.tokenize(model, text);
        }
        let path = model.join(TOKENIZER_FILE);
        let mut json = read_json(&path)?;
        edit_file.inspect(|edit| edit(&mut json));
        let mut ids = Tokenizer::from_json(json.to_string().as_bytes(), &path)?.encode(text)?;
        edit_ids.inspect(|edit| edit(&json, &mut ids));
        Ok(ids)
    }

    fn op(&mut self, op: &Op) -> Answer<Vec<f32>> {
        self.local.op(op)
    }

    fn train(&mut self, task: &Task) -> Answer<Vec<i32>> {
        task.compute_by(self.faulty.training)
    }
}
