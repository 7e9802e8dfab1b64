//! Handing a decoder its models as GGUF files if it asks for that, and pinning its precision.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use samebits_checkpoint::is_gguf;
use samebits_decoder::Place;
use samebits_files::Scratch;
use samebits_protocol::completion::{Completed, Completion, TokenUse};
use samebits_protocol::{
    Answer, Batch, Decoder, Failure, Forward, Generate, Hello, ModelFormat, Op, Precision, Record,
    Task, Witness,
};

use crate::vectors::gguf::{FILE, of_folder, save};
use crate::{Options, Reference, Suite};

/// A decoder whose requests name models in the form that its greeting asked for.
pub struct InItsFormat {
    decoder: Box<dyn Decoder>,
    format: ModelFormat,
    /// Whether a file will do that rounds otherwise than its folder.
    is_approximate: bool,
    precision: Option<Precision>,
    /// It has the converter for its models.
    reference: Option<Reference>,
    written: HashMap<PathBuf, Scratch>,
}

impl InItsFormat {
    pub fn new(decoder: Box<dyn Decoder>, suite: &Suite, options: &Options) -> InItsFormat {
        InItsFormat {
            decoder,
            format: ModelFormat::Stored,
            is_approximate: options.approximate,
            precision: options.precision,
            reference: suite.reference.clone(),
            written: HashMap::new(),
        }
    }

    fn converts(&self, model: &Path) -> bool {
        self.format == ModelFormat::Gguf && !is_gguf(model)
    }

    /// Only the spec's models must be taken, so to refuse the reference's is to decline it.
    fn declining<T>(&self, answer: Answer<T>) -> Answer<T> {
        match answer {
            Err(Failure::Refused(why)) if self.reference.is_some() => {
                Err(Failure::Unsupported(why))
            }
            other => other,
        }
    }

    fn write(&self, model: &Path) -> Answer<Scratch> {
        let failed = |error| Failure::Error(format!("cannot write the model as GGUF: {error}"));
        let scratch = Scratch::new().map_err(failed)?;
        if let Some(reference) = &self.reference {
            return reference.convert(model, &scratch.path().join(FILE)).map(|()| scratch);
        }
        let gguf = of_folder(model).map_err(|why| no_such_form(&why))?;
        if !gguf.is_exact && !self.is_approximate {
            return Err(no_such_form(
                "its RoPE frequencies or its recurrent heads would round otherwise",
            ));
        }
        save(&gguf, &scratch.path().join(FILE)).map(|()| scratch).map_err(failed)
    }

    fn convert(&mut self, model: &mut PathBuf) -> Answer<()> {
        if !self.converts(model) {
            return Ok(());
        } else if !self.written.contains_key(model) {
            self.written.retain(|folder, _| folder.exists());
            self.written.insert(model.clone(), self.write(model)?);
        }
        *model = self.written[model].path().join(FILE);
        Ok(())
    }
}

fn no_such_form(why: &str) -> Failure {
    Failure::Unsupported(format!(
        "the decoder asks for GGUF, and this case has no such form: {why}"
    ))
}

impl Decoder for InItsFormat {
    fn hello(&mut self) -> Answer<Hello> {
        let mut hello = self.decoder.hello()?;
        self.format = hello.model_format;
        if let Some(pinned) = self.precision.filter(|&pinned| pinned != hello.precision) {
            hello.declared_precision = Some(std::mem::replace(&mut hello.precision, pinned));
        }
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let mut request = request.clone();
        self.convert(&mut request.model)?;
        let answer = self.decoder.forward(&request, record);
        self.declining(answer)
    }

    fn batch(
        &mut self,
        request: &Batch,
        record: &mut dyn FnMut(usize, Place, &[f32]),
    ) -> Answer<()> {
        let mut request = request.clone();
        self.convert(&mut request.model)?;
        let answer = self.decoder.batch(&request, record);
        self.declining(answer)
    }

    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        let mut request = request.clone();
        self.convert(&mut request.model)?;
        let answer = self.decoder.generate(&request);
        self.declining(answer)
    }

    fn witness(&mut self, request: &Generate) -> Answer<Witness> {
        match self.converts(&request.model) {
            true => Err(no_such_form("a witness hashes the folder's files")),
            false => self.decoder.witness(request),
        }
    }

    fn tokenize(&mut self, model: &Path, text: &str) -> Answer<Vec<u32>> {
        match self.converts(model) {
            true => Err(no_such_form("tokenizers are not converted")),
            false => self.decoder.tokenize(model, text),
        }
    }

    fn op(&mut self, op: &Op) -> Answer<Vec<f32>> {
        self.decoder.op(op)
    }

    fn train(&mut self, task: &Task) -> Answer<Vec<i32>> {
        self.decoder.train(task)
    }

    fn complete(&mut self, requests: &[Completion]) -> Answer<Vec<Completed>> {
        self.decoder.complete(requests)
    }

    fn tokens_used(&self) -> Option<TokenUse> {
        self.decoder.tokens_used()
    }

    fn set_timeout(&mut self, timeout: Duration) {
        self.decoder.set_timeout(timeout);
    }

    fn take_log(&mut self) -> String {
        self.decoder.take_log()
    }
}
